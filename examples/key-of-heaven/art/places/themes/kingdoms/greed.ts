import {
  ball,
  hash,
  hoop,
  lathe,
  type Material,
  type Model,
  pair,
  place,
  repaint,
  rgb,
  series,
  type Vec,
} from "../../../../../shared/bake/picture/index.ts"
import { mottled, paint, withPlainEdges } from "../../../../../shared/bake/sheet/index.ts"
import { band, blocks, grain, mark, pebbles, plain, plates, repeated, ripples } from "../../coats.ts"
import { cluster, crag, lit, lump, post, rod, skull, slab, solid } from "../../kit.ts"
import type { Theme } from "../../theme.ts"
import { brazier, castle, crystal, crystals, hornedSkull, QUALITY, stones } from "./wilds.ts"

const BULLION: Material = { colour: rgb(0xf8b020), gloss: 0.9, polish: 14, sheen: rgb(0xa06010) }
const LAPIS = paint(0x205878, 0.4)
const MARBLE = mottled(0xa89c84, 0xc0b49c, 20)
const MESA = 0x94482c

const coin = (at: Vec, seed: number): Model =>
  place(
    { at, tilt: hash(seed, 1) * 50 - 10, roll: hash(seed, 2) * 60 - 30 },
    post(BULLION, [0, 0, 0], 5.5, 1.8),
  )

const gem = (at: Vec, seed: number): Model =>
  place({ at, roll: hash(seed) * 60 - 30 }, crystal(paint(seed % 2 ? 0x20d0a0 : 0x4080f0, 1), 5, 15, 5, 0.5))

/** A cone of loose coins. */
const hoard = (radius: number, height: number, seed: number): Model => [
  post(paint(0xc88818), [0, 0, 0], radius * 0.94, height - 2, 0),
  cluster(Math.round(radius ** 2 / 34), radius, (x, z, index) =>
    coin([x, height * (1 - Math.hypot(x, z) / radius) + 1, z], index + seed * 200),
  ),
]

const chest = (isOpen: boolean): Model => [
  slab(0x5c3020, [0, 0, 0], [40, 22, 30], 2),
  pair(slab(BULLION, [14, 0, 0], [4, 23, 32])),
  slab(BULLION, [0, 12, 15], [7, 9, 3]),
  isOpen ? place({ at: [0, 20, 0] }, hoard(15, 10, 3), gem([6, 6, 4], 1)) : [],
  place(
    { at: [0, 22, -15], tilt: isOpen ? -100 : 0 },
    slab(0x6c3824, [0, 0, 15], [40, 11, 30], 5),
    pair(slab(BULLION, [14, 0, 15], [4, 12, 32], 2)),
  ),
]

const scalePan = (x: number, y: number, beam: number, load: Model): Model => [
  [-30, 30].map((side) => rod(BULLION, 1.2, [x, beam, 0], [x + side, y + 8, 0])),
  place({ at: [x, y, 0] }, post(BULLION, [0, 0, 0], 20, 9, 36), place({ at: [0, 9, 0] }, load)),
]

const scales = (): Model => [
  slab(MARBLE, [0, 0, 0], [230, 10, 110], 3),
  post(LAPIS, [0, 10, 0], 28, 22, 18),
  rod(BULLION, [10, 6, 9, 5, 7], [0, 30, 0], [0, 168, 0]),
  skull([0, 178, 4], 14, 0, lit(0x40ffc0)),
  rod(BULLION, [3, 6, 3], [-84, 130, 0], [0, 152, 0], [84, 168, 0]),
  scalePan(-82, 16, 130, hoard(30, 34, 1)),
  scalePan(82, 78, 168, skull([0, 9, 6], 11)),
]

const obelisk = (height: number): Model => [
  slab(MARBLE, [0, 0, 0], [36, 10, 36]),
  place(
    { turn: -20 },
    crystal(LAPIS, 17, height, 4, 0.01),
    place({ at: [0, height - 2, 0] }, crystal(BULLION, 18, 30, 4, 0.8)),
  ),
  series(4, (t) => lump(BULLION, [0, 24 + t * (height - 42), 12], [5, 5, 1.5])),
]

