import type { TilePosition } from "@wickwork/space"

export const SYMBOLS = {
  " ": "air",
  ".": "air",
  "#": "wall",
  "-": "shelf",
  H: "ladder",
  "~": "crumble",
  /** A door of either kind is two symbols, one above the other. */
  D: "door",
  G: "goldenDoor",
  /** The start and the exit mark the tile that stands on the floor. */
  S: "start",
  X: "exit",
  o: "coin",
  b: "battery",
  k: "key",
} as const

export const MAP_LIMIT = { columns: 256, rows: 128, characters: 100_000 } as const

export type Cell = (typeof SYMBOLS)[keyof typeof SYMBOLS]
export type PickupKind = "coin" | "battery" | "key"

export interface LevelMap {
  readonly columns: number
  readonly rows: number
  /** By row, then column. Short rows are filled with air. */
  readonly cells: readonly (readonly Cell[])[]
  readonly start: TilePosition
  readonly exit: TilePosition
  /** Each is given by its lower tile. */
  readonly doors: readonly (TilePosition & { readonly golden: boolean })[]
  readonly crumbles: readonly TilePosition[]
  readonly pickups: readonly (TilePosition & { readonly kind: PickupKind })[]
}

/** A fault in a map. The line and column count from 1, in the text as it was given. */
export class MapError extends Error {
  override readonly name = "MapError"
  readonly line: number
  readonly column: number

  constructor(problem: string, line: number, column: number) {
    super(`Line ${line}, column ${column}: ${problem}`)
    this.line = line
    this.column = column
  }
}

type Refuse = (problem: string, at: TilePosition) => never

/** What is at a column and row. All round the map is wall. */
export function cellAt({ cells }: Pick<LevelMap, "cells">, column: number, row: number): Cell {
  return cells[row]?.[column] ?? "wall"
}

/** Reads an ASCII map, or throws a {@link MapError}. */
export function parseMap(text: string): LevelMap {
  if (text.length > MAP_LIMIT.characters) {
    throw new MapError(`a map may have ${MAP_LIMIT.characters} characters, got ${text.length}`, 1, 1)
  }
  const lines = text
    .replace(/^\uFEFF/, "")
    .split(/\r\n|\r|\n/)
    .map(withoutTrailingSpaces)
  const first = Math.max(0, lines.findIndex(Boolean))
  while (lines.at(-1) === "") lines.pop()
  const refuse: Refuse = (problem, { column, row }) => {
    throw new MapError(problem, first + row + 1, column + 1)
  }

  const cells = readCells(lines.slice(first), refuse)
  const columns = cells[0]?.length ?? 0
  const all = (...kinds: Cell[]): TilePosition[] =>
    cells.flatMap((line, row) =>
      line.flatMap((cell, column) => (kinds.includes(cell) ? { column, row } : [])),
    )
  const kindOf = ({ column, row }: TilePosition) => cellAt({ cells }, column, row)
  const theOnly = (kind: "start" | "exit", symbol: string): TilePosition => {
    const [found, second] = all(kind)
    if (second) refuse(`a second ${kind} "${symbol}"`, second)
    const end = { column: lines.at(-1)?.length ?? 0, row: Math.max(0, cells.length - 1) }
    if (!found) return refuse(`the map ends with no ${kind} "${symbol}"`, end)
    if (isSolid(kindOf({ ...found, row: found.row - 1 })))
      refuse(`the ${kind} needs a free tile above it`, found)
    return found
  }

  return {
    columns,
    rows: cells.length,
    cells,
    start: theOnly("start", "S"),
    exit: theOnly("exit", "X"),
    doors: all("door", "goldenDoor")
      .filter((tile) => isFootOfDoor(cells, tile, refuse))
      .map((tile) => ({ ...tile, golden: kindOf(tile) === "goldenDoor" })),
    crumbles: all("crumble"),
    pickups: all("coin", "battery", "key").map((tile) => ({ ...tile, kind: kindOf(tile) as PickupKind })),
  }
}

/** Whether it stops bodies and light when the level begins. */
export function isSolid(cell: Cell): boolean {
  return cell === "wall" || cell === "crumble" || cell === "door" || cell === "goldenDoor"
}

/** Unlike `trimEnd`, it leaves a tab to be refused. */
function withoutTrailingSpaces(line: string): string {
  let end = line.length
  while (line[end - 1] === " ") end--
  return line.slice(0, end)
}

function readCells(lines: readonly string[], refuse: Refuse): Cell[][] {
  const { columns, rows } = MAP_LIMIT
  if (lines.length > rows) refuse(`a map may have ${rows} rows`, { column: 0, row: rows })
  const meanings: Readonly<Record<string, Cell>> = SYMBOLS
  const cells = lines.map((line, row) =>
    Array.from(line, (symbol, column): Cell => {
      if (column === columns) refuse(`a map may have ${columns} columns`, { column, row })
      return meanings[symbol] ?? refuse(`unknown symbol ${JSON.stringify(symbol)}`, { column, row })
    }),
  )
  const length = Math.max(0, ...cells.map((line) => line.length))
  return cells.map((line) => Array.from({ length }, (_, column) => line[column] ?? "air"))
}

function isFootOfDoor(cells: LevelMap["cells"], { column, row }: TilePosition, refuse: Refuse): boolean {
  const sameAt = (other: number) => cellAt({ cells }, column, other) === cellAt({ cells }, column, row)
  if (sameAt(row - 1) === sameAt(row + 1)) refuse("a door must be two tiles tall", { column, row })
  return sameAt(row - 1)
}
