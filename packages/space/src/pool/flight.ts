import type { WorldSweep } from "../collision/world-sweep.ts"
import type { DiscGrid } from "../crowd/disc-grid.ts"
import { idAt } from "../crowd/disc-list.ts"
import { LEAST_SIZE } from "../shapes.ts"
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
import { Contacts, type Meeting } from "./contacts.ts"
import type { Table } from "./table.ts"
import { MARGIN, type Mark, Targets } from "./targets.ts"

/** Less life than this is rounding. Without it, a second could last 61 ticks. */
const NO_TIME = 1e-9

/** Flies one item at a time to its next contact, or to the end of the step. It calls none of the game's code. */
export class Flight {
  readonly targets = new Targets()
  readonly contacts = new Contacts()
  /** The length of this step. Like the other fractions, it is a field because passing one allocates. */
  seconds = Number.NaN
  readonly #table: Table
  readonly #space: Space<string> | undefined
  readonly #describesWalls: boolean
  #slot = 0
  #earlier: Meeting | undefined
  /** When in the step this flight begins, and how long it lasts as far as is known. */
  #start = Number.NaN
  #span = Number.NaN
  #mark: Mark | undefined

  constructor(table: Table, space: Space<string> | undefined, describesWalls: boolean) {
    this.#describesWalls = describesWalls
    this.#table = table
    this.#space = space
  }

  /** Flies every item from the start of the step. With nothing to meet, most never leave this loop. */
  flyAll(): void {
    const { rows, order, width, length } = this.#table
    const mayMeet = this.#space !== undefined || this.targets.gridCount > 0
    for (let place = 0; place < length; place++) {
      const row = (order[place] as number) * width
      const left = (rows[row + LIFETIME] as number) - this.seconds
      if (mayMeet || left <= NO_TIME) this.fly(place, undefined)
      else {
        this.#span = this.seconds
        this.#glide(rows, row, false)
        rows[row + LIFETIME] = left
      }
    }
  }

  /** Flies the item at a place in the order, from the start of the step or on from an earlier contact. */
  fly(place: number, earlier: Meeting | undefined): void {
    const { rows, order, width } = this.#table
    const slot = order[place] as number
    const row = slot * width
    const lifetime = rows[row + LIFETIME] as number
    const start = earlier ? earlier.time : 0
    this.#span = Math.min(Math.max(0, this.seconds - start), lifetime)
    const sweep = this.#space && this.#meetWall(this.#space, row)
    if (sweep) this.#span *= sweep.fraction
    this.#mark = undefined
    if (this.targets.gridCount > 0) {
      this.#slot = slot
      this.#earlier = earlier
      this.#start = start
      this.#meetTargets(row)
    }
    const span = this.#span
    const mark = this.#mark
    const left = lifetime - span > NO_TIME ? lifetime - span : 0
    this.#glide(rows, row, earlier !== undefined)
    rows[row + LIFETIME] = left
    if (!mark && !sweep && left > 0) return

    const contact = this.contacts.blank()
    contact.time = start + span
    contact.place = place
    contact.mark = mark
    contact.isWall = sweep !== undefined
    contact.earlier = earlier
    if (sweep && !mark) {
      contact.normalX = sweep.normalX
      contact.normalY = sweep.normalY
      contact.wall = this.#describesWalls ? sweep.hit() : undefined
    }
    this.contacts.push(contact)
  }

  /** Moves and turns an item for the span. */
  #glide(rows: Float64Array, row: number, hasMoved: boolean): void {
    const span = this.#span
    const stepX = (rows[row + VELOCITY_X] as number) * span
    const stepY = (rows[row + VELOCITY_Y] as number) * span
    const turn = (rows[row + SPIN] as number) * span
    rows[row + X] = (rows[row + X] as number) + stepX
    rows[row + Y] = (rows[row + Y] as number) + stepY
    if (turn !== 0) rows[row + ROTATION] = (rows[row + ROTATION] as number) + turn
    rows[row + MOVED_X] = (hasMoved ? (rows[row + MOVED_X] as number) : 0) + stepX
    rows[row + MOVED_Y] = (hasMoved ? (rows[row + MOVED_Y] as number) : 0) + stepY
    rows[row + TURNED] = (hasMoved ? (rows[row + TURNED] as number) : 0) + turn
  }

  /** Gives the sweep that describes the wall, if there is one in the way. */
  #meetWall({ sweeper: sweep }: Space<string>, row: number): WorldSweep | undefined {
    const { rows } = this.#table
    sweep.from.x = rows[row + X] as number
    sweep.from.y = rows[row + Y] as number
    sweep.step.x = (rows[row + VELOCITY_X] as number) * this.#span
    sweep.step.y = (rows[row + VELOCITY_Y] as number) * this.#span
    sweep.halfWidth = sweep.halfHeight = Math.max(LEAST_SIZE, rows[row + RADIUS] as number)
    sweep.round = true
    sweep.dropThrough = true
    return sweep.shoot() ? sweep : undefined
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
        this.#tryMark(marks[idAt(grid.discs.numbers, probe.hits[hit] as number)] as Mark)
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
