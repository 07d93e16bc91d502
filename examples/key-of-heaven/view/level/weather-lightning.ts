import type { Point } from "@wickwork/kaboom"
import type { Color } from "kaboom"
import { Fade } from "../../../shared/fade.ts"
import type { Engine } from "../../../shared/game.ts"
import { colorOf } from "../../../shared/view/colors.ts"
import { atmosphereAt } from "../../content/level.ts"
import { COLORS } from "../palette.ts"
import { toPixels } from "./camera.ts"
import type { Fx } from "./fx.ts"
import { CLIMATES } from "./weather-kinds.ts"

const SECONDS = { flash: 0.5, bolt: 0.4, calmBolt: 1.4, untilThunder: 0.35 }
/** In pixels. The trunk reaches the top of the screen from anywhere on it. */
const STEP = 26
const TRUNK_STEPS = 32
const FORKS = 5

/** Strikes now and then, where the weather has lightning. The function that it returns adds the flash to a light. */
export function addLightning(fx: Fx): (ambient: Color) => Color {
  const { k, game, clock, mission, camera } = fx
  const flash = new Fade(clock, SECONDS.flash)
  let color = COLORS.white

  clock.every(1, () => {
    const { lightning } = CLIMATES[atmosphereAt(mission.level, mission.hero.x, mission.hero.y).weather]
    if (!lightning || !k.chance(lightning.chanceEachSecond)) return
    k.sound("thunder", { delay: SECONDS.untilThunder })
    // Well to one side, so that it is not taken for an attack.
    const { x, y } = camera.centre
    bolt(fx, { x: x + k.choose([-1, 1]) * k.rand(6, 12), y: y + k.rand(-3, 4) }, lightning.glow)
    if (!game.allows("flashes")) return
    color = lightning.flash
    flash.pulse()
  })
  return (ambient) => ambient.lerp(colorOf(k, color), flash.value ** 2)
}

/** A crooked line that leans so many pixels to the right with each step. */
function zigzag(k: Engine, from: Point, steps: number, lean: number, fall: number): Point[] {
  let { x } = from
  return Array.from({ length: steps }, (_, step) => {
    if (step > 0) x += lean + k.rand(-17, 17)
    return { x, y: from.y + step * fall }
  })
}

/** A forked line from the sky to a point. With flashes off, it is faint, and comes and goes slowly. */
export function bolt(fx: Fx, at: Point, glow = "#90b0ff"): void {
  const { k, shapes } = fx
  const flashes = fx.game.allows("flashes")
  const trunk = zigzag(k, toPixels(at), TRUNK_STEPS, k.rand(-4, 4), -STEP)
  const forks = Array.from({ length: FORKS }, (_, index) =>
    zigzag(
      k,
      trunk[5 + index * 3] as Point,
      k.randi(4, 8),
      (index % 2 ? 1 : -1) * k.rand(12, 22),
      STEP * 0.7,
    ),
  )
  fx.air.add(flashes ? SECONDS.bolt : SECONDS.calmBolt, (progress) => {
    const strength = flashes ? 1 - progress ** 2 : 0.35 * Math.sin(progress * Math.PI)
    for (const line of [trunk, ...forks]) {
      const width = line === trunk ? 3.5 : 1.3
      shapes.stroke(line, glow, 0.14 * strength, width * 6)
      shapes.stroke(line, glow, 0.6 * strength, width * 2.4)
      shapes.stroke(line, COLORS.white, strength, width)
    }
    fx.glow(at, glow, 1.3, 0.7 * strength, 0)
  })
}
