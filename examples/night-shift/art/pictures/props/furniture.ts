import {
  ball,
  box,
  type Colour,
  clamp,
  drum,
  hash,
  hoop,
  lathe,
  lerp,
  type Material,
  type Model,
  mix,
  pair,
  place,
  prism,
  rgb,
  scale,
  series,
  sheet,
  tube,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import {
  AMBER,
  BLACK,
  BONE,
  BRASS,
  COPPER,
  DEAL,
  EMBER,
  IRON,
  MAHOGANY,
  MARBLE,
  mottled,
  OXBLOOD,
  VERDIGRIS,
} from "../palette.ts"
import { candle } from "./lamps.ts"

export function table(wood: Material, [wide, tall, deep]: Vec): Model {
  const leg = lathe(
    wood,
    [
      [0.02, 0],
      [0.035, tall * 0.2],
      [0.025, tall * 0.3],
      [0.055, tall * 0.7],
      [0.03, tall * 0.8],
      [0.04, tall],
    ],
    true,
  )
  return [
    box(wood, [0, tall - 0.025, 0], [wide, 0.05, deep], 0.015),
    box(wood, [0, tall - 0.1, 0], [wide - 0.1, 0.12, deep - 0.1]),
    [-1, 1].map((side) => pair(place({ at: [wide / 2 - 0.09, 0, side * (deep / 2 - 0.09)] }, leg))),
  ]
}

export function armchair(cloth: Material, wide = 0.62): Model {
  return [
    box(cloth, [0, 0.36, 0], [wide, 0.24, 0.62], 0.08),
    place(
      { at: [0, 0.42, -0.28], tilt: -10 },
      box(cloth, [0, 0.38, 0], [wide, 0.8, 0.18], 0.09),
      series(6, (_, index) =>
        ball(BRASS, [((index % 3) - 1) * wide * 0.27, index < 3 ? 0.58 : 0.36, 0.09], 0.013, 8),
      ),
    ),
    pair(
      box(cloth, [wide / 2, 0.42, 0], [0.1, 0.36, 0.58], 0.04),
      tube(
        cloth,
        [
          [wide / 2 + 0.02, 0.62, -0.28],
          [wide / 2 + 0.02, 0.6, 0.24],
        ],
        0.075,
      ),
      [-0.24, 0.24].map((z) => drum(MAHOGANY, [wide / 2 - 0.02, 0, z], 0.02, 0.26, 0.04)),
    ),
  ]
}

/** Seen from behind, facing -z. */
export function pew(wide: number): Model {
  return [
    box(MAHOGANY, [0, 0.42, -0.2], [wide, 0.05, 0.4]),
    box(MAHOGANY, [0, 0.56, 0], [wide, 0.5, 0.04]),
    box(MAHOGANY, [0, 0.82, 0], [wide, 0.05, 0.1], 0.02),
    pair(
      box(MAHOGANY, [wide / 2, 0.42, -0.17], [0.06, 0.84, 0.48], 0.02),
      ball(MAHOGANY, [wide / 2, 0.9, 0], [0.05, 0.08, 0.05]),
    ),
  ]
}

/** Shelves against z = 0, with `stock` called for each place on them. */
export function shelves(
  wide: number,
  heights: readonly number[],
  step: number,
  stock: (index: number) => Model,
): Model {
  const count = Math.floor(wide / step)
  return heights.map((y, row) => [
    box(DEAL, [0, y - 0.02, 0.16], [wide + 0.1, 0.04, 0.32]),
    pair(
      tube(
        IRON,
        [
          [wide * 0.4, y - 0.03, 0.26],
          [wide * 0.4, y - 0.22, 0],
        ],
        0.012,
      ),
    ),
    series(count, (t, index) =>
      place({ at: [(t - 0.5) * (wide - step), y, 0.16] }, stock(row * count + index)),
    ),
  ])
}

export function book(index: number): Model {
  const cover = scale([OXBLOOD, VERDIGRIS, rgb(0x6b4a28)][Math.floor(hash(index, 3) * 3)] as Colour, 0.6)
  const tall = 0.2 + hash(index) * 0.1
  return [
    box({ colour: cover }, [0, tall / 2, 0], [0.052, tall, 0.2]),
    box(BRASS, [0, tall * 0.75, 0.1], [0.045, 0.015, 0.006]),
  ]
}

export function bottle(index: number): Model {
  const glass: Material = {
    colour: scale([VERDIGRIS, AMBER, OXBLOOD][index % 3] as Colour, 0.4),
    gloss: 0.8,
    polish: 80,
  }
  return place(
    { size: 0.8 + hash(index) * 0.6 },
    lathe(glass, [
      [0.05, 0],
      [0.055, 0.13],
      [0.018, 0.18],
      [0.02, 0.24],
      [0, 0.24],
    ]),
  )
}

/** A dial of radius 1 that faces +z. It has stopped. */
export function dial(): Model {
  return [
    ball({ colour: mottled(BONE, 2, 0.4) }, [0, 0, 0], [1, 1, 0.06]),
    hoop(BRASS, [0, 0, 0], 1, 0.1),
    series(12, (_, hour) => place({ roll: hour * 30 }, box(BLACK, [0, 0.74, 0.06], [0.06, 0.22, 0.02]))),
    place({ roll: 50 }, box(BLACK, [0, 0.2, 0.08], [0.08, 0.55, 0.02])),
    place({ roll: -70 }, box(BLACK, [0, 0.28, 0.08], [0.05, 0.75, 0.02])),
  ]
}

export function longcaseClock(): Model {
  return [
    box(MAHOGANY, [0, 0.25, 0], [0.55, 0.5, 0.36], 0.02),
    box(MAHOGANY, [0, 1.1, 0], [0.42, 1.3, 0.28], 0.02),
    box(MAHOGANY, [0, 2, 0], [0.56, 0.56, 0.36], 0.02),
    prism(
      MAHOGANY,
      [
        [-0.33, 2.28],
        [0.33, 2.28],
        [0, 2.5],
      ],
      -0.2,
      0.2,
    ),
    box(BLACK, [0, 1.15, 0.14], [0.24, 0.95, 0.01]),
    tube(
      BRASS,
      [
        [0, 1.6, 0.15],
        [0.03, 0.9, 0.15],
      ],
      0.008,
    ),
    ball(BRASS, [0.03, 0.88, 0.15], [0.08, 0.08, 0.02]),
    place({ at: [0, 2, 0.19], size: 0.21 }, dial()),
  ]
}

export function fire(count: number, wide: number): Model {
  const tongue = lathe(
    { colour: ([, y]) => mix(AMBER, scale(EMBER, 0.4), clamp(y * 1.3)), glow: 4 },
    [
      [0, 0],
      [0.16, 0.15],
      [0.09, 0.5],
      [0, 1],
    ],
    true,
  )
  return series(count, (t, index) => {
    const size = 0.16 + hash(index, 1) * 0.2 + Math.sin(t * Math.PI) * 0.12
    return place(
      { at: [(t - 0.5) * wide, 0.05, hash(index, 2) * 0.12], roll: hash(index, 3) * 24 - 12, size },
      tongue,
    )
  })
}

export function fireplace(): Model {
  const slate: Material = { ...MARBLE, colour: mottled(rgb(0x5d625a), 6, 0.4) }
  return [
    box(BLACK, [0, 0.55, 0.08], [1.2, 1.1, 0.04]),
    pair(box(slate, [0.68, 0.55, 0.18], [0.26, 1.1, 0.36], 0.03)),
    box(slate, [0, 1.12, 0.18], [1.62, 0.26, 0.36], 0.03),
    box(MARBLE, [0, 1.28, 0.2], [1.9, 0.07, 0.48], 0.02),
    box(slate, [0, 0.03, 0.4], [1.9, 0.06, 0.8]),
    place({ at: [0, 0.1, 0.16] }, fire(11, 0.7)),
    series(9, (t) => drum(IRON, [lerp(-0.45, 0.45, t), 0.05, 0.38], 0.015, 0.3, 0.006)),
    pair([0.6, 0.78].map((x) => place({ at: [x, 1.31, 0.25], size: 1.3 }, candle(0.9 - x)))),
  ]
}

export function crate(side: number): Model {
  return [
    series(4, (t) => box(DEAL, [0, side * lerp(0.125, 0.875, t), 0], [side, side * 0.235, side])),
    pair(box(DEAL, [side * 0.45, side / 2, 0], [side * 0.14, side, side * 1.06])),
  ]
}

export function fern(): Model {
  const leaf: Material = { colour: scale(VERDIGRIS, 0.45), gloss: 0.1 }
  const frond = sheet(leaf, [2, 40], (u, v) => {
    const breadth = Math.sin(v * Math.PI) * 0.12 * (Math.round(v * 40) % 2 ? 1 : 0.25)
    return [(u * 2 - 1) * breadth, v * 1.5 - v * v * 1.05, v * 0.6]
  })
  return [
    lathe(
      COPPER,
      [
        [0.16, 0],
        [0.07, 0.12],
        [0.07, 0.4],
        [0.22, 0.6],
        [0.18, 0.78],
        [0.24, 0.82],
      ],
      true,
    ),
    series(16, (t, index) =>
      place({ at: [0, 0.78, 0], turn: index * 137, tilt: t * 50 - 20, size: 1.25 - t * 0.3 }, frond),
    ),
  ]
}
