import { ON_WALL, type Point } from "../shapes.ts"
import type { Grid } from "../world/grid.ts"
import type { TileMap } from "../world/tile-map.ts"
import type { WallMap } from "../world/wall-map.ts"
import { Horizon } from "./horizon.ts"

/** The nearness of a tile that the eye is on or in. */
const TOUCHING = 1e150

/** Looking at one cell costs about as much as looking at this many pieces of the horizon. */
const PIECES_PER_CELL = 4

/**
 * Finds the horizon to the right of, below, left of or above an eye. It walks the world in strips, away from
 * the eye, and looks only at the cells that are not yet in shadow. So the cost follows what is lit.
 */
export class Quarter {
  readonly horizon = new Horizon()
  /** Whether "ahead" is along y. "Aside" is then along x, and otherwise along y. */
  vertical = false
  /** 1 if "ahead" is the way that its axis grows, and otherwise -1. */
  aheadSign = 1
  /** The same for "aside", which is a quarter turn clockwise from "ahead". */
  asideSign = 1
  /** How far it sees. Like the other fractions, it is a field because passing one allocates. */
  range = 0
  readonly #tiles: TileMap
  readonly #walls: WallMap
  #eyeAhead = 0
  #eyeAside = 0
  /** The eye's cell among the tiles, and among the walls. */
  readonly #ownTile = { column: 0, row: 0 }
  readonly #ownWalls = { column: 0, row: 0 }
  #look = 0
  /** How far ahead the strip begins, or 0 if the eye is in it, and where it ends. */
  #near = 0
  #far = 0
  /** How many pieces the horizon had when the gaps were found. */
  #pieces = 0
  /** Pairs of slopes, in order, between which light may still pass. NaN marks it as holding fractions. */
  readonly #gaps = [Number.NaN]

  constructor(tiles: TileMap, walls: WallMap) {
    this.#tiles = tiles
    this.#walls = walls
  }

  /** Finds the eye's cells, once for all of its looks. */
  standAt({ x, y }: Point): void {
    this.#ownTile.column = this.#tiles.columnAt(x)
    this.#ownTile.row = this.#tiles.rowAt(y)
    this.#ownWalls.column = this.#walls.columnAt(x)
    this.#ownWalls.row = this.#walls.rowAt(y)
  }

  /** `turns` counts quarter turns clockwise from the right, from 0 to 3. It looks between the slopes of the horizon's `wall`. */
  look(eye: Point, turns: number): void {
    this.vertical = turns % 2 === 1
    this.aheadSign = turns < 2 ? 1 : -1
    this.asideSign = turns === 0 || turns === 3 ? 1 : -1
    this.#eyeAhead = this.vertical ? eye.y : eye.x
    this.#eyeAside = this.vertical ? eye.x : eye.y
    this.#look = ++this.#walls.looks
    this.horizon.wall.base = 1 / this.range
    this.horizon.reset()
    if (this.#tiles.rows > 0) {
      this.#blindIfInTile(-1)
      this.#blindIfInTile(1)
      this.#walk(this.#tiles)
    }
    this.#walk(this.#walls)
  }

  /** Blots out one half of the quarter, if the way into it begins in a solid tile. */
  #blindIfInTile(side: number): void {
    const { horizon } = this
    const strip = this.#tileEntered(true, this.aheadSign)
    if (!this.#isSolid(strip, this.#tileEntered(false, side * this.asideSign))) return
    horizon.wall.from = Math.min(0, side)
    horizon.wall.to = Math.max(0, side)
    horizon.wall.base = TOUCHING
    horizon.wall.tilt = 0
    horizon.add()
  }