export const GREED: Theme = {
  quality: QUALITY,
  floors: [
    { coats: [plain("#bc9050"), ripples(0.08, [5, 5]), grain(0.1)] },
    {
      coats: [plain("#b88838"), grain(0.16), pebbles("#d8a840", 260, 3.6), pebbles("#f0cc68", 70, 3)],
    },
    { coats: [plain("#a48c6c"), plates(3, 0.74, 0.1), grain(0.12)] },
    {
      coats: [
        blocks({ size: [48, 48], joint: "#b89040", colours: ["#406870", "#385c68"], chequered: true }),
        repeated([48, 48], mark("#c8a050", "M24 14l10 10l-10 10l-10 -10Z", 1.5)),
        grain(0.14),
      ],
    },
  ],
  walls: [
    {
      top: [plain("#48281c"), grain(0.24)],
      heap: (look) => [
        crag(MESA, [34, 48 + (look % 3) * 12, 36], look),
        look % 2 ? [] : place({ at: [look * 5 - 10, 22, 22], tilt: 30 }, crystals(BULLION, 3, [6, 24], look)),
      ],
    },
    {
      top: [
        blocks({ size: [48, 24], joint: "#1c140c", colours: ["#382818", "#302414"], stagger: 0.5 }),
        grain(0.14),
      ],
      face: [
        blocks({ size: [48, 24], joint: "#7c5830", colours: ["#d8b880", "#ccac74"], stagger: 0.5 }),
        band("#f0c048", 12, 30),
        band("#205060", 15, 24),
        repeated([24, 96], mark("#f0c048", "M0 35h5v-16h14v11h-7v-5M5 35h19", 2)),
        grain(0.14),
      ],
      rim: "#e8b840",
    },
  ],
  banks: { lip: 0xa87038, cliff: 0x94482c },
  decal: (look) =>
    look < 4
      ? withPlainEdges(
          solid(
            cluster(2 + look, 16, (x, z, index) =>
              place({ at: [x, 0, z], size: 0.75 }, coin([0, 1, 0], index + look)),
            ),
          ),
        )
      : stones(0x846850, look),
  props: {
    "gold-heap": (look) => [
      place({ at: [-12, 0, -4] }, hoard(56, 74 - look * 14, look)),
      place({ at: [40, 0, 22] }, hoard(30, 30, look + 2)),
      cluster(5, 36, (x, z, index) => gem([x - 12, 62 - index * 9, z + 8], index)),
      look ? place({ at: [-30, 14, 36], roll: 16, turn: 20 }, chest(true)) : skull([-20, 26, 40], 9, -20),
    ],
    scales,
    idol: () => [
      slab(MARBLE, [0, 0, 0], [132, 18, 96], 3),
      place({ at: [0, 18, 0] }, hoard(46, 30, 4)),
      repaint(BULLION, hornedSkull([0, 74, -14], 32, 0)),
      pair(lump(lit(0x40ffc0), [17, 86, 7], 7)),
    ],
    obelisk: () => obelisk(104),
    chest: (look) => place({ turn: look * 30 - 15 }, chest(look > 0)),
    "coin-stacks": (look) =>
      cluster(3 + look, 11, (x, z, stack) =>
        series(7 - stack * 2 + look, (_, index) =>
          post(BULLION, [x + hash(index, stack) * 2, index * 3.4, z], 6, 2.6),
        ),
      ),
    gems: () => cluster(4, 11, (x, z, index) => gem([x, 0, z], index)),
    brazier: () => brazier(0xffd050),
    castle: () =>
      castle(
        MARBLE,
        0xffc040,
        [
          post(LAPIS, [0, 0, 0], 36, 120, 32),
          place(
            { at: [0, 118, 0] },
            lathe(
              BULLION,
              [
                [30, 0],
                [44, 22],
                [30, 48],
                [7, 68],
                [0, 96],
              ],
              true,
            ),
          ),
        ],
        [
          ball(BULLION, [0, 44, 10], [42, 42, 7]),
          hoop(LAPIS, [0, 44, 14], 33, 2.5),
          skull([0, 46, 16], 15, 0, lit(0x40ffc0)),
        ],
      ),
  },
}
