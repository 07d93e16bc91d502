import { createCanvas, Path2D } from "@napi-rs/canvas"
import { type Colour, rgb } from "./material.ts"
import { clamp, type Vec } from "./vector.ts"

/** An SVG path in an sRGB colour: filled, or drawn as a line if it has a width. */
export type Stroke = readonly [colour: number, path: string, width?: number]

/** The SVG path of an ellipse. */
export function oval(x: number, y: number, across: number, up = across): string {
  return `M${x - across} ${y} a${across} ${up} 0 1 0 ${across * 2} 0 a${across} ${up} 0 1 0 ${-across * 2} 0Z`
}

const RESOLUTION = 512

/**
 * A drawing to use as a material's colour, for faces, signs and paintings. It is projected along z,
 * with y upwards, and covers `reach` units each way from the mesh's origin.
 */
export function decal(ground: number, reach: number, strokes: readonly Stroke[]): (point: Vec) => Colour {
  const context = createCanvas(RESOLUTION, RESOLUTION).getContext("2d")
  const css = (colour: number) => `#${colour.toString(16).padStart(6, "0")}`
  const zoom = RESOLUTION / (reach * 2)
  context.fillStyle = css(ground)
  context.fillRect(0, 0, RESOLUTION, RESOLUTION)
  context.setTransform(zoom, 0, 0, -zoom, RESOLUTION / 2, RESOLUTION / 2)
  context.lineCap = "round"
  context.lineJoin = "round"
  for (const [colour, path, width] of strokes) {
    context.fillStyle = css(colour)
    context.strokeStyle = css(colour)
    context.lineWidth = width ?? 1
    if (width) context.stroke(new Path2D(path))
    else context.fill(new Path2D(path))
  }
  const pixels = new DataView(context.getImageData(0, 0, RESOLUTION, RESOLUTION).data.slice().buffer)
  const texel = (offset: number) => clamp(Math.floor(RESOLUTION / 2 + offset * zoom), 0, RESOLUTION - 1)
  return ([x, y]) => rgb(pixels.getUint32((texel(-y) * RESOLUTION + texel(x)) * 4) >>> 8)
}
