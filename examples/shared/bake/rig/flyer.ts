import { type Model, pair, place, scale, type Vec } from "../picture/index.ts"
import { type Creature, type Keys, type Mood, moodAt, poseAt, wave } from "./actions.ts"
import { angled, ZERO } from "./skeleton.ts"

export interface Flyer {
  /** How high its middle flies. */
  readonly height: number
  /** Centred on the origin. */
  readonly body: (mood: Mood) => Model
  /** Spreads from the origin along +x. */
  readonly wing: Model
  readonly shoulder: Vec
}

/** `at` is in flying heights, and the rest are angles. */
type Pose = Readonly<Record<"at" | "body" | "wing", Vec>>

const REST: Pose = { at: [0, 1, 0], body: [-8, 0, 0], wing: [-22, 8, 0] }
const STRUCK: Pose = { at: [0, 1.05, -0.15], body: [-35, 0, 16], wing: [0, -35, 25] }

const KEYS: Keys<Pose> = {
  "wind-up": [
    { at: [0, 1.1, -0.05], wing: [10, 10, 20] },
    { at: [0, 1.35, -0.2], body: [-22, 0, 0], wing: [0, 10, 55] },
  ],
  attack: [
    { at: [0, 0.9, 0.1], body: [30, 0, 0], wing: [10, 50, 35] },
    { at: [0, 0.55, 0.25], body: [35, 0, 0], wing: [10, 62, 20] },
    { at: [0, 0.7, 0.2], body: [5, 0, 0], wing: [20, 20, -20] },
  ],
  hurt: [STRUCK, { body: [-20, 0, 8] }],
  death: [
    STRUCK,
    { at: [0, 0.7, 0], body: [-50, 0, 25], wing: [0, -40, 40] },
    { at: [0, 0.15, 0], body: [-84, 0, 0], wing: ZERO },
  ],
}

function flapping(t: number, lean: number): Pose {
  return {
    at: [0, 1 - wave(t, 0.1) * 0.07, 0],
    body: [lean, 0, 0],
    wing: [-22, 8 + wave(t, 0.15) * 14, 4 + wave(t) * 34],
  }
}

/** Anything that stays up by beating its wings, and swoops to attack. */
export function flyer({ height, body, wing, shoulder }: Flyer): Creature {
  return (moment) => {
    const { action, t } = moment
    const cruising = action === "idle" || action === "walk"
    const pose = cruising ? flapping(t, action === "walk" ? 6 : -8) : poseAt(REST, KEYS, moment)
    const wings = pair(place(angled(shoulder, pose.wing), wing))
    return place(angled(scale(pose.at, height), pose.body), body(moodAt(moment)), wings)
  }
}
