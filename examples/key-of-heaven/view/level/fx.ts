import type { Clock } from "@wickwork/core"
import type { Point } from "@wickwork/kaboom"
import { circle } from "../../../shared/combat/geometry.ts"
import type { Engine, Game } from "../../../shared/game.ts"
import { addFadingLamp } from "../../../shared/view/fading-lamp.ts"
import { FloatingText, type FloatStyle } from "../../../shared/view/floating-text.ts"
import { GroundShapes } from "../../../shared/view/ground-shapes.ts"
import { Particles, type Spray } from "../../../shared/view/particles.ts"
import type { PictureStyle, Sheets } from "../../../shared/view/sheets.ts"
import { Sketch } from "../../../shared/view/sketch.ts"
import { Sounds } from "../../../shared/view/sounds.ts"
import { easeOut, Transients } from "../../../shared/view/transients.ts"
import type { Mission } from "../../rules/mission.ts"
import { effect, LOOPS, type Music, OUTLINED_FONT, speck } from "../assets.ts"
import type { KeyOfHeaven } from "../key-of-heaven.ts"
import { COLORS } from "../palette.ts"
import { Camera, CHEST, toPixels } from "./camera.ts"
import type { Figures } from "./figures.ts"

/** What the level's drawings and effects are made with. Its points are on the ground, in tiles. */
export class Fx {
  readonly game: Game
  readonly k: Engine
  readonly clock: Clock
  readonly sketch: Sketch
  readonly sheets: Sheets
  readonly mission: Mission
  readonly figures: Figures
  readonly camera: Camera
  readonly shapes: GroundShapes
  readonly sounds: Sounds<Music>
  /** Under whatever stands. */
  readonly ground: Transients
  /** Over all of it, and over the dark. */
  readonly air: Transients
  readonly words: FloatingText
  readonly #sparks: Particles
  readonly #dust: Particles

  constructor({ game, assets }: KeyOfHeaven, mission: Mission, figures: Figures) {
    const { k } = game
    this.game = game
    this.k = k
    this.clock = k.sceneClock()
    this.sketch = Sketch.of(k)
    this.sheets = assets.sheets
    this.mission = mission
    this.figures = figures
    this.camera = new Camera(k, mission, () => figures.placeOf(mission.hero))
    this.shapes = new GroundShapes(k, { project: (point) => toPixels(point) })
    this.sounds = new Sounds(k, LOOPS)
    this.ground = new Transients(this.clock, 300)
    this.air = new Transients(this.clock, 400)
    this.words = new FloatingText(k, this.clock, OUTLINED_FONT)
    this.#sparks = new Particles(this.sheets, this.air)
    this.#dust = new Particles(this.sheets, this.ground)
  }

  sparks(at: Point, color: string, count: number, more: Partial<Spray> = {}, height = CHEST): void {
    const spray = { picture: speck("spark"), color, count, reach: 46, scale: 0.7, seconds: 0.45, spin: 2 }
    this.#sparks.spray(toPixels(at, height), { ...spray, ...more })
  }

  smoke(at: Point, color: string, count: number, more: Partial<Spray> = {}, height = CHEST): void {
    const spray = { picture: speck("smoke"), reach: 26, rise: 34, scale: 1.6, seconds: 0.9, opacity: 0.7 }
    this.sparks(at, color, count, { ...spray, ...more }, height)
  }

  dust(at: Point, count: number): void {
    const spray = { count, color: COLORS.dust, reach: count * 6, rise: 8, opacity: 0.4, seconds: 0.6 }
    this.#dust.spray(toPixels(at), { picture: speck("smoke"), ...spray })
  }

  say(words: string, at: Point, style?: FloatStyle, height = 66): void {
    this.words.show(words, toPixels(at, height), style)
  }

  /** A ring that spreads over the ground. */
  ripple(at: Point, color: string, radius: number, seconds = 0.45): void {
    this.air.add(seconds, (progress) => {
      const shape = circle(at, radius * easeOut(progress))
      this.shapes.fill(shape, color, 0.16 * (1 - progress))
      this.shapes.outline(shape, color, 1 - progress, 4)
    })
  }

  /** Draws a soft light now. */
  glow(at: Point, color: string, scale: number, opacity: number, height = CHEST): void {
    this.sheets.draw(effect("glow"), toPixels(at, height), { color, scale, opacity })
  }

  /** A burst of light, which also lights the room. */
  flare(at: Point, color: string, scale: number, seconds = 0.35): void {
    const flashes = this.game.allows("flashes")
    this.air.add(seconds, (progress) => this.glow(at, color, scale, (flashes ? 0.7 : 0.25) * (1 - progress)))
    if (flashes) addFadingLamp(this.k, seconds, { at: toPixels(at), color, range: scale * 130 })
  }

  /** Plays an animation of the effects sheet once. */
  animate(name: string, at: Point, seconds: number, style: PictureStyle = {}, height = CHEST): void {
    const point = toPixels(at, height)
    this.air.add(seconds, (_, age) =>
      this.sheets.draw(this.sheets.animate("effects", name, age), point, style),
    )
  }

  /** Light that rises from the ground, for whatever is good news. */
  blessing(at: Point, color: string): void {
    this.ripple(at, color, 1.8, 0.7)
    this.flare(at, color, 1.6, 0.7)
    this.sparks(at, color, 18, { scatter: 30, reach: 8, rise: 110, seconds: 1.2 }, 0)
  }
}
