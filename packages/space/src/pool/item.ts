import { checkWhole } from "@wickwork/core"
import { type Column, isHidden } from "./columns.ts"

/** What an item needs of its table. */
interface Rows {
  readonly rows: Float64Array
  readonly alive: Uint8Array
}

/** By the names of the columns. With a class for each pool, a game's code would slow down with each new scene. */
const classes = new Map<string, typeof Item>()

/** The object through which the game reads and writes a slot. */
export class Item {
  readonly #table: Rows
  readonly #slot: number

  constructor(table: Rows, slot: number) {
    this.#table = table
    this.#slot = slot
  }

  /** Gives -1 for anything that is not from that table. */
  static slotOf(item: unknown, table: Rows): number {
    return item instanceof Item && item.#table === table ? item.#slot : -1
  }

  /** A subclass with a checked property for each of the columns. */
  static classFor(columns: readonly Column[]): typeof Item {
    const key = JSON.stringify(columns, ["name"])
    const known = classes.get(key)
    if (known) return known
    class PoolItem extends Item {}
    const width = columns.length
    for (const column of columns) {
      if (isHidden(column)) continue
      const { name, at, min, max, whole } = column
      Object.defineProperty(PoolItem.prototype, name, {
        get(this: Item) {
          return this.#table.rows[this.#slot * width + at]
        },
        set(this: Item, value: number) {
          // Testing the range here spares a call, which is a tenth of a loop over the items.
          if (whole || !(typeof value === "number" && value >= min && value <= max))
            checkWhole(name, value, min, max)
          // Adding 0 turns -0 into 0, as a save would.
          this.#table.rows[this.#slot * width + at] = value + 0
        },
      })
    }
    classes.set(key, PoolItem)
    return PoolItem
  }

  get alive(): boolean {
    return this.#table.alive[this.#slot] === 1
  }
}
