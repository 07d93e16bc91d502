import { checkNumber } from "@wickwork/core"
import { checkFlag } from "../checks.ts"
import type { Point } from "../shapes.ts"

/** All that changes in a {@link Platformer}: flat plain data, to keep, compare or send. */
export interface PlatformerState extends Point {
  /** Its speed to the right. */
  velocityX: number
  /** Its speed downwards. */
  velocityY: number
  /** The way it last walked: -1 or 1. */
  facing: number
  /** Whether it stands on something. */
  grounded: boolean
  /** Whether it holds a ladder. */
  climbing: boolean
  /** Whether it jumped in the last tick. */
  jumped: boolean
  /** Whether it came down on something in the last tick. */
  landed: boolean
  /** Whether it is rising from a jump, which letting go cuts short. */
  jumping: boolean
  /** Whether that jump was off a ladder. It takes hold of none until it stops rising. */
  leavingLadder: boolean
  /** Whether down was held in the last tick. Only a new press drops through a floor. */
  downHeld: boolean
  /** Seconds left in which it can jump from the air. */
  coyoteLeft: number
  /** Seconds left in which an early press still counts. */
  bufferLeft: number
  /** The rest of a tick that ended at the top of a jump, in seconds. The next tick falls for that much longer. */
  fallOwed: number
}

export function stateAt({ x, y }: Point): PlatformerState {
  return {
    x,
    y,
    velocityX: 0,
    velocityY: 0,
    facing: 1,
    grounded: false,
    climbing: false,
    jumped: false,
    landed: false,
    jumping: false,
    leavingLadder: false,
    downHeld: false,
    coyoteLeft: 0,
    bufferLeft: 0,
    fallOwed: 0,
  }
}

/** Leaves room to step on from any state that is accepted. */
const LARGEST = 1e50

// The fields are spelt out below, since going through a list of names takes ten times as long.

/** Checks all of it first, since a state may have come over a network. */
export function checkState(state: PlatformerState): true {
  checkNumber("x", state.x, -LARGEST, LARGEST)
  checkNumber("y", state.y, -LARGEST, LARGEST)
  checkNumber("velocityX", state.velocityX, -LARGEST, LARGEST)
  checkNumber("velocityY", state.velocityY, -LARGEST, LARGEST)
  checkNumber("coyoteLeft", state.coyoteLeft, 0, LARGEST)
  checkNumber("bufferLeft", state.bufferLeft, 0, LARGEST)
  checkNumber("fallOwed", state.fallOwed, 0, LARGEST)
  if (state.facing !== 1 && state.facing !== -1)
    throw new RangeError(`facing must be 1 or -1, got ${state.facing}`)
  checkFlag("grounded", state.grounded)
  checkFlag("climbing", state.climbing)
  checkFlag("jumped", state.jumped)
  checkFlag("landed", state.landed)
  checkFlag("jumping", state.jumping)
  checkFlag("leavingLadder", state.leavingLadder)
  checkFlag("downHeld", state.downHeld)
  return true
}

export function copyState(from: PlatformerState, to: PlatformerState): void {
  to.x = from.x
  to.y = from.y
  to.velocityX = from.velocityX
  to.velocityY = from.velocityY
  to.facing = from.facing
  to.grounded = from.grounded
  to.climbing = from.climbing
  to.jumped = from.jumped
  to.landed = from.landed
  to.jumping = from.jumping
  to.leavingLadder = from.leavingLadder
  to.downHeld = from.downHeld
  to.coyoteLeft = from.coyoteLeft
  to.bufferLeft = from.bufferLeft
  to.fallOwed = from.fallOwed
}
