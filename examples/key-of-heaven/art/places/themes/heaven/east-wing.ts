import {
  hash,
  lathe,
  type Model,
  oval,
  pair,
  place,
  prism,
  series,
  sheet,
} from "../../../../../shared/bake/picture/index.ts"
import { drawing, fillDown, glowing, paint, trace } from "../../../../../shared/bake/sheet/index.ts"
import { feather } from "../../../pictures/heaven/wings.ts"
import {
  band,
  blocks,
  type Coat,
  fissures,
  grain,
  mark,
  pebbles,
  plain,
  repeated,
  SPAN,
  stains,
  tufts,
} from "../../coats.ts"
import {
  aglow,
  arch,
  candle,
  cluster,
  GOLD,
  lit,
  lump,
  post,
  rect,
  rod,
  row,
  SOOT,
  skull,
  slab,
  table,
  write,
} from "../../kit.ts"
import { litter, type Theme } from "../../theme.ts"
import {
  angel,
  cloudBank,
  fallout,
  GILT,
  GOLD_LEAF,
  MARBLE,
  medallion,
  openSky,
  plinth,
  ring,
  tainted,
} from "./ruins.ts"

const EBONY = 0x483044
const PAPER = paint(0xece0c0)
const INK = paint(0x382850)
const SLATE = tainted(0xd0cce0)
const BINDINGS = [0x7848a8, 0xa04058, 0x406090, 0xc8b890, 0x584078, 0x987040]
const HOURS = ["XII", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI"]

const binding = (index: number, seed: number): number =>
  BINDINGS[Math.floor(hash(index, seed) * BINDINGS.length)] as number

/** The SVG path of a line of handwriting. */
const script = (x: number, y: number, letters: number): string =>
  `M${x} ${y}${series(letters, (_, index) => (hash(index, x, y) < 0.18 ? "m4 0" : `q${hash(y, index) * 6 - 1} ${hash(index, y, x) * 16 - 10} 4 0`)).join("")}`

const shelves: Coat = (pen) => {
  for (let shelf = 0; shelf < 4; shelf++) {
    for (let book = 0; book < SPAN / 6; book++) {
      const [height, foot] = [16 + hash(book, shelf, 1) * 9, 38 + shelf * 30]
      if (hash(book, shelf, 2) < 0.12) continue
      trace(pen, `#${binding(book, shelf).toString(16)}`, rect(book * 6, foot - height, 5, height))
      trace(pen, GOLD_LEAF, rect(book * 6, foot - height + 4, 5, 1.2))
    }
    trace(pen, "#786078", rect(0, 38 + shelf * 30, SPAN, 4))
  }
}

/** Lies open, one unit from its spine to each edge. */
function openBook(lines: number, ink = INK): Model {
  const rise = (u: number) => 0.08 + Math.sin(u ** 0.6 * 2.6) * 0.13
  return [
    slab(paint(0x583080), [0, 0, 0], [2.14, 0.06, 1.44], 0.02),
    pair(
      sheet(PAPER, [8, 1], (u, v) => [u, rise(u), v * 1.3 - 0.65]),
      slab(paint(0xb8a888), [0.5, 0.05, 0], [1, 0.08, 1.3], 0.01),
    ),
    series(lines * 2, (_, index) => {
      const [side, z] = [index % 2 ? 1 : -1, (Math.floor(index / 2) / (lines - 1)) * 1.04 - 0.52]
      const words = series(4, (t) => 0.14 + t * (0.45 + hash(index) * 0.3))
      return rod(
        index % 5 === 2 ? ink : INK,
        0.1 / lines,
        ...words.map((u) => [u * side, rise(u) + 0.01, z] as const),
      )
    }),
  ]
}

export const EAST_WING: Theme = {
  floors: [
    {
      coats: [
        blocks({
          size: [64, 16],
          joint: "#3c3040",
          colours: ["#84707c", "#786474", "#8c7880"],
          stagger: 1 / 3,
        }),
        stains("#28183838", 5, 22),
        grain(0.22, [3, 18]),
      ],
    },
    {
      coats: [
        blocks({ size: [48, 48], joint: "#484060", colours: ["#9088a8", "#70688c"], chequered: true }),
        fissures("#ffffff28", 14),
        grain(0.16),
      ],
      trim: GOLD_LEAF,
    },
    {
      coats: [
        plain("#585c70"),
        stains("#9098b038", 9, 36),
        tufts("#a0a4bc", 80),
        tufts("#4c4c68", 70),
        pebbles("#b8b0d8", 14, 1.6),
        grain(0.22),
      ],
    },
    {
      coats: [
        blocks({ size: [96, 64], joint: "#403858", colours: ["#787094", "#70688c"], stagger: 0.5 }),
        (pen) => {
          for (let line = 0; line < 18; line++) {
            const [course, slot] = [Math.floor(line / 6), line % 6]
            const x = course % 2 ? 58 : 10 + (slot % 2) * 96
            if (course % 2 === 0 || slot % 2 === 0)
              trace(pen, "#b0a8c880", script(x, course * 64 + 18 + Math.floor(slot / 2) * 15, 18), 1)
          }
        },
        grain(0.16),
      ],
      trim: GOLD_LEAF,
    },
  ],
  walls: [
    {
      top: [blocks({ size: [24, 16], joint: "#181224", colours: ["#2c2440", "#282038"], stagger: 0.5 })],
      rim: "#988cb0",
      face: [
        plain("#20162c"),
        shelves,
        repeated([96, 144], mark("#a098b8", rect(0, 0, 9, 144)), mark("#585070", rect(6, 0, 3, 144))),
        band("#a098b8", 0, 9),
        band("#584c70", 132, 12),
      ],
    },
    cloudBank(0x8880a8),
  ],
  depths: openSky(
    blocks({ size: [24, 12], joint: "#383050", colours: ["#9088a8", "#787090"], stagger: 0.5 }),
  ),
  decal: (look) => (look < 2 ? litter("#d8ccb0", 9 + look * 3, look) : fallout(look)),
  props: {
    bookcase: (look) => [
      slab(EBONY, [0, 0, -8], [188, 84, 14]),
      row(3, 91, (x) => [slab(EBONY, [x, 0, 4], [7, 88, 30]), post(GOLD, [x, 88, 4], 4, 12, 0.5)]),
      slab(0x786078, [0, 82, -2], [188, 4, 20]),
      series(3, (_, shelf) => [
        slab(0x786078, [0, shelf * 27, 6], [186, 4, 26]),
        row(22, 83, (x, index) =>
          hash(index, shelf, look) < 0.15
            ? []
            : slab(
                paint(binding(index, shelf + look * 3)),
                [x, 4 + shelf * 27, 9],
                [7, 14 + hash(shelf, index) * 7, 18],
              ),
        ),
      ]),
      look ? skull([48, 93, 0], 7) : candle([-50, 86, 0], 12),
    ],
    "book-of-names": () => [
      plinth(MARBLE, 184, 110),
      place({ at: [0, 38, 0], tilt: 20, size: 86 }, openBook(9, lit(0xc070ff))),
      rod(paint(0xa02848), 3, [0, 48, 10], [2, 28, 58], [6, 4, 64]),
    ],
    hourglass: () => [
      plinth(SLATE, 84, 56),
      [18, 122].map((y) => [post(EBONY, [0, y, 0], 35, 6), ring(GOLD, y + 5, 35, 2)]),
      pair(rod(GILT, [3, 4.5, 3], [32, 22, 6], [32, 122, 6])),
      lathe(
        paint(0x6068a0, 0.9),
        [
          [27, 46],
          [18, 60],
          [3, 72],
          [20, 88],
          [28, 108],
          [24, 122],
        ],
        true,
      ),
      lathe(
        glowing(0xf0c878, 0.9),
        [
          [25, 24],
          [29, 36],
          [27, 46],
        ],
        true,
      ),
      post(glowing(0xf0c878, 0.9), [0, 72, 0], 4, 13, 19),
    ],
    quill: () => [
      lathe(
        paint(0x302850, 0.9),
        [
          [18, 0],
          [21, 14],
          [17, 26],
          [8, 30],
          [10, 38],
          [0, 36],
        ],
        true,
      ),
      post(GOLD, [0, 30, 0], 10.5, 4),
      rod(PAPER, [1.8, 0.6], [0, 30, 1], [26, 130, 1]),
      place({ at: [6, 54, 0], roll: 75, size: [88, 28, 1] }, feather({ root: 0xf0e8ff, tip: 0x8050d0 })),
    ],
    stele: (look) => [
      slab(SLATE, [0, 0, 4], [40, 5, 30]),
      place(
        { roll: (look - 1) * 5, size: [1.3, 1.4, 1] },
        prism(
          SLATE,
          [
            [-15, 0],
            [15, 0],
            [15, 48 + look * 7],
            [0, 62 + look * 9],
            [-15, 48 + look * 7],
          ],
          -5,
          5,
        ),
        series(4 + look, (_, line) =>
          slab(
            line === look + 1 ? lit(0xc080ff) : INK,
            [0, 14 + line * 8, 5],
            [12 + hash(line, look) * 11, 2.4, 1],
            0.3,
          ),
        ),
      ),
      look === 1 ? candle([14, 5, 14], 7) : [],
    ],
    candles: () => cluster(5, 13, (x, z, index) => candle([x, 0, z], 28 - index * 5)),
    wisp: () => [
      post(SLATE, [0, 0, 0], 9, 22, 5),
      rod(lit(0xa880ff), [5, 8, 3, 0.4], [0, 32, 0], [0, 40, 0], [3, 52, 0], [-2, 62, 0]),
      pair(lump(SOOT, [3, 43, 7], 1.6)),
    ],
    desk: () => [
      table(0x785868, EBONY, [88, 28, 42]),
      place({ at: [-10, 29, 0], size: 24, turn: 8 }, openBook(4)),
      candle([32, 28, -6], 14),
    ],
    books: (look) =>
      series(5 + look * 3, (_, index) =>
        place(
          { at: [hash(index, look) * 6 - 3, index * 7, 0], turn: hash(look, index) * 60 - 30 },
          slab(paint(binding(index, look)), [0, 0, 0], [34, 7, 26]),
          slab(PAPER, [1, 1.6, 1], [33, 3.8, 25], 0.3),
        ),
      ),
    scroll: () =>
      drawing(240, 96, (pen) => {
        pen.rotate(-0.08)
        const strip = "M-104 -24C-40 -42 30 -6 104 -24V20C30 38 -40 2 -104 20Z"
        trace(pen, "#00000040", strip, 5)
        fillDown(pen, strip, [-30, 30], "#c0b498", "#a89c84")
        for (let word = 0; word < 15; word++) {
          const column = word % 5
          const [x, y] = [column * 38 - 94, Math.floor(word / 5) * 11 - 12 + ([-3, -3, 0, 3, 3][column] ?? 0)]
          trace(pen, "#382850", script(x, y, 7) + (word % 4 ? "" : `M${x} ${y - 1}h30`), 1.1)
        }
        trace(pen, "#483044", "M-106 -31v58M106 -31v58", 5)
        trace(pen, "#d8ccb0", "M-106 -21v38M106 -21v38", 11)
      }),
    dial: () =>
      medallion(160, "#403464", 12, (pen, hour) => {
        write(pen, GOLD_LEAF, HOURS[hour] ?? "", [0, -128, 26])
        trace(pen, "#d8b058a0", "M0 -104v10", 2)
        if (hour === 0) trace(pen, "#d8b058c0", `M0 -92L7 0L0 18L-7 0Z${oval(0, 0, 11)}`)
        if (hour === 11) trace(pen, "#d8b058c0", `M0 -62L7 0H-7Z${oval(0, 0, 106)}`, 2)
      }),
    mourner: () => [plinth(SLATE, 42), angel(0xb8b0d8, 0.1, [2, 55, 8])],
    window: () =>
      drawing(96, 144, (pen) => {
        trace(pen, "#a098b8", rect(-48, -72, 96, 144))
        fillDown(pen, arch(0, -64, 36, 122), [-64, 58], "#e0c8ff", "#8858d8", "#382878")
        aglow(pen, "#ffffff", () => trace(pen, "#f8f0ff", "M-20 -22Q0 -42 20 -22Q0 -2 -20 -22Z"))
        trace(pen, "#28183c", oval(0, -22, 7))
        trace(
          pen,
          "#28183c",
          arch(0, -64, 36, 122) + arch(-18, 4, 18, 54) + arch(18, 4, 18, 54) + oval(0, -22, 25),
          3,
        )
      }),
  },
}
