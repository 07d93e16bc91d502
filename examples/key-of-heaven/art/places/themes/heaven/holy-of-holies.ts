import {
  hash,
  hoop,
  type Model,
  oval,
  pair,
  place,
  series,
} from "../../../../../shared/bake/picture/index.ts"
import {
  drawing,
  fillDown,
  glowing,
  paint,
  polygon,
  star,
  trace,
} from "../../../../../shared/bake/sheet/index.ts"
import { featherWing } from "../../../pictures/heaven/wings.ts"
import { band, blocks, type Coat, fissures, grain, mark, plain, repeated, SPAN, wash } from "../../coats.ts"
import { aglow, fire, GOLD, lit, lump, type Pen, post, rect, rod, row, SOOT, slab, table } from "../../kit.ts"
import type { Theme } from "../../theme.ts"
import {
  angel,
  bowl,
  fallout,
  GILT,
  GOLD_LEAF,
  MARBLE,
  medallion,
  openSky,
  plinth,
  ring,
  shaft,
  tainted,
} from "./ruins.ts"

const BRONZE = tainted(0xb87840, 0.6)
const GOLDEN = { root: 0xf8d060, tip: 0xc08828 }
const WHITE = { root: 0xffffff, tip: 0x484058 }
/** One for each wing's key. */
const KEYS = ["#78a8f0", "#78d890", "#b888f0", "#f0a060"]
const PALM =
  "M24 76V36M24 40Q14 26 8 36M24 40Q34 26 40 36M24 36Q18 18 12 22M24 36Q30 18 36 22M24 50Q14 40 10 50M24 50Q34 40 38 50"

const folds: Coat = (pen, height) => {
  for (let x = 0; x < SPAN; x += 16) {
    trace(pen, "#10082060", rect(x, 0, 5, height))
    trace(pen, "#ffffff20", rect(x + 8, 0, 4, height))
  }
}

/** A six-winged figure in gold thread. */
function embroidery(pen: Pen): void {
  const wing = (side: number, lift: number) =>
    `M0 0Q${side * 14} ${lift - 16} ${side * 38} ${lift}Q${side * 18} ${lift + 12} 0 0`
  trace(pen, "#e8c060d0", [-1, 1].flatMap((side) => [-30, -2, 26].map((lift) => wing(side, lift))).join(""))
  trace(pen, "#f8f0d8", oval(0, 0, 9, 7))
  trace(pen, "#281040", oval(0, 0, 3.5))
}

const veil = (look: number) =>
  drawing(240, 144, (pen) => {
    for (let fold = 0; fold < 20; fold++) {
      const [light, dark] = Math.abs(fold - 9.5) > 7 ? ["#384898", "#202860"] : ["#8c2850", "#581838"]
      fillDown(pen, rect(fold * 12 - 120, -72, 12, 144), [-72, 72], fold % 2 ? light : dark, light, dark)
    }
    trace(
      pen,
      GOLD_LEAF,
      `M-120 -66h240M-120 58h240${series(30, (t) => `M${t * 232 - 116} 60v9`).join("")}`,
      3,
    )
    const rent = (side: number) =>
      series(
        9,
        (t, index) => [side * (2 + (1 - t) * 16 * (0.5 + hash(index, side + 1))), t * 136 - 70] as const,
      )
    if (look) aglow(pen, "#ffffff", () => trace(pen, "#fff8e0", polygon([...rent(-1), ...rent(1).reverse()])))
    for (const x of look ? [-62, 62] : [0]) {
      const size = look ? 1 : 1.6
      pen.setTransform(size, 0, 0, size, 120 + x, 70)
      embroidery(pen)
    }
  })

const throne = (): Model => [
  series(3, (_, step) =>
    slab(step % 2 ? GILT : MARBLE, [0, step * 8, -step * 8], [232 - step * 40, 8, 130 - step * 24]),
  ),
  slab(MARBLE, [0, 24, -14], [84, 26, 56], 3),
  slab(paint(0x3858b8), [0, 50, -12], [60, 5, 48], 2),
  slab(MARBLE, [0, 24, -42], [74, 116, 12], 4),
  slab(paint(0x3858b8), [0, 56, -35], [52, 74, 3]),
  hoop(lit(0xffe8a0), [0, 150, -50], 40, 3.4, [-0.15, 0.2]),
  hoop(lit(0xffe8a0), [0, 150, -50], 40, 3.4, [0.27, 0.65]),
  lump(SOOT, [0, 150, -50], [32, 32, 3]),
  pair(
    slab(GILT, [40, 24, -12], [12, 46, 58], 3),
    [-34, -4, 26].map((roll, index) =>
      place({ at: [30, 84 + index * 10, -52 - index * 3], roll }, featherWing(WHITE, 100, { feathers: 9 })),
    ),
  ),
]

