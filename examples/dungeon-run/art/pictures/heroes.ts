import {
  ball,
  box,
  drum,
  fraction,
  hoop,
  type Material,
  type Model,
  mix,
  once,
  oval,
  pair,
  place,
  rgb,
  type Stroke,
  series,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import {
  type Biped,
  biped,
  CAST,
  type Creature,
  drape,
  facePaint,
  fist,
  HUMAN,
  type Mood,
  SHOOT,
  SLASH,
  strand,
  ZERO,
} from "../../../shared/bake/rig/index.ts"
import { hemmed, paint } from "../../../shared/bake/sheet/index.ts"
import { BONE, GOLD, INDIGO, INK, IRON, LACQUER, LEATHER, PAPER, STEEL, WOOD } from "./palette.ts"
import { bow, katana, quiver, staff } from "./weapons.ts"

const SKIN_TONE = 0xf6bc92
const SKIN = paint(SKIN_TONE, 0)
const HAIR = paint(0x24233a, 0.07)
const SHIRT = paint(0xd42a2c)
const TROUSERS = paint(0x84522e)

function eye(mood: Mood): Stroke[] {
  if (mood === "pained") return [[INK, "M7.6 1 L2.8 -1.2 L7.4 -2.8", 1.3]]
  return [
    [0xffffff, "M2.2 0.6 Q5 2.8 8.2 1.6 Q8.6 -3.8 5.2 -3.8 Q2.2 -3.8 2.2 0.6Z"],
    [0x7a3c1c, oval(4.7, -0.9, 2, 2.8)],
    [INK, oval(4.6, -0.4, 1.45, 2.1)],
    [0xffffff, oval(5.4, 0.3, 0.6)],
    [INK, "M2.1 0.8 Q5 2.8 8.6 1.7", 1.1],
    [INK, mood === "fierce" ? "M1.8 2.2 L7.8 4.8" : "M2.2 3.6 Q5 4.8 7.8 4.6", 1],
  ]
}

const face = once((mood: Mood): Model => {
  const mouth: Stroke[] =
    mood === "calm"
      ? [[0x8c3432, "M0 -7.2 Q1.3 -7.2 2.2 -6.6", 0.8]]
      : [
          [0x701c28, oval(0, -7.2, 2.6, 1.7)],
          [0xffffff, "M0 -6.2 H1.5", 0.9],
        ]
  return [
    ball(
      facePaint(SKIN_TONE, 13, [[0xf4a282, oval(7.4, -5.2, 2, 1)], ...eye(mood), ...mouth]),
      ZERO,
      [11.4, 11, 10.6],
      32,
    ),
    ball(SKIN, [0, -3.9, 9.8], [1, 1.1, 1.2], 10),
    pair(ball(SKIN, [11.2, -1.8, 0], [1.7, 2.7, 2], 10)),
  ]
})

const lock = (...path: Vec[]) => strand(HAIR, [3.6, 2.8, 0.3], ...path)

const HAIRCUT: Model = [
  ball(HAIR, [0, 4, -2], [12.2, 9.6, 11], 24),
  ball(HAIR, [0, -1.5, -4], [10.8, 8.6, 8.4]),
  lock([1, 11, 3], [0.5, 9.6, 9], [-1.2, 4.4, 11.8]),
  lock([-3, 10.5, 3], [-5.6, 9.6, 8], [-8.6, 5.4, 9.6]),
  lock([3, 10.5, 3], [6, 10, 7.6], [9.6, 6, 9.2]),
  pair(
    strand(HAIR, [3, 2, 0.3], [9, 7, 2], [11, 2, 3.6], [10.2, -5, 4.6]),
    lock([5, 8, -2], [10, 9.5, -3], [15, 9, -5]),
    lock([5, 1, -6], [8.5, -3, -8], [11, -7, -9]),
    lock([2, 1, -9], [3, -4, -10.5], [4, -9.5, -11]),
  ),
]

const SPIKES: Model = [
  lock([0, 10, 1], [1, 14, 2], [4, 17.5, 3]),
  lock([-2, 10, -1], [-5, 13.5, -2], [-9, 16, -3]),
  lock([2, 10, -3], [5, 13, -6], [8, 15.5, -10]),
  lock([0, 8, -7], [-1, 10, -12], [-2, 11, -17]),
]

const headband = (cloth: Material): Model => [
  place({ at: [0, 5.2, -1.2], tilt: 78 }, hoop(cloth, ZERO, 11.4, 1.5)),
  pair(strand(cloth, [1.3, 1.8, 0.5], [0, 3, -13], [3.5, 1, -17], [6, -4, -20])),
]

const PONYTAIL: Model = [
  ball(GOLD, [0, 13, -5], 3, 10),
  strand(HAIR, [2.4, 4.4, 3.4, 0.4], [0, 14, -6], [0, 17, -11], [1, 10, -17], [2, -3, -18]),
]

const STRAW_HAT: Model = place(
  { at: [0, 8.6, -3], tilt: -17 },
  drum(
    { colour: ([x, , z]) => rgb(fraction(Math.hypot(x, z) / 4.7) < 0.18 ? 0xb08c48 : 0xe0c078) },
    ZERO,
    19,
    11,
    0.6,
  ),
  place({ tilt: 90 }, hoop(INDIGO, ZERO, 19, 1)),
  ball(GOLD, [0, 11, 0], 1.8, 10),
)

const TUNIC: Model = [
  ball(SHIRT, [0, 12, 0], [9, 9, 6.6]),
  place({ size: [1, 1, 0.8] }, drum(SHIRT, [0, 2, 0], 7.2, 10, 8.2), drum(LACQUER, [0, 2, 0], 7.8, 3.6)),
  ball(SKIN, [0, 19, 1.6], [3.6, 4.6, 4]),
  pair(strand(PAPER, 1.1, [4, 20, 2], [2.8, 17, 5.4], [0, 13, 6.6])),
  box(GOLD, [0, 3.8, 6.2], [4, 3.4, 1.4], 0.6),
  ball(TROUSERS, [0, -1, 0], [7.6, 5, 5.8]),
]

const scarf = (cloth: Material) => place({ at: [0, 20.5, 0], tilt: 98 }, hoop(cloth, ZERO, 5.4, 2.2))
const scarfTail = (cloth: Material) =>
  place(
    { size: [1.5, 1, 0.8] },
    strand(cloth, [1.8, 2.4, 2.4, 0.6], [0, 1, -3], [1.5, -6, -8], [0.5, -13, -9], [3, -20, -13]),
  )

function hero(headwear: Model, gear: Model, rest: Pick<Biped, "style" | "main" | "off" | "cape">): Creature {
  return biped({
    build: HUMAN,
    head: (mood) => [face(mood), HAIRCUT, headwear],
    torso: [TUNIC, gear],
    skirt: place({ at: [0, 2, 0] }, drape(SHIRT, { radii: [8.2, 11], length: 3.8 })),
    arm: (shoulder, elbow, wrist) => [
      strand(SHIRT, [3.6, 3.9], shoulder, mix(shoulder, elbow, 0.85)),
      strand(SKIN, 2.4, elbow, wrist),
      strand(LEATHER, 2.8, mix(elbow, wrist, 0.5), mix(elbow, wrist, 0.65)),
    ],
    hand: fist(SKIN, 3),
    legs: {
      leg: (hip, knee, ankle) => [
        strand(TROUSERS, [4.2, 4.7, 3.6], hip, knee, mix(knee, ankle, 0.3)),
        strand(BONE, [3, 2.5], mix(knee, ankle, 0.5), ankle),
      ],
      foot: ball(LEATHER, [0, -0.6, 1.8], [3.4, 2.7, 5.4], 12),
    },
    ...rest,
  })
}

const PAULDRON = series(3, (t) =>
  place(
    { at: [9.5 + t * 3, 21 - t * 4.4, 0], roll: -30 - t * 25 },
    box(IRON, ZERO, [5.4, 1.8, 9], 0.8),
    box(GOLD, [2.6, 0, 0], [1, 2, 9.2], 0.4),
  ),
)
const JADE = paint(0x2f9470)
const BEADS = series(9, (t) =>
  ball(
    GOLD,
    [Math.cos(t * Math.PI) * 6, 19 - Math.sin(t * Math.PI) * 8, 4.4 + Math.sin(t * Math.PI) * 2.8],
    1.3,
    8,
  ),
)

export const HEROES = {
  "hero-sword": hero([SPIKES, headband(PAPER)], [PAULDRON, scarf(PAPER)], {
    style: SLASH,
    main: katana(STEEL, 38),
    cape: scarfTail(PAPER),
  }),
  "hero-archer": hero(
    [PONYTAIL, headband(JADE)],
    [quiver(), scarf(JADE), strand(LEATHER, 1.2, [-6.5, 19, 3], [0, 12, 6.8], [7.4, 6, 3.4])],
    {
      style: SHOOT,
      off: bow(WOOD, STEEL),
    },
  ),
  "hero-mage": hero(STRAW_HAT, [BEADS, scarf(INDIGO)], {
    style: CAST,
    main: staff(WOOD, 0x3cc8ff),
    cape: place(
      { at: [0, 1, 3] },
      drape(hemmed(0x33458c, 0xeab034, -19), { radii: [7.5, 13], length: 22, turns: 0.42 }),
    ),
  }),
}
