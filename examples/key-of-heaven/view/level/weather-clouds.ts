import type { Quad } from "kaboom"
import { Fade } from "../../../shared/fade.ts"
import { type Engine, HEIGHT, WIDTH } from "../../../shared/game.ts"
import { Sketch, upright } from "../../../shared/view/sketch.ts"
import type { Weather } from "../../content/level.ts"
import { LAYERS } from "../palette.ts"
import { CLIMATES, type Clouds } from "./weather-kinds.ts"

const SPRITE = "clouds"
/** There are so many dense shapes, and then as many hazy ones. */
const SHAPES = 3
const HAZE = 0.1
const CELL = { width: 256, height: 160 }
const PUFFS = 150
const SECONDS_TO_GATHER = 1.5

const wrap = (value: number, span: number): number => ((value % span) + span) % span

/** The `index`th of a run of points that fill the unit square evenly. */
const spread = (index: number) => ({ u: (index * 0.7549) % 1, v: (index * 0.5698) % 1 })

/** White clouds in a row, lit from above. They are all soft edge, which would make a large download. */
function paintClouds(k: Engine): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: CELL.width * SHAPES * 2,
    height: CELL.height,
  })
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D
  for (let shape = 0; shape < SHAPES * 2; shape++) {
    pen.globalAlpha = shape < SHAPES ? 1 : HAZE
    for (let puff = 0; puff < PUFFS; puff++) {
      const down = (puff / PUFFS) * 2 - 1
      const across = k.rand(-1, 1) * Math.sqrt(1 - down ** 2)
      const edge = Math.hypot(across, down)
      const radius = k.rand(0.55, 1) * k.lerp(36, 17, edge)
      const x = (shape + 0.5) * CELL.width + across * 104
      const y = CELL.height / 2 + down * 44 + Math.sin(across * 4 + shape * 2) * 13
      const [light, opacity] = [k.lerp(100, 62, puff / PUFFS), k.lerp(0.9, 0.35, edge ** 2)]
      const billow = pen.createRadialGradient(x - radius * 0.15, y - radius * 0.45, 0, x, y, radius)
      billow.addColorStop(0, `hsl(0 0% ${light}% / ${opacity})`)
      billow.addColorStop(0.6, `hsl(0 0% ${light * 0.78}% / ${opacity * 0.75})`)
      billow.addColorStop(1, `hsl(0 0% ${light * 0.6}% / 0)`)
      pen.fillStyle = billow
      pen.fillRect(x - radius, y - radius, radius * 2, radius * 2)
    }
  }
  return canvas
}

/** A cloud that leaves one side of the screen comes back at the other, so a layer needs no state. */
function drawLayer(k: Engine, layer: Clouds, seconds: number, strength = 1): void {
  const { count, scale, wind, nearness, color, opacity } = layer
  const sprite = k.getSprite(SPRITE)?.data
  if (!sprite) return
  const sketch = Sketch.of(k)
  const camera = k.camPos()
  const [width, height] = [CELL.width * scale[0], CELL.height * scale[1]]
  const along = (share: number, span: number, speed: number, eye: number): number =>
    eye + wrap(share * span + speed * seconds - eye * nearness, span) - span / 2
  sketch.paint(color, opacity * strength)
  for (let index = 0; index < count; index++) {
    const { u, v } = spread(index + count)
    const haste = 0.7 + (index / count) * 0.6
    const shape = sprite.frames[(index % SHAPES) + (layer.hazy ? SHAPES : 0)] as Quad
    const x = along(u, WIDTH + width, wind[0] * haste, camera.x)
    const y = along(v, HEIGHT + height, wind[1], camera.y)
    sketch.picture(sprite.tex, shape, upright(x, y, width, height), index % 2 === 0)
  }
}

/** The clouds that pass over the hero, and those far below the ground. */
export function addClouds(k: Engine, weather: () => Weather): void {
  if (!k.getSprite(SPRITE)) k.loadSprite(SPRITE, paintClouds(k), { sliceX: SHAPES * 2 })
  const sketch = Sketch.of(k)
  const clock = k.sceneClock()
  const covers = Object.entries(CLIMATES).flatMap(([kind, { overhead }]) =>
    overhead ? { kind, overhead, fade: new Fade(clock, SECONDS_TO_GATHER, kind === weather()) } : [],
  )
  clock.every(SECONDS_TO_GATHER / 4, () => {
    for (const { kind, fade } of covers) fade.set(kind === weather())
  })

  function drawBelow(): void {
    const { below } = CLIMATES[weather()]
    if (!below) return
    sketch.cover(below.color)
    for (const layer of below.clouds) drawLayer(k, layer, clock.now)
  }

  function drawOverhead(): void {
    for (const { overhead, fade } of covers) {
      if (fade.value > 0) for (const layer of overhead) drawLayer(k, layer, clock.now, fade.value)
    }
  }

  sketch.addLayer(LAYERS.world - 1, drawBelow)
  // Under all that shines, so that no cloud hides a warning or a shot.
  sketch.addLayer((LAYERS.darkness + LAYERS.air) / 2, drawOverhead)
}
