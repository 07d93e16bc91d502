import {
  add,
  ball,
  box,
  curve,
  drum,
  hoop,
  lathe,
  type Material,
  type Model,
  type Point2,
  pair,
  place,
  series,
  tube,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import { dial } from "./hospital.ts"
import { atCorners, block, castor, disc, panel, rod, surround } from "./kit.ts"
import { BRASS, BURGUNDY, CREAM, LEAF, OAK, paint, SLATE, striped, TEAL, WALNUT } from "./palette.ts"

function seat(width: number, cushions: number, velvet: Material, back: number): Model {
  const each = (width - 18) / cushions
  const places = series(cushions, (_, index) => (index - (cushions - 1) / 2) * each)
  return [
    atCorners(width / 2 - 7, 10, drum(BRASS, [0, 0, 0], 1.6, 8, 3)),
    block(velvet, [0, 7, 0], [width - 6, 11, 28], 3),
    places.map((x) => [
      block(velvet, [x, 17, 3], [each, 9, 26], 4),
      block(velvet, [x, 22, -10], [each + 2, back - Math.abs(x) * 0.2, 10], 7),
      [-0.2, 0.2].map((side) => ball(BRASS, [x + side * each, 12 + back - Math.abs(x) * 0.2, -5], 1.1)),
    ]),
    pair(
      block(velvet, [width / 2 - 6, 10, 0], [9, 22, 28], 3),
      rod(velvet, 6.4, [width / 2 - 5, 32, -8], [width / 2 - 5, 32, 10]),
      ball(BRASS, [width / 2 - 5, 32, 16], 1.6),
    ),
  ]
}

export function sofa(): Model {
  return [
    seat(112, 3, paint(0x2c8478), 34),
    place({ at: [-33, 33, 3], roll: 20 }, box(paint(0xe0b058), [0, 0, 0], [17, 17, 7], 4)),
  ]
}

export const armchair = (): Model => seat(54, 1, paint(0xd09440), 42)

export function grandfatherClock(): Model {
  return [
    block(WALNUT, [0, 0, 0], [34, 22, 18], 2),
    surround(BRASS, [0, 11, 7.4], [20, 9], 1.4),
    block(WALNUT, [0, 22, 0], [26, 54, 14]),
    block(paint(0x38222a), [0, 28, 7], [15, 42, 1]),
    rod(BRASS, 0.8, [0, 69, 8], [2, 40, 8]),
    ball(BRASS, [2, 38, 8], [5, 5, 1.5]),
    [21, 73].map((y) => block(OAK, [0, y, 0], [36, 3.5, 20])),
    block(WALNUT, [0, 76, 0], [32, 25, 16]),
    disc(WALNUT, [0, 95, -8], 15, 15.6),
    hoop(OAK, [0, 95, 8], 15, 1.8, [0.05, 0.45]),
    dial([0, 90, 8.5], 10.5, BRASS),
    [ball(BRASS, [0, 112, 4], 2.4), pair(ball(BRASS, [15, 104, 6], 2.4))],
  ]
}

function suitcase(hex: number, foot: Vec, [width, height]: Point2): Model {
  return place(
    { at: foot },
    block(paint(hex), [0, 0, 0], [width, height, 20], 3),
    pair(
      block(WALNUT, [width * 0.3, -0.2, 0], [3.4, height + 0.6, 21]),
      block(BRASS, [width * 0.3, height * 0.5, 10.6], [4.4, 4, 1]),
    ),
    rod(SLATE, 1.1, [-4, height * 0.6, 10], [0, height * 0.5, 13], [4, height * 0.6, 10]),
  )
}

export function luggageCart(): Model {
  return [
    atCorners(27, 10, castor(4.5)),
    block(BRASS, [0, 9, 0], [72, 4, 28]),
    block(BURGUNDY, [0, 12, 0], [68, 3, 26]),
    [-10, 10].map((z) => [
      pair(rod(BRASS, 1.7, [32, 12, z], [32, 66, z])),
      hoop(BRASS, [0, 66, z], 32, 1.7, [0, 0.5]),
    ]),
    ball(BRASS, [0, 102, 0], 3.6),
    suitcase(0x3c6c9c, [0, 15, 0], [54, 22]),
    suitcase(0xd09858, [-3, 37, 0], [42, 16]),
    drum(striped(0xf6ecd4, 0xd87888, 5, 0), [2, 53, 0], 11, 12),
    drum(BURGUNDY, [2, 64, 0], 12, 3),
  ]
}

export function trunks(): Model {
  return [
    suitcase(0x3c8470, [0, 0, 0], [62, 28]),
    suitcase(0xc88048, [-5, 28, 0], [44, 17]),
    place({ turn: 20 }, suitcase(0xe0d0a8, [2, 45, 0], [28, 12])),
  ]
}

export function candlestick(foot: Vec): Model {
  return place(
    { at: foot },
    drum(BRASS, [0, 0, 0], 4, 3, 1),
    drum(BRASS, [0, 3, 0], 1, 5, 3),
    drum(CREAM, [0, 8, 0], 1.7, 10),
    rod(SLATE, 0.4, [0, 18, 0], [0.5, 20, 0]),
  )
}

export function piano(): Model {
  const lacquer = paint(0x3c3450, 0.3)
  const keys = series(18, (t, index) => [
    block(CREAM, [-38 + t * 76, 35, 15], [4.1, 5, 12], 0.5),
    [2, 6].includes(index % 7) || index === 17
      ? []
      : block(lacquer, [-35.8 + t * 76, 38, 16], [2.4, 4, 10.6], 0.4),
  ])
  return [
    block(lacquer, [0, 0, 0], [90, 72, 18], 2),
    block(lacquer, [0, 71, 0], [95, 4, 23]),
    block(lacquer, [0, 30, 14], [90, 5, 16]),
    keys,
    pair(
      drum(lacquer, [41, 0, 17], 2.2, 30, 4),
      block(lacquer, [43, 34, 14], [5, 10, 16]),
      ball(BRASS, [5, 3, 12], [2.4, 1.4, 5]),
    ),
    [
      [57, 18],
      [17, 14],
    ].map(([y = 0, height = 0]) => surround(BRASS, [0, y, 7], [72, height], 1)),
    panel([0, 54, 11], [26, 17], 0xeee2c4, [
      [0x70606c, "M0 8 v-16 M-10 4 h7 M-10 0 h7 M-10 -4 h7 M3 4 h7 M3 0 h7 M3 -4 h7", 0.8],
    ]),
    candlestick([-32, 75, 0]),
  ]
}

export function palm(): Model {
  const frond = (spread: number, height: number) => {
    const spine: Vec[] = [
      [0, 24, 0],
      [spread * 0.25, height * 0.78, 0],
      [spread * 0.65, height, 3],
      [spread, height - Math.abs(spread) * 0.4, 5],
    ]
    const leaflets = series(9, (t) => {
      const root = curve(spine, 0.3 + t * 0.7)
      return [-1, 1].map((side) =>
        tube(
          LEAF,
          [root, add(root, [side * 5 + spread * 0.1, -1, 2]), add(root, [side * 8 + spread * 0.12, -7, 3])],
          [0.8, 1.7, 0.3],
        ),
      )
    })
    return [rod(LEAF, 0.9, ...spine), leaflets]
  }
  const china = striped(0xe8e4d8, 0x4878b8, 8, 1)
  return [
    lathe(
      china,
      [
        [8, 0],
        [9, 3],
        [14, 14],
        [12, 23],
        [14, 27],
      ],
      true,
    ),
    frond(-30, 62),
    frond(30, 66),
    frond(-18, 84),
    frond(14, 94),
  ]
}

function tableLamp(foot: Vec, stem: number, cloth: Material): Model {
  return place(
    { at: foot },
    drum(BRASS, [0, 0, 0], 7, 3, 2),
    rod(BRASS, 1.2, [0, 2, 0], [0, stem, 0]),
    ball(BRASS, [0, stem / 2, 0], 2.6),
    drum(cloth, [0, stem, 0], 8 + stem / 9, 9 + stem / 8, 4 + stem / 20),
  )
}

export function receptionDesk(): Model {
  return [
    block(WALNUT, [0, 0, 0], [118, 46, 26]),
    block(OAK, [0, 0, 0], [122, 6, 29]),
    block(paint(0xd8c4a8), [0, 45, 0], [128, 5, 32], 2),
    [-38, 0, 38].map((x) => [
      surround(BRASS, [x, 25, 11.6], [26, 24], 1.6),
      block(BURGUNDY, [x, 13, 13], [26, 24, 1]),
    ]),
    tableLamp([-44, 50, 0], 15, LEAF),
    [ball(BRASS, [40, 51, 6], 6), ball(BRASS, [40, 58, 6], 1.6)],
    pair(place({ at: [0, 52, 4], roll: 9, tilt: 30 }, block(CREAM, [8, 0, 0], [16, 3, 16]))),
  ]
}

export function lampAndTable(): Model {
  return [
    tableLamp([-20, 0, 0], 72, striped(0xf0c890, 0xe0a870, 4, 0)),
    place(
      { at: [14, 0, 0] },
      lathe(WALNUT, [
        [11, 0],
        [2.5, 6],
        [4, 18],
        [2, 30],
        [17, 32],
        [17, 35],
        [0, 35],
      ]),
      drum(CREAM, [0, 35, 0], 9, 9, 5),
      disc(BRASS, [0, 39.5, 7], 3.2),
      tube(
        CREAM,
        [
          [-9, 46, 0],
          [0, 49, 0],
          [9, 46, 0],
        ],
        [3, 1.4, 3],
      ),
    ),
  ]
}

export function fireplace(): Model {
  const marble = paint(0xd0bca8)
  return [
    block(paint(0x2c2028), [0, 0, -4], [64, 52, 4]),
    pair(
      block(marble, [35, 0, 0], [14, 52, 16]),
      block(marble, [35, 0, 0], [18, 7, 20]),
      candlestick([34, 65, 0]),
    ),
    block(marble, [0, 47, 0], [86, 14, 18]),
    block(marble, [0, 60, 0], [98, 5, 24]),
    ball(BRASS, [0, 54, 9], [7, 4, 1.5]),
    [rod(WALNUT, 4, [-16, 6, 2], [15, 8, 2]), rod(OAK, 3.4, [-10, 17, 2], [12, 11, 4])],
    series(7, (t) => [
      rod(BRASS, 0.9, [-24 + t * 48, 0, 10], [-24 + t * 48, 15, 10]),
      ball(BRASS, [-24 + t * 48, 16, 10], 1.6),
    ]),
    place(
      { at: [0, 65, 0] },
      lathe(
        TEAL,
        [
          [3, 0],
          [7, 7],
          [3, 15],
          [5, 19],
        ],
        true,
      ),
    ),
  ]
}
