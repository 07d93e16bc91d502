import { checkNumber, checkWhole, type Saveable, type SaveForm } from "@wickwork/core"
import { checkFlag } from "../checks.ts"
import type { Point } from "../shapes.ts"
import { Pair } from "../world/path.ts"
import { type FlowGrid, STRAIGHT, UNREACHED } from "./flow-grid.ts"
import { type FlowFieldOptions, readGrid } from "./flow-options.ts"
import { checkSpot } from "./spot.ts"

/** A corner of the grid's border, which is never on a route. */
const NO_CELL = 0
/** Keeps a spot that is beyond the far edge just inside the last tile. */
const INSET = 1e-6

/**
 * Leads any number of chasers round walls to one target, by the shortest route over a grid.
 * It searches at the first read after the target changes tile, or a tile opens or closes.
 *
 * @example
 * ```ts
 * const field = new FlowField({ tiles: ["....", ".##.", "...."], tileSize: 32 })
 * field.setTarget(player)
 * const { x, y } = field.direction(zombie)
 * zombie.x += x * speed * dt
 * zombie.y += y * speed * dt
 * ```
 */
export class FlowField implements Saveable {
  /** The width, in tiles. */
  readonly columns: number
  /** The height, in tiles. */
  readonly rows: number
  /** The side of a tile, in world units. */
  readonly tileSize: number
  readonly #grid: FlowGrid
  /** Each row as it was last written for a save, or empty if it has changed since. */
  readonly #lines: string[] = []
  readonly #target = new Pair()
  #targetCell = NO_CELL
  /** The target's tile in the last search, unless the walls have changed since. */
  #searchedCell = NO_CELL
  /** The spot last located: in tiles, and brought inside the grid. */
  readonly #inCells = new Pair()
  /** Whether that spot was outside the grid or, once `#enter` has looked, in a wall. */
  #isAstray = false

  /** A new field has no target, and so no routes. */
  constructor(options: FlowFieldOptions) {
    this.tileSize = checkNumber("tileSize", options.tileSize, Number.MIN_VALUE)
    this.#grid = readGrid(options)
    this.columns = this.#grid.columns
    this.rows = this.#grid.rows
  }

  /** Notes where the target is now. For one in a wall or off the grid, routes end at the nearest open tiles. */
  setTarget(target: Readonly<Point>): void {
    checkSpot(target)
    this.#target.x = target.x
    this.#target.y = target.y
    this.#targetCell = this.#locate(target)
  }

  /** Leaves the field with no target, and so no routes. */
  clearTarget(): void {
    this.#targetCell = NO_CELL
  }

  /** Whether chasers can cross a tile. None outside the grid is open. */
  isTileOpen(column: number, row: number): boolean {
    checkWhole("column", column)
    checkWhole("row", row)
    const isInside = column >= 0 && column < this.columns && row >= 0 && row < this.rows
    return isInside && this.#grid.isOpen(this.#grid.cellAt(column, row))
  }

