import { type Contact, ON_WALL, type Point } from "../shapes.ts"
import type { CellVisitor } from "../world/grid.ts"
import { Pair, Path } from "../world/path.ts"
import { SOLID, type TileMap } from "../world/tile-map.ts"
import type { Segment, WallMap } from "../world/wall-map.ts"

/** A ray that crosses a column and a row within this fraction of each other may graze their corner. */
const NEAR_CORNER = 1e-9

/** Casts rays. Unlike a body, a ray has no width, so it needs rules of its own to keep out of seams. */
export class Ray extends Path implements CellVisitor {
  readonly to = new Pair()
  readonly #tiles: TileMap
  readonly #walls: WallMap
  #amongWalls = false
  #normalX = -0
  #normalY = -0
  #column = 0
  #row = 0
  #wall: Segment | undefined

  constructor(tiles: TileMap, walls: WallMap) {
    super()
    this.#tiles = tiles
    this.#walls = walls
  }

  /** Goes from `from` to `to`, and leaves in `limit` the fraction that is free, or Infinity if all of it is. */
  cast(): void {
    const { from, to, step } = this
    const tiles = this.#tiles
    this.limit = Infinity
    tiles.snap(from)
    tiles.snap(to)
    step.x = to.x - from.x
    step.y = to.y - from.y
    if (step.x === 0 && step.y === 0) return
    this.#amongWalls = false
    if (tiles.rows > 0 && !this.#walkTiles()) tiles.trace(this, this)
    this.#amongWalls = true
    if (this.#walls.rows > 0) this.#walls.trace(this, this)
  }

  /** Describes what the last cast hit. */
  hit<Name extends string>(): Contact<Name> | undefined {
    if (this.limit === Infinity) return undefined
    const fraction = this.limit + 0
    const point = { x: this.from.x + this.step.x * fraction, y: this.from.y + this.step.y * fraction }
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
    const { size, columns, rows, cells } = tiles
    const { x, y } = this.from
    const { x: stepX, y: stepY } = this.step
    let column = tiles.columnAt(x)
    let row = tiles.rowAt(y)
    if (!tiles.has(column, row) || tiles.isSolid(column, row)) return false
    if ((stepX === 0 && column * size === x) || (stepY === 0 && row * size === y)) return false
    // Whole numbers keep the loop quick.
    column |= 0
    row |= 0
    // Sums of flags stand in for branches, which rays in all directions would mispredict.
    const signX = 1 - 2 * +(stepX < 0)
    const signY = 1 - 2 * +(stepY < 0)
    const perColumn = size / Math.abs(stepX)
    const perRow = size / Math.abs(stepY)
    let nextColumn = Math.abs(((column + +(stepX >= 0)) * size - x) / stepX)
    let nextRow = Math.abs(((row + +(stepY >= 0)) * size - y) / stepY)
    for (;;) {
      const lead = nextRow - nextColumn
      const byX = lead >= NEAR_CORNER
      if (byX) {
        if (nextColumn >= 1 + NEAR_CORNER) return true
        column += signX
        nextColumn += perColumn
        if (column < 0 || column >= columns) return true
      } else {
        if (nextRow >= 1 + NEAR_CORNER) return true
        if (!(lead <= -NEAR_CORNER)) return false
        row += signY
        nextRow += perRow
        if (row < 0 || row >= rows) return true
      }
      if (cells[row * columns + column] !== SOLID) continue
      const fraction = byX
        ? ((column + +(stepX < 0)) * size - x) / stepX
        : ((row + +(stepY < 0)) * size - y) / stepY
      // At its very start or end, the ray may only touch the tile.
      if (fraction > NEAR_CORNER && fraction <= 1) {
        this.limit = fraction
        this.#keepTile(column, row, byX)
      } else this.#tryTile(column, row)
      return this.limit <= 1
    }
  }

  #tryWall(wall: Segment): void {
    const x1 = wall.x1 - this.from.x
    const y1 = wall.y1 - this.from.y
    const x2 = wall.x2 - this.from.x
    const y2 = wall.y2 - this.from.y
    // Walls that share an end compute the same side for it, so no ray slips between them.
    const side1 = this.step.x * y1 - this.step.y * x1
    const side2 = this.step.x * y2 - this.step.y * x2
    if ((side1 > 0 && side2 > 0) || (side1 < 0 && side2 < 0)) return
    const turn = x1 * y2 - y1 * x2
    if (Math.abs(turn) <= ON_WALL * wall.length) return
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
    const { x: stepX, y: stepY } = this.step
    const left = column * tiles.size - this.from.x
    const right = (column + 1) * tiles.size - this.from.x
    const top = row * tiles.size - this.from.y
    const bottom = (row + 1) * tiles.size - this.from.y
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
    this.#keepTile(column, row, byX)
  }

  #keepTile(column: number, row: number, byX: boolean): void {
    this.#normalX = byX ? -Math.sign(this.step.x) : 0
    this.#normalY = byX ? 0 : -Math.sign(this.step.y)
    this.#column = column
    this.#row = row
    this.#wall = undefined
  }
}
