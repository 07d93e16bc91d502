import type { Clock } from "@wickwork/core"
import type { Point } from "@wickwork/kaboom"
import type { Engine } from "../game.ts"
import { colorOf } from "./colors.ts"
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
    const text = k.safeText(words)
    const drift = DRIFTS[this.#shown++ % DRIFTS.length] as number
    this.#layer.add(seconds, (progress, age) =>
      k.drawText({
        text,
        font: this.#font,
        size,
        letterSpacing: size * SPACING,
        pos: k.vec2(at.x + drift * easeOut(progress), at.y - RISE * easeOut(progress)),
        scale: 1 + Math.max(0, 0.6 - age * 5),
        anchor: "center",
        color: colorOf(k, color),
        opacity: fadeLate(progress),
      }),
    )
  }

  clear(): void {
    this.#layer.clear()
  }

  draw(): void {
    this.#layer.draw()
  }
}
