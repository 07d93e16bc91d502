import type { Subscription } from "@wickwork/core"
import { type Modifier, type Modifiers, type StatOptions, Stats } from "@wickwork/stats"
import type { WeaponOptions, WeaponStat } from "./weapon-types.ts"

const STANDARD: Record<WeaponStat, StatOptions> = {
  damage: { min: 0 },
  knockback: { min: 0 },
  cost: { min: 0 },
  rate: { min: 0, max: 1000 },
  projectiles: { base: 1, min: 0, max: 1000 },
  spread: { min: 0 },
}

const ONE_A_SECOND: StatOptions = { ...STANDARD.rate, base: 1 }
/** Starts the name of each source that is a copy of the wielder's. */
const INHERITED = "wielder:"

/** The options that tie a weapon to its wielder. */
export type Wielding = Pick<WeaponOptions, "wielder" | "scaling" | "inherits">

/** A weapon's stats: the standard ones, those in `base`, and any other that a part names. */
export function makeSheet({ parts, base }: WeaponOptions): Stats {
  const table: Record<string, StatOptions> = { ...STANDARD }
  table.rate = ONE_A_SECOND
  for (const slot in parts) {
    const part = parts[slot] as Modifiers
    if (addsRate(part)) table.rate = STANDARD.rate
    for (const stat in part) table[stat] ??= {}
  }
  for (const stat in base) {
    const given = base[stat]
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
  for (const slot in parts) sheet.setModifiers(slot, parts[slot] as Modifiers)
  return sheet
}

/** A part that only scales the rate does not count: 25% more than nothing would never attack. */
function addsRate({ rate }: Modifiers): boolean {
  return (typeof rate === "object" ? rate?.add : rate) !== undefined
}

/** Copies the wielder's modifiers and scaling onto the sheet, now and at each change. */
export function followWielder(sheet: Stats, options: Wielding): Subscription[] {
  const { wielder } = options
  if (!wielder) {
    if (options.scaling || options.inherits) throw new TypeError("scaling and inherits need a wielder")
    return []
  }
  const { scaling = {}, inherits = [] } = options
  const inherit = (source: string) => {
    const all = wielder.getModifiers(source)
    const passed: Record<string, Modifier | undefined> = {}
    for (const stat in all)
      if (Object.hasOwn(STANDARD, stat) || inherits.includes(stat)) passed[stat] = all[stat]
    sheet.setModifiers(INHERITED + source, passed)
  }
  const scale = (stat: string) => {
    if (Object.hasOwn(scaling, stat))
      sheet.setModifiers(`scaling:${stat}`, scaling[stat] ?? {}, wielder.get(stat))
  }
  for (const stat of inherits) for (const stats of [sheet, wielder]) stats.get(stat)
  wielder.sources.forEach(inherit)
  // The wielder may have lost some while the weapon was not listening.
  for (const source of sheet.sources)
    if (source.startsWith(INHERITED)) inherit(source.slice(INHERITED.length))
  Object.keys(scaling).forEach(scale)
  return [wielder.on("modifiers", inherit), wielder.on("change", scale)]
}
