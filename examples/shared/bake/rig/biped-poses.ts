import { add, type Vec } from "../picture/index.ts"
import { type Keys, type Moment, poseAt, wave } from "./actions.ts"
import { stride, ZERO } from "./skeleton.ts"

/** The main side is the creature's right, at -x. Angles are [tilt, turn, roll], and none inherits another. */
export interface BipedPose {
  /** Offsets from standing straight, in leg lengths. */
  readonly hips: Vec
  readonly mainFoot: Vec
  readonly offFoot: Vec
  /** Offsets from the shoulders, in arm lengths. */
  readonly mainHand: Vec
  readonly offHand: Vec
  /** Angles. What a hand holds is upright at zero. */
  readonly spine: Vec
  readonly head: Vec
  readonly mainAim: Vec
  readonly offAim: Vec
  /** Angles of the whole body, for falling over. */
  readonly topple: Vec
}

/** A way to fight: how the weapon is carried, the tell, the blow and its follow-through. */
export type Style = Readonly<Record<"ready" | "wound" | "struck" | "spent", Partial<BipedPose>>>

const STANDING: BipedPose = {
  hips: [0, -0.04, 0],
  mainFoot: [-0.07, 0, -0.1],
  offFoot: [0.07, 0, 0.12],
  mainHand: [-0.3, -0.82, 0.15],
  offHand: [0.3, -0.82, 0.15],
  spine: [2, 0, 0],
  // The chin is up, so that a camera above still sees the face.
  head: [-15, 0, 0],
  mainAim: ZERO,
  offAim: ZERO,
  topple: ZERO,
}

const BRACED = { hips: [0, -0.15, -0.12], mainFoot: [-0.16, 0, -0.42], offFoot: [0.14, 0, 0.3] } as const
const LUNGING = { hips: [0, -0.22, 0.28], mainFoot: [-0.1, 0, 0.62], offFoot: [0.14, 0, -0.36] } as const

export const SLASH: Style = {
  ready: { mainHand: [-0.4, -0.68, 0.25], mainAim: [0, 12, 108] },
  wound: {
    ...BRACED,
    spine: [-8, -40, 0],
    mainHand: [-0.7, 0.65, -0.15],
    mainAim: [-42, 35, 0],
    offHand: [0.2, -0.2, 0.8],
  },
  struck: {
    ...LUNGING,
    spine: [18, 25, 0],
    mainHand: [0, -0.1, 1],
    mainAim: [82, -12, 0],
    offHand: [0.6, -0.4, -0.5],
  },
  spent: {
    ...LUNGING,
    spine: [22, 50, 0],
    mainHand: [0.65, -0.4, 0.6],
    mainAim: [104, 62, 0],
    offHand: [0.4, -0.3, -0.8],
  },
}

const SMASHED = { ...LUNGING, mainHand: [0.4, -0.45, 0.8], offHand: [-0.55, -0.5, 0.6] } as const

export const SMASH: Style = {
  ready: { mainHand: [-0.42, -0.42, 0.45], mainAim: [-22, 0, 24] },
  wound: {
    ...BRACED,
    spine: [-16, -12, 0],
    head: [-28, 0, 0],
    mainHand: [-0.05, 1, 0],
    mainAim: [-58, 0, -18],
    offHand: [0.55, 0.6, 0.3],
  },
  struck: { ...SMASHED, spine: [28, 10, 0], head: [-2, 0, 0], mainAim: [92, 6, 0] },
  spent: { ...SMASHED, hips: [0, -0.32, 0.3], spine: [36, 10, 0], head: [4, 0, 0], mainAim: [98, 6, 0] },
}

const AIMING = { ...BRACED, spine: [0, -60, 0], offHand: [-0.15, 0.05, 1], offAim: [0, 0, -22] } as const

/** The bow is in the off hand. */
export const SHOOT: Style = {
  ready: { offHand: [0.35, -0.4, 0.8], offAim: [12, 32, -8] },
  wound: { ...AIMING, mainHand: [0.15, 0.05, 0.8] },
  struck: { ...AIMING, spine: [-7, -66, 0], mainHand: [-0.5, 0.25, -0.3] },
  spent: { ...AIMING, mainHand: [-0.55, -0.1, -0.45], offAim: [14, 0, -22] },
}

