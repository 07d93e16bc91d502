import { checkNumber, lookUp } from "@wickwork/core"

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

/** A checked copy of a modifier. All have one shape, which keeps summing them fast. */
export interface Entry {
  source: string
  stat: string
  add: number
  percent: number
  multiply: number
  override: number | undefined
}

const FIELDS = { add: 0, percent: 0, multiply: 0, override: 0 }

export function readEntry(source: string, stat: string, given: number | Modifier, times: number): Entry {
  const modifier = given && typeof given === "object" ? given : { add: given }
  for (const field in modifier) lookUp("modifier", FIELDS, field as keyof Modifier)
  const { add = 0, percent = 0, multiply = 1, override } = modifier
  checkNumber(stat, multiply)
  return {
    source,
    stat,
    add: checkNumber(stat, checkNumber(stat, add) * times),
    percent: checkNumber(stat, checkNumber(stat, percent) * times),
    multiply: times === 1 ? multiply : checkNumber(stat, multiply ** times),
    override: override === undefined ? undefined : checkNumber(stat, override),
  }
}

/** An entry as a user would write it, without the fields that do nothing. */
export function modifierOf({ add, percent, multiply, override }: Entry): Modifier {
  return {
    ...(add !== 0 && { add }),
    ...(percent !== 0 && { percent }),
    ...(multiply !== 1 && { multiply }),
    ...(override !== undefined && { override }),
  }
}

/** A stat before its bounds. */
export function total(stat: string, base: number, entries: readonly Entry[]): number {
  let sum = base
  let percent = 0
  let multiply = 1
  let override = Infinity
  for (const entry of entries) {
    if (entry.stat !== stat) continue
    sum += entry.add
    percent += entry.percent
    multiply *= entry.multiply
    if (entry.override !== undefined) override = Math.min(override, entry.override)
  }
  // Dividing last keeps 500 and 10% at exactly 550.
  return override < Infinity ? override : (percent ? (sum * (100 + percent)) / 100 : sum) * multiply
}
