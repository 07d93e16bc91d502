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
import { Cell, type Entry, siblingsOf } from "./cell.ts"
import { checkOptions, orderDerived, type StatTable } from "./definitions.ts"
import { Derived } from "./derived.ts"
import { type Explanation, explain } from "./explain.ts"
import { type Modifier, type Modifiers, modifierOf, readEntry } from "./modifiers.ts"
import { Sources } from "./sources.ts"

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
  #stats: Record<string, number | Cell>
  #derived: Derived | undefined
  readonly #sources = new Sources()
  /** Until someone listens, no events are made. */
  #heard = false
  /** The watcher of a stat that the change under way has moved. */
  #alert: (() => void) | undefined

  constructor(table: StatTable<Name>) {
    super()
    this.#stats = { ...table } as Record<string, number>
    let derives = false
    for (const stat in table as StatTable) {
      const given = (table as StatTable)[stat]
      if (!given || typeof given !== "object") checkNumber(stat, given as number)
      else {
        const cell = new Cell(stat, checkOptions(stat, given), 0)
        this.#stats[stat] = cell
        if (given.from) derives = true
        else this.#workOut(cell, undefined)
      }
    }
    if (!derives) return
    this.#derive(orderDerived(table))
    this.#workOutAll()
  }

  /** The names of the stats, as declared. */
  get names(): Name[] {
    return Object.keys(this.#stats) as Name[]
  }

  /** The sources that have modifiers set, in name order. */
  get sources(): string[] {
    return [...this.#sources.slots.keys()].filter((source) => this.hasModifiers(source)).sort()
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

  /**
   * @internal For the mechanic that owns this sheet, so that it needs no events. `watcher` is called once after each
   * change that moves any watched stat, before the listeners. A sheet has room for one.
   */
  watch(stat: Name, watcher: () => void): { readonly value: number } {
    const cell = this.#cell(stat)
    cell.watcher = watcher
    return cell
  }

  /** A stat's value before modifiers and bounds. */
  getBase(stat: Name): number {
    return this.#cell(stat).readBase()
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
    return this.#sources.slots.get(source)?.first !== undefined
  }

  /** A copy of what a source does now, which is empty if it is not set. */
  getModifiers(source: string): { [Stat in Name]?: Modifier } {
    const first = this.#sources.slots.get(source)?.first
    return Object.fromEntries(siblingsOf(first).map((entry) => [entry.cell.stat, modifierOf(entry)])) as never
  }

  /** Where a stat's value comes from: its base, and each source's share. */
  explain(stat: Name): Explanation {
    return explain(this.#cell(stat))
  }

  /** A separate sheet with the same bases and modifiers, and no listeners. Try a change on it to preview it. */
  clone(): Stats<Name> {
    const copy = new Stats({} as StatTable<Name>)
    const stats = { ...this.#stats }
    copy.#stats = stats
    for (const stat in stats) {
      const cell = stats[stat]
      if (typeof cell !== "object") continue
      const twin = new Cell(stat, cell, cell.value)
      twin.newBase = cell.newBase
      stats[stat] = twin
    }
    if (this.#derived) copy.#derive(this.#derived.cells.map((cell) => cell.stat))
    for (const [source, { first }] of this.#sources.slots) {
      const copied = siblingsOf(first).reduceRight<Entry | undefined>(
        (sibling, entry) => ({ ...entry, cell: copy.#cell(entry.cell.stat), sibling }),
        undefined,
      )
      copy.#sources.swap(source, copied)
    }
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
    for (const source of this.sources) this.#sources.swap(source, undefined)
    for (const cell of this.#cells()) cell.newBase = undefined
    for (const [stat, base] of bases) this.#rebase(stat, base)
    for (const [source, own] of modifiers) this.#sources.swap(source, this.#read(source, own, 1))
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
    const cell = new Cell(stat, undefined, base)
    this.#stats[stat] = cell
    return cell
  }

  #derive(order: string[]): void {
    const cellOf = (stat: string) => this.#cell(stat)
    this.#derived = new Derived(order.map(cellOf), cellOf)
  }

  #rebase(stat: string, base: number): Cell {
    const cell = this.#cell(stat)
    if (cell.from) throw new RangeError(`${stat} is derived, so its base cannot be set`)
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

  #replace(source: string, added: Entry | undefined): void {
    const removed = this.#sources.swap(source, added)
    if (!added && !removed) return
    const changes: Changes = this.#heard ? [["modifiers", source]] : undefined
    try {
      for (let entry = added; entry; entry = entry.sibling) this.#update(entry.cell, changes)
      for (let entry = removed, heir = added; entry; entry = entry.sibling, heir = heir?.sibling)
        if (entry.cell !== heir?.cell) this.#update(entry.cell, changes)
      this.#workOutStale(changes)
    } catch (error) {
      this.#sources.swap(source, removed)
      this.#workOutAll()
      throw error
    }
    this.#send(changes)
  }

  #workOutAll(): void {
    for (const cell of this.#cells()) this.#update(cell, undefined)
    this.#workOutStale(undefined)
    this.#alert = undefined
  }

  /** A derived stat is only marked, since it must wait for those that it needs. */
  #update(cell: Cell, changes: Changes): void {
    if (cell.from) this.#derived?.markStale(cell)
    else this.#workOut(cell, changes)
  }

  #workOutStale(changes: Changes): void {
    for (let cell = this.#derived?.next(); cell; cell = this.#derived?.next()) this.#workOut(cell, changes)
  }

  #workOut(cell: Cell, changes: Changes): void {
    const { min, max, dependents, value: previous } = cell
    let value = cell.total(cell.readBase())
    if (max !== undefined && value > max) value = max
    if (min !== undefined && value < min) value = min
    // Adding 0 turns -0 into 0.
    cell.value = value + 0
    if (value === previous) return
    if (cell.watcher) this.#alert = cell.watcher
    changes?.push(["change", cell.stat, cell.value, previous])
    for (let place = 0; dependents && place < dependents.length; place++)
      this.#derived?.markStale(dependents[place] as Cell)
  }

  #send(changes: Changes): void {
    const alert = this.#alert
    this.#alert = undefined
    alert?.()
    if (changes) this.emit(...(changes as EventOf<StatsEvents<Name>>[]))
  }
}
