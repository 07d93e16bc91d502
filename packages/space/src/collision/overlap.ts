import { clamp, lengthOf, SKIN } from "../shapes.ts"
import type { CellVisitor } from "../world/grid.ts"
import { Path } from "../world/path.ts"
import type { TileMap } from "../world/tile-map.ts"
import type { Segment, WallMap } from "../world/wall-map.ts"

/** A body with no step. It ends a trace at the first overlap, by a `limit` under 0. */
export class Still extends Path implements CellVisitor {
  readonly #tiles: TileMap
  readonly #walls: WallMap
  #amongWalls = false

  constructor(tiles: TileMap, walls: WallMap) {
    super()
    this.#tiles = tiles
    this.#walls = walls
  }

  /** Whether it is more than a skin deep in a solid tile or a closed wall. */
  overlaps(): boolean {
    this.limit = Infinity
    this.#amongWalls = false
    this.#tiles.trace(this, this)
    this.#amongWalls = true
    if (this.#walls.rows > 0) this.#walls.trace(this, this)
    return this.limit < 0
  }

  visit(column: number, row: number): void {
    if (this.#amongWalls) {
      for (const wall of this.#walls.at(column, row))
        if (!wall.open && overlapsWall(this, wall)) this.limit = -1
    } else if (this.#tiles.isSolid(column, row) && overlapsTile(this, column, row, this.#tiles))
      this.limit = -1
  }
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
