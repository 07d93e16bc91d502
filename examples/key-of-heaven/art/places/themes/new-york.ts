import { facets, hash, oval, pair, place, series } from "../../../../shared/bake/picture/index.ts"
import { drawing, fillDown, glowing, paint, trace } from "../../../../shared/bake/sheet/index.ts"
import {
  ASPHALT,
  band,
  bricks,
  type Coat,
  grain,
  mark,
  paving,
  plain,
  repeated,
  SPAN,
  stains,
  TAR_ROOF,
  tufts,
} from "../coats.ts"
import {
  blot,
  car,
  cluster,
  crag,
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
  write,
} from "../kit.ts"
import { crackedGround, litter, spill, type Theme } from "../theme.ts"

const ADVERTS = [
  ["OBEY", "#ff4838", "#701020", "M-34 0Q0 -30 34 0Q0 30 -34 0ZM-9 0a9 9 0 1 0 18 0a9 9 0 1 0 -18 0"],
  ["FURY COLA", "#ffc838", "#e04818", "M-4 -24h8v12l7 9v27h-22v-27l7 -9Z"],
  ["END TIMES", "#48d0ff", "#2030a0", "M-16 -22h32L-16 22h32Z"],
  ["BUY MORE", "#f060d0", "#5020a0", "M14 -14C-24 -30 -20 -2 0 0S24 30 -14 14M0 -26v52"],
] as const
const SHOPS = [
  ["DELI", "#388858"],
  ["PIZZA", "#c03830"],
  ["PAWN", "#3860a8"],
] as const

/** Rows of windows, a few of them lit. */
const windows =
  (across: number, down: number, storeys: number, lamp: string): Coat =>
  (pen) => {
    for (let index = 0; index < (SPAN / across) * storeys; index++) {
      const [x, y] = [
        ((index * across) % SPAN) + across * 0.2,
        Math.floor((index * across) / SPAN) * down + 8,
      ]
      trace(pen, "#1c1c28", rect(x - 1, y - 1, across * 0.6 + 2, down * 0.66 + 2))
      trace(pen, hash(index, across) < 0.35 ? lamp : "#38486c", rect(x, y, across * 0.6, down * 0.66))
      trace(pen, "#1c1c28", `M${x} ${y + down * 0.3}h${across * 0.6}`, 1)
    }
  }

