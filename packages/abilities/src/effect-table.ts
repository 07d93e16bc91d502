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
  duration: number
  period: number
  stacking: Stacking
  limit: number
  resetPhase: boolean
  modifiers: Modifiers | undefined
  /** The most that stacks times strength counts for, so that no number overflows. */
  mostPower: number
  gifts: Gift[]
  /** Its name comes first. */
  tags: string[]
  immuneTo: readonly string[]
  removes: readonly string[]
  clock: ((target: AnyTarget) => Clock) | undefined
  hooks: Record<keyof EffectsEvents, EffectHook<AnyTarget> | undefined>
}

/** All that the targets of one table share. */
export interface Rules {
  byName: Record<string, Rule>
  /** Has every name and tag as a key. */
  tags: Record<string, unknown>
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
    for (const { name, modifiers } of Object.values(rules.byName)) {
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
  let giftCount = 0
  const all = Object.entries(table).map(([name, row]): Rule => {
    const { duration = Infinity, stacking = "refresh", limit = Infinity, tags = [], drains = {} } = row
    lookUp("stacking", STACKINGS, stacking)
    if (stacking === "extend") checkNumber(`${name}.limit`, limit, 0, Infinity)
    else checkCount(`${name}.limit`, limit)
    const modifies = Object.values(row.modifiers ?? {}).some((modifier) => modifier !== undefined)
    const gifts = modifies ? [modifiersGift(giftCount++, row.modifiers as Modifiers)] : []
    for (const [meter, rate] of Object.entries(drains))
      gifts.push(drainGift(giftCount++, meter, checkNumber(`${name}.drains.${meter}`, rate as number)))
    return {
      name,
      duration: checkNumber(`${name}.duration`, duration, 0, Infinity),
      period: checkPeriod(row.period, `${name}.period`),
      stacking,
      limit,
      resetPhase: row.resetPhase ?? false,
      modifiers: row.modifiers,
      mostPower: mostPowerOf(name, row.modifiers),
      gifts,
      tags: [name, ...tags],
      immuneTo: row.immuneTo ?? [],
      removes: row.removes ?? [],
      clock: row.clock,
      hooks: { start: row.onStart, change: row.onChange, tick: row.onTick, end: row.onEnd },
    }
  })
  const tags = Object.fromEntries(all.flatMap((rule) => rule.tags.map((tag) => [tag, 0])))
  for (const rule of all) for (const tag of [...rule.immuneTo, ...rule.removes]) checkTag(tags, tag)
  return {
    byName: Object.fromEntries(all.map((rule) => [rule.name, rule])),
    tags,
    stats: [...new Set(all.flatMap((rule) => Object.keys(rule.modifiers ?? {})))],
    meters: [...new Set(Object.values(table).flatMap((row) => Object.keys(row.drains ?? {})))],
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

export function checkTag(tags: Rules["tags"], tag: string): void {
  lookUp("effect or tag", tags, tag)
}
