import type { Point } from "../engine.ts"

/**
 * For each action, what sets it off:
 *
 * - a physical key, by its `KeyboardEvent.code`: `"KeyW"`, `"ArrowUp"`, `"Space"`, `"Digit1"`;
 * - `"MouseLeft"` (a touch counts), `"MouseMiddle"` or `"MouseRight"`;
 * - a gamepad's `"PadSouth"`, `"PadEast"`, `"PadWest"`, `"PadNorth"`, `"PadL1"`, `"PadR1"`, `"PadL2"`, `"PadR2"`,
 *   `"PadSelect"`, `"PadStart"`, `"PadL3"`, `"PadR3"`, `"PadUp"`, `"PadDown"`, `"PadLeft"` or `"PadRight"`;
 * - its left stick pushed halfway: `"StickUp"`, `"StickDown"`, `"StickLeft"` or `"StickRight"`.
 */
export type Bindings<Action extends string> = Readonly<Record<Action, readonly string[]>>

/** Options of `k.controls`. */
export interface ControlsOptions {
  /** Which gamepad to read, counted from 0 among those connected. Default: all of them. */
  gamepad?: number
  /** How far a stick must move before it counts, from 0 to 1. Default 0.2. */
  deadZone?: number
}

/** A finger, or the mouse with its left button, that is held down. */
export interface HeldPointer extends Point {
  /** Where it went down. */
  readonly from: Point
}

/**
 * The controls at one tick, as plain data that never changes. It shares the parts that are the same with the
 * snapshot before. Positions are in the game's screen coordinates.
 */
export interface InputSnapshot<Action extends string> {
  /** Whether each action is held. A tap that came and went since the last snapshot counts, once. */
  readonly down: Readonly<Record<Action, boolean>>
  /** Whether each action began since the last snapshot. */
  readonly pressed: Readonly<Record<Action, boolean>>
  /** Whether each action was down in the last snapshot, and has been let go since. */
  readonly released: Readonly<Record<Action, boolean>>
  /** Where the mouse or the latest finger is. */
  readonly pointer: Point
  /** Where each click or touch since the last snapshot went down. */
  readonly taps: readonly Point[]
  /** What is held down now, wherever it has moved to. */
  readonly holds: readonly HeldPointer[]
  /** The left stick, no longer than 1, and exactly 0 inside the dead zone. */
  readonly leftStick: Point
  /** The right stick, likewise. */
  readonly rightStick: Point
}
