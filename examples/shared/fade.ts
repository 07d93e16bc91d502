import type { Clock } from "@wickwork/core"
import { Meter } from "@wickwork/meters"

/** A value that slides between 0 and 1, for animation. */
export class Fade {
  readonly #meter: Meter
  readonly #speed: number

  constructor(clock: Clock, seconds: number, on = false) {
    this.#meter = new Meter(clock, { max: 1, value: Number(on) })
    this.#speed = 1 / seconds
  }

  get value(): number {
    return this.#meter.value
  }

  /** Slides towards 1, or towards 0. */
  set(on: boolean): void {
    const rate = on ? this.#speed : -this.#speed
    if (rate !== this.#meter.rate) this.#meter.rate = rate
  }

  /** Jumps to 1, and slides back. */
  pulse(): void {
    this.#meter.value = 1
    this.set(false)
  }
}
