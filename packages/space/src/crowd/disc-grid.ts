import { DiscList, ID, RADIUS, RECORD, ROW, X, Y } from "./disc-list.ts"
import type { Probe } from "./probe.ts"

/** One grid holds circles down to this fraction of its largest. */
const SIZE_RANGE = 1 / 4
/** How many circles a cell should hold, and how many cell-mates on average make it worth shrinking. */
const PER_CELL = 2
const CROWDED = 8
const MOST_SHRINKS = 12
const SMALLEST_CELL = 1e-100
/** Cells grow by this share of the largest coordinate, so that circles that touch are in adjoining cells. */
const ROUNDING = 4 * Number.EPSILON
/** Widens a search a little, so that rounding never hides a circle that the exact test would pass. */
export const SLACK = 1 + 1e-9
/** How many hits to gather before they are visited, so that a heap of circles needs little memory. */
const BATCH = 1024
const GOLDEN_RATIO = 0.618_033_988_75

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
  #perUnit = Number.NaN
  #left = Number.NaN
  #right = Number.NaN
  #top = Number.NaN
  #bottom = Number.NaN
  /** The sum, over the circles, of how many others are in the same bucket. */
  #sharing = Number.NaN
  #mask = 0
  #rowStride = 0
  /** Where the records of each bucket begin. */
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
    const { data, count } = this.discs
    const reach = (radius + this.largest) * SLACK + SMALLEST_CELL
    if (x + reach < this.#left || x - reach > this.#right) return
    if (y + reach < this.#top || y - reach > this.#bottom) return
    probe.reserve(count)

    const perUnit = this.#perUnit
    const mask = this.#mask
    const firstColumn = Math.floor((x - reach) * perUnit)
    const firstRow = Math.floor((y - reach) * perUnit)
    const columns = Math.floor((x + reach) * perUnit) - firstColumn + 1
    const rows = Math.floor((y + reach) * perUnit) - firstRow + 1
    if (columns * rows > mask) {
      this.#collectFromAll(probe)
      return
    }

    const { hits } = probe
    const starts = this.#starts
    const length = count * RECORD
    let top = probe.top
    for (let row = firstRow | 0, rowsLeft = rows | 0; rowsLeft > 0; rowsLeft--, row = (row + 1) | 0) {
      const bucket = ((firstColumn | 0) + Math.imul(row, this.#rowStride)) & mask
      const past = bucket + (columns | 0)
      const end = (starts[past & mask] as number) + (past > mask ? length : 0)
      for (let next = starts[bucket] as number; next < end; next += RECORD) {
        const at = next < length ? next : next - length
        const dx = (data[at + X] as number) - x
        const dy = (data[at + Y] as number) - y
        const touching = (data[at + RADIUS] as number) + radius
        // Always writing, and moving on only for a hit, spares a branch that cannot be predicted.
        hits[top] = at
        top += +(dx * dx + dy * dy <= touching * touching) & +(data[at + ROW] === row)
      }
    }
    probe.top = top
  }

  /**
   * Stacks a batch of overlapping pairs, beginning with the record at `from`, and returns where to go on.
   * No circle is wider than a cell, so each need only look right in its own row, and in the row below.
   */
  collectPairs(probe: Probe, from: number): number {
    const { data, count } = this.discs
    probe.reserve(BATCH + 2 * count)
    const { hits } = probe
    const starts = this.#starts
    const perUnit = this.#perUnit
    const mask = this.#mask
    const rowStride = this.#rowStride
    const length = count * RECORD
    const full = probe.top + BATCH
    let top = probe.top
    let own = from
    for (; own < length && top < full; own += RECORD) {
      const x = data[own + X] as number
      const y = data[own + Y] as number
      const radius = data[own + RADIUS] as number
      const row = (data[own + ROW] as number) | 0
      const bucket = ((Math.floor(x * perUnit) | 0) + Math.imul(row, rowStride)) & mask
      const below = (bucket + rowStride - 1) & mask
      const besideEnd = (starts[(bucket + 2) & mask] as number) + (bucket + 2 > mask ? length : 0)
      const belowEnd = (starts[(below + 3) & mask] as number) + (below + 3 > mask ? length : 0)
      // The two runs are walked as one, because the end of each loop costs a mispredicted branch.
      const gap = (starts[below] as number) - besideEnd
      for (let next = own + RECORD; next < belowEnd - gap; next += RECORD) {
        const isBelow = +(next >= besideEnd)
        let at = next + Math.imul(gap, isBelow)
        if (at >= length) at -= length
        const dx = (data[at + X] as number) - x
        const dy = (data[at + Y] as number) - y
        const touching = (data[at + RADIUS] as number) + radius
        hits[top] = own
        hits[top + 1] = at
        top += 2 * (+(dx * dx + dy * dy <= touching * touching) & +(data[at + ROW] === ((row + isBelow) | 0)))
      }
    }
    probe.top = top
    return own
  }

  #collectFromAll(probe: Probe): void {
    const { x, y, radius, hits } = probe
    const { data, count } = this.discs
    for (let at = 0; at < count * RECORD; at += RECORD) {
      const dx = (data[at + X] as number) - x
      const dy = (data[at + Y] as number) - y
      const touching = (data[at + RADIUS] as number) + radius
      if (dx * dx + dy * dy <= touching * touching) hits[probe.top++] = at
    }
  }

  /** Finds how many of the waiting circles belong here, and the box round their centres. */
  #measure({ data, count }: DiscList): void {
    let largest = 0
    for (let at = 0; at < count * RECORD; at += RECORD) {
      if ((data[at + RADIUS] as number) > largest) largest = data[at + RADIUS] as number
    }
    let taken = 0
    let left = Infinity
    let right = -Infinity
    let top = Infinity
    let bottom = -Infinity
    for (let at = 0; at < count * RECORD; at += RECORD) {
      if ((data[at + RADIUS] as number) < largest * SIZE_RANGE) continue
      const x = data[at + X] as number
      const y = data[at + Y] as number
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
      this.#perUnit = 1 / this.cellSize
      this.#count(waiting)
      const mates = this.#sharing / count
      if (mates <= CROWDED || size <= smallest) return
      size *= Math.sqrt(PER_CELL / mates)
    }
  }

  /** Counts the circles in each bucket. */
  #count({ data, count }: DiscList): void {
    const least = this.largest * SIZE_RANGE
    const perUnit = this.#perUnit
    const mask = this.#mask
    const rowStride = this.#rowStride
    const buckets = this.#buckets
    const counts = this.#starts.fill(0, 0, mask + 2)
    let pairs = 0
    for (let index = 0, at = 0; index < count; index++, at += RECORD) {
      if ((data[at + RADIUS] as number) < least) continue
      const row = Math.floor((data[at + Y] as number) * perUnit) | 0
      const column = Math.floor((data[at + X] as number) * perUnit) | 0
      const bucket = (column + Math.imul(row, rowStride)) & mask
      const earlier = counts[bucket] as number
      data[at + ROW] = row
      buckets[index] = bucket
      counts[bucket] = earlier + 1
      pairs += earlier
    }
    this.#sharing = 2 * pairs
  }

  /** Moves this grid's circles here by a counting sort, and closes up the rest. */
  #take(waiting: DiscList): void {
    const { data, count } = waiting
    const least = this.largest * SIZE_RANGE
    const sorted = this.discs.data
    const starts = this.#starts
    const buckets = this.#buckets
    // Each bucket is filled from its end, which leaves its entry at its beginning.
    for (let bucket = 0, end = 0, last = this.#mask + 1; bucket <= last; bucket++) {
      end += (starts[bucket] as number) * RECORD
      starts[bucket] = end
    }
    waiting.count = 0
    for (let index = 0, at = 0; index < count; index++, at += RECORD) {
      if ((data[at + RADIUS] as number) < least) {
        copyRecord(data, at, data, RECORD * waiting.count++)
      } else {
        const bucket = buckets[index] as number
        const place = (starts[bucket] as number) - RECORD
        starts[bucket] = place
        copyRecord(data, at, sorted, place)
      }
    }
  }
}

function copyRecord(from: Float64Array, at: number, to: Float64Array, place: number): void {
  to[place + X] = from[at + X] as number
  to[place + Y] = from[at + Y] as number
  to[place + RADIUS] = from[at + RADIUS] as number
  to[place + ID] = from[at + ID] as number
  to[place + ROW] = from[at + ROW] as number
}
