import type { Point, TilePosition } from "@wickwork/space"
import { AsciiMap } from "../../shared/ascii-map.ts"
import { type Area, ENEMY_SYMBOLS, type EnemyId, type Level, type PropKind } from "../content/level.ts"

/** Beside these are `ENEMY_SYMBOLS`, the level's props, and pairs of equal digits for stairs. */
export const SYMBOLS = {
  " ": "void",
  "#": "wall",
  "&": "wall",
  /** Looks like wall, and stops nothing. */
  "%": "secret",
  ".": "floor",
  ",": "floor",
  ":": "floor",
  ";": "floor",
  "=": "gate",
  "~": "lava",
  _: "pit",
  "^": "flame",
  /** The start, a checkpoint, a seal, the boss, the exit and a shard. */
  "@": "floor",
  "+": "floor",
  S: "floor",
  B: "floor",
  ">": "floor",
  "*": "floor",
} as const

/** `low` and `tall` are the tiles of props that block. */
export type Cell = (typeof SYMBOLS)[keyof typeof SYMBOLS] | "low" | "tall"

/** A tile, with its middle as `x` and `y`. A tile is 1 by 1. */
export interface Spot extends TilePosition, Point {}

export interface Seal extends Spot {
  /** Safe tiles a short walk away, where its ambush may rise. Never empty. */
  readonly ambushSpots: readonly Spot[]
}

/** One end of a flight of stairs or a lift. */
export interface Stair extends Spot {
  /** Where whoever steps on it comes out: the tile below the other end. */
  readonly to: Spot
}

export interface Prop extends Area {
  readonly kind: PropKind
}

export interface LevelMap {
  readonly columns: number
  readonly rows: number
  /** By row, then column. */
  readonly cells: readonly (readonly Cell[])[]
  /** The map's own symbols, by row, then column. */
  readonly symbols: readonly (readonly string[])[]
  readonly start: Spot
  readonly exit: Spot
  readonly boss: Spot | undefined
  readonly checkpoints: readonly Spot[]
  readonly seals: readonly Seal[]
  readonly shards: readonly Spot[]
  readonly gates: readonly Spot[]
  readonly stairs: readonly Stair[]
  readonly enemies: readonly (Spot & { readonly kind: EnemyId })[]
  readonly props: readonly Prop[]
  /** The bounds of the floor round the exit while the gate is shut. */
  readonly arena: Area
}

type Cells = Pick<LevelMap, "cells">

const DIGITS = [..."0123456789"]
const PROP_CELLS = { flat: "floor", loose: "floor", low: "low", tall: "tall", wall: "wall" } as const
const AMBUSH_STEPS = { least: 4, most: 8 }

/** Steps to the north, east, south and west. */
export const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const

export const spotAt = ({ column, row }: TilePosition): Spot => ({
  column,
  row,
  x: column + 0.5,
  y: row + 0.5,
})

/** What is at a column and row. All round the map is void. */
export const cellAt = ({ cells }: Cells, column: number, row: number): Cell => cells[row]?.[column] ?? "void"

export const isHazard = (cell: Cell): boolean => cell === "lava" || cell === "pit" || cell === "flame"

/** Whether it stops shots and sight, with the gate shut. */
export const blocksSight = (cell: Cell): boolean =>
  cell === "void" || cell === "wall" || cell === "tall" || cell === "gate"

/** Whether it stops bodies, with the gate shut. A hazard does not. */
export const blocksWalking = (cell: Cell): boolean => cell === "low" || blocksSight(cell)

/** Whether a tile or any of the eight round it is a hazard. */
export function isNearHazard(map: Cells, { column, row }: TilePosition): boolean {
  return [-1, 0, 1].some((down) =>
    [-1, 0, 1].some((right) => isHazard(cellAt(map, column + right, row + down))),
  )
}

/** Every tile that a walk from `from` over the cells that pass comes to, nearest first. It takes no stairs. */
export function walkFrom(map: Cells, from: TilePosition, passes: (cell: Cell) => boolean) {
  const reached = [{ ...spotAt(from), steps: 0 }]
  const seen = map.cells.map((line, row) =>
    line.map((_, column) => row === from.row && column === from.column),
  )
  for (const tile of reached) {
    for (const [right, down] of SIDES) {
      const [column, row] = [tile.column + right, tile.row + down]
      const line = seen[row]
      if (line?.[column] !== false || !passes(cellAt(map, column, row))) continue
      line[column] = true
      reached.push({ ...spotAt({ column, row }), steps: tile.steps + 1 })
    }
  }
  return reached
}

