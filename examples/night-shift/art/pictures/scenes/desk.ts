import {
  ball,
  box,
  clouds,
  drum,
  fraction,
  hoop,
  lathe,
  lerp,
  type Material,
  type Model,
  mix,
  noise,
  pair,
  place,
  ramp,
  rgb,
  scale,
  series,
  tube,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import {
  BLACK,
  BONE,
  BRASS,
  glowing,
  IRON,
  MAHOGANY,
  MARBLE,
  mottled,
  PLUSH,
  SOOT,
  VERDIGRIS,
  WAX,
} from "../palette.ts"
import { candle } from "../props/lamps.ts"
import { AREAS, covering } from "./office-layout.ts"

const TOP = 0.64
const SCREEN_Z = 2.95

function monitor(): Model {
  const { width, height } = AREAS.monitor
  const casing: Material = { colour: mottled(rgb(0x41544c), 0.03, 0.55), gloss: 0.15, polish: 30 }
  const trim: Material = { ...BRASS, colour: mottled(rgb(0xd8a552), 0.06, 0.6) }
  const side = width / 2
  return covering(
    AREAS.monitor,
    SCREEN_Z,
    box(glowing(VERDIGRIS, 0.03), [0, 0, -1], [width + 4, height + 4, 2], 0),
    box(casing, [0, -6, -52], [width + 60, height + 50, 100], 14),
    [-1, 1].map((end) => box(trim, [0, end * (height / 2 + 3), -1], [width + 12, 6, 4], 2)),
    pair(
      box(trim, [side + 3, 0, -1], [6, height + 12, 4], 2),
      [-118, 118].map((y) => ball(trim, [side + 17, y, -2], 3.5)),
      series(9, (t) => box(BLACK, [side + 16, lerp(10, 90, t), -2], [12, 3, 1], 1)),
      [-30, -70].map((y) => [
        ball(trim, [side + 17, y, 0], [8, 8, 7]),
        box(BLACK, [side + 17, y + 3, 7], [1.5, 7, 1], 0),
      ]),
    ),
  )
}

function bankersLamp(lit: boolean): Model {
  const glass: Material = lit
    ? { colour: ([, y]) => mix(rgb(0x8fd49a), rgb(0x0d3a2e), ramp(0.25, 0.35, y)), glow: 0.7 }
    : { colour: scale(VERDIGRIS, 0.4), gloss: 0.6, polish: 70 }
  return [
    lathe(BRASS, [
      [0.075, 0],
      [0.07, 0.015],
      [0.02, 0.035],
      [0.008, 0.08],
      [0.016, 0.13],
      [0.008, 0.17],
      [0.008, 0.3],
    ]),
    lathe(
      glass,
      [
        [0.105, 0.27],
        [0.098, 0.31],
        [0.06, 0.36],
        [0.015, 0.375],
      ],
      true,
    ),
    place({ tilt: 90, at: [0, 0.27, 0] }, hoop(BRASS, [0, 0, 0], 0.105, 0.004)),
    ball(BRASS, [0, 0.382, 0], 0.014),
    tube(
      BRASS,
      [
        [0.05, 0.28, 0.05],
        [0.05, 0.19, 0.05],
      ],
      [0.001, 0.001, 0.001, 0.004],
    ),
  ]
}

function telephone(): Model {
  const bakelite: Material = { colour: SOOT, gloss: 0.6, polish: 60 }
  const horn = lathe(BRASS, [
    [0, -0.02],
    [0.032, -0.015],
    [0.032, 0.01],
    [0.012, 0.02],
    [0.03, 0.06],
  ])
  return [
    lathe(bakelite, [
      [0.065, 0],
      [0.06, 0.02],
      [0.018, 0.04],
      [0.013, 0.27],
    ]),
    drum(BRASS, [0, 0.07, 0], 0.017, 0.14),
    place({ at: [0, 0.29, 0], tilt: 70, turn: -50 }, horn),
    tube(
      BRASS,
      [
        [0, 0.23, 0],
        [0.06, 0.235, 0],
      ],
      0.005,
    ),
    place(
      { at: [0.065, 0.12, 0] },
      lathe(bakelite, [
        [0.028, 0],
        [0.026, 0.015],
        [0.014, 0.03],
        [0.014, 0.12],
        [0, 0.13],
      ]),
    ),
    tube(
      PLUSH,
      [
        [0.065, 0.12, 0],
        [0.08, 0.02, 0.04],
        [0.02, 0.005, 0.12],
        [-0.06, 0.005, 0.04],
      ],
      0.004,
    ),
  ]
}

function logbook(): Model {
  const paper: Material = {
    colour: ([x, , z]) => {
      const written = fraction(z * 70) < 0.3 && noise(x * 160, z * 70, 0) > 0.4 && Math.abs(x) < 0.07
      return scale(BONE, written ? 0.12 : 0.45)
    },
  }
  return [
    box(PLUSH, [0, 0.004, 0], [0.19, 0.008, 0.24]),
    box(paper, [0, 0.012, 0], [0.175, 0.014, 0.225], 0.002),
    tube(
      IRON,
      [
        [-0.03, 0.025, 0.07],
        [0.07, 0.025, -0.04],
      ],
      [0.001, 0.005, 0.004],
    ),
  ]
}

function mug(): Model {
  return [
    lathe(MARBLE, [
      [0.03, 0],
      [0.036, 0.08],
      [0.032, 0.08],
      [0.03, 0.06],
    ]),
    drum(MAHOGANY, [0, 0.055, 0], 0.031, 0.005),
    hoop(MARBLE, [0.04, 0.042, 0], 0.022, 0.005),
  ]
}

export const DESK_LAMP: Vec = [-0.68, TOP, 2.6]

export function desk(lit: boolean): Model {
  const wood: Material = {
    ...MAHOGANY,
    colour: ([x, y, z]) => scale(rgb(0x4c3424), 0.2 + clouds([x * 2, y, z * 45], 1) * 0.8),
    gloss: 0.04,
  }
  return [
    box(wood, [0, TOP - 0.03, 2.9], [2.05, 0.06, 1.2], 0.02),
    monitor(),
    place({ at: DESK_LAMP }, bankersLamp(lit)),
    place({ at: [0.66, TOP, 2.6] }, telephone()),
    place({ at: [-0.61, TOP, 2.8], turn: 14, size: 0.85 }, logbook()),
    place({ at: [0.58, TOP, 2.84] }, mug()),
    ball(WAX, [0.8, TOP, 2.55], [0.045, 0.008, 0.045]),
    place({ at: [0.8, TOP, 2.55], size: 0.8 }, lit ? candle(0.07) : drum(WAX, [0, 0, 0], 0.02, 0.07)),
  ]
}
