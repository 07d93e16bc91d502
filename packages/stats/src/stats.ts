import {
  type ChangingNumber,
  checkNumber,
  type EventOf,
  lookUp,
  Mechanic,
  type Saveable,
  type SaveForm,
} from "@wickwork/core"
import { orderDerived, type StatOptions, type StatTable } from "./definitions.ts"
import { type Explanation, explain } from "./explain.ts"
import { type Entry, type Modifier, type Modifiers, modifierOf, readEntry, total } from "./modifiers.ts"

/** The events of {@link Stats}. */
export interface StatsEvents<Name extends string = string> {
  /** A stat has a new value. Every other stat is up to date by then. */
  change: [stat: Name, value: number, previous: number]
  /** A source's modifiers were set or cleared, whether or not any value moved. */
  modifiers: [source: string]
}

/** Shared by every sheet that has nothing to list. */
const NONE: readonly never[] = []

/**
 * A sheet of named numbers, with modifiers from named sources. Each value depends only on what is set now,
 * so a buff that comes and goes leaves nothing behind.
 *
 * @example
 * ```ts
 * const stats = new Stats({
 *   strength: 10,
 *   speed: { base: 500, max: 900 },
 *   maxHealth: { from: ["strength"], base: (strength) => 50 + strength * 5 },
 * })
 * stats.setModifiers("boots", { strength: 2, speed: { percent: 10 } })
 * stats.get("speed") // 550
 * stats.clearModifiers("boots")
 * ```
 */
export class Stats<Name extends string = string> extends Mechanic<StatsEvents<Name>> implements Saveable {
  readonly #table: StatTable
  readonly #derived: readonly string[]
  readonly #values: Record<string, number>
  /** Only the bases that were changed, so that an old save takes up a new table's other numbers. */
  #bases: Readonly<Record<string, number>> | undefined
  /** In order of source, so that sums never depend on what came first. Replaced whole, never edited. */
  #entries: readonly Entry[] = NONE

  constructor(table: StatTable<Name>) {
    super()
    const derived = orderDerived(table)
    this.#derived = derived.length > 0 ? derived : NONE
    this.#table = { ...table }
    this.#values = { ...table } as Record<string, number>
    this.#reset(undefined, NONE)
  }

