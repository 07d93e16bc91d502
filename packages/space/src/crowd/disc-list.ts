import type { Circle } from "../shapes.ts"
import { checkDisc } from "./spot.ts"

/** How many numbers a circle takes. */
export const STRIDE = 5
/** How many circles fit before an array must grow. Its first growth throws away the optimised code round it. */
export const FIRST_ROOM = 64

/**
 * Circles in one array, since V8 checks each array that a loop reads, on every turn. A circle is its x, y and
 * radius, then its place in the list that the game gave, then the row of its cell, which tells apart the rows
 * that share a bucket.
 */
export class DiscList {
  numbers = new Float64Array(FIRST_ROOM * STRIDE)
  /** How many of the numbers are in use. */
  length = 0

  get count(): number {
    return (this.length / STRIDE) | 0
  }

  /** Makes room for `count` circles, and forgets what it held. */
  resize(count: number): Float64Array {
    this.length = count * STRIDE
    if (this.length > this.numbers.length) this.numbers = new Float64Array(2 * this.length)
    return this.numbers
  }

  /** Checks and copies the first `count` circles of a list. */
  read(circles: readonly Circle[], count: number): void {
    const numbers = this.resize(count)
    for (let id = 0, at = 0; id < count; id++, at += STRIDE) {
      const { x, y, radius } = circles[id] as Circle
      checkDisc(x, y, radius)
      numbers[at] = x
      numbers[at + 1] = y
      numbers[at + 2] = radius
      numbers[at + 3] = id
    }
  }
}

/** Where the circle that begins at `at` is in the list that the game gave. */
export function idAt(numbers: Float64Array, at: number): number {
  return (numbers[at + 3] as number) | 0
}
