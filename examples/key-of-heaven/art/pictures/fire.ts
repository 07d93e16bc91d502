import { type Canvas, createCanvas } from "@napi-rs/canvas"
import {
  type Cutout,
  clamp,
  clouds,
  curve,
  noise,
  ramp,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import { withPlainEdges } from "../../../shared/bake/sheet/index.ts"

/** From smoke to white heat. */
const HEAT: readonly Vec[] = [
  [34, 24, 30],
  [72, 34, 32],
  [190, 40, 20],
  [250, 120, 28],
  [255, 208, 90],
  [255, 250, 220],
]

/** A picture from the colour and opacity at each place. `u`, `v` and the opacity run from 0 to 1. */
export function painted(
  width: number,
  height: number,
  at: (u: number, v: number) => readonly [Vec, number],
): Canvas {
  const canvas = createCanvas(width, height)
  const image = canvas.getContext("2d").createImageData(width, height)
  for (let index = 0; index < width * height; index++) {
    const [colour, opacity] = at((index % width) / width, Math.floor(index / width) / height)
    image.data.set([...colour, opacity * 255], index * 4)
  }
  canvas.getContext("2d").putImageData(image, 0, 0)
  return canvas
}

/** A ball of fire that swells, cools to smoke and breaks up as `t` nears 1. */
export function fireball(t: number): Cutout {
  const canvas = painted(184, 184, (u, v) => {
    const spread = 0.3 + Math.sqrt(t) * 0.24
    const [x, y] = [(u - 0.5) / spread, (v - 0.5) / spread]
    const billow = clouds([x + 9, y + 9, t * 0.4], 3.4)
    const body = 1 - Math.hypot(x, y) - (1 - billow) * 0.42 + 0.08
    const heat = Math.min(body, 0.45) * 1.2 + billow * 0.9 - t * 0.85 + 0.12
    return [curve(HEAT, clamp(heat)), ramp(0, 0.08, Math.min(body, billow - t * t * 0.5))]
  })
  return withPlainEdges({ canvas, anchor: [92, 92] })
}

/** A wall of flame that is tallest in its middle. */
export const inferno = (width: number, height: number): Canvas =>
  painted(width, height, (u, v) => {
    const sway = noise(u * 9, v * 4, 2) * 0.7
    const heat = v * Math.sin(u * Math.PI) ** 0.4 * 1.25 - clouds([u * 15 + sway, v * 2.4, 0], 1) * 1.1 + 0.1
    return [curve(HEAT, clamp(0.36 + heat * 0.7)), ramp(-0.08, 0.2, heat)]
  })
