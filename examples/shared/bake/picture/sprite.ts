import { type Canvas, createCanvas } from "@napi-rs/canvas"
import { develop } from "./develop.ts"
import type { Colour } from "./material.ts"
import { type Model, place } from "./model.ts"
import { type Framing, orthographic } from "./orthographic.ts"
import { type Ink, outlined } from "./outline.ts"
import { Raster } from "./raster.ts"
import { solidsOf } from "./solid.ts"
import { Stage } from "./stage.ts"
import { scale, unit, type Vec } from "./vector.ts"
import { viewOf } from "./view.ts"

/** A light so distant that it falls evenly. */
export interface Sun {
  /** The direction in which it lies. */
  readonly from: Vec
  readonly colour: Colour
  /** Casts no shadow. */
  readonly fill?: boolean
}

/** The light and line that make a set of sprites belong together. */
export interface Look {
  readonly suns: readonly Sun[]
  readonly ambient: Colour
  readonly ink?: Ink
}

export interface Cell extends Framing {
  /** Crops the result to its content. */
  readonly trim?: boolean
  /** To each pixel: 16 unless given. Four are enough for a large picture, and much quicker. */
  readonly samples?: 4 | 16
}

// The renderer's soft shading is tuned for things about one unit across.
const PIXELS_PER_UNIT = 48
const SUN_DISTANCE = 400

/**
 * Draws a model that is measured in pixels.
 *
 * @example
 * const cell = { width: 64, height: 64, origin: [32, 56], pitch: 35 } as const
 * const directions = series(8, (_, index) => drawSprite(place({ turn: index * 45 }, knight), cell, look))
 */
export function drawSprite(model: Model, cell: Cell, { suns, ambient, ink }: Look): Canvas {
  const { width, height, pitch, origin = [width / 2, height / 2], samples = 16 } = cell
  const zoom = samples === 16 ? 2 : 1
  const camera = orthographic(
    { width: width * zoom, height: height * zoom, pitch, origin: [origin[0] * zoom, origin[1] * zoom] },
    PIXELS_PER_UNIT * zoom,
  )
  const lights = suns.map(({ from, colour, fill }) => {
    return { at: scale(unit(from), SUN_DISTANCE), power: SUN_DISTANCE ** 2, colour, fill }
  })
  const subject = place({ size: 1 / PIXELS_PER_UNIT }, model)
  let picture = new Stage({ camera, set: [], lights: [], ambient }).layer(subject, { lights })
  if (ink) {
    const raster = new Raster(viewOf(camera, 2), solidsOf(subject))
    picture = outlined(picture, raster, { ...ink, width: ink.width * zoom, gap: ink.gap / PIXELS_PER_UNIT })
  }

  const { canvas, rect } = develop(picture, { bloom: 0 })
  const frame = cell.trim
    ? { ...rect, width: Math.ceil(rect.width / zoom), height: Math.ceil(rect.height / zoom) }
    : { x: 0, y: 0, width, height }
  const large = createCanvas(frame.width * zoom, frame.height * zoom)
  large.getContext("2d").drawImage(canvas, rect.x - frame.x, rect.y - frame.y)
  const sprite = createCanvas(frame.width, frame.height)
  const context = sprite.getContext("2d")
  // At exactly half size, plain smoothing is the mean of four pixels.
  context.imageSmoothingQuality = "low"
  context.drawImage(large, 0, 0, frame.width, frame.height)
  return sprite
}
