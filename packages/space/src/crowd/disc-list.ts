// Where each number is in a circle's record.
export const X = 0
export const Y = 1
export const RADIUS = 2
/** Its place in the list that the game gave. */
export const ID = 3
/** The row of its cell, which tells apart the rows that share a bucket. */
export const ROW = 4
export const RECORD = 5

/** Circles as records in one array, which is read faster than an array for each field. */
export class DiscList {
  count = 0
  data = new Float64Array(0)

  /** Makes room for `count` circles, and forgets what it held. */
  resize(count: number): void {
    this.count = count
    if (count * RECORD > this.data.length) this.data = new Float64Array(2 * count * RECORD)
  }
}
