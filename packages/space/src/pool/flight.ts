import { type Hit, LEAST_SIZE, lengthOf } from "../shapes.ts"
import type { Space } from "../world/space.ts"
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
import { type Contact, Contacts } from "./contacts.ts"
import type { Table } from "./table.ts"
import { MARGIN, type Mark, Targets } from "./targets.ts"

/** Less life than this is rounding. Without it, a second could last 61 ticks. */
const NO_TIME = 1e-9
const THROUGH_LEDGES = { dropThrough: true }

/** Flies one item at a time to its next contact, or to the end of the step. It calls none of the game's code. */
export class Flight {
  readonly targets = new Targets()
  readonly contacts = new Contacts()
  /** The length of this step. Like the other fractions, it is a field because passing one allocates. */
  seconds = Number.NaN
  readonly #table: Table
  readonly #space: Space<string> | undefined
  readonly #body = { x: Number.NaN, y: Number.NaN, radius: Number.NaN }
  readonly #step = { x: Number.NaN, y: Number.NaN }
  #slot = 0
  #earlier: Contact | undefined
  /** When in the step this flight begins, and how long it lasts as far as is known. */
  #start = Number.NaN
  #span = Number.NaN
  #mark: Mark | undefined

  constructor(table: Table, space: Space<string> | undefined) {
    this.#table = table
    this.#space = space
  }

  /** Flies the item at a place in the order, from the start of the step or on from an earlier contact. */
  fly(place: number, earlier: Contact | undefined): void {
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
    if (this.targets.near.size > 0) this.#meetTargets(row)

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

  #meetWall(space: Space<string>, row: number): Hit | undefined {
    const { rows } = this.#table
    const { tileMap, wallMap } = space
    const body = this.#body
    const step = this.#step
    body.x = rows[row + X] as number
    body.y = rows[row + Y] as number
    body.radius = Math.max(LEAST_SIZE, rows[row + RADIUS] as number)
    step.x = (rows[row + VELOCITY_X] as number) * this.#span
    step.y = (rows[row + VELOCITY_Y] as number) * this.#span
    if (tileMap.isPlainlyClear(body, step, body.radius, body.radius)) {
      return wallMap.rows === 0 ? undefined : space.sweep(body, step, THROUGH_LEDGES)
    }
    // A sweep lets a body leave the tile that it starts in, so a muzzle in a wall would shoot through it.
    const tile = { column: tileMap.columnAt(body.x), row: tileMap.rowAt(body.y) }
    if (!tileMap.isSolid(tile.column, tile.row)) return space.sweep(body, step, THROUGH_LEDGES)
    const { x, y } = body
    return { fraction: 0, point: { x, y }, position: { x, y }, normal: { x: 0, y: 0 }, tile, wall: undefined }
  }

  #meetTargets(row: number): void {
    const { rows } = this.#table
    const path = this.#body
    const halfX = ((rows[row + VELOCITY_X] as number) * this.#span) / 2
    const halfY = ((rows[row + VELOCITY_Y] as number) * this.#span) / 2
    path.x = (rows[row + X] as number) + halfX
    path.y = (rows[row + Y] as number) + halfY
    path.radius = (rows[row + RADIUS] as number) + lengthOf(halfX, halfY) + MARGIN
    this.targets.near.forEachOverlap(path, this.#tryMark)
  }

  /** Keeps a target if it is met before all else so far. The item moves as the target sees it. */
  readonly #tryMark = (mark: Mark): void => {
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
