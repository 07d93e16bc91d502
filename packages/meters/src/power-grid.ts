import { type Clock, checkNumber, lookUp } from "@wickwork/core"
import { Meter } from "./meter.ts"
import type { MeterOptions } from "./meter-types.ts"

type Drain = [name: string, perSecond: number]

/** Options of a {@link PowerGrid}. */
export interface PowerGridOptions<
  Consumer extends string = string,
  Threshold extends string = string,
  Band extends string = string,
> extends Omit<MeterOptions<Threshold, Band>, "max"> {
  /** Each consumer, with the power that it draws a second. All start switched off. */
  consumers: Readonly<Record<Consumer, number>>
  /** The most power that it holds. Default 100. */
  max?: MeterOptions["max"]
  /** Whether running out switches every consumer off until there is power again. Default true. */
  blackout?: boolean
}

/** The events that a {@link PowerGrid} has besides a meter's. */
export interface PowerGridEvents<Consumer extends string> {
  /** A consumer was switched on or off, by you or by a blackout. */
  switch: [consumer: Consumer, on: boolean]
  /** The power ran out, and every consumer is off. */
  blackout: []
}

/**
 * A meter of power, shared by named consumers that can be switched on and off.
 *
 * @example
 * ```ts
 * const power = new PowerGrid(clock, { consumers: { door: 0.4, light: 0.2 } })
 * power.switchOn("door")
 * power.usage // 1
 * power.on("blackout", goDark)
 * ```
 */
export class PowerGrid<
  Consumer extends string = string,
  Threshold extends string = string,
  Band extends string = string,
> extends Meter<Threshold, Band, PowerGridEvents<Consumer>> {
  /** The names of the consumers. */
  readonly consumers: readonly Consumer[]
  readonly #draws: Readonly<Record<Consumer, number>>
  readonly #blacksOut: boolean
  /** The drains of the consumers that are on, and the list of all drains from which they were picked. */
  #on: Drain[] = []
  #pickedFrom: readonly Drain[] | undefined

  constructor(clock: Clock, options: PowerGridOptions<Consumer, Threshold, Band>) {
    const { consumers, blackout = true, max = 100, ...rest } = options
    for (const [name, draw] of Object.entries<number>(consumers)) checkNumber(`The draw of ${name}`, draw, 0)
    super(clock, { ...rest, max })
    this.consumers = Object.keys(consumers) as Consumer[]
    this.#draws = { ...consumers }
    this.#blacksOut = blackout
    this.on("empty", () => this.#blackOut())
  }

  /** How many consumers are on: the usage level that a HUD shows. */
  get usage(): number {
    return this.#switchedOn().length
  }

  /** The power that the consumers draw a second, together. */
  get draw(): number {
    let sum = 0
    for (const drain of this.#switchedOn()) sum += drain[1]
    return sum
  }

  /** Whether the power is out, so that nothing can be switched on. Never true with `blackout: false`. */
  get blackedOut(): boolean {
    return this.#blacksOut && this.value === 0
  }

  /** Whether a consumer is on. */
  isOn(consumer: Consumer): boolean {
    lookUp("consumer", this.#draws, consumer)
    return this.getDrain(consumer) !== undefined
  }

  /** Switches a consumer on. It is refused in a blackout. */
  switchOn(consumer: Consumer): boolean {
    return this.#switch(consumer, true)
  }

  /** Switches a consumer off. */
  switchOff(consumer: Consumer): void {
    this.#switch(consumer, false)
  }

  /**
   * Switches a consumer the other way, or the way that `on` says, as for a button that is held.
   * Switching on is refused in a blackout.
   */
  toggle(consumer: Consumer, on = !this.isOn(consumer)): boolean {
    return this.#switch(consumer, Boolean(on))
  }

  #switchedOn(): Drain[] {
    const all = this.drains
    if (all !== this.#pickedFrom) {
      this.#pickedFrom = all
      this.#on = all.filter(this.#isConsumer, this)
    }
    return this.#on
  }

  // Not a closure, for which every call of `#switchedOn` would allocate.
  #isConsumer(drain: Drain): boolean {
    return Object.hasOwn(this.#draws, drain[0])
  }

  #switch(consumer: Consumer, on: boolean): boolean {
    if (this.isOn(consumer) === on) return true
    if (on && this.blackedOut) return false
    this.sendAfter(on ? this.#connect : this.clearDrain, consumer, "switch", consumer, on)
    return true
  }

  #connect(consumer: Consumer): void {
    this.setDrain(consumer, this.#draws[consumer])
  }

  #blackOut(): void {
    // A listener of an earlier event may have put power back, or loaded a save.
    if (!this.blackedOut) return
    for (const consumer of this.consumers) this.switchOff(consumer)
    this.send("blackout")
  }
}
