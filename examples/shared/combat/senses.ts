import type { Point } from "@wickwork/space"
import type { Actor } from "./actor.ts"
import type { Enemy } from "./enemy.ts"
import { DEGREES, turnBetween } from "./geometry.ts"

/** How an enemy that stands at a post finds its target, and loses it. */
export interface Senses {
  /** How far it notices. Once alert, it sees `KEEN` times as far. */
  sight: number
  /** The seconds for which it stays alert with its target out of sight. */
  memory: number
  /** The way that it walks in that time. */
  whenLost(enemy: Enemy, target: Actor): Point
}

export const KEEN = 1.5

export interface WeakSpot {
  name: string
  /** What multiplies the damage. */
  factor: number
  /** Whether a blow that is going at this angle meets it. */
  isOpen(enemy: Enemy, angle: number): boolean
}

/** The name of a weak spot that takes less than the rest of the body. A hit on it is tagged "guarded". */
export const GUARD = "guard"

export const fromTheFront: WeakSpot["isOpen"] = ({ facing }, angle) =>
  turnBetween(facing, angle) >= 120 * DEGREES
export const fromBehind: WeakSpot["isOpen"] = ({ facing }, angle) =>
  turnBetween(facing, angle) <= 70 * DEGREES
export const whileWindingUp: WeakSpot["isOpen"] = ({ windUp }) => windUp !== undefined
export const whileRecovering: WeakSpot["isOpen"] = ({ statuses }) => statuses.has("recovering")
