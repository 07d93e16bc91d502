import {
  type Cutout,
  hash,
  lathe,
  type Model,
  oval,
  pair,
  place,
  series,
  type Vec,
} from "../../../../../shared/bake/picture/index.ts"
import { glowing, mottled, paint, withPlainEdges } from "../../../../../shared/bake/sheet/index.ts"
import { grain, pebbles, plain, plates, ripples, stains } from "../../coats.ts"
import {
  BONE,
  blot,
  candle,
  cluster,
  crag,
  lump,
  post,
  rod,
  row,
  STEEL,
  sketch,
  skull,
  slab,
  table,
} from "../../kit.ts"
import { looseBones, spill, type Theme } from "../../theme.ts"
import { around, brazier, carcass, castle, hornedSkull, QUALITY, stones, tree } from "./wilds.ts"

const ROCK = mottled(0x343c38, 0x546058, 14)
const BILE = 0x98d028
const SLUDGE = [plain("#121a14"), grain(0.3)]

const tusk = (height: number): Model =>
  rod(BONE, [height / 6, height / 8, 0.5], [0, 0, 0], [0, height * 0.55, 2], [0, height, -height / 3])

const joint = (at: Vec, turn: number, size = 1): Model =>
  place(
    { at, turn, size },
    lump(0xa05838, [0, 7, 0], [13, 8, 9]),
    rod(BONE, 2, [8, 8, 0], [22, 11, 0]),
    lump(BONE, [23, 11, 0], [3, 3, 4.5]),
  )

const feast = (): Model => [
  table(0x54402c, 0x3c2c20, [276, 40, 104]),
  slab(0x9c9c70, [0, 39, 0], [236, 2, 70]),
  row(7, 104, (x, index) =>
    rod(paint(BILE, 0.6), [4, 2, 3], [x, 41, 48], [x, 38, 54], [x, 26 - hash(index) * 20, 54]),
  ),
  post(STEEL, [0, 41, 0], 42, 3, 48),
  lump(0xb87050, [4, 60, 0], [40, 22, 26]),
  hornedSkull([-36, 64, 12], 13, -36),
  rod(STEEL, [3, 1], [14, 72, 4], [26, 112, 0]),
  pair(
    post(STEEL, [84, 41, 14], 20, 3, 24),
    joint([80, 44, 14], 30, 1.2),
    candle([58, 41, -26], 30),
    place(
      { at: [112, 41, -22] },
      cluster(7, 13, (x, z, index) => lump(index % 2 ? 0x88a030 : 0x783860, [x, 18 - index * 2, z], 7)),
    ),
  ),
]

const maw = (): Model => [
  place(
    { size: [1, 1, 1.08] },
    lathe(
      mottled(0x6c7c40, 0x9c6060, 22),
      [
        [94, 0],
        [80, 24],
        [64, 22],
        [46, 2],
      ],
      true,
    ),
  ),
  post(paint(0x200408), [0, 0, 0], 60, 9),
  around(15, (tooth) => place({ at: [0, 18, 72], tilt: -24 }, tusk(34 + (tooth % 2) * 14))),
  rod(paint(0xc04868, 0.6), [15, 13, 9, 2], [0, 0, -10], [-6, 40, -6], [10, 62, 6], [26, 56, 26]),
]

const bile = (look: number): Cutout =>
  withPlainEdges(
    sketch(
      160,
      104,
      ["#243018", blot(74, 48, look + 2)],
      ["#506828", blot(66, 41, look + 2)],
      ["#64802c", blot(44, 26, look + 5)],
      ["#b8e060", oval(-16, -4, 5, 3.5) + oval(14, 8, 3.5, 2.5) + oval(22, -9, 2.5, 2), 1.4],
    ),
  )

export const GLUTTONY: Theme = {
  quality: QUALITY,
  floors: [
    { coats: [plain("#585a5c"), plates(4, 0.55), grain(0.26), pebbles("#5c6660", 24, 2)] },
    {
      coats: [
        plain("#5c6c38"),
        stains("#343c2880", 18, 18),
        stains("#6c842c70", 11, 13),
        grain(0.3),
        pebbles("#8ca040", 26, 2),
      ],
    },
    { coats: [plain("#545438"), ripples(0.08, [3, 4]), grain(0.24), pebbles("#909c4c", 30, 3)] },
    { coats: [plain("#68705c"), plates(7, 0.5), stains("#70982850", 9, 22), grain(0.16)] },
  ],
  walls: [
    {
      top: SLUDGE,
      heap: (look) => [
        crag(ROCK, [34, 34, 36], look),
        place(
          { at: [look * 4 - 10, 8, -4], roll: look * 8 - 16 },
          crag(ROCK, [19, 54 + (look % 3) * 14, 20], look + 5),
        ),
        cluster(look % 3 ? 4 : 0, 12, (x, z, index) =>
          lump(0x689830, [x + 10 - look * 4, 22 - z, z + 18], [10 - index, 6, 9 - index]),
        ),
      ],
    },
    {
      top: SLUDGE,
      heap: (look) => [
        crag(0x546038, [34, 36, 35], look),
        row(3, 17, (x, index) => place({ at: [x, 18, 14], roll: -x }, tusk(26 + hash(index, look) * 30))),
      ],
    },
  ],
  depths: { pit: [plain("#020402")] },
  banks: { lip: 0x687450, cliff: 0x485830 },
  decal: (look) => (look < 2 ? looseBones(look) : look < 4 ? spill("#88b83070", look) : stones(ROCK, look)),
  props: {
    feast,
    maw,
    bile,
    "bloated-carcass": () => [
      carcass(0x8c9468, 0x88383c, 62),
      cluster(7, 26, (x, z, index) =>
        lump(paint(0xc8d860, 0.6), [x + 52, 58 - index * 3, z + 6], 8 - index * 0.6),
      ),
      rod(paint(0xc07078, 0.5), 6, [-8, 22, 26], [8, 8, 50], [-14, 5, 62], [6, 5, 72], [24, 5, 64]),
    ],
    "rotting-tree": (look) => [
      tree(0x40382c, look + 7, ([x, y, z]) => [
        rod(0x688830, [0.8, 1.6], [x * 0.9, y - 4, z], [x * 0.9, y - 24, z]),
        lump(paint(0xb0c840, 0.5), [x * 0.9, y - 30, z], [5.5, 8, 5.5]),
      ]),
      series(3, (t) => lump(0xc8b870, [8 - t * 14, 20 + t * 30, 7], [10, 2.5, 8])),
    ],
    puffballs: (look) =>
      cluster(3 + look * 2, 13, (x, z, index) => [
        post(0xb8c098, [x, 0, z], 2.4, 15 - index * 2),
        lump(glowing(0xa0c840, 0.8), [x, 17 - index * 2, z], [8 - index, 6 - index * 0.6, 8 - index]),
      ]),
    leavings: (look) =>
      look ? [post(0x909898, [0, 0, 0], 14, 2, 18), skull([0, 8, 0], 7, 20)] : joint([-4, 0, 0], 30),
    brazier: () => brazier(BILE),
    castle: () =>
      castle(
        mottled(0x48543c, 0x687448, 30),
        BILE,
        [
          lathe(
            mottled(0x587038, 0x84904c, 24),
            [
              [34, 0],
              [46, 44],
              [36, 100],
              [24, 130],
              [32, 146],
              [0, 146],
            ],
            true,
          ),
          around(7, () => place({ at: [0, 142, 26] }, tusk(34))),
        ],
        row(5, 48, (x) => place({ at: [x, 0, 20], roll: -x / 3 }, tusk(84 - Math.abs(x) * 0.6))),
      ),
  },
}
