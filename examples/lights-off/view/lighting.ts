import type { Lamp } from "@wickwork/kaboom"
import { Fade } from "../../shared/fade.ts"
import type { Game } from "../../shared/game.ts"
import { TILE, TORCH } from "../content/tuning.ts"
import type { Escape } from "../rules/escape.ts"
import { type Child, castOf } from "./child.ts"

/** What is drawn with a lower `z` than this is lit, and what has a higher one shines by itself. */
export const DARKNESS_Z = 10

const NIGHT = "#070912"
/** A light fades to nothing at its edge, so it is drawn this much larger for its visible edge to be the rules'. */
const FADE = { range: 1.25, spread: 1.12 }
/** Just short of a tile, so that a door is lit but nothing behind it is. */
const WALL_DEPTH = TILE - 2
/** The hotel's walls are darker. */
const BRIGHTNESS = { hospital: 1.05, hotel: 1.18 }
/** The exit glows, and floods its room with moonlight at a win. */
const EXIT_GLOW = { range: 150, flood: 600, brightness: 0.8 }

/** Darkens the level, and adds the torches and the glow of the exit. Returns a function to call each frame. */
export function addLighting(game: Game, attempt: Escape, children: readonly Child[]): () => void {
  const { k } = game
  const shadows = { space: attempt.space, wallDepth: WALL_DEPTH }
  const { darkness } = k.add([k.darkness({ ambient: NIGHT }), k.z(DARKNESS_Z)])
  const { lamp: exit } = k.add([
    k.lamp({ ...shadows, at: attempt.exit, color: "#d0ffec", brightness: EXIT_GLOW.brightness }),
  ])
  const freedom = new Fade(k.sceneClock(), 0.9)
  const torches = children.map((child) => {
    const { flashlight } = k.add([
      k.flashlight({
        ...shadows,
        at: () => child.torch,
        battery: child.player.battery,
        lowAt: TORCH.low / child.player.battery.max,
        color: castOf(child.player).light,
      }),
    ])
    return { child, flashlight }
  })

  return () => {
    darkness.flicker = game.allows("flashes")
    freedom.set(attempt.outcome === "won")
    exit.set({ range: k.lerp(EXIT_GLOW.range, EXIT_GLOW.flood, freedom.value) })
    for (const { child, flashlight } of torches) {
      flashlight.set({ aim: child.aim, brightness: BRIGHTNESS[attempt.level.theme] * (1 - freedom.value) })
      if (!child.player.dark) shape(flashlight, child)
    }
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
