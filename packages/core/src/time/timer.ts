import { checkCallback, checkNumber } from "../check.ts"
import type { Saveable, SaveForm } from "../saving/save-form.ts"
import type { Clock } from "./clock.ts"

/** @internal Microseconds in a second. Clocks count whole microseconds. */
export const MICROS = 1e6

// One count for all clocks, so that ties keep their order when a clock changes parent.
let lastOrder = 0

/** The next place in the order that breaks ties. */
export function nextOrder(): number {
  return ++lastOrder
}

/**
 * A callback that waits on a clock. Make one with {@link Clock.after}, {@link Clock.every} or {@link Clock.timer}.
 *
 * @example
 * ```ts
 * const fuse = clock.after(2, explode)
 * fuse.remaining // 2
 * fuse.restart()
 * fuse.cancel()
 * ```
 */
export class Timer implements Saveable {
  // Only declared, or each would first be set to undefined.
  /** @internal */
  declare readonly clock: Clock
  /** @internal */
  declare readonly callback: () => void
  /** @internal What an error calls this timer, or the child clock for which it stands. */
  declare readonly owner: string | Clock | undefined
  /** @internal Position in the clock's queue, or -1. */
  index = -1
  /** @internal */
  order = 0
  #duration = -1
  #start = 0
  /** Which run of a repeat is next. 0 for a one-off. */
  #run = 0

  /** @internal */
  constructor(clock: Clock, callback: () => void, owner?: string | Clock) {
    this.clock = clock
    this.callback = checkCallback("callback", callback)
    this.owner = owner
  }

  /** Whether it is waiting to fire. */
  get active(): boolean {
    return this.index >= 0
  }

  /** Seconds until it fires, on its own clock. 0 when it is not active. */
  get remaining(): number {
    return this.#microsLeft() / MICROS
  }

  /** Fires once, `seconds` from now, in place of whatever it was waiting for. */
  start(seconds: number): this {
    return this.#begin(checkNumber("delay", seconds, 0, Infinity), 0)
  }

  /** Fires every `period` seconds from now, in place of whatever it was waiting for. */
  repeat(period: number): this {
    return this.#begin(checkNumber("period", period, 1 / MICROS, Infinity), 1)
  }

  /** Starts the last delay or period again from now, even after it has fired or was cancelled. */
  restart(): this {
    if (this.#duration < 0) throw new Error("restart() was called before start()")
    return this.#begin(this.#duration, this.#run && 1)
  }

  /** Stops waiting. Does nothing if it is not active. */
  cancel(): void {
    if (this.active) this.clock.set(this, -1)
  }

  /** The same as {@link cancel}. */
  dispose(): void {
    this.cancel()
  }

  /** @internal Moves on before the callback runs, so that the callback may do anything to this timer. */
  fire(): void {
    if (this.#run) this.#arm(this.#run + 1)
    else this.cancel()
    const callback = this.callback
    callback()
  }

  /** Describes this timer to `save` and `load`. */
  saveForm(): SaveForm {
    const state = {
      left: this.#microsLeft(),
      order: this.active ? this.order : 0,
      duration: this.#duration,
      elapsed: this.active ? this.clock.micros - this.#start : 0,
      run: this.#run,
    }
    return {
      kind: "Timer",
      state,
      restore: (saved) => {
        this.cancel()
        this.#duration = saved.duration
        this.#start = this.clock.micros - saved.elapsed
        this.#run = saved.run
        this.order = saved.order
        if (saved.order) this.clock.set(this, this.clock.micros + saved.left)
      },
    } satisfies SaveForm<typeof state>
  }

  #microsLeft(): number {
    return this.active ? (this.clock.times[this.index] as number) - this.clock.micros : 0
  }

  #begin(duration: number, run: number): this {
    this.#duration = duration
    this.#start = this.clock.micros
    this.#arm(run)
    return this
  }

  #arm(run: number): void {
    this.#run = run
    this.order = nextOrder()
    // Measured from the start each time, so that rounding never adds up.
    this.clock.set(this, this.#start + Math.round((run || 1) * this.#duration * MICROS))
  }
}
