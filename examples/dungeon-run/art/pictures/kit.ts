import { createCanvas, Path2D, type SKRSContext2D } from "@napi-rs/canvas"
import {
  add,
  box,
  type Cutout,
  drawCutout,
  type Look,
  type Material,
  type Model,
  oval,
  type Point2,
  place,
  series,
  TAU,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import { strand, ZERO } from "../../../shared/bake/rig/index.ts"
import { PAPER, STRAW } from "./palette.ts"

// Every model in this folder is measured in the game's pixels, with y upwards.

/** Looking down by 30 degrees makes a square twice as wide as it is tall. */
export const PITCH = 30
/** The side of a tile whose diagonal is 80 pixels. */
export const TILE = 80 / Math.SQRT2

export type Sprites = Record<string, Cutout>

/** Names sprites `name-0`, `name-1` and so on. */
export function numbered(name: string, sprites: readonly Cutout[]): Sprites {
  return Object.fromEntries(sprites.map((sprite, index) => [`${name}-${index}`, sprite]))
}

/** Draws a model square to the room's grid. Its front faces down to the right, or with -45 to the left. */
export const onGrid = (model: Model, look: Look, turn = 45): Cutout =>
  drawCutout(place({ turn }, model), look, { pitch: PITCH })

/** A rounded box that stands on the point `foot`. */
export function block(material: Material, foot: Vec, size: Vec, bevel = 1.2): Model {
  return box(material, [foot[0], foot[1] + size[1] / 2, foot[2]], size, bevel)
}

/** A copy for each side of a square. */
export const fourWays = (...model: Model[]): Model => [0, 90, 180, 270].map((turn) => place({ turn }, model))

/** A zigzag of paper that hangs from a sacred rope. */
export const streamer = (at: Vec): Model =>
  place(
    { at },
    series(3, (t, fold) =>
      place(
        { at: [(fold % 2) * 2 - 1, -3 - t * 8, fold * 0.3], roll: 20 },
        box(PAPER, ZERO, [4, 5, 0.8], 0.2),
      ),
    ),
  )

/** A twisted straw rope along a path. */
export function rope(path: (t: number) => Vec, twists: number, radius: number): Model {
  return series(twists, (_, index) =>
    strand(
      STRAW,
      radius,
      add(path(index / twists), [0, -radius / 2, 0]),
      add(path((index + 1) / twists), [0, radius / 2, 0]),
    ),
  )
}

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
