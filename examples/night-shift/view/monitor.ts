import { Fade } from "../../shared/fade.ts"
import type { Game } from "../../shared/game.ts"
import { PLACE_NAMES, PLACES } from "../content/building.ts"
import { MONSTERS } from "../content/monsters.ts"
import { onCamera, type Sighting } from "../rules/senses.ts"
import type { Shift, ShiftEvent } from "../rules/shift.ts"
import { AREAS, placementOf } from "./assets.ts"
import { COLORS, grown, type Painter } from "./painter.ts"

/** The share of a wind-up after which a monster rears up. */
export const ABOUT_TO_STRIKE = 0.65

/** Scan lines and snow, laid over the picture. */
const TUBE = `
uniform float u_time;
uniform float u_snow;
vec4 frag(vec2 pos, vec2 uv, vec4 color, sampler2D tex) {
  vec2 cell = floor(pos * vec2(320.0, 180.0));
  float noise = fract(sin(dot(mod(cell + floor(u_time * 24.0) * 17.0, 89.0), vec2(12.99, 78.23))) * 437.585);
  float line = 0.5 + 0.5 * sin(pos.y * 754.0);
  float band = smoothstep(0.9, 1.0, sin(pos.y * 7.0 + u_time * 1.3));
  return vec4(vec3(noise * min(1.0, 0.35 + u_snow + 0.3 * band)), 0.06 + 0.12 * line + 0.6 * u_snow);
}`

/** The screen on the desk. */
export class Monitor {
  readonly #game: Game
  readonly #shift: Shift
  readonly #paint: Painter
  readonly #snow: Fade

  constructor(game: Game, shift: Shift, paint: Painter) {
    this.#game = game
    this.#shift = shift
    this.#paint = paint
    this.#snow = new Fade(game.k.sceneClock(), 0.3)
    if (!game.k.getShader("tube")) game.k.loadShader("tube", undefined, TUBE)
  }

  react(event: ShiftEvent): void {
    const moved = (event.type === "arrive" || event.type === "leave") && event.place === this.#shift.camera
    if (moved || event.type === "camera") this.#snow.pulse()
  }

  draw(): void {
    const paint = this.#paint
    const screen = AREAS.monitor
    const { camera, power } = this.#shift
    if (power.blackedOut) {
      paint.box(screen, COLORS.black)
      paint.text(
        "NO POWER",
        { x: screen.x + screen.width / 2, y: screen.y + screen.height / 2 },
        36,
        COLORS.deepGrey,
      )
      return
    }

    const frame = { ...screen, scale: screen.width / placementOf(`room-${camera}`).width }
    const sightings = onCamera(this.#shift)
    paint.picture(`room-${camera}`, { frame })
    for (const { monster, windUp } of sightings) {
      paint.picture(`room-${camera}-${monster}${windUp > ABOUT_TO_STRIKE ? "-attack" : ""}`, { frame })
    }
    this.#drawTube()

    const { name, defence } = PLACES[camera]
    const title = `CAM ${PLACE_NAMES.indexOf(camera) + 1}  ${name.toUpperCase()}`
    paint.box({ x: screen.x, y: screen.y, width: 20 + title.length * 9.8, height: 28 }, COLORS.black, 0.55)
    paint.text(
      title,
      { x: screen.x + 10, y: screen.y + 15 },
      24,
      defence ? COLORS.grey : COLORS.verdigris,
      "left",
    )
    if (defence) sightings.forEach((sighting, row) => void this.#drawWindUp(sighting, row))
  }

  #drawTube(): void {
    const { k } = this.#game
    const { x, y, width, height } = AREAS.monitor
    const lively = this.#game.allows("flashes")
    const uniform = {
      u_time: lively ? k.sceneClock().now % 60 : 0,
      u_snow: this.#snow.value * (lively ? 0.9 : 0.2),
    }
    k.drawRect({ pos: k.vec2(x, y), width, height, shader: "tube", uniform })
  }

  #drawWindUp({ monster, windUp }: Sighting, row: number): void {
    const paint = this.#paint
    const { x, y, width, height } = AREAS.monitor
    const bar = { x: x + 170, y: y + height - 24 - row * 30, width: width - 182, height: 14 }
    const urgent = windUp > ABOUT_TO_STRIKE
    paint.box({ x, y: bar.y - 8, width, height: 30 }, COLORS.black, 0.7)
    const label = urgent ? "ABOUT TO STRIKE" : MONSTERS[monster].name.toUpperCase()
    paint.text(label, { x: x + 10, y: bar.y + 7 }, 24, urgent ? COLORS.blood : COLORS.bone, "left")
    paint.box(grown(bar, 2), COLORS.deepGrey)
    paint.box({ ...bar, width: bar.width * windUp }, urgent ? COLORS.blood : COLORS.bone)
  }
}
