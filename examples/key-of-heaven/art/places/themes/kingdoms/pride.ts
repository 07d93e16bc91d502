import {
  ball,
  lathe,
  type Material,
  type Model,
  pair,
  place,
  prism,
  rgb,
  type Vec,
} from "../../../../../shared/bake/picture/index.ts"
import { mottled, paint } from "../../../../../shared/bake/sheet/index.ts"
import { blocks, fissure, fissures, grain, pebbles, plain, plates, ripples, stains } from "../../coats.ts"
import { crag, GOLD, lit, lump, post, rod, row, sketch, slab } from "../../kit.ts"
import { spill, type Theme } from "../../theme.ts"
import { around, banked, brazier, castle, crystals, hand, head, QUALITY, stones } from "./wilds.ts"

const ICE: Material = { ...mottled(0x58a0dc, 0x90d0f4, 24), gloss: 0.8, polish: 30, sheen: rgb(0x70a8d0) }
const SNOW = paint(0xb8d0f8)
const FROZEN = mottled(0x5878a8, 0x7898c0, 24)
const SILVER = paint(0xc0cce0, 0.8)
const HAZE = "#284080a0"
const FIRN = [plain("#304880"), grain(0.2)]

const snowdrift = (at: Vec, radii: Vec): Model => banked(SNOW, at, radii)

const crown = (): Model => [
  lathe(GOLD, [
    [62, 0],
    [66, 4],
    [62, 8],
    [62, 30],
    [67, 36],
    [58, 36],
    [58, 0],
  ]),
  around(9, () => [
    place(
      { at: [0, 34, 62], tilt: 12 },
      prism(
        GOLD,
        [
          [-21, 0],
          [21, 0],
          [0, 50],
        ],
        -3,
        3,
      ),
      lump(SILVER, [0, 52, 0], 6),
    ),
    lump(paint(0x3868f0, 1), [0, 19, 62], [8, 8, 5]),
  ]),
]

/** A robed king, about 100 high, with an arm raised. */
const king = (stone: Material): Model => [
  lathe(
    stone,
    [
      [19, 0],
      [14, 30],
      [12, 52],
      [17, 68],
      [5, 76],
    ],
    true,
  ),
  rod(stone, [6, 4.5, 4], [14, 68, 0], [26, 78, 4], [29, 98, 6]),
  rod(stone, [6, 4.5, 4], [-14, 68, 0], [-25, 52, 2], [-12, 44, 9]),
  place({ at: [0, 85, 2], size: 10.5, tilt: -26 }, head(stone, SILVER, lit(0xb0e8ff))),
]

export const PRIDE: Theme = {
  quality: QUALITY,
  floors: [
    { coats: [plain("#a8bcd8"), ripples(0.04, [2, 4]), grain(0.07)] },
    { coats: [plain("#6ca0cc"), plates(3, 1.35, 0.12), fissures("#c8e8ff70", 8), grain(0.12, [2, 8])] },
    {
      coats: [plain("#4c7cb4"), grain(0.24, [3, 3]), fissures("#a0d0f890", 12), pebbles("#88b8e0", 26, 1.6)],
    },
    {
      coats: [
        blocks({ size: [48, 48], joint: "#c0d8f0", colours: ["#7890b8", "#6880ac"], chequered: true }),
        stains("#a8bcd870", 8, 24),
        grain(0.1),
      ],
    },
  ],
  walls: [
    {
      top: FIRN,
      haze: HAZE,
      heap: (look) => [
        crag(ICE, [34, 50 + (look % 3) * 13, 36], look),
        place({ at: [0, 34 + (look % 3) * 10, 0] }, crag(SNOW, [27, 20, 29], look)),
      ],
    },
    {
      top: FIRN,
      haze: HAZE,
      heap: (look) => [crag(SNOW, [32, 20, 33], look), crystals(ICE, 4, [13, 74], look)],
    },
  ],
  depths: { pit: [plain("#020618")] },
  banks: { lip: 0xc8dcf0, cliff: 0x4898dc },
  decal: (look) =>
    look < 3
      ? stones(ICE, look)
      : look < 5
        ? spill("#e0ecfc80", look)
        : sketch(70, 70, ["#e8f4ffa0", fissure(look, 6), 1.2]),
  props: {
    "frozen-giant": () => [
      snowdrift([0, -4, 0], [118, 18, 90]),
      ball(FROZEN, [0, 10, -14], [84, 44, 46]),
      place({ at: [0, 88, 6], size: 52, tilt: -28 }, head(FROZEN, ICE, lit(0xc0f0ff))),
      row(7, 26, (x) =>
        place(
          { at: [x, 62, 62 - Math.abs(x) / 2], roll: 180 },
          post(SNOW, [0, 0, 0], 6, 50 - Math.abs(x), 0),
        ),
      ),
      pair(
        place({ at: [92, 0, 34], roll: -12, size: 0.9 }, hand(0x6c8cb8)),
        place({ at: [58, 0, 52] }, crystals(ICE, 4, [10, 48], 1)),
      ),
    ],
    "fallen-crown": () => [
      place({ at: [0, 8, 0], roll: 13, size: [1.15, 1, 0.9] }, crown()),
      snowdrift([-20, -2, 6], [74, 18, 58]),
      place({ at: [70, 0, 24] }, crystals(ICE, 3, [8, 36], 2)),
    ],
    monument: () => [
      slab(FROZEN, [0, 0, 0], [84, 14, 84], 2),
      slab(FROZEN, [0, 14, 0], [62, 26, 62], 2),
      slab(SNOW, [0, 39, 0], [66, 5, 66], 2.5),
      place({ at: [0, 42, 0], size: 1.45 }, king(paint(0xb8c8e0, 0.3))),
    ],
    "ice-spire": (look) => crystals(ICE, 5, [11, 116 + look * 20], look + 3),
    "frozen-soul": (look) => [
      place({ at: [0, 0, -12] }, crystals(ICE, 4, [13, 96], look)),
      place({ size: [look ? -0.7 : 0.7, 0.7, 0.7], at: [0, 0, 10], roll: 6 }, king(paint(0x445c90))),
      place({ at: [0, 0, 12] }, crag(ICE, [21, 26, 16], look)),
    ],
    icicles: (look) => crystals(ICE, 3 + look * 2, [4.5, 26], look),
    banner: () => [
      crag(SNOW, [12, 8, 10], 1),
      post(SILVER, [0, 0, 0], 1.8, 92, 1),
      rod(SILVER, 1.4, [-16, 82, 2], [16, 82, 2]),
      pair(
        prism(
          paint(0x40308c),
          [
            [0, 82],
            [0, 46],
            [14, 32],
            [14, 82],
          ],
          2,
          3,
        ),
      ),
      prism(
        GOLD,
        [
          [-7, 58],
          [7, 58],
          [0, 74],
        ],
        3,
        4,
      ),
    ],
    brazier: () => brazier(0x70c8ff),
    castle: () =>
      castle(FROZEN, 0x80d8ff, crystals(ICE, 6, [22, 240], 4), place({ at: [0, 8, 0], size: 0.8 }, crown())),
  },
}
