import type { Box, Circle, Space } from "@wickwork/space"

/** Whether a body is in a wall, or has gone through one and off the map. */
export function isStuck(space: Space, body: Box | Circle): boolean {
  const [column, row] = [body.x / space.tileSize, body.y / space.tileSize]
  return !(column > 0 && row > 0 && column < space.columns && row < space.rows) || space.overlaps(body)
}
