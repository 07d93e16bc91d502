import {
  type Clock,
  lookUp,
  Mechanic,
  MICROS,
  type Saveable,
  type SaveForm,
  type Subscription,
  type Timer,
} from "@wickwork/core"
import type { Modifiers, Stats } from "@wickwork/stats"
import { followWielder, makeSheet, type Wielding } from "./sheet.ts"
import type { PreviewedStat, WeaponEvents, WeaponOptions, WeaponRefusal, WeaponStat } from "./weapon-types.ts"

/**
 * Parts in named slots, combined into one sheet of stats, that attacks at an exact rate for energy.
 *
 * @example
 * ```ts
 * const sword = new Weapon(clock, {
 *   energy,
 *   parts: { blade: { damage: 12, cost: 8, rate: 2 }, grip: { cost: -2 }, gem: { damage: { multiply: 1.5 } } },
 * })
 * sword.on("attack", () => swing(sword.stats.get("damage"))) // 18
 * sword.attack() // once
 * sword.held = true // twice a second, while there is energy
 * ```
 */
export class Weapon<
    Slot extends string = string,
    Name extends string = string,
    WielderStat extends string = string,
  >
  extends Mechanic<WeaponEvents<Slot>>
  implements Saveable
{
  /** The combined sheet. Each part is the source named after its slot. */
  readonly stats: Stats<Name | WeaponStat>
  readonly #slots: object
  readonly #sheetRate: { readonly value: number }
  readonly #cost: { readonly value: number }
  readonly #energy: WeaponOptions["energy"]
  readonly #worksEmpty: boolean
  readonly #wielding: Wielding
  #following: Subscription[] | undefined
  /** Repeats through a run of attacks, so that each deadline is measured from the first. */
  readonly #cooldown: Timer
  /** On the energy's clock, so that it is on time at whatever speed that runs. */
  readonly #energyWait: Timer
  /** Whether that is another clock than the weapon's. */
  readonly #apart: boolean
  /** The rate that the cooldown is running at. */
  #rate = 0
  /** The share of a cooldown that was left when the rate fell to 0. */
  #owed = 0
  #held = false
  #attacks = 0
  #disposed = false

  constructor(clock: Clock, options: WeaponOptions<Slot, Name, WielderStat>) {
    super()
    const general = options as unknown as WeaponOptions
    const sheet = makeSheet(general)
    this.#cooldown = clock.timer(() => this.#recover(), "a Weapon")
    const energyClock = options.energy?.clock ?? clock
    this.#apart = energyClock !== clock
    // Through a child of its own, so that a save of the weapon alone need not list the energy's clock.
    this.#energyWait = this.#apart
      ? energyClock.child({ saved: false }).timer(() => this.#retrySoon(), "a Weapon")
      : clock.timer(() => this.#keepFiring(), "a Weapon")
    this.#wielding = { wielder: general.wielder, scaling: general.scaling, inherits: general.inherits }
    this.stats = sheet as Stats<Name | WeaponStat>
    this.#slots = { ...options.parts }
    this.#energy = options.energy
    this.#worksEmpty = options.worksEmpty ?? false
    const adjust = () => this.#adjust()
    this.#sheetRate = sheet.watch("rate", adjust)
    this.#cost = sheet.watch("cost", adjust)
    this.#rate = this.#sheetRate.value
    this.listening = true
  }

  /** The names of the slots. */
  get slots(): Slot[] {
    return Object.keys(this.#slots) as Slot[]
  }

  /** Why it cannot attack now, or `undefined` if it can. */
  get blockedBy(): WeaponRefusal | undefined {
    return this.#obstacle(this.#cooldown.active)
  }

  /** Seconds until its cooldown ends at the present rate. */
  get remaining(): number {
    return this.#owed > 0 ? Infinity : this.#cooldown.remaining
  }

  /** How many attacks it has made. */
  get attacks(): number {
    return this.#attacks
  }

  /** Whether the trigger is down. While it is, the weapon attacks as soon and as often as it can. */
  get held(): boolean {
    return this.#held
  }

  set held(held: boolean) {
    if (Boolean(held) === this.#held) return
    this.#held = Boolean(held)
    this.#energyWait.cancel()
    if (this.#apart && this.#cooldown.remaining === 0) this.#cooldown.cancel()
    this.#keepFiring()
  }

  /**
   * Whether it listens to its wielder and its energy. Clear it to put the weapon aside, as in a pool: they then
   * hold no reference to it. Set it again, and it catches up. It is not saved.
   */
  get listening(): boolean {
    return this.#following !== undefined
  }

  set listening(listening: boolean) {
    if (!listening) {
      for (const subscription of this.#following ?? []) subscription.cancel()
      this.#following = undefined
    } else if (!this.#following && !this.#disposed) {
      this.#following = followWielder(this.stats, this.#wielding)
      if (this.#energy) this.#following.push(this.#energy.on("adjust", () => this.#retrySoon()))
      this.#retrySoon()
    }
  }

  /** Attacks once, if nothing blocks it. A refusal spends nothing. */
  attack(): boolean {
    if (this.blockedBy) return false
    this.#fire()
    return true
  }

  /** The same as {@link attack}, under the name that a `Loadout` calls. */
  use(): boolean {
    return this.attack()
  }

  /** Lets go of the trigger, and returns whether it was held. A `Loadout` calls it when the weapon leaves. */
  interrupt(): boolean {
    const wasHeld = this.#held
    this.held = false
    return wasHeld
  }

  /** A copy of the modifiers in a slot. */
  getPart(slot: Slot): Modifiers<Name | WeaponStat> {
    return this.stats.getModifiers(this.#checkSlot(slot))
  }

  /** Puts a part in a slot, in place of what was there. `{}` empties it. */
  setPart(slot: Slot, part: Modifiers<Name | WeaponStat>): void {
    this.stats.setModifiers(this.#checkSlot(slot), part)
    this.send("part", slot)
  }

  /** Every stat as it would be with `part` in the slot, and where each number would come from. Nothing changes. */
  preview(slot: Slot, part: Modifiers<Name | WeaponStat>): Record<Name | WeaponStat, PreviewedStat> {
    const trial = this.stats.clone()
    trial.setModifiers(this.#checkSlot(slot), part)
    const preview = {} as Record<Name | WeaponStat, PreviewedStat>
    for (const stat of trial.names) {
      const { base, sources, clamped, value } = trial.explain(stat)
      preview[stat] = { base, sources, clamped, value, current: this.stats.get(stat) }
    }
    return preview
  }

  /** Stops it attacking and following its wielder, and removes its listeners. */
  override dispose(): void {
    super.dispose()
    this.#disposed = true
    this.stats.dispose()
    this.listening = false
    this.#cooldown.cancel()
    this.#energyWait.cancel()
  }

  /** Describes this weapon and its sheet to `save` and `load`. The energy and the wielder are parts of their own. */
  saveForm(): SaveForm {
    const state = { held: this.#held, attacks: this.#attacks, rate: this.#rate, owed: this.#owed }
    return {
      kind: "Weapon",
      state,
      parts: { stats: this.stats, cooldown: this.#cooldown, energyWait: this.#energyWait },
      accepts: ({ attacks, rate, owed }) =>
        Number.isInteger(attacks) && Math.min(attacks, rate, owed) >= 0 && rate < Infinity && owed <= 1,
      restore: (saved) => {
        this.#held = saved.held
        this.#attacks = saved.attacks
        this.#rate = saved.rate
        this.#owed = saved.owed
      },
    } satisfies SaveForm<typeof state>
  }

  #checkSlot(slot: Slot): Slot {
    lookUp("slot", this.#slots, slot as never)
    return slot
  }

  #obstacle(coolingDown: boolean): WeaponRefusal | undefined {
    if (this.#disposed) return "disposed"
    if (this.#sheetRate.value === 0) return "rate"
    if (coolingDown || this.#owed > 0) return "cooldown"
    if (this.#energy && !this.#worksEmpty && !this.#energy.canSpend(this.#cost.value)) return "cost"
    return undefined
  }

  #fire(): void {
    this.#energyWait.cancel()
    if (!this.#cooldown.active) {
      this.#rate = this.#sheetRate.value
      this.#cooldown.repeat(1 / this.#rate)
    }
    this.sendAfter(this.#pay, undefined, "attack", ++this.#attacks)
  }

  #pay(): void {
    this.#energy?.add(-this.#cost.value)
  }

  #recover(): void {
    if (this.#held && !this.#obstacle(false)) this.#fire()
    else {
      this.#cooldown.cancel()
      this.#keepFiring()
    }
  }

  #keepFiring(): void {
    if (this.#held && !this.attack()) this.#awaitEnergy()
  }

  #awaitEnergy(): void {
    this.#energyWait.cancel()
    if (this.blockedBy !== "cost") return
    const seconds = this.#energy?.timeUntil(this.#cost.value) ?? Infinity
    // Rounding down only costs one more look, a microsecond later.
    if (seconds < Infinity) this.#energyWait.start(Math.max(seconds, 1 / MICROS))
  }

  /** Waits for the clock, so that a held weapon never fires halfway through a change to its stats or energy. */
  #retrySoon(): void {
    if (!this.#held || this.#cooldown.active) return
    if (!this.#apart) this.#energyWait.start(0)
    else if (this.blockedBy) this.#awaitEnergy()
    // Either clock may be paused, and only the weapon's own may fire it.
    else this.#cooldown.start(0)
  }

  #adjust(): void {
    if (this.#disposed) return
    this.#changeRate()
    this.#retrySoon()
  }

  /** Keeps the share of the cooldown that is left, and runs it at the new rate. */
  #changeRate(): void {
    const rate = this.#sheetRate.value
    if (rate === this.#rate) return
    const owed = Math.min(1, this.#owed + this.#cooldown.remaining * this.#rate)
    this.#rate = rate
    this.#owed = rate > 0 ? 0 : owed
    if (rate === 0) this.#cooldown.cancel()
    else if (owed > 0 || this.#cooldown.active) this.#cooldown.start(owed / rate)
  }
}
