import type { Point } from "@wickwork/kaboom"
import { distance } from "../../../shared/combat/geometry.ts"
import { Fade } from "../../../shared/fade.ts"
import { HEIGHT, WIDTH } from "../../../shared/game.ts"
import { colorOf } from "../../../shared/view/colors.ts"
import { atmosphereAt } from "../../content/level.ts"
import { type Scenery, TILE } from "../../scenery.ts"
import { COLORS, hexOf, LAYERS } from "../palette.ts"
import { toPixels } from "./camera.ts"
import type { Fx } from "./fx.ts"
import { addLightning } from "./weather-lightning.ts"

/** The share of a level's ambient light that is kept, which leaves the lamps room to show. */
const GLOOM = 0.8
const DEATHLY = "#481820"
const LAMP_HEIGHT = 14
const BLACKENING = { seconds: 2, opacity: 0.82 }

/** A pall over the lit world, lamps and all. Figures and warnings are drawn over it. */
function addBlackening({ k, clock, mission }: Fx): void {
  const fade = new Fade(clock, BLACKENING.seconds, mission.blackened)
  const pall = { width: WIDTH, height: HEIGHT, color: k.BLACK, fixed: true }
  k.add([
    k.z(LAYERS.darkness + 0.1),
    {
      update: () => fade.set(mission.blackened),
      draw: () => fade.value > 0 && k.drawRect({ ...pall, opacity: fade.value * BLACKENING.opacity }),
    },
  ])
}

/** The darkness, every lamp, and the lightning. */
export function addLighting(fx: Fx, { lights }: Scenery): void {
  const { k, game, mission, figures } = fx
  const { level, map, hero } = mission
  const atmosphere = () => atmosphereAt(level, hero.x, hero.y)
  const wanted = () =>
    hero.dead ? colorOf(k, DEATHLY) : k.Color.fromHex(atmosphere().ambient).lerp(k.BLACK, 1 - GLOOM)
  const withLightning = addLightning(fx)
  let ambient = wanted()

  const { darkness } = k.add([k.darkness({ ambient }), k.z(LAYERS.darkness)])
  k.onUpdate(() => {
    ambient = ambient.lerp(wanted(), Math.min(1, k.dt() * 3))
    darkness.ambient = withLightning(ambient)
    darkness.flicker = game.allows("flashes")
  })

  addBlackening(fx)

  for (const { colour, radius, flicker = 0, ...at } of lights) {
    k.add([
      k.lamp({
        at: toPixels(at),
        color: hexOf(colour),
        range: radius * TILE,
        waver: flicker,
        brightness: 0.6,
      }),
    ])
  }
  const addLamp = (
    place: Point | (() => Point),
    color: string,
    tiles: number,
    brightness: number,
    isLit = () => true,
  ): void => {
    const at =
      typeof place === "function" ? () => toPixels(place(), LAMP_HEIGHT) : toPixels(place, LAMP_HEIGHT)
    const lamp = k.add([k.lamp({ at, color, range: tiles * TILE, brightness })])
    lamp.onUpdate(() => {
      lamp.hidden = !isLit()
    })
  }
  addLamp(() => figures.placeOf(hero), "#ffe8c8", 7, 0.42)
  addLamp(
    () => figures.placeOf(mission.boss ?? hero),
    "#ffb098",
    5,
    0.4,
    () => mission.boss !== undefined,
  )
  addLamp(map.exit, COLORS.holy, 6, 1, () => mission.goal === "exit" || mission.goal === "won")
  map.seals.forEach((seal, index) => {
    addLamp(seal, COLORS.hex, 4.5, 0.9, () => mission.seals.all[index]?.state !== "broken")
  })
  for (const at of map.checkpoints)
    addLamp(at, COLORS.holy, 4.5, 0.7, () => distance(at, mission.checkpoint) === 0)
}
