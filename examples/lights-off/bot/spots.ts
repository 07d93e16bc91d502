import type { Platformer, Space, TilePosition } from "@wickwork/space"
import { BODY, TILE } from "../content/tuning.ts"

/** Whether a body can rest with its feet in that tile: on a floor, or on a ladder. */
export function isSpot(space: Space, { column, row }: TilePosition): boolean {
  const here = space.tile(column, row)
  if (here === "solid" || space.tile(column, row - 1) === "solid") return false
  return here === "ladder" || space.tile(column, row + 1) !== "empty"
}

export function feetOf(body: Platformer): number {
  return body.y + BODY.height / 2
}

/** The spot where a body rests, or `undefined` in mid-air. On an edge, it is the tile that holds it up. */
export function spotOf(body: Platformer): TilePosition | undefined {
  if (!body.grounded && !body.climbing) return undefined
  const middle = Math.floor(body.x / TILE)
  const row = Math.floor((feetOf(body) - 0.5) / TILE)
  const column = [middle, middle - 1, middle + 1].find((column) => body.standsOn(column, row + 1)) ?? middle
  return { column, row }
}

export function isSameTile(one: TilePosition, other: TilePosition): boolean {
  return one.column === other.column && one.row === other.row
}
