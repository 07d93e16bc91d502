import { FlowField, type Point, Space } from "@wickwork/space"
import { ahead, angleTo, distance } from "./geometry.ts"

/** A low tile stops bodies, but not shots or sight. A hazard stops nothing, but wary actors keep off it. */
export const TERRAIN = { floor: ".", wall: "#", low: "o", hazard: "!" } as const

const OFF_THE_WALL = 0.05

/** A map of tiles, each 1 by 1, as bodies, eyes and routes meet it. It is not saved: lay it again after a load. */
export class Terrain {
  /** What stops bodies. */
  readonly space: Space
  /** What stops shots and sight. */
  readonly sight: Space
  /** What stops a body that keeps off hazards. */
  readonly safe: Space
  /** Routes over the safe tiles. */
  readonly field: FlowField
  /** Routes for those that fly, over hazards too. */
  readonly airways: FlowField
  #map: readonly string[] = []

  constructor(map: readonly string[]) {
    const size = { columns: map[0]?.length ?? 0, rows: map.length }
    // A space can only open tiles and shut them again, so each starts as solid rock.
    const rock = () => new Space({ tiles: { ...size, at: () => "solid" as const } })
    this.space = rock()
    this.sight = rock()
    this.safe = rock()
    this.field = new FlowField({ ...size, tileSize: 1 })
    this.airways = new FlowField({ ...size, tileSize: 1 })
    this.lay(map)
  }

  /** Rows of the symbols in `TERRAIN`. */
  get map(): readonly string[] {
    return this.#map
  }

  /** Changes to another map of the same size. */
  lay(map: readonly string[]): void {
    for (let row = 0; row < this.space.rows; row++) {
      if (map[row] === this.#map[row]) continue
      for (let column = 0; column < this.space.columns; column++) {
        const tile = map[row]?.[column] ?? TERRAIN.wall
        this.sight.setTileOpen(column, row, tile !== TERRAIN.wall)
        const isClear = tile === TERRAIN.floor || tile === TERRAIN.hazard
        this.space.setTileOpen(column, row, isClear)
        this.airways.setTileOpen(column, row, isClear)
        this.safe.setTileOpen(column, row, tile === TERRAIN.floor)
        this.field.setTileOpen(column, row, tile === TERRAIN.floor)
      }
    }
    this.#map = map
  }

  /** `to`, or the point just short of the first wall on the way there. */
  lastInSight(from: Point, to: Point): Point {
    const wall = this.sight.raycast(from, to)
    if (!wall) return { x: to.x, y: to.y }
    return ahead(from, angleTo(from, to), Math.max(0, distance(from, wall.point) - OFF_THE_WALL))
  }
}
