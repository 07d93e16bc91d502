import type { Clock } from "@wickwork/core"
import type { Point } from "@wickwork/kaboom"
import type { Engine } from "../game.ts"
import { Sketch } from "./sketch.ts"
import { easeOut, fadeLate, Transients } from "./transients.ts"

export interface FloatStyle {
  color?: string
  size?: number
  seconds?: number
}

/** The options to load its font with. The outline lets it read on any ground. */
export const OUTLINED = { outline: 7, filter: "linear" } as const

/** The engine draws letters 64 pixels high, and sets them apart by their outlines. */
const SPACING = (-1.6 * OUTLINED.outline) / 64
const LIMIT = 60
const RISE = 38
/** The pixels that each drifts aside, by turns, so that hits in quick succession can all be read. */
const DRIFTS = [0, -38, 38, -16, 54, -54, 16]

/** Numbers and words that pop up from a point, and fade. */
export class FloatingText {
  readonly #k: Engine
  readonly #font: string
  readonly #layer: Transients
  #shown = 0

  constructor(k: Engine, clock: Clock, font: string) {
    this.#k = k
    this.#font = font
    this.#layer = new Transients(clock, LIMIT)
  }

  show(words: string, at: Point, { color = "#ffffff", size = 22, seconds = 0.8 }: FloatStyle = {}): void {
    const k = this.#k
    const sketch = Sketch.of(k)
    const options = { text: k.safeText(words), font: this.#font, size, letterSpacing: size * SPACING }
    const settled = k.formatText(options)
    const drift = DRIFTS[this.#shown++ % DRIFTS.length] as number
    this.#layer.add(seconds, (progress, age) => {
      const swell = 0.6 - age * 5
      const text = swell > 0 ? k.formatText({ ...options, scale: 1 + swell }) : settled
      const flown = easeOut(progress)
      sketch.paint(color, fadeLate(progress))
      sketch.text(text, at.x + drift * flown - text.width / 2, at.y - RISE * flown - text.height / 2)
    })
  }

  clear(): void {
    this.#layer.clear()
  }

  draw(): void {
    this.#layer.draw()
  }
}
