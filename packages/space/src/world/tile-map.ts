import { checkNumber, checkWhole, lookUp } from "@wickwork/core"
import { FARTHEST, LEAST_SIZE, MOST_CELLS, ON_WALL } from "../shapes.ts"
import { Grid } from "./grid.ts"
import type { Pair } from "./path.ts"
import { readTextMap } from "./text-map.ts"

/** What a tile does. Only `"solid"` stops rays and light. The top of a ladder is also a one-way floor. */
export type Tile = "empty" | "solid" | "oneWay" | "ladder"

/** Tiles given by a function, which is asked once for each. */
export interface TileSource {
  /** How many tiles across. */
  columns: number
  /** How many tiles down. */
  rows: number
  /** What is at a column and row. */
  at(column: number, row: number): Tile
}

/** The tile that each symbol stands for. */
export type Legend = Readonly<Record<string, Tile>>

const DEFAULT_LEGEND: Legend = { " ": "empty", ".": "empty", "#": "solid", "-": "oneWay", H: "ladder" }
const TILES: readonly Tile[] = ["empty", "solid", "oneWay", "ladder"]
export const SOLID = 1
const CODES = { empty: 0, solid: SOLID, oneWay: 2, ladder: 3 }

/** The tiles of a world, and which of them are open. */
export class TileMap extends Grid {
  readonly opened = new Set<number>()
  readonly #built: Uint8Array

  constructor(tiles: readonly string[] | TileSource, size: number, legend: Legend | undefined) {
    const source = Array.isArray(tiles) ? readRows(tiles, legend) : (tiles as TileSource)
    if (typeof source !== "object" || typeof source?.at !== "function") {
      throw new TypeError(
        `tiles must be a list of rows or { columns, rows, at }, got ${JSON.stringify(tiles)?.slice(0, 80)}`,
      )
    }
    checkNumber("tileSize", size, LEAST_SIZE, FARTHEST)
    const columns = checkWhole("columns", source.columns, 0, MOST_CELLS)
    const rows = checkWhole("rows", source.rows, 0, Math.floor(MOST_CELLS / Math.max(1, columns)))
    super({ x: 0, y: 0 }, size, columns, rows)
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        this.cells[row * columns + column] = lookUp("tile", CODES, source.at(column, row))
      }
    }
    this.#built = this.cells.slice()
  }

  at(column: number, row: number): Tile {
    if (!this.has(column, row)) return "empty"
    return TILES[this.cells[row * this.columns + column] as number] as Tile
  }

  isSolid(column: number, row: number): boolean {
    return this.has(column, row) && this.cells[row * this.columns + column] === SOLID
  }

  /** Whether it holds what comes from above, and nothing else. */
  isLedge(column: number, row: number): boolean {
    const tile = this.at(column, row)
    return tile === "oneWay" || (tile === "ladder" && this.at(column, row - 1) !== "ladder")
  }

  /** Puts an x or a y that is only rounding away from the edge of a tile on that edge. */
  snap(point: Pair): void {
    if (this.rows === 0) return
    const edgeX = Math.floor(point.x / this.size + 0.5) * this.size
    const edgeY = Math.floor(point.y / this.size + 0.5) * this.size
    if (Math.abs(point.x - edgeX) <= ON_WALL) point.x = edgeX
    if (Math.abs(point.y - edgeY) <= ON_WALL) point.y = edgeY
  }

  indexOf(column: number, row: number): number {
    return (
      checkWhole("row", row, 0, this.rows - 1) * this.columns +
      checkWhole("column", column, 0, this.columns - 1)
    )
  }

  setOpen(index: number, open: boolean): void {
    this.cells[index] = open ? 0 : (this.#built[index] as number)
    if (open) this.opened.add(index)
    else this.opened.delete(index)
  }
}

function readRows(lines: readonly string[], legend: Legend | undefined): TileSource {
  const meanings = { ...DEFAULT_LEGEND, ...legend }
  const { columns, rows, symbols } = readTextMap("tiles", lines)
  return {
    columns,
    rows,
    at(column, row) {
      const symbol = symbols[row]?.[column]
      if (symbol === undefined) return "empty"
      const tile = meanings[symbol]
      if (tile) return tile
      throw new RangeError(
        `Unknown symbol "${symbol}" at line ${row + 1}, column ${column + 1}. Add it to the legend`,
      )
    },
  }
}
