import type { Entry } from "./cell.ts"

/** Up to this many are searched in turn, which beats a map and takes less room. */
const FEW = 8

/** The first entry of each of a sheet's sources. */
export class Sources {
  /** In no order. */
  readonly firsts: Entry[] = []
  /** Each source's place in `firsts`, once there have been many. -1 for one that has left, and may be back. */
  #places: Map<string, number> | undefined

  get(source: string): Entry | undefined {
    const place = this.#placeOf(source)
    return place < 0 ? undefined : this.firsts[place]
  }

  /** Links a source's entries in place of its old ones, and returns those. */
  swap(source: string, added: Entry | undefined): Entry | undefined {
    const { firsts } = this
    const place = this.#placeOf(source)
    const removed = place < 0 ? undefined : firsts[place]
    if (added) this.#put(added, removed ? place : firsts.length)
    else if (removed) {
      const last = firsts.pop() as Entry
      if (last !== removed) this.#put(last, place)
      this.#places?.set(source, -1)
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

  #put(first: Entry, place: number): void {
    const { firsts } = this
    firsts[place] = first
    const places = this.#places?.set(first.source, place)
    if (places ? places.size > 4 * (firsts.length + FEW) : firsts.length > FEW)
      this.#places = new Map(firsts.map(({ source }, index) => [source, index]))
  }

  #placeOf(source: string): number {
    if (this.#places) return this.#places.get(source) ?? -1
    const { firsts } = this
    for (let place = 0; place < firsts.length; place++) if (firsts[place]?.source === source) return place
    return -1
  }
}
