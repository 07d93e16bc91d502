import type { EngineInternals, GameObject, Point } from "../engine.ts"
import { viewOfObject } from "../view.ts"
import { Easel } from "./easel.ts"
import type { Lettering } from "./lettering.ts"
import type { HudStyle, Paint } from "./style.ts"

export type Box = [x: number, y: number, width: number, height: number]
export type Offset = [right: number, down: number]
export type Size = Pick<HudStyle, "width" | "height">
type Alignment = keyof typeof ALIGNMENTS

const ALIGNMENTS = { left: 0, center: 0.5, right: 1 }
const OUTLINE = [-1, 0, 1].flatMap((down) => [-1.3, 0, 1.3].map((right): Offset => [right, down]))
/** The engines shrink glyphs without smoothing, which drops thin strokes. A second copy restores them. */
const BOLD: Offset[] = [
  [-0.5, 0],
  [0.5, 0],
]
/** In pixels. Anything smaller is a smudge. */
const SMALLEST_TEXT = 4
/** A round corner has this many sides. */
const CORNER_SIDES = 8
/** The points of a box's four round corners, clockwise from the bottom right, each on a circle of radius 1. */
const ROUND_CORNERS = [0, 1, 2, 3].flatMap((quarter) =>
  Array.from({ length: CORNER_SIDES + 1 }, (_, step) => {
    const angle = ((quarter + step / CORNER_SIDES) * Math.PI) / 2
    return { x: Math.cos(angle), y: Math.sin(angle), atRight: quarter % 3 === 0, atBottom: quarter < 2 }
  }),
)
const outline = new Float64Array(2 * ROUND_CORNERS.length)

/** Draws in a widget's own box, whose top left is 0, 0. Nothing shows until {@link Pen.lift}. */
export class Pen {
  /** Where the object is anchored across its box: 0 at the left, 1 at the right. */
  readonly alignment: number
  readonly #k: EngineInternals
  readonly #easel: Easel
  readonly #style: HudStyle
  readonly #left: number
  readonly #top: number
  readonly #opacity: number

  constructor(k: EngineInternals, style: HudStyle, object: GameObject, { width, height }: Size) {
    const { x, y } = anchorOf(object.anchor ?? "topleft")
    this.#k = k
    this.#easel = Easel.of(k)
    this.#easel.mesh.begin(viewOfObject(k, object))
    this.#style = style
    this.alignment = (x + 1) / 2
    this.#left = -this.alignment * width
    this.#top = (-(y + 1) / 2) * height
    this.#opacity = object.opacity ?? 1
  }

  /** Draws all that it has been given. */
  lift(): void {
    this.#easel.mesh.draw()
  }

  // A box is read by index, since taking a list apart in order makes an iterator.
  box({ 0: x, 1: y, 2: width, 3: height }: Box, paint: Paint, radius = 0, opacity = 1): void {
    if (!(width > 0 && height > 0)) return
    const left = this.#left + x
    const top = this.#top + y
    const right = left + width
    const bottom = top + height
    const round = Math.min(radius, width / 2, height / 2)
    if (!(round > 0)) {
      this.#fill([left, top, right, top, right, bottom, left, bottom], paint, opacity)
      return
    }
    for (let at = 0; at < ROUND_CORNERS.length; at++) {
      const point = ROUND_CORNERS[at] as (typeof ROUND_CORNERS)[number]
      outline[2 * at] = (point.atRight ? right - round : left + round) + point.x * round
      outline[2 * at + 1] = (point.atBottom ? bottom - round : top + round) + point.y * round
    }
    this.#fill(outline, paint, opacity)
  }

  /** A box with a sheen along its top. */
  glossyBox({ 0: x, 1: y, 2: width, 3: height }: Box, paint: Paint, radius: number): void {
    this.box([x, y, width, height], paint, radius)
    // It keeps clear of round corners.
    const inset = Math.max(1, Math.min(radius, width / 2, height / 2) / 2)
    this.box([x + inset, y + 1, width - 2 * inset, height * 0.38], "#ffffff", radius - 1, 0.2)
  }

  dot(x: number, y: number, radius: number, paint: Paint): void {
    this.box([x - radius, y - radius, 2 * radius, 2 * radius], paint, radius)
  }

  /** A polygon around `x`, `y`. All of it must be in sight of its first corner. */
  shape(x: number, y: number, corners: Offset[], paint: Paint, opacity = 1): void {
    const places: number[] = []
    for (const corner of corners) places.push(this.#left + x + corner[0], this.#top + y + corner[1])
    this.#fill(places, paint, opacity)
  }

  /** The engine draws it, since it knows a sprite in all its forms, and waits for one that is loading. */
  sprite(
    { 0: x, 1: y, 2: width, 3: height }: Box,
    sprite: string | object,
    frame: number,
    tint: Paint,
    opacity = 1,
  ): void {
    if (!(width > 0)) return
    this.lift()
    const pos = this.#k.vec2(this.#left + x, this.#top + y)
    const color = this.#easel.colorOf(tint)
    this.#k.drawSprite({ sprite, frame, pos, width, height, color, opacity: opacity * this.#opacity })
  }

  widthOf(text: string, size: number): number {
    return (this.#letteringOf(text)?.width ?? 0) * size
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
    this.#dip(this.#style.frameColor, this.#opacity ** 2)
    this.#stamp(text, x, y, anchor, size, OUTLINE, Math.max(1, size / 16))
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
    this.#dip(paint, opacity)
    this.#stamp(text, x, y, anchor, size, BOLD, size / 32)
  }

  /** Adds a copy of the text at each offset, times `spread`. */
  #stamp(
    text: string,
    x: number,
    y: number,
    anchor: Alignment,
    size: number,
    copies: Offset[],
    spread: number,
  ): void {
    const lettering = size >= SMALLEST_TEXT && this.#letteringOf(text)
    if (!lettering) return
    const left = Math.round(this.#left + x) - ALIGNMENTS[anchor] * lettering.width * size
    const top = Math.round(this.#top + y) - (lettering.height * size) / 2
    for (const copy of copies)
      this.#easel.mesh.glyphs(lettering.glyphs, left + copy[0] * spread, top + copy[1] * spread, size)
  }

  #letteringOf(text: string): Lettering | undefined {
    return this.#easel.letteringOf(text, this.#style.font)
  }

  #fill(corners: ArrayLike<number>, paint: Paint, opacity: number): void {
    this.#dip(paint, opacity)
    this.#easel.mesh.polygon(corners)
  }

  #dip(paint: Paint, opacity: number): void {
    this.#easel.mesh.paint(this.#easel.colorOf(paint), opacity * this.#opacity)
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
