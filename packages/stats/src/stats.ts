import {
  type ChangingNumber,
  checkNumber,
  type EventOf,
  type Listener,
  lookUp,
  Mechanic,
  type Saveable,
  type SaveForm,
  type Subscription,
} from "@wickwork/core"
import { Cell, type Entry, follow } from "./cell.ts"
import { orderDerived, type StatTable } from "./definitions.ts"
import { type Explanation, explain } from "./explain.ts"
import { type Modifier, type Modifiers, modifierOf, readEntry } from "./modifiers.ts"

/** The events of {@link Stats}. */
export interface StatsEvents<Name extends string = string> {
  /** A stat has a new value. Every other stat is up to date by then. */
  change: [stat: Name, value: number, previous: number]
  /** A source's modifiers were set or cleared, whether or not any value moved. */
  modifiers: [source: string]
}

type Changes = EventOf<StatsEvents>[] | undefined
type SavedStats = { bases: [string, number][]; modifiers: [string, Modifiers][] }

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
  /** A stat stays a bare number until it needs to be more, which keeps a crowd's sheets small. */
  readonly #stats: Record<string, number | Cell>
  /** Each after those that it needs. */
  readonly #derived: readonly Cell[]
  /** The first entry of each source, in no order. */
  readonly #sources: Entry[] = []
  /** Until someone listens, no events are made. */
  #heard = false

  constructor(table: StatTable<Name>) {
    super()
    const derived = orderDerived(table)
    this.#stats = { ...table } as Record<string, number>
    for (const [stat, options] of Object.entries(table as StatTable))
      if (typeof options === "object") this.#stats[stat] = new Cell(stat, { ...options }, 0)
    this.#derived = derived.length > 0 ? derived.map((stat) => this.#cell(stat)) : NONE
    this.#workOutAll()
  }

  /** The names of the stats, as declared. */
  get names(): Name[] {
    return Object.keys(this.#stats) as Name[]
  }

  /** The sources that have modifiers set, in name order. */
  get sources(): string[] {
    return this.#sources.map((entry) => entry.source).sort()
  }

  /** Calls `listener` each time the event happens, after the listeners added before it. */
  override on<Event extends keyof StatsEvents>(
    name: Event,
    listener: Listener<StatsEvents<Name>[Event]>,
  ): Subscription {
    this.#heard = true
    return super.on(name, listener)
  }

  /** A stat's value now. */
  get(stat: Name): number {
    const found = this.#stats[stat]
    return typeof found === "number" ? found : (found?.value ?? this.#cell(stat).value)
  }

  /** A stat as a number that others can follow, such as a meter's `max`. */
  live(stat: Name): ChangingNumber {
    const cell = this.#cell(stat)
    return {
      get value() {
        return cell.value
      },
      on: (_, listener) => (this as Stats).on("change", (changed) => changed === stat && listener()),
    }
  }

  /** A stat's value before modifiers and bounds. */
  getBase(stat: Name): number {
    return this.#baseOf(this.#cell(stat))
  }

  /** Changes a stat's base for good, as training does. A derived stat has no base to change. */
  setBase(stat: Name, base: number): void {
    const previous = this.#cell(stat).newBase
    const cell = this.#rebase(stat, base)
    const changes: Changes = []
    try {
      this.#workOutAll(changes)
    } catch (error) {
      cell.newBase = previous
      this.#workOutAll()
      throw error
    }
    this.#send(changes)
  }

  /**
   * Sets a source's modifiers, in place of any that it had. `times` applies them that many times over, for
   * stacks: adds and percents are multiplied by it, and multipliers raised to it. 0 times clears them.
   */
  setModifiers(source: string, modifiers: Modifiers<Name>, times = 1): void {
    const added = this.#read(source, modifiers, checkNumber("times", times))
    this.#replace(source, times ? added : undefined)
  }

  /** Removes a source's modifiers. */
  clearModifiers(source: string): void {
    this.#replace(source, undefined)
  }

  /** Whether a source has modifiers set. */
  hasModifiers(source: string): boolean {
    return this.#placeOf(source) >= 0
  }

  /** A copy of what a source does now, which is empty if it is not set. */
  getModifiers(source: string): { [Stat in Name]?: Modifier } {
    const own = follow(this.#sources[this.#placeOf(source)], "sibling")
    return Object.fromEntries(own.map((entry) => [entry.cell.stat, modifierOf(entry)])) as never
  }

  /** Where a stat's value comes from: its base, and each source's share. */
  explain(stat: Name): Explanation {
    return explain(this.#cell(stat), this.getBase(stat))
  }

  /** A separate sheet with the same bases and modifiers, and no listeners. Try a change on it to preview it. */
  clone(): Stats<Name> {
    const table = Object.entries(this.#stats).map(([stat, found]) => [
      stat,
      found instanceof Cell ? found.options : found,
    ])
    return new Stats<Name>(Object.fromEntries(table)).#restore(this.#state())
  }

  /** Describes this sheet to `save` and `load`. */
  saveForm(): SaveForm {
    return {
      kind: "Stats",
      state: this.#state(),
      // Trying it on a copy checks every name and number.
      accepts: (saved) => Boolean(this.clone().#restore(saved)),
      restore: (saved) => this.#restore(saved),
    } satisfies SaveForm<SavedStats>
  }

  #state(): SavedStats {
    return {
      bases: this.#cells().flatMap(({ stat, newBase }) => (newBase === undefined ? [] : [[stat, newBase]])),
      modifiers: this.sources.map((source) => [source, this.getModifiers(source)]),
    }
  }

  /** Works nothing out until all is in place, since a derived stat may have no value halfway. */
  #restore({ bases, modifiers }: SavedStats): this {
    for (const source of this.sources) this.#swap(source, undefined)
    for (const cell of this.#cells()) cell.newBase = undefined
    for (const [stat, base] of bases) this.#rebase(stat, base)
    for (const [source, own] of modifiers) this.#swap(source, this.#read(source, own, 1))
    this.#workOutAll()
    return this
  }

  #cells(): Cell[] {
    return Object.values(this.#stats).filter((found) => found instanceof Cell)
  }

  #cell(stat: string): Cell {
    const found = this.#stats[stat]
    // Faster than instanceof, and as sure to pass over what every object inherits.
    if (typeof found === "object" && found.stat !== undefined) return found
    const base = lookUp("stat", this.#stats, stat) as number
    const cell = new Cell(stat, { base }, base)
    this.#stats[stat] = cell
    return cell
  }

  #placeOf(source: string): number {
    return this.#sources.findIndex((entry) => entry.source === source)
  }

  #baseOf({ newBase, options: { base = 0, from = NONE } }: Cell): number {
    return newBase ?? (typeof base === "number" ? base : base(...from.map((stat) => this.get(stat as Name))))
  }

  #rebase(stat: string, base: number): Cell {
    const cell = this.#cell(stat)
    if (cell.options.from) throw new RangeError(`${stat} is derived, so its base cannot be set`)
    cell.newBase = checkNumber(stat, base)
    return cell
  }

  /** Checks a source's modifiers, and returns the first of its entries. */
  #read(source: string, modifiers: Modifiers, times: number): Entry | undefined {
    if (typeof source !== "string") throw new TypeError(`source must be a string, got ${source}`)
    if (!modifiers || typeof modifiers !== "object")
      throw new TypeError(`The modifiers of ${source} must be an object, got ${modifiers}`)
    let first: Entry | undefined
    let last: Entry | undefined
    for (const stat in modifiers) {
      const modifier = modifiers[stat]
      if (modifier === undefined) continue
      const entry = readEntry(source, this.#cell(stat), modifier, times)
      if (last) last.sibling = entry
      first ??= entry
      last = entry
    }
    return first
  }

  /** Links a source's entries in place of its old ones, and returns those. */
  #swap(source: string, added: Entry | undefined): Entry | undefined {
    const sources = this.#sources
    const index = this.#placeOf(source)
    const removed = index < 0 ? undefined : sources[index]
    if (removed) {
      sources[index] = sources[sources.length - 1] as Entry
      sources.pop()
    }
    if (added) sources.push(added)
    for (let entry = removed; entry; entry = entry.sibling) entry.cell.unlink(entry)
    for (let entry = added; entry; entry = entry.sibling) entry.cell.link(entry)
    return removed
  }

  #replace(source: string, added: Entry | undefined): void {
    const removed = this.#swap(source, added)
    if (!added && !removed) return
    const changes: Changes = this.#heard ? [["modifiers", source]] : undefined
    try {
      for (let entry = added; entry; entry = entry.sibling) this.#workOutPlain(entry.cell, changes)
      for (let entry = removed; entry; entry = entry.sibling) this.#workOutPlain(entry.cell, changes)
      for (const cell of this.#derived) this.#workOut(cell, changes)
    } catch (error) {
      this.#swap(source, removed)
      this.#workOutAll()
      throw error
    }
    this.#send(changes)
  }

  #workOutAll(changes?: Changes): void {
    for (const cell of this.#cells()) this.#workOutPlain(cell, changes)
    for (const cell of this.#derived) this.#workOut(cell, changes)
  }

  /** Passes over a derived stat, which must wait for those that it needs. */
  #workOutPlain(cell: Cell, changes: Changes): void {
    if (!cell.options.from) this.#workOut(cell, changes)
  }

  #workOut(cell: Cell, changes: Changes): void {
    const { min = -Infinity, max = Infinity } = cell.options
    // Adding 0 turns -0 into 0.
    const value = Math.max(min, Math.min(cell.total(this.#baseOf(cell)), max)) + 0
    if (value !== cell.value) changes?.push(["change", cell.stat, value, cell.value])
    cell.value = value
  }

  #send(changes: Changes): void {
    if (changes) this.emit(...(changes as EventOf<StatsEvents<Name>>[]))
  }
}
