import { checkCallback, checkNumber, checkWhole, lookUp, type Saveable, type SaveForm } from "@wickwork/core"
import { Space } from "../world/space.ts"
import {
  BOUNCES,
  type Column,
  columnsWith,
  copyNumber,
  isHidden,
  LARGEST,
  LIFETIME,
  PIERCE,
  VELOCITY_X,
  VELOCITY_Y,
} from "./columns.ts"
import type { Meeting } from "./contacts.ts"
import { Flight } from "./flight.ts"
import { Item } from "./item.ts"
import type { PoolItem, PoolOptions, PoolTarget, SpawnOptions } from "./options.ts"
import { type PackOptions, pack } from "./pack.ts"
import { Table, type TableState } from "./table.ts"
import { idOf, type Mark } from "./targets.ts"

const MOST_ITEMS = 1_000_000
const LONGEST_STEP = 60
/** An item that is wedged, or kept alive by slivers, waits for the next step after this many in one. */
const MOST_BOUNCES = 32
const REPLACES_OLDEST = { replaceOldest: true, refuse: false }
const CALLBACKS = ["canHit", "onHit", "onWall", "onExpire"] as const

/**
 * Thousands of bullets or particles in one typed array. They fly straight through each tick, and hit walls and
 * moving targets in the order of time, at any speed.
 *
 * @example
 * ```ts
 * const bullets = new Pool({
 *   space,
 *   targets: enemies, // anything with x, y and radius
 *   fields: { damage: 10 },
 *   onHit: (bullet, enemy) => enemy.health.add(-bullet.damage),
 * })
 * bullets.spawn({ x: 40, y: 40, aim, speed: 900, radius: 3 })
 * bullets.step(1 / 60) // in each tick
 * ```
 */
export class Pool<Target extends PoolTarget = PoolTarget, Field extends string = never> implements Saveable {
  /** The most items at once. */
  readonly capacity: number
  readonly #options: PoolOptions<Target, Field>
  readonly #replacesOldest: boolean
  readonly #table: Table
  readonly #flight: Flight
  readonly #columns: Record<string, Column> = Object.create(null)
  readonly #defaults: Float64Array
  /** A new item is put together here, so that a bad number changes nothing. */
  readonly #draft: Float64Array
  #stepping = false

  /** Makes an empty pool. It takes memory as it fills. */
  constructor(options: PoolOptions<Target, Field> = {}) {
    const { fields = {}, space, targets = [], capacity = 10_000, whenFull = "replaceOldest" } = options
    this.capacity = checkWhole("capacity", capacity, 1, MOST_ITEMS)
    this.#replacesOldest = lookUp("whenFull", REPLACES_OLDEST, whenFull)
    checkNumber("gravity", options.gravity ?? 0, -LARGEST, LARGEST)
    checkNumber("drag", options.drag ?? 0, 0)
    if (space !== undefined && !(space instanceof Space))
      throw new TypeError(`space must be a Space, got ${space}`)
    // An iterator would be used up by the first step.
    if (typeof targets !== "function" && (!(Symbol.iterator in Object(targets)) || "next" in targets)) {
      throw new TypeError(`targets must be a list, or a function that gives one, got ${targets}`)
    }
    for (const name of CALLBACKS) if (options[name] !== undefined) checkCallback(name, options[name])
    const columns = columnsWith(fields)
    for (const column of columns) if (!isHidden(column)) this.#columns[column.name] = column
    this.#options = { ...options }
    this.#defaults = Float64Array.from(columns, ({ initial }) => initial + 0)
    this.#draft = this.#defaults.slice()
    this.#table = new Table(columns)
    this.#flight = new Flight(this.#table, space, options.onWall !== undefined)
  }

  /** How many items there are. */
  get size(): number {
    return this.#table.living
  }

