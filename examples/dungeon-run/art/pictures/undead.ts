import {
  ball,
  box,
  drum,
  hoop,
  type Material,
  type Model,
  mix,
  once,
  pair,
  place,
  series,
  sheet,
} from "../../../shared/bake/picture/index.ts"
import {
  biped,
  CAST,
  drape,
  facePaint,
  HUMAN,
  hood,
  horns,
  type Limb,
  type Mood,
  plainLimb,
  ribcage,
  SHOOT,
  SLASH,
  strand,
  ZERO,
} from "../../../shared/bake/rig/index.ts"
import { glowing, hemmed, mottled, paint } from "../../../shared/bake/sheet/index.ts"
import { BONE, DARK, GOLD, INDIGO, INK, IRON, IVORY, LACQUER, LEATHER, STRAW } from "./palette.ts"
import { bow, fire, katana, quiver, staff } from "./weapons.ts"

/** A skull whose sockets burn in the given colour, and whose jaw drops in anger. */
function skull(ember: number): (mood: Mood) => Model {
  const cranium = facePaint(IVORY, 12, [
    [INK, "M1.4 0.2 L8 2.8 Q9.4 -4.4 4.8 -4.4 Q1.4 -4.2 1.4 0.2Z"],
    [INK, "M0 -3.6 L1.4 -6.4 H0Z"],
  ])
  const teeth = facePaint(IVORY, 12, [[0x4a3a40, "M0 -11 V-7.6 M2.4 -11 V-7.6 M4.6 -11 V-7.6", 0.6]])
  return once((mood: Mood) => {
    const gape = mood === "calm" ? 0 : 2.6
    return [
      ball(cranium, [0, 1, 0], [10.4, 9.8, 10], 28),
      box(teeth, [0, -7.4, 4.6], [11, 4.6, 8], 2),
      ball(DARK, [0, -9.5, 3.4], [4.8, 2 + gape, 4.4], 10),
      strand(BONE, 1.6, [-6.4, -7, 0], [-4, -11.8 - gape, 6], [4, -11.8 - gape, 6], [6.4, -7, 0]),
      mood === "pained" ? [] : pair(ball(glowing(ember, 2), [4.5, -1, 8.4], mood === "fierce" ? 2 : 1.5, 10)),
    ]
  })
}

const boneLimb: Limb = (root, joint, end) => [
  plainLimb(BONE, BONE, [1.9, 1.6, 1.7])(root, joint, end),
  ball(BONE, root, 2.8, 10),
  ball(BONE, joint, 2.5, 10),
]

const BONES = {
  build: { ...HUMAN, neck: 15 },
  arm: boneLimb,
  hand: ball(BONE, ZERO, 2.7, 10),
  legs: { leg: boneLimb, foot: ball(BONE, [0, -1, 2.2], [2.8, 2, 5.2], 10) },
}
const RIBS = ribcage(BONE, DARK, 19, 7.6)
const BELT = place({ at: [0, 2, 0], tilt: 90 }, hoop(STRAW, ZERO, 6, 1.3))
const kilt = (cloth: Material) =>
  place({ at: [0, 2, 0] }, drape(cloth, { radii: [6.4, 10], length: 11, rags: 4 }))

const HELMET = place(
  { at: [0, 5.6, -1], tilt: -10 },
  ball(IRON, [0, 1.4, -0.6], [10.6, 6.6, 10.4]),
  place({ at: [0, 1, -1] }, drape(INDIGO, { radii: [10.6, 15], length: 9, turns: 0.62 })),
  horns(GOLD, 1.6, [0, 2, 10.4], [5.4, 5, 10.4], [7, 12, 9]),
)

const redSkull = skull(0xff4830)
export const skeleton = biped({
  ...BONES,
  style: SLASH,
  head: (mood) => [redSkull(mood), HELMET],
  torso: [RIBS, BELT, pair(ball(INDIGO, [10, 19, 0], [4.8, 2.8, 4.8], 12))],
  skirt: kilt(INDIGO),
  main: katana(mottled(0xa8b8c8, 0x988878, 7), 34),
})

