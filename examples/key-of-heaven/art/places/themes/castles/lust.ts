import {
  hash,
  hoop,
  lathe,
  type Model,
  oval,
  pair,
  place,
  series,
  sheet,
  type Vec,
} from "../../../../../shared/bake/picture/index.ts"
import { leatherWing } from "../../../../../shared/bake/rig/index.ts"
import { drawing, glowing, mottled, paint, polar, trace } from "../../../../../shared/bake/sheet/index.ts"
import { band, type Coat, fissures, mark, pebbles, plain, plates, repeated, tufts } from "../../coats.ts"
import { BONE, cluster, GOLD, lit, lump, type Pen, post, rod, row, sketch, skull, slab } from "../../kit.ts"
import type { Theme } from "../../theme.ts"
import { chalice, dais, harlequin, QUALITY, radially, robed, roundel, tintedFire } from "./fittings.ts"

const MARBLE = paint(0xe4d4e4, 0.4)
const VELVET = paint(0xb83080, 0.2)
const LILAC = paint(0x9060c8, 0.2)
const BRIAR = paint(0x305844)
const WATER = glowing(0xe878c8, 0.7)

const rose = (at: Vec, size: number, colour = 0xf060a8): Model =>
  place(
    { at, size, tilt: 45 },
    lump(paint(0xa81860), [0, 0.3, 0], 0.5),
    series(5, (_, index) =>
      place({ turn: index * 72 }, lump(paint(colour), [0, 0.1, 0.6], [0.58, 0.4, 0.4])),
    ),
  )

const folds: Coat = (pen, height) => {
  for (let x = 0; x < 192; x++) {
    const light = 30 + Math.sin((x * Math.PI) / 8) * 9 + Math.sin((x * Math.PI) / 24) * 4
    trace(pen, `hsl(322, 62%, ${light}%)`, `M${x} 0h1v${height}h-1Z`)
  }
}

function strewPetals(pen: Pen, count: number, reach: number): void {
  radially(pen, count, (index) =>
    trace(pen, index % 3 ? "#e888c0" : "#f8c8e0", `M${hash(index, count) * reach} 0q5 -7 9 -1q-3 6 -9 1Z`),
  )
}

const fountain = (): Model => [
  lathe(MARBLE, [
    [70, 0],
    [72, 18],
    [62, 18],
    [60, 8],
  ]),
  post(WATER, [0, 0, 0], 62, 12),
  place({ at: [0, 10, 0], size: [2, 1.5, 2] }, chalice(MARBLE)),
  post(WATER, [0, 58, 0], 31, 2),
  post(BRIAR, [0, 58, 0], 4, 26),
  rose([0, 94, 0], 22),
  series(8, (_, index) =>
    place(
      { turn: index * 45 + 22 },
      rod(lit(0xffc0f0), [2, 1], [0, 60, 33], [0, 50, 44], [0, 12, 50]),
      rose([0, 21, 67], 7),
    ),
  ),
]

const pavilion = (): Model => [
  post(MARBLE, [0, 0, 0], 64, 6),
  cluster(6, 30, (x, z, index) => lump(index % 2 ? VELVET : LILAC, [x, 12, z], [16, 8, 14])),
  [50, 130, 230, 310].map((turn) =>
    place(
      { turn },
      rod(VELVET, [7, 9, 4, 10], [0, 76, 50], [0, 50, 54], [0, 8, 54]),
      lump(GOLD, [0, 33, 54], [7, 3, 7]),
    ),
  ),
  series(12, (_, gore) =>
    sheet(gore % 2 ? VELVET : MARBLE, [2, 8], (u, v) => {
      const [x, z] = polar((gore + u) / 12, v * 62)
      return [x, 84 + (1 - v) ** 2 * 50, z]
    }),
  ),
  place({ at: [0, 84, 0], tilt: 90 }, hoop(GOLD, [0, 0, 0], 62, 2.4)),
  lump(GOLD, [0, 136, 0], 5),
]

