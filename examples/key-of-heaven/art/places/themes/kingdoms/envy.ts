import {
  ball,
  type Cutout,
  hash,
  type Material,
  type Model,
  pair,
  place,
  prism,
  rgb,
  series,
  type Vec,
} from "../../../../../shared/bake/picture/index.ts"
import {
  drawing,
  glowing,
  mottled,
  paint,
  trace,
  withPlainEdges,
} from "../../../../../shared/bake/sheet/index.ts"
import { fissure, fissures, grain, pebbles, plain, plates, ripples, tufts } from "../../coats.ts"
import { blot, cluster, crag, lit, lump, post, rod, row, SOOT, STEEL, skull, slab } from "../../kit.ts"
import { litter, looseBones, type Theme } from "../../theme.ts"
import { brazier, castle, crystal, crystals, hand, QUALITY, stones } from "./wilds.ts"

const OBSIDIAN: Material = { ...paint(0x24262e, 0.9), sheen: rgb(0x606c78) }
const JET = mottled(0x303238, 0x44484e, 16)
const SPARK = 0xe0f0ff
const NIGHT = [plain("#0c0d10"), grain(0.3)]

/** An eye of radius 1, which looks up at whoever passes. */
const eye = (at: Vec, size: number): Model =>
  place(
    { at, size, tilt: -30 },
    ball(paint(0xe0e8d8, 0.8), [0, 0, 0], 1),
    ball(glowing(0x38d868, 1.1), [0, 0, 0.72], [0.56, 0.56, 0.34]),
    ball(SOOT, [0, 0, 0.94], [0.13, 0.46, 0.15]),
    [0, 180].map((roll) =>
      place(
        { roll },
        rod(
          JET,
          [0.08, 0.26, 0.08],
          [-1.15, 0, 0.2],
          [-0.65, 0.6, 0.5],
          [0, 0.78, 0.6],
          [0.65, 0.6, 0.5],
          [1.15, 0, 0.2],
        ),
      ),
    ),
  )

/** The forks that lightning has burnt into the ground. */
const scorch = (look: number): Cutout =>
  withPlainEdges(
    drawing(150, 130, (pen) => {
      pen.scale(1, 0.85)
      trace(pen, "#14161a", blot(34, 34, look))
      for (let fork = 0; fork < 7; fork++) {
        pen.rotate(0.7 + hash(fork, look) * 0.4)
        const path = fissure(fork + look * 9, 10)
        trace(pen, "#14161a", path, 6)
        trace(pen, "#c8dcf0", path, 1.3)
      }
    }),
  )

const mirrorShard = (look: number): Model => [
  pair(place({ at: [22, 0, 0] }, crag(JET, [24, 18, 20], look))),
  place(
    { roll: look * 20 - 10, tilt: -14, size: [look ? -1 : 1, 1, 1] },
    prism(
      OBSIDIAN,
      [
        [-30, 0],
        [30, 0],
        [40, 70],
        [-8, 136],
        [-38, 60],
      ],
      -5,
      2,
    ),
    prism(
      glowing(0x789c9c, 0.9),
      [
        [-25, 4],
        [25, 4],
        [34, 68],
        [-7, 125],
        [-32, 60],
      ],
      0,
      3,
    ),
    prism(
      glowing(0xc8e8e4, 0.9),
      [
        [-29, 36],
        [22, 84],
        [13, 97],
        [-31, 55],
      ],
      0,
      3.5,
    ),
    rod(SOOT, 0.8, [30, 40, 4], [6, 46, 4], [-4, 26, 4], [-22, 16, 4]),
  ),
]

export const ENVY: Theme = {
  quality: QUALITY,
  floors: [
    { coats: [plain("#24252c"), ripples(0.1, [2, 6]), grain(0.2), pebbles("#585c68", 30, 2)] },
    { coats: [plain("#1e1f26"), plates(4, 2.9, 0.3), grain(0.14)] },
    { coats: [plain("#202a28"), grain(0.26), tufts("#486858", 50)] },
    { coats: [plain("#2c2e36"), plates(3, 0.45, 0.2), fissures("#d0e0f0a0", 7), grain(0.16)] },
  ],
  walls: [
    {
      top: NIGHT,
      heap: (look) => [
        crag(JET, [32, 22, 34], look),
        crystals(OBSIDIAN, 4, [14, 70 + (look % 3) * 14], look),
      ],
    },
    {
      top: NIGHT,
      heap: (look) => [
        crag(JET, [33, 48 + look * 4, 35], look),
        look % 2 ? eye([look * 4 - 8, 34, 22], 11) : [],
      ],
    },
  ],
  depths: { pit: [plain("#000000")] },
  banks: { lip: 0xb8c8d4, cliff: 0x505c64 },
  decal: (look) =>
    look < 2 ? litter("#a8c4c8", 4, look) : look < 5 ? stones(OBSIDIAN, look) : looseBones(look),
  props: {
    watcher: () => [
      crag(JET, [66, 40, 56], 2),
      pair(place({ at: [46, 10, -10], roll: -14 }, crystals(OBSIDIAN, 3, [13, 130], 3))),
      rod(JET, [30, 18, 26], [0, 20, 0], [0, 76, 0]),
      eye([0, 96, 10], 42),
    ],
    "empty-throne": () => [
      slab(JET, [0, 0, 0], [180, 12, 120], 3),
      slab(JET, [0, 12, -10], [136, 12, 92], 3),
      slab(paint(0x289858), [0, 24, -6], [64, 30, 56], 5),
      slab(paint(0x289858), [0, 50, -30], [56, 70, 10], 5),
      row(7, 54, (x) =>
        place(
          { at: [x * 0.7, 20, -42], roll: -x / 4 },
          crystal(paint(0xa8b4bc, 0.8), 10, 170 - Math.abs(x) * 1.3),
        ),
      ),
      pair(
        slab(STEEL, [40, 24, -6], [14, 46, 60], 3),
        skull([40, 76, 20], 9, 0, lit(0x50f080)),
        place({ at: [76, 6, 38], roll: 26, size: 0.55 }, hand(0xa8b4ac)),
      ),
    ],
    "mirror-shard": mirrorShard,
    "lightning-rod": () => [
      crag(JET, [19, 24, 18], 1),
      post(STEEL, [0, 0, 0], 4, 132, 1),
      series(3, (t) => post(STEEL, [0, 54 + t * 40, 0], 13 - t * 6, 3)),
      lump(lit(SPARK), [0, 130, 0], 6),
      series(4, (t, index) =>
        rod(lit(SPARK), 1, [index % 2 ? 13 : -3, 126 - t * 51, 8], [index % 2 ? -3 : 13, 109 - t * 51, 8]),
      ),
    ],
    scorch,
    "grasping-hands": (look) =>
      cluster(2 + look, 13, (x, z, index) =>
        place({ at: [x, 0, z], roll: -x * 1.4 + 8, size: 0.32 - index * 0.04 }, hand(0x8c9c94)),
      ),
    brazier: () => brazier(0x90ffc0),
    castle: () => castle(JET, 0x60f0a0, crystals(OBSIDIAN, 5, [24, 220], 2), eye([0, 40, 24], 38)),
  },
}
