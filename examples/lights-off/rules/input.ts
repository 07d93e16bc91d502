import { checkNumber } from "@wickwork/core"
import type { Platformer } from "@wickwork/space"
import { TICK_RATE } from "../content/tuning.ts"

/** What one player does in one tick. Whatever is left out is at rest. */
export interface PlayerInput {
  /** From -1 (A) to 1 (D). */
  readonly move?: number
  /** From -1 (W) to 1 (S). Down also drops through a shelf. */
  readonly climb?: number
  /** Jump went down since the last tick. On a keyboard, W gives this, `jumpHeld` and `climb`. */
  readonly jump?: boolean
  /** Jump is down now. Letting go cuts a jump short. */
  readonly jumpHeld?: boolean
  /** E went down since the last tick. */
  readonly use?: boolean
  /** Radians, clockwise on screen from the right. With none, the torch points the way that the player faces. */
  readonly aim?: number | undefined
}

export const IDLE: PlayerInput = Object.freeze({})

export function checkInput({ move = 0, climb = 0, aim = 0 }: PlayerInput): void {
  checkNumber("move", move, -1, 1)
  checkNumber("climb", climb, -1, 1)
  checkNumber("aim", aim)
}

/** One tick of movement, which changes nothing but the body. */
export function moveBody(body: Platformer, input: PlayerInput): void {
  const { move = 0, climb = 0, jump = false, jumpHeld = false } = input
  body.step(1 / TICK_RATE, { horizontal: move, vertical: climb, jumpPressed: jump, jumpHeld })
}
