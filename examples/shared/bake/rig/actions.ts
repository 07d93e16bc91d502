import { type Model, mix, TAU, type Vec } from "../picture/index.ts"

export interface Animation {
  readonly frames: number
  readonly fps: number
  readonly loop: boolean
}

export const ACTIONS = {
  idle: { frames: 4, fps: 5, loop: true },
  walk: { frames: 6, fps: 11, loop: true },
  "wind-up": { frames: 3, fps: 10, loop: false },
  attack: { frames: 3, fps: 14, loop: false },
  hurt: { frames: 2, fps: 10, loop: false },
  death: { frames: 4, fps: 9, loop: false },
  dash: { frames: 1, fps: 10, loop: false },
} as const satisfies Record<string, Animation>

export type Action = keyof typeof ACTIONS

export interface Moment {
  readonly action: Action
  /** How far the action has got, from 0 to 1. */
  readonly t: number
}

export type Creature = (moment: Moment) => Model

export type Mood = "calm" | "fierce" | "pained"

export function moodAt({ action }: Moment): Mood {
  if (action === "hurt" || action === "death") return "pained"
  return action === "idle" || action === "walk" ? "calm" : "fierce"
}

/** How much of a blow is stored up, from 0 to 1: for drawing a bow or brightening a spell. */
export const chargeAt = ({ action, t }: Moment): number => (action === "wind-up" ? 0.4 + t * 0.6 : 0)

/** One swing from -1 to 1 and back over an action, `lag` turns late. */
export const wave = (t: number, lag = 0): number => Math.sin((t - lag) * TAU)

/** For each action, poses spread evenly over it. Each gives only what differs from the pose at rest. */
export type Keys<Pose> = Readonly<Partial<Record<Action, readonly Partial<Pose>[]>>>

/** The pose between the two keys on either side of a moment. */
export function poseAt<Pose extends Record<keyof Pose, Vec>>(
  rest: Pose,
  keys: Keys<Pose>,
  moment: Moment,
): Pose {
  const poses = keys[moment.action] ?? [{}]
  const position = moment.t * (poses.length - 1)
  const from: Pose = { ...rest, ...poses[Math.floor(position)] }
  const to: Pose = { ...rest, ...poses[Math.ceil(position)] }
  const names = Object.keys(rest) as (keyof Pose)[]
  return Object.fromEntries(names.map((name) => [name, mix(from[name], to[name], position % 1)])) as Pose
}
