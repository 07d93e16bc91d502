import { type Clock, checkNumber, lookUp } from "@wickwork/core"
import type { Modifier, Modifiers } from "@wickwork/stats"
import type { EffectHook, EffectsEvents, EffectTable, Stacking } from "./effect-types.ts"
import { type AnyTarget, drainGift, type Gift, modifiersGift } from "./gifts.ts"
import { checkCount } from "./numbers.ts"
import { checkPeriod } from "./span.ts"

/**
 * Types a table of effects that is written apart from its targets. Name the target's type, and the names of
 * the effects and tags are inferred.
 *
 * @example
 * ```ts
 * const table = defineEffects<{ health: Meter }>()({
 *   poison: { duration: 6, period: 2, tags: ["debuff"], onTick: ({ health }) => health.add(-5) },
 * })
 * const effects = new Effects(clock, { health }, table)
 * ```
 */
export function defineEffects<Target>(): <Name extends string, Tag extends string = never>(
  table: EffectTable<Target, Name, Tag>,
) => EffectTable<Target, Name, Tag> {
  return (table) => table
}

/** A checked row of a table. All have one shape, which keeps reading them fast. */
export interface Rule {
  name: string
  /** Its place in the table. */
  index: number
  duration: number
  period: number
  stacking: Stacking
  limit: number
  resetPhase: boolean
  /** The most that stacks times strength counts for, so that no number overflows. */
  mostPower: number
  gifts: Gift[]
  /** The effects that make a target immune to it. */
  keptOffBy: Rule[]
  /** For each tag that it removes, the other effects that have the tag. */
  removes: Rule[][]
  clock: ((target: AnyTarget) => Clock) | undefined
  hooks: Record<keyof EffectsEvents, EffectHook<AnyTarget> | undefined>
}

/** All that the targets of one table share. */
export interface Rules {
  all: Rule[]
  byName: Record<string, Rule>
  /** The effects that have each name or tag. */
  byTag: Map<string, Rule[]>
  stats: string[]
  meters: string[]
  withClocks: Rule[]
}

const STACKINGS = { refresh: 0, extend: 0, count: 0, separate: 0, ignore: 0 }
const known = new WeakMap<object, Rules>()

/** Reads a table, once for all its targets, and checks that this target has what the table needs. */
export function rulesFor(table: EffectTable<AnyTarget>, target: AnyTarget): Rules {
  const isNew = !known.has(table)
  const rules = known.get(table) ?? readTable(table)
  for (const meter of rules.meters) if (!target[meter]?.setDrain) throw missing(meter)
  for (const stat of rules.stats) {
    if (!target.stats) throw missing("stats")
    target.stats.get(stat)
  }
  if (isNew) {
    // Trying the modifiers on a copy finds a bad number now, and not halfway through an `apply`.
    for (const [name, { modifiers }] of Object.entries(table)) {
      if (modifiers) target.stats.clone().setModifiers(name, modifiers)
    }
    known.set(table, rules)
  }
  return rules
}

function missing(field: string): Error {
  return new TypeError(`The effects need target.${field}`)
}

function readTable(table: EffectTable<AnyTarget>): Rules {
  const byTag = new Map<string, Rule[]>()
  const all = Object.entries(table).map(([name, row], index): Rule => {
    const { duration = Infinity, stacking = "refresh", limit = Infinity, tags = [], drains = {} } = row
    lookUp("stacking", STACKINGS, stacking)
    if (stacking === "extend") checkNumber(`${name}.limit`, limit, 0, Infinity)
    else checkCount(`${name}.limit`, limit)
    const modifies = Object.values(row.modifiers ?? {}).some((modifier) => modifier !== undefined)
    const gifts = modifies ? [modifiersGift(row.modifiers as Modifiers)] : []
    for (const [meter, rate] of Object.entries(drains))
      gifts.push(drainGift(meter, checkNumber(`${name}.drains.${meter}`, rate as number)))
    const rule: Rule = {
      name,
      index,
      duration: checkNumber(`${name}.duration`, duration, 0, Infinity),
      period: checkPeriod(row.period, `${name}.period`),
      stacking,
      limit,
      resetPhase: row.resetPhase ?? false,
      mostPower: mostPowerOf(name, row.modifiers),
      gifts,
      keptOffBy: [],
      removes: [],
      clock: row.clock,
      hooks: { start: row.onStart, change: row.onChange, tick: row.onTick, end: row.onEnd },
    }
    for (const tag of new Set([name, ...tags])) {
      if (!byTag.has(tag)) byTag.set(tag, [])
      tagged(byTag, tag).push(rule)
    }
    return rule
  })
  const rows = Object.values(table)
  for (const rule of all) {
    const { immuneTo = [], removes = [] } = rows[rule.index] ?? {}
    for (const tag of immuneTo) for (const other of tagged(byTag, tag)) other.keptOffBy.push(rule)
    rule.removes = removes.map((tag) => tagged(byTag, tag).filter((other) => other !== rule))
  }
  return {
    all,
    byName: Object.fromEntries(all.map((rule) => [rule.name, rule])),
    byTag,
    stats: [...new Set(rows.flatMap((row) => Object.keys(row.modifiers ?? {})))],
    meters: [...new Set(rows.flatMap((row) => Object.keys(row.drains ?? {})))],
    withClocks: all.filter((rule) => rule.clock),
  }
}

/** A trillion, or less if a multiplier raised to that would pass a trillion. */
function mostPowerOf(name: string, modifiers: Modifiers = {}): number {
  const multipliers = Object.values(modifiers).map((modifier) =>
    checkNumber(`A multiplier of ${name}`, (modifier as Modifier | undefined)?.multiply ?? 1, 0),
  )
  return Math.max(1, Math.min(1e12, 12 / Math.log10(Math.max(1, ...multipliers))))
}

/** The effects that have a name or tag. An unknown one throws. */
export function tagged(byTag: Rules["byTag"], tag: string): Rule[] {
  return byTag.get(tag) ?? (lookUp("effect or tag", Object.fromEntries(byTag), tag) as Rule[])
}
