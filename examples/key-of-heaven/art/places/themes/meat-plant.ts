import {
  type Material,
  type Model,
  oval,
  pair,
  place,
  series,
} from "../../../../shared/bake/picture/index.ts"
import { drawing, glowing, mottled, paint, trace } from "../../../../shared/bake/sheet/index.ts"
import { band, blocks, fissures, grain, mark, plain, repeated, stains, TREAD_PLATE } from "../coats.ts"
import {
  BONE,
  blot,
  candle,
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
  skull,
  slab,
  table,
  write,
} from "../kit.ts"
import { crackedGround, looseBones, spill, type Theme } from "../theme.ts"

const MEAT = { ...mottled(0x8c1c24, 0xb85850, 9), gloss: 0.4, polish: 30 }
const WARNING = repeated([16, 200], mark("#d0a830", "M0 48l8 -8h8l-8 8Z"))

/** A side of meat on a hook, under its length of rail. */
const carcass = (flesh: Material, turn: number): Model => [
  slab(STEEL, [0, 88, 0], [48, 4, 4]),
  pair(rod(IRON, 1.2, [9, 88, 0], [9, 76, 0])),
  place(
    { turn },
    pair(rod(flesh, [2, 3.4, 8.5], [9, 78, 0], [8, 54, 0]), rod(flesh, [5, 3, 2], [11, 24, 4], [15, 4, 8])),
    slab(flesh, [0, 14, 0], [30, 44, 20], 8),
    slab(paint(0x50101c), [0, 19, 9], [13, 33, 3], 1.5),
    series(5, (t) => pair(rod(BONE, 1.1, [3, 22 + t * 24, 11], [11, 25 + t * 24, 10]))),
  ),
]

const joint = (x: number, y: number): Model => [
  lump(MEAT, [x, y + 6, 0], [11, 7, 9]),
  rod(BONE, 2, [x, y + 6, 0], [x + 15, y + 9, 4]),
]

