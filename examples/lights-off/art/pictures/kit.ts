import { type Canvas, createCanvas } from "@napi-rs/canvas"
import {
  ball,
  box,
  type Cell,
  decal,
  drawSprite,
  drum,
  hoop,
  type Look,
  type Material,
  type Model,
  type Point2,
  pair,
  place,
  type Stroke,
  tube,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import { SLATE, STEEL } from "./palette.ts"

// Every model in this folder is measured in the game's pixels, with y upwards.

export const TILE = 48

export type Sprites = Record<string, Canvas>

/** Names sprites `name-0`, `name-1` and so on. */
export function numbered(name: string, sprites: readonly Canvas[]): Sprites {
  return Object.fromEntries(sprites.map((sprite, index) => [`${name}-${index}`, sprite]))
}

/** A rounded box that stands on the point `foot`. */
export function block(material: Material, foot: Vec, size: Vec, bevel = 1.2): Model {
  return box(material, [foot[0], foot[1] + size[1] / 2, foot[2]], size, bevel)
}

/** A rod curving through the points. */
export const rod = (material: Material, radius: number, ...path: Vec[]): Model => tube(material, path, radius)

/** A round plate that faces the viewer. */
export function disc(material: Material, at: Vec, radius: number, thickness = 1): Model {
  return place({ at, tilt: 90 }, drum(material, [0, 0, 0], radius, thickness))
}

/** A flat drawing centred on `at`. Its strokes are measured from that centre. */
export function panel(at: Vec, [width, height]: Point2, ground: number, strokes: readonly Stroke[]): Model {
  const colour = decal(ground, Math.max(width, height) / 2, strokes)
  return place({ at }, box({ colour, glow: 1.05 }, [0, 0, 0], [width, height, 0.6], 0.1))
}

/** Four bars round an opening centred on `at`. */
export function surround(material: Material, at: Vec, [width, height]: Point2, bar: number): Model {
  const bars = [-0.5, 0.5].map((side) => [
    box(material, [side * (width + bar), 0, 0], [bar, height + bar, 5], bar / 3),
    box(material, [0, side * (height + bar), 0], [width + bar * 2, bar, 5.4], bar / 3),
  ])
  return place({ at }, bars)
}

/** A copy at each corner of a rectangle on the floor. */
export function atCorners(x: number, z: number, ...model: Model[]): Model {
  return pair(place({ at: [x, 0, z] }, model), place({ at: [x, 0, -z] }, model))
}

export function castor(radius = 3.5): Model {
  return [hoop(SLATE, [0, radius, 0], radius - 1.2, 1.2), ball(STEEL, [0, radius, 0], radius - 1.6)]
}

/** Draws a model between copies of itself, so that its shadows and lines carry over the tile's edges. */
export function drawTile(
  model: Model,
  height: number,
  look: Look,
  repeats: "across" | "both" = "across",
): Canvas {
  const margin = 8
  const steps = [-TILE, 0, TILE]
  const copies = steps.map((x) =>
    (repeats === "both" ? steps : [0]).map((y) => place({ at: [x, y, 0] }, model)),
  )
  const cell: Cell = {
    width: TILE + margin * 2,
    height: height + margin * 2,
    origin: [TILE / 2 + margin, height + margin],
  }
  const tile = createCanvas(TILE, height)
  tile.getContext("2d").drawImage(drawSprite(copies, cell, look), -margin, -margin)
  return tile
}
