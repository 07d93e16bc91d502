import type { TilePosition } from "@wickwork/space"
import { AsciiMap } from "../../shared/ascii-map.ts"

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

/** What is at a column and row. All round the map is wall. */
export function cellAt({ cells }: Pick<LevelMap, "cells">, column: number, row: number): Cell {
  return cells[row]?.[column] ?? "wall"
}

/** Reads an ASCII map, or throws a `MapError`. */
export function parseMap(text: string): LevelMap {
  const map = new AsciiMap<Cell>(text, SYMBOLS)
  const { columns, rows, cells } = map
  const kindOf = ({ column, row }: TilePosition) => cellAt({ cells }, column, row)
  const theOnly = (kind: "start" | "exit", symbol: string): TilePosition => {
    const found = map.theOnly(kind, `${kind} "${symbol}"`)
    if (isSolid(kindOf({ ...found, row: found.row - 1 })))
      map.refuse(`the ${kind} needs a free tile above it`, found)
    return found
  }

  return {
    columns,
    rows,
    cells,
    start: theOnly("start", "S"),
    exit: theOnly("exit", "X"),
    doors: map
      .all("door", "goldenDoor")
      .filter((tile) => isFootOfDoor(map, tile))
      .map((tile) => ({ ...tile, golden: kindOf(tile) === "goldenDoor" })),
    crumbles: map.all("crumble"),
    pickups: map.all("coin", "battery", "key").map((tile) => ({ ...tile, kind: kindOf(tile) as PickupKind })),
  }
}

/** Whether it stops bodies and light when the level begins. */
export function isSolid(cell: Cell): boolean {
  return cell === "wall" || cell === "crumble" || cell === "door" || cell === "goldenDoor"
}

function isFootOfDoor(map: AsciiMap<Cell>, { column, row }: TilePosition): boolean {
  const sameAt = (other: number) => cellAt(map, column, other) === cellAt(map, column, row)
  if (sameAt(row - 1) === sameAt(row + 1)) map.refuse("a door must be two tiles tall", { column, row })
  return sameAt(row - 1)
}
