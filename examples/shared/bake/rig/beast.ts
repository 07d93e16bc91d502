import { along, frameOf, type Model, place, pointIn, type Vec } from "../picture/index.ts"
import { type Creature, type Keys, type Mood, moodAt, poseAt, wave } from "./actions.ts"
import { angled, type Limb, reach, stride, ZERO } from "./skeleton.ts"

export interface Beast {
  /** The length of a leg, and where the front left one joins the body's middle. */
  readonly build: { readonly leg: number; readonly shoulder: Vec; readonly neck: Vec }
  /** Each is centred on the origin. */
  readonly body: Model
  readonly head: (mood: Mood) => Model
  readonly leg: Limb
}

/** Offsets are in leg lengths, and the rest are angles. */
type Pose = Readonly<Record<"offset" | "paw" | "body" | "head" | "topple", Vec>>

const REST: Pose = { offset: ZERO, paw: ZERO, body: ZERO, head: [-10, 0, 0], topple: ZERO }
const CROUCHED = { offset: [0, -0.18, -0.35], body: [13, 0, 0], head: [6, 0, 0] } as const
const CHARGING = { offset: [0, 0, 0.3], body: [6, 0, 0], head: [8, 0, 0] } as const
const REARING = { offset: [0, 0.1, -0.3], body: [-14, 0, 0], head: [-28, 14, 0] } as const

const KEYS: Keys<Pose> = {
  idle: [{}, { offset: [0, -0.08, 0], head: [-4, 0, 0] }, {}],
  walk: [{}, { offset: [0, 0.1, 0], body: [-3, 0, 2] }, {}, { offset: [0, 0.1, 0], body: [-3, 0, -2] }, {}],
  "wind-up": [
    { ...REARING, paw: [0, 0.6, 0.4] },
    { ...CROUCHED, paw: [0, 0.2, 0.4] },
    { ...CROUCHED, paw: [0, 0.3, -0.9] },
  ],
  attack: [CHARGING, { ...CHARGING, offset: [0, 0.3, 0.3], body: [-6, 0, 0] }, CHARGING],
  hurt: [REARING, { offset: [0, 0, -0.15] }],
  death: [REARING, { topple: [0, 0, 25] }, { topple: [0, 0, 65] }, { topple: [0, 0, 92] }],
}

/** Anything on four legs. Its attack is one bound of a gallop, which can be repeated. */
export function beast({ build, body, head, leg }: Beast): Creature {
  const [wide, low, long] = build.shoulder
  const height = build.leg * 0.92 - low
  return (moment) => {
    const { action, t } = moment
    const pose = poseAt(REST, KEYS, moment)
    const trunk = angled(along([0, height, 0], pose.offset, build.leg), pose.body)
    const step = (side: number, end: number): Vec => {
      if (action === "walk") return stride(t, side === end ? 0 : 0.5)
      if (action === "attack") return along([0, 0.1, 0.3], stride((t * 2) / 3, end > 0 ? 0 : 0.5), 1.5)
      return side < 0 && end > 0 ? pose.paw : ZERO
    }
    const legs = [-1, 1].map((side) =>
      [-1, 1].map((end) => {
        const root = pointIn(frameOf(trunk), [side * wide, low, end * long])
        const foot = along([side * wide, 2, end * long], step(side, end), build.leg)
        return reach(leg, root, foot, build.leg * 0.9, [0, 0, end])
      }),
    )
    const fallen = pose.topple[2] / 90
    const at: Vec = [fallen * height, fallen * wide * 1.5 + (action === "death" ? wave(t / 2) * 3 : 0), 0]
    const face = place(angled(build.neck, pose.head), head(moodAt(moment)))
    return place(angled(at, pose.topple), place(trunk, body, face), legs)
  }
}
