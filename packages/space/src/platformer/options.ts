import { checkNumber } from "@wickwork/core"
import { type Box, LEAST_SIZE } from "../shapes.ts"
import { Path } from "../world/path.ts"

/** A {@link Platformer}'s box, and how it moves. Lengths are in the world's units, and the defaults in tiles. */
export interface PlatformerOptions extends Box {
  /** Its top walking speed. Default 7 tiles a second. */
  speed?: number
  /** How fast it speeds up and stops on the ground. Default 10 times `speed`. `Infinity` is at once. */
  acceleration?: number
  /** The same in the air. Default `acceleration`. */
  airAcceleration?: number
  /** Default 60 tiles a second, each second. */
  gravity?: number
  /** Its terminal speed. Default 25 tiles a second. */
  fallSpeed?: number
  /** How high it rises with jump held. Default 2.5 tiles. */
  jumpHeight?: number
  /** How much higher it rises at most, once jump is let go. A tap gives this. Default a third of `jumpHeight`. */
  minJumpHeight?: number
  /** For how many seconds after walking off an edge it can still jump. Default 0.1. */
  coyoteTime?: number
  /** For how many seconds a press waits for the ground. Default 0.1. */
  jumpBuffer?: number
  /** Its speed on a ladder. Default 5 tiles a second. */
  climbSpeed?: number
}

/** What the player does in one tick. Whatever is left out is at rest. */
export interface PlatformerInput {
  /** From -1 (left) to 1 (right). */
  horizontal?: number
  /** From -1 (up) to 1 (down). It counts from a half either way. */
  vertical?: number
  /** Whether jump went down since the last tick. */
  jumpPressed?: boolean
  /** Whether jump is down now. */
  jumpHeld?: boolean
}

export type Tuning = Required<Omit<PlatformerOptions, keyof Box>>

/** Far beyond any game, and low enough that no step overflows. */
const MOST = 1e12

export function tuningOf(options: PlatformerOptions, tileSize: number): Tuning {
  // A copy, since a read that has met many shapes of object is slow for every body.
  const { x, y, width, height } = options
  new Path().read({ x, y, width, height }, "options")
  const speed = checkNumber("speed", options.speed ?? 7 * tileSize, 0, MOST)
  const acceleration = checkNumber("acceleration", options.acceleration ?? 10 * speed, 0, Infinity)
  const jumpHeight = checkNumber("jumpHeight", options.jumpHeight ?? 2.5 * tileSize, 0, MOST)
  return {
    speed,
    acceleration,
    airAcceleration: checkNumber("airAcceleration", options.airAcceleration ?? acceleration, 0, Infinity),
    gravity: checkNumber("gravity", options.gravity ?? 60 * tileSize, LEAST_SIZE, MOST),
    fallSpeed: checkNumber("fallSpeed", options.fallSpeed ?? 25 * tileSize, LEAST_SIZE, Infinity),
    jumpHeight,
    minJumpHeight: checkNumber("minJumpHeight", options.minJumpHeight ?? jumpHeight / 3, 0, jumpHeight),
    coyoteTime: checkNumber("coyoteTime", options.coyoteTime ?? 0.1, 0, MOST),
    jumpBuffer: checkNumber("jumpBuffer", options.jumpBuffer ?? 0.1, 0, MOST),
    climbSpeed: checkNumber("climbSpeed", options.climbSpeed ?? 5 * tileSize, 0, MOST),
  }
}
