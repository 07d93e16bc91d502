import type { Clock, Timer } from "@wickwork/core"
import type { Point } from "@wickwork/kaboom"
import { circle } from "../../../shared/combat/geometry.ts"
import type { Engine, Game } from "../../../shared/game.ts"
import { addFadingLamp } from "../../../shared/view/fading-lamp.ts"
import { FloatingText, type FloatStyle } from "../../../shared/view/floating-text.ts"
import { type GroundShape, GroundShapes } from "../../../shared/view/ground-shapes.ts"
import { Particles, type Spray } from "../../../shared/view/particles.ts"
import type { Picture, Sheets } from "../../../shared/view/sheets.ts"
import { Sketch } from "../../../shared/view/sketch.ts"
import { Sounds } from "../../../shared/view/sounds.ts"
import { easeOut, Transients } from "../../../shared/view/transients.ts"
import { effect, LOOPS, OUTLINED_FONT } from "../assets.ts"
import type { DungeonRun } from "../dungeon-run.ts"
import { GROUND, toScreen } from "../iso.ts"
import { COLORS } from "../palette.ts"
import type { Figures } from "../world/figures.ts"

/** The height, in pixels, at which blows land and shots fly. */
export const CHEST = 30

const FLARE_LIGHT = 0.45

/** What every effect is made with. Its points are on the ground, in tiles, unless they say otherwise. */
export class Fx {
  readonly game: Game
  readonly k: Engine
  readonly clock: Clock
  readonly sketch: Sketch
  readonly sheets: Sheets
  readonly figures: Figures
  readonly shapes: GroundShapes
  readonly sounds: Sounds<keyof typeof LOOPS>
  /** Under whatever stands in the room. */
  readonly ground: Transients
  /** Over all of it, and over the dark. */
  readonly air: Transients
  readonly words: FloatingText
  isDark = false
  readonly #sparks: Particles
  readonly #dust: Particles
  readonly #rulesClock: Clock
  readonly #stop: Timer

  constructor({ game, sheets }: DungeonRun, figures: Figures, rulesClock: Clock) {
    this.game = game
    this.k = game.k
    this.clock = game.k.sceneClock()
    this.sketch = Sketch.of(game.k)
    this.sheets = sheets
    this.figures = figures
    this.shapes = new GroundShapes(game.k, GROUND)
    this.sounds = new Sounds(game.k, LOOPS)
    this.ground = new Transients(this.clock)
    this.air = new Transients(this.clock)
    this.words = new FloatingText(game.k, this.clock, OUTLINED_FONT)
    this.#sparks = new Particles(sheets, this.air)
    this.#dust = new Particles(sheets, this.ground)
    this.#rulesClock = rulesClock
    this.#stop = this.clock.timer(() => rulesClock.clearScale("impact"))
  }

  /** Shakes the screen and stops the fight for an instant, for players who want that. */
  impact(pixels: number, seconds = 0): void {
    this.game.shake(pixels)
    if (seconds === 0 || !this.game.allows("shake")) return
    this.#rulesClock.setScale("impact", 0)
    this.#stop.start(seconds)
  }

  spray(at: Point, spray: Partial<Spray>, height = CHEST): void {
    this.#sparks.spray(toScreen(at, height), { picture: effect("spark"), ...spray })
  }

  dust(at: Point, count: number, scale = 0.8, color = COLORS.dust): void {
    const spray = { count, scale, color, reach: count * 5, rise: 12, opacity: 0.55, seconds: 0.6, spin: 1 }
    this.#dust.spray(toScreen(at), { picture: effect("puff-1"), ...spray })
  }

  say(words: string, at: Point, style?: FloatStyle, height = 72): void {
    this.words.show(words, toScreen(at, height), style)
  }

  /** A ring that spreads over the ground. */
  ripple(at: Point, color: string, radius: number, seconds = 0.4): void {
    this.ground.add(seconds, (progress) => {
      const shape = circle(at, radius * easeOut(progress))
      this.shapes.fill(shape, color, 0.25 * (1 - progress))
      this.shapes.outline(shape, color, 1 - progress, 4)
    })
  }

  /** Lights up an area that has just been hit. */
  scorch(shape: GroundShape, color: string): void {
    this.ground.add(0.35, (progress) => {
      this.shapes.fill(shape, color, (this.game.allows("flashes") ? 0.6 : 0.3) * (1 - progress))
      this.shapes.outline(shape, color, 1 - progress, 3)
    })
  }

  /** A burst of light, which at night also lights the room. */
  flare(at: Point, color: string, scale: number, seconds = 0.3): void {
    const point = toScreen(at, CHEST)
    const opacity = this.game.allows("flashes") ? 0.85 : 0.3
    this.air.add(seconds, (progress) =>
      this.sheets.draw(effect("glow"), point, { color, scale, opacity: opacity * (1 - progress) }),
    )
    if (!this.isDark || !this.game.allows("flashes")) return
    addFadingLamp(this.k, seconds, {
      at: point,
      color,
      range: scale * 130,
      squash: 0.62,
      brightness: FLARE_LIGHT,
    })
  }

  /** Plays an animation of the effects sheet once. */
  animate(name: string, at: Point, seconds: number, scale = 1): void {
    const point = toScreen(at, CHEST)
    this.air.add(seconds, (_, age) =>
      this.sheets.draw(this.sheets.animate("effects", name, age), point, { scale }),
    )
  }

  /** Draws an icon now, at a point on screen, with a dark edge. */
  drawIcon(picture: Picture, { x, y }: Point, color: string, scale: number, opacity = 1): void {
    this.sheets.draw(effect("glow"), { x, y }, { color: COLORS.ink, scale: scale * 0.9, opacity })
    this.sheets.draw(picture, { x: x + 1, y: y + 2 }, { color: COLORS.ink, scale, opacity })
    this.sheets.draw(picture, { x, y }, { color, scale, opacity })
  }
}
