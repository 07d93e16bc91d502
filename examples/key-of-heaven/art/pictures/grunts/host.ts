import {
  ball,
  box,
  hoop,
  type Model,
  pair,
  place,
  prism,
  series,
} from "../../../../shared/bake/picture/index.ts"
import {
  BRUTE,
  type Creature,
  drape,
  horns,
  SHOOT,
  SLASH,
  SMASH,
  type Style,
  strand,
  wave,
  ZERO,
} from "../../../../shared/bake/rig/index.ts"
import { glowing, mottled, paint } from "../../../../shared/bake/sheet/index.ts"
import { dressed, SLIGHT } from "../bodies.ts"
import { creatureOf, type Monster } from "../clips.ts"
import { BLACK_EYE } from "../faces.ts"
import { skull, staff } from "../gear.ts"
import { head, longHair } from "../heads.ts"
import { featherWing } from "../heaven/wings.ts"
import { BLOOD, BONE, cloth, GOLD, INK, IRON, IVORY, LEATHER, STEEL } from "../palette.ts"
import { descending, winged } from "./parts.ts"

const maul = (charge: number): Model => [
  strand(LEATHER, 1.5, [0, -7, 0], [0, 26, 0]),
  box(IRON, [0, 27, 0], [11, 11, 19], 1.6),
  box(glowing(0xff7020, 1 + charge * 2), [0, 27, 0], [11.5, 11.5, 2.4], 1.6),
  strand(STEEL, [2, 0.2], [0, 32, 0], [0, 38, 0]),
]

export function greaterDemon(): Monster {
  const skin = 0x883030
  const hide = mottled(skin, 0x602434, 7)
  const face = head(
    { skin, eye: { iris: 0xffd030, burns: true }, mouth: "fangs", scowl: 1.8, weary: 0.8 },
    { jaw: 1.4, fat: 0.4, pointedEars: true },
  )
  const outfit = dressed({
    build: { ...BRUTE, neck: 7 },
    style: SMASH,
    head: place(
      { size: 1.15, at: [0, 0, 6] },
      face,
      horns(BONE, 3.6, [6, 6, 0], [17, 7, 0], [21, 14, 4], [17, 21, 8]),
    ),
    skin,
    top: skin,
    front: [[0x601c28, "M0 11Q6 9 11 13M0 18V2M0 7.4H4.6M0 4H4", 0.6]],
    girth: [9.4, 10, 15.5],
    brawn: 2.1,
    sleeves: hide,
    trousers: cloth(0x40343c),
    worn: [
      pair(ball(IRON, [16, 26, 0], [7.4, 5.4, 7.4], 12), strand(BONE, [2, 0.2], [18, 29, 0], [22, 37, 0])),
      place({ at: [0, 1, 8] }, skull(3.4)),
    ],
    extras: { main: maul, skirt: drape(cloth(0x58402c), { radii: [10, 13], length: 11, rags: 6 }) },
  })
  return { creature: creatureOf({ outfit, size: 1, stoop: 10 }), size: 1.1, pit: 25 }
}

const LEVEL = [88, 0, 0] as const
const THRUST: Style = {
  ready: { mainHand: [-0.5, -0.5, 0.35], mainAim: [8, 0, 6] },
  wound: { ...SLASH.wound, mainHand: [-0.5, 0.4, -0.6], mainAim: LEVEL },
  struck: { ...SLASH.struck, mainAim: LEVEL },
  spent: { ...SLASH.struck, mainHand: [0, -0.3, 0.7], mainAim: [100, 0, 0] },
}

/** A halo with two pieces gone. */
const crackedHalo = (hex: number): Model =>
  place(
    { at: [0, 7, -6], roll: 20 },
    hoop(glowing(hex), ZERO, 14, 1.4, [-0.15, 0.14]),
    hoop(glowing(hex), [-1, 1.4, 0], 14, 1.4, [0.21, 0.6]),
  )

