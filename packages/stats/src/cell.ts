import { checkNumber } from "@wickwork/core"
import type { StatOptions } from "./definitions.ts"

/** A checked copy of one source's modifier on one stat. Entries are linked, so that none needs a list. */
export interface Entry {
  source: string
  cell: Cell
  add: number
  percent: number
  multiply: number
  override: number | undefined
  /** The next on the same stat, in order of source, so that sums never depend on what came first. */
  next: Entry | undefined
  /** The next from the same source. */
  sibling: Entry | undefined
}

/** One stat that is more than a bare number: it has options, or has been changed. */
export class Cell implements StatOptions {
  readonly base: StatOptions["base"]
  readonly from: StatOptions["from"]
  readonly min: number | undefined
  readonly max: number | undefined
  value: number
  /** Set only once the base is changed, so that an old save takes up a new table's other numbers. */
  newBase: number | undefined
  first: Entry | undefined
  /** For a derived stat: the cells of `from`. */
  needs: Cell[] | undefined
  /** The derived stats that are worked out from it. */
  dependents: Cell[] | undefined
  /** Called after a change that moved it. */
  watcher: (() => void) | undefined
  /** For a derived stat: its place in their order, and whether it has yet to be worked out again. */
  rank = -1
  stale = false

  constructor(
    readonly stat: string,
    options: StatOptions | undefined,
    value: number,
  ) {
    this.base = options ? options.base : value
    this.from = options?.from
    this.min = options?.min
    this.max = options?.max
    this.value = value
  }

  /** Its value before modifiers and bounds. */
  readBase(): number {
    const { base = 0, needs } = this
    if (typeof base === "number") return this.newBase ?? base
    const cells = needs as [Cell, Cell]
    // Spreading takes longer than most formulas.
    if (needs?.length === 1) return base(cells[0].value)
    if (needs?.length === 2) return base(cells[0].value, cells[1].value)
    return base(...cells.map((cell) => cell.value))
  }

  link(entry: Entry): void {
    let before: Entry | undefined
    for (entry.next = this.first; entry.next && entry.next.source < entry.source; entry.next = before.next)
      before = entry.next
    if (before) before.next = entry
    else this.first = entry
  }

  /** Takes an entry out. An `heir` from the same source takes its place, with no names to compare. */
  unlink(entry: Entry, heir?: Entry): void {
    if (heir) heir.next = entry.next
    const next = heir ?? entry.next
    if (this.first === entry) this.first = next
    else {
      let before = this.first as Entry
      while (before.next !== entry) before = before.next as Entry
      before.next = next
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
      if (entry.override !== undefined) override = Math.min(override, entry.override)
    }
    if (override < Infinity) return override
    // Dividing last keeps 500 and 10% at exactly 550.
    return checkNumber(this.stat, (percent ? (sum * (100 + percent)) / 100 : sum) * multiply)
  }
}

/** An entry and those after it from its source. */
export function siblingsOf(first: Entry | undefined): Entry[] {
  const entries = []
  for (let entry = first; entry; entry = entry.sibling) entries.push(entry)
  return entries
}
