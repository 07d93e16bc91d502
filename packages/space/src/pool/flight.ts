import type { DiscGrid } from "../crowd/disc-grid.ts"
import { type Contact, LEAST_SIZE, type Point } from "../shapes.ts"
import type { Space } from "../world/space.ts"
import type { Segment, WallMap } from "../world/wall-map.ts"
import {
  LIFETIME,
  MOVED_X,
  MOVED_Y,
  RADIUS,
  ROTATION,
  SPIN,
  TEAM,
  TURNED,
  VELOCITY_X,
  VELOCITY_Y,
  X,
  Y,
} from "./columns.ts"
import { Contacts, type Meeting } from "./contacts.ts"
import type { Table } from "./table.ts"
import { MARGIN, type Mark, Targets } from "./targets.ts"

/** Less life than this is rounding. Without it, a second could last 61 ticks. */
const NO_TIME = 1e-9
const THROUGH_LEDGES = { dropThrough: true }

/** A class of its own, since an object literal shares its layout with others that may not hold fractions. */
class Pair {
  x = Number.NaN
  y = Number.NaN
}

/** Flies one item at a time to its next contact, or to the end of the step. It calls none of the game's code. */
export class Flight {
  readonly targets = new Targets()
  readonly contacts = new Contacts()
  /** The length of this step. Like the other fractions, it is a field because passing one allocates. */
  seconds = Number.NaN
  readonly #table: Table
  readonly #space: Space<string> | undefined
  readonly #body = { x: Number.NaN, y: Number.NaN, radius: Number.NaN }
  readonly #step = new Pair()
  /** The box round all of a flight. */
  readonly #corner = new Pair()
  readonly #size = new Pair()
  #slot = 0
  #earlier: Meeting | undefined
  /** When in the step this flight begins, and how long it lasts as far as is known. */
  #start = Number.NaN
  #span = Number.NaN
  #mark: Mark | undefined

  constructor(table: Table, space: Space<string> | undefined) {
    this.#table = table
    this.#space = space
  }

  /** Flies the item at a place in the order, from the start of the step or on from an earlier contact. */
  fly(place: number, earlier: Meeting | undefined): void {
    const { rows, order, width } = this.#table
    const slot = order[place] as number
    const row = slot * width
    const lifetime = rows[row + LIFETIME] as number
    const start = earlier ? earlier.time : 0
    this.#slot = slot
    this.#earlier = earlier
    this.#start = start
    this.#span = Math.min(Math.max(0, this.seconds - start), lifetime)
    this.#mark = undefined

    const wall = this.#space && this.#meetWall(this.#space, row)
    if (wall) this.#span *= wall.fraction
    if (this.targets.gridCount > 0) this.#meetTargets(row)

    const span = this.#span
    const mark = this.#mark
    const stepX = (rows[row + VELOCITY_X] as number) * span
    const stepY = (rows[row + VELOCITY_Y] as number) * span
    const turn = (rows[row + SPIN] as number) * span
    const left = lifetime - span > NO_TIME ? lifetime - span : 0
    rows[row + X] = (rows[row + X] as number) + stepX
    rows[row + Y] = (rows[row + Y] as number) + stepY
    rows[row + ROTATION] = (rows[row + ROTATION] as number) + turn
    rows[row + MOVED_X] = (earlier ? (rows[row + MOVED_X] as number) : 0) + stepX
    rows[row + MOVED_Y] = (earlier ? (rows[row + MOVED_Y] as number) : 0) + stepY
    rows[row + TURNED] = (earlier ? (rows[row + TURNED] as number) : 0) + turn
    rows[row + LIFETIME] = left
    if (!mark && !wall && left > 0) return

    const contact = this.contacts.blank()
    contact.time = start + span
    contact.place = place
    contact.mark = mark
    contact.wall = mark ? undefined : wall
    contact.earlier = earlier
    this.contacts.push(contact)
  }

