import {
  ball,
  decal,
  drum,
  hash,
  hoop,
  lathe,
  type Material,
  type Model,
  oval,
  pair,
  place,
  series,
  sheet,
  TAU,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import { atCorners, block, castor, disc, panel, rod } from "./kit.ts"
import { BRASS, CORAL, CREAM, MINT, paint, SLATE, STEEL, striped, TEAL } from "./palette.ts"

function teddy(): Model {
  const fur = paint(0xc88c50)
  return [
    ball(fur, [0, 5, 0], [5, 6, 4.5]),
    ball(fur, [0, 14, 0], 5),
    ball(CREAM, [0, 12.8, 4], 2),
    ball(SLATE, [0, 13.4, 5.8], 0.8),
    pair(
      ball(fur, [4, 18.4, 0], 2.1),
      ball(fur, [4.5, 2, 4], 2.6),
      ball(fur, [5.4, 7.5, 2], 2),
      ball(SLATE, [2, 15.4, 4.2], 0.7),
    ),
  ]
}

export function bed(): Model {
  const end = (x: number, top: number) =>
    place(
      { at: [x, 0, 0] },
      rod(
        CREAM,
        2,
        [0, 6, 16],
        [0, top - 20, 16],
        [0, top - 4, 14],
        [0, top, 0],
        [0, top - 4, -14],
        [0, top - 20, -16],
        [0, 6, -16],
      ),
      [-8, 0, 8].map((z) => rod(CREAM, 1, [0, 20, z], [0, top - 1, z])),
    )
  return [
    atCorners(54, 16, castor()),
    end(-54, 58),
    end(54, 44),
    block(STEEL, [0, 18, 0], [108, 4, 32]),
    block(CREAM, [0, 22, 0], [104, 10, 32], 4),
    block(striped(0x3c88b8, 0x7cbcd8, 10, 0), [17, 17, 0], [68, 18, 36], 5),
    block(CREAM, [-16, 19, 0], [10, 17, 37], 4),
    place({ at: [-39, 37, 0], roll: -20 }, ball(CREAM, [0, 0, 0], [13, 6, 13])),
    place({ at: [10, 34, 4], roll: 10, turn: 10 }, teddy()),
  ]
}

export function wheelchair(): Model {
  const spokes = series(6, (_, index) =>
    place({ roll: index * 30 }, rod(STEEL, 0.5, [-17, 0, 0], [17, 0, 0])),
  )
  const wheel = [
    hoop(SLATE, [0, 0, 0], 18, 2),
    hoop(STEEL, [0, 0, 2], 14.5, 0.9),
    spokes,
    ball(CORAL, [0, 0, 1], 3),
  ]
  const side = (z: number) =>
    place(
      { at: [0, 0, z] },
      place({ at: [-7, 20, Math.sign(z) * 3] }, wheel),
      place({ at: [20, 0, 0] }, castor(5)),
      rod(STEEL, 1.5, [-13, 22, 0], [-16, 48, 0], [-19, 61, 0], [-26, 62, 0]),
      rod(SLATE, 2.1, [-24, 62, 0], [-30, 62, 0]),
      rod(STEEL, 1.5, [-14, 43, 0], [10, 43, 0], [16, 38, 0], [20, 8, 0]),
      rod(STEEL, 1.4, [18, 26, 0], [28, 11, 0], [36, 11, 0]),
      block(SLATE, [0, 44, 0], [22, 3, 5]),
    )
  return [
    side(-11),
    side(11),
    block(CORAL, [3, 26, 0], [32, 7, 21], 3),
    place({ at: [-11, 32, 0], roll: 8 }, block(CORAL, [0, 0, 0], [7, 27, 21], 3)),
  ]
}

export function dripStand(): Model {
  return [
    atCorners(11, 7, castor(3)),
    pair(
      rod(STEEL, 1.4, [0, 12, 0], [11, 6, 7]),
      rod(STEEL, 1.1, [0, 90, 0], [7, 96, 0], [13, 95, 0], [12, 89, 0]),
    ),
    rod(STEEL, 1.5, [0, 10, 0], [0, 96, 0]),
    block(CREAM, [12, 68, 0], [13, 21, 5], 3),
    block(paint(0x58b8e8, 0.4), [12, 69, 1], [11, 12, 5], 3),
    block(paint(0xf0b060, 0.4), [-12, 73, 0], [10, 16, 5], 3),
    rod(CREAM, 0.6, [12, 68, 0], [14, 48, 2], [9, 32, 3], [4, 42, 3], [2, 52, 2]),
    block(TEAL, [0, 48, 2], [10, 11, 6]),
  ]
}

function phial(index: number, foot: Vec): Model {
  const glass = paint([0xd8843c, 0x58a8e0, 0xe86c78, 0xf0d068, 0x78c888][index % 5] as number, 0.4)
  const height = 7 + hash(index) * 5
  return place(
    { at: foot },
    drum(glass, [0, 0, 0], 3.2, height),
    drum(CREAM, [0, 2, 0], 3.3, 3),
    drum(CREAM, [0, height, 0], 1.8, 2.5),
  )
}

export function cabinet(): Model {
  return [
    atCorners(22, 7, drum(STEEL, [0, 0, 0], 2, 7)),
    block(CREAM, [0, 6, 0], [54, 34, 20], 2),
    pair(
      block(MINT, [12.5, 10, 10], [22, 25, 2]),
      ball(SLATE, [5, 26, 12], 1.5),
      block(CREAM, [25, 40, 0], [4, 52, 18]),
    ),
    block(paint(0x2c6870), [0, 40, -7], [50, 52, 2]),
    [40, 57, 74].map((y, row) => [
      block(CREAM, [0, y - 1, 0], [48, 2, 16]),
      series(5 - (row % 2), (t, index) => phial(row * 7 + index, [-17 + t * 33, y + 1, 4])),
    ]),
    block(CREAM, [0, 90, 0], [58, 12, 22], 3),
    panel([0, 96, 11], [9, 9], 0x2a9492, [[0xffffff, "M-2.6 0 h5.2 M0 -2.6 v5.2", 2]]),
  ]
}

export function screen(): Model {
  const curtain = sheet(paint(0xf0c8a8), [48, 2], (u, v) => [
    u * 30 - 15,
    14 + v * 66,
    Math.sin(u * TAU * 4) * 1.6,
  ])
  const leaf = [
    curtain,
    pair(rod(STEEL, 1.3, [16, 5, 0], [16, 84, 0]), place({ at: [16, 0, 0] }, castor(3))),
    [14, 81].map((y) => rod(STEEL, 1.3, [-16, y, 1], [16, y, 1])),
  ]
  return [-1, 0, 1].map((index) => place({ at: [index * 30, 0, 0], turn: index ? 24 : -24 }, leaf))
}

export function trolley(): Model {
  return [
    atCorners(25, 10, castor(), rod(STEEL, 1.4, [0, 6, 0], [0, 46, 0])),
    [13, 40].map((y) => block(STEEL, [0, y, 0], [54, 3, 24])),
    series(3, (_, index) => block(index % 2 ? MINT : CREAM, [-9, 16 + index * 5, 0], [24, 5, 18], 2.4)),
    drum(CREAM, [15, 16, 2], 5, 8, 9),
    series(3, (t, index) => phial(index, [-19 + t * 17, 43, 2])),
    block(CORAL, [13, 43, 0], [19, 14, 12], 2),
    hoop(SLATE, [13, 56, 0], 4, 1, [0, 0.5]),
    panel([13, 50, 6], [8, 8], 0xe0594c, [[0xffffff, "M-2.6 0 h5.2 M0 -2.6 v5.2", 2]]),
  ]
}

export function waitingChairs(): Model {
  const seats = [0xe8a048, 0x4898c8, 0xe8a048].map((hex, index) =>
    place(
      { at: [index * 32 - 32, 0, 0] },
      block(paint(hex), [0, 19, 2], [28, 6, 22], 3),
      block(paint(hex), [0, 29, -8], [27, 22, 4], 6),
      pair(rod(STEEL, 1, [7, 20, -10], [7, 34, -10])),
    ),
  )
  return [
    seats,
    block(SLATE, [0, 15, 0], [92, 4, 6]),
    atCorners(38, 8, rod(STEEL, 1.6, [2, 1, 0], [0, 16, -2])),
    block(CREAM, [0, 25, 4], [15, 2.5, 12]),
  ]
}

export function heartMonitor(): Model {
  return [
    atCorners(14, 8, castor()),
    block(CREAM, [0, 7, 0], [36, 34, 22], 2),
    [10, 20, 30].map((y) => [
      block(TEAL, [0, y, 11], [30, 8, 2]),
      rod(STEEL, 1, [-5, y + 4, 13], [5, y + 4, 13]),
    ]),
    drum(STEEL, [0, 41, 0], 3, 8),
    block(CREAM, [0, 48, 0], [44, 30, 20], 4),
    panel([-4, 63, 10], [28, 21], 0x183c44, [[0x70e0a8, "M-12 -1 h6 l2 7 l3 -12 l2 7 l2 -2 h9", 1.2]]),
    [CORAL, BRASS, SLATE].map((knob, index) => ball(knob, [16, 70 - index * 7, 10], 2.2)),
    rod(SLATE, 0.8, [22, 56, 4], [28, 44, 4], [25, 28, 4], [18, 34, 4]),
  ]
}

export function skeleton(): Model {
  const skull = decal(0xf6ecd4, 9, [
    [0x35465a, `${oval(-3, 0, 2.1, 2.4)} ${oval(3, 0, 2.1, 2.4)} M0 -2.4 l1 2 h-2Z`],
  ])
  return [
    drum(SLATE, [0, 0, 0], 15, 3),
    rod(STEEL, 1.2, [0, 2, -6], [0, 84, -6]),
    rod(CREAM, 1.5, [0, 46, 0], [0, 80, 0]),
    place(
      { at: [1, 87, 1], roll: -12, turn: 10 },
      ball({ colour: skull }, [0, 0, 0], 8),
      block(CREAM, [0, -10, 2], [8, 5, 8], 2),
    ),
    series(4, (t) =>
      place({ at: [0, 72 - t * 13, 0], tilt: 105 }, hoop(CREAM, [0, 0, 0], 8.5 - t * t * 3, 1.1)),
    ),
    pair(
      rod(CREAM, 1.2, [0, 75, 0], [11, 74, 0], [14, 60, 0], [13, 47, 3]),
      [
        ball(CREAM, [14, 60, 0], 2),
        ball(CREAM, [13, 44, 3], [2.2, 3.4, 1.5]),
        ball(CREAM, [4, 47, 0], [4.6, 3.8, 3]),
      ],
      rod(CREAM, 1.5, [5, 45, 0], [6, 27, 2], [5, 9, 0]),
      [ball(CREAM, [6, 27, 2], 2.4), ball(CREAM, [7, 7, 2], [4, 2, 4])],
    ),
  ]
}

export function washstand(): Model {
  const cylinder = (material: Material, x: number, height: number) => [
    drum(material, [x, 0, 0], 7, height),
    ball(CREAM, [x, height, 0], 7),
    drum(BRASS, [x, height + 6, 0], 1.8, 6),
    disc(CREAM, [x + 2, height + 12, 1], 3.4),
  ]
  return [
    place(
      { at: [-16, 0, 0] },
      lathe(CREAM, [
        [10, 0],
        [6, 5],
        [5, 26],
        [16, 32],
        [20, 42],
        [0, 42],
      ]),
      rod(STEEL, 1.6, [4, 42, -4], [4, 53, -4], [-2, 56, 0], [-6, 51, 4]),
      ball(CORAL, [11, 45, 0], 2.4),
      block(striped(0xe0594c, 0xf6ecd4, 6, 1), [-6, 22, 19], [11, 21, 2]),
    ),
    cylinder(TEAL, 16, 46),
    cylinder(paint(0x4878b8, 0.2), 31, 34),
  ]
}