  /** Opens or closes a tile, such as a door. */
  setTileOpen(column: number, row: number, open: boolean): void {
    checkWhole("column", column, 0, this.columns - 1)
    checkWhole("row", row, 0, this.rows - 1)
    checkFlag("open", open)
    const cell = this.#grid.cellAt(column, row)
    if (this.#grid.isOpen(cell) === open) return
    this.#grid.setOpen(cell, open)
    this.#lines[row] = ""
    this.#searchedCell = NO_CELL
  }

  /**
   * The way to go, as a vector of length 1: to the centre of the route's next tile, or from its last tile to
   * the target itself. From a wall or off the grid, it is to the nearest open tile. It is 0, 0 with no route,
   * and on the target.
   *
   * @param into - Receives the result, in place of a new object.
   */
  direction(from: Readonly<Point>, into: Point = { x: 0, y: 0 }): Point {
    const grid = this.#grid
    const cell = this.#enter(from)
    let dx = 0
    let dy = 0
    if (cell !== NO_CELL && grid.costs[cell] === 0 && !this.#isAstray) {
      dx = this.#target.x - from.x
      dy = this.#target.y - from.y
    } else if (cell !== NO_CELL) {
      const next = this.#isAstray ? cell : grid.next(cell)
      dx = (grid.columnOf(next) + 0.5) * this.tileSize - from.x
      dy = (grid.rowOf(next) + 0.5) * this.tileSize - from.y
    }
    const length = Math.sqrt(dx * dx + dy * dy)
    into.x = length > 0 ? dx / length : 0
    into.y = length > 0 ? dy / length : 0
    return into
  }

  /**
   * The length of the route in world units, between the centres of its first and last tiles, or `Infinity`
   * if there is none. From a wall or off the grid, it includes the way to the nearest open tile.
   */
  distance(from: Readonly<Point>): number {
    const grid = this.#grid
    const cell = this.#enter(from)
    if (cell === NO_CELL) return Infinity
    const route = ((grid.costs[cell] as number) / STRAIGHT) * this.tileSize
    if (!this.#isAstray) return route
    const dx = (grid.columnOf(cell) + 0.5) * this.tileSize - from.x
    const dy = (grid.rowOf(cell) + 0.5) * this.tileSize - from.y
    return route + Math.sqrt(dx * dx + dy * dy)
  }

  /** Describes the tiles and the target to `save` and `load`. */
  saveForm(): SaveForm {
    const drawRow = (row: number) =>
      Array.from({ length: this.columns }, (_, column) => (this.isTileOpen(column, row) ? "." : "#"))
    const state = {
      map: Array.from({ length: this.rows }, (_, row) => (this.#lines[row] ||= drawRow(row).join(""))),
      target: this.#targetCell === NO_CELL ? [] : [this.#target.x, this.#target.y],
    }
    const isRow = (line: unknown) =>
      typeof line === "string" && line.length === this.columns && !/[^.#]/.test(line)
    return {
      kind: "FlowField",
      state,
      accepts: ({ map, target }) => {
        if (target.length > 0) checkSpot({ x: target[0] as number, y: target[1] as number })
        return target.length <= 2 && map.length === this.rows && map.every(isRow)
      },
      restore: ({ map, target: [x, y] }) => {
        for (const [row, line] of map.entries()) {
          if (line === this.#lines[row]) continue
          for (let column = 0; column < this.columns; column++)
            this.setTileOpen(column, row, line[column] === ".")
        }
        if (x === undefined || y === undefined) this.clearTarget()
        else this.setTarget({ x, y })
      },
    } satisfies SaveForm<typeof state>
  }

  /** The tile that holds a spot, or else the nearest on the edge of the grid. */
  #locate(spot: Readonly<Point>): number {
    const x = spot.x / this.tileSize
    const y = spot.y / this.tileSize
    const inCells = this.#inCells
    inCells.x = x < 0 ? 0 : x < this.columns ? x : this.columns - INSET
    inCells.y = y < 0 ? 0 : y < this.rows ? y : this.rows - INSET
    this.#isAstray = inCells.x !== x || inCells.y !== y
    return this.#grid.cellAt(inCells.x | 0, inCells.y | 0)
  }

  /** The first tile of the route from a spot, if it has one. */
  #enter(from: Readonly<Point>): number {
    checkSpot(from)
    if (this.#targetCell === NO_CELL) return NO_CELL
    if (this.#searchedCell !== this.#targetCell) this.#search()
    const grid = this.#grid
    const cell = this.#locate(from)
    if (grid.isOpen(cell)) return grid.costs[cell] === UNREACHED ? NO_CELL : cell

    this.#isAstray = true
    let best = NO_CELL
    let bestCost = UNREACHED
    for (let index = grid.findNearestOpen(this.#inCells) - 1; index >= 0; index--) {
      const open = grid.nearest[index] as number
      if ((grid.costs[open] as number) >= bestCost) continue
      best = open
      bestCost = grid.costs[open] as number
    }
    return best
  }

  #search(): void {
    // From the centre, so that routes do not depend on where in its cell the target was at the time.
    this.#inCells.x = this.#grid.columnOf(this.#targetCell) + 0.5
    this.#inCells.y = this.#grid.rowOf(this.#targetCell) + 0.5
    this.#grid.search(this.#inCells)
    this.#searchedCell = this.#targetCell
  }
}
