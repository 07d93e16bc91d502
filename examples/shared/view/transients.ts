import type { Clock } from "@wickwork/core"

/** Draws one thing. `progress` runs from 0 to 1 over its life, and `age` is in seconds. */
export type Drawing = (progress: number, age: number) => void

/** A layer of drawings that pass by themselves. They age with a clock, so they hold still in a pause. */
export class Transients {
  readonly #clock: Clock
  readonly #limit: number
  #lasting: { start: number; seconds: number; draw: Drawing }[] = []
  #once: (() => void)[] = []

  /** Past `limit` drawings, the oldest gives way. */
  constructor(clock: Clock, limit = 600) {
    this.#clock = clock
    this.#limit = limit
  }

  add(seconds: number, draw: Drawing, delay = 0): void {
    if (this.#lasting.length >= this.#limit) this.#lasting.shift()
    this.#lasting.push({ start: this.#clock.now + delay, seconds, draw })
  }

  /** Adds a drawing to the next frame alone. */
  once(draw: () => void): void {
    this.#once.push(draw)
  }

  clear(): void {
    this.#lasting = []
  }

  draw(): void {
    const { now } = this.#clock
    for (const draw of this.#once.splice(0)) draw()
    this.#lasting = this.#lasting.filter(({ start, seconds }) => now < start + seconds)
    for (const { start, seconds, draw } of this.#lasting) {
      if (now >= start) draw((now - start) / seconds, now - start)
    }
  }
}

/** Starts fast and settles. */
export const easeOut = (progress: number): number => 1 - (1 - progress) ** 3

/** Full for most of a life, and then down to 0. */
export const fadeLate = (progress: number): number => Math.min(1, 3 * (1 - progress))
