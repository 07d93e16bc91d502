import { lookUp, type Saveable, type SaveForm } from "@wickwork/core"
import { checkFlag, checkPoint, isCoordinate } from "../checks.ts"
import { overlapsTile, Still } from "../collision/overlap.ts"
import { Ray } from "../collision/ray.ts"
import { WorldSweep } from "../collision/world-sweep.ts"
import { ALL_ROUND, type Beam, beamCovers, checkBeam } from "../light/beam.ts"
import type { Body, Contact, Point } from "../shapes.ts"
import { type Legend, type Tile, TileMap, type TileSource } from "./tile-map.ts"
import { type Wall, WallMap } from "./wall-map.ts"

/** What a {@link Space} is made of. Tiles and walls are both optional. */
export interface SpaceOptions<Name extends string = string> {
  /** Rows of symbols, or a function with a size. The first tile's top left corner is at 0, 0. */
  tiles?: readonly string[] | TileSource
  /** The length of a tile's side. Default 1. */
  tileSize?: number
  /** More symbols for the rows, beside `#` (solid), `-` (one-way), `H` (ladder), and `.` and space (empty). */
  legend?: Legend
  /** Wall segments, which may touch, cross and overlap. */
  walls?: readonly Wall<Name>[]
}

/** How a body is swept or moved. */
export interface SweepOptions {
  /** Passes through one-way floors and the tops of ladders. Default false. */
  dropThrough?: boolean
}

/** Enough for a corner of any shape. What is left of a step after these is dropped. */
const MOST_SLIDES = 5
/** A point on a wall is seen, even if rounding puts it just behind. */
const ALL_THE_WAY = 1 - 1e-9

/**
 * A world of tiles and walls to move, see and hit in. Everything outside it is empty.
 *
 * @example
 * ```ts
 * const space = new Space({ tileSize: 16, tiles: ["#####", "#...#", "#####"] })
 * const hero = { x: 24, y: 24, radius: 6 }
 * space.move(hero, { x: 500, y: 3 }) // slides to the far corner
 * space.raycast(hero, { x: 0, y: hero.y })?.point.x // 16
 * ```
 */
export class Space<Name extends string = string> implements Saveable {
  /** The length of a tile's side. */
  readonly tileSize: number
  /** How many tiles across. */
  readonly columns: number
  /** How many tiles down. */
  readonly rows: number
  /** @internal */
  readonly tileMap: TileMap
  /** @internal */
  readonly wallMap: WallMap
  /** @internal */
  readonly sweeper: WorldSweep
  readonly #ray: Ray
  readonly #still: Still

  /** Builds the world with every tile and wall closed. */
  constructor({ tiles = [], tileSize = 1, legend, walls = [] }: SpaceOptions<Name> = {}) {
    this.tileMap = new TileMap(tiles, tileSize, legend)
    this.wallMap = new WallMap(walls)
    this.tileSize = tileSize
    this.columns = this.tileMap.columns
    this.rows = this.tileMap.rows
    this.#ray = new Ray(this.tileMap, this.wallMap)
    this.#still = new Still(this.tileMap, this.wallMap)
    this.sweeper = new WorldSweep(this.tileMap, this.wallMap)
  }

  /** What is at a column and row now. An open tile, or one outside the map, is `"empty"`. */
  tile(column: number, row: number): Tile {
    if (Number.isInteger(column) && Number.isInteger(row)) return this.tileMap.at(column, row)
    throw new RangeError(`column and row must be whole numbers, got ${column} and ${row}`)
  }

  /** What is at a position now. */
  tileAt(point: Point): Tile {
    checkPoint("point", point)
    return this.tileMap.at(this.tileMap.columnAt(point.x), this.tileMap.rowAt(point.y))
  }

  /** Opens a tile, which makes it empty, or closes it, which makes it what it was built as. */
  setTileOpen(column: number, row: number, open: boolean): void {
    this.tileMap.setOpen(this.tileMap.indexOf(column, row), checkFlag("open", open))
  }

  /** Whether a tile has been opened. */
  isTileOpen(column: number, row: number): boolean {
    return this.tileMap.opened.has(this.tileMap.indexOf(column, row))
  }

  /** Opens or closes every wall of that name. An open wall stops nothing. */
  setWallOpen(name: Name, open: boolean): void {
    checkFlag("open", open)
    for (const wall of lookUp("wall", this.wallMap.named, name as string)) wall.open = open
  }

  /** Whether the walls of that name are open. */
  isWallOpen(name: Name): boolean {
    return lookUp("wall", this.wallMap.named, name as string).some((wall) => wall.open)
  }