  #meetWall(space: Space<string>, row: number): Contact | undefined {
    const { rows } = this.#table
    const { tileMap, wallMap } = space
    const x = rows[row + X] as number
    const y = rows[row + Y] as number
    const radius = Math.max(LEAST_SIZE, rows[row + RADIUS] as number)
    const stepX = (rows[row + VELOCITY_X] as number) * this.#span
    const stepY = (rows[row + VELOCITY_Y] as number) * this.#span
    const corner = this.#corner
    const size = this.#size
    corner.x = x + Math.min(0, stepX) - radius
    corner.y = y + Math.min(0, stepY) - radius
    size.x = Math.abs(stepX) + 2 * radius
    size.y = Math.abs(stepY) + 2 * radius
    if (tileMap.isPlainlyClear(corner, size, 0, 0) && !mayMeetWall(wallMap, corner, size)) return undefined
    return this.#sweep(space, row)
  }

  #sweep(space: Space<string>, row: number): Contact | undefined {
    const { rows } = this.#table
    const { tileMap } = space
    const body = this.#body
    const step = this.#step
    body.x = rows[row + X] as number
    body.y = rows[row + Y] as number
    body.radius = Math.max(LEAST_SIZE, rows[row + RADIUS] as number)
    step.x = (rows[row + VELOCITY_X] as number) * this.#span
    step.y = (rows[row + VELOCITY_Y] as number) * this.#span
    const column = tileMap.columnAt(body.x)
    const line = tileMap.rowAt(body.y)
    if (!tileMap.isSolid(column, line)) return space.sweep(body, step, THROUGH_LEDGES)
    // A sweep lets a body leave the tile that it starts in, so a muzzle in a wall would shoot through it.
    const { x, y } = body
    const tile = { column, row: line }
    return { fraction: 0, point: { x, y }, position: { x, y }, normal: { x: 0, y: 0 }, tile, wall: undefined }
  }

  #meetTargets(row: number): void {
    const { rows } = this.#table
    const { probe, grids, gridCount, marks } = this.targets
    const halfX = ((rows[row + VELOCITY_X] as number) * this.#span) / 2
    const halfY = ((rows[row + VELOCITY_Y] as number) * this.#span) / 2
    probe.x = (rows[row + X] as number) + halfX
    probe.y = (rows[row + Y] as number) + halfY
    probe.radius = (rows[row + RADIUS] as number) + Math.sqrt(halfX * halfX + halfY * halfY) + MARGIN
    for (let level = 0; level < gridCount; level++) {
      const grid = grids[level] as DiscGrid
      probe.top = 0
      grid.collect(probe)
      for (let hit = 0; hit < probe.top; hit++) {
        this.#tryMark(marks[grid.discs.ids[probe.hits[hit] as number] as number] as Mark)
      }
    }
  }

  /** Keeps a target if it is met before all else so far. The item moves as the target sees it. */
  #tryMark(mark: Mark): void {
    const { rows, width } = this.#table
    const row = this.#slot * width
    if (mark.team !== 0 && mark.team === rows[row + TEAM]) return
    const x = (rows[row + X] as number) - mark.startX - mark.velocityX * this.#start
    const y = (rows[row + Y] as number) - mark.startY - mark.velocityY * this.#start
    const reach = (rows[row + RADIUS] as number) + mark.size
    const outside = x * x + y * y - reach * reach
    let time = 0
    if (outside > 0) {
      const velocityX = (rows[row + VELOCITY_X] as number) - mark.velocityX
      const velocityY = (rows[row + VELOCITY_Y] as number) - mark.velocityY
      const closing = -(x * velocityX + y * velocityY)
      const aside = x * velocityY - y * velocityX
      const depth = (velocityX * velocityX + velocityY * velocityY) * reach * reach - aside * aside
      if (closing <= 0 || depth < 0) return
      time = outside / (closing + Math.sqrt(depth))
    }
    if (time > this.#span || (time === this.#span && this.#mark && this.#mark.index < mark.index)) return
    if (this.#table.hasPierced(this.#slot, mark.id)) return
    for (let met = this.#earlier; met; met = met.earlier) if (met.mark === mark) return
    this.#span = time
    this.#mark = mark
  }
}

/** Whether a closed wall may be in a box. It spares most items the cost of a sweep. */
function mayMeetWall(walls: WallMap, corner: Point, size: Point): boolean {
  if (walls.rows === 0) return false
  const { x: left, y: top } = corner
  const right = left + size.x
  const bottom = top + size.y
  if (size.x > 2 * walls.size || size.y > 2 * walls.size) return true
  const lastColumn = Math.min(walls.columns - 1, Math.floor((right - walls.left) / walls.size))
  const lastRow = Math.min(walls.rows - 1, Math.floor((bottom - walls.top) / walls.size))
  const firstColumn = Math.max(0, Math.floor((left - walls.left) / walls.size))
  for (let row = Math.max(0, Math.floor((top - walls.top) / walls.size)); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const cell = walls.at(column | 0, row | 0)
      for (let at = 0; at < cell.length; at++) {
        const { x1, y1, x2, y2, open } = cell[at] as Segment
        if (open || Math.max(x1, x2) < left || Math.min(x1, x2) > right) continue
        if (Math.max(y1, y2) < top || Math.min(y1, y2) > bottom) continue
        const aside = (left + right - 2 * x1) * (y2 - y1) - (top + bottom - 2 * y1) * (x2 - x1)
        if (Math.abs(aside) <= size.x * Math.abs(y2 - y1) + size.y * Math.abs(x2 - x1)) return true
      }
    }
  }
  return false
}
