import {
  ball,
  box,
  decal,
  drum,
  hash,
  hoop,
  type Model,
  oval,
  type Point2,
  pair,
  place,
  ramp,
  type Stroke,
  series,
  sheet,
  TAU,
} from "../../../shared/bake/picture/index.ts"
import { type Building, strip } from "./buildings.ts"
import { nightPane } from "./hospital.ts"
import {
  armchair,
  fireplace,
  grandfatherClock,
  lampAndTable,
  luggageCart,
  palm,
  piano,
  receptionDesk,
  sofa,
  trunks,
} from "./hotel-furniture.ts"
import { block, panel, rod, surround } from "./kit.ts"
import { BRASS, BURGUNDY, CREAM, GOLD, OAK, paint, WALNUT, wood } from "./palette.ts"

function drapedWindow(): Model {
  const velvet = paint(0xc89040)
  const drape = sheet(velvet, [36, 24], (u, v) => {
    const gathered = 8 + 20 * ramp(0.3, 1.05, v) + 5 * ramp(0.3, 0, v)
    return [41 - u * gathered, v * 82 - 43, 6 + Math.sin(u * TAU * 3) * 1.8]
  })
  return [
    nightPane([56, 70]),
    surround(WALNUT, [0, 0, 1], [56, 70], 4),
    box(WALNUT, [0, 0, 1], [2.5, 70, 3]),
    box(WALNUT, [0, 0, 1], [56, 2.5, 3]),
    pair(drape, rod(BURGUNDY, 1.5, [32, -17, 9], [41, -19, 9]), ball(BRASS, [43, 40, 8], 3)),
    rod(BRASS, 1.6, [-42, 40, 8], [42, 40, 8]),
  ]
}

function gilded(size: Point2, ground: number, strokes: readonly Stroke[]): Model {
  const corner = (side: number) => ball(BRASS, [size[0] / 2 + 3, side * (size[1] / 2 + 3), 2], 3.4)
  return [
    panel([0, 0, 0], size, ground, strokes),
    surround(BRASS, [0, 0, 0], size, 4.5),
    pair(corner(1), corner(-1)),
  ]
}

function catPortrait(): Model {
  return gilded([38, 50], 0x2c5450, [
    [0x3c6c60, oval(0, 4, 16, 19)],
    [0x2c3058, oval(0, -25, 17, 18)],
    [0xf0e4cc, oval(0, -7, 12, 4.5)],
    [0xd88c48, `${oval(0, 4, 11, 9.5)}`],
    [0xd88c48, "M-11 6 l1 13 l8 -7Z M11 6 l-1 13 l-8 -7Z"],
    [0xf0e890, `${oval(-4.5, 5, 2.6, 2)} ${oval(4.5, 5, 2.6, 2)}`],
    [0x3c2428, "M-4.5 4 v2 M4.5 4 v2 M-3 -2 q3 -1 3 3 q0 -4 3 -3 M-7 0 h-7 M7 0 h7", 1],
    [0xe0b050, `${oval(0, -16, 2.2)}`],
  ])
}

function seascape(): Model {
  return gilded([68, 40], 0xe0a878, [
    [0xf0cc90, oval(-16, -4, 18)],
    [0xfcecc0, oval(-16, -3, 8)],
    [0x38748c, "M-40 -6 H40 V-30 H-40Z"],
    [0x88bcc0, "M-26 -10 h18 M-20 -14 h9 M4 -16 h20", 1],
    [0x54302c, "M0 -5 h26 l-5 -6 h-17Z M12.5 -5 v22 h1 v-22Z"],
    [0xf8f0dc, "M12 15 Q2 6 2 -3 h10Z M14 13 Q24 6 24 -3 h-10Z"],
  ])
}

function mirror(): Model {
  const glass = decal(0x8ca4b8, 22, [
    [0xc4d8e0, "M-14 -2 L6 16", 4],
    [0xc4d8e0, "M-10 -9 L12 10", 1.4],
  ])
  const beads = series(20, (_, index) => place({ roll: index * 18 }, ball(BRASS, [0, 23.5, 1], 2)))
  return [
    place(
      { size: [0.85, 1.25, 1] },
      ball({ colour: glass, glow: 1 }, [0, 0, 0], [21, 21, 0.5]),
      hoop(BRASS, [0, 0, 1], 21, 2),
      beads,
    ),
    ball(BRASS, [0, 33, 1], [5, 4.5, 3]),
  ]
}

function sconce(): Model {
  return [
    ball(BRASS, [0, -6, 0], [4.5, 11, 2.5]),
    pair(
      rod(BRASS, 1.3, [0, -6, 2], [7, -13, 4], [14, -9, 5], [15, 1, 5]),
      drum(paint(0xe0c098), [15, 1, 5], 8, 13, 4.5),
    ),
  ]
}

function keyRack(): Model {
  const pigeonholes = series(12, (_, index) =>
    place(
      { at: [(index % 4) * 15 - 22.5, Math.floor(index / 4) * 15 - 15, 0] },
      surround(WALNUT, [0, 0, 1], [12, 12], 2),
      hash(index, 4) < 0.5
        ? place({ roll: hash(index) * 30 - 15 }, block(CREAM, [0, -6, 1], [8, 7, 1], 0.3))
        : [],
    ),
  )
  return [box(paint(0x40262c), [0, 0, -1], [60, 45, 1]), pigeonholes, surround(OAK, [0, 0, 2], [60, 45], 3)]
}

export function hotel(): Building {
  const lily = (x: number, y: number) =>
    `M${x} ${y + 8} q4 -5 0 -10 q6 6 7 0 q-4 1 -7 -6 q-3 7 -7 6 q1 6 7 0 q-4 5 0 10Z`
  const corners = [lily(-24, -24), lily(24, -24), lily(-24, 24), lily(24, 24)]
  return {
    brick: 0x7a7094,
    mortar: 0x30243a,
    wall: 0x783a4a,
    pattern: [
      [0x703444, "M-24 0 L0 24 L24 0 L0 -24Z", 1.2],
      [0x884a4e, [lily(0, 0), ...corners].join(" ")],
    ],
    floor: [
      strip(paint(0xffd888), 11.6, 3.6, 10),
      strip(paint(0xd83448), 4, 8, 8),
      [-18, -6, 6, 18].map((x) => place({ at: [x, 7.6, 4], roll: 45 }, box(GOLD, [0, 0, 0], [3, 3, 1]))),
      strip(BRASS, 1, 3, 9),
    ],
    dado: [
      strip(paint(0x5c3630), 0, 44, 2),
      [-12, 12].map((x) => block(wood(0x70442f), [x, 11, 0], [17, 26, 4.4], 1.6)),
      strip(paint(0x8c5c3c), 42, 5.2, 5),
      strip(paint(0x6c4030), -2, 8, 5),
    ],
    trim: BRASS,
    props: [
      sofa(),
      grandfatherClock(),
      luggageCart(),
      piano(),
      palm(),
      receptionDesk(),
      armchair(),
      lampAndTable(),
      trunks(),
      fireplace(),
    ],
    hangings: [drapedWindow(), catPortrait(), seascape(), mirror(), sconce(), keyRack()],
  }
}
