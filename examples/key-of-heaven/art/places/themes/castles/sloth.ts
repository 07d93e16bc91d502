import {
  hash,
  hoop,
  type Model,
  oval,
  type Point2,
  pair,
  place,
  series,
  sheet,
  type Vec,
} from "../../../../../shared/bake/picture/index.ts"
import {
  drawing,
  mottled,
  paint,
  polar,
  trace,
  withPlainEdges,
} from "../../../../../shared/bake/sheet/index.ts"
import {
  band,
  blocks,
  fissure,
  fissures,
  grain,
  mark,
  plain,
  plates,
  repeated,
  scattered,
  stains,
} from "../../coats.ts"
import {
  blot,
  candle,
  cluster,
  crag,
  IRON,
  lump,
  type Pen,
  post,
  rod,
  row,
  SOOT,
  skull,
  slab,
  write,
} from "../../kit.ts"
import { crackedGround, litter, looseBones, type Theme } from "../../theme.ts"
import { lancet, QUALITY, radially, roundel } from "./fittings.ts"

const OAK = 0x6c5444
const LINEN = 0xd4ccb8
const SILK = paint(0xe4e4ec)
const BRASS = paint(0x9c8450, 0.3)
const BLANKETS = [0x586480, 0x746c58, 0x685c74]
const HOURS = "XII I II III IIII V VI VII VIII IX X XI".split(" ")

/** Spokes from the origin over `sweep`, in turns, with threads that sag between them. */
function web(pen: Pen, colour: string, radius: number, seed: number, [from, to]: Point2 = [0, 1]): void {
  const gaps = Math.round((to - from) * 8) + 2
  const at = (spoke: number, share: number) =>
    polar(
      from + ((to - from) * spoke) / gaps,
      radius * share * (0.8 + hash(Math.floor(spoke) % gaps, seed) * 0.2),
    ).join(" ")
  for (let spoke = 0; spoke < gaps; spoke++) {
    trace(pen, colour, `M0 0L${at(spoke, 1)}`, 1.3)
    for (let ring = 1; ring < 6; ring++) {
      if (hash(spoke, ring, seed) < 0.14) continue
      trace(
        pen,
        colour,
        `M${at(spoke, ring / 6)}Q${at(spoke + 0.5, ring / 7.5)} ${at(spoke + 1, ring / 6)}`,
        1,
      )
    }
  }
}

/** A sheet of threads that hangs from `top` to the line between two points. */
function veil(top: Vec, left: Vec, right: Vec): Model {
  const at = (across: number, down: number, sag = 0): Vec => {
    const axis = (index: 0 | 1 | 2) =>
      top[index] + (left[index] + (right[index] - left[index]) * across - top[index]) * down
    return [axis(0), axis(1) - sag, axis(2)]
  }
  return [
    series(4, (t) => rod(SILK, 0.7, top, at(t, 0.5, 4), at(t, 1))),
    [0.35, 0.6, 0.85].map((down) => rod(SILK, 0.6, at(0, down, 3), at(0.5, down, 8), at(1, down, 2))),
  ]
}

const bed = (blanket: number): Model => [
  slab(OAK, [0, 5, 0], [40, 9, 104]),
  slab(OAK, [0, 0, -52], [42, 40, 5], 3),
  slab(OAK, [0, 0, 52], [42, 21, 4], 2),
  slab(LINEN, [0, 13, 0], [36, 7, 98], 3),
  lump(LINEN, [0, 22, -38], [15, 5, 10]),
  sheet(mottled(blanket, 0x74747c, 30), [14, 14], (u, v) => {
    const across = u * 2 - 1
    const body = Math.exp(-across * across * 5) * (8 - v * 3)
    return [across * 22, 23 - across ** 6 * 15 + body + Math.sin(v * 15 + u * 6) * 1.2, v * 72 - 24]
  }),
]

const fourPoster = (): Model => [
  place({ size: [2, 1.3, 1.5] }, bed(0x586480)),
  pair(skull([16, 38, -52], 8, -30)),
  pair(
    post(OAK, [42, 0, -78], 4, 104, 3),
    post(OAK, [42, 0, 78], 4, 84, 3),
    rod(OAK, 3, [42, 102, -78], [42, 84, 0], [42, 82, 78]),
  ),
  rod(0x485c88, [5, 10, 5], [-42, 102, -78], [0, 88, -76], [42, 102, -78]),
  pair(
    rod(0x485c88, [9, 5, 10], [38, 96, -76], [42, 50, -74], [40, 14, -70]),
    veil([42, 82, 78], [42, 28, 78], [2, 28, 78]),
  ),
]

