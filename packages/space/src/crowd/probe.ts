import { FIRST_ROOM } from "./disc-list.ts"

/** The circle being searched for, and a stack of what searches have found. */
export class Probe {
  // Fields, because passing a fraction to a function allocates. NaN marks them as holding fractions.
  x = Number.NaN
  y = Number.NaN
  radius = Number.NaN
  /** Their places in the grid. A query inside a callback stacks its own on top. */
  hits = new Int32Array(FIRST_ROOM)
  top = 0

  /** Makes room for `count` more hits. */
  reserve(count: number): void {
    if (this.top + count < this.hits.length) return
    const grown = new Int32Array(2 * (this.top + count + 1))
    grown.set(this.hits)
    this.hits = grown
  }
}
