import type { Darkness, Lamp, Point } from "@wickwork/kaboom"
import { Fade } from "../../shared/fade.ts"
import type { Game } from "../../shared/game.ts"
import { TILE, TORCH } from "../content/tuning.ts"
import type { Escape } from "../rules/escape.ts"
import { type Child, castOf } from "./child.ts"

/** What is drawn with a lower `z` than this is lit, and what has a higher one shines by itself. */
export const DARKNESS_Z = 10

/** The faintest light, everywhere. It goes as the camera pulls back, which spares drawing a whole building. */
const GLOOM = { color: "#070912", fullAtZoom: 0.9, goneAtZoom: 0.65 }
/** A light fades to nothing at its edge, so it is drawn this much larger for its visible edge to be the rules'. */
const FADE = { range: 1.25, spread: 1.12 }
/** Just short of a tile, so that a door is lit but nothing behind it is. */
const WALL_DEPTH = TILE - 2
/** The hotel's walls are darker. */
const BRIGHTNESS = { hospital: 1.05, hotel: 1.18 }
/** The exit glows, and floods its room with moonlight at a win. */
const EXIT_GLOW = { range: 150, flood: 600, color: "#d0ffec", brightness: 0.8 }

/** Darkens the level, and adds the torches and the glow of the exit. */
export class Lighting {
  readonly #game: Game
  readonly #attempt: Escape
  readonly #darkness: Darkness
  readonly #exit: Lamp
  readonly #torches: readonly { child: Child; flashlight: Lamp }[]
  readonly #freedom: Fade
  #shownFreedom: number | undefined
  /** Where anything can be seen, once there is no light but the lamps'. */
  #pools: readonly (Point & { range: number })[] | undefined

  constructor(game: Game, attempt: Escape, children: readonly Child[]) {
    const { k } = game
    const shadows = { space: attempt.space, wallDepth: WALL_DEPTH }
    const { color, brightness } = EXIT_GLOW
    this.#game = game
    this.#attempt = attempt
    this.#darkness = k.add([k.darkness(), k.z(DARKNESS_Z)]).darkness
    this.#exit = k.add([k.lamp({ ...shadows, at: attempt.exit, color, brightness })]).lamp
    this.#freedom = new Fade(k.sceneClock(), 0.9)
    this.#torches = children.map((child) => {
      const { battery } = child.player
      const torch = k.flashlight({
        ...shadows,
        at: () => child.torch,
        battery,
        lowAt: TORCH.low / battery.max,
        color: castOf(child.player).light,
      })
      return { child, flashlight: k.add([torch]).flashlight }
    })
  }

  update(zoom: number): void {
    const { k } = this.#game
    const { outcome, level } = this.#attempt
    this.#freedom.set(outcome === "won")
    const freedom = this.#freedom.value
    if (freedom !== this.#shownFreedom) {
      this.#shownFreedom = freedom
      this.#exit.set({ range: k.lerp(EXIT_GLOW.range, EXIT_GLOW.flood, freedom) })
      for (const { flashlight } of this.#torches)
        flashlight.set({ brightness: BRIGHTNESS[level.theme] * (1 - freedom) })
    }
    for (const { child, flashlight } of this.#torches) {
      flashlight.aim = child.aim
      if (!child.player.dark) shape(flashlight, child)
    }

    const gloom = k.mapc(zoom, GLOOM.goneAtZoom, GLOOM.fullAtZoom, 0, 1)
    this.#darkness.ambient = k.BLACK.lerp(k.rgb(GLOOM.color), gloom)
    this.#darkness.flicker = this.#game.allows("flashes")
    const lamps = [this.#exit, ...this.#torches.map(({ flashlight }) => flashlight)]
    this.#pools = gloom > 0 ? undefined : lamps.map(({ position, range }) => ({ ...position, range }))
  }

  /** False where it is certainly black for two tiles all round, so that nothing need be drawn there. */
  mayShow(x: number, y: number): boolean {
    return this.#pools?.some((pool) => Math.hypot(pool.x - x, pool.y - y) < pool.range + 2 * TILE) ?? true
  }
}

/** The rules shrink the beam, so this cancels the shrinking that a flashlight adds, and keeps its flicker. */
function shape(flashlight: Lamp, { player }: Child): void {
  const { range, spread } = player.beam
  const { settings } = flashlight
  flashlight.set({
    range: (FADE.range * range * settings.range) / flashlight.range,
    spread: (FADE.spread * spread * settings.spread) / flashlight.spread,
    glow: 80 + range / 7,
  })
}