export const MEAT_PLANT: Theme = {
  floors: [
    {
      coats: [
        blocks({ size: [96, 96], joint: "#4c504c", colours: ["#868880", "#7e827c"] }),
        fissures("#50524c", 7),
        stains("#38281820", 8, 24),
        grain(0.2),
      ],
    },
    {
      coats: [
        blocks({ size: [24, 24], joint: "#64504c", colours: ["#acb0a4", "#a4aaa0", "#b4b4a8"] }),
        stains("#80181830", 7, 22),
        grain(0.16),
      ],
      trim: "#c0a030",
    },
    {
      coats: [
        blocks({ size: [48, 48], joint: "#7898b0", colours: ["#a0bcd0", "#98b4cc"] }),
        stains("#f0faff50", 12, 24),
        fissures("#e8f8ff", 9),
        grain(0.12),
      ],
    },
    { coats: TREAD_PLATE, trim: "#c0a030" },
  ],
  walls: [
    {
      top: [plain("#1e2424"), grain(0.3)],
      rim: "#6c7874",
      face: [
        blocks({ size: [16, 8], joint: "#68706c", colours: ["#c0c8b8", "#b0bcb0"], stagger: 0.5 }),
        band("#387064", 16, 8),
        mark("#781414b0", "M40 14v22M44 20v10M37 22v6M140 10v18M145 14v24", 2.4),
        band("#24242a", 40, 8),
        WARNING,
        grain(0.3, [14, 2]),
      ],
    },
    {
      top: [plain("#243444"), grain(0.3)],
      rim: "#b8d4e4",
      face: [
        blocks({ size: [24, 96], joint: "#486078", colours: ["#88a8c0", "#7c9cb8"] }),
        repeated([32, 96], mark("#f0faff", "M0 0h32l-3 12l-3 -8l-5 18l-4 -17l-5 7l-4 -7l-4 12Z")),
        grain(0.2),
      ],
    },
  ],
  decal: (look) =>
    look === 0
      ? looseBones(1)
      : look === 1
        ? crackedGround(2)
        : spill(look % 2 ? "#801418b0" : "#58101070", look),
  props: {
    conveyor: (look) => [
      slab(IRON, [0, 0, 0], [8, 14, 42]),
      slab(paint(0x8c949c, 0.4), [0, 12, 0], [50, 9, 48], 0.2),
      row(6, 20, (x) => slab(paint(0x34343c), [x, 20, 0], [7.4, 3, 38])),
      slab(paint(0xd0a830), [0, 15, 24], [50, 3, 1], 0.2),
      [
        joint(-3, 23),
        slab(0xb89464, [0, 23, 0], [24, 14, 22]),
        row(3, 9, (x) => rod(MEAT, 3.6, [x, 26, -10], [x + 3, 26, 10])),
      ][look] ?? [],
    ],
    carcass: (look) => carcass(MEAT, look * 50 - 25),
    "frozen-carcass": () => carcass(mottled(0x884860, 0xc8d0e8, 9), 10),
    grinder: () => [
      slab(0x587870, [0, 0, 0], [86, 44, 84], 5),
      post(STEEL, [0, 44, -4], 18, 30, 38),
      post(MEAT, [0, 74, -4], 33, 1),
      joint(-6, 72),
      slab(SOOT, [0, 10, 42], [36, 22, 2]),
      row(5, 13, (x) => rod(MEAT, 2.8, [x, 26, 42], [x, 20, 50], [x, 3, 52])),
      lump(lit(0xff3020), [32, 32, 42], 4),
    ],
    "butcher-block": () => [
      table(0xb89064, STEEL, [88, 28, 40]),
      lump(paint(0x781418), [-8, 28, 2], [26, 0.8, 14]),
      joint(-20, 28),
      place(
        { at: [24, 28, 0], roll: 18 },
        slab(STEEL, [0, 0, 0], [17, 12, 1.4]),
        rod(0x44281c, 2, [8, 10, 0], [20, 10, 0]),
      ),
    ],
    vat: () => [
      post(0x94705c, [0, 0, 0], 42, 42),
      [4, 38].map((y) => post(IRON, [0, y, 0], 44, 5)),
      post(glowing(0xd88830, 0.7), [0, 43, 0], 38, 1),
      cluster(8, 30, (x, z, index) => lump(paint(0xf0d090, 0.6), [x, 44, z], 3 + (index % 3))),
      skull([10, 47, 8], 8, 30),
    ],
    crates: (look) => [
      slab(0x9c7c50, [0, 0, 0], [42, 28, 40]),
      [2, 12, 22].map((y) => slab(0x745838, [0, y, 0], [43, 3, 41])),
      look
        ? place(
            { turn: 18 },
            slab(0xc8c4b4, [0, 28, 0], [28, 18, 26]),
            slab(0xa82828, [0, 34, 0], [28.6, 5, 26.6]),
          )
        : [],
    ],
    truck: () => [
      slab(0xc4c8c0, [-30, 16, 0], [172, 62, 80], 3),
      slab(0xa82828, [-30, 36, 0], [173, 16, 81]),
      row(9, 78, (x) => slab(STEEL, [x - 30, 78, 0], [2, 1, 76])),
      slab(0xa02828, [87, 12, 0], [56, 52, 74], 8),
      slab(paint(0x22303e, 0.7), [94, 40, 0], [36, 17, 76], 3),
      [-88, -56, 86].map((x) => [lump(SOOT, [x, 14, 38], [15, 15, 6]), lump(STEEL, [x, 14, 43], [6, 6, 2])]),
    ],
    drain: () =>
      sketch(
        48,
        44,
        ["#68141880", blot(24, 20, 2)],
        ["#747c80", oval(0, 0, 13, 11)],
        ["#141014", "M-8 -5v10M-3 -8v16M3 -8v16M8 -5v10", 2.6],
      ),
    "work-light": () => [
      [0, 120, 240].map((turn) => place({ turn }, rod(0xd0a830, 1.3, [0, 22, 0], [0, 0, 13]))),
      post(0xd0a830, [0, 20, 0], 1.4, 28),
      slab(IRON, [0, 46, 0], [22, 15, 7]),
      slab(lit(0xe8fff4), [0, 48, 4], [18, 11, 1]),
    ],
    fan: () =>
      sketch(
        48,
        48,
        ["#506478", rect(-20, -21, 40, 40)],
        ["#101824", oval(0, -1, 17)],
        ["#b0c8d8", "M0 -1l-5 -15h10ZM0 -1l15 -5v10ZM0 -1l5 15h-10ZM0 -1l-15 5v-10Z"],
        ["#d8ecf8", oval(0, -1, 17), 1.5],
      ),
    shutter: () =>
      drawing(144, 48, (pen) => {
        trace(pen, "#c8a030", rect(-70, -24, 140, 48))
        trace(pen, "#7c8488", rect(-65, -20, 130, 44))
        trace(pen, "#484e54", series(7, (t) => `M-65 ${t * 36 - 15}h130`).join(""), 1.5)
        write(pen, "#801818", "FATTED CALF", [0, 0, 19])
      }),
    pipes: () =>
      sketch(
        96,
        48,
        ["#20242a", "M-42 22V-12H42V22M-30 22V0H20V-22", 8],
        ["#a06844", "M-42 22V-12H42V22", 5],
        ["#98a4ac", "M-30 22V0H20V-22", 5],
        ["#d03028", `${oval(-4, 0, 7)}M-11 0h14M-4 -7v14`, 2],
      ),
    feast: () => [
      table(0xd8d0c0, 0x54382c, [184, 28, 44]),
      [-68, -20, 4, 62].map((x) => [post(GOLD, [x, 28, 0], 15, 1.5), joint(x, 29)]),
      [-44, 34].map((x) => candle([x, 28, -6], 16)),
    ],
  },
}
