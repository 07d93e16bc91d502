import { SLACK } from "../shapes.ts"
import { DiscList } from "./disc-list.ts"
import type { Probe } from "./probe.ts"

/** One grid holds circles down to this fraction of its largest. */
const SIZE_RANGE = 1 / 4
/** How many circles a cell should hold, and how many cell-mates on average make it worth shrinking. */
const PER_CELL = 1
const CROWDED = 8
/** Cells are this much taller and narrower than a square, so that most searches cover only two rows. */
const STRETCH = Math.SQRT2
const MOST_SHRINKS = 12
const SMALLEST_CELL = 1e-100
/** Cells grow by this share of the largest coordinate, so that circles that touch are in adjoining cells. */
const ROUNDING = 4 * Number.EPSILON
/** How many hits to gather before they are visited, so that a heap of circles needs little memory. */
const BATCH = 1024
/** Starting a search costs about as much as looking in this many cells. */
const CELLS_A_SEARCH = 8
const GOLDEN_RATIO = 0.618_033_988_75

/** Sorts the waiting circles into grids, from the largest to the smallest, and counts the grids in use. */
export function fillGrids(grids: DiscGrid[], waiting: DiscList): number {
  let level = 0
  for (; waiting.count > 0; level++) {
    grids[level] ??= new DiscGrid()
    grids[level]?.fill(waiting)
  }
  return level
}

/**
 * Circles of about one size, sorted by the cell of their centre.
 *
 * Cells wrap onto a table of buckets, so the world needs no bounds. A row's cells take consecutive buckets,
 * so a search reads one run of memory for each row. The layout depends on the circles alone, never on the
 * size to which the arrays have grown.
 */
export class DiscGrid {
  readonly discs = new DiscList()
  cellSize = Number.NaN
  largest = Number.NaN
  #columnsPerUnit = Number.NaN
  #rowsPerUnit = Number.NaN
  #left = Number.NaN
  #right = Number.NaN
  #top = Number.NaN
  #bottom = Number.NaN
  /** The sum, over the circles, of how many others are in the same bucket. */
  #sharing = Number.NaN
  #mask = 0
  #rowStride = 0
  /** Where the circles of each bucket begin. */
  #starts = new Int32Array(0)
  /** The bucket of each waiting circle. */
  #buckets = new Int32Array(0)

  /** Takes the largest circles out of `waiting`, and leaves the rest for another grid. */
  fill(waiting: DiscList): void {
    this.#measure(waiting)
    this.#reserve()
    this.#chooseCells(waiting)
    this.#take(waiting)
  }

