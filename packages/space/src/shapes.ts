/** A position or a step. `y` runs down. */
export interface Point {
  /** Grows to the right. */
  x: number
  /** Grows downwards. */
  y: number
}

/** An upright box. `x` and `y` are its centre. */
export interface Box extends Point {
  /** From side to side. */
  width: number
  /** From top to bottom. */
  height: number
}

/** A circle. `x` and `y` are its centre. */
export interface Circle extends Point {
  /** From the centre to the edge. */
  radius: number
}

/** A box or a circle. Anything with a `radius` is taken as a circle. */
export type Body = Box | Circle

/** Where a tile is in the map, counted from 0 at the top left. */
export interface TilePosition {
  /** Counted from the left. */
  column: number
  /** Counted from the top. */
  row: number
}

/** The first thing that a ray or a moving body meets. */
export interface Contact<Name extends string = string> {
  /** How much of the way was free, from 0 to 1. */
  fraction: number
  /** Where the two touch. */
  point: Point
  /** A unit vector that points out of what was hit. */
  normal: Point
  /** Where the centre of the body stops. For a ray, it equals `point`. */
  position: Point
  /** The tile that was hit, if it was one. */
  tile: TilePosition | undefined
  /** The name of the wall that was hit, if it has one. */
  wall: Name | undefined
}

/**
 * Shapes that overlap by less than this only touch. It absorbs rounding, so seams do not snag. It is about a
 * millionth, but not a round number, which a game's own nudges could land on.
 */
export const SKIN = 0.987_654_321e-6
/** An eye or a ray that starts this near to a wall's line, or a tile's edge, is on it. */
export const ON_WALL = 1e-9
/** Widens a search a little, so that rounding never hides what the exact test would pass. */
export const SLACK = 1.000_000_001
/** Bodies that meet a world must be far thicker than the skin. */
export const LEAST_SIZE = 1e-3
/** Keeps the square of any distance finite. */
export const FARTHEST = 1e150
/** The most cells in a grid: few enough that a flow field's longest route fits its integers. */
export const MOST_CELLS = 2 ** 23

// With these, `clamp` and `lengthOf` are short enough for V8 to inline even in a long function. Otherwise each
// fraction that they take or give is allocated.
const larger = Math.max
const smaller = Math.min
const sqrt = Math.sqrt

export function clamp(value: number, min: number, max: number): number {
  return larger(min, smaller(max, value))
}

/** `Math.hypot` is slower, and differs between JavaScript engines. */
export function lengthOf(x: number, y: number): number {
  return sqrt(x * x + y * y)
}

/**
 * Turns input into a direction no longer than 1, so that diagonals are not faster. A stick that is half
 * tilted stays at half. An axis that is not a finite number counts as 0.
 *
 * @example
 * ```ts
 * inputDirection(1, 1) // { x: 0.7071, y: 0.7071 }
 * inputDirection(0, 0) // { x: 0, y: 0 }
 * ```
 */
export function inputDirection(horizontal: number, vertical: number): Point {
  const x = Number.isFinite(horizontal) ? horizontal : 0
  const y = Number.isFinite(vertical) ? vertical : 0
  // Scaled in two steps, so that squaring cannot overflow.
  const largest = Math.max(1, Math.abs(x), Math.abs(y))
  const length = Math.max(1, lengthOf(x / largest, y / largest))
  return { x: x / largest / length, y: y / largest / length }
}