  /** The first solid tile or closed wall on the line from one point to another. */
  raycast(from: Point, to: Point): Contact<Name> | undefined {
    const ray = this.#ray
    if (!(from && isCoordinate(from.x) && isCoordinate(from.y))) checkPoint("from", from)
    ray.from.set(from.x, from.y)
    if (!(to && isCoordinate(to.x) && isCoordinate(to.y))) checkPoint("to", to)
    ray.to.set(to.x, to.y)
    ray.cast()
    return ray.hit()
  }

  /** Whether `point` is inside the beam, with nothing between it and the eye. It costs one ray. */
  canSee(eye: Point, point: Point, beam: Beam = ALL_ROUND): boolean {
    const ray = this.#ray
    if (!(eye && isCoordinate(eye.x) && isCoordinate(eye.y))) checkPoint("eye", eye)
    ray.from.set(eye.x, eye.y)
    if (!(point && isCoordinate(point.x) && isCoordinate(point.y))) checkPoint("point", point)
    ray.to.set(point.x, point.y)
    checkBeam(beam)
    if (!beamCovers(beam, ray.from, ray.to)) return false
    ray.cast()
    return ray.limit >= ALL_THE_WAY
  }

  /** The first thing that would stop a box or circle moving by `step`. It does not move the body. */
  sweep(body: Body, step: Point, options?: SweepOptions): Contact<Name> | undefined {
    const sweep = this.sweeper
    sweep.read(body)
    if (!(step && isCoordinate(step.x) && isCoordinate(step.y))) checkPoint("step", step)
    sweep.step.set(step.x, step.y)
    sweep.dropThrough = options?.dropThrough ?? false
    return sweep.run() ? sweep.hit() : undefined
  }

  /**
   * Moves a box or circle by `step`, sliding along what it meets, and returns the first hit. It changes the
   * body's `x` and `y`. A body that starts in a wall can move out of it, but no deeper.
   */
  move(body: Body, step: Point, options?: SweepOptions): Contact<Name> | undefined {
    const first = this.sweep(body, step, options)
    const sweep = this.sweeper
    const { from, step: rest } = sweep
    const { x: sentX, y: sentY } = rest
    let isStopped = first !== undefined
    for (let slides = 0; isStopped; slides++) {
      const { fraction, normalX, normalY } = sweep
      from.x += rest.x * fraction
      from.y += rest.y * fraction
      const along = (rest.y * normalX - rest.x * normalY) * (1 - fraction)
      rest.x = -normalY * along
      rest.y = normalX * along
      // Sliding against the way that it was sent would make a body shake in a corner.
      if (slides === MOST_SLIDES || rest.x * sentX + rest.y * sentY <= 0) break
      isStopped = sweep.run()
    }
    body.x = isStopped ? from.x : from.x + rest.x
    body.y = isStopped ? from.y : from.y + rest.y
    return first
  }

  /** Whether a body is in a solid tile or a closed wall. Touching does not count. */
  overlaps(body: Body): boolean {
    const still = this.#still
    still.read(body)
    return still.overlaps()
  }

  /** Whether a body is in a tile's square, whatever is there now. Ask before closing a door or a floor. */
  overlapsTile(body: Body, column: number, row: number): boolean {
    this.#still.read(body)
    this.tileMap.indexOf(column, row)
    return overlapsTile(this.#still, column, row, this.tileMap)
  }

  /** Describes which tiles and walls are open to `save` and `load`. */
  saveForm(): SaveForm {
    const { tileMap, columns, rows } = this
    const { named } = this.wallMap
    const names = Object.keys(named) as Name[]
    const state = {
      columns,
      rows,
      openTiles: [...tileMap.opened].sort((a, b) => a - b),
      openWalls: names.filter((name) => this.isWallOpen(name)),
    }
    return {
      kind: "Space",
      state,
      accepts: (saved) =>
        saved.columns === columns &&
        saved.rows === rows &&
        saved.openTiles.every((index) => Number.isInteger(index) && index >= 0 && index < columns * rows) &&
        saved.openWalls.every((name) => typeof name === "string" && name in named),
      restore: (saved) => {
        for (const index of tileMap.opened) tileMap.setOpen(index, false)
        for (const index of saved.openTiles) tileMap.setOpen(index, true)
        const open = new Set(saved.openWalls)
        for (const name of names) this.setWallOpen(name, open.has(name))
      },
    } satisfies SaveForm<typeof state>
  }
}
