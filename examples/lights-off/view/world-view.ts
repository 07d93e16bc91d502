import { type Game, HEIGHT, WIDTH } from "../../shared/game.ts"
import { Sketch } from "../../shared/view/sketch.ts"
import { TILE } from "../content/tuning.ts"
import type { Escape } from "../rules/escape.ts"
import type { EscapeEvent } from "../rules/events.ts"
import { Backdrop } from "./backdrop.ts"
import { Camera } from "./camera.ts"
import { Child } from "./child.ts"
import { DARKNESS_Z, Lighting } from "./lighting.ts"
import { Particles } from "./particles.ts"
import type { Session } from "./session.ts"
import { Sheet } from "./sheet.ts"
import { Things } from "./things.ts"

const SHAKES: Partial<Record<EscapeEvent["type"], number>> = {
  crumble: 1.5,
  locked: 2,
  goldenDoor: 3,
  dark: 4,
}
/** From further back than this, dust is too small to see. */
const MOTES_FROM_ZOOM = 0.7

/** Draws a level and everyone in it. */
export class WorldView {
  readonly camera: Camera
  readonly children: readonly Child[]
  /** Those who are steered from this machine. */
  readonly locals: readonly Child[]
  readonly #game: Game
  readonly #attempt: Escape
  readonly #things: Things
  readonly #particles: Particles
  readonly #lighting: Lighting
  #lastFrame = 0

  constructor(game: Game, session: Session) {
    const { k } = game
    const { map, players } = session.escape
    const sheet = new Sheet(k, "common")
    this.#game = game
    this.#attempt = session.escape
    this.#things = new Things(k, session.escape, sheet)
    this.#particles = new Particles(k, sheet)
    this.children = players.map((player) => new Child(k, session, player, sheet))
    this.locals = session.localPlayers.flatMap((index) => this.children[index] ?? [])
    const world = { width: map.columns * TILE, height: map.rows * TILE }
    this.camera = new Camera({ width: WIDTH, height: HEIGHT }, world, this.locals)
    this.#lighting = new Lighting(game, session.escape, this.children)
    const backdrop = new Backdrop(k, session.escape, sheet, this.#lighting)

    const sketch = Sketch.of(k)
    const drawLit = (): void => {
      const { bounds, zoom } = this.camera
      sketch.draw(() => backdrop.draw(bounds))
      this.#things.draw(bounds)
      if (zoom > MOTES_FROM_ZOOM) sketch.draw(() => this.#particles.drawMotes(bounds))
      for (const child of this.children) child.drawLit()
      this.#particles.draw({ shining: false })
    }
    const drawShining = (): void => {
      for (const child of this.children) child.drawShining()
      this.#things.drawGlints(this.camera.bounds)
      this.#particles.draw({ shining: true })
    }
    k.add([k.z(DARKNESS_Z - 1), { draw: drawLit }])
    k.add([k.z(DARKNESS_Z + 1), { draw: drawShining }])
  }

  afterTick(events: readonly EscapeEvent[]): void {
    for (const child of this.children) child.afterTick()
    for (const event of events) {
      for (const part of [this.#things, this.#particles, ...this.children]) part.react(event)
      const shake = SHAKES[event.type]
      if (shake && "at" in event && this.camera.shows(event.at)) this.#game.shake(shake)
    }
  }

  /** Call it each frame, with how far the frame is between two ticks. */
  update(alpha: number): void {
    const { k } = this.#game
    const { now } = k.sceneClock()
    const seconds = now - this.#lastFrame
    this.#lastFrame = now
    for (const child of this.children) child.update(alpha, seconds)
    if (this.#attempt.outcome === "won") this.camera.closeIn(this.#attempt.exit, seconds)
    else this.camera.follow(this.locals, seconds)
    k.camPos(this.camera.x, this.camera.y)
    k.camScale(k.vec2(this.camera.zoom))
    this.#lighting.update(this.camera.zoom)
  }
}
