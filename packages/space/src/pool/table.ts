import { type Column, FIRST_OWN, fitsSave } from "./columns.ts"
import { Item } from "./item.ts"

export type TargetId = number | string

const FIRST_SLOTS = 64
const NONE = -1

/** A table as plain data. JSON has no Infinity, so null stands for it. */
export interface TableState {
  columns: string[]
  items: (number | null)[][]
  /** For each item, the targets that it has pierced. */
  pierced: TargetId[][]
}

/**
 * The rows of a pool. An item keeps its slot for life, and `order` lists the slots from oldest to newest.
 * A removed item stays in that list, and keeps its slot, until `closeUp`.
 */
export class Table {
  readonly columns: readonly Column[]
  readonly width: number
  /** These three are replaced as the table grows, so read them again after any callback. */
  rows = new Float64Array(0)
  order = new Int32Array(0)
  alive = new Uint8Array(0)
  /** How much of `order` is in use. The rest of it holds the free slots. */
  length = 0
  living = 0
  /** How many loops are going through `order`, which must keep its places meanwhile. */
  loops = 0
  /** By slot. */
  readonly items: object[] = []
  readonly #pierced: TargetId[][] = []
  readonly #piercedCounts: number[] = []
  /** All before this place in `order` have been removed. */
  #oldest = 0

  constructor(columns: readonly Column[]) {
    this.columns = columns
    this.width = columns.length
  }

  add(row: Float64Array): number {
    if (this.length === this.order.length) {
      // Closing up for only a few slots would make each spawn in a full pool cost a pass over it.
      if (this.loops === 0 && this.living < this.length * 0.75) this.closeUp()
      else this.#grow()
    }
    const slot = this.order[this.length++] as number
    this.rows.set(row, slot * this.width)
    this.alive[slot] = 1
    this.#piercedCounts[slot] = 0
    this.living++
    return slot
  }

  remove(slot: number): void {
    this.living -= this.alive[slot] as number
    this.alive[slot] = 0
  }

  removeOldest(): void {
    while (!this.alive[this.order[this.#oldest] as number]) this.#oldest++
    this.remove(this.order[this.#oldest] as number)
  }

  clear(): void {
    this.alive.fill(0)
    this.living = 0
  }

  /** Frees the slots of removed items, and keeps the others in order. */
  closeUp(): void {
    const { order, alive, length } = this
    if (this.living === length) return
    let kept = 0
    for (let place = 0; place < length; place++) {
      const slot = order[place] as number
      if (!alive[slot]) continue
      order[place] = order[kept] as number
      order[kept++] = slot
    }
    this.length = kept
    this.#oldest = 0
  }

  hasPierced(slot: number, id: TargetId | undefined): boolean {
    for (let at = (this.#piercedCounts[slot] as number) - 1; at >= 0; at--) {
      if (this.#pierced[slot]?.[at] === id) return true
    }
    return false
  }

  notePierced(slot: number, id: TargetId): void {
    const count = this.#piercedCounts[slot] as number
    const pierced = this.#pierced[slot] as TargetId[]
    pierced[count] = id
    this.#piercedCounts[slot] = count + 1
  }

  state(): TableState {
    const { rows, width } = this
    const slots = [...this.order.subarray(0, this.length)].filter((slot) => this.alive[slot])
    return {
      columns: this.columns.map(({ name }) => name),
      items: slots.map((slot) =>
        Array.from(rows.subarray(slot * width, (slot + 1) * width), (value) =>
          value === Infinity ? null : value,
        ),
      ),
      pierced: slots.map((slot) => this.#pierced[slot]?.slice(0, this.#piercedCounts[slot]) ?? []),
    }
  }

  accepts(saved: TableState): boolean {
    const isRow = (item: unknown) => Array.isArray(item) && item.length === saved.columns.length
    return (
      this.columns.every(({ name, at }) => saved.columns.includes(name) || at >= FIRST_OWN) &&
      saved.pierced.length === saved.items.length &&
      saved.pierced.every((ids) => Array.isArray(ids) && ids.every(isTargetId)) &&
      saved.items.every(isRow) &&
      this.#rowsOf(saved).every((row) => this.columns.every((column) => fitsSave(column, row[column.at])))
    )
  }

  restore(saved: TableState): void {
    this.clear()
    this.#rowsOf(saved).forEach((row, index) => {
      const slot = this.add(Float64Array.from(row))
      for (const id of saved.pierced[index] ?? []) this.notePierced(slot, id)
    })
  }

  /** Matches columns by name, so that a game can add a field and still open its old saves. */
  #rowsOf({ columns, items }: TableState): number[][] {
    const places = this.columns.map(({ name }) => columns.indexOf(name))
    return items.map((item) =>
      this.columns.map(({ at, initial }) =>
        places[at] === NONE ? initial : (item[places[at] as number] ?? Infinity),
      ),
    )
  }

  #grow(): void {
    const { rows, order, alive } = this
    const slots = Math.max(FIRST_SLOTS, 2 * order.length)
    this.rows = new Float64Array(slots * this.width)
    this.rows.set(rows)
    this.alive = new Uint8Array(slots)
    this.alive.set(alive)
    this.order = new Int32Array(slots)
    this.order.set(order)
    const PoolItem = Item.classFor(this.columns)
    for (let slot = order.length; slot < slots; slot++) {
      this.order[slot] = slot
      this.items.push(new PoolItem(this, slot))
      this.#pierced.push([])
      this.#piercedCounts.push(0)
    }
  }
}

export function isTargetId(id: unknown): id is TargetId {
  return typeof id === "string" || Number.isFinite(id)
}
