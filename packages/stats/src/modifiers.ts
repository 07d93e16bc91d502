import { checkNumber, lookUp } from "@wickwork/core"
import type { Cell, Entry } from "./cell.ts"

/** What one source does to one stat: `(base + adds) x (1 + percents) x multipliers`, then the bounds. */
export interface Modifier {
  /** Added to the base. */
  readonly add?: number
  /** Summed with the other percents, so two of 10 make 20% more. */
  readonly percent?: number
  /** Multiplied with the other multipliers, so two of 1.1 make 21% more. */
  readonly multiply?: number
  /** Replaces the result, within the bounds. Of several overrides, the lowest wins. */
  readonly override?: number
}

/** What one source does, stat by stat. A bare number adds. */
export type Modifiers<Name extends string = string> = { readonly [Stat in Name]?: number | Modifier }

const FIELDS = { add: 0, percent: 0, multiply: 0, override: 0 }

export function readEntry(source: string, cell: Cell, given: number | Modifier, times: number): Entry {
  const { stat } = cell
  const entry: Entry = {
    source,
    cell,
    add: 0,
    percent: 0,
    multiply: 1,
    override: undefined,
    next: undefined,
    sibling: undefined,
  }
  if (!given || typeof given !== "object") entry.add = checkNumber(stat, given)
  else {
    for (const field in given) {
      const value = given[field as keyof Modifier]
      if (value === undefined) continue
      checkNumber(stat, value)
      // Spelt out, since a look-up by name would double the cost of a buff.
      if (field === "add") entry.add = value
      else if (field === "percent") entry.percent = value
      else if (field === "multiply") entry.multiply = value
      else if (field === "override") entry.override = value
      else lookUp("modifier", FIELDS, field as never)
    }
  }
  if (times !== 1) {
    entry.add = checkNumber(stat, entry.add * times)
    entry.percent = checkNumber(stat, entry.percent * times)
    entry.multiply = checkNumber(stat, entry.multiply ** times)
  }
  return entry
}

/** An entry as a user would write it, without the fields that do nothing. They are added to `modifier`. */
export function modifierOf(
  { add, percent, multiply, override }: Entry,
  modifier: { -readonly [Field in keyof Modifier]: number } = {},
): Modifier {
  if (add !== 0) modifier.add = add
  if (percent !== 0) modifier.percent = percent
  if (multiply !== 1) modifier.multiply = multiply
  if (override !== undefined) modifier.override = override
  return modifier
}
