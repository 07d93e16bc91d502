import {
  hash,
  hoop,
  lathe,
  type Model,
  oval,
  pair,
  place,
  series,
  type Vec,
} from "../../../../../shared/bake/picture/index.ts"
import {
  drawing,
  fillDown,
  glowing,
  halo,
  mottled,
  paint,
  trace,
} from "../../../../../shared/bake/sheet/index.ts"
import {
  band,
  blocks,
  type Coat,
  mark,
  pebbles,
  plain,
  plates,
  repeated,
  ripples,
  scattered,
  stains,
} from "../../coats.ts"
import {
  arch,
  BONE,
  blot,
  candle,
  cluster,
  fire,
  GOLD,
  IRON,
  lump,
  post,
  rod,
  row,
  SOOT,
  STEEL,
  sketch,
  skull,
  slab,
  solid,
  table,
} from "../../kit.ts"
import { looseBones, spill, type Theme } from "../../theme.ts"
import { chalice, QUALITY, radially } from "./fittings.ts"

const SLIME = paint(0x88c830, 0.9)
const BILE = glowing(0x98e038, 0.9)
const ROAST = paint(0xa85828, 0.6)
const CHINA = paint(0xe8e4d4, 0.5)
const GUT = { ...mottled(0xb86878, 0x8c5468, 26), gloss: 0.6, polish: 22 }
const GUM = paint(0xa85060, 0.5)
const TIMBER = 0x6c4c30

const drip = ([x, y, z]: Vec, length: number): Model => [
  lump(SLIME, [x, y, z - 3], [8, 3, 7]),
  rod(SLIME, [4, 1.8, 3.2], [x, y, z], [x, y - length, z + 2]),
]

const runningSlime: Coat = (pen) => {
  for (let index = 0; index < 12; index++) {
    const run = `M${index * 16 + 8} 0v${10 + hash(index, 4) ** 2 * 70}`
    trace(pen, "#4c7818", run, 11)
    trace(pen, "#88c030", run, 7)
    trace(pen, "#d0f07880", run, 1.5)
  }
  trace(pen, "#88c030", "M0 4h192", 12)
}

const ham = (at: Vec, roll: number): Model =>
  place(
    { at, roll },
    rod(ROAST, [9, 11, 4], [0, -12, 0], [0, 10, 0]),
    rod(BONE, [2, 2, 3.4], [0, 10, 0], [0, 23, 0]),
  )

const hog = (at: Vec): Model =>
  place(
    { at },
    lump(ROAST, [0, 0, 0], [30, 15, 16]),
    lump(ROAST, [30, 2, 2], 12),
    rod(ROAST, 6, [34, 0, 3], [45, -1, 5]),
    lump(paint(0x90c030, 0.5), [46, -6, 8], 5),
    lump(SOOT, [34, 7, 12], 1.8),
    [-7, 9].map((z) => rod(ROAST, [5, 0.5], [27, 10, z], [23, 22, z * 1.4])),
    pair(rod(ROAST, [7, 3], [16, -4, 12], [25, -13, 20])),
  )

const crockery = ([x, y, z]: Vec, count: number): Model =>
  series(count, (_, index) => post(CHINA, [x + Math.sin(index * 1.3) * 2.4, y + index * 4, z], 8, 2.4, 13))

const COURSES: readonly Model[] = [
  hog([-6, 44, 0]),
  cluster(14, 26, (x, z, index) =>
    lump(paint([0xc8b030, 0x80a830, 0x783c78][index % 3] as number, 0.5), [x * 1.3, 58 - index * 1.7, z], 9),
  ),
  [
    row(5, 24, (x) => rod(BONE, 2.4, [x, 32, -18], [x, 56 - Math.abs(x) / 3, 0], [x, 32, 18])),
    lump(GUM, [0, 36, 0], [28, 10, 12]),
    skull([38, 42, 4], 9, 20),
  ],
]

const banquet = (look: number): Model => [
  table(TIMBER, TIMBER, [184, 28, 96]),
  slab(0xd8d0b0, [0, 17, 0], [164, 13, 100], 2),
  lump(STEEL, [0, 31, 0], [52, 3, 30]),
  COURSES[look] as Model,
  pair(
    crockery([66, 30, 26], 1 + look),
    ham([62, 38, -22], 70),
    candle([40, 30, -36], 24),
    place({ at: [34, 30, 36], size: 0.42 }, chalice(GOLD)),
  ),
  row(4, 62, (x, index) => drip([x + look * 6, 30, 50], 8 + hash(index, look) * 20)),
]

