import {
  ball,
  drum,
  hoop,
  lathe,
  lerp,
  type Material,
  type Model,
  place,
  series,
  tube,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import { drip } from "../figures/anatomy.ts"
import { AMBER, BRASS, FLAME, glowing, MARBLE, WAX } from "../palette.ts"

export function candle(height: number): Model {
  return [
    drum(WAX, [0, 0, 0], 0.02, height, 0.017),
    tube(
      WAX,
      [
        [0.01, height, 0.012],
        [0.012, height * 0.4, 0.016],
      ],
      [0.006, 0.004, 0.007],
    ),
    place(
      { at: [0, height + 0.004, 0] },
      lathe(
        FLAME,
        [
          [0, 0],
          [0.009, 0.014],
          [0.006, 0.034],
          [0, 0.062],
        ],
        true,
      ),
    ),
  ]
}

/** A floor-standing candelabrum with its flames at about 1.6. */
export function candelabrum(): Model {
  return [
    lathe(
      BRASS,
      [
        [0.18, 0],
        [0.06, 0.08],
        [0.02, 0.2],
        [0.04, 0.6],
        [0.015, 0.8],
        [0.035, 1.15],
        [0.015, 1.4],
      ],
      true,
    ),
    [0.14, 0.27].map((reach) => hoop(BRASS, [0, 1.38, 0], reach, 0.012, [0.5, 1])),
    series(5, (t) =>
      place({ at: [lerp(-0.27, 0.27, t), 1.38, 0], size: 1.3 }, candle(0.2 - Math.abs(t - 0.5) * 0.2)),
    ),
  ]
}

/** A gas bracket on a wall at z = 0, with its globe at `SCONCE_GLOBE`. */
export function sconce(glass: Material = glowing(AMBER, 4)): Model {
  return [
    ball(BRASS, [0, -0.16, 0], [0.05, 0.1, 0.025]),
    tube(
      BRASS,
      [
        [0, -0.16, 0],
        [0, -0.25, 0.12],
        [0, -0.2, 0.22],
        [0, -0.12, 0.22],
      ],
      0.012,
    ),
    place(
      { at: [0, -0.09, 0.22] },
      lathe(
        glass,
        [
          [0.025, 0],
          [0.07, 0.05],
          [0.07, 0.12],
          [0.04, 0.17],
          [0.055, 0.21],
        ],
        true,
      ),
    ),
  ]
}

export const SCONCE_GLOBE: Vec = [0, 0.03, 0.26]

export function chandelier(): Model {
  const branch = [
    tube(
      BRASS,
      [
        [0, 0.1, 0],
        [0, -0.08, 0.22],
        [0, -0.04, 0.42],
        [0, 0.06, 0.46],
      ],
      0.012,
    ),
    place({ at: [0, 0.06, 0.46], size: 1.2 }, candle(0.11)),
    drip(MARBLE, [0, -0.05, 0.42], 0.14, 0.01),
  ]
  return [
    lathe(BRASS, [
      [0, -0.25],
      [0.07, -0.12],
      [0.02, 0],
      [0.05, 0.15],
      [0.012, 0.3],
      [0.012, 1.5],
    ]),
    series(8, (_, index) => place({ turn: index * 45 + 10 }, branch)),
  ]
}
