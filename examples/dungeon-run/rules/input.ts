import { inputDirection, type Point } from "@wickwork/space"
import type { AbilitySlot } from "../content/tuning.ts"

/** An answer to the screen that is up. Any other is ignored. */
export type Choice =
  /** Takes one of `run.offers`. If `run.mustReplace` says so, `replace` is the slot of the spell to give up. */
  | { type: "upgrade"; index: number; replace?: AbilitySlot }
  /** Puts the part of `run.swap` in the weapon, and drops the old one. */
  | { type: "swap" }
  /** Closes either screen, and takes nothing. */
  | { type: "decline" }

/** All that the player does in one tick. */
export interface RunInput {
  /** In the screen's directions: x is right, and y is down. */
  move?: Point
  /** A point on the ground, in tiles. Without one, the last is kept. */
  aim?: Point
  /** Whether the attack button is down. */
  attack?: boolean
  /** True in the tick in which it is pressed, as are the two below. */
  dash?: boolean
  ability?: AbilitySlot
  choice?: Choice
}

/** Ground x runs down and to the right on screen, and ground y down and to the left. */
export function screenToGround({ x, y }: Point): Point {
  const way = inputDirection(x, y)
  return { x: (way.y + way.x) * Math.SQRT1_2, y: (way.y - way.x) * Math.SQRT1_2 }
}

export function groundToScreen({ x, y }: Point): Point {
  return { x: (x - y) * Math.SQRT1_2, y: (x + y) * Math.SQRT1_2 }
}
