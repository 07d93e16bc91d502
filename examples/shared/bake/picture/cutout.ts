import type { Canvas } from "@napi-rs/canvas"
import type { Model } from "./model.ts"
import { solidsOf } from "./solid.ts"
import { type Cell, drawSprite, type Look } from "./sprite.ts"
import { TAU } from "./vector.ts"

/** A sprite no larger than it has to be, and the pixel where its model's origin lies. */
export interface Cutout {
  readonly canvas: Canvas
  readonly anchor: readonly [number, number]
}

/** Draws a model that is measured in pixels, in the smallest cell that holds it and its outline. */
export function drawCutout(model: Model, look: Look, options: Pick<Cell, "pitch" | "samples"> = {}): Cutout {
  const angle = ((options.pitch ?? 0) * TAU) / 360
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)]
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const { points } of solidsOf(model)) {
    for (const [x, y, z] of points) {
      left = Math.min(left, x)
      right = Math.max(right, x)
      top = Math.min(top, z * sin - y * cos)
      bottom = Math.max(bottom, z * sin - y * cos)
    }
  }
  if (!Number.isFinite(right - left + bottom - top)) throw new RangeError("The model is empty or not finite")
  const margin = (look.ink?.width ?? 0) + 1
  const anchor = [Math.ceil(margin - left), Math.ceil(margin - top)] as const
  const width = anchor[0] + Math.ceil(right + margin)
  const height = anchor[1] + Math.ceil(bottom + margin)
  return { canvas: drawSprite(model, { ...options, width, height, origin: anchor }, look), anchor }
}
