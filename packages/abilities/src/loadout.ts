import { lookUp, Mechanic, rethrow, type Saveable, type SaveForm } from "@wickwork/core"
import { attempt } from "./attempt.ts"
import { checkCount } from "./numbers.ts"

/** What a {@link Loadout} can hold: any ability, or another saveable mechanic such as a weapon. */
export interface Equippable extends Saveable {
  /** Seconds of cooldown left. */
  readonly remaining?: number
  /** Called by the loadout's `use`. */
  use?(): boolean
  /** Called when it leaves the loadout. */
  interrupt?(): unknown
  /** Called when the loadout is disposed of. */
  dispose(): void
}

/** Options of a {@link Loadout}. */
export interface LoadoutOptions<Abilities, Slot> {
  /** All that could be equipped, by name. The loadout saves them, and disposes of them. */
  abilities: Abilities
  /** The names or numbers of the slots, in the order in which they fill. */
  slots: readonly Slot[]
  /** How many slots may be filled at once. Default: all. */
  capacity?: number
  /** Whether an ability cannot be taken out or replaced until all its charges are back. Default false. */
  lockWhileCooling?: boolean
}

/** The events of a {@link Loadout}. */
export interface LoadoutEvents<Name, Slot> {
  /** A slot holds something else, or nothing. */
  change: [slot: Slot, name: Name | undefined, previous: Name | undefined]
}

/**
 * Which abilities are in which slots. A cooldown belongs to its ability, and runs on while that is unequipped,
 * so swapping never skips one.
 *
 * @example
 * ```ts
 * const spells = new Loadout({ abilities: { bolt, gust, fist }, slots: [1, 2] })
 * spells.equip("bolt")
 * spells.equip("gust")
 * if (!spells.equip("fist")) spells.equip("fist", 2) // it is full, so swap
 * spells.use(1)
 * ```
 */
export class Loadout<
    Abilities extends Readonly<Record<keyof Abilities, Equippable>> = Record<string, Equippable>,
    const Slot extends string | number = string | number,
  >
  extends Mechanic<LoadoutEvents<keyof Abilities & string, Slot>>
  implements Saveable
{
  /** All that could be equipped, by name. */
  readonly abilities: Abilities
  /** The slots, in order. */
  readonly slots: readonly Slot[]
  readonly #places: Record<Slot, number>
  readonly #locks: boolean
  #names: ((keyof Abilities & string) | undefined)[]
  #capacity = 0
  #disposed = false

  constructor({ abilities, slots, capacity, lockWhileCooling = false }: LoadoutOptions<Abilities, Slot>) {
    super()
    this.abilities = { ...abilities }
    this.slots = [...slots]
    this.#places = Object.fromEntries(slots.map((slot, place) => [slot, place])) as Record<Slot, number>
    if (Object.keys(this.#places).length < slots.length) throw new RangeError(`A slot repeats in ${slots}`)
    this.#locks = lockWhileCooling
    this.#names = slots.map(() => undefined)
    this.capacity = capacity ?? slots.length
  }

  /** The names of what is equipped, in the order of the slots. */
  get equipped(): (keyof Abilities & string)[] {
    return this.#names.filter((name) => name !== undefined)
  }

  /** How many slots may be filled at once. Raise it to unlock one. It cannot go under what is equipped. */
  get capacity(): number {
    return this.#capacity
  }

  set capacity(capacity: number) {
    this.#capacity = checkCount("capacity", capacity, this.equipped.length, this.slots.length)
  }

  /** Whether one more could only replace another. */
  get full(): boolean {
    let filled = 0
    for (const name of this.#names) if (name !== undefined) filled++
    return filled >= this.#capacity
  }

  /** The name of what is in a slot. */
  nameIn(slot: Slot): (keyof Abilities & string) | undefined {
    return this.#names[this.#placeOf(slot)]
  }

  /** The ability in a slot. */
  get(slot: Slot): Abilities[keyof Abilities] | undefined {
    const name = this.nameIn(slot)
    return name === undefined ? undefined : this.abilities[name]
  }

  /** The slot that an ability is in. */
  slotOf(name: keyof Abilities & string): Slot | undefined {
    lookUp("ability", this.abilities, name)
    return this.#slotHolding(name)
  }

  /** Uses the ability in a slot, and returns whether it did. */
  use(slot: Slot): boolean {
    return this.get(slot)?.use?.() ?? false
  }

  /**
   * Puts an ability in a slot, by default the first that is free, and returns whether it is there now. What
   * was in the slot leaves, unless the ability came from another slot: then the two trade places.
   */
  equip(name: keyof Abilities & string, slot?: Slot): boolean {
    const from = this.slotOf(name)
    const to = slot ?? from ?? this.#slotHolding(undefined)
    if (to === undefined) return false
    const previous = this.nameIn(to)
    if (this.#disposed) return false
    if (from === undefined) return (previous !== undefined || !this.full) && this.#replace(to, name)
    if (previous !== name) {
      this.atOnce(() => {
        this.#put(from, previous)
        this.#put(to, name)
      })
    }
    return true
  }

  /** Empties a slot, and returns whether anything left it. A cast or a weapon that leaves is interrupted. */
  unequip(slot: Slot): boolean {
    return this.nameIn(slot) !== undefined && !this.#disposed && this.#replace(slot, undefined)
  }

  /** Removes the listeners, and disposes of every ability, equipped or not. */
  override dispose(): void {
    super.dispose()
    this.#disposed = true
    let errors: unknown[] | undefined
    for (const ability of Object.values<Equippable>(this.abilities))
      errors = attempt(ability.dispose, ability, undefined, errors)
    rethrow(errors)
  }

  /** Describes the slots and every ability to `save` and `load`. */
  saveForm(): SaveForm {
    type Name = keyof Abilities & string
    const equipped = this.equipped.map((name): [Slot, Name] => [this.slotOf(name) as Slot, name])
    return {
      kind: "Loadout",
      state: { equipped, limit: this.#capacity },
      parts: { abilities: this.abilities },
      accepts: ({ equipped, limit }) => {
        checkCount("capacity", limit, equipped.length, this.slots.length)
        const places = new Set(equipped.map(([slot]) => this.#placeOf(slot)))
        for (const [, name] of equipped) this.slotOf(name)
        return Math.min(places.size, new Set(equipped.map(([, name]) => name)).size) === equipped.length
      },
      restore: ({ equipped, limit }) => {
        this.#names.fill(undefined)
        for (const [slot, name] of equipped) this.#names[this.#places[slot]] = name
        this.#capacity = limit
      },
    } satisfies SaveForm<{ equipped: [Slot, Name][]; limit: number }>
  }

  #placeOf(slot: Slot): number {
    const place = this.#places[slot]
    return typeof place === "number" ? place : lookUp("slot", this.#places, slot)
  }

  #slotHolding(name: (keyof Abilities & string) | undefined): Slot | undefined {
    const place = this.#names.indexOf(name)
    // Reading a list at -1 is many times slower than any other read.
    return place < 0 ? undefined : this.slots[place]
  }

  #replace(slot: Slot, name: (keyof Abilities & string) | undefined): boolean {
    const leaving = this.get(slot)
    if (this.#locks && leaving?.remaining) return false
    this.#put(slot, name, leaving)
    return true
  }

  #put(slot: Slot, name: (keyof Abilities & string) | undefined, leaving?: Equippable): void {
    const place = this.#places[slot]
    const previous = this.#names[place]
    this.#names[place] = name
    this.sendAfter(interrupt, leaving, "change", slot, name, previous)
  }
}

function interrupt(leaving: Equippable | undefined): void {
  leaving?.interrupt?.()
}
