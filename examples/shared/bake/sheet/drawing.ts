import { createCanvas, Path2D, type SKRSContext2D } from "@napi-rs/canvas"
import { type Cutout, oval, type Point2, series, TAU } from "../picture/index.ts"
import { type Animation, timesOf } from "../rig/index.ts"

export type Sprites = Record<string, Cutout>

/** Names sprites `name-0`, `name-1` and so on. */
export function numbered(name: string, sprites: readonly Cutout[]): Sprites {
  return Object.fromEntries(sprites.map((sprite, index) => [`${name}-${index}`, sprite]))
}

/** The numbered frames of an animation. `t` runs from 0 to 1. */
export const animated = (name: string, animation: Animation, draw: (t: number) => Cutout): Sprites =>
  numbered(
    name,
    timesOf(animation).map((t) => draw(t)),
  )

/** A flat drawing, made with the origin in the middle of its canvas. */
export function drawing(width: number, height: number, draw: (pen: SKRSContext2D) => void): Cutout {
  const canvas = createCanvas(width, height)
  const pen = canvas.getContext("2d")
  pen.translate(width / 2, height / 2)
  pen.lineCap = "round"
  pen.lineJoin = "round"
  draw(pen)
  return { canvas, anchor: [width / 2, height / 2] }
}

/** Fills an SVG path, or strokes it if given a width. */
export function trace(pen: SKRSContext2D, colour: string, path: string, width?: number): void {
  pen.fillStyle = colour
  pen.strokeStyle = colour
  pen.lineWidth = width ?? 1
  if (width) pen.stroke(new Path2D(path))
  else pen.fill(new Path2D(path))
}

/** A disc whose colours are spread evenly from its middle to its edge. */
export function halo(pen: SKRSContext2D, [x, y]: Point2, radius: number, ...colours: string[]): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius)
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour)
  pen.fillStyle = gradient
  pen.fill(new Path2D(oval(x, y, radius)))
}

export const polar = (turns: number, radius: number): Point2 => [
  Math.cos(turns * TAU) * radius,
  Math.sin(turns * TAU) * radius,
]

/** The SVG path of a polygon. */
export const polygon = (points: readonly Point2[]): string =>
  `M${points.map((point) => point.join(" ")).join("L")}Z`

export const star = (points: number, outer: number, inner: number): string =>
  polygon(series(points * 2, (_, index) => polar(index / (points * 2), index % 2 ? inner : outer)))

/** Fills an SVG path with colours spread evenly between two heights. */
export function fillDown(
  pen: SKRSContext2D,
  path: string,
  [top, bottom]: Point2,
  ...colours: string[]
): void {
  const gradient = pen.createLinearGradient(0, top, 0, bottom)
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour)
  pen.fillStyle = gradient
  pen.fill(new Path2D(path))
}