  /** The names of the stats, as declared. */
  get names(): Name[] {
    return Object.keys(this.#table) as Name[]
  }

  /** The sources that have modifiers set, in name order. */
  get sources(): string[] {
    return [...new Set(this.#entries.map((entry) => entry.source))]
  }

  /** A stat's value now. */
  get(stat: Name): number {
    const value = this.#values[stat]
    return typeof value === "number" ? value : lookUp("stat", this.#values, stat as string)
  }

  /** A stat as a number that others can follow, such as a meter's `max`. */
  live(stat: Name): ChangingNumber {
    const read = () => this.get(stat)
    read()
    return {
      get value() {
        return read()
      },
      on: (_, listener) => (this as Stats).on("change", (changed) => changed === stat && listener()),
    }
  }

  /** A stat's value before modifiers and bounds. */
  getBase(stat: Name): number {
    const options = lookUp("stat", this.#table, stat as string)
    if (this.#bases && Object.hasOwn(this.#bases, stat)) return this.#bases[stat] as number
    if (typeof options === "number") return options
    const { base = 0, from = NONE } = options
    return typeof base === "number" ? base : base(...from.map((name) => this.#values[name] as number))
  }

  /** Changes a stat's base for good, as training does. A derived stat has no base to change. */
  setBase(stat: Name, base: number): void {
    this.#checkBase(stat, base)
    this.#change({ ...this.#bases, [stat]: base }, this.#entries, [stat], [])
  }

  /**
   * Sets a source's modifiers, in place of any that it had. `times` applies them that many times over, for
   * stacks: adds and percents are multiplied by it, and multipliers raised to it. 0 times clears them.
   */
  setModifiers(source: string, modifiers: Modifiers<Name>, times = 1): void {
    const added = this.#read(source, modifiers, times)
    this.#replace(source, times ? added : NONE)
  }

  /** Removes a source's modifiers. */
  clearModifiers(source: string): void {
    this.#replace(source, NONE)
  }

  /** A copy of what a source does now, which is empty if it is not set. */
  getModifiers(source: string): { [Stat in Name]?: Modifier } {
    const own = this.#entries.filter((entry) => entry.source === source)
    return Object.fromEntries(own.map((entry) => [entry.stat, modifierOf(entry)])) as never
  }

  /** Where a stat's value comes from: its base, and each source's share. */
  explain(stat: Name): Explanation {
    return explain(stat, this.getBase(stat), this.#entries, this.get(stat))
  }

  /** A separate sheet with the same bases and modifiers, and no listeners. Try a change on it to preview it. */
  clone(): Stats<Name> {
    const copy = new Stats(this.#table as StatTable<Name>)
    copy.#reset(this.#bases, this.#entries)
    return copy
  }

  /** Describes this sheet to `save` and `load`. */
  saveForm(): SaveForm {
    const state = {
      bases: Object.entries(this.#bases ?? {}),
      modifiers: this.sources.map((source) => [source, this.getModifiers(source)] as const),
    }
    // All at once, since a derived stat may have no value with only some of them set.
    const restore = (sheet: Stats<Name>, saved: typeof state) => {
      for (const [stat, base] of saved.bases) sheet.#checkBase(stat, base)
      const entries = [...new Map(saved.modifiers)]
        .sort((a, b) => (a[0] < b[0] ? -1 : 1))
        .flatMap(([source, modifiers]) => sheet.#read(source, modifiers, 1))
      sheet.#reset(Object.fromEntries(saved.bases), entries)
      return true
    }
    return {
      kind: "Stats",
      state,
      accepts: (saved) => restore(this.clone(), saved),
      restore: (saved) => restore(this, saved),
    } satisfies SaveForm<typeof state>
  }

  #checkBase(stat: string, base: number): void {
    this.get(stat as Name)
    checkNumber(stat, base)
    if (this.#derived.includes(stat)) throw new RangeError(`${stat} is derived, so its base cannot be set`)
  }

  #read(source: string, modifiers: Modifiers, times: number): Entry[] {
    if (typeof source !== "string") throw new TypeError(`source must be a string, got ${source}`)
    if (!modifiers || typeof modifiers !== "object")
      throw new TypeError(`The modifiers of ${source} must be an object, got ${modifiers}`)
    checkNumber("times", times)
    const added: Entry[] = []
    for (const stat in modifiers) {
      this.get(stat as Name)
      const modifier = modifiers[stat]
      if (modifier !== undefined) added.push(readEntry(source, stat, modifier, times))
    }
    return added
  }

  #replace(source: string, added: readonly Entry[]): void {
    const entries: Entry[] = []
    const stale = added.map((entry) => entry.stat)
    let placed = false
    for (const entry of this.#entries) {
      if (!placed && entry.source >= source) {
        entries.push(...added)
        placed = true
      }
      if (entry.source === source) stale.push(entry.stat)
      else entries.push(entry)
    }
    if (!placed) entries.push(...added)
    if (stale.length > 0) this.#change(this.#bases, entries, stale, [["modifiers", source]])
  }

  #change(
    bases: Record<string, number> | undefined,
    entries: readonly Entry[],
    stale: string[],
    events: EventOf<StatsEvents>[],
  ): void {
    const oldBases = this.#bases
    const oldEntries = this.#entries
    this.#bases = bases
    this.#entries = entries
    try {
      this.#refresh(stale, events)
    } catch (error) {
      this.#reset(oldBases, oldEntries)
      throw error
    }
    this.emit(...(events as EventOf<StatsEvents<Name>>[]))
  }

  #reset(bases: Record<string, number> | undefined, entries: readonly Entry[]): void {
    this.#bases = bases
    this.#entries = entries
    this.#refresh(this.names, [])
  }

  /** Works out the stale stats again, and then those derived from them. */
  #refresh(stale: string[], events: EventOf<StatsEvents>[]): void {
    for (const stat of stale) if (!this.#derived.includes(stat)) this.#workOut(stat, events)
    for (const stat of this.#derived) {
      const { from = NONE } = this.#table[stat] as StatOptions
      if (!stale.includes(stat) && !from.some((name) => stale.includes(name))) continue
      this.#workOut(stat, events)
      stale.push(stat)
    }
  }

  #workOut(stat: string, events: EventOf<StatsEvents>[]): void {
    const { min = -Infinity, max = Infinity } = this.#table[stat] as StatOptions
    const unbounded = checkNumber(
      stat,
      total(stat, checkNumber(stat, this.getBase(stat as Name)), this.#entries),
    )
    // Adding 0 turns -0 into 0.
    const value = Math.max(min, Math.min(unbounded, max)) + 0
    const previous = this.#values[stat] as number
    this.#values[stat] = value
    if (value !== previous) events.push(["change", stat, value, previous])
  }
}
