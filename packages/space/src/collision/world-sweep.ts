import type { Body, Contact, Point } from "../shapes.ts"
import type { CellVisitor } from "../world/grid.ts"
import type { TileMap } from "../world/tile-map.ts"
import type { Segment, WallMap } from "../world/wall-map.ts"
import { Sweep } from "./sweep.ts"

/** Sweeps a body against the tiles and walls along its path. */
export class WorldSweep extends Sweep implements CellVisitor {
  readonly #tiles: TileMap
  readonly #walls: WallMap
  #amongWalls = false
  #dropThrough = false
  #column = 0
  #row = 0
  #wall: Segment | undefined

  constructor(tiles: TileMap, walls: WallMap) {
    super()
    this.#tiles = tiles
    this.#walls = walls
  }

  run<Name extends string>(body: Body, step: Point, dropThrough: boolean): Contact<Name> | undefined {
    if (step.x === 0 && step.y === 0) return undefined
    this.begin(body, step)
    this.#dropThrough = dropThrough
    this.#amongWalls = false
    const { from, halfWidth, halfHeight } = this
    if (!this.#tiles.isPlainlyClear(from, this.step, halfWidth, halfHeight)) {
      this.#tiles.trace(from, this.step, halfWidth, halfHeight, this)
    }
    this.#amongWalls = true
    this.#walls.trace(from, this.step, halfWidth, halfHeight, this)

    const hit = this.hit<Name>()
    if (hit && this.#wall) hit.wall = this.#wall.name as Name | undefined
    else if (hit) hit.tile = { column: this.#column, row: this.#row }
    return hit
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
    const left = column * tiles.size
    const top = row * tiles.size
    const right = (column + 1) * tiles.size
    const bottom = (row + 1) * tiles.size
    if (tiles.isSolid(column, row)) return this.rectangle(left, top, right, bottom)
    if (this.#dropThrough || this.step.y <= 0) return false
    return tiles.isLedge(column, row) && this.ledge(left, top, right, bottom)
  }
}
