import type { Point, TilePosition } from "@wickwork/space"
import { angleTo, stepOf } from "../../shared/combat/geometry.ts"
import { onOneTile } from "../rules/ground.ts"
import { type Cell, cellAt, type LevelMap, type Stair, walkFrom } from "../rules/map.ts"

/** A place to go, if it is no more than so many steps away. */
export interface Errand extends Point {
  within: number
}

/** Where to walk next: to the nearest errand on this floor, or to the stairs that lead towards one. */
export function nextStop(
  map: LevelMap,
  from: Point,
  errands: readonly Errand[],
  gateOpen: boolean,
): Point | undefined {
  const passes = (cell: Cell) => cell === "floor" || cell === "secret" || (cell === "gate" && gateOpen)
  // A detour on another floor would have it ride up and down between two errands.
  const musts = errands.filter(({ within }) => within === Infinity)
  const taken = new Set<Stair>()
  const search = (start: Point, wanted: readonly Errand[]): Point | undefined => {
    const stairs: Stair[] = []
    for (const tile of walkFrom(map, tileOf(start), passes)) {
      const errand = wanted.find((errand) => onOneTile(errand, tile) && tile.steps <= errand.within)
      if (errand) return errand
      stairs.push(...map.stairs.filter((stair) => onOneTile(stair, tile) && !taken.has(stair)))
    }
    for (const stair of stairs) taken.add(stair)
    return stairs.find((stair) => search(stair.to, musts))
  }
  return search(from, errands)
}

/** Out of lava, to the middle of the nearest tile of floor. */
export function wayAshore(map: LevelMap, from: Point): Point {
  const shore = walkFrom(map, tileOf(from), (cell) => cell === "floor" || cell === "lava").find(
    ({ column, row }) => cellAt(map, column, row) === "floor",
  )
  return stepOf(angleTo(from, shore ?? map.start), 1)
}

function tileOf({ x, y }: Point): TilePosition {
  return { column: Math.floor(x), row: Math.floor(y) }
}