/** Reads a level's map, or throws a `MapError` that names the line and column. */
export function parseMap(level: Pick<Level, "map" | "props">): LevelMap {
  const meanings: Record<string, Cell> = { ...SYMBOLS }
  for (const symbol of [...DIGITS, ...Object.keys(ENEMY_SYMBOLS)]) meanings[symbol] = "floor"
  for (const [letter, { build }] of Object.entries(level.props)) {
    if (!/^[a-z]$/.test(letter)) throw new RangeError(`A prop needs a lower-case letter, got "${letter}"`)
    meanings[letter] = PROP_CELLS[build]
  }
  const itself = Object.fromEntries(Object.keys(meanings).map((symbol) => [symbol, symbol]))
  const text = new AsciiMap<string>(level.map, { ...itself, " ": " " })
  const cells = text.cells.map((line) => line.map((symbol) => meanings[symbol] as Cell))
  const all = (symbol: string) => text.all(symbol).map(spotAt)
  const start = spotAt(text.theOnly("@", 'start "@"'))
  const exit = spotAt(text.theOnly(">", 'exit ">"'))

  return {
    columns: text.columns,
    rows: text.rows,
    cells,
    symbols: text.cells,
    start,
    exit,
    boss: all("B").length > 0 ? spotAt(text.theOnly("B", 'boss "B"')) : undefined,
    checkpoints: all("+"),
    seals: all("S").map((seal) => withAmbushSpots(seal, text, { cells })),
    shards: all("*"),
    gates: all("="),
    stairs: DIGITS.flatMap((digit) => readStairs(digit, text, { cells })),
    enemies: Object.entries(ENEMY_SYMBOLS).flatMap(([symbol, kind]) =>
      all(symbol).map((spot) => ({ ...spot, kind })),
    ),
    props: Object.entries(level.props).flatMap(([letter, kind]) => readProps(letter, kind, text)),
    arena: boundsOf(walkFrom({ cells }, exit, (cell) => cell === "floor")),
  }
}

function withAmbushSpots(seal: Spot, text: AsciiMap<string>, map: Cells): Seal {
  const ambushSpots = walkFrom(map, seal, (cell) => cell === "floor")
    .filter(({ steps }) => steps >= AMBUSH_STEPS.least && steps <= AMBUSH_STEPS.most)
    .filter((tile) => !isNearHazard(map, tile))
    .map(spotAt)
  if (ambushSpots.length === 0) text.refuse("a seal needs room round it for its ambush", seal)
  return { ...seal, ambushSpots }
}

function readStairs(digit: string, text: AsciiMap<string>, map: Cells): Stair[] {
  const [first, second, third] = text.all(digit)
  if (!first) return []
  if (!second) return text.refuse(`stairs "${digit}" have no other end`, first)
  if (third) text.refuse(`stairs "${digit}" have a third end`, third)
  const below = (end: TilePosition): Spot => {
    if (cellAt(map, end.column, end.row + 1) !== "floor") text.refuse("stairs need floor below them", end)
    return spotAt({ column: end.column, row: end.row + 1 })
  }
  return [
    { ...spotAt(first), to: below(second) },
    { ...spotAt(second), to: below(first) },
  ]
}

function readProps(letter: string, kind: PropKind, text: AsciiMap<string>): Prop[] {
  const [columns, rows] = kind.size ?? [1, 1]
  const free = text.cells.map((line) => line.map((symbol) => symbol === letter))
  return text.all(letter).flatMap((corner) => {
    if (!free[corner.row]?.[corner.column]) return []
    for (let row = corner.row; row < corner.row + rows; row++) {
      for (let column = corner.column; column < corner.column + columns; column++) {
        const line = free[row]
        if (!line?.[column])
          return text.refuse(`${kind.name} "${letter}" must fill ${columns} by ${rows}`, corner)
        line[column] = false
      }
    }
    return { ...corner, columns, rows, kind }
  })
}

function boundsOf(tiles: readonly TilePosition[]): Area {
  const [columns, rows] = [tiles.map((tile) => tile.column), tiles.map((tile) => tile.row)]
  const [column, row] = [Math.min(...columns), Math.min(...rows)]
  return { column, row, columns: Math.max(...columns) - column + 1, rows: Math.max(...rows) - row + 1 }
}
