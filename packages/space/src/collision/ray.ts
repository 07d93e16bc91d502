import { type Contact, ON_WALL, type Point } from "../shapes.ts"
import type { CellVisitor } from "../world/grid.ts"
import type { TileMap } from "../world/tile-map.ts"
import type { Segment, WallMap } from "../world/wall-map.ts"

/** A ray that crosses a column and a row within this fraction of each other may graze their corner. */
const NEAR_CORNER = 1e-9

/** Casts rays. Unlike a body, a ray has no width, so it needs rules of its own to keep out of seams. */
export class Ray implements CellVisitor {
  /** The fraction of the first hit so far. */
  limit = Infinity
  readonly #tiles: TileMap
  readonly #walls: WallMap
  readonly #from: Point = { x: 0, y: 0 }
  readonly #step: Point = { x: 0, y: 0 }
  #amongWalls = false
  #normalX = 0
  #normalY = 0
  #column = 0
  #row = 0
  #wall: Segment | undefined

  constructor(tiles: TileMap, walls: WallMap) {
    this.#tiles = tiles
    this.#walls = walls
  }

  /** The fraction of the way that is free, or Infinity if all of it is. */
  cast(from: Point, to: Point): number {
    this.limit = Infinity
    this.#from.x = this.#tiles.snap(from.x)
    this.#from.y = this.#tiles.snap(from.y)
    this.#step.x = this.#tiles.snap(to.x) - this.#from.x
    this.#step.y = this.#tiles.snap(to.y) - this.#from.y
    if (this.#step.x === 0 && this.#step.y === 0) return Infinity
    this.#amongWalls = false
    if (!this.#walkTiles()) this.#tiles.trace(this.#from, this.#step, 0, 0, this)
    this.#amongWalls = true
    this.#walls.trace(this.#from, this.#step, 0, 0, this)
    return this.limit
  }

  /** Describes what the last cast hit. */
  hit<Name extends string>(): Contact<Name> | undefined {
    if (this.limit === Infinity) return undefined
    const fraction = this.limit + 0
    const point = { x: this.#from.x + this.#step.x * fraction, y: this.#from.y + this.#step.y * fraction }
    if (!this.#wall) this.#keepOutOfTile(point)
    return {
      fraction,
      point,
      normal: { x: this.#normalX + 0, y: this.#normalY + 0 },
      position: { x: point.x, y: point.y },
      tile: this.#wall ? undefined : { column: this.#column, row: this.#row },
      wall: this.#wall?.name as Name | undefined,
    }
  }

  visit(column: number, row: number): void {
    if (this.#amongWalls) {
      for (const wall of this.#walls.at(column, row)) if (!wall.open) this.#tryWall(wall)
    } else if (this.#tiles.isSolid(column, row)) this.#tryTile(column, row)
  }

  /** Rounding over a long ray could leave the point just inside the tile. */
  #keepOutOfTile(point: Point): void {
    if (this.limit === 0) return
    if (this.#normalX !== 0) point.x = (this.#column + Math.max(0, this.#normalX)) * this.#tiles.size
    else point.y = (this.#row + Math.max(0, this.#normalY)) * this.#tiles.size
  }

  /** The quick way, from tile to tile. It gives up on a ray that starts off the map, or may graze a tile. */
  #walkTiles(): boolean {
    const tiles = this.#tiles
    const { size } = tiles
    const { x, y } = this.#from
    const { x: stepX, y: stepY } = this.#step
    let column = tiles.columnAt(x)
    let row = tiles.rowAt(y)
    if (!tiles.has(column, row) || tiles.isSolid(column, row)) return false
    if ((stepX === 0 && column * size === x) || (stepY === 0 && row * size === y)) return false
    const signX = stepX < 0 ? -1 : 1
    const signY = stepY < 0 ? -1 : 1
    const perColumn = size / Math.abs(stepX)
    const perRow = size / Math.abs(stepY)
    let nextColumn = Math.abs(((stepX < 0 ? column : column + 1) * size - x) / stepX)
    let nextRow = Math.abs(((stepY < 0 ? row : row + 1) * size - y) / stepY)
    while (Math.min(nextColumn, nextRow) < 1 + NEAR_CORNER && tiles.has(column, row)) {
      if (Math.abs(nextColumn - nextRow) < NEAR_CORNER) return false
      if (nextColumn < nextRow) {
        column += signX
        nextColumn += perColumn
      } else {
        row += signY
        nextRow += perRow
      }
      if (!tiles.isSolid(column, row)) continue
      this.#tryTile(column, row)
      return this.limit <= 1
    }
    return true
  }

  #tryWall(wall: Segment): void {
    const x1 = wall.x1 - this.#from.x
    const y1 = wall.y1 - this.#from.y
    const x2 = wall.x2 - this.#from.x
    const y2 = wall.y2 - this.#from.y
    const turn = x1 * y2 - y1 * x2
    if (Math.abs(turn) <= ON_WALL * wall.length) return
    // Walls that share an end compute the same side for it, so no ray slips between them.
    const side1 = this.#step.x * y1 - this.#step.y * x1
    const side2 = this.#step.x * y2 - this.#step.y * x2
    if ((side1 > 0 && side2 > 0) || (side1 < 0 && side2 < 0)) return
    // The next ray would start on a wall that this one ends a hair short of, and pass it. So that is a hit.
    const endsOnIt = Math.abs(turn - (side2 - side1)) <= 2 * ON_WALL * wall.length
    const fraction = endsOnIt ? 1 : turn / (side2 - side1)
    if (fraction < 0 || fraction > 1 || fraction >= this.limit) return
    this.limit = fraction
    this.#normalX = (Math.sign(turn) * (wall.y1 - wall.y2)) / wall.length
    this.#normalY = (Math.sign(turn) * (wall.x2 - wall.x1)) / wall.length
    this.#wall = wall
  }

  #tryTile(column: number, row: number): void {
    const tiles = this.#tiles
    const { x: stepX, y: stepY } = this.#step
    const left = column * tiles.size - this.#from.x
    const right = (column + 1) * tiles.size - this.#from.x
    const top = row * tiles.size - this.#from.y
    const bottom = (row + 1) * tiles.size - this.#from.y
    if ((stepX === 0 && (left > 0 || right < 0)) || (stepY === 0 && (top > 0 || bottom < 0))) return
    const enterX = stepX === 0 ? -Infinity : Math.min(left / stepX, right / stepX)
    const enterY = stepY === 0 ? -Infinity : Math.min(top / stepY, bottom / stepY)
    const leaveX = stepX === 0 ? Infinity : Math.max(left / stepX, right / stepX)
    const leaveY = stepY === 0 ? Infinity : Math.max(top / stepY, bottom / stepY)
    const enter = Math.max(enterX, enterY)
    const leave = Math.min(leaveX, leaveY)
    const fraction = Math.max(0, enter)
    if (enter > leave || leave <= 0 || enter > 1 || fraction >= this.limit) return

    // A ray that only grazes this tile goes on, unless another tile closes the gap from the other side.
    const signX = Math.sign(stepX)
    const signY = Math.sign(stepY)
    if (stepX === 0 && (left === 0 || right === 0)) {
      const beside = left === 0 ? column - 1 : column + 1
      if (!tiles.isSolid(beside, row) && !(enter > 0 && tiles.isSolid(beside, row - signY))) return
    } else if (stepY === 0 && (top === 0 || bottom === 0)) {
      const beside = top === 0 ? row - 1 : row + 1
      if (!tiles.isSolid(column, beside) && !(enter > 0 && tiles.isSolid(column - signX, beside))) return
    } else if (enter === leave) {
      const across = enterX > enterY ? 1 : -1
      if (!tiles.isSolid(column - signX * across, row + signY * across)) return
    }

    // At a corner, the face that is not hidden by a neighbour gives the normal.
    const byX = enterX > enterY || (enterX === enterY && tiles.isSolid(column, row - signY))
    this.limit = fraction
    this.#normalX = byX ? -signX : 0
    this.#normalY = byX ? 0 : -signY
    this.#column = column
    this.#row = row
    this.#wall = undefined
  }
}
