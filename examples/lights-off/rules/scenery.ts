import { lookUp } from "@wickwork/core"
import { type Furniture, HANGINGS, PROPS } from "../content/furniture.ts"
import type { Level } from "../content/level.ts"
import { TILE } from "../content/tuning.ts"
import { type Cell, cellAt, type LevelMap } from "./map.ts"

/** A piece of background. Nothing in the rules meets it. */
export interface Scenery {
  /** Its name in the sheet of the level's theme. */
  readonly sprite: string
  /** Which point of the picture goes at `x` and `y`: the middle of a prop's foot, or a hanging's centre. */
  readonly anchor: "bot" | "center"
  readonly x: number
  readonly y: number
}

/** Tiles left bare after each piece, in turn, so that rows do not look stamped. */
const GAPS = [1, 3, 2, 4, 1, 2, 5]

/** Sets a level's furniture along its floors, and its hangings on the wall that is left. */
export function furnish(level: Level, map: LevelMap): Scenery[] {
  const scenery: Scenery[] = []
  const used = new Set<string>()
  const nearExit = (column: number, row: number) =>
    Math.abs(column - map.exit.column) <= 1 && row <= map.exit.row && row >= map.exit.row - 2
  const isFree = (column: number, row: number) =>
    cellAt(map, column, row) === "air" && !nearExit(column, row) && !used.has(`${column},${row}`)

  /** Lines those kinds of floor with pieces, `lift` tiles above them. */
  const line = (pieces: readonly Furniture[], lift: number, floors: readonly Cell[]) => {
    let placed = 0
    for (let floor = 0; floor < map.rows; floor++) {
      for (let left = 0; left < map.columns && pieces.length > 0; left++) {
        const { sprite, columns, rows } = pieces[placed % pieces.length] as Furniture
        const across = Array.from({ length: columns }, (_, index) => left + index)
        const up = Array.from({ length: rows }, (_, index) => floor - lift - 1 - index)
        const overFloor = (column: number) =>
          floors.includes(cellAt(map, column, floor)) && cellAt(map, column, floor - 1) !== "wall"
        if (!across.every((column) => overFloor(column) && up.every((row) => isFree(column, row)))) continue
        for (const column of across) for (const row of up) used.add(`${column},${row}`)
        const x = (left + columns / 2) * TILE
        if (lift === 0) scenery.push({ sprite, anchor: "bot", x, y: floor * TILE })
        else scenery.push({ sprite, anchor: "center", x, y: (floor - lift - rows / 2) * TILE })
        left += columns - 1 + (GAPS[placed++ % GAPS.length] as number) + lift
      }
    }
  }

  const named = (table: Record<string, Furniture>, names: readonly string[]) =>
    names.map((name) => lookUp("furniture", table, name))
  line(named(PROPS[level.theme], level.props), 0, ["wall"])
  line(named(HANGINGS[level.theme], level.hangings), 2, ["wall", "shelf"])
  return scenery
}