  /** Stacks the circles that overlap the probe. */
  collect(probe: Probe): void {
    const { x, y, radius } = probe
    const { xs, ys, radii, rows, count } = this.discs
    const reach = (radius + this.largest) * SLACK + SMALLEST_CELL
    if (x + reach < this.#left || x - reach > this.#right) return
    if (y + reach < this.#top || y - reach > this.#bottom) return
    probe.reserve(count)

    const columnsPerUnit = this.#columnsPerUnit
    const mask = this.#mask
    const firstColumn = Math.floor((x - reach) * columnsPerUnit)
    const firstRow = Math.floor((y - reach) * this.#rowsPerUnit)
    const columns = Math.floor((x + reach) * columnsPerUnit) - firstColumn + 1
    const rowCount = Math.floor((y + reach) * this.#rowsPerUnit) - firstRow + 1
    if (columns * rowCount > mask) {
      this.#collectFromAll(probe)
      return
    }

    const { hits } = probe
    const starts = this.#starts
    let top = probe.top
    const rowStride = this.#rowStride
    // Two rows' runs are walked as one, because the end of each loop costs a mispredicted branch.
    for (let row = firstRow | 0, rowsLeft = rowCount | 0; rowsLeft > 0; rowsLeft -= 2, row = (row + 2) | 0) {
      const bucket = ((firstColumn | 0) + Math.imul(row, rowStride)) & mask
      const past = bucket + (columns | 0)
      const end = (starts[past & mask] as number) + (past > mask ? count : 0)
      const below = (bucket + rowStride) & mask
      const pastBelow = below + Math.imul(columns, +(rowsLeft > 1))
      const belowEnd = (starts[pastBelow & mask] as number) + (pastBelow > mask ? count : 0)
      const gap = (starts[below] as number) - end
      for (let next = starts[bucket] as number; next < belowEnd - gap; next++) {
        const isBelow = +(next >= end)
        let at = next + Math.imul(gap, isBelow)
        if (at >= count) at -= count
        const dx = (xs[at] as number) - x
        const dy = (ys[at] as number) - y
        const touching = (radii[at] as number) + radius
        // Always writing, and moving on only for a hit, spares a branch that cannot be predicted.
        hits[top] = at
        top += +(dx * dx + dy * dy <= touching * touching) & +(rows[at] === ((row + isBelow) | 0))
      }
    }
    probe.top = top
  }

  /**
   * Stacks a batch of overlapping pairs, beginning with the circle at `from`, and returns where to go on.
   * No circle is wider than a cell, so each need only look right in its own row, and in the row below.
   */
  collectPairs(probe: Probe, from: number): number {
    const { xs, ys, radii, rows, count } = this.discs
    probe.reserve(BATCH + 2 * count)
    const { hits } = probe
    const starts = this.#starts
    const columnsPerUnit = this.#columnsPerUnit
    const mask = this.#mask
    const rowStride = this.#rowStride
    const full = probe.top + BATCH
    let top = probe.top
    let own = from
    for (; own < count && top < full; own++) {
      const x = xs[own] as number
      const y = ys[own] as number
      const radius = radii[own] as number
      const row = rows[own] as number
      const bucket = ((Math.floor(x * columnsPerUnit) | 0) + Math.imul(row, rowStride)) & mask
      const below = (bucket + rowStride - 1) & mask
      const besideEnd = (starts[(bucket + 2) & mask] as number) + (bucket + 2 > mask ? count : 0)
      const belowEnd = (starts[(below + 3) & mask] as number) + (below + 3 > mask ? count : 0)
      // The two runs are walked as one, because the end of each loop costs a mispredicted branch.
      const gap = (starts[below] as number) - besideEnd
      for (let next = own + 1; next < belowEnd - gap; next++) {
        const isBelow = +(next >= besideEnd)
        let at = next + Math.imul(gap, isBelow)
        if (at >= count) at -= count
        const dx = (xs[at] as number) - x
        const dy = (ys[at] as number) - y
        const touching = (radii[at] as number) + radius
        hits[top] = own
        hits[top + 1] = at
        top += 2 * (+(dx * dx + dy * dy <= touching * touching) & +(rows[at] === ((row + isBelow) | 0)))
      }
    }
    probe.top = top
    return own
  }

  /** Whether these circles can look for smaller ones sooner than those can look for these. */
  shouldSearch(smaller: DiscGrid): boolean {
    const across = (this.largest + smaller.largest) / smaller.cellSize
    return this.discs.count * (across * across + CELLS_A_SEARCH) < smaller.discs.count * CELLS_A_SEARCH
  }

  #collectFromAll(probe: Probe): void {
    const { x, y, radius, hits } = probe
    const { xs, ys, radii, count } = this.discs
    for (let at = 0; at < count; at++) {
      const dx = (xs[at] as number) - x
      const dy = (ys[at] as number) - y
      const touching = (radii[at] as number) + radius
      if (dx * dx + dy * dy <= touching * touching) hits[probe.top++] = at
    }
  }

  /** Finds how many of the waiting circles belong here, and the box round their centres. */
  #measure({ xs, ys, radii, count }: DiscList): void {
    let largest = 0
    for (let at = 0; at < count; at++) {
      if ((radii[at] as number) > largest) largest = radii[at] as number
    }
    let taken = 0
    let left = Infinity
    let right = -Infinity
    let top = Infinity
    let bottom = -Infinity
    for (let at = 0; at < count; at++) {
      if ((radii[at] as number) < largest * SIZE_RANGE) continue
      const x = xs[at] as number
      const y = ys[at] as number
      if (x < left) left = x
      if (x > right) right = x
      if (y < top) top = y
      if (y > bottom) bottom = y
      taken++
    }
    this.discs.resize(taken)
    if (count > this.#buckets.length) this.#buckets = new Int32Array(2 * count)
    this.largest = largest
    this.#left = left
    this.#right = right
    this.#top = top
    this.#bottom = bottom
  }

  #reserve(): void {
    const { count } = this.discs
    const buckets = Math.max(64, 1 << (33 - Math.clz32(count)))
    this.#mask = buckets - 1
    // The golden ratio spreads any number of rows evenly round the table.
    this.#rowStride = (buckets * GOLDEN_RATIO) | 1
    if (buckets >= this.#starts.length) this.#starts = new Int32Array(buckets + 1)
  }

  /** Guesses that the circles are spread evenly, and shrinks the cells while they turn out to be bunched. */
  #chooseCells(waiting: DiscList): void {
    const { count } = this.discs
    const width = this.#right - this.#left
    const height = this.#bottom - this.#top
    const farthest = Math.max(-this.#left, this.#right, -this.#top, this.#bottom)
    const smallest = 2 * this.largest * SLACK + farthest * ROUNDING + SMALLEST_CELL
    const share = PER_CELL / count
    let size = Math.max(Math.sqrt(width * height * share), Math.max(width, height) * share)
    for (let shrinks = 0; shrinks <= MOST_SHRINKS; shrinks++) {
      this.cellSize = Math.max(size, smallest)
      this.#columnsPerUnit = 1 / Math.max(size / STRETCH, smallest)
      this.#rowsPerUnit = 1 / Math.max(size * STRETCH, smallest)
      this.#count(waiting)
      const mates = this.#sharing / count
      if (mates <= CROWDED || size <= smallest) return
      size *= Math.sqrt(PER_CELL / mates)
    }
  }

  /** Counts the circles in each bucket. */
  #count({ xs, ys, radii, rows, count }: DiscList): void {
    const least = this.largest * SIZE_RANGE
    const columnsPerUnit = this.#columnsPerUnit
    const mask = this.#mask
    const rowStride = this.#rowStride
    const rowsPerUnit = this.#rowsPerUnit
    const buckets = this.#buckets
    const counts = this.#starts.fill(0, 0, mask + 2)
    let pairs = 0
    for (let at = 0; at < count; at++) {
      if ((radii[at] as number) < least) continue
      const row = Math.floor((ys[at] as number) * rowsPerUnit) | 0
      const column = Math.floor((xs[at] as number) * columnsPerUnit) | 0
      const bucket = (column + Math.imul(row, rowStride)) & mask
      const earlier = counts[bucket] as number
      rows[at] = row
      buckets[at] = bucket
      counts[bucket] = earlier + 1
      pairs += earlier
    }
    this.#sharing = 2 * pairs
  }

  /** Moves this grid's circles here by a counting sort, and closes up the rest. */
  #take(waiting: DiscList): void {
    const { count } = waiting
    const least = this.largest * SIZE_RANGE
    const starts = this.#starts
    const buckets = this.#buckets
    // Each bucket is filled from its end, which leaves its entry at its beginning.
    for (let bucket = 0, end = 0, last = this.#mask + 1; bucket <= last; bucket++) {
      end += starts[bucket] as number
      starts[bucket] = end
    }
    waiting.count = 0
    const { xs, ys, radii, ids, rows } = this.discs
    const { xs: fromXs, ys: fromYs, radii: fromRadii, ids: fromIds, rows: fromRows } = waiting
    for (let at = 0; at < count; at++) {
      if ((fromRadii[at] as number) < least) {
        waiting.keep(at)
        continue
      }
      const bucket = buckets[at] as number
      const place = (starts[bucket] as number) - 1
      starts[bucket] = place
      xs[place] = fromXs[at] as number
      ys[place] = fromYs[at] as number
      radii[place] = fromRadii[at] as number
      ids[place] = fromIds[at] as number
      rows[place] = fromRows[at] as number
    }
  }
}