  /** Adds an item, which first moves in the next step. A full pool that refuses returns `undefined`. */
  spawn(options: SpawnOptions<Field>): PoolItem<Field> | undefined {
    if (typeof options !== "object" || options === null) {
      throw new TypeError(`spawn takes options, as in spawn({ x: 0, y: 0 }), got ${options}`)
    }
    const draft = this.#draft
    draft.set(this.#defaults)
    for (const name in options) {
      if (name === "aim" || name === "speed") continue
      const column = this.#columns[name]
      if (column && copyNumber(options, column, draft)) continue
      const value = options[name as Field]
      if (value === undefined) continue
      // It does not fit, and this throws the reason.
      const { min, max } = lookUp("field", this.#columns, name as string)
      checkWhole(name, value, min, max)
    }
    const { aim = 0, speed = 0 } = options
    checkNumber("aim", aim)
    checkNumber("speed", speed, -LARGEST, LARGEST)
    draft[VELOCITY_X] = (draft[VELOCITY_X] as number) + Math.cos(aim) * speed
    draft[VELOCITY_Y] = (draft[VELOCITY_Y] as number) + Math.sin(aim) * speed

    if (this.size >= this.capacity) {
      if (!this.#replacesOldest) return undefined
      this.#table.removeOldest()
    }
    return this.#item(this.#table.add(draft))
  }

  /** Removes an item at once, with no callback. Its numbers can be read until the next spawn or step. */
  remove(item: PoolItem<Field>): void {
    const slot = Item.slotOf(item, this.#table)
    if (slot < 0) throw new TypeError(`remove takes an item of this pool, got ${item}`)
    this.#table.remove(slot)
  }

  /** Removes every item. */
  clear(): void {
    this.#table.clear()
  }

  /** The same as {@link clear}. */
  dispose(): void {
    this.clear()
  }

  /** Visits the items, oldest first. `visit` may change, remove and spawn, and is not shown what it spawns. */
  forEach(visit: (item: PoolItem<Field>) => void): void {
    const table = this.#table
    table.loops++
    try {
      for (let place = 0, end = table.length; place < end; place++) {
        const slot = table.order[place] as number
        if (table.alive[slot]) visit(this.#item(slot))
      }
    } finally {
      table.loops--
    }
  }

  /** Moves every item through one tick. Call it after the targets have moved. */
  step(seconds: number): void {
    const table = this.#table
    const flight = this.#flight
    if (this.#stepping || table.loops > 0)
      throw new Error("step() cannot be called from a pool's own callback")
    if (checkNumber("seconds", seconds, 0, LONGEST_STEP) === 0 || this.size === 0) return
    table.closeUp()
    this.#readTargets(seconds)
    this.#applyForces(seconds)
    flight.seconds = seconds
    flight.contacts.reset()
    flight.flyAll()

    this.#stepping = true
    table.loops++
    try {
      for (let next = flight.contacts.pop(); next; next = flight.contacts.pop()) this.#resolve(next)
    } finally {
      this.#stepping = false
      table.loops--
    }
  }

  /**
   * For a renderer: writes seven numbers for each item, oldest first. They are its x and y, the cosine and the
   * sine of its rotation times its scale, its tint, its opacity and its frame.
   */
  pack(into: Float32Array, options: PackOptions = {}): void {
    pack(this.#table, into, options)
  }

  /** Describes the items to `save` and `load`. */
  saveForm(): SaveForm {
    if (this.#stepping) throw new Error("A pool cannot be saved or loaded in the middle of its step")
    return {
      kind: "Pool",
      state: this.#table.state(),
      accepts: (saved) => saved.items.length <= this.capacity && this.#table.accepts(saved),
      restore: (saved) => this.#table.restore(saved),
    } satisfies SaveForm<TableState>
  }

  #item(slot: number): PoolItem<Field> {
    return this.#table.items[slot] as PoolItem<Field>
  }

  #readTargets(seconds: number): void {
    const { targets } = this.#options
    if (!targets) return
    this.#flight.targets.read(typeof targets === "function" ? targets() : targets, seconds)
    const { nameless } = this.#flight.targets
    if (!nameless) return
    const { rows, order, length, width } = this.#table
    for (let place = 0; place < length; place++) {
      if (rows[(order[place] as number) * width + PIERCE] !== 0) idOf(nameless)
    }
  }

  #applyForces(seconds: number): void {
    const { gravity = 0, drag = 0 } = this.#options
    if (gravity === 0 && drag === 0) return
    const kept = Math.exp(-drag * seconds)
    const { rows, order, length, width } = this.#table
    for (let place = 0; place < length; place++) {
      const row = (order[place] as number) * width
      rows[row + VELOCITY_X] = (rows[row + VELOCITY_X] as number) * kept + 0
      rows[row + VELOCITY_Y] = (rows[row + VELOCITY_Y] as number) * kept + gravity * seconds
    }
  }

  /** Tells the game of a contact, and sends the item on as the game has left it. */
  #resolve(contact: Meeting): void {
    const table = this.#table
    const { place, mark } = contact
    const slot = table.order[place] as number
    if (!table.alive[slot]) return
    if (mark) this.#strike(slot, mark)
    else if (contact.isWall) this.#bounce(slot, contact)
    else this.#expire(slot)
    if (!table.alive[slot]) return

    let bounces = 0
    for (let met: Meeting | undefined = contact; met && !mark; met = met.earlier) if (!met.mark) bounces++
    if (bounces < MOST_BOUNCES) this.#flight.fly(place, contact)
    else this.#age(slot, this.#flight.seconds - contact.time)
  }

  #strike(slot: number, mark: Mark): void {
    const options = this.#options
    const item = this.#item(slot)
    const target = mark.target as Target
    if ((options.canHit && !options.canHit(item, target)) || !item.alive) return
    try {
      options.onHit?.(item, target)
    } finally {
      if (this.#spend(slot, PIERCE)) this.#table.notePierced(slot, idOf(mark))
    }
  }

  #bounce(slot: number, { wall, normalX: x, normalY: y }: Meeting): void {
    if (wall) this.#options.onWall?.(this.#item(slot), wall)
    if (!this.#spend(slot, BOUNCES)) return
    // An item inside a solid tile has no way out to bounce along.
    if (x === 0 && y === 0) this.#table.remove(slot)
    const { rows, width } = this.#table
    const velocityX = rows[slot * width + VELOCITY_X] as number
    const velocityY = rows[slot * width + VELOCITY_Y] as number
    const inwards = Math.min(0, velocityX * x + velocityY * y)
    rows[slot * width + VELOCITY_X] = velocityX - 2 * inwards * x
    rows[slot * width + VELOCITY_Y] = velocityY - 2 * inwards * y
  }

  #expire(slot: number): void {
    try {
      this.#options.onExpire?.(this.#item(slot))
    } finally {
      if (this.#table.rows[slot * this.#table.width + LIFETIME] === 0) this.#table.remove(slot)
    }
  }

  #age(slot: number, seconds: number): void {
    const item = this.#item(slot)
    item.lifetime = Math.max(0, item.lifetime - seconds)
  }

  /** Takes one from a count, or removes the item if it has none left. Returns whether it lives on. */
  #spend(slot: number, column: number): boolean {
    const { rows, width, alive } = this.#table
    const left = rows[slot * width + column] as number
    if (left > 0) rows[slot * width + column] = left - 1
    else this.#table.remove(slot)
    return alive[slot] === 1
  }
}