export const CAST: Style = {
  ready: { mainHand: [-0.7, -0.45, 0.05], mainAim: [-7, 0, 7] },
  wound: {
    ...BRACED,
    spine: [-12, -12, 0],
    head: [-28, 0, 0],
    mainHand: [-0.7, 0.65, 0.15],
    mainAim: [-14, 0, 8],
    offHand: [0.8, 0.5, 0.25],
  },
  struck: {
    ...LUNGING,
    spine: [16, 28, 0],
    mainHand: [-0.1, -0.1, 0.95],
    mainAim: [42, 0, 0],
    offHand: [0.7, -0.3, -0.4],
  },
  spent: { ...LUNGING, spine: [12, 20, 0], mainHand: [-0.2, -0.2, 0.85], mainAim: [32, 0, 0] },
}

const REELING: Partial<BipedPose> = {
  hips: [0, -0.1, -0.2],
  spine: [-20, 10, 4],
  head: [-32, 10, 8],
  mainHand: [-0.75, -0.15, 0.5],
  offHand: [0.75, 0, 0.5],
  offFoot: [0.1, 0.2, 0.35],
}

const FALLEN: Partial<BipedPose> = {
  spine: [0, 0, 0],
  head: [12, 20, 0],
  mainHand: [-0.95, 0.1, -0.1],
  offHand: [0.9, -0.3, -0.1],
  mainAim: [0, 0, 150],
  offAim: [0, 90, 0],
  mainFoot: [-0.25, 0, 0],
  offFoot: [0.2, 0.2, 0],
  topple: [-86, 0, 0],
}

const DASHING: Partial<BipedPose> = {
  hips: [0, -0.2, 0.1],
  spine: [42, 0, 0],
  head: [0, 0, 0],
  mainHand: [-0.45, -0.25, -0.8],
  offHand: [0.45, -0.25, -0.8],
  mainAim: [-76, 14, 0],
  offAim: [70, 0, 0],
  mainFoot: [0, 0.3, -0.75],
  offFoot: [0, 0.14, 0.5],
}

function breathing(pose: BipedPose, t: number): BipedPose {
  const hand: Vec = [0, wave(t, 0.2) * 0.04, 0]
  const hips = add(pose.hips, [0, wave(t) * 0.035, 0])
  return { ...pose, hips, mainHand: add(pose.mainHand, hand), offHand: add(pose.offHand, hand) }
}

function walking(pose: BipedPose, t: number): BipedPose {
  const swing = wave(t)
  return {
    ...pose,
    hips: [0, -0.07 + wave(t * 2, 0.6) * 0.05, 0],
    spine: [10, swing * -10, 0],
    mainFoot: stride(t, 0),
    offFoot: stride(t, 0.5),
    mainHand: add(pose.mainHand, [0, 0.06, swing * -0.26]),
    offHand: add(pose.offHand, [0, 0.12, swing * 0.3]),
  }
}

export function bipedPose({ ready, wound, struck, spent }: Style, moment: Moment): BipedPose {
  const rest = { ...STANDING, ...ready }
  if (moment.action === "idle") return breathing(rest, moment.t)
  if (moment.action === "walk") return walking(rest, moment.t)
  const partly = (pose: Partial<BipedPose>, t: number) =>
    poseAt(rest, { idle: [{}, pose] }, { action: "idle", t })
  const keys: Keys<BipedPose> = {
    "wind-up": [partly(wound, 0.5), partly(wound, 0.85), wound],
    attack: [struck, spent, partly(spent, 0.5)],
    hurt: [REELING, partly(REELING, 0.5)],
    death: [REELING, { ...REELING, topple: [-30, 0, 0] }, { ...FALLEN, topple: [-68, 0, 0] }, FALLEN],
    dash: [DASHING],
  }
  return poseAt(rest, keys, moment)
}
