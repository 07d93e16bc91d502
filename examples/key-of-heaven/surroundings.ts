import type { TilePosition } from "@wickwork/space"
import { type Area, covers } from "./content/level.ts"
import { cellAt, type LevelMap } from "./rules/map.ts"

/**
 * For any tile, which of `kinds` is commonest in the smallest ring round it that has any. The tiles under
 * one of `props` share an answer, so that a kerb does not bend round a car.
 */
export function nearestOf({ symbols, columns, rows }: LevelMap, kinds: string, props: readonly Area[] = []) {
  const find = (area: Area): number => {
    for (let reach = 0; reach < Math.max(columns, rows); reach++) {
      const near = symbols
        .slice(Math.max(0, area.row - reach), area.row + area.rows + reach)
        .flatMap((line) => line.slice(Math.max(0, area.column - reach), area.column + area.columns + reach))
      const counts = Array.from(kinds, (kind) => near.filter((symbol) => symbol === kind).length)
      if (counts.some(Boolean)) return counts.indexOf(Math.max(...counts))
    }
    return 0
  }
  const known = new Map<number, number>()
  return (column: number, row: number): number => {
    const key = row * columns + column
    if (!known.has(key))
      known.set(
        key,
        find(props.find((prop) => covers(prop, column, row)) ?? { column, row, columns: 1, rows: 1 }),
      )
    return known.get(key) as number
  }
}

/** The hazards that have a shore. */
export const DEEPS = ["lava", "pit"] as const

/** The top left corner of a tile, where land meets lava or a pit. */
export interface Shore extends TilePosition {
  readonly deep: (typeof DEEPS)[number]
  /** Which of the four tiles round it are land: a bit for each, in reading order from the lowest bit. */
  readonly land: number
}

/** In reading order. Lava and pits run on past the edge of the map. */
export function shoresOf(map: LevelMap): Shore[] {
  const shoreAt = (column: number, row: number): Shore[] => {
    const cells = [row - 1, row].flatMap((y) =>
      [column - 1, column].map((x) => cellAt(map, Math.max(0, x), Math.max(0, y))),
    )
    const deep = DEEPS.find((each) => cells.includes(each))
    const land = cells.reduce((bits, cell, index) => (cell === deep ? bits : bits | (1 << index)), 0)
    return deep && land > 0 ? [{ column, row, deep, land }] : []
  }
  return map.cells.flatMap((line, row) => line.flatMap((_, column) => shoreAt(column, row)))
}
