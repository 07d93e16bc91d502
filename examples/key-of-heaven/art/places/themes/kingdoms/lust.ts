import {
  facets,
  hoop,
  lathe,
  type Material,
  type Model,
  type Point2,
  pair,
  place,
  rgb,
  series,
  type Vec,
} from "../../../../../shared/bake/picture/index.ts"
import { mottled, paint } from "../../../../../shared/bake/sheet/index.ts"
import { blocks, grain, pebbles, plain, plates, stains, tufts } from "../../coats.ts"
import { BONE, cluster, crag, GOLD, lit, lump, post, rod, STEEL, slab } from "../../kit.ts"
import { litter, type Theme } from "../../theme.ts"
import { around, brazier, castle, crystals, QUALITY, stones, tree } from "./wilds.ts"

const STEM = 0x483058
const AMETHYST: Material = { ...paint(0x9858d0, 0.7), sheen: rgb(0x8040a0) }
const PORPHYRY = mottled(0x583868, 0x74487c, 18)
const DUSK = [plain("#241430"), grain(0.24)]

/** A bloom of radius 1, which opens upwards. */
const rose = (colour: number): Model =>
  series(4, (t, ring) =>
    place(
      { turn: ring * 37 },
      around(6 - ring, () =>
        place(
          { at: [0, 0.15 + t * 0.3, 0.62 - t * 0.52], tilt: 62 - t * 58 },
          lump(paint(colour, 0.2), [0, 0, 0], [0.46 - t * 0.26, 0.42, 0.09]),
        ),
      ),
    ),
  )

const bloom = (at: Vec, size: number, colour = 0xf0589c): Model => place({ at, size, tilt: 22 }, rose(colour))

/** A thorny stem that curls over. */
const briar = (size: number): Model =>
  place(
    { size },
    rod(STEM, [2.6, 2, 0.6], [0, 0, 0], [0, 16, 5], [2, 23, 15], [3, 14, 22], [1, 11, 16]),
    series(3, (t) =>
      rod(paint(0xe8b8d8), [1.2, 0.1], [0, 7 + t * 15, 1 + t * 11], [6 - t * 12, 12 + t * 15, t * 9]),
    ),
  )

const HEART_RIM: readonly Point2[] = [
  [0, 104],
  [16, 124],
  [42, 126],
  [62, 104],
  [58, 70],
  [0, 10],
]

/** A ruby, cut as a heart. */
const heart = (): Model =>
  pair(
    facets(
      { ...paint(0xe83080, 0.8), sheen: rgb(0xa03060) },
      HEART_RIM.slice(1).map((corner, index): Vec[] => [
        [...(HEART_RIM[index] as Point2), 0],
        [...corner, 0],
        [0, 76, 34],
      ]),
    ),
  )

export const LUST: Theme = {
  quality: QUALITY,
  floors: [
    { coats: [plain("#a488ac"), grain(0.24), stains("#8c709860", 12, 24), tufts("#c0a4cc", 60)] },
    { coats: [plain("#bc90b0"), grain(0.18), pebbles("#d4a4c4", 150, 3.4), pebbles("#ecc4dc", 40, 2.6)] },
    { coats: [plain("#9088b0"), plates(5, 1.22), grain(0.18)] },
    {
      coats: [
        blocks({
          size: [32, 24],
          joint: "#80688c",
          colours: ["#b0a0bc", "#a894b0", "#b8a8c0"],
          stagger: 0.5,
          round: 11,
        }),
        grain(0.12),
        pebbles("#d888b8", 12, 2.4),
      ],
    },
  ],
  walls: [
    {
      top: DUSK,
      heap: (look) => [
        crag(PORPHYRY, [33, 26, 35], look),
        place({ at: [0, 10, 0] }, crystals(AMETHYST, 3 + (look % 2), [11, 62], look)),
      ],
    },
    {
      top: DUSK,
      heap: (look) => [
        crag(0x482858, [33, 42, 35], look),
        place(
          { at: [0, 20, 0], turn: look * 40 },
          around(3, () => briar(1.5)),
        ),
        bloom([look * 7 - 14, 38, 16], 13 + (look % 2) * 4),
      ],
    },
  ],
  depths: { pit: [plain("#0c0418"), pebbles("#482870", 9, 1.1), pebbles("#281444", 26, 1)] },
  banks: { lip: 0xd8bce0, cliff: 0x6c4484 },
  decal: (look) => (look < 4 ? litter(look % 2 ? "#f0a0d0" : "#c878d8", 4, look) : stones(AMETHYST, look)),
  props: {
    "great-rose": () => [
      around(6, () => briar(2.8)),
      around(5, () => place({ at: [0, 26, 36], tilt: -20 }, lump(0x3c6068, [0, 0, 0], [15, 3, 30]))),
      rod(STEM, [11, 8], [0, 0, 0], [-8, 40, 0], [0, 78, 4]),
      bloom([0, 76, 8], 60, 0xe83c88),
    ],
    "pierced-heart": () => [
      post(PORPHYRY, [0, 0, 0], 66, 14, 60),
      place({ at: [0, 4, 0], tilt: -16, size: 1.15 }, heart()),
      [-1, 1].map((side) =>
        place(
          { at: [0, 92, -34], roll: side * 58, tilt: side * 8 },
          rod(STEEL, [0.5, 5, 5], [0, -104, 0], [0, 90, 0]),
          slab(GOLD, [0, 86, 0], [36, 6, 7]),
          rod(GOLD, [3, 3, 6], [0, 90, 0], [0, 116, 0]),
        ),
      ),
      pair(
        place(
          { at: [66, 0, 10] },
          around(3, () => briar(1.3)),
          bloom([0, 22, 10], 14),
        ),
      ),
    ],
    "blossom-tree": (look) =>
      tree(0x40284c, look + 12, ([x, y, z], bough) =>
        cluster(6, 16, (across, along, index) =>
          lump(
            (index + bough) % 3 ? 0xf090c8 : 0xc868c8,
            [x * 0.85 + across, y - index, z + along],
            [11, 7, 10],
          ),
        ),
      ),
    cage: () => [
      post(PORPHYRY, [0, 0, 0], 22, 9),
      around(9, () => rod(GOLD, 1.2, [0, 8, 18], [0, 50, 18], [0, 70, 12], [0, 77, 0])),
      hoop(GOLD, [0, 83, 0], 6, 1.5),
      lump(lit(0xffb0f0), [0, 36, 0], [7, 10, 7]),
    ],
    briar: (look) => [
      around(3, () => place({ turn: look * 50 }, briar(0.9))),
      bloom([0, 12, 5], 8, look ? 0xf0589c : 0xf0d0f0),
    ],
    "lantern-flower": () =>
      around(3, (stalk) => [
        rod(STEM, [1.6, 0.8], [0, 0, 0], [0, 28 + stalk * 6, 4], [0, 32 + stalk * 6, 13]),
        post(lit(0xc890ff), [0, 21 + stalk * 6, 13], 6, 11, 2),
      ]),
    brazier: () => brazier(0xff70d0),
    castle: () =>
      castle(
        PORPHYRY,
        0xff60c0,
        [
          lathe(
            PORPHYRY,
            [
              [40, 0],
              [26, 50],
              [22, 110],
              [34, 136],
            ],
            true,
          ),
          bloom([0, 134, 4], 44),
          around(4, () => briar(2)),
        ],
        [
          place({ size: 0.62, at: [0, 10, 44] }, heart()),
          pair(rod(BONE, [10, 8, 1], [26, 0, 0], [62, 40, 0], [52, 96, 0])),
        ],
      ),
  },
}
