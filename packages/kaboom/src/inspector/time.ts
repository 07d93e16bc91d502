import { type Clock, MICROS } from "@wickwork/core"
import type { InspectedEngine, SceneObject } from "./scene.ts"
import type { TimeControl } from "./types.ts"

// Neither driver sets a scale on a clock: scales are saved, and a game saved in a pause would load paused.

/** A frame that brings no time. It is not 0, since a game may divide by the frame's length. */
const INSTANT = 1e-12

export interface Driver extends TimeControl {
  /** Lets a paused game's view catch up with its state. */
  redraw?(): void
}

export function rootOf(clock: Clock): Clock {
  return clock.link ? rootOf(clock.link.clock) : clock
}

/** Drives Kaboom or KAPLAY through its own debug controls, so that bodies and tweens keep pace with the clocks. */
export class EngineDriver implements Driver {
  readonly #k: InspectedEngine

  constructor(k: InspectedEngine) {
    this.#k = k
  }

  get paused(): boolean {
    return this.#k.debug.paused
  }

  set paused(paused: boolean) {
    if (paused !== this.paused) this.#k.debug.paused = paused
  }

  get speed(): number {
    return this.#k.debug.timeScale
  }

  set speed(speed: number) {
    this.#k.debug.timeScale = speed
  }

  step(seconds: number): void {
    const k = this.#k
    const root = k.get("*", { recursive: false })[0]?.parent as SceneObject | undefined
    const clock = rootOf(k.sceneClock())
    const start = clock.micros
    this.#runScaled(seconds, () => {
      // KAPLAY moves its bodies here, and leaves it out of `stepFrame`.
      root?.fixedUpdate?.()
      k.debug.stepFrame()
    })
    // After a stall, the plugin's cap on a frame cuts the step short.
    const moved = clock.micros - start
    if (moved > 0 && moved < seconds * MICROS - 1) clock.advance(seconds - moved / MICROS)
  }

  redraw(): void {
    if (this.paused) this.#runScaled(INSTANT, this.#k.debug.stepFrame)
  }

  /** The engines can only repeat their last frame, so time is scaled to make that last `seconds`. */
  #runScaled(seconds: number, run: () => void): void {
    const { speed } = this
    this.speed = 1
    this.speed = seconds / (this.#k.dt() || seconds)
    try {
      run()
    } finally {
      this.speed = speed
    }
  }
}

/** Drives clocks that the game advances itself, by standing in for their `advance` while it must. */
export class ClockDriver implements Driver {
  readonly #findClocks: () => Clock[]
  #held: Clock[] = []
  #paused = false
  #speed = 1

  constructor(findClocks: () => Clock[]) {
    this.#findClocks = findClocks
  }

  get paused(): boolean {
    return this.#paused
  }

  set paused(paused: boolean) {
    this.#set(paused, this.#speed)
  }

  get speed(): number {
    return this.#speed
  }

  set speed(speed: number) {
    this.#set(this.#paused, speed)
  }

  step(seconds: number): void {
    for (const clock of this.#held) advance(clock, seconds)
  }

  #set(paused: boolean, speed: number): void {
    const held = paused || speed !== 1 ? this.#roots() : []
    for (const clock of this.#held) Reflect.deleteProperty(clock, "advance")
    for (const clock of held) {
      clock.advance = (seconds) => {
        if (!paused) advance(clock, seconds * speed)
      }
    }
    this.#held = held
    this.#paused = paused
    this.#speed = speed
  }

  #roots(): Clock[] {
    const roots = [...new Set(this.#findClocks().map(rootOf))]
    if (roots.length > 0) return roots
    throw new Error("There is no clock among the parts. Add it, as in inspect({ clock, ... })")
  }
}

function advance(clock: Clock, seconds: number): void {
  ;(Object.getPrototypeOf(clock) as Clock).advance.call(clock, seconds)
}
