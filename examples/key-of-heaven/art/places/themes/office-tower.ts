import { hash, type Model, oval, pair, place, series } from "../../../../shared/bake/picture/index.ts"
import { drawing, fillDown, glowing, paint, trace } from "../../../../shared/bake/sheet/index.ts"
import { band, blocks, fissures, grain, mark, pebbles, plain, repeated, scattered, stains } from "../coats.ts"
import {
  cluster,
  GOLD,
  IRON,
  lit,
  lump,
  post,
  rect,
  rod,
  row,
  SOOT,
  STEEL,
  sketch,
  slab,
  table,
} from "../kit.ts"
import { litter, spill, type Theme } from "../theme.ts"

const WALNUT = 0x6c4430
const screen = (x: number, colour: number): Model => [
  slab(IRON, [x, 26, -8], [24, 20, 3]),
  slab(glowing(colour, 1), [x, 29, -6], [20, 15, 1]),
]
const chair = (x: number, z: number): Model => [
  post(IRON, [x, 0, z], 2, 14),
  slab(0x38343e, [x, 14, z], [18, 4, 16], 2),
  slab(0x38343e, [x, 16, z + Math.sign(z) * 7], [18, 20, 4], 2),
]

/** Streets and rooftops, a long way down. */
const CITY = [
  plain("#101830"),
  repeated(
    [96, 64],
    mark("#f0a04838", "M0 2h96M2 0v64", 4),
    mark("#f0a04820", "M0 34h96M34 0v64M66 0v64", 1.5),
  ),
  scattered(70, (pen, index) =>
    trace(pen, index % 2 ? "#080c1c" : "#202c4c", rect(0, 0, 6 + hash(index) * 9, 9)),
  ),
  pebbles("#ffe0a0", 120, 1.1),
  pebbles("#ff6050", 21, 1.1),
  stains("#5868982c", 9, 44),
]

