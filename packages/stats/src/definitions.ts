import { checkNumber, lookUp } from "@wickwork/core"

/** A stat with bounds, or one that is derived from others. */
export interface StatOptions<Name extends string = string> {
  /** Its value before modifiers. A function derives it, and is given the values of `from`, in order. Default 0. */
  readonly base?: number | ((...from: number[]) => number)
  /** The stats that it is derived from. */
  readonly from?: readonly Name[]
  /** The least that it can be. */
  readonly min?: number
  /** The most that it can be. */
  readonly max?: number
}

/** Each stat by name. A bare number is its base. */
export type StatTable<Name extends string = string> = {
  readonly [Stat in Name]: number | StatOptions<NoInfer<Name>>
}

const FIELDS = { base: 0, from: 0, min: 0, max: 0 }

export function checkOptions(name: string, options: StatOptions): StatOptions {
  for (const field in options) {
    // Spelt out, since a look-up by name would double the cost of a sheet.
    if (field !== "base" && field !== "from" && field !== "min" && field !== "max")
      lookUp("stat option", FIELDS, field as never)
  }
  const { base = 0, from, min = -Infinity, max = Infinity } = options
  // The names are put together only when they may be needed.
  if (!(typeof min === "number" && typeof max === "number" && min <= max && min < Infinity))
    checkNumber(`The max of ${name}`, max, checkNumber(`The min of ${name}`, min, -Infinity), Infinity)
  if (!from !== (typeof base !== "function"))
    throw new TypeError(`To be derived, ${name} needs both "from" and a function as its base`)
  if (!from) checkNumber(name, base as number)
  return options
}

/** Lists a table's derived stats so that each comes after those that it needs. */
export function orderDerived(table: StatTable): string[] {
  const order = new Set<string>()
  const visit = (name: string, path: string[]) => {
    const { from } = lookUp("stat", table, name) as StatOptions
    if (!from || order.has(name)) return
    if (path.includes(name))
      throw new RangeError(`Stats form a cycle: ${[...path.slice(path.indexOf(name)), name].join(" -> ")}`)
    for (const needed of from) visit(needed, [...path, name])
    order.add(name)
  }
  for (const name in table) visit(name, [])
  return [...order]
}
