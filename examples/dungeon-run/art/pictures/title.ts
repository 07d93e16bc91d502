import { type Canvas, createCanvas, type SKRSContext2D } from "@napi-rs/canvas"
import {
  clouds,
  drawCutout,
  drawSprite,
  hash,
  type Look,
  type Model,
  oval,
  type Point2,
  place,
  rgb,
  series,
} from "../../../shared/bake/picture/index.ts"
import type { Creature } from "../../../shared/bake/rig/index.ts"
import { fillDown, halo, polygon, trace } from "../../../shared/bake/sheet/index.ts"
import { HEROES } from "./heroes.ts"
import { block } from "./kit.ts"
import { BOLD, INK } from "./palette.ts"
import { SHRINE, stone } from "./themes.ts"
import { torii } from "./walls.ts"
import { oni, wisp } from "./yokai.ts"

const [WIDTH, HEIGHT] = [1280, 720]
const MOON: Point2 = [960, 235]

const INKED = { colour: rgb(INK), width: 2.2, inner: 0.7, gap: 12 }
const DUSK: Look = {
  ambient: [0.2, 0.17, 0.34],
  suns: [
    { from: [-0.6, 0.35, 0.75], colour: [1, 0.7, 0.45] },
    { from: [0.8, 0.5, -0.5], colour: [1.1, 0.8, 0.9], fill: true },
  ],
  ink: INKED,
}
const BACKLIT: Look = {
  ambient: [0.11, 0.08, 0.2],
  suns: [
    { from: [-0.4, -0.15, 0.8], colour: [0.42, 0.25, 0.2] },
    { from: [0.8, 0.6, -0.5], colour: [1.1, 0.7, 0.6], fill: true },
  ],
  ink: INKED,
}

function landscape(pen: SKRSContext2D): void {
  fillDown(pen, `M0 0H${WIDTH}V${HEIGHT}H0Z`, [0, 560], "#141030", "#2c1c50", "#642c60", "#c0545c")
  for (let index = 0; index < 70; index++) {
    trace(pen, "#ffe8d870", oval(hash(index, 1) * WIDTH, hash(index, 2) * 330, 0.6 + hash(index, 3)))
  }
  halo(pen, MOON, 470, "#ffb070c0", "#ff806050", "#ff806018", "#ff806000")
  halo(pen, MOON, 205, "#fff4d0", "#ffecc0", "#ffd8a0")
  const ridges = [
    ["#6c3868", "#b05464"],
    ["#44285c", "#7c3c60"],
    ["#281c48", "#40244c"],
  ]
  ridges.forEach((colours, layer) => {
    const top = 390 + layer * 75
    const line = series(161, (t): Point2 => [t * WIDTH, top + (clouds([t * 7, layer * 9, 0], 1) - 0.5) * 190])
    fillDown(pen, polygon([...line, [WIDTH, HEIGHT], [0, HEIGHT]]), [top - 60, top + 120], ...colours)
  })
}

/** The three heroes at the foot of the shrine's steps, with the oni waiting in the gateway. */
export function titlePicture(): Canvas {
  const canvas = createCanvas(WIDTH, HEIGHT)
  const pen = canvas.getContext("2d")
  const put = (model: Model, [x, y]: Point2, size: number, turn: number, look = DUSK) => {
    const { canvas: sprite, anchor } = drawCutout(place({ size, turn }, model), look, {
      pitch: 7,
    })
    pen.drawImage(sprite, x - anchor[0], y - anchor[1])
  }
  const shadowAt = (x: number, y: number) => trace(pen, "#140c2080", oval(x, y, 70, 11))
  landscape(pen)

  const steps = series(6, (_, step) =>
    series(7, (t, index) =>
      block(
        stone(SHRINE.masonry, step * 7 + index),
        [(t - 0.5) * (170 + step * 9), -8 - step * 8, 8 + step * 12],
        [28 + step * 1.5, 8, 44],
      ),
    ),
  )
  fillDown(pen, "M380 720Q560 640 720 500H1280V720Z", [520, 720], "#241838", "#140e24")
  put([torii(SHRINE), steps], [960, 450], 3.3, -8, BACKLIT)
  put(oni({ action: "wind-up", t: 0.2 }), [955, 452], 3.5, -4, BACKLIT)
  for (const x of [700, 1215]) {
    halo(pen, [x, 290], 110, "#ffb05090", "#ff803028", "#ff803000")
    put(wisp({ action: "idle", t: x / WIDTH }), [x, 360], 2, x < 960 ? 15 : -30)
  }
  fillDown(pen, "M0 690Q300 690 480 634Q700 612 1280 640V720H0Z", [615, 720], "#443050", "#1c142c")
  halo(pen, [970, 690], 330, "#ff986030", "#ff986000")

  shadowAt(765, 686)
  put(HEROES["hero-archer"]({ action: "wind-up", t: 1 }), [765, 684], 2.8, 62)
  shadowAt(1185, 684)
  put(HEROES["hero-mage"]({ action: "idle", t: 0 }), [1190, 680], 2.8, -14)
  shadowAt(975, 700)
  put(HEROES["hero-sword"]({ action: "wind-up", t: 0.6 }), [985, 698], 3, 22)

  for (let index = 0; index < 36; index++) {
    pen.save()
    pen.translate(600 + hash(index, 5) * 680, hash(index, 6) * 420)
    pen.rotate(hash(index, 7) * 1.4)
    trace(pen, "#ffb0c0c0", "M-5 0Q0 -5 6 0Q0 4 -5 0Z")
    pen.restore()
  }
  const shade = pen.createLinearGradient(0, 0, 680, 0)
  shade.addColorStop(0, "#100c24d0")
  shade.addColorStop(0.6, "#100c2490")
  shade.addColorStop(1, "#100c2400")
  pen.fillStyle = shade
  pen.fillRect(0, 0, 680, HEIGHT)
  return canvas
}

/** A hero at full length, `t` of the way through a wind-up: 360 by 440 on a clear ground. */
export function portrait(hero: Creature, { t, turn, x }: { t: number; turn: number; x: number }): Canvas {
  const model = place({ size: 4.2, turn }, hero({ action: "wind-up", t }))
  return drawSprite(model, { width: 360, height: 440, origin: [x, 405], pitch: 12 }, { ...BOLD, ink: INKED })
}
