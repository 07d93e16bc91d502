import type { Point } from "../shapes.ts"

/** The costs of a step. Whole numbers add up the same in any order, and 99 / 70 is √2 to one part in 19,000. */
export const STRAIGHT = 70
const DIAGONAL = 99
/** More than the longest route over the largest grid. */
export const UNREACHED = 2 ** 30 - 1
/** Below any cost, so that the one comparison in a search also turns away from walls. */
const WALL = -1

/** Open and closed cells inside a border of walls, and the cost of the best route from each to a goal. */
export class FlowGrid {
  readonly columns: number
  readonly rows: number
  readonly costs: Int32Array
  /** What `findNearestOpen` found. */
  readonly nearest: number[] = []
  readonly #hasDiagonals: boolean
  readonly #stride: number
  /** The costs before a search: `WALL` or `UNREACHED`. */
  readonly #blank: Int32Array
  readonly #straightQueue: Int32Array
  /** Pairs of a cell and the cost at which it was queued. */
  readonly #diagonalQueue: Int32Array

  constructor(columns: number, rows: number, hasDiagonals: boolean) {
    this.columns = columns
    this.rows = rows
    this.#hasDiagonals = hasDiagonals
    this.#stride = columns + 2
    this.#blank = new Int32Array(this.#stride * (rows + 2)).fill(WALL)
    this.costs = this.#blank.slice()
    this.#straightQueue = new Int32Array(columns * rows)
    this.#diagonalQueue = new Int32Array(hasDiagonals ? 2 * columns * rows : 0)
  }

  cellAt(column: number, row: number): number {
    return (row + 1) * this.#stride + column + 1
  }

  columnOf(cell: number): number {
    return (cell % this.#stride) - 1
  }

  rowOf(cell: number): number {
    return ((cell / this.#stride) | 0) - 1
  }

  isOpen(cell: number): boolean {
    return this.#blank[cell] === UNREACHED
  }

  setOpen(cell: number, open: boolean): void {
    this.#blank[cell] = open ? UNREACHED : WALL
  }

  /** Puts in `nearest` the open cells whose centres tie for nearest to a spot in the grid, and counts them. */
  findNearestOpen(inCells: Point): number {
    const { x, y } = inCells
    const homeColumn = Math.floor(x)
    const homeRow = Math.floor(y)
    const rings = Math.max(this.columns, this.rows)
    let found = 0
    let least = Infinity
    for (let ring = 0; ring < rings && (ring - 0.5) * (ring - 0.5) <= least; ring++) {
      const lastRow = Math.min(this.rows - 1, homeRow + ring)
      for (let row = Math.max(0, homeRow - ring); row <= lastRow; row++) {
        const step = Math.abs(row - homeRow) === ring ? 1 : 2 * ring
        for (let column = homeColumn - ring; column <= homeColumn + ring; column += step) {
          if (column < 0 || column >= this.columns || !this.isOpen(this.cellAt(column, row))) continue
          const dx = column + 0.5 - x
          const dy = row + 0.5 - y
          const squared = dx * dx + dy * dy
          if (squared > least) continue
          if (squared < least) found = 0
          least = squared
          this.nearest[found++] = this.cellAt(column, row)
        }
      }
    }
    return found
  }

  /** Works out every cost, with the open cells nearest to a spot in the grid as the goals. */
  search(inCells: Point): void {
    this.costs.set(this.#blank)
    const goals = this.findNearestOpen(inCells)
    for (let goal = 0; goal < goals; goal++) {
      const cell = this.nearest[goal] as number
      this.costs[cell] = 0
      this.#straightQueue[goal] = cell
    }
    this.#spread(goals)
  }

  /** The next cell on a best route from a cell that has one, and is not a goal. */
  next(cell: number): number {
    const costs = this.costs
    const stride = this.#stride
    const cost = costs[cell] as number
    if (this.#hasDiagonals) {
      for (let down = -stride; down <= stride; down += 2 * stride) {
        for (let across = -1; across <= 1; across += 2) {
          const isClear = costs[cell + down] !== WALL && costs[cell + across] !== WALL
          if (isClear && costs[cell + down + across] === cost - DIAGONAL) return cell + down + across
        }
      }
    }
    if (costs[cell - 1] === cost - STRAIGHT) return cell - 1
    if (costs[cell + 1] === cost - STRAIGHT) return cell + 1
    return costs[cell - stride] === cost - STRAIGHT ? cell - stride : cell + stride
  }

  /**
   * Dijkstra's search with no heap. Cells reached by steps of one length are queued in order of cost, so the
   * cheapest is always at the head of one of two plain queues. The eight steps are written out for speed.
   */
  #spread(goals: number): void {
    const costs = this.costs
    const stride = this.#stride
    const hasDiagonals = this.#hasDiagonals
    const straights = this.#straightQueue
    const diagonals = this.#diagonalQueue
    let straightHead = 0
    let straightEnd = goals
    let diagonalHead = 0
    let diagonalEnd = 0
    while (straightHead < straightEnd || diagonalHead < diagonalEnd) {
      let cell = 0
      let cost = UNREACHED
      if (straightHead < straightEnd) {
        cell = straights[straightHead] as number
        cost = costs[cell] as number
      }
      if (diagonalHead < diagonalEnd && (diagonals[diagonalHead + 1] as number) < cost) {
        cell = diagonals[diagonalHead++] as number
        cost = diagonals[diagonalHead++] as number
        // A straight step has since reached it more cheaply.
        if (costs[cell] !== cost) continue
      } else {
        straightHead++
      }

      const left = costs[cell - 1] as number
      const right = costs[cell + 1] as number
      const up = costs[cell - stride] as number
      const down = costs[cell + stride] as number
      const straight = cost + STRAIGHT
      if (left > straight) straightEnd = reach(costs, straights, straightEnd, cell - 1, straight)
      if (right > straight) straightEnd = reach(costs, straights, straightEnd, cell + 1, straight)
      if (up > straight) straightEnd = reach(costs, straights, straightEnd, cell - stride, straight)
      if (down > straight) straightEnd = reach(costs, straights, straightEnd, cell + stride, straight)
      if (!hasDiagonals) continue

      // Only a wall is negative, so one test shows that both cells beside a diagonal step are open.
      const diagonal = cost + DIAGONAL
      if ((up | left) >= 0) diagonalEnd = offer(costs, diagonals, diagonalEnd, cell - stride - 1, diagonal)
      if ((up | right) >= 0) diagonalEnd = offer(costs, diagonals, diagonalEnd, cell - stride + 1, diagonal)
      if ((down | left) >= 0) diagonalEnd = offer(costs, diagonals, diagonalEnd, cell + stride - 1, diagonal)
      if ((down | right) >= 0) diagonalEnd = offer(costs, diagonals, diagonalEnd, cell + stride + 1, diagonal)
    }
  }
}

/** Queues a cell at its final cost, and returns the queue's new end. */
function reach(costs: Int32Array, queue: Int32Array, end: number, cell: number, cost: number): number {
  costs[cell] = cost
  queue[end] = cell
  return end + 1
}

/** Queues a cell along with its cost if that is the best so far, and returns the queue's end. */
function offer(costs: Int32Array, queue: Int32Array, end: number, cell: number, cost: number): number {
  if ((costs[cell] as number) <= cost) return end
  costs[cell] = cost
  queue[end] = cell
  queue[end + 1] = cost
  return end + 2
}