const FOREST = paint(0x3c7c46)
const amberSkull = skull(0xffc030)
const COWL = hood(FOREST, paint(0x8cb858), 13.6)
export const bowman = biped({
  ...BONES,
  style: SHOOT,
  head: (mood) => [place({ at: [0, 0, 1.4], size: 0.92 }, amberSkull(mood)), COWL],
  torso: [
    RIBS,
    BELT,
    quiver(),
    place({ at: [0, 23, 0] }, drape(FOREST, { radii: [5, 13], length: 9, rags: 4 })),
  ],
  skirt: kilt(LEATHER),
  off: bow(paint(0x7c3434), glowing(0xff5030)),
})

const ROYAL = paint(0x4c2c8c)
const SOUL = 0x38f0b0
const soulSkull = skull(SOUL)
const CROWN = place(
  { at: [0, 6.6, -0.6], tilt: -8 },
  drum(GOLD, ZERO, 9.2, 3.6, 9.8),
  ball(ROYAL, [0, 3.6, 0], [8.4, 3.6, 8.4]),
  series(8, (_, index) =>
    place({ turn: index * 45 }, strand(GOLD, [1.9, 0.25], [0, 3, 8.4], [0, index % 2 ? 8.5 : 12.5, 10.6])),
  ),
  ball(glowing(SOUL), [0, 2.4, 9.8], [1.7, 2.2, 1.2], 10),
)
const COLLAR = sheet(paint(0xa02848), [24, 4], (u, v) => {
  const angle = (u - 0.5) * 3.7
  const radius = 7 + v * 9
  return [
    Math.sin(angle) * radius,
    19 + v * (17 - Math.abs(Math.sin(u * Math.PI * 4)) * 4),
    -Math.cos(angle) * radius * 0.8,
  ]
})

export const lich = biped({
  build: { ...HUMAN, arm: 23, shoulder: 10.5, neck: 13 },
  style: CAST,
  hover: 8,
  head: (mood) => place({ size: 0.84 }, soulSkull(mood), CROWN),
  torso: [
    RIBS,
    COLLAR,
    place({ at: [0, 20, -0.5] }, drape(ROYAL, { radii: [9.4, 8.6], length: 20, turns: 0.76 })),
    pair(
      strand(GOLD, 1, [6.4, 20, 5.4], [5.6, 10, 6], [3, 2, 6.4]),
      ball(GOLD, [11, 19.5, 0], [6, 3.2, 5.6]),
      strand(BONE, [1.8, 0.2], [12, 21, 0], [16, 23, 0], [18, 28, 0]),
    ),
    ball(glowing(SOUL, 2), [0, 12.5, 5.4], 2.4, 12),
    place({ at: [0, 1.5, 0], tilt: 90 }, hoop(GOLD, ZERO, 7, 1.5)),
  ],
  skirt: [
    place(
      { at: [0, 2, 0] },
      drape(hemmed(0x4c2c8c, 0x2cb898, -24), { radii: [7.6, 14], length: 28, rags: 7 }),
    ),
    place({ at: [0, 1, 7], tilt: -16 }, box(hemmed(0xa02848, 0xeab034, -17), [0, -10, 0.6], [6, 20, 1], 0.4)),
  ],
  cape: place(
    { at: [0, 0, 2] },
    drape(paint(0x2c2050), { radii: [10, 19], length: 40, rags: 8, turns: 0.42 }),
  ),
  arm: (shoulder, elbow, wrist) => [
    strand(ROYAL, [3.2, 3.8, 4.8], shoulder, elbow, mix(elbow, wrist, 0.35)),
    strand(BONE, 1.3, elbow, wrist),
  ],
  hand: [
    ball(BONE, ZERO, 2.1, 10),
    [-1.5, 0, 1.5].map((x) => strand(BONE, [0.8, 0.4], [x, 0, 0], [x * 1.7, 1, 3], [x * 1.6, 3.4, 4])),
  ],
  main: staff(LACQUER, SOUL),
  off: (charge) => place({ at: [0, 4, 2] }, fire(0x18c890, 0xc8ffe8, 3.4 + charge * 3, 0.5)),
})
