import { type Clock, checkNumber, MICROS, type Saveable, type SaveForm, type Timer } from "@wickwork/core"

/** Options of `k.onTick`. */
export interface TickOptions {
  /** Ticks a second. Default 60. */
  rate?: number
  /** The clock to tick on. Default: the scene's. */
  clock?: Clock
}

/**
 * A fixed-tick loop, made by `k.onTick`. Ticks are timers on a clock, so they stay in order with every
 * other mechanic, and they pause and scale with it. List it among a save's parts to keep its phase.
 *
 * @example
 * ```ts
 * let before = 0
 * let x = 0
 * const ticker = k.onTick((dt) => {
 *   before = x
 *   x += 100 * dt
 * })
 * k.onDraw(() => k.drawCircle({ pos: k.vec2(ticker.blend(before, x), 50), radius: 8 }))
 * ```
 */
export class Ticker implements Saveable {
  /** The length of a tick, in seconds. */
  readonly dt: number
  readonly #timer: Timer

  /** @internal */
  constructor(clock: Clock, action: (dt: number) => void, rate = 60) {
    if (typeof action !== "function") throw new TypeError(`onTick takes a function, got ${action}`)
    this.dt = 1 / checkNumber("rate", rate, 1 / MICROS, MICROS)
    this.#timer = clock.timer(() => action(this.dt), "the ticker from k.onTick").repeat(this.dt)
  }

  /** How far this frame is from the last tick to the next, from 0 to 1. */
  get alpha(): number {
    return Math.max(0, 1 - this.#timer.remaining / this.dt)
  }

  /** The value to draw, from what it was before the last tick and what it is now. */
  blend(before: number, now: number): number {
    return before + (now - before) * this.alpha
  }

  /** Stops ticking. On the scene's clock, the end of the scene does this too. */
  cancel(): void {
    this.#timer.cancel()
  }

  /** The same as {@link cancel}. */
  dispose(): void {
    this.cancel()
  }

  /** Describes this loop to `save` and `load`. */
  saveForm(): SaveForm {
    return { kind: "Ticker", parts: { timer: this.#timer } }
  }
}
