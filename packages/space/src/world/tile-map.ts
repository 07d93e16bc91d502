import { checkNumber, checkWhole, lookUp } from "@wickwork/core"
import { FARTHEST, LEAST_SIZE, MOST_CELLS, ON_WALL, type Point } from "../shapes.ts"
import { Grid } from "./grid.ts"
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
const FEW_TILES = 25
const CODES = { empty: 0, solid: 1, oneWay: 2, ladder: 3 }

/** The tiles of a world, and which of them are open. */
export class TileMap extends Grid {
  readonly opened = new Set<number>()
  readonly #built: Uint8Array
  readonly #current: Uint8Array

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
    this.#built = new Uint8Array(this.columns * this.rows)
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        this.#built[row * this.columns + column] = lookUp("tile", CODES, source.at(column, row))
      }
    }
    this.#current = this.#built.slice()
  }

  at(column: number, row: number): Tile {
    if (!this.has(column, row)) return "empty"
    return TILES[this.#current[row * this.columns + column] as number] as Tile
  }

  isSolid(column: number, row: number): boolean {
    return this.has(column, row) && this.#current[row * this.columns + column] === CODES.solid
  }

  /** Whether a short step stays clear of every tile that is not empty. False if that is not quick to tell. */
  isPlainlyClear(from: Point, step: Point, halfWidth: number, halfHeight: number): boolean {
    const { size, columns } = this
    const left = Math.max(0, Math.floor((from.x + Math.min(0, step.x) - halfWidth) / size))
    const right = Math.min(columns - 1, Math.floor((from.x + Math.max(0, step.x) + halfWidth) / size))
    const top = Math.max(0, Math.floor((from.y + Math.min(0, step.y) - halfHeight) / size))
    const bottom = Math.min(this.rows - 1, Math.floor((from.y + Math.max(0, step.y) + halfHeight) / size))
    if (left > right || top > bottom) return true
    if ((right - left + 1) * (bottom - top + 1) > FEW_TILES) return false
    for (let row = top | 0; row <= bottom; row++) {
      for (let column = left | 0; column <= right; column++) {
        if (this.#current[row * columns + column] !== CODES.empty) return false
      }
    }
    return true
  }

  /** Whether it holds what comes from above, and nothing else. */
  isLedge(column: number, row: number): boolean {
    const tile = this.at(column, row)
    return tile === "oneWay" || (tile === "ladder" && this.at(column, row - 1) !== "ladder")
  }

  /** Puts an x or a y that is only rounding away from the edge of a tile on that edge. */
  snap(coordinate: number): number {
    const edge = Math.floor(coordinate / this.size + 0.5) * this.size
    return this.rows > 0 && Math.abs(coordinate - edge) <= ON_WALL ? edge : coordinate
  }

  indexOf(column: number, row: number): number {
    return (
      checkWhole("row", row, 0, this.rows - 1) * this.columns +
      checkWhole("column", column, 0, this.columns - 1)
    )
  }

  setOpen(index: number, open: boolean): void {
    this.#current[index] = open ? CODES.empty : (this.#built[index] as number)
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
