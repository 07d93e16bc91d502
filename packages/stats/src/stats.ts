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
import { orderDerived, readOptions, type StatTable } from "./definitions.ts"
import { Derived } from "./derived.ts"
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
  readonly #derived: Derived | undefined
  /** The first entry of each source, in no order. */
  readonly #sources: Entry[] = []
  /** Until someone listens, no events are made. */
  #heard = false

  constructor(table: StatTable<Name>) {
    super()
    this.#stats = { ...table } as Record<string, number>
    let derives = false
    for (const stat in table as StatTable) {
      const given = (table as StatTable)[stat]
      if (!given || typeof given !== "object") checkNumber(stat, given as number)
      else {
        const cell = new Cell(stat, readOptions(stat, given), 0)
        this.#stats[stat] = cell
        if (given.from) derives = true
        else this.#workOut(cell, undefined)
      }
    }
    if (!derives) return
    const cellOf = (stat: string) => this.#cell(stat)
    this.#derived = new Derived(orderDerived(table).map(cellOf), cellOf)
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
    const changes: Changes = this.#heard ? [] : undefined
    try {
      this.#update(cell, changes)
      this.#workOutStale(changes)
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
    const first = this.#sources.find((entry) => entry.source === source)
    return Object.fromEntries(
      follow(first, "sibling").map((entry) => [entry.cell.stat, modifierOf(entry)]),
    ) as never
  }

  /** Where a stat's value comes from: its base, and each source's share. */
  explain(stat: Name): Explanation {
    const cell = this.#cell(stat)
    return explain(cell, this.#baseOf(cell))
  }

  /** A separate sheet with the same bases and modifiers, and no listeners. Try a change on it to preview it. */
  clone(): Stats<Name> {
    const table: Record<string, unknown> = { ...this.#stats }
    const cells = this.#cells()
    for (const { stat, options } of cells) table[stat] = options
    const copy = new Stats(table as StatTable<Name>)
    for (const { stat, newBase } of cells) copy.#cell(stat).newBase = newBase
    for (const first of this.#sources) {
      const entries = follow(first, "sibling")
      const copied = entries.reduceRight<Entry | undefined>(
        (sibling, entry) => ({ ...entry, cell: copy.#cell(entry.cell.stat), sibling }),
        undefined,
      )
      copy.#swap(first.source, copied)
    }
    copy.#workOutAll()
    return copy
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
    const cell = new Cell(stat, { base, from: undefined, min: -Infinity, max: Infinity }, base)
    this.#stats[stat] = cell
    return cell
  }

  #placeOf(source: string): number {
    const sources = this.#sources
    for (let place = 0; place < sources.length; place++) if (sources[place]?.source === source) return place
    return -1
  }

  #baseOf({ newBase, options: { base, from } }: Cell): number {
    if (typeof base === "number") return newBase ?? base
    const needed = from as Name[]
    return needed.length === 1
      ? base(this.get(needed[0] as Name))
      : base(...needed.map((stat) => this.get(stat)))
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
      for (let entry = added; entry; entry = entry.sibling) this.#update(entry.cell, changes)
      for (let entry = removed; entry; entry = entry.sibling) this.#update(entry.cell, changes)
      this.#workOutStale(changes)
    } catch (error) {
      this.#swap(source, removed)
      this.#workOutAll()
      throw error
    }
    this.#send(changes)
  }

  #workOutAll(): void {
    for (const cell of this.#cells()) this.#update(cell, undefined)
    this.#workOutStale(undefined)
  }

  /** A derived stat is only marked, since it must wait for those that it needs. */
  #update(cell: Cell, changes: Changes): void {
    if (cell.options.from) this.#derived?.markStale(cell)
    else this.#workOut(cell, changes)
  }

  #workOutStale(changes: Changes): void {
    for (let cell = this.#derived?.next(); cell; cell = this.#derived?.next()) this.#workOut(cell, changes)
  }

  #workOut(cell: Cell, changes: Changes): void {
    const { min, max } = cell.options
    // Adding 0 turns -0 into 0.
    const value = Math.max(min, Math.min(cell.total(this.#baseOf(cell)), max)) + 0
    if (Object.is(value, cell.value)) return
    if (value !== cell.value) changes?.push(["change", cell.stat, value, cell.value])
    cell.value = value
    if (cell.dependents) for (const dependent of cell.dependents) this.#derived?.markStale(dependent)
  }

  #send(changes: Changes): void {
    if (changes) this.emit(...(changes as EventOf<StatsEvents<Name>>[]))
  }
}