const cocoon = (look: number): Model =>
  place(
    { roll: look * 16 - 8 },
    rod(0xc8c8d0, [8, 14, 16, 10], [0, 6, 0], [0, 54, 0]),
    series(8, (t, index) =>
      place(
        { at: [0, 8 + t * 46, 0], tilt: 90, roll: 0, turn: index * 80 },
        place({ tilt: 14 }, hoop(SILK, [0, 0, 0], 10 + Math.sin(t * 3) * 6, 1.3)),
      ),
    ),
    skull([0, 63, 5], 8, look * 50 - 25),
    pair(veil([6, 52, 0], [30, 0, 4], [14, 0, 22])),
  )

const deadSpider = (): Model => [
  lump(0x8c8890, [-36, 30, 0], [50, 34, 46]),
  series(4, (t) => lump(paint(0xc8b890), [-66 + t * 56, 56 + Math.sin(t * 3) * 5, 14], [5, 4, 13])),
  lump(0x747078, [30, 20, 4], [30, 21, 28]),
  veil([-36, 66, 6], [-96, 0, 40], [-10, 0, 80]),
  cluster(6, 10, (x, y) => lump(SOOT, [46 + x / 2, 28 + y / 2, 20 + x], 3)),
  [-1, 1].map((side) =>
    series(4, (t) =>
      rod(
        0x9c98a0,
        [6, 5, 4, 1],
        [14 + t * 26, 20, side * 20],
        [-30 + t * 100, 74, side * 52],
        [-62 + t * 146, 48, side * 78],
        [-70 + t * 160, 0, side * 84],
      ),
    ),
  ),
]

