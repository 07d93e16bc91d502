import { type Box, type Point, Space, type Tile, type TilePosition } from "@wickwork/space"
import { TILE } from "../content/tuning.ts"
import { type Cell, cellAt, isSolid, type LevelMap } from "./map.ts"

/** The map as bodies and light meet it, with every door shut. Its edges hold, even where it draws no wall. */
export function buildSpace(map: LevelMap): Space {
  const { columns, rows } = map
  const topLeft = { x: 0, y: 0 }
  const topRight = { x: columns * TILE, y: 0 }
  const bottomRight = { x: columns * TILE, y: rows * TILE }
  const bottomLeft = { x: 0, y: rows * TILE }
  return new Space({
    tileSize: TILE,
    tiles: { columns, rows, at: (column, row) => tileOf(cellAt(map, column, row)) },
    walls: [
      { from: topLeft, to: topRight },
      { from: topRight, to: bottomRight },
      { from: bottomRight, to: bottomLeft },
      { from: bottomLeft, to: topLeft },
    ],
  })
}

export function centreOf({ column, row }: TilePosition): Point {
  return { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE }
}

/** A box of that size in the middle of a tile, resting on the tile's lower edge. */
export function standingIn(tile: TilePosition, { width, height }: Pick<Box, "width" | "height">): Box {
  return { x: centreOf(tile).x, y: (tile.row + 1) * TILE - height / 2, width, height }
}

export function touches(one: Box, other: Box): boolean {
  return (
    Math.abs(one.x - other.x) < (one.width + other.width) / 2 &&
    Math.abs(one.y - other.y) < (one.height + other.height) / 2
  )
}

function tileOf(cell: Cell): Tile {
  if (isSolid(cell)) return "solid"
  if (cell === "shelf") return "oneWay"
  return cell === "ladder" ? "ladder" : "empty"
}
