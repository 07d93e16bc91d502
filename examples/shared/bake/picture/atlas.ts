import { type Canvas, createCanvas } from "@napi-rs/canvas"
import type { Rect } from "./view.ts"

/** A sprite sheet, and where each frame lies on it. */
export interface Atlas {
  readonly canvas: Canvas
  readonly frames: Readonly<Record<string, Rect>>
}

export interface Packing {
  /** Pixels round each frame that repeat its edge, so that smoothing never picks up a neighbour. */
  readonly padding?: number
  readonly maxSide?: number
}

/** Packs sprites in rows, tallest first, on a sheet that is roughly square. */
export function packAtlas(
  sprites: Readonly<Record<string, Canvas>>,
  { padding = 2, maxSide = 2048 }: Packing = {},
): Atlas {
  const tallestFirst = Object.entries(sprites).sort(([, a], [, b]) => b.height - a.height)
  if (tallestFirst.length === 0) throw new RangeError("An atlas needs at least one sprite, not 0")
  const padded = (side: number) => side + padding * 2
  const area = tallestFirst.reduce((sum, [, each]) => sum + padded(each.width) * padded(each.height), 0)
  const widest = Math.max(...tallestFirst.map(([, each]) => padded(each.width)))
  const width = Math.min(maxSide, 2 ** Math.ceil(Math.log2(Math.max(widest, Math.sqrt(area)))))

  const frames: Record<string, Rect> = {}
  let [left, top, bottom] = [0, 0, 0]
  for (const [name, sprite] of tallestFirst) {
    if (left + padded(sprite.width) > width) [left, top] = [0, bottom]
    frames[name] = { x: left + padding, y: top + padding, width: sprite.width, height: sprite.height }
    left += padded(sprite.width)
    bottom = Math.max(bottom, top + padded(sprite.height))
    if (left > maxSide || bottom > maxSide)
      throw new RangeError(`"${name}" does not fit on an atlas of ${maxSide} pixels a side`)
  }

  const canvas = createCanvas(width, bottom)
  for (const [name, sprite] of tallestFirst) drawExtruded(canvas, sprite, frames[name] as Rect, padding)
  return { canvas, frames }
}

function drawExtruded(sheet: Canvas, sprite: Canvas, { x, y, width, height }: Rect, padding: number): void {
  const context = sheet.getContext("2d")
  context.imageSmoothingEnabled = false
  const bands = (size: number) => [
    { from: 0, span: 1, to: -padding, stretched: padding },
    { from: 0, span: size, to: 0, stretched: size },
    { from: size - 1, span: 1, to: size, stretched: padding },
  ]
  for (const row of bands(height)) {
    for (const column of bands(width)) {
      const source = [column.from, row.from, column.span, row.span] as const
      context.drawImage(sprite, ...source, x + column.to, y + row.to, column.stretched, row.stretched)
    }
  }
}