const goatIdol = (): Model => {
  const stone = paint(0x584468, 0.5)
  return [
    dais(MARBLE, 140, 104, 2),
    place({ at: [0, 16, -8], size: [2, 1.5, 1.8] }, robed(stone, [22, 56, 12])),
    rod(BONE, [13, 10, 5], [0, 116, 0], [0, 98, 20]),
    pair(
      lump(lit(0xff60d0), [8, 115, 13], 3.6),
      rod(GOLD, [6, 5, 3, 0.5], [7, 124, -2], [24, 146, -6], [42, 132, 0], [34, 114, 8]),
      place({ at: [14, 88, -22], roll: 22 }, leatherWing(VELVET, GOLD, 76)),
    ),
    tintedFire(0xff50c0, 130, 10),
    row(7, 56, (x) => rose([x, 14, 44], 8)),
  ]
}

export const LUST_CASTLE: Theme = {
  quality: QUALITY,
  floors: [
    {
      coats: [
        plain("#887098"),
        ...[0, 24].map((drop) =>
          repeated(
            [48, 48],
            mark("#68507c", `M${drop} ${drop}a24 24 0 0 0 48 0M${-drop} ${drop}a24 24 0 0 0 48 0`, 2),
            mark(
              "#a88cb4",
              `M${drop + 7} ${drop + 2}a17 17 0 0 0 34 0M${7 - drop} ${drop + 2}a17 17 0 0 0 34 0`,
              1,
            ),
          ),
        ),
      ],
    },
    {
      coats: [
        ...harlequin([48, 64], "#6c4484", "#74488c", "#50306880"),
        repeated(
          [48, 64],
          mark("#d0a060", oval(24, 0, 2.2) + oval(24, 64, 2.2) + oval(0, 32, 2.2) + oval(48, 32, 2.2)),
        ),
      ],
      trim: "#c8a058",
    },
    {
      coats: [plain("#74708c"), plates(6, 0.6), tufts("#588068", 24), pebbles("#d888b8", 22, 2)],
    },
    {
      coats: [...harlequin([96, 96], "#9488b0", "#7c6c9c", "#c8b0d0"), fissures("#ffffff28", 20)],
      trim: "#c8a058",
    },
  ],
  walls: [
    {
      top: [plain("#1a0c1c"), repeated([48, 48], mark("#26122a", oval(24, 24, 24), 2))],
      rim: "#a8789c",
      face: [
        folds,
        repeated(
          [48, 144],
          mark("#502878", "M0 0h48v14q-24 32 -48 0Z"),
          mark("#7848a8", "M0 4q24 26 48 0", 2),
          mark("#e8bc60", "M0 14q24 32 48 0M0 14v22M48 14v22", 2.4),
        ),
        band("#d0a050", 132, 3),
        repeated([4, 144], mark("#d0a050", "M2 135v7", 1.4)),
      ],
    },
    {
      top: [plain("#0c1414"), pebbles("#14201c", 30, 12), pebbles("#38142c", 14, 4)],
      heap: (look) => [
        cluster(9, 22, (x, z, index) =>
          lump(mottled(0x407858, 0x284c3c, 12, look), [x, 36 - index * 3, z], 16),
        ),
        rod(0x584438, [2.4, 2, 0.4], [-22, 6, 28], [-8 + look * 3, 58, 16], [26, 44, 20]),
        cluster(4 + (look % 3), 22, (x, z, index) =>
          rose(
            [look % 2 ? x : -x, 48 - index * 3 - z * 0.6, z / 2 + 22],
            7.4,
            (index + look) % 3 ? 0xf060a8 : 0xf8c8e8,
          ),
        ),
      ],
    },
  ],
  decal: (look) => drawing(48, 48, (pen) => strewPetals(pen, 2 + look, 14)),
  props: {
    fountain,
    pavilion,
    "goat-idol": goatIdol,
    divan: (look) => {
      const cloth = look ? VELVET : paint(0xe8b0d0, 0.2)
      return [
        slab(GOLD, [0, 5, 0], [88, 5, 38], 2),
        pair(post(GOLD, [38, 0, 15], 2, 6, 4)),
        slab(cloth, [0, 10, 0], [86, 12, 38], 6),
        rod(cloth, [17, 14, 7], [-28, 32, -16], [0, 28, -18], [34, 22, -17]),
        rod(cloth, 10, [-38, 28, -12], [-38, 28, 14]),
        lump(GOLD, [-38, 28, 23], 4),
        lump(LILAC, [-18, 28, 4], [11, 8, 11]),
      ]
    },
    cushions: (look) =>
      [VELVET, LILAC, MARBLE]
        .slice(look, look + 2)
        .map((cloth, index) =>
          place(
            { at: [index * 12 - 6, index * 7, 0], turn: 20 + index * 35, roll: index * -14 },
            slab(cloth, [0, 0, 0], [28, 10, 28], 5),
            lump(GOLD, [0, 10, 0], 2),
          ),
        ),
    "rose-column": () => {
      const vine = series(9, (t): Vec => [polar(t * 2, 13)[0], 10 + t * 80, polar(t * 2, 13)[1]])
      return [
        lathe(MARBLE, [
          [20, 0],
          [20, 7],
          [12, 13],
          [10, 86],
          [18, 96],
          [0, 96],
        ]),
        rod(BRIAR, 2.4, ...vine),
        vine.map((at) => rose(at, 6.4)),
        rose([0, 102, 2], 13),
      ]
    },
    censer: () => [place({ size: [0.7, 1.1, 0.7] }, chalice(GOLD)), tintedFire(0xff50c0, 37, 10)],
    birdcage: () => [
      post(GOLD, [0, 0, 0], 16, 22, 4),
      post(GOLD, [0, 22, 0], 19, 3),
      series(10, (_, index) =>
        place({ turn: index * 36 + 18 }, rod(GOLD, 1, [0, 24, 18], [0, 56, 19], [0, 74, 13], [0, 82, 0])),
      ),
      hoop(GOLD, [0, 87, 0], 5, 1.3),
      pair(rod(lit(0xff60b0), [1, 7, 7], [0, 34, 0], [5, 48, 0])),
      skull([0, 30, 6], 5),
    ],
    harp: () => [
      slab(GOLD, [0, 0, 0], [30, 5, 20]),
      post(GOLD, [-14, 4, 0], 3, 72),
      rod(GOLD, [6, 3], [-6, 6, 0], [22, 58, 0]),
      rod(GOLD, 3.4, [-14, 74, 0], [-2, 72, 0], [10, 60, 0], [22, 60, 0]),
      series(5, (t) => rod(MARBLE, 0.6, [t * 22 - 8, 8 + t * 36, 0], [t * 22 - 8, 72 - t * 13, 0])),
    ],
    lantern: () =>
      sketch(
        48,
        96,
        ["#d8a850", "M0 -46v26M0 24v16", 2],
        ["#ffa8dc", "M0 -22q30 22 0 48q-30 -26 0 -48Z"],
        ["#fff0f8", oval(0, 1, 6, 12)],
        ["#a87030", "M0 -22q30 22 0 48q-30 -26 0 -48M-14 1h28", 2],
      ),
    mask: () =>
      sketch(
        48,
        96,
        [
          "#c890f0",
          "M-4 -8q-18 -14 -12 -32q12 12 12 32M4 -8q18 -14 12 -32q-12 12 -12 32M0 -8q-8 -20 0 -38q8 18 0 38",
        ],
        ["#f4e8f0", "M-17 -8q17 -8 34 0q2 30 -17 40q-19 -10 -17 -40Z"],
        ["#d8a850", "M-20 -10q20 -2 40 0q0 22 -20 16q-20 6 -20 -16Z"],
        ["#200c24", "M-14 -3q8 -3 11 4q-8 3 -11 -4M14 -3q-8 -3 -11 4q8 3 11 -4M-6 18q6 3 12 0q-6 8 -12 0"],
      ),
    petals: (look) => drawing(96, 96, (pen) => strewPetals(pen, 14 + look * 9, 38)),
    "rose-inlay": () =>
      drawing(336, 336, (pen) => {
        roundel(pen, "#587070", "#c8a878", 162)
        for (const [ring, colour] of ["#9c649c", "#ac70a8", "#bc80b4", "#c890c0", "#d8a4cc"].entries()) {
          const reach = 128 * 0.72 ** ring
          const petal = `M0 0C${-reach * 1.3} ${-reach} ${-reach * 0.2} ${-reach * 1.05} 0 ${-reach}C${reach * 0.2} ${-reach * 1.05} ${reach * 1.3} ${-reach} 0 0Z`
          radially(pen, 5, () => {
            trace(pen, colour, petal)
            trace(pen, "#543868", petal, 2.4)
          })
          pen.rotate(0.63)
        }
      }),
  },
}
