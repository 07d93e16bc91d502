import { type Body, clamp, isCircle, lengthOf, SKIN } from "../shapes.ts"
import type { TileMap } from "../world/tile-map.ts"
import type { Segment, WallMap } from "../world/wall-map.ts"

const STILL = { x: 0, y: 0 }

/** Whether a body is more than a skin deep in a solid tile or a closed wall. */
export function overlapsWorld(body: Body, tiles: TileMap, walls: WallMap): boolean {
  const halfWidth = isCircle(body) ? body.radius : body.width / 2
  const halfHeight = isCircle(body) ? body.radius : body.height / 2
  let found = false
  tiles.trace(body, STILL, halfWidth, halfHeight, {
    limit: 1,
    visit(column, row) {
      found ||= tiles.isSolid(column, row) && overlapsTile(body, column, row, tiles.size)
    },
  })
  walls.trace(body, STILL, halfWidth, halfHeight, {
    limit: 1,
    visit(column, row) {
      found ||= walls.at(column, row).some((wall) => !wall.open && overlapsWall(body, wall))
    },
  })
  return found
}

export function overlapsTile(body: Body, column: number, row: number, size: number): boolean {
  const gapX = Math.abs(body.x - (column + 0.5) * size) - size / 2
  const gapY = Math.abs(body.y - (row + 0.5) * size) - size / 2
  if (isCircle(body)) return lengthOf(Math.max(0, gapX), Math.max(0, gapY)) < body.radius - SKIN
  return gapX < body.width / 2 - SKIN && gapY < body.height / 2 - SKIN
}

function overlapsWall(body: Body, { x1, y1, x2, y2, length }: Segment): boolean {
  const alongX = (x2 - x1) / length
  const alongY = (y2 - y1) / length
  const x = body.x - (x1 + x2) / 2
  const y = body.y - (y1 + y2) / 2
  if (isCircle(body)) {
    const nearest = clamp(x * alongX + y * alongY, -length / 2, length / 2)
    return lengthOf(x - alongX * nearest, y - alongY * nearest) < body.radius - SKIN
  }
  const thickness = Math.abs(alongY) * body.width + Math.abs(alongX) * body.height
  return (
    Math.abs(x) < (Math.abs(x2 - x1) + body.width) / 2 - SKIN &&
    Math.abs(y) < (Math.abs(y2 - y1) + body.height) / 2 - SKIN &&
    Math.abs(x * alongY - y * alongX) < thickness / 2 - SKIN
  )
}