export const HOLY_OF_HOLIES: Theme = {
  floors: [
    {
      coats: [
        plain("#88848c"),
        repeated(
          [64, 64],
          mark("#68647c", "M0 0h14L0 14ZM64 0h-14L64 14ZM0 64h14L0 50ZM64 64h-14L64 50Z"),
          mark("#c0a870", "M14 0H50L64 14V50L50 64H14L0 50V14Z", 1.4),
        ),
        fissures("#403850", 7),
        grain(0.2),
      ],
      trim: GOLD_LEAF,
    },
    {
      coats: [
        blocks({ size: [48, 48], joint: "#887040", colours: ["#585058", "#4c4450"], chequered: true }),
        repeated([48, 48], mark("#907848", `M24 8L40 24L24 40L8 24Z${oval(24, 24, 4)}`, 1.3)),
        grain(0.2),
      ],
      trim: "#e8d8a8",
    },
    {
      coats: [
        plain("#54488c"),
        repeated(
          [48, 48],
          mark("#7c68a8", "M24 4Q28 20 44 24Q28 28 24 44Q20 28 4 24Q20 20 24 4Z"),
          mark(GOLD_LEAF, oval(24, 24, 2.4)),
        ),
        grain(0.2),
      ],
      trim: GOLD_LEAF,
    },
    {
      coats: [
        blocks({ size: [96, 96], joint: "#a89868", colours: ["#547898", "#5c80a0"], chequered: true }),
        repeated([96, 96], mark("#ffffff12", "M0 60L60 0H84L0 84Z")),
        fissures("#d8f0ff50", 12),
        grain(0.16),
      ],
      trim: GOLD_LEAF,
    },
  ],
  walls: [
    {
      top: [blocks({ size: [24, 24], joint: "#201810", colours: ["#403420", "#382c1c"], chequered: true })],
      rim: "#e0c070",
      face: [
        plain("#c89c48"),
        repeated([48, 96], mark("#785420", rect(5, 12, 38, 68)), mark("#f0d080", PALM, 2.2)),
        band("#e8e0d0", 0, 7),
        band("#e8e0d0", 85, 11),
        grain(0.3, [14, 2]),
      ],
    },
    {
      top: [plain("#201838"), repeated([48, 48], mark("#d8b05880", oval(12, 12, 1.5) + oval(36, 36, 1)))],
      rim: "#e0c070",
      face: [wash("#6840a0", "#583088"), folds, band(GOLD_LEAF, 4, 4), band(GOLD_LEAF, 128, 4)],
    },
  ],
  depths: openSky(
    plain("#b8b0b0"),
    band(GOLD_LEAF, 3, 6),
    repeated([16, 48], mark("#686078", rect(5, 13, 5, 35))),
  ),
  decal: fallout,
  props: {
    veil,
    throne,
    lampstand: () => [
      post(GILT, [0, 0, 0], 17, 12, 5),
      rod(GOLD, [3.6, 2.4], [0, 8, 0], [0, 84, 0]),
      [20, 34].map((y) => lump(GOLD, [0, y, 0], 5.5)),
      [12, 24, 36].map((radius) => hoop(GOLD, [0, 84, 0], radius, 2.2, [0.5, 1])),
      row(7, 36, (x) => [post(GOLD, [x, 83, 0], 2.4, 5, 4.4), lump(lit(0xffd070), [x, 95, 0], [3, 7, 3])]),
    ],
    ark: () => [
      plinth(MARBLE, 136, 96),
      slab(GILT, [0, 18, 0], [92, 38, 54], 2),
      slab(lit(0xfff8e0), [0, 56, 0], [88, 3, 52]),
      slab(GOLD, [0, 59, 0], [100, 5, 60]),
      row(3, 28, (x) => hoop(GOLD, [x, 42, 28], 8, 1.8)),
      [-31, 31].map((z) => rod(GOLD, 2.6, [-72, 26, z], [72, 26, z])),
      pair(
        lump(GOLD, [36, 74, 0], [9, 13, 8]),
        lump(GOLD, [31, 90, 2], 6),
        place(
          { at: [40, 88, -4], turn: 180, roll: 20 },
          featherWing(GOLDEN, 40, { feathers: 7, depth: 0.6 }),
        ),
      ),
    ],
    pillar: () => [
      shaft(MARBLE, 104, 14),
      ring(GOLD, 56, 15, 2),
      bowl(GILT, 98, 23),
      lump(GILT, [0, 114, 0], [16, 12, 16]),
      series(8, (_, index) => place({ turn: index * 45 }, lump(paint(0xb02c50, 0.5), [0, 101, 20], 3.4))),
    ],
    altar: () => [
      slab(MARBLE, [0, 0, 0], [140, 10, 190]),
      slab(BRONZE, [0, 10, -4], [112, 34, 140], 3),
      slab(SOOT, [0, 44, -4], [88, 1, 112]),
      row(6, 38, (x) => slab(lit(0xe85010), [x, 45, -4], [5, 1, 104])),
      [-66, 58].map((z) => pair(rod(GOLD, [8, 5, 0.6], [48, 42, z], [52, 58, z], [62, 72, z]))),
      row(3, 24, (x) => fire([x, 48, Math.abs(x) - 14], 28 - Math.abs(x) / 2.4)),
    ],
    "brazen-sea": () => [
      series(10, (_, index) =>
        place(
          { turn: index * 36 + 18 },
          lump(BRONZE, [0, 20, 72], [12, 12, 22]),
          lump(BRONZE, [0, 24, 96], [7, 8, 9]),
          pair(post(BRONZE, [7, 0, 84], 3.4, 18), rod(GOLD, [2.4, 0.4], [5, 30, 96], [14, 38, 98])),
        ),
      ),
      bowl(BRONZE, 12, 82),
      ring(GOLD, 58, 78, 4),
      post(glowing(0x581830, 0.8), [0, 56, 0], 74, 1),
      [18, 36, 56].map((radius) => ring(glowing(0xa04058, 0.8), 57, radius, 0.9)),
    ],
    showbread: () => [
      table(GILT, GOLD, [88, 30, 42]),
      pair(series(4, (_, loaf) => lump(0xc89858, [24, 33 + loaf * 5, 0], [13, 4, 12]))),
      post(GOLD, [0, 30, 0], 4, 9, 1.5),
      bowl(GOLD, 39, 8),
    ],
    guardian: () =>
      place(
        { size: 1.6 },
        plinth(MARBLE, 56, 32),
        angel(0xf0c050, 1, [2, 34, 12]),
        slab(lit(0xffe0a0), [0, 18, 14], [3.4, 30, 1]),
        slab(GOLD, [0, 47, 14], [14, 2.4, 2]),
      ),
    incense: () => [
      series(3, (_, leg) => place({ turn: leg * 120 }, rod(GOLD, 1.6, [0, 0, 11], [0, 14, 4], [0, 28, 8]))),
      bowl(GILT, 26, 13),
      lump(lit(0xffb060), [0, 33, 0], [9, 3, 9]),
      rod(glowing(0xd8d0e0, 0.7), [1, 2.6, 0.4], [0, 35, 0], [4, 46, 0], [-4, 57, 0], [2, 68, 0]),
    ],
    glory: () =>
      medallion(208, "#3c5078", 12, (pen, index) => {
        trace(pen, "#d8b05880", "M0 -60L14 -104L0 -148L-14 -104Z", 2)
        trace(pen, "#e8e0d0a0", "M-24 -174Q0 -194 24 -174Q0 -154 -24 -174Z")
        trace(pen, "#282048", oval(0, -174, 7))
        if (index === 0) trace(pen, "#d8b058b0", oval(0, 0, 150) + oval(0, 0, 58) + star(12, 54, 26), 2)
      }),
    "key-seal": () =>
      medallion(114, "#241c48", 4, (pen, wing) => {
        trace(pen, KEYS[wing] ?? GOLD_LEAF, `${oval(0, -78, 14)}M0 -64V-16M0 -20h13M0 -32h10`, 5)
        trace(pen, GOLD_LEAF, "M26 -26L70 -70", 1.5)
      }),
    crown: (look) =>
      place(
        { at: [0, 5 + look * 6, 0], roll: look * 24, tilt: look * 10 },
        ring(GILT, 0, 19, 4),
        series(8, (_, point) =>
          place(
            { turn: point * 45 },
            post(GILT, [0, 0, 19], 5, 24, 0.6),
            lump(lit(point % 2 ? 0x60a0ff : 0xff4060), [0, 5, 23], 2.2),
          ),
        ),
      ),
  },
}