  #tileEntered(isAhead: boolean, sign: number): number {
    const at = isAhead ? this.#eyeAhead : this.#eyeAside
    const tile = isAhead === this.vertical ? this.#ownTile.row : this.#ownTile.column
    return sign < 0 && tile * this.#tiles.size === at ? tile - 1 : tile
  }

  #isSolid(strip: number, cell: number): boolean {
    return this.vertical ? this.#tiles.isSolid(cell, strip) : this.#tiles.isSolid(strip, cell)
  }

  #walk(grid: Grid): void {
    const { vertical, aheadSign, asideSign } = this
    const strips = vertical ? grid.rows : grid.columns
    const origin = vertical ? grid.top : grid.left
    const { row, column } = grid === this.#tiles ? this.#ownTile : this.#ownWalls
    const own = vertical ? row : column
    const first = aheadSign > 0 ? Math.max(0, own) : Math.min(strips - 1, own)
    const lastCell = (vertical ? grid.columns : grid.rows) - 1
    const eye = this.#eyeAside - (vertical ? grid.left : grid.top)
    const gaps = this.#gaps
    let gapsEnd = 0
    let cellsSince = Infinity
    for (let strip = first; strip >= 0 && strip < strips; strip += aheadSign) {
      const lowEdge = (origin + strip * grid.size - this.#eyeAhead) * aheadSign
      const highEdge = (origin + (strip + 1) * grid.size - this.#eyeAhead) * aheadSign
      const near = Math.min(lowEdge, highEdge)
      const far = Math.max(lowEdge, highEdge)
      if (far <= 0) continue
      this.#near = Math.max(0, near)
      this.#far = far
      // Gaps only narrow, so old ones serve for as long as finding new ones would cost more than it saves.
      if (cellsSince * PIECES_PER_CELL >= this.#pieces) {
        gapsEnd = this.#findGaps(grid)
        cellsSince = 0
      }
      if (gapsEnd === 0) return
      cellsSince++
      // Cells are signed, so that they grow with the slope.
      let next = asideSign > 0 ? 0 : -lastCell
      for (let gap = 0; gap < gapsEnd; gap += 2) {
        const from = gaps[gap] as number
        const to = gaps[gap + 1] as number
        const low = from * (from < 0 ? far : this.#near) - ON_WALL
        const high = to * (to > 0 ? far : this.#near) + ON_WALL
        const start = Math.max(next, Math.floor((eye + low * asideSign) / grid.size) * asideSign)
        const last = Math.min(
          asideSign > 0 ? lastCell : 0,
          Math.floor((eye + high * asideSign) / grid.size) * asideSign,
        )
        if (start > last) continue
        for (next = start | 0; next <= last; next++, cellsSince++) {
          const cell = asideSign > 0 ? next : 0 - next
          if (grid.cells[vertical ? strip * grid.columns + cell : cell * grid.columns + strip] === 0) continue
          if (grid !== this.#tiles) this.#addWalls(strip, cell)
          else if (this.#isSolid(strip, cell)) this.#addTile(strip, cell)
        }
      }
    }
  }

  /** Lists the gaps that reach the strip, and returns where the list ends. Those under a cell apart are joined. */
  #findGaps({ size }: Grid): number {
    const { horizon } = this
    const gaps = this.#gaps
    const nearness = Math.min(TOUCHING, 1 / this.#near)
    let end = 0
    this.#pieces = 0
    for (let piece = horizon.first; piece !== horizon.end; piece = piece.next) {
      this.#pieces++
      if (piece.isWithin(nearness)) continue
      if (end === 0 || piece.start - (gaps[end - 1] as number) > size * nearness) {
        gaps[end] = piece.start
        end += 2
      }
      gaps[end - 1] = piece.next.start
    }
    return end
  }

  /** Adds the faces of a tile that are turned to the eye, and not covered by a neighbour. */
  #addTile(strip: number, cell: number): void {
    const { asideSign, horizon } = this
    const { wall } = horizon
    const near = this.#near
    const far = this.#far
    const lowEdge = (cell * this.#tiles.size - this.#eyeAside) * asideSign
    const highEdge = ((cell + 1) * this.#tiles.size - this.#eyeAside) * asideSign
    const low = Math.min(lowEdge, highEdge)
    const high = Math.max(lowEdge, highEdge)
    if (near > 0 && !this.#isSolid(strip - this.aheadSign, cell)) {
      wall.from = low / near
      wall.to = high / near
      wall.base = Math.min(TOUCHING, 1 / near)
      wall.tilt = 0
      horizon.add()
    }
    if (low > 0 && !this.#isSolid(strip, cell - asideSign)) {
      wall.from = low / far
      wall.to = near > 0 ? low / near : 1
      wall.tilt = Math.min(TOUCHING, 1 / low)
    } else if (high < 0 && !this.#isSolid(strip, cell + asideSign)) {
      wall.from = near > 0 ? high / near : -1
      wall.to = high / far
      wall.tilt = Math.max(-TOUCHING, 1 / high)
    } else return
    wall.base = 0
    horizon.add()
  }

  #addWalls(strip: number, cell: number): void {
    const { vertical, aheadSign, asideSign, horizon } = this
    for (const wall of vertical ? this.#walls.at(cell, strip) : this.#walls.at(strip, cell)) {
      // A wall may pass through many cells, and is added whole at the first.
      if (wall.open || wall.lastLook === this.#look) continue
      wall.lastLook = this.#look
      const ahead1 = ((vertical ? wall.y1 : wall.x1) - this.#eyeAhead) * aheadSign
      const ahead2 = ((vertical ? wall.y2 : wall.x2) - this.#eyeAhead) * aheadSign
      if (ahead1 <= 0 && ahead2 <= 0) continue
      const aside1 = ((vertical ? wall.x1 : wall.y1) - this.#eyeAside) * asideSign
      const aside2 = ((vertical ? wall.x2 : wall.y2) - this.#eyeAside) * asideSign
      if ((aside1 > ahead1 && aside2 > ahead2) || (aside1 < -ahead1 && aside2 < -ahead2)) continue
      const turn = ahead1 * aside2 - aside1 * ahead2
      // Seen edge on, or from on it, a wall casts no shadow.
      if (Math.abs(turn) <= ON_WALL * wall.length) continue
      const slope1 = ahead1 > 0 ? aside1 / ahead1 : -turn * Infinity
      const slope2 = ahead2 > 0 ? aside2 / ahead2 : turn * Infinity
      const seen = horizon.wall
      seen.from = Math.min(slope1, slope2)
      seen.to = Math.max(slope1, slope2)
      seen.base = (aside2 - aside1) / turn
      seen.tilt = (ahead1 - ahead2) / turn
      horizon.add()
    }
  }
}
