import type { EngineInternals, GameObject, Point } from "../engine.ts"
import { safeText } from "../safe-text.ts"
import type { HudStyle, Paint } from "./style.ts"

export type Box = [x: number, y: number, width: number, height: number]
export type Offset = [right: number, down: number]
export type Size = Pick<HudStyle, "width" | "height">
type Alignment = "left" | "center" | "right"

const OUTLINE = [-1, 0, 1].flatMap((down) => [-1.3, 0, 1.3].map((right): Offset => [right, down]))
/** The engines shrink glyphs without smoothing, which drops thin strokes. A second copy restores them. */
const BOLD: Offset[] = [
  [-0.5, 0],
  [0.5, 0],
]
/** In pixels. Anything smaller is a smudge. */
const SMALLEST_TEXT = 4

/** Draws in a widget's own box, whose top left is 0, 0. */
export class Pen {
  /** Where the object is anchored across its box: 0 at the left, 1 at the right. */
  readonly alignment: number
  readonly #k: EngineInternals
  readonly #style: HudStyle
  readonly #left: number
  readonly #top: number
  readonly #opacity: number

  constructor(k: EngineInternals, style: HudStyle, object: GameObject, { width, height }: Size) {
    const { x, y } = anchorOf(object.anchor ?? "topleft")
    this.#k = k
    this.#style = style
    this.alignment = (x + 1) / 2
    this.#left = -this.alignment * width
    this.#top = (-(y + 1) / 2) * height
    this.#opacity = object.opacity ?? 1
  }

  box([x, y, width, height]: Box, paint: Paint, radius = 0, opacity = 1): void {
    if (width > 0 && height > 0) {
      this.#k.drawRect({ ...this.#at(x, y, paint, opacity), width, height, radius: Math.max(0, radius) })
    }
  }

  /** A box with a sheen along its top. */
  glossyBox([x, y, width, height]: Box, paint: Paint, radius: number): void {
    this.box([x, y, width, height], paint, radius)
    // It keeps clear of round corners.
    const inset = Math.max(1, Math.min(radius, width / 2, height / 2) / 2)
    this.box([x + inset, y + 1, width - 2 * inset, height * 0.38], "#ffffff", radius - 1, 0.2)
  }

  dot(x: number, y: number, radius: number, paint: Paint): void {
    this.#k.drawCircle({ ...this.#at(x, y, paint, 1), radius })
  }

  /** A polygon around `x`, `y`. All of it must be in sight of its first corner. */
  shape(x: number, y: number, corners: Offset[], paint: Paint, opacity = 1): void {
    const pts = corners.map(([right, down]) => this.#k.vec2(right, down))
    this.#k.drawPolygon({ ...this.#at(x, y, paint, opacity), pts })
  }

  sprite([x, y, width, height]: Box, sprite: string | object, frame: number, tint: Paint, opacity = 1): void {
    if (width > 0) this.#k.drawSprite({ ...this.#at(x, y, tint, opacity), sprite, frame, width, height })
  }

  widthOf(text: string, size: number): number {
    return this.#k.formatText(this.#lettering(text, size)).width
  }

  /** The style's text size, or as much less as it takes for `text` to fit. */
  sizeToFit(text: string, width: number, height: number): number {
    const size = Math.min(this.#style.textSize, height)
    const natural = this.widthOf(text, size)
    return natural > width ? (size * width) / natural : size
  }

  /** Text centred on `y`, with an outline that keeps it legible on any ground. */
  text(text: string, x: number, y: number, anchor: Alignment, size: number): void {
    // The copies overlap, so they must fade faster than the rest.
    const outline = OUTLINE.map(scaledBy(Math.max(1, size / 16)))
    this.#stamp(text, [x, y], anchor, size, this.#style.frameColor, this.#opacity ** 2, outline)
    this.plainText(text, x, y, anchor, size, this.#style.textColor)
  }

  /** Text with no outline, for a ground that the widget has drawn itself. */
  plainText(
    text: string,
    x: number,
    y: number,
    anchor: Alignment,
    size: number,
    paint: Paint,
    opacity = 1,
  ): void {
    this.#stamp(text, [x, y], anchor, size, paint, opacity, BOLD.map(scaledBy(size / 32)))
  }

  #stamp(
    text: string,
    [x, y]: Offset,
    anchor: Alignment,
    size: number,
    paint: Paint,
    opacity: number,
    copies: Offset[],
  ): void {
    if (!text || size < SMALLEST_TEXT) return
    const layout = this.#k.formatText({
      ...this.#lettering(text, size),
      ...this.#at(x, y, paint, opacity),
      anchor,
    })
    for (const [right, down] of copies) {
      const pos = this.#k.vec2(Math.round(this.#left + x) + right, Math.round(this.#top + y) + down)
      this.#k.drawFormattedText({ ...layout, opt: { ...layout.opt, pos } })
    }
  }

  #lettering(text: string, size: number): object {
    return { text: safeText(this.#k, text), font: this.#style.font, size }
  }

  #at(x: number, y: number, paint: Paint, opacity: number): object {
    return {
      pos: this.#k.vec2(this.#left + x, this.#top + y),
      color: typeof paint === "string" ? this.#k.rgb(paint) : paint,
      opacity: opacity * this.#opacity,
    }
  }
}

export function scaledBy(factor: number): (offset: Offset) => Offset {
  return ([right, down]) => [right * factor, down * factor]
}

function anchorOf(anchor: string | Point): Point {
  if (typeof anchor !== "string") return anchor
  return {
    x: Number(anchor.endsWith("right")) - Number(anchor.endsWith("left")),
    y: Number(anchor.startsWith("bot")) - Number(anchor.startsWith("top")),
  }
}
