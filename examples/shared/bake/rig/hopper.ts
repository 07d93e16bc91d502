import { add, type Model, place, type Vec } from "../picture/index.ts"
import { type Creature, type Keys, type Moment, poseAt } from "./actions.ts"
import { angled, ZERO } from "./skeleton.ts"

export interface Hopper {
  /** Stands on the origin. */
  readonly body: (moment: Moment) => Model
  /** Floats this far off the ground. It then drifts instead of hopping, and swells instead of crouching. */
  readonly hover?: number
}

type Pose = Readonly<Record<"at" | "angles" | "size", Vec>>

const REST: Pose = { at: ZERO, angles: ZERO, size: [1, 1, 1] }

/** Changes height and keeps volume. */
const squashed = (tall: number): Partial<Pose> => ({ size: [tall ** -0.5, tall, tall ** -0.5] })
const swollen = (by: number): Partial<Pose> => ({ size: [by, (1 + by) / 2, by] })

const HOPPING: Keys<Pose> = {
  idle: [{}, squashed(0.92), {}, squashed(1.07), {}],
  walk: [
    squashed(0.76),
    { ...squashed(1.2), at: [0, 4, 0] },
    { ...squashed(1.1), at: [0, 13, 0] },
    { at: [0, 15, 0] },
    { ...squashed(1.12), at: [0, 7, 0] },
    squashed(0.88),
    squashed(0.76),
  ],
  "wind-up": [squashed(0.85), { ...squashed(0.6), at: [0, 0, -4], angles: [-8, 0, 0] }],
  attack: [
    { ...squashed(1.35), at: [0, 8, 2], angles: [20, 0, 0] },
    { ...squashed(1.1), at: [0, 15, 8], angles: [10, 0, 0] },
    { ...squashed(0.7), at: [0, 0, 8] },
  ],
  hurt: [{ ...squashed(1.2), angles: [-18, 0, 8] }, squashed(0.85)],
  death: [squashed(1.3), squashed(0.65), { size: [1.45, 0.3, 1.45] }, { size: [1.55, 0.12, 1.55] }],
}

const DRIFTING: Keys<Pose> = {
  idle: [
    {},
    { at: [0, 2, 0], angles: [0, 0, 4] },
    { at: [0, 3, 0] },
    { at: [0, 1, 0], angles: [0, 0, -4] },
    {},
  ],
  walk: [{ angles: [8, 0, 7] }, { at: [0, 5, 0], angles: [8, 0, -7] }, { angles: [8, 0, 7] }],
  "wind-up": [{ ...swollen(1.1), angles: [0, 0, 8] }, { ...swollen(1.25), angles: [0, 0, -8] }, swollen(1.4)],
  attack: [swollen(0.85), swollen(1.45), swollen(1.7)],
  hurt: [{ ...squashed(0.85), angles: [-24, 0, 14] }, { angles: [-10, 0, -6] }],
  death: [
    { angles: [-24, 0, 14] },
    { size: [1, 0.7, 1], angles: [-20, 0, -20] },
    { size: [1.05, 0.3, 1.05] },
  ],
}

/** Anything without limbs, which acts by squashing and stretching. */
export function hopper({ body, hover = 0 }: Hopper): Creature {
  return (moment) => {
    const { at, angles, size } = poseAt(REST, hover > 0 ? DRIFTING : HOPPING, moment)
    const height = moment.action === "death" ? hover * (1 - moment.t ** 2) : hover
    return place({ ...angled(add(at, [0, height, 0]), angles), size }, body(moment))
  }
}