export const SLOTH_CASTLE: Theme = {
  quality: QUALITY,
  floors: [
    {
      coats: [
        blocks({
          size: [96, 16],
          joint: "#342c2c",
          colours: ["#847468", "#786c62", "#8c7e70", "#70645c"],
          stagger: 0.37,
        }),
        grain(0.16, [2, 8]),
        stains("#b8b4b022", 9, 34),
        repeated([96, 48], mark("#342c2c", oval(5, 5, 1) + oval(5, 11, 1))),
      ],
    },
    {
      coats: [plain("#84808a"), plates(5, 0.4), stains("#b8b4b020", 8, 30), grain(0.1)],
      trim: "#5c4c40",
    },
    {
      coats: [
        plain("#706c78"),
        stains("#8c889440", 8, 40),
        scattered(2, (pen, index) => web(pen, "#d8d8e838", 96, index)),
      ],
    },
    {
      coats: [
        plain("#566284"),
        repeated(
          [96, 96],
          mark("#98967c", "M28 12a13 13 0 1 0 9 20a11 11 0 0 1 -9 -20Z"),
          mark("#84888c", "M72 64l2 6l6 2l-6 2l-2 6l-2 -6l-6 -2l6 -2Z"),
          mark("#4a5474", "M0 48L48 96L96 48L48 0Z", 3),
        ),
        stains("#a0a0a424", 10, 30),
        grain(0.1),
      ],
      trim: "#8c7c54",
    },
  ],
  walls: [
    {
      top: [
        blocks({ size: [24, 16], joint: "#121016", colours: ["#1e1c24", "#222028"], stagger: 0.5, round: 5 }),
      ],
      rim: "#6c6058",
      face: [
        plain("#8c8c88"),
        repeated([24, 144], mark("#74808c", "M0 0h10v144h-10Z")),
        stains("#58504880", 7, 24),
        fissures("#28242c", 8),
        band("#4c3c34", 102, 42),
        repeated([48, 144], mark("#30241f", "M7 111h34v26h-34Z", 2)),
        mark("#40322c", "M0 10Q96 30 192 10M0 101h192", 8),
        grain(0.2, [8, 1]),
      ],
    },
    {
      top: [plain("#14121a"), scattered(2, (pen, index) => web(pen, "#282630", 90, index))],
      heap: (look) => [
        crag(paint(0x908c9c), [33, 40 + look * 4, 35], look),
        cluster(3 + look, 17, (x, z, index) =>
          lump(SILK, [x * 1.2, 46 - index * 4, z + 16], 9 + (index % 3)),
        ),
      ],
    },
  ],
  decal: (look) =>
    look < 1 ? looseBones(look) : look < 3 ? litter("#c8c4b4", 5, look) : crackedGround(look),
  props: {
    bed: (look) =>
      place(
        { turn: look * 3 - 3, roll: look * 3 - 3 },
        bed(BLANKETS[look] as number),
        look === 1 ? veil([20, 40, -52], [-16, 28, -10], [20, 28, 20]) : skull([0, 31, -33], 8, 15),
      ),
    "four-poster": fourPoster,
    "great-bed": () => [
      place({ size: [5.4, 1.7, 1.5] }, bed(0x685c74)),
      row(7, 100, (x) => post(OAK, [x, 0, -76], 8, 130 - Math.abs(x) / 2, 3)),
      pair(lump(LINEN, [46, 46, -50], [40, 12, 22]), veil([0, 128, -72], [110, 34, 20], [106, 76, -72])),
    ],
    cocoon,
    "dead-spider": deadSpider,
    clock: () =>
      place(
        { roll: -7 },
        slab(OAK, [0, 0, 0], [34, 16, 24]),
        slab(OAK, [0, 16, 0], [25, 54, 18]),
        slab(0x201820, [0, 22, 9], [13, 42, 2]),
        rod(BRASS, [1, 1, 1, 4], [0, 62, 11], [3, 30, 11]),
        slab(OAK, [0, 68, 0], [36, 34, 22], 6),
        lump(LINEN, [0, 84, 11], [13, 13, 2]),
        rod(IRON, 1.1, [-7, 78, 14], [0, 84, 14], [1, 73, 14]),
        veil([16, 90, 8], [14, 20, 10], [40, 6, 10]),
      ),
    armchair: () => [
      slab(0x7c6890, [0, 4, 2], [36, 16, 36], 5),
      place({ tilt: -12 }, slab(0x7c6890, [0, 8, -10], [36, 48, 10], 5)),
      pair(slab(0x6c5880, [17, 6, 2], [9, 26, 36], 4), rod(LINEN, 2, [5, 24, 2], [8, 24, 20], [9, 2, 26])),
      series(4, (t) => rod(LINEN, 1.5, [-8, 26 + t * 14, -4], [0, 25 + t * 14, 3], [8, 26 + t * 14, -4])),
      skull([5, 48, -3], 7, 30),
    ],
    chandelier: () =>
      place(
        { at: [0, 14, 0], roll: 9 },
        [58, 32].map((radius, tier) => [
          place({ at: [0, tier * 20, 0], tilt: 90 }, hoop(BRASS, [0, 0, 0], radius, 3.4)),
          series(8, (_, index) =>
            place(
              { turn: index * 45 + tier * 20 },
              candle([0, tier * 20, radius], 8 + (index % 3) * 5),
              rod(BRASS, 1.6, [0, tier * 20, radius], [0, 14, 16], [0, 52, 0]),
            ),
          ),
        ]),
        veil([0, 52, 0], [-58, 0, 10], [10, 0, 58]),
      ),
    candles: () => [
      lump(LINEN, [0, 0, 0], [16, 3, 14]),
      cluster(5, 11, (x, z, index) => candle([x, 0, z], 28 - index * 5)),
    ],
    "floor-web": () => withPlainEdges(drawing(160, 160, (pen) => web(pen, "#e8e8f4b0", 78, 0))),
    "wall-web": () =>
      withPlainEdges(
        drawing(160, 144, (pen) => {
          pen.translate(0, -66)
          web(pen, "#f0f0f8", 108, 4, [0.1, 0.4])
          trace(pen, "#f0f0f8", `M-78 0H78M22 60v40`, 1.2)
          pen.translate(22, 104)
          trace(pen, "#141018", "M-13 -9l6 -2l14 14l6 8M13 -9l-6 -2l-14 14l-6 8M-15 2l6 -5h18l6 5", 2)
          trace(pen, "#141018", oval(0, -3, 6, 8) + oval(0, 6, 4))
        }),
      ),
    window: () =>
      drawing(48, 96, (pen) => {
        lancet(pen, [16, 76], "#5c4c40", "#d8e4ff", "#6880b8")
        trace(pen, "#30282c", "M0 -36v74M-16 -6h32M-16 16h32", 2)
        trace(pen, "#7c6450", "M-20 22L20 6M-20 26L20 34", 7)
      }),
    dial: () =>
      drawing(336, 336, (pen) => {
        roundel(pen, "#a09c90", "#5c4c38", 162)
        trace(pen, "#84807860", blot(110, 90, 3))
        trace(pen, "#5c4c38", oval(0, 0, 102), 2)
        radially(pen, 60, () => trace(pen, "#5c4c38", "M0 102v7", 1.5))
        radially(pen, 12, (hour) => write(pen, "#40362e", HOURS[hour] as string, [0, -129, 27]))
        trace(
          pen,
          "#342c2c",
          "M-5 -14L5 -14Q4 60 22 84L6 112L0 84Q-8 50 -5 -14ZM8 -8L-46 38l-2 -10l-16 34l34 -14l-10 -3L10 4Z",
        )
        trace(pen, "#342c2c", oval(0, 0, 12))
        radially(pen, 3, (index) => trace(pen, "#40362e", fissure(index + 2, 22), 1.3))
      }),
  },
}