export const NEW_YORK: Theme = {
  floors: [
    { coats: [...ASPHALT, stains("#a0b8e018", 8, 28)] },
    { coats: paving("#908e90", "#88888c"), trim: "#b4b4b4" },
    { coats: [...ASPHALT, repeated([SPAN, 24], band("#d0d0c8", 6, 12)), grain(0.24)], trim: "#54565f" },
    { coats: [plain("#4c6c48"), grain(0.35), tufts("#6c9058", 110)], trim: "#a8a49c" },
  ],
  walls: [
    {
      top: TAR_ROOF,
      rim: "#84766c",
      face: [
        bricks("#8c5844", "#80503e", "#98644c"),
        windows(32, 42, 3, "#f8d080"),
        band("#a09484", 0, 5),
        band("#a09484", 88, 4),
        band("#68625e", 130, 14),
        mark(
          "#18161c",
          "M100 42h56M100 34h56M100 84h56M100 76h56M100 34v50M156 34v50M110 42l34 42M117 42l34 42",
          1.6,
        ),
        grain(0.22, [12, 2]),
      ],
    },
    {
      top: TAR_ROOF,
      rim: "#68788c",
      face: [
        plain("#586880"),
        windows(16, 24, 5, "#c8e4f8"),
        repeated([48, SPAN], mark("#8494a8", rect(0, 0, 2, SPAN))),
        band("#3c4454", 130, 14),
        grain(0.15),
      ],
    },
  ],
  decal: (look) =>
    look < 2 ? litter("#ccc8bc", 10, look) : look === 2 ? crackedGround(1) : spill("#a8c0e838", look),
  props: {
    taxi: () => [
      car(paint(0xf0b818, 0.5)),
      slab(lit(0xfff0c0), [-9, 42, 0], [22, 7, 9]),
      row(16, 26, (x, index) => slab(SOOT, [x - 2, 16 + (index % 2) * 3, 33], [3.4, 3, 1], 0.1)),
    ],
    "police-car": () => [
      car(paint(0xd8dce4, 0.5)),
      slab(paint(0x2848a0), [0, 14, 33], [54, 7, 1]),
      slab(lit(0xff2030), [-9, 42, 11], [10, 6, 20]),
      slab(lit(0x3060ff), [-9, 42, -11], [10, 6, 20]),
    ],
    bus: () => [
      slab(0xc8ccd0, [0, 8, 0], [280, 62, 76], 8),
      slab(0x2858b0, [0, 22, 0], [281, 10, 77]),
      row(8, 116, (x) => slab(glowing(0xe8c888, 0.6), [x, 38, 38], [27, 21, 1])),
      pair(
        slab(0x9098a0, [60, 70, 0], [54, 6, 44], 3),
        lump(SOOT, [88, 14, 37], [16, 16, 5]),
        lump(STEEL, [88, 14, 41], [7, 7, 2]),
      ),
    ],
    "traffic-light": () => [
      post(0x486054, [0, 0, 0], 7, 12, 4),
      rod(0x486054, 2.4, [0, 0, 0], [0, 60, 0], [2, 96, 0], [26, 102, 0]),
      slab(0xd8a820, [26, 68, 0], [13, 34, 10], 2),
      [lit(0xff2820), SOOT, SOOT].map((lens, index) => lump(lens, [26, 95 - index * 10, 5], 4)),
      slab(0x288858, [-6, 66, 3], [26, 8, 1]),
    ],
    hydrant: () => [
      post(0xc83028, [0, 0, 0], 10, 3),
      post(0xc83028, [0, 0, 0], 7, 24),
      lump(STEEL, [0, 25, 0], 7.6),
      rod(0xc83028, 3.4, [-9, 16, 0], [9, 16, 0]),
    ],
    "hot-dog-cart": () => [
      slab(STEEL, [0, 8, 0], [70, 24, 34], 2),
      slab(0xd03828, [0, 15, 17], [50, 11, 1]),
      pair(lump(SOOT, [24, 8, 18], [8, 8, 2])),
      post(STEEL, [0, 32, 0], 1.3, 44),
      series(10, (_, index) =>
        place(
          { at: [0, 68, 0], turn: index * 36 },
          facets(paint(index % 2 ? 0xf0c030 : 0x3060b8), [
            [
              [0, 14, 0],
              [-12.4, 0, 38],
              [12.4, 0, 38],
            ],
          ]),
        ),
      ),
    ],
    subway: () => [
      slab(SOOT, [0, 0, 0], [80, 1, 100]),
      series(5, (t) =>
        slab(paint(0x181818 + Math.round(t * 5) * 0x141414), [0, 1, t * 60 - 16], [68, 1, 10]),
      ),
      pair(
        series(6, (t) => post(0x30704c, [40, 0, t * 96 - 48], 1.8, 26)),
        rod(0x30704c, 2.4, [40, 26, -48], [40, 26, 48]),
        post(0x30704c, [40, 0, 48], 3, 50),
        lump(lit(0x70f890), [40, 55, 48], 7),
      ),
      slab(0x30704c, [0, 0, -48], [80, 26, 3]),
    ],
    barricade: () => [
      pair(slab(0xc8c8c0, [36, 0, 0], [5, 32, 20]), lump(lit(0xffa020), [36, 36, 0], 4)),
      [10, 23].map((y) =>
        row(8, 38, (x, index) => slab(index % 2 ? 0xe8e4dc : 0xf06820, [x, y, 10], [11, 8, 2], 0.2)),
      ),
    ],
    tree: () => [
      post(0x54463e, [0, 0, 0], 7, 56, 4),
      cluster(14, 25, (x, z, index) =>
        place({ at: [x, 76 - index * 2, z] }, crag(index % 3 ? 0x9c5428 : 0xb8782c, [16, 20, 16], index)),
      ),
    ],
    manhole: () =>
      sketch(
        40,
        36,
        ["#28282e", oval(0, 0, 18, 15)],
        ["#77706c", oval(0, 0, 15, 12) + oval(0, 0, 8, 6), 2],
        ["#77706c", "M-14 0h28M0 -11v22", 1.4],
      ),
    billboard: (look) =>
      drawing(192, 144, (pen) => {
        const [text, bright, deep, emblem] = ADVERTS[look] ?? ADVERTS[0]
        trace(pen, "#14141c", rect(-94, -70, 188, 124))
        fillDown(pen, rect(-89, -65, 178, 114), [-65, 49], bright, deep)
        write(pen, "#ffffff", text, [0, 26, 33])
        pen.translate(0, -28)
        trace(pen, "#ffffff", emblem, 4)
      }),
    shopfront: (look) =>
      drawing(144, 48, (pen) => {
        const [text, colour] = SHOPS[look] ?? SHOPS[0]
        fillDown(pen, rect(-68, -8, 136, 30), [-8, 22], "#ffe0a0", "#a06838")
        trace(pen, "#241c20", `${rect(-68, -8, 136, 30)}M-14 -8v30M14 -8v30M-68 12h54M14 12h54`, 3)
        trace(pen, colour, "M-67 -24h134l5 21h-144Z")
        write(pen, "#fff8e8", text, [0, -14, 19])
      }),
    reflection: (look) =>
      drawing(144, 96, (pen) => {
        const [, bright, deep] = ADVERTS[look] ?? ADVERTS[0]
        fillDown(pen, blot(72, 48, look), [-30, 36], `${bright}38`, `${deep}14`)
        trace(pen, "#ffffff50", "M-26 -12h34M-8 -3h36M-30 7h20M0 15h16", 1.5)
      }),
    "red-steps": () =>
      series(5, (t) => [
        slab(paint(0x901820), [0, 0, 44 - t * 88], [280, 7 + t * 36, 22]),
        slab(glowing(0xff4048, 1), [0, 7 + t * 36, 52 - t * 88], [276, 1, 4]),
      ]),
    "road-line": () => {
      const { canvas } = sketch(96, 12, ["#d8b840", rect(-44, -5, 88, 3) + rect(-44, 2, 88, 3)])
      // It is painted along the foot of its tiles, which is the middle of the road.
      return { canvas, anchor: [48, -18] }
    },
  },
}
