import {
  hash,
  hoop,
  lathe,
  type Model,
  pair,
  place,
  series,
  type Vec,
} from "../../../../../shared/bake/picture/index.ts"
import { mottled, paint } from "../../../../../shared/bake/sheet/index.ts"
import { blocks, grain, pebbles, plain, plates, ripples, stains } from "../../coats.ts"
import { crag, post, rod, row, slab } from "../../kit.ts"
import { crackedGround, looseBones, type Theme } from "../../theme.ts"
import {
  around,
  banked,
  brazier,
  carcass,
  castle,
  hand,
  head,
  hornedSkull,
  QUALITY,
  stones,
  tree,
} from "./wilds.ts"

const SAND = paint(0xb4a47c)
const RUIN = mottled(0x8c8c84, 0xa8a698, 26)
const DRIFTWOOD = 0x5c5048
const DUST = [plain("#5c4c40"), grain(0.2)]

const drift = (at: Vec, radii: Vec): Model => banked(SAND, at, radii)

/** Rock that the wind has worn into shelves. */
const shelves = (colours: readonly [number, number], look: number): Model =>
  series(3 + (look % 2), (t, index) =>
    place(
      { at: [(hash(look, index) - 0.5) * 12, index * 13, 0] },
      crag(paint(colours[index % 2 ? 1 : 0]), [37 - t * 15, 19, 38 - t * 15], look * 3 + index),
    ),
  )

const hourglass = (): Model =>
  place(
    { at: [0, 8, 0], roll: -14, tilt: -8 },
    [0, 168].map((y) => post(0x6c5840, [0, y, 0], 54, 12)),
    lathe(
      paint(0x9cb8b8, 0.9),
      [
        [38, 12],
        [38, 46],
        [6, 90],
        [38, 134],
        [38, 168],
      ],
      true,
    ),
    lathe(
      paint(0xd89848),
      [
        [4, 88],
        [12, 98],
        [32, 119],
        [39, 132],
      ],
      true,
    ),
    [-48, 48].map((x) => rod(0x6c5840, [5, 3.4, 6, 3.4, 5], [x, 10, 8], [x, 170, 8])),
    rod(paint(0xf0f8f8), 1.6, [-22, 24, 33], [-22, 44, 33], [-13, 62, 25]),
  )

const wheel = (): Model => [
  hoop(paint(0x4c4038), [0, 0, 0], 22, 3),
  series(4, (_, spoke) => place({ roll: spoke * 45 }, rod(DRIFTWOOD, 1.6, [-22, 0, 0], [22, 0, 0]))),
]

export const SLOTH: Theme = {
  quality: QUALITY,
  floors: [
    { coats: [plain("#bcac88"), ripples(0.075, [1, 9]), grain(0.08)] },
    { coats: [plain("#9c9484"), plates(6, 0.66, 0.08), grain(0.12)] },
    { coats: [plain("#6c645e"), grain(0.24), pebbles("#4c4444", 40, 2.2)] },
    {
      coats: [
        blocks({ size: [64, 48], joint: "#5c5650", colours: ["#8c887c", "#848076"], stagger: 0.5, round: 7 }),
        stains("#bcac8870", 9, 26),
        grain(0.14),
      ],
    },
  ],
  walls: [
    { top: DUST, haze: "#40302860", heap: (look) => shelves([0x84705c, 0xa8906c], look) },
    {
      top: DUST,
      haze: "#40302860",
      heap: (look) => [
        crag(0x8c8474, [32, 24, 34], look),
        place(
          { turn: look * 17 - 30, roll: look * 5 - 10 },
          slab(RUIN, [0, 6, 0], [42, 30 + (look % 3) * 12, 40], 4),
        ),
      ],
    },
  ],
  banks: { lip: 0x3c3434, cliff: 0x2c2024 },
  decal: (look) => (look < 2 ? looseBones(look) : look < 5 ? stones(0x9c9480, look) : crackedGround(look)),
  props: {
    sleeper: () => [
      drift([0, -4, 0], [140, 22, 92]),
      place({ at: [-14, 44, 6], size: 82, roll: 52, tilt: -30 }, head(RUIN, paint(0x7c7454, 0.2))),
      place({ at: [104, 0, 20], roll: -18 }, hand(0xa09e90)),
    ],
    hourglass: () => [hourglass(), drift([0, -2, 8], [70, 20, 56])],
    "buried-hand": () => [place({ roll: -12, size: 1.15 }, hand(0xa09e90)), drift([0, -2, 0], [44, 14, 30])],
    carcass: () => carcass(0x7c6450, 0x54302c, 50),
    "dead-tree": (look) =>
      tree(DRIFTWOOD, look + 2, ([x, y, z], bough) =>
        bough % 3 ? [] : rod(0x8c8c74, [1, 3, 0.4], [x * 0.85, y - 8, z], [x * 0.85 + 3, y - 44, z]),
      ),
    wagon: () => [
      place(
        { at: [-8, 14, 0], roll: -11 },
        slab(0x74604c, [0, 0, 0], [96, 8, 46]),
        [-22, 22].map((z) => [10, 20].map((y) => slab(0x84705c, [0, y, z], [98, 7, 3]))),
        row(3, 38, (x) =>
          place({ at: [x, 24, 0], turn: 74 }, hoop(paint(DRIFTWOOD), [0, 0, 0], 25, 1.8, [0, 0.5])),
        ),
        rod(DRIFTWOOD, 2.4, [44, 4, 6], [80, 6, 10]),
      ),
      place({ at: [-38, 20, 27] }, wheel()),
      drift([28, -2, 12], [40, 14, 26]),
    ],
    "dry-bush": (look) =>
      around(7 + look * 2, (twig) =>
        rod(0x746448, [1.4, 0.4], [0, 0, 0], [3, 10, 8], [-2, 14 + hash(twig, look) * 16, 17]),
      ),
    "ox-skull": () => hornedSkull([0, 6, -4], 8, 24),
    brazier: () => brazier(0xffa048),
    castle: () =>
      castle(
        RUIN,
        0xffa048,
        place(
          { roll: -6 },
          post(RUIN, [0, -6, 0], 42, 150, 34),
          place({ at: [0, 140, 0], roll: -18 }, post(0x5c5450, [0, 0, 0], 44, 50, 4)),
          drift([0, 0, 16], [48, 22, 50]),
        ),
        pair(place({ at: [30, 36, 10], size: 30, roll: -20, tilt: -20 }, head(RUIN))),
      ),
  },
}
