import type { Entry } from "./cell.ts"

/** Names that may gather before those that have left are first forgotten. */
const SPARE_NAMES = 16

/** The first entry of each of a sheet's sources. */
export class Sources {
  /** One that leaves keeps its slot for a while, since most come back, and deleting makes a map rebuild itself. */
  readonly slots = new Map<string, { first: Entry | undefined }>()
  #sweepAt = SPARE_NAMES

  /** Links a source's entries in place of its old ones, and returns those. */
  swap(source: string, added: Entry | undefined): Entry | undefined {
    const { slots } = this
    const slot = slots.get(source)
    const removed = slot?.first
    if (slot) slot.first = added
    else if (added) slots.set(source, { first: added })
    if (slots.size > this.#sweepAt) {
      for (const [name, { first }] of slots) if (!first) slots.delete(name)
      this.#sweepAt = 2 * slots.size + SPARE_NAMES
    }

    let unlinked = added
    for (let entry = removed; entry; entry = entry.sibling) {
      const heir = unlinked?.cell === entry.cell ? unlinked : undefined
      entry.cell.unlink(entry, heir)
      if (heir) unlinked = heir.sibling
    }
    for (; unlinked; unlinked = unlinked.sibling) unlinked.cell.link(unlinked)
    return removed
  }
}
