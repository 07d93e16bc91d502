/** Circles, as an array for each field. */
export class DiscList {
  count = 0
  xs = new Float64Array(0)
  ys = new Float64Array(0)
  radii = new Float64Array(0)
  /** The place of each in the list that the game gave. */
  ids = new Int32Array(0)
  /** The row of each one's cell, which tells apart the rows that share a bucket. */
  rows = new Int32Array(0)

  /** Makes room for `count` circles, and forgets what it held. */
  resize(count: number): void {
    this.count = count
    if (count <= this.ids.length) return
    this.xs = new Float64Array(2 * count)
    this.ys = new Float64Array(2 * count)
    this.radii = new Float64Array(2 * count)
    this.ids = new Int32Array(2 * count)
    this.rows = new Int32Array(2 * count)
  }

  /** While the list is closed up, moves a circle down to its new end. */
  keep(at: number): void {
    const end = this.count++
    this.xs[end] = this.xs[at] as number
    this.ys[end] = this.ys[at] as number
    this.radii[end] = this.radii[at] as number
    this.ids[end] = this.ids[at] as number
  }
}
