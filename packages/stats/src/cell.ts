import { checkNumber } from "@wickwork/core"
import type { FullOptions } from "./definitions.ts"

/** A checked copy of one source's modifier on one stat. Entries are linked, so that none needs a list. */
export interface Entry {
  source: string
  cell: Cell
  add: number
  percent: number
  multiply: number
  /** Infinity for none, since the lowest wins. */
  override: number
  /** The next on the same stat, in order of source, so that sums never depend on what came first. */
  next: Entry | undefined
  /** The next from the same source. */
  sibling: Entry | undefined
}

/** One stat that is more than a bare number: it has options, or has been changed. */
export class Cell {
  /** Set only once the base is changed, so that an old save takes up a new table's other numbers. */
  newBase: number | undefined
  first: Entry | undefined
  /** The derived stats that are worked out from it. */
  dependents: Cell[] | undefined
  /** For a derived stat: its place in their order, and whether it has yet to be worked out again. */
  rank = -1
  stale = false

  constructor(
    readonly stat: string,
    readonly options: FullOptions,
    public value: number,
  ) {}

  link(entry: Entry): void {
    let before: Entry | undefined
    for (entry.next = this.first; entry.next && entry.next.source < entry.source; entry.next = before.next)
      before = entry.next
    if (before) before.next = entry
    else this.first = entry
  }

  unlink(entry: Entry): void {
    if (this.first === entry) this.first = entry.next
    else {
      let before = this.first as Entry
      while (before.next !== entry) before = before.next as Entry
      before.next = entry.next
    }
  }

  /** The stat before its bounds. */
  total(base: number): number {
    let sum = checkNumber(this.stat, base)
    let percent = 0
    let multiply = 1
    let override = Infinity
    for (let entry = this.first; entry; entry = entry.next) {
      sum += entry.add
      percent += entry.percent
      multiply *= entry.multiply
      override = Math.min(override, entry.override)
    }
    if (override < Infinity) return override
    // Dividing last keeps 500 and 10% at exactly 550.
    return checkNumber(this.stat, (percent ? (sum * (100 + percent)) / 100 : sum) * multiply)
  }
}

/** An entry and those after it, on its stat or from its source. */
export function follow(first: Entry | undefined, link: "next" | "sibling"): Entry[] {
  const entries = []
  for (let entry = first; entry; entry = entry[link]) entries.push(entry)
  return entries
}
