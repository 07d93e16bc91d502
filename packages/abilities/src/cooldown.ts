import type { Amount } from "@wickwork/core"
import {
  type Clock,
  checkNumber,
  Mechanic,
  MICROS,
  type Saveable,
  type SaveForm,
  type Timer,
} from "@wickwork/core"
import { checkCount, progressOf, readAmount } from "./numbers.ts"

/** At -100, a cooldown would never end. */
const LEAST_HASTE = -99

/** Options of a {@link Cooldown}. */
export interface CooldownOptions {
  /** Seconds for one charge to come back. With Infinity, only a reset brings it back. Default 0. */
  cooldown?: Amount
  /** How many uses it stores. They come back one after another. Default 1. */
  charges?: number
  /** Makes the cooldown `cooldown / (1 + haste / 100)`, fixed at each use. From -99 up. Default 0. */
  haste?: Amount
}

/** The events of a {@link Cooldown}, and so of every ability. */
export interface CooldownEvents {
  /** `use` succeeded. For a cast, this is its start. */
  use: []
  /** A charge came back. */
  ready: []
}

/** Why a use is refused. If several hold, the first in this order is given. */
export type AbilityRefusal =
  "disposed" | "blockingTag" | "missingTag" | "busy" | "cooldown" | "sharedCooldown" | "cost"

/**
 * Charges that come back over time. Every ability is one. By itself, it is a cooldown for abilities to share.
 *
 * @example
 * ```ts
 * const global = new Cooldown(clock, { cooldown: 0.5 })
 * const bolt = new Ability(clock, { cooldown: 5, shares: [global] })
 * ```
 */
export class Cooldown<More = unknown> extends Mechanic<CooldownEvents, More> implements Saveable {
  /** How many charges it has when full. */
  readonly maxCharges: number
  readonly #cooldown: Amount
  readonly #haste: Amount
  readonly #timer: Timer
  /** The whole wait, in microseconds, of the charge that the timer is for. 0 when full. */
  #length = 0
  /** The waits of the charges behind that one. */
  #queued: number[] | undefined
  #disposed = false

  constructor(clock: Clock, { cooldown = 0, charges = 1, haste = 0 }: CooldownOptions = {}) {
    super()
    this.maxCharges = checkCount("charges", charges)
    this.#cooldown = cooldown
    this.#haste = haste
    void this.cooldown
    // Bound, since a closure takes twice the room.
    this.#timer = clock.timer(this.#recharge.bind(this), "a Cooldown or an Ability")
  }

  /** The seconds that a use now would take to come back, after haste. */
  get cooldown(): number {
    const base = readAmount("cooldown", this.#cooldown, 0, Infinity)
    return base / (1 + readAmount("haste", this.#haste, LEAST_HASTE) / 100)
  }

  /** How many uses it holds now. */
  get charges(): number {
    // A charge is back at its deadline, even for a callback of that instant that runs before our timer.
    const waiting = this.#length > 0 && this.#timer.remaining > 0
    return this.maxCharges - Number(waiting) - (this.#queued?.length ?? 0)
  }

  /** Seconds until the next charge comes back, or 0 when full. */
  get remaining(): number {
    return this.#timer.remaining || (this.#queued?.[0] ?? 0) / MICROS
  }

  /** How far the next charge has come, from 0 to 1, for an icon. 1 when full. */
  get progress(): number {
    const left = this.#timer.remaining
    return left === 0 && this.#queued?.length ? 0 : progressOf(left, this.#length / MICROS)
  }

  /** Why {@link use} would be refused now, or `undefined` if it would not. */
  get blockedBy(): AbilityRefusal | undefined {
    if (this.#disposed) return "disposed"
    return this.charges > 0 ? undefined : "cooldown"
  }

  /** Uses it, and returns whether it did. A refusal spends nothing and starts nothing. */
  use(): boolean {
    // The commonest refusal is also the quickest to find.
    if ((this.#length > 0 && this.charges <= 0) || this.blockedBy) return false
    this.begin()
    return true
  }

  /** Takes `seconds` off the wait. What is left over goes to the next charge. */
  shorten(seconds: number): void {
    checkNumber("seconds", seconds, 0, Infinity)
    if (this.#length > 0) this.sendAfter(this.#takeOff, Math.round(seconds * MICROS))
  }

  /** Brings every charge back. */
  reset(): void {
    this.shorten(Infinity)
  }

  /** Removes its timers and listeners, and refuses every use from now on. */
  override dispose(): void {
    super.dispose()
    this.#disposed = true
    this.reset()
  }

  /** Describes this cooldown to `save` and `load`. */
  saveForm(): SaveForm {
    return {
      kind: "Cooldown",
      state: { waits: this.#length > 0 ? [this.#length, ...(this.#queued ?? [])] : [] },
      parts: { timer: this.#timer },
      // One more than the most, for a use in the instant at which a charge is due.
      accepts: ({ waits }) =>
        waits.length <= this.maxCharges + 1 && waits.every((wait) => checkCount("wait", wait)),
      restore: ({ waits: [length = 0, ...queued] }) => {
        this.#length = length
        this.#queued = queued
      },
    } satisfies SaveForm<{ waits: number[] }>
  }

  /** @internal Carries out a use that has been allowed. */
  protected begin(): void {
    this.takeCharge()
    this.send("use")
  }

  /** @internal */
  protected takeCharge(): void {
    const length = Math.round(this.cooldown * MICROS)
    if (length === 0 || this.#disposed) return
    if (this.#length === 0) this.#wait(length)
    else {
      this.#queued ??= []
      this.#queued.push(length)
    }
  }

  #takeOff(micros: number): void {
    let spare = micros
    while (spare > 0 && this.#length > 0) {
      const left = Math.round(this.#timer.remaining * MICROS)
      if (spare < left) return void this.#timer.start((left - spare) / MICROS)
      if (spare < Infinity) spare -= left
      this.#recharge()
    }
  }

  #recharge(): void {
    this.#wait(this.#queued?.shift() ?? 0)
    this.send("ready")
  }

  #wait(length: number): void {
    this.#length = length
    if (length > 0) this.#timer.start(length / MICROS)
    else this.#timer.cancel()
  }
}
