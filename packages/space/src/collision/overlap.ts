import { clamp, lengthOf, SKIN } from "../shapes.ts"
import type { Path } from "../world/path.ts"
import type { TileMap } from "../world/tile-map.ts"
import type { Segment, WallMap } from "../world/wall-map.ts"

/** Whether a body with no step is more than a skin deep in a solid tile. */
export function overlapsTiles(body: Path, tiles: TileMap): boolean {
  if (!tiles.cover(body)) return false
  for (let row = tiles.firstRow; row < tiles.endRow; row++) {
    for (let column = tiles.firstColumn; column < tiles.endColumn; column++) {
      if (tiles.isSolid(column, row) && overlapsTile(body, column, row, tiles)) return true
    }
  }
  return false
}

/** The same for a closed wall. */
export function overlapsWalls(body: Path, walls: WallMap): boolean {
  if (walls.rows === 0 || !walls.cover(body)) return false
  for (let row = walls.firstRow; row < walls.endRow; row++) {
    for (let column = walls.firstColumn; column < walls.endColumn; column++) {
      for (const wall of walls.at(column, row)) if (!wall.open && overlapsWall(body, wall)) return true
    }
  }
  return false
}

export function overlapsTile(body: Path, column: number, row: number, { size }: TileMap): boolean {
  const gapX = Math.abs(body.from.x - (column + 0.5) * size) - size / 2
  const gapY = Math.abs(body.from.y - (row + 0.5) * size) - size / 2
  if (body.round) return lengthOf(Math.max(0, gapX), Math.max(0, gapY)) < body.halfWidth - SKIN
  return gapX < body.halfWidth - SKIN && gapY < body.halfHeight - SKIN
}

function overlapsWall(body: Path, { x1, y1, x2, y2, length }: Segment): boolean {
  const alongX = (x2 - x1) / length
  const alongY = (y2 - y1) / length
  const x = body.from.x - (x1 + x2) / 2
  const y = body.from.y - (y1 + y2) / 2
  if (body.round) {
    const nearest = clamp(x * alongX + y * alongY, -length / 2, length / 2)
    return lengthOf(x - alongX * nearest, y - alongY * nearest) < body.halfWidth - SKIN
  }
  const thickness = Math.abs(alongY) * body.halfWidth + Math.abs(alongX) * body.halfHeight
  return (
    Math.abs(x) < Math.abs(x2 - x1) / 2 + body.halfWidth - SKIN &&
    Math.abs(y) < Math.abs(y2 - y1) / 2 + body.halfHeight - SKIN &&
    Math.abs(x * alongY - y * alongX) < thickness - SKIN
  )
}
