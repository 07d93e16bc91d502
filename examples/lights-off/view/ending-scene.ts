import { Fade } from "../../shared/fade.ts"
import { type Engine, HEIGHT, WIDTH } from "../../shared/game.ts"
import { button } from "../../shared/ui/controls.ts"
import { element } from "../../shared/ui/element.ts"
import { LEVELS } from "../content/levels.ts"
import { LOOPS } from "./assets.ts"
import { CHILDREN } from "./child.ts"
import type { LightsOff } from "./lights-off.ts"
import { drawStar } from "./particles.ts"
import { scatter } from "./scatter.ts"
import { Sheet } from "./sheet.ts"
import { points } from "./words.ts"

const HORIZON = 400
/** From far to near: how high each stands, and its colour by night and at dawn. */
const HILLS = [
  { top: 385, night: "#141c3c", dawn: "#a8708c" },
  { top: 425, night: "#0e1830", dawn: "#5c6484" },
  { top: 470, night: "#0a1422", dawn: "#2c5460" },
] as const

/** The sun comes up over the hills, with the hotel left behind. */
export function endingScene(app: LightsOff, players: number): void {
  const { k, menus } = app.game
  const sheet = new Sheet(k, "common")
  const sunrise = new Fade(k.sceneClock(), 4)
  sunrise.set(true)
  k.sound("title", { loop: LOOPS.title })

  k.onDraw(() => {
    const { now } = k.sceneClock()
    const day = k.easings.easeOutSine(sunrise.value)
    drawSky(k, day)
    HILLS.forEach((hill, index) => {
      if (index === HILLS.length - 1) drawHotel(k, day)
      drawHill(k, hill.top, index, k.rgb(hill.night).lerp(k.rgb(hill.dawn), day))
    })
    CHILDREN.slice(0, players).forEach(({ sprite }, index) => {
      const x = WIDTH / 2 + (index * 2 + 1 - players) * 55
      const frame = `${sprite}-cheer-${Math.floor(now * 3 + index) % 2}`
      sheet.draw(frame, x, 490, { anchor: "bot", scale: 1.7, color: k.rgb("#8090d0").lerp(k.WHITE, day) })
    })
  })

  const { best } = app.progress.data
  const total = LEVELS.reduce((sum, { id }) => sum + (best[id]?.score ?? 0), 0)
  menus.show({
    title: "Morning at last",
    look: "banner",
    intro: [element("p", {}, `Nobody needs a torch now. Your best scores add up to ${points(total)}.`)],
    items: [button("Back to the title", () => app.title())],
  })
}

function drawSky(k: Engine, day: number): void {
  const high = k.rgb("#050818").lerp(k.rgb("#3c5ca8"), day)
  const low = k.rgb("#1c2858").lerp(k.rgb("#ffc48c"), day)
  k.drawRect({ width: WIDTH, height: HORIZON + 40, gradient: [high, low] })
  for (let star = 0; star < 60; star++) {
    const at = { x: scatter(star, 0) * WIDTH, y: scatter(0, star) * HORIZON * 0.7 }
    drawStar(k, at, Math.max(0, 6 * scatter(star, 5) - (day * at.y) / 25), "#fff8e0")
  }
  const pos = k.vec2(900, HORIZON + 70 - 130 * day)
  for (let ring = 0; ring < 24; ring++) {
    k.drawCircle({ pos, radius: 62 + ring * ring * 0.5, color: k.rgb("#ffe8b0"), opacity: 0.035 * day })
  }
  k.drawCircle({ pos, radius: 60, color: k.rgb("#fff6d8") })
}

function drawHill(k: Engine, top: number, seed: number, color: ReturnType<Engine["rgb"]>): void {
  const step = 16
  const ridge = (x: number) => k.vec2(x, top - 20 * Math.sin(x / (130 + 90 * seed) + seed * 2.6 + 0.6))
  for (let x = 0; x < WIDTH; x += step) {
    k.drawPolygon({ pts: [ridge(x), ridge(x + step), k.vec2(x + step, HEIGHT), k.vec2(x, HEIGHT)], color })
  }
}

function drawHotel(k: Engine, day: number): void {
  const wall = k.rgb("#080c1c").lerp(k.rgb("#3c3458"), day)
  const glass = k.rgb("#141c3c").lerp(k.rgb("#e8a484"), day)
  for (const [wing, top] of [250, 180, 250].entries()) {
    const left = 90 + wing * 104
    const gable = [k.vec2(left - 10, top), k.vec2(left + 52, top - 64), k.vec2(left + 114, top)]
    k.drawPolygon({ pts: gable, color: wall.darken(14) })
    k.drawRect({ pos: k.vec2(left, top), width: 104, height: 520 - top, color: wall })
    for (let y = top + 22; y < 440; y += 52) {
      for (const x of [left + 20, left + 62]) {
        k.drawRect({
          pos: k.vec2(x, y),
          width: 22,
          height: 30,
          color: glass,
          opacity: 0.15 + 0.7 * scatter(x, y),
        })
      }
    }
  }
}
