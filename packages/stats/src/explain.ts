import type { Cell } from "./cell.ts"
import { type Modifier, modifierOf } from "./modifiers.ts"

/** One source's modifier on a stat, and what it is worth. */
export interface Share extends Modifier {
  /** The name given to `setModifiers`. */
  source: string
  /** How much of the value it accounts for, in the stat's own unit. */
  share: number
}

/** Where a stat's value comes from. `base`, every `share` and `clamped` add up to `value`, to within rounding. */
export interface Explanation {
  /** The value before modifiers. */
  base: number
  /** Each source that modifies the stat, in name order. */
  sources: Share[]
  /** What the bounds added, or took if negative. */
  clamped: number
  /** The stat now. */
  value: number
}

/** Walks through the formula, and credits each step to the source that made it. */
export function explain(cell: Cell): Explanation {
  const base = cell.readBase()
  const unbounded = cell.total(base)
  let added = base
  let count = 0
  for (let entry = cell.first; entry; entry = entry.next, count++) added += entry.add
  let running = added
  for (let entry = cell.first; entry; entry = entry.next) running += (added * entry.percent) / 100
  const sources = new Array<Share>(count)
  let winner: Share | undefined
  for (let entry = cell.first, place = 0; entry; entry = entry.next, place++) {
    // An object that starts empty has room for its fields. Any other must grow.
    const share = {} as Share
    share.source = entry.source
    share.share = entry.add + (added * entry.percent) / 100 + running * (entry.multiply - 1) + 0
    running *= entry.multiply
    sources[place] = modifierOf(entry, share) as Share
    if (entry.override !== undefined && entry.override === unbounded) winner ??= share
  }
  if (winner) winner.share += unbounded - running
  return { base, sources, clamped: cell.value - unbounded, value: cell.value }
}