export function corruptedAngel(): Monster {
  const skin = 0xc8c4cc
  const robe = cloth(0x8c8490)
  const spearhead = prism(
    STEEL,
    [
      [0, -3],
      [2.6, 1],
      [0, 11],
      [-2.6, 1],
    ],
    -0.6,
    0.6,
  )
  const outfit = dressed({
    build: SLIGHT,
    style: THRUST,
    head: [
      head(
        {
          skin,
          eye: { iris: 0xb070ff, burns: true },
          mouth: "grim",
          weary: 1,
          lines: [[INK, "M3.4 -1V-8", 1]],
        },
        { gaunt: 0.7 },
      ),
      longHair(0x303040, 15),
      crackedHalo(0xffc850),
    ],
    skin,
    top: 0x9c8448,
    front: [[INK, "M0 19L2 14L.6 11L3 6", 0.7]],
    sleeves: paint(skin),
    brawn: 0.85,
    worn: pair(ball(GOLD, [7, 18, 0], [3.4, 2.4, 3.2], 8)),
    extras: {
      legs: undefined,
      hover: 2,
      skirt: drape(robe, { radii: [5.6, 8.4], length: 22, rags: 8 }),
      main: () => staff(GOLD, 24, spearhead),
    },
  })
  const creature = winged(
    { outfit, size: 1 },
    featherWing({ root: 0xacacb4, tip: 0x585464 }, 36, { feathers: 7 }),
  )
  return { creature, size: 0.98, arrival: descending(creature) }
}

const bow = (charge: number): Model => [
  strand(GOLD, [0.5, 1.1, 0.5], [0, -11, -3], [0, -6, 1], [0, 0, 1.6], [0, 6, 1], [0, 11, -3]),
  [-11, 11].map((y) => strand(BONE, 0.25, [0, y, -3], [0, 0, -3 - charge * 6])),
  charge > 0 ? strand(glowing(0xff4060), [0.5, 0.5, 1.2, 0.2], [0, 0, -9], [0, 0, 10]) : [],
]

export function cherub(): Monster {
  const skin = 0x9c94b8
  const flesh = paint(skin)
  const curls = series(9, (t, index) =>
    ball(GOLD, [Math.cos(t * Math.PI) * 7, 5 + Math.sin(t * Math.PI) * 5, index % 2 ? 2 : -3], 3.6, 8),
  )
  const face = head(
    {
      skin,
      eye: { ...BLACK_EYE, iris: 0xff2020, burns: true },
      mouth: "grin",
      lips: BLOOD,
      scowl: 1.8,
      weary: 1,
    },
    { fat: 0.6, nose: 0.5, pointedEars: true },
  )
  const outfit = dressed({
    build: { leg: 12, arm: 13, back: 11, neck: 8, shoulder: 5.6, hip: 2.8 },
    style: { ...SHOOT, ready: { ...SHOOT.ready, mainFoot: [0, 0.3, -0.5], offFoot: [0, 0.15, -0.2] } },
    head: place(
      { size: 1.1 },
      face,
      curls,
      ball(GOLD, [0, 3, -4], 8, 10),
      horns(paint(BLOOD), 2.2, [4.6, 8, 5], [7, 13, 6], [6, 17, 5]),
    ),
    skin,
    top: 0xa82838,
    girth: [5, 5.6, 5],
    brawn: 0.8,
    sleeves: flesh,
    shoes: flesh,
    extras: { hover: 15, off: bow, skirt: drape(cloth(0xa82838), { radii: [5.4, 7], length: 7, rags: 4 }) },
  })
  const flying = winged({ outfit, size: 1 }, featherWing({ root: IVORY, tip: 0xc03848 }, 24, { feathers: 7 }))
  const creature: Creature = (moment) => {
    // It flies where others walk, so its legs hang as they do at rest.
    if (moment.action !== "walk") return flying(moment)
    return place({ at: [0, wave(moment.t) * -2, -4], tilt: 12 }, flying({ ...moment, action: "idle" }))
  }
  return { creature, size: 1, arrival: descending(creature) }
}