export const OFFICE_TOWER: Theme = {
  floors: [
    {
      coats: [
        blocks({ size: [48, 48], joint: "#505c70", colours: ["#64748c", "#5c6c84"], chequered: true }),
        grain(0.14, [16, 16]),
        stains("#20182018", 5, 18),
      ],
    },
    {
      coats: [
        blocks({ size: [48, 48], joint: "#a08848", colours: ["#b8b4a8", "#7c8480"], chequered: true }),
        fissures("#ffffff38", 22),
        grain(0.12),
      ],
      trim: "#c0a050",
    },
    {
      coats: [
        plain("#7c2834"),
        repeated(
          [48, 48],
          mark("#b0803c", "M24 4Q28 20 44 24Q28 28 24 44Q20 28 4 24Q20 20 24 4Z", 1.2),
          mark("#541c2c", oval(24, 24, 4)),
        ),
        grain(0.16),
      ],
      trim: "#c0a050",
    },
    {
      coats: [
        blocks({ size: [64, 64], joint: "#40444e", colours: ["#747a86", "#6c727e"] }),
        stains("#a8c0e024", 7, 24),
        grain(0.18),
      ],
      trim: "#d0b040",
    },
  ],
  walls: [
    {
      top: [plain("#1c202a"), grain(0.2)],
      rim: "#7c8494",
      face: [
        blocks({ size: [24, 48], joint: "#202630", colours: ["#647084", "#586478"] }),
        band("#c0a050", 34, 2),
        band("#303644", 40, 8),
        grain(0.15),
      ],
    },
    {
      top: [plain("#241c1c"), grain(0.2)],
      rim: "#94785c",
      face: [
        blocks({ size: [24, 48], joint: "#2c1c14", colours: ["#80543a", "#744a34"] }),
        repeated([24, 48], mark("#c0a050", rect(5, 8, 14, 28), 1)),
        grain(0.25, [18, 2]),
      ],
    },
  ],
  depths: { pit: CITY, cliff: [plain("#485064"), repeated([16, 16], mark("#b0c4e0", rect(3, 6, 10, 8)))] },
  decal: (look) =>
    look < 2
      ? litter("#dcdcd4", 9, look)
      : look < 4
        ? litter("#80b078", 7, look)
        : spill(look === 4 ? "#681418a0" : "#20202c40", look),
  stairs: () => {
    const { canvas } = sketch(
      64,
      100,
      ["#d0a848", rect(-30, -50, 60, 51)],
      ["#fff0c0", rect(-23, -38, 46, 39)],
      ["#a08440", rect(-23, -38, 9, 39) + rect(14, -38, 9, 39)],
      ["#30281c", rect(-12, -48, 24, 8)],
      ["#70ff90", "M-5 -41l5 -6l5 6Z"],
      ["#302c30", rect(-23, 2, 46, 44)],
      ["#f0d070", `${rect(-21, 4, 42, 40)}M-10 24l10 -10l10 10M-10 35l10 -10l10 10`, 3],
    )
    return { canvas, anchor: [32, 74] }
  },
  props: {
    desk: (look) => [
      table(0xb8a888, IRON, [90, 26, 38]),
      slab(0x8c8478, [30, 0, 0], [24, 22, 34]),
      screen(-10, look ? 0xe04848 : 0x70b8f0),
      slab(0xd8d8d0, [-10, 26, 9], [22, 1.5, 8]),
      slab(0xe8e4d8, [28, 26, 2], [14, 3 + look * 8, 17]),
      post(0xc04038, [-34, 26, 6], 3, 6),
    ],
    partition: () => [
      slab(0x7c7468, [0, 0, 6], [49, 44, 22], 0.3),
      slab(paint(0xa8a8ac), [0, 44, 6], [49, 2, 23], 0.3),
      slab(paint(0xe8d870), [-9, 28, 17], [7, 8, 1]),
      slab(paint(0xe8e8e0), [8, 20, 17], [11, 15, 1]),
    ],
    cabinet: () => [
      slab(0x8c9490, [0, 0, 0], [38, 56, 32]),
      [3, 21, 39].map((y) => [
        slab(0xa0a8a4, [0, y, 16], [32, 15, 3]),
        slab(IRON, [0, y + 8, 18], [11, 2, 2]),
      ]),
    ],
    plant: () => [
      post(0xc8c0b0, [0, 0, 0], 10, 18, 14),
      cluster(12, 22, (x, z, index) =>
        rod(0x488048, [1, 4, 0.4], [0, 18, 0], [x * 0.5, 52 - index, z * 0.5], [x, 58 - index * 2.4, z]),
      ),
    ],
    "water-cooler": () => [
      slab(0xd0d0c8, [0, 0, 0], [22, 34, 22], 2),
      post(paint(0x68b0e8, 0.8), [0, 34, 0], 10, 22),
      slab(IRON, [0, 18, 11], [13, 11, 1]),
    ],
    reception: () => [
      slab(0x303038, [0, 0, 0], [184, 28, 38], 4),
      slab(0xd8d4c8, [0, 28, 0], [188, 4, 42], 2),
      row(11, 82, (x) => slab(GOLD, [x, 2, 19], [3, 24, 2])),
      place({ at: [0, 7, 0] }, pair(screen(44, 0x70b8f0))),
    ],
    "golden-calf": () => [
      slab(0x34323c, [0, 0, 0], [88, 20, 76], 3),
      slab(GOLD, [0, 8, 0], [89, 3, 77]),
      place(
        { at: [0, 20, 0], turn: 52 },
        rod(GOLD, [14, 15, 18], [0, 38, -22], [0, 40, 14]),
        pair(
          [-24, 16].map((z) => rod(GOLD, [7, 3.4, 4], [9, 34, z], [10, 2, z])),
          rod(GOLD, [3.4, 2.6, 0.4], [7, 58, 32], [20, 62, 33], [19, 77, 36]),
          lump(lit(0xff2020), [7, 53, 41], 2),
        ),
        rod(GOLD, [12, 7], [0, 52, 32], [0, 44, 47]),
        rod(GOLD, 2, [0, 46, -34], [0, 40, -43], [0, 22, -42]),
      ),
    ],
    server: () => [
      slab(0x30343e, [0, 0, 0], [45, 66, 34]),
      series(6, (t, shelf) => [
        slab(IRON, [0, 5 + t * 50, 17], [38, 7, 2]),
        row(3, 6, (x, index) =>
          slab(lit((shelf + index) % 4 ? 0x40f080 : 0xff9030), [x + 8, 7 + t * 50, 18], [2.6, 2.6, 1]),
        ),
      ]),
    ],
    roulette: () => [
      slab(WALNUT, [0, 6, 0], [138, 22, 88], 9),
      slab(0x288050, [0, 27, 0], [124, 2, 74], 6),
      post(GOLD, [-34, 29, 0], 26, 3),
      series(14, (_, index) =>
        place(
          { at: [-34, 32, 0], turn: (index * 360) / 14 },
          slab(index % 2 ? SOOT : 0xd02828, [0, 0, 17], [7, 1, 12], 0.2),
        ),
      ),
      post(GOLD, [-34, 32, 0], 7, 9, 1),
      [-18, 0, 18].map((z, line) =>
        row(5, 22, (x, index) =>
          slab((index + line) % 2 ? SOOT : 0xd02828, [x + 28, 29, z], [9, 0.6, 14], 0.2),
        ),
      ),
    ],
    "slot-machine": () => [
      slab(0xa82838, [0, 0, 0], [38, 56, 28], 3),
      slab(GOLD, [0, 18, 14], [36, 5, 10]),
      row(3, 10, (x) => [slab(lit(0xfff0d0), [x, 29, 14], [8, 14, 1]), lump(0xd02020, [x, 36, 15], 2.6)]),
      lump(lit(0xff70b0), [0, 56, 4], [16, 9, 6]),
      rod(STEEL, 1.3, [19, 28, 4], [23, 46, 6]),
    ],
    "air-conditioner": () => [
      slab(0xa0a8ac, [0, 0, 0], [88, 28, 42], 2),
      pair(
        post(SOOT, [21, 28, 0], 16, 1),
        [20, 110].map((turn) => place({ at: [21, 29, 0], turn }, slab(STEEL, [0, 0, 0], [28, 1, 6]))),
      ),
      [6, 12, 18].map((y) => slab(IRON, [0, y, 21], [74, 2, 1])),
    ],
    helipad: () =>
      sketch(
        336,
        336,
        ["#30364490", oval(0, 0, 162)],
        ["#d8b840", oval(0, 0, 148), 9],
        ["#d8dce0", "M-64 -80h26v67h76v-67h26v160h-26v-67h-76v67h-26Z"],
      ),
    beacon: () => [
      post(IRON, [0, 0, 0], 7, 5),
      post(IRON, [0, 0, 0], 2, 20),
      lump(lit(0xff3020), [0, 24, 0], [5, 7, 5]),
    ],
    window: () =>
      drawing(96, 48, (pen) => {
        fillDown(pen, rect(-45, -20, 90, 36), [-20, 16], "#485c98", "#98a8d0")
        for (let tower = 0; tower < 9; tower++) {
          const height = 10 + hash(tower) * 22
          trace(pen, "#182038", rect(tower * 10 - 45, 16 - height, 9, height))
          trace(pen, "#ffd890", rect(tower * 10 - 43, 19 - height, 2, 2) + rect(tower * 10 - 40, 10, 2, 2))
        }
        trace(pen, "#20242e", `${rect(-45, -20, 90, 36)}M-15 -20v36M15 -20v36`, 2.5)
      }),
    "boardroom-table": () => [
      table(paint(WALNUT, 0.5), IRON, [184, 26, 66]),
      row(4, 66, (x) => [chair(x, -42), chair(x, 40), slab(0xe8e4d8, [x, 26, -16], [13, 1, 16])]),
      row(3, 16, (x) => slab(GOLD, [x, 26, 6], [13, 7, 20], 2)),
    ],
  },
}
