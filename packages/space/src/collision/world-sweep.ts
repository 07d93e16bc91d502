import type { Contact } from "../shapes.ts"
import type { CellVisitor } from "../world/grid.ts"
import type { TileMap } from "../world/tile-map.ts"
import type { Segment, WallMap } from "../world/wall-map.ts"
import { Sweep } from "./sweep.ts"

/** Sweeps a body against the tiles and walls along its path. */
export class WorldSweep extends Sweep implements CellVisitor {
  dropThrough = false
  readonly #tiles: TileMap
  readonly #walls: WallMap
  #amongWalls = false
  #mayBeBuried = false
  #column = 0
  #row = 0
  #wall: Segment | undefined

  constructor(tiles: TileMap, walls: WallMap) {
    super()
    this.#tiles = tiles
    this.#walls = walls
  }

  /** Whether anything stops the step. */
  run(): boolean {
    this.limit = Infinity
    if (this.step.x === 0 && this.step.y === 0) return false
    this.#amongWalls = false
    if (this.#tiles.mayStop(this)) this.#tiles.trace(this, this)
    if (this.#walls.rows > 0) {
      this.#amongWalls = true
      this.#walls.trace(this, this)
    }
    return this.limit !== Infinity
  }

  /**
   * The same for a shot. `run` lets a body leave the tile that it starts in, so a muzzle in a wall would shoot
   * through it. Here that tile is the hit, with no normal.
   */
  shoot(): boolean {
    this.#mayBeBuried = this.step.x === 0 && this.step.y === 0
    const isStopped = this.run()
    return (this.#mayBeBuried && this.#isBuried()) || isStopped
  }

  /** Describes what stopped the last `run`. */
  hit<Name extends string>(): Contact<Name> {
    const { from, step, fraction } = this
    return {
      fraction,
      point: { x: this.pointX, y: this.pointY },
      normal: { x: this.normalX, y: this.normalY },
      position: { x: from.x + step.x * fraction, y: from.y + step.y * fraction },
      tile: this.#wall ? undefined : { column: this.#column, row: this.#row },
      wall: this.#wall?.name as Name | undefined,
    }
  }

  visit(column: number, row: number): void {
    if (this.#amongWalls) {
      for (const wall of this.#walls.at(column, row)) {
        if (!wall.open && this.#isNear(wall) && this.segment(wall)) this.#wall = wall
      }
    } else if (this.#meetsTile(column, row)) {
      this.#column = column
      this.#row = row
      this.#wall = undefined
    }
  }

  #isBuried(): boolean {
    const { x, y } = this.from
    const column = this.#tiles.columnAt(x)
    const row = this.#tiles.rowAt(y)
    if (!this.#tiles.isSolid(column, row)) return false
    this.#column = column
    this.#row = row
    this.fraction = this.normalX = this.normalY = 0
    this.pointX = x
    this.pointY = y
    this.#wall = undefined
    return true
  }

  /** Whether the bounds of a wall meet the bounds of the whole sweep. */
  #isNear({ x1, y1, x2, y2 }: Segment): boolean {
    const { from, step, halfWidth, halfHeight } = this
    return (
      Math.max(x1, x2) >= from.x + Math.min(0, step.x) - halfWidth &&
      Math.min(x1, x2) <= from.x + Math.max(0, step.x) + halfWidth &&
      Math.max(y1, y2) >= from.y + Math.min(0, step.y) - halfHeight &&
      Math.min(y1, y2) <= from.y + Math.max(0, step.y) + halfHeight
    )
  }

  #meetsTile(column: number, row: number): boolean {
    const tiles = this.#tiles
    const { from, across, down } = this
    across.min = column * tiles.size
    across.max = (column + 1) * tiles.size
    down.min = row * tiles.size
    down.max = (row + 1) * tiles.size
    this.#mayBeBuried ||=
      from.x >= across.min && from.x <= across.max && from.y >= down.min && from.y <= down.max
    if (tiles.isSolid(column, row)) return this.rectangle()
    return !this.dropThrough && this.step.y > 0 && tiles.isLedge(column, row) && this.ledge()
  }
}