const cake = (): Model => [
  post(STEEL, [0, 0, 0], 60, 6, 72),
  series(4, (_, tier) => {
    const radius = 62 - tier * 14
    return [
      post(tier % 2 ? 0xe0b8b0 : 0xe8dcb8, [0, 6 + tier * 28, 0], radius, 28),
      series(12 - tier * 2, (t, index) =>
        place(
          { turn: t * 330 },
          index % 2
            ? drip([0, 34 + tier * 28, radius], 10 + hash(index, tier) * 14)
            : lump(GUM, [0, 37 + tier * 28, radius - 5], 5),
        ),
      ),
    ]
  }),
  skull([0, 130, 4], 13),
  candle([0, 140, 0], 14),
]

export const GLUTTONY_CASTLE: Theme = {
  quality: QUALITY,
  floors: [
    {
      coats: [
        plain("#7c7c54"),
        stains("#8c687040", 7, 30),
        ripples(0.16, [5, 1]),
        scattered(16, (pen) => trace(pen, "#d8e8b050", "M0 0q3 -3 7 -2", 1.6)),
      ],
    },
    {
      coats: [
        plain("#6c5c68"),
        repeated(
          [96, 96],
          mark("#b09c8850", "M0 0h48v96h-48Z"),
          mark("#b09c8850", "M0 0h96v48h-96Z"),
          mark("#50405060", "M24 0v96M0 24h96", 2),
        ),
        stains("#68782c38", 6, 24),
      ],
    },
    { coats: [plain("#906c70"), ripples(0.14, [7, 0]), pebbles("#a88080", 26, 2.6)] },
    {
      coats: [
        blocks({
          size: [32, 32],
          joint: "#40482c",
          colours: ["#a8a088", "#787c60"],
          chequered: true,
          round: 3,
        }),
        stains("#58682850", 12, 22),
      ],
      trim: "#5c4830",
    },
  ],
  walls: [
    {
      top: [plain("#281a1c"), plates(4, 0.4)],
      heap: (look) => [
        lump(GUT, [0, 14, 0], [33, 30, 33]),
        rod(
          GUT,
          [12, 15, 12],
          [-24, 14, 18 - look * 5],
          [-10, 38 + look * 2, 12],
          [12, 36, 14 - look * 3],
          [25, 12, 20],
        ),
        look % 3
          ? lump(look % 2 ? BILE : GUM, [look * 8 - 20, 42, 20], 3 + look)
          : [
              lump(SLIME, [-4, 50 + look, 12], [17, 7, 14]),
              drip([-12, 48, 26], 30),
              drip([5, 46, 28], 16 + look * 4),
            ],
      ],
    },
    {
      top: [plain("#14160e")],
      rim: "#6c8c30",
      face: [
        blocks({
          size: [24, 12],
          joint: "#30281c",
          colours: ["#80603c", "#6c5034", "#786444"],
          stagger: 0.5,
          round: 2,
        }),
        band("#38401c", 86, 10),
        runningSlime,
      ],
    },
  ],
  depths: {
    pit: [plain("#030402")],
    cliff: [
      plain("#884854"),
      repeated([24, 48], mark("#f0e8c8", "M2 0h20l-10 28Z")),
      pebbles("#60303c", 12, 3),
    ],
  },
  decal: (look) => (look < 3 ? looseBones(look) : spill("#58781c90", look)),
  props: {
    banquet,
    cake,
    cauldron: () => [
      row(3, 24, (x) => fire([x, 0, 34], 9)),
      lump(IRON, [0, 30, 0], [42, 26, 42]),
      post(BILE, [0, 44, 0], 35, 13),
      place({ at: [0, 56, 0], tilt: 90 }, hoop(IRON, [0, 0, 0], 37, 4.4)),
      cluster(6, 25, (x, z, index) => lump(SLIME, [x, 57, z], 3 + (index % 3) * 2)),
      skull([-12, 62, 6], 8, 20),
      rod(TIMBER, 3, [10, 54, -4], [32, 98, -14]),
      drip([14, 58, 40], 24),
    ],
    spit: () => [
      slab(0x403830, [0, 0, 0], [120, 5, 38]),
      row(5, 44, (x) => fire([x, 5, 8], 9)),
      pair(post(IRON, [64, 0, 0], 3, 52)),
      rod(STEEL, 2, [-70, 46, 0], [70, 46, 0]),
      hog([-6, 46, 0]),
    ],
    cask: () => [
      lathe(paint(0x846038), [
        [0, 0],
        [16, 0],
        [21, 21],
        [16, 42],
        [0, 42],
      ]),
      [10, 32].map((y) => post(IRON, [0, y - 2, 0], 20, 3)),
      lump(SLIME, [0, 42, 0], [14, 4, 14]),
      drip([4, 42, 18], 22),
    ],
    dishes: (look) =>
      look
        ? [crockery([0, 0, 0], 1), ham([0, 10, 0], 80)]
        : [crockery([-6, 0, 0], 7), crockery([14, 0, 12], 2), drip([-4, 28, 12], 12)],
    fang: (look) => [
      lump(GUM, [0, 4, 0], [25, 14, 22]),
      rod(
        paint(0xf0e8c0, 0.5),
        [16, 14, 8, 1],
        [0, 10, 0],
        [look * 4 - 2, 44, 2],
        [look * 12 - 6, 70 + look * 14, 12],
      ),
    ],
    rib: () => [
      lump(GUM, [0, 2, 0], [19, 10, 17]),
      rod(BONE, [9, 6, 6, 2], [0, 0, 0], [-7, 46, -8], [2, 88, 2], [20, 106, 24]),
      drip([10, 92, 18], 30),
    ],
    boil: () => [
      lump(GUM, [0, 1, 0], [21, 7, 19]),
      cluster(5, 12, (x, z, index) => lump(BILE, [x, 10 - index, z], 11 - index * 1.5)),
    ],
    hams: () =>
      solid([
        slab(TIMBER, [0, 34, 0], [88, 6, 4]),
        row(3, 29, (x, index) => ham([x, 8 - (index % 2) * 10, 6], x / 6)),
      ]),
    oven: () =>
      drawing(96, 96, (pen) => {
        trace(pen, "#40342c", arch(0, -40, 44, 88))
        fillDown(pen, arch(0, -24, 32, 64), [-24, 40], "#280c08", "#d84810", "#ffd860")
        trace(
          pen,
          "#e8dcb8",
          series(
            5,
            (t) => `M${t * 48 - 30} 41l6 -16l6 16ZM${t * 40 - 25} ${Math.abs(t - 0.5) * 30 - 22}l5 17l5 -17Z`,
          ).join(""),
        )
      }),
    spout: () =>
      sketch(
        48,
        112,
        ["#20241c", oval(0, -22, 18)],
        ["#7c8478", oval(0, -22, 16), 5],
        ["#98d838", `M-11 -22h22l-3 68h-16Z${oval(0, 48, 21, 7)}`],
        ["#e0f8a0", "M-4 -16v30M3 6v36", 2],
      ),
    ooze: (look) =>
      drawing(160, 104, (pen) => {
        trace(pen, "#3c4c20", blot(72, 44, look + 2), 5)
        trace(pen, "#586c30", blot(72, 44, look + 2))
        trace(pen, "#647838", blot(48, 27, look + 5))
        for (let index = 0; index < 6; index++)
          trace(
            pen,
            "#98b060",
            oval(hash(index, look) * 70 - 35, hash(look, index, 2) * 34 - 17, 2 + (index % 3) * 1.6),
            1.3,
          )
      }),
    platter: () =>
      drawing(432, 336, (pen) => {
        trace(pen, "#00000050", oval(3, 5, 160))
        halo(pen, [0, 0], 160, "#a8a890", "#a8a890", "#a4a48c", "#a0a088", "#888c78", "#b8b8a0", "#b0b098")
        trace(pen, "#506c44", oval(0, 0, 155) + oval(0, 0, 120), 3)
        radially(pen, 20, () =>
          trace(pen, "#506c44", oval(0, 138, 3, 8) + oval(-7, 135, 6, 3) + oval(7, 135, 6, 3)),
        )
        trace(pen, "#74843c80", blot(80, 60, 7))
        const fork = "M-194 140h14l-3 -190l15 -20v-64h-6v54h-6v-54h-6v54h-6v-54h-6v64l9 20Z"
        const knife = "M180 140h16v-130h8q8 -100 -24 -150Z"
        trace(pen, "#30342c", fork + knife, 4)
        trace(pen, "#acb4ac", fork + knife)
      }),
  },
}
