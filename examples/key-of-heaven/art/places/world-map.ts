import type { Canvas } from "@napi-rs/canvas"
import { oval } from "../../../shared/bake/picture/index.ts"
import { drawing, halo, trace } from "../../../shared/bake/sheet/index.ts"
import { LEVELS } from "../../content/levels.ts"
import { type Pen, write } from "./kit.ts"
import { EARTH_LANDMARKS, earth } from "./world-map-earth.ts"
import { HEAVEN_LANDMARKS, heaven } from "./world-map-heaven.ts"
import { HELL_LANDMARKS, hell } from "./world-map-hell.ts"
import { HEIGHT, lights, NIGHT, WIDTH } from "./world-map-kit.ts"

const LANDMARKS = { ...EARTH_LANDMARKS, ...HELL_LANDMARKS, ...HEAVEN_LANDMARKS }
const SAND = "#d8c090"
const REALMS = { HEAVEN: 50, EARTH: 240, HELL: 488 }

function road(pen: Pen): void {
  const legs = LEVELS.map(({ stop }, index) => {
    const from = LEVELS[index - 1]?.stop ?? stop
    // The climb from Hell to Heaven keeps to the margin, clear of Earth.
    const isAscent = from.y - stop.y > HEIGHT / 2
    const bend = isAscent ? "H80Q24 640 24 560V190Q24 110 104 110" : ""
    return { isAscent, path: `M${from.x} ${from.y}${bend}L${stop.x} ${stop.y}` }
  })
  for (const { isAscent, path } of legs) if (isAscent) lights(pen, "#ffe8a060", path, 12)
  const whole = legs.map(({ path }) => path).join("")
  trace(pen, "#100e18", whole, 9)
  pen.setLineDash([2, 9])
  trace(pen, SAND, whole, 3)
  pen.setLineDash([])
}

export function worldMap(): Canvas {
  return drawing(WIDTH, HEIGHT, (pen) => {
    pen.resetTransform()
    for (const layer of [heaven, earth, hell, road]) layer(pen)
    for (const { id, stop } of LEVELS) {
      const landmark = LANDMARKS[id]
      if (!landmark) throw new Error(`The level "${id}" has no landmark`)
      pen.setTransform(1, 0, 0, 1, stop.x, stop.y - 14)
      if (id in EARTH_LANDMARKS) halo(pen, [0, -30], 90, "#a8a0d030", "#a8a0d000")
      landmark(pen)
      trace(pen, NIGHT, oval(0, 14, 17, 10))
      trace(pen, SAND, oval(0, 14, 17, 10), 2)
    }
    pen.resetTransform()
    for (const [realm, y] of Object.entries(REALMS)) write(pen, "#e8dcc090", realm, [84, y, 28], "scrawl")
  }).canvas
}
