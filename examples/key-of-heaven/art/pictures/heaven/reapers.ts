import {
  ball,
  box,
  decal,
  drum,
  hoop,
  lathe,
  lerp,
  type Material,
  type Model,
  pair,
  place,
  rgb,
  type Stroke,
  series,
  sheet,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import { CAST, drape, fist, SLASH, strand, ZERO } from "../../../../shared/bake/rig/index.ts"
import { glowing, mottled, paint, polar } from "../../../../shared/bake/sheet/index.ts"
import { dressed } from "../bodies.ts"
import { skull } from "../gear.ts"
import { cowl, head, longHair } from "../heads.ts"
import { BONE, cloth, IVORY } from "../palette.ts"
import { deathsHead, possessed, sleeved, staringEye, TALL, TAR } from "./anatomy.ts"
import { angel, type Beat, type Form, hinged } from "./form.ts"
import { BRASS, girdle, OBSIDIAN, pennant, robe, SILVER } from "./regalia.ts"
import { boneWing, feather, featherWing, membrane, type Plumage } from "./wings.ts"

const VIOLET = 0xc890ff
const GRAVE_LIGHT = 0x70ffe0

function bookOfNames(charge: number): Model {
  const writing = decal(
    0xf0e4c8,
    12,
    series(5, (t): Stroke => [0x502878, `M1.6 ${t * 8 - 4}H${6 + (t % 0.5) * 3}`, 0.7]),
  )
  const leaf = [
    box(paint(0x401860), [4.8, 0, -0.8], [9.8, 13.6, 0.8], 0.2),
    box({ colour: writing, glow: 1 + charge }, [4.4, 0, 0], [8.6, 12, 1], 0.3),
  ]
  return place({ at: [1, 4, 3], tilt: -35, turn: -20 }, pair(place({ turn: -16 }, leaf)))
}

const quill = (charge: number): Model => [
  strand(BRASS, [0.1, 1, 0.6, 0.3], [0, -11, 0], [0, 24, 0.4]),
  [0, 70].map((turn) =>
    place(
      { at: [0, 3, 0], roll: 90, turn, size: [30, 8, 1] },
      feather({ root: 0xffffff, tip: 0xa050ff, burning: true }),
    ),
  ),
  ball(glowing(VIOLET, 2), [0, -12, 0], 1.2 + charge * 2, 8),
]

/** The veiled scribe of the dead: tall and narrow, between four wings that are marked like a moth's. */
export function azrael(): Form {
  const [skin, violet] = [0xd4c4e0, 0x58309c]
  const gauze: Material = {
    ...cloth(0xa860e0),
    colour: ([x, y]) => rgb(y - Math.abs(x) * 0.9 < -16.6 ? 0xe0d8f0 : 0x8c5cc8),
  }
  const veil = sheet(gauze, [48, 6], (u, v) => {
    const [z, x] = polar((u - 0.5) * 0.5, 1)
    const pleat = 1 + Math.cos(u * 38) * 0.09 * v
    return [
      x * 8.6 * (1 + v * 0.1),
      -1.6 - Math.abs(x) * 1.6 * (1 - v) - v * (16.4 - Math.abs(x) * 8),
      z * (9.6 + Math.sin(v * 2.4) * 2.6) * pleat,
    ]
  })
  const outfit = dressed({
    build: { ...TALL, leg: 37, shoulder: 6.8 },
    style: {
      ...CAST,
      ready: { mainHand: [-0.62, -0.25, 0.45], mainAim: [0, 0, 20], offHand: [0.3, -0.45, 0.6] },
      struck: { ...CAST.struck, offHand: [0.6, -0.2, 0.3], mainAim: [60, 50, 0] },
    },
    head: [
      head(possessed(skin, 0xe0a0ff), { jaw: 0.75, nose: 0.6 }),
      veil,
      longHair(0x241838, 26),
      place({ at: [0, 6.4, 0], tilt: 80 }, hoop(SILVER, ZERO, 9.4, 1.1)),
      place({ at: [0, 8.6, 9.4], size: 2.4, roll: 90 }, staringEye(0x9030e0, SILVER)),
      // A crescent moon, worn as a crown.
      place(
        { at: [0, 25, 2], size: [1, 1, 0.5] },
        strand(
          glowing(0xe8dcff, 1.2),
          [0.1, 2.6, 3.6, 2.6, 0.1],
          ...series(9, (t): Vec => [...polar(0.4 + t * 0.7, 12), 0]),
        ),
      ),
    ],
    skin,
    top: violet,
    front: [[0xc4c8e0, "M0 5L5 19M0 10L3 20", 0.6]],
    girth: [4.6, 3.8, 6],
    worn: [girdle(SILVER, 4.4), pair(strand(SILVER, [2.4, 1.6, 0.2], [5, 20, 0], [9, 21, 0], [12, 25, 0]))],
    extras: {
      hover: 6,
      legs: undefined,
      arm: sleeved(cloth(violet), SILVER, 14),
      hand: fist(paint(skin), 1.8),
      skirt: [
        robe(violet, 0x180c28, { radii: [4.6, 8], length: 40, rags: 9 }),
        place(
          { at: [0, 3, 4.4] },
          pennant(0xe8dcc4, 0x502878, [2.4, 32], "M0 -6H.8M0 -10H1M0 -14H.6M0 -18H1M0 -22H.8"),
        ),
      ],
      main: quill,
      off: bookOfNames,
    },
  })
  const plumage: Plumage = { root: 0x7858b0, tip: 0xf0e0ff }
  const eyed = (beat: Beat, span: number, roll: number) =>
    hinged(beat, roll, [
      featherWing(plumage, span, { open: beat.open * 0.9, depth: 0.55, feathers: 10 }),
      place({ at: [span * 0.42, span * 0.26, 2], roll: 30, size: 4 }, staringEye(0x9030e0, OBSIDIAN)),
    ])
  const wings = (beat: Beat) =>
    pair(eyed(beat, 45, 2), place({ at: [0, -5, -3] }, eyed({ ...beat, lift: -beat.lift / 2 }, 44, -68)))
  return angel({ outfit, wings, size: 1.55, aura: 0xb070ff, glides: true, zoom: 8.5 })
}

function greatScythe(charge: number): Model {
  const blade = (material: Material, from: number, to: number) =>
    sheet(material, [16, 2], (u, v) => [
      u * 52,
      47 + Math.sin(u * Math.PI) * 4 - u * u * 19 - lerp(from, to, v) * 10.5 * (1 - u ** 1.8),
      0,
    ])
  return [
    strand(paint(0x7c6c5c), [0.9, 1.2, 1.3], [1, -34, 0], [0, 0, 0], [-2, 22, 0], [0, 48, 0]),
    blade(SILVER, 0, 0.68),
    blade(glowing(GRAVE_LIGHT, 1.2 + charge), 0.68, 1),
    strand(SILVER, [1.6, 0.1], [0, 44, 0], [-9, 47, 0]),
    place({ at: [0, 44, 1.4] }, skull(3)),
  ]
}

const hourglass = (charge: number): Model =>
  place(
    { at: [0, -15, 1] },
    lathe(
      glowing(GRAVE_LIGHT, 1 + charge),
      [
        [3, 1],
        [3.2, 3],
        [0.6, 6.5],
        [3.2, 10],
        [3, 12],
      ],
      true,
    ),
    drum(glowing(0xffd070), [0, 1, 0], 3.5, 3.4, 2.6),
    [0, 12].map((y) => drum(BRASS, [0, y, 0], 4.8, 1.2)),
    pair(strand(BRASS, 0.5, [4.2, 0, 0], [4.2, 13, 0], [0, 15, 0])),
  )

/** The reaper: a skull and ribs in a shroud that frays to nothing, with wings of bare bone. */
export function death(): Form {
  const black = 0x343848
  const shroud = cloth(black)
  const outfit = dressed({
    build: { ...TALL, shoulder: 9.6, arm: 27 },
    style: {
      ready: {
        spine: [10, 0, 0],
        mainHand: [-0.5, -0.2, 0.5],
        mainAim: [-8, 0, 8],
        offHand: [0.6, -0.1, 0.55],
      },
      wound: { ...SLASH.wound, mainHand: [-0.6, 0.3, 0], mainAim: [-14, 0, 38], offHand: [0.7, 0.1, 0.4] },
      struck: { ...SLASH.struck, mainHand: [0.1, -0.3, 0.8], mainAim: [10, 0, -48] },
      spent: { ...SLASH.spent, mainHand: [0.4, -0.5, 0.7], mainAim: [0, 0, -84] },
    },
    head: place(
      { size: 1.18 },
      deathsHead(mottled(IVORY, 0xb0a890, 4), GRAVE_LIGHT, 0.4),
      cowl(shroud, paint(0x68788c)),
      ball(glowing(TAR, 1), [0, 0, -4], [10.6, 12, 4]),
    ),
    skin: IVORY,
    top: black,
    extras: {
      hover: 10,
      legs: undefined,
      torso: [
        ball(glowing(0x0c3434, 1), [0, 12, 0], [6, 9, 4]),
        ball(glowing(GRAVE_LIGHT), [0, 13, 3], 2.4, 10),
        strand(BONE, [0.9, 0.5], [0, 19, 5], [0, 11, 6]),
        series(5, (t) =>
          pair(
            strand(
              BONE,
              0.55,
              [6.6 - t, 19 - t * 10, 1],
              [4.6 - t, 17.4 - t * 11, 4.8],
              [t * t * 2, 18.4 - t * 10, 5.8],
            ),
          ),
        ),
        place({ at: [0, 22, 0] }, drape(shroud, { radii: [7, 10], length: 24, turns: 0.72 })),
        pair(strand(shroud, [3, 4], [4, 21, -1], [9.6, 19, 0])),
      ],
      arm: sleeved(shroud, shroud, 16),
      hand: fist(BONE, 2.3),
      skirt: [
        robe(black, 0x2c8c80, { radii: [6.6, 10], length: 34, rags: 16 }),
        series(9, (t) =>
          ball(SILVER, [t * 14 - 7, 3 - Math.sin(t * Math.PI) * 4, 4 + Math.sin(t * Math.PI) * 4], 1, 6),
        ),
      ],
      cape: robe(black, 0x1c4848, { radii: [9, 21], length: 46, turns: 0.55, rags: 20 }),
      main: greatScythe,
      off: hourglass,
    },
  })
  const wings = (beat: Beat) =>
    pair(hinged(beat, -16, boneWing(paint(0xa8a898), 44, beat.open * 0.7, membrane(0x14181c, 0x285c5c, 44))))
  return angel({ outfit, wings, size: 1.7, aura: 0x50e8c8, glides: true, zoom: 7.6 })
}
