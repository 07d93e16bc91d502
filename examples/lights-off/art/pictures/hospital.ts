import {
  ball,
  box,
  hash,
  hoop,
  type Material,
  type Model,
  oval,
  type Point2,
  pair,
  place,
  type Stroke,
  series,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import { type Building, strip } from "./buildings.ts"
import {
  bed,
  cabinet,
  dripStand,
  heartMonitor,
  screen,
  skeleton,
  trolley,
  waitingChairs,
  washstand,
  wheelchair,
} from "./hospital-furniture.ts"
import { block, disc, panel, rod, surround } from "./kit.ts"
import { CORAL, CREAM, MINT, paint, SLATE, STEEL, TEAL, WALNUT } from "./palette.ts"

/** The view from a window, for a pane centred on the origin. */
export function nightPane(size: Point2): Model {
  return panel([0, 0, 0], size, 0x243c78, [
    [0x30509a, oval(11, 15, 17)],
    [0xf4f0c8, oval(11, 15, 8)],
    [0x30509a, oval(7, 18, 7)],
    [0xd8e8ff, [oval(-16, 22, 0.9), oval(-8, 9, 0.7), oval(20, -4, 0.8), oval(-20, -3, 0.8)].join(" ")],
    [0x16244c, "M-40 -40 V-18 h14 l7 8 l7 -8 v-5 h9 v12 h4 v-4 h9 v-8 l8 7 l9 -7 h14 V-40Z"],
    [0xe8b860, "M-20 -21 h3 v4 h-3Z M3 -23 h3 v4 h-3Z"],
  ])
}

export function wardWindow(): Model {
  return [
    nightPane([56, 66]),
    surround(CREAM, [0, 0, 1], [56, 66], 4),
    box(CREAM, [0, 0, 1], [2.5, 66, 3]),
    box(CREAM, [0, -2, 1], [56, 2.5, 3]),
    block(CREAM, [0, -40, 3], [72, 5, 10]),
    series(3, (t) => place({ at: [0, 35 - t * 8, 5], roll: t * 4 }, box(MINT, [0, 0, 0], [62, 3.6, 3], 1.2))),
  ]
}

function noticeBoard(): Model {
  const note = (at: Vec, roll: number, paper: number, strokes: Stroke[]) =>
    place({ at, roll }, panel([0, 0, 0], [16, 21], paper, strokes), ball(CORAL, [0, 9, 1], 1.4))
  const writing: Stroke = [0x66788c, "M-5 4 h10 M-5 0.5 h8 M-5 -3 h10 M-5 -6.5 h5", 0.9]
  return [
    box(paint(0xb88c58), [0, 0, 0], [66, 42, 1]),
    surround(WALNUT, [0, 0, 0], [66, 42], 3),
    note([-21, 4, 1], 6, 0xf6ecd4, [writing]),
    note([0, -5, 1], -5, 0xf6ecd4, [
      [0xf0b030, oval(3, 4, 3)],
      [0xe0594c, "M-6 -8 v6 l4 4 l4 -4 v6 v-12Z"],
    ]),
    note([21, 5, 1], -8, 0xf0d878, [writing]),
  ]
}

export function xRayBox(): Model {
  const ribs = series(
    5,
    (t) => `M${-27 + t * 2} ${7 - t * 17} Q-15 ${17 - t * 19} ${-3 - t * 2} ${7 - t * 17}`,
  ).join(" ")
  return [
    surround(STEEL, [0, 0, 0], [62, 40], 4),
    panel([0, 0, 0], [62, 40], 0x9cc8d4, [
      [0x1c3854, "M-29 -18 h28 v36 h-28Z M1 -18 h28 v36 h-28Z"],
      [0xc8ecf4, `M-15 15 V-15 ${ribs}`, 1.6],
      [0xc8ecf4, "M14 -16 V-8 L5 0 M14 -8 L9 10 M15 -8 V13 M16 -8 L21 11 M17 -16 V-8 L25 4", 1.9],
    ]),
  ]
}

function eyeChart(): Model {
  const rows = [12, 7, 4.5, 3].map((size, row): Stroke => {
    const letters = series(row + 1, (_, index) => {
      const corner = `M${(index - row / 2) * size * 1.8 + size / 2} ${[21, 3, -9, -18][row]}`
      return `${corner} h${-size} v${-size} h${size} ${(index + row) % 2 ? "" : `m-1 ${size / 2} h${1 - size}`}`
    })
    return [0x35465a, letters.join(" "), size / 4.5]
  })
  return [
    panel([0, 0, 0], [32, 54], 0xe8e4d0, rows),
    [-27, 27].map((y) => rod(WALNUT, 1.6, [-17, y, 1], [17, y, 1])),
  ]
}

/** A clock's face, stopped just before midnight. */
export function dial(at: Vec, radius: number, rim: Material): Model {
  const marks = series(12, (_, hour) => place({ roll: hour * 30 }, box(SLATE, [0, 12.5, 1], [1.1, 2.6, 0.5])))
  const hands = [rod(SLATE, 0.8, [0, 0, 2], [-5, 9, 2]), rod(SLATE, 1.1, [0, 0, 2], [0.5, 7, 2])]
  return place(
    { at, size: radius / 16 },
    disc(CREAM, [0, 0, 0], 16),
    hoop(rim, [0, 0, 1], 16.5, 2.2),
    marks,
    hands,
  )
}

function deadLamp(): Model {
  const tubeLight = [
    block(STEEL, [0, 0, 0], [60, 6, 8], 2),
    rod(paint(0xc8d8d4, 0.5), 2.4, [-25, -2.5, 3], [25, -2.5, 3]),
  ]
  return [
    pair(disc(SLATE, [22, 16, -2], 3)),
    rod(SLATE, 0.8, [-22, 16, 0], [-23, 8, 0]),
    rod(SLATE, 0.8, [22, 16, 0], [24, 6, 0], [22, -4, 0]),
    place({ at: [0, -2, 0], roll: -14 }, tubeLight),
  ]
}

export function hospital(): Building {
  const glaze = (x: number, row: number) => paint(hash(x, row) < 0.5 ? 0x347c7c : 0x3b8582, 0.1)
  return {
    brick: 0x5a82a4,
    mortar: 0x22364c,
    wall: 0x62988c,
    pattern: [
      [0x689e91, "M-18 -24 h12 v48 h-12Z M6 -24 h12 v48 h-12Z"],
      [0x76aa9a, `${oval(-12, 12, 1.3)} ${oval(12, -12, 1.3)}`],
    ],
    floor: [
      strip(paint(0xfff8e0), 11.6, 3.6, 10),
      [-18, -6, 6, 18].map((x, index) =>
        block(index % 2 ? CREAM : paint(0x28bcb0), [x, 3.5, 0], [12, 8.4, 8], 0.8),
      ),
      strip(SLATE, 1, 3, 7),
    ],
    dado: [
      strip(paint(0x5c9890), 0, 44, 2),
      series(3, (_, row) =>
        [-18, -6, 6, 18].map((x) => block(glaze(x, row), [x, 6.3 + row * 12, 0], [11.3, 11.3, 3], 0.7)),
      ),
      strip(paint(0x8cc0ac), 42, 5.2, 5),
      strip(paint(0x2c6268), -2, 8, 5),
    ],
    trim: paint(0x78b4b4),
    props: [
      bed(),
      wheelchair(),
      dripStand(),
      cabinet(),
      screen(),
      trolley(),
      waitingChairs(),
      heartMonitor(),
      skeleton(),
      washstand(),
    ],
    hangings: [wardWindow(), noticeBoard(), xRayBox(), eyeChart(), dial([0, 0, 0], 16, TEAL), deadLamp()],
  }
}
