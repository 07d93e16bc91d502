import type { Point } from "@wickwork/space"
import type { WeaponId } from "../content/weapons/index.ts"

/** All that the player does in one tick. Directions are on the ground: x is right, and y is down. */
export interface MissionInput {
  move?: Point
  /** The direction of the blade, for as long as its keys are down. It comes before `shoot`. */
  strike?: Point
  /** The direction of the gun, of any length, for as long as its keys or button are down. */
  shoot?: Point
  /** Given only in the tick in which it is pressed, as are all below. */
  dash?: boolean
  /** Sets off his armed mines, or with none, lays one. */
  mine?: boolean
  /** Puts a weapon in its hand. `NUMBER_KEYS` says which key means which. */
  select?: WeaponId
  /** The wheel: above 0 for the next gun, and below for the one before. */
  cycle?: number
  /** Once he is dead, goes back to the checkpoint. */
  retry?: boolean
}
