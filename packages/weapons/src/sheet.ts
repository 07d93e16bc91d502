import type { Subscription } from "@wickwork/core"
import { type StatOptions, Stats } from "@wickwork/stats"
import type { WeaponOptions, WeaponStat } from "./weapon-types.ts"

const STANDARD: Record<WeaponStat, StatOptions> = {
  damage: { min: 0 },
  knockback: { min: 0 },
  cost: { min: 0 },
  rate: { min: 0, max: 1000 },
  projectiles: { base: 1, min: 0, max: 1000 },
  spread: { min: 0 },
}

/** A weapon's stats: the standard ones, those in `base`, and any other that a part names. */
export function makeSheet({ parts, base = {} }: WeaponOptions): Stats {
  const named = Object.values(parts).flatMap((part) => Object.keys(part))
  const table: Record<string, StatOptions> = { ...STANDARD }
  if (!named.includes("rate")) table.rate = { ...STANDARD.rate, base: 1 }
  for (const stat of named) table[stat] ??= {}
  for (const [stat, given] of Object.entries(base)) {
    const { min = -Infinity, max = Infinity } = table[stat] ?? {}
    const own = typeof given === "object" ? given : { base: given }
    // Bounds can be narrowed, but a negative cost or an endless rate stays out of reach.
    table[stat] = {
      ...table[stat],
      ...own,
      min: Math.max(min, own.min ?? min),
      max: Math.min(max, own.max ?? max),
    }
  }
  const sheet = new Stats(table)
  for (const [slot, part] of Object.entries(parts)) sheet.setModifiers(slot, part)
  return sheet
}

/** Copies the wielder's modifiers and scaling onto the sheet, now and at each change. */
export function followWielder(sheet: Stats, options: WeaponOptions): Subscription[] {
  const { wielder, scaling = {}, inherits = [] } = options
  if (!wielder) {
    if (options.scaling || options.inherits) throw new TypeError("scaling and inherits need a wielder")
    return []
  }
  const inherit = (source: string) => {
    const passed = Object.entries(wielder.getModifiers(source)).filter(
      ([stat]) => Object.hasOwn(STANDARD, stat) || inherits.includes(stat),
    )
    sheet.setModifiers(`wielder:${source}`, Object.fromEntries(passed))
  }
  const scale = (stat: string) => {
    if (Object.hasOwn(scaling, stat))
      sheet.setModifiers(`scaling:${stat}`, scaling[stat] ?? {}, wielder.get(stat))
  }
  for (const stat of inherits) for (const stats of [sheet, wielder]) stats.get(stat)
  wielder.sources.forEach(inherit)
  Object.keys(scaling).forEach(scale)
  return [wielder.on("modifiers", inherit), wielder.on("change", scale)]
}
