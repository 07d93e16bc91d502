import { SLACK } from "../shapes.ts"
import { DiscList, idAt, STRIDE } from "./disc-list.ts"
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
/** Starting a search costs about as much as looking in this many cells. */
const CELLS_A_SEARCH = 8
const GOLDEN_RATIO = 0.618_033_988_75

export type PairVisitor<Item> = (first: Item, second: Item) => void

/** Sorts the waiting circles into grids, from the largest to the smallest, and counts the grids in use. */
export function fillGrids(grids: DiscGrid[], waiting: DiscList): number {
  let level = 0
  for (; waiting.length > 0; level++) {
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
  /** The bucket of each waiting circle that belongs here, in order. */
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
    const { numbers, length } = this.discs
    const reach = (radius + this.largest) * SLACK + SMALLEST_CELL
    if (x + reach < this.#left || x - reach > this.#right) return
    if (y + reach < this.#top || y - reach > this.#bottom) return
    probe.reserve(this.discs.count)

    const columnsPerUnit = this.#columnsPerUnit
    const mask = this.#mask
    const firstColumn = Math.floor((x - reach) * columnsPerUnit)
    const firstRow = Math.floor((y - reach) * this.#rowsPerUnit)
    const columns = Math.floor((x + reach) * columnsPerUnit) - firstColumn + 1
    const rowCount = Math.floor((y + reach) * this.#rowsPerUnit) - firstRow + 1
    // Where the cells outnumber the buckets, one run over all of the circles takes their place.
    const readsAll = columns * rowCount > mask

    const { hits } = probe
    const starts = this.#starts
    let top = probe.top
    const rowStride = this.#rowStride
    for (let down = 0, stride = STRIDE | 0; down < (readsAll ? 1 : rowCount); down++) {
      const row = ((firstRow | 0) + down) | 0
      const bucket = readsAll ? 0 : ((firstColumn | 0) + Math.imul(row, rowStride)) & mask
      const past = bucket + (readsAll ? mask + 1 : columns | 0)
      const end = (starts[past & mask] as number) + (past > mask ? length : 0)
      for (let next = starts[bucket] as number; next < end; next += stride) {
        const at = next < length ? next : next - length
        const dx = (numbers[at] as number) - x
        const dy = (numbers[at + 1] as number) - y
        const touching = (numbers[at + 2] as number) + radius
        // Always writing, and moving on only for a hit, spares a branch that cannot be predicted.
        hits[top] = at
        top += +(dx * dx + dy * dy <= touching * touching) & (+(numbers[at + 4] === row) | +readsAll)
      }
    }
    probe.top = top
  }

  /** No circle is wider than a cell, so each need only look right in its own row, and in the row below. */
  forEachPair<Item>(items: readonly Item[], visit: PairVisitor<Item>): void {
    const { numbers, length } = this.discs
    const starts = this.#starts
    const mask = this.#mask
    const rowStride = this.#rowStride
    for (let own = 0; own < length; own += STRIDE) {
      const row = (numbers[own + 4] as number) | 0
      const column = Math.floor((numbers[own] as number) * this.#columnsPerUnit) | 0
      const bucket = (column + Math.imul(row, rowStride)) & mask
      const below = (bucket + rowStride - 1) & mask
      const besideEnd = (starts[(bucket + 2) & mask] as number) + (bucket + 2 > mask ? length : 0)
      const belowEnd = (starts[(below + 3) & mask] as number) + (below + 3 > mask ? length : 0)
      this.#visitRun(own, own + STRIDE, besideEnd, row, items, visit)
      this.#visitRun(own, starts[below] as number, belowEnd, (row + 1) | 0, items, visit)
    }
  }

  /** Whether these circles can look for smaller ones sooner than those can look for these. */
  shouldSearch(smaller: DiscGrid): boolean {
    const across = (this.largest + smaller.largest) / smaller.cellSize
    return this.discs.count * (across * across + CELLS_A_SEARCH) < smaller.discs.count * CELLS_A_SEARCH
  }

  /** Pairs a circle with those of a row that it overlaps, from `start` to `end`, which may wrap. */
  #visitRun<Item>(
    own: number,
    start: number,
    end: number,
    row: number,
    items: readonly Item[],
    visit: PairVisitor<Item>,
  ): void {
    const { numbers, length } = this.discs
    const x = numbers[own] as number
    const y = numbers[own + 1] as number
    const radius = numbers[own + 2] as number
    const id = idAt(numbers, own)
    const item = items[id] as Item
    for (let next = start, stride = STRIDE | 0; next < end; next += stride) {
      const at = next < length ? next : next - length
      const dx = (numbers[at] as number) - x
      const dy = (numbers[at + 1] as number) - y
      const touching = (numbers[at + 2] as number) + radius
      if (dx * dx + dy * dy > touching * touching || numbers[at + 4] !== row) continue
      const other = (numbers[at + 3] as number) | 0
      if (id < other) visit(item, items[other] as Item)
      else visit(items[other] as Item, item)
    }
  }

  /** Finds how many of the waiting circles belong here, and the box round their centres. */
  #measure({ numbers, length }: DiscList): void {
    let largest = 0
    for (let at = 0; at < length; at += STRIDE) {
      if ((numbers[at + 2] as number) > largest) largest = numbers[at + 2] as number
    }
    let taken = 0
    let left = Infinity
    let right = -Infinity
    let top = Infinity
    let bottom = -Infinity
    for (let at = 0; at < length; at += STRIDE) {
      if ((numbers[at + 2] as number) < largest * SIZE_RANGE) continue
      const x = numbers[at] as number
      const y = numbers[at + 1] as number
      if (x < left) left = x
      if (x > right) right = x
      if (y < top) top = y
      if (y > bottom) bottom = y
      taken++
    }
    this.discs.resize(taken)
    if (taken > this.#buckets.length) this.#buckets = new Int32Array(2 * taken)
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

  /** Counts the numbers that each bucket will hold. */
  #count({ numbers, length }: DiscList): void {
    const least = this.largest * SIZE_RANGE
    const columnsPerUnit = this.#columnsPerUnit
    const mask = this.#mask
    const rowStride = this.#rowStride
    const rowsPerUnit = this.#rowsPerUnit
    const buckets = this.#buckets
    const counts = this.#starts.fill(0, 0, mask + 2)
    let pairs = 0
    for (let at = 0, taken = 0; at < length; at += STRIDE) {
      if ((numbers[at + 2] as number) < least) continue
      const row = Math.floor((numbers[at + 1] as number) * rowsPerUnit) | 0
      const column = Math.floor((numbers[at] as number) * columnsPerUnit) | 0
      const bucket = (column + Math.imul(row, rowStride)) & mask
      const earlier = counts[bucket] as number
      numbers[at + 4] = row
      buckets[taken++] = bucket
      counts[bucket] = earlier + STRIDE
      pairs += earlier
    }
    this.#sharing = (2 * pairs) / STRIDE
  }

  /** Moves this grid's circles here by a counting sort, and closes up the rest. */
  #take(waiting: DiscList): void {
    const { numbers: from, length } = waiting
    const least = this.largest * SIZE_RANGE
    const starts = this.#starts
    const buckets = this.#buckets
    // Each bucket is filled from its end, which leaves its entry at its beginning.
    for (let bucket = 0, end = 0, last = this.#mask + 1; bucket <= last; bucket++) {
      end += starts[bucket] as number
      starts[bucket] = end
    }
    const { numbers } = this.discs
    let kept = 0
    for (let at = 0, taken = 0; at < length; at += STRIDE) {
      let to = numbers
      let place = kept
      if ((from[at + 2] as number) < least) {
        to = from
        kept += STRIDE
      } else {
        const bucket = buckets[taken++] as number
        place = (starts[bucket] as number) - STRIDE
        starts[bucket] = place
      }
      to[place] = from[at] as number
      to[place + 1] = from[at + 1] as number
      to[place + 2] = from[at + 2] as number
      to[place + 3] = from[at + 3] as number
      to[place + 4] = from[at + 4] as number
    }
    waiting.length = kept
  }
}
