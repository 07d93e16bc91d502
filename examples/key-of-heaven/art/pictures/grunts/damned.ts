import {
  ball,
  box,
  cracks,
  drum,
  hoop,
  lerp,
  type Material,
  type Model,
  mix,
  pair,
  place,
  ramp,
  rgb,
  series,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import {
  CAST,
  type Creature,
  drape,
  horns,
  plainLimb,
  ribcage,
  SLASH,
  type Style,
  strand,
  wave,
  ZERO,
} from "../../../../shared/bake/rig/index.ts"
import { glowing, mottled, paint } from "../../../../shared/bake/sheet/index.ts"
import { dressed, PERSON } from "../bodies.ts"
import { creatureOf, type Figure, type Monster } from "../clips.ts"
import { BLACK_EYE } from "../faces.ts"
import { sword, witchfire } from "../gear.ts"
import { head, lock } from "../heads.ts"
import { BLACK, BLOOD, BONE, cloth, GOLD, IRON, STEEL } from "../palette.ts"
import { CLAW } from "../styles.ts"
import { flameLick, glare } from "./parts.ts"

const ENVY = 0x50ff70
/** The sheen picks black bones out from a black floor. */
const CHARRED: Material = { ...paint(0x2c2c34, 0.35), sheen: [0.08, 0.2, 0.11] }

const roundShield = (): Model =>
  place(
    { at: [0, 0, 3] },
    ball(paint(0x287844, 0.3), ZERO, [8.4, 8.4, 1.6], 14),
    hoop(STEEL, ZERO, 8.4, 0.9),
    ball(STEEL, [0, 0, 1], 2.4, 8),
  )

export function skeleton(): Figure {
  const skull = [
    ball(CHARRED, [0, 1, 0], [6, 6, 6.2], 12),
    box(CHARRED, [0, -5, 2.4], [6.4, 4.4, 5.6], 1.4),
    [-2, 0, 2].map((x) => box(BONE, [x, -4.8, 5.2], [1.3, 2, 0.6], 0.2)),
    glare(ENVY, [2.6, 0, 4.9], 2),
  ]
  const bones = plainLimb(CHARRED, CHARRED, [1.3, 1.8, 1.1])
  const style: Style = {
    ...SLASH,
    ready: {
      mainHand: [-0.55, -0.4, 0.25],
      mainAim: [6, 0, 26],
      offHand: [0.1, -0.4, 0.6],
      offAim: [0, 28, 0],
    },
  }
  const outfit = {
    build: PERSON,
    style,
    head: () => skull,
    torso: [
      place({ size: [1, 1, 0.8] }, ribcage(CHARRED, glowing(0x30b050, 1), 19, 6.4)),
      pair(ball(IRON, [8, 18, 0], [3.4, 2.4, 3.2], 8)),
    ],
    arm: bones,
    hand: ball(CHARRED, ZERO, 1.9, 8),
    legs: { leg: bones, foot: ball(CHARRED, [0, -1.4, 2], [1.8, 1.3, 3.8], 8) },
    main: () => sword(paint(0xb0d8c0, 0.6), 25),
    off: roundShield,
  }
  return { outfit, size: 0.98, stoop: 4 }
}

export function ghoul(): Figure {
  const skin = 0x8890a8
  const flesh = mottled(skin, 0x585c78, 4)
  const face = head(
    { skin, eye: { ...BLACK_EYE, iris: 0xffe860, burns: true }, mouth: "gaping", lips: BLOOD, weary: 1 },
    { gaunt: 1, nose: 0, jaw: 1.2, pointedEars: true },
  )
  const bloodied = paint(0x9c2028, 0.3)
  const outfit = dressed({
    build: { leg: 19, arm: 33, back: 21, neck: 5, shoulder: 9, hip: 4.4 },
    style: {
      ...CLAW,
      ready: {
        hips: [0, -0.2, -0.3],
        mainHand: [-0.3, -0.8, 0.25],
        offHand: [0.3, -0.76, 0.35],
        head: [-22, 0, 12],
      },
    },
    head: place(
      { size: 1.15, at: [0, 0, 4] },
      face,
      pair(lock(0x303038, 1.4, [3, 9, -2], [9, 4, -3], [10, -12, -2])),
    ),
    skin: 0x9c2028,
    top: skin,
    girth: [4.6, 3.4, 8],
    brawn: 0.85,
    claws: true,
    sleeves: flesh,
    shoes: flesh,
    worn: [
      ball(flesh, [0, 15, -3], [7, 7, 6], 12),
      series(5, (t) =>
        strand(
          BONE,
          [1.5, 0.2],
          [0, 4 + t * 15, -3 - Math.sin(t * 2) * 5],
          [0, 5 + t * 17, -8 - Math.sin(t * 2) * 7],
        ),
      ),
    ],
    extras: {
      arm: plainLimb(flesh, bloodied, [2.4, 1.8, 2.1]),
      skirt: drape(cloth(0x584434), { radii: [4.8, 6.4], length: 7, rags: 6 }),
    },
  })
  return { outfit, size: 1.02, stoop: 40 }
}

/** A crust that has split to show the fire beneath. */
const MAGMA: Material = {
  colour: ([x, y, z]) => mix([5, 1.3, 0.1], rgb(0x5c2018), ramp(0.03, 0.14, cracks(x / 6 + z / 9, y / 6))),
}

/** A whirl of flame that hangs from the hips and narrows to the ground. */
function fireTail(t: number): Model {
  const at = (depth: number, lag: number): Vec => [
    wave(depth + lag, t) * 4 * depth,
    -depth * 25,
    wave(depth + lag, t + 0.25) * 3 * depth,
  ]
  return [
    strand(glowing(0xff6a18), [6.4, 5.4, 3, 0.6], ...series(5, (depth) => at(depth, 0))),
    series(6, (_, index) => {
      const depth = 0.25 + (index % 3) * 0.22
      const out = lerp(7, 2, depth)
      return place(
        { at: at(depth, 0), turn: index * 60 + t * 120 },
        flameLick(2.4, [0, 0, out - 1], [3, 11, out + 4]),
      )
    }),
  ]
}

export function ifrit(): Monster {
  const skin = 0x8c2c1c
  const face = head(
    { skin, eye: { iris: 0xfff8a0, burns: true }, mouth: "fangs", scowl: 1.6 },
    { jaw: 1.2, pointedEars: true },
  )
  const outfit = dressed({
    build: { ...PERSON, leg: 27, arm: 24, shoulder: 11 },
    style: { ...CAST, ready: { mainHand: [-0.6, -0.4, 0.4], offHand: [0.6, -0.4, 0.4] } },
    head: [
      face,
      horns(BLACK, 3.2, [6, 6, 2], [15, 9, 1], [18, 17, 1], [14, 25, 2]),
      series(3, (t) => flameLick(4, [t * 8 - 4, 8, -2], [t * 10 - 5, 21 + Math.sin(t * Math.PI) * 6, -7])),
    ],
    skin,
    top: skin,
    sleeves: MAGMA,
    girth: [4.6, 5, 9.4],
    brawn: 1.35,
    worn: [pair(ball(MAGMA, [4.2, 14, 2.6], [5, 4.2, 4.2], 10)), drum(GOLD, [0, 0, 0], 6, 3)],
    extras: {
      legs: undefined,
      main: (charge) => witchfire(0xffa028, charge * 1.6),
      off: (charge) => witchfire(0xffa028, charge * 1.6),
    },
  })
  const creature: Creature = (moment) => {
    const burning = creatureOf({ outfit: { ...outfit, skirt: fireTail(moment.t) }, size: 1 })
    if (moment.action !== "death") return burning(moment)
    // It gutters out where it stands.
    const left = 1 - moment.t
    const cinders = [ball(MAGMA, ZERO, [12, 4, 12], 12), flameLick(2.4, [3, 3, 2], [4, 12, 2])]
    return [
      place({ size: 1 - left * 0.7 }, cinders),
      left > 0
        ? place({ size: [0.5 + left / 2, left, 0.5 + left / 2] }, burning({ action: "hurt", t: 0 }))
        : [],
    ]
  }
  return { creature, size: 1 }
}
