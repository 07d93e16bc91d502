import type { EngineInternals } from "../engine.ts"
import { loadedSprite, type Sprite } from "../sprite.ts"
import type { Easel } from "./easel.ts"
import type { Lettering } from "./lettering.ts"
import type { Look } from "./look.ts"
import { Part } from "./part.ts"
import { type Quad, type Quads, runsOf } from "./quads.ts"
import type { HudStyle, Paint } from "./style.ts"
import type { Rgb } from "./triangles.ts"

export type Box = [x: number, y: number, width: number, height: number]
export type Offset = [right: number, down: number]
/** What a drawing depends on, besides the widget's look. Each is compared with `===`. */
type Facts = [unknown?, unknown?, unknown?, unknown?]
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
/** A reading moves in steps of a quarter of a pixel, so that a slow one is seldom drawn afresh. */
const STEPS_A_PIXEL = 4
/** Pairs of x and y, with room for the largest shape. */
const places = new Float64Array(2 * 64)
/** Red, green, blue and opacity. */
const ink = new Float32Array(4)

/** Draws in a widget's own box, whose top left is 0, 0. It draws only inside a function given to {@link Pen.kept}. */
export class Pen {
  /** Where the object is anchored across its box: 0 at the left, 1 at the right. */
  alignment = 0
  readonly #k: EngineInternals
  readonly #easel: Easel
  readonly #style: HudStyle
  /** They outlast a look, so that a widget whose style is animated does not make new buffers in each frame. */
  readonly #parts: Part[] = []
  #partsInUse = 0
  #part = new Part()
  #left = 0
  #top = 0
  #opacity = 1

  constructor(k: EngineInternals, easel: Easel, style: HudStyle) {
    this.#k = k
    this.#easel = easel
    this.#style = style
  }

  /** Starts a new picture. The functions that {@link Pen.kept} has returned are no use after this. */
  restart({ anchorX, anchorY, width, height }: Look): void {
    this.alignment = (anchorX + 1) / 2
    this.#left = -this.alignment * width
    this.#top = (-(anchorY + 1) / 2) * height
    this.#partsInUse = 0
  }

  fadeTo(opacity: number): void {
    if (opacity === this.#opacity) return
    this.#opacity = opacity
    for (const part of this.#parts) part.expire()
  }

  /** Returns a function that shows what `draw` draws, and calls it only when its arguments have changed. */
  kept<Given extends Facts>(draw: (...facts: Given) => void): (...facts: Given) => void {
    const part = this.#parts[this.#partsInUse] ?? new Part()
    this.#parts[this.#partsInUse++] = part
    part.expire()
    // The facts are named, since a list of them would be made at each call.
    const show = (first: unknown, second: unknown, third: unknown, fourth: unknown): void => {
      if (!part.shows(first, second, third, fourth)) {
        this.#part = part
        part.restart(first, second, third, fourth)
        try {
          ;(draw as (...facts: unknown[]) => void)(first, second, third, fourth)
        } catch (error) {
          part.expire()
          throw error
        }
      }
      part.addTo(this.#easel.mesh)
    }
    return show as (...facts: unknown[]) => void
  }

  // A box is read by index, since taking a list apart in order makes an iterator.
  box({ 0: x, 1: y, 2: width, 3: height }: Box, paint: Paint, radius = 0, opacity = 1): void {
    if (!(width > 0 && height > 0)) return
    const left = this.#left + x
    const top = this.#top + y
    const round = Math.max(0, Math.min(radius, width / 2, height / 2)) || 0
    const stride = round > 0 ? 1 : CORNER_SIDES + 1
    let count = 0
    for (let at = 0; at < ROUND_CORNERS.length; at += stride, count++) {
      const point = ROUND_CORNERS[at] as (typeof ROUND_CORNERS)[number]
      places[2 * count] = left + (point.atRight ? width - round : round) + point.x * round
      places[2 * count + 1] = top + (point.atBottom ? height - round : round) + point.y * round
    }
    this.#fill(count, paint, opacity)
  }

  /** A box with a sheen along its top. */
  glossyBox(box: Box, paint: Paint, radius: number): void {
    const { 0: x, 1: y, 2: width, 3: height } = box
    this.box(box, paint, radius)
    // It keeps clear of round corners.
    const inset = Math.max(1, Math.min(radius, width / 2, height / 2) / 2)
    this.box([x + inset, y + 1, width - 2 * inset, height * 0.38], "#ffffff", radius - 1, 0.2)
  }

  dot(x: number, y: number, radius: number, paint: Paint): void {
    this.box([x - radius, y - radius, 2 * radius, 2 * radius], paint, radius)
  }

  /** A polygon around `x`, `y`, of at most 64 corners. All of it must be in sight of its first corner. */
  shape(x: number, y: number, corners: Offset[], paint: Paint, opacity = 1): void {
    for (let at = 0; at < corners.length; at++) {
      const corner = corners[at] as Offset
      places[2 * at] = this.#left + x + corner[0]
      places[2 * at + 1] = this.#top + y + corner[1]
    }
    this.#fill(corners.length, paint, opacity)
  }

  /** What `source` names, if it is ready to draw. It can be asked outside {@link Pen.kept}. */
  spriteOf(source: string | object, frame: number): Sprite | undefined {
    return loadedSprite(this.#k, source, frame)
  }

  /** A square picture around `x`, `y`. */
  sprite(
    { tex, frames }: Sprite,
    frame: number,
    x: number,
    y: number,
    size: number,
    tint: Paint,
    opacity: number,
  ): void {
    if (!(size > 0)) return
    const pos = { x: this.#left + x, y: this.#top + y }
    const quad = frames[frame] as Quad["quad"]
    this.#dip(tint, opacity)
    places.fill(0, 0, 2)
    this.#addQuads(runsOf([{ tex, quad, pos, scale: { x: 1, y: 1 }, width: size, height: size }]), 1, 1)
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
    for (let at = 0; at < copies.length; at++) {
      const copy = copies[at] as Offset
      places[2 * at] = left + copy[0] * spread
      places[2 * at + 1] = top + copy[1] * spread
    }
    this.#addQuads(lettering.runs, size, copies.length)
  }

  /** Adds a copy at each of the first `copies` places. */
  #addQuads(runs: Quads[], scale: number, copies: number): void {
    for (let at = 0; at < runs.length; at++) {
      const quads = runs[at] as Quads
      this.#part.trianglesFor(quads.texture).quads(quads, scale, places, copies, ink)
    }
  }

  #letteringOf(text: string): Lettering | undefined {
    if (!text) return undefined
    const lettering = this.#easel.letteringOf(text, this.#style.font)
    // The font may have loaded by the next frame.
    if (!lettering) this.#part.expire()
    return lettering
  }

  #fill(count: number, paint: Paint, opacity: number): void {
    this.#dip(paint, opacity)
    this.#part.trianglesFor().polygon(places, count, ink)
  }

  #dip(paint: Paint, opacity: number): void {
    const { r, g, b } = this.#colorOf(paint)
    ink[0] = r
    ink[1] = g
    ink[2] = b
    ink[3] = opacity * this.#opacity
  }

  #colorOf(paint: Paint): Rgb {
    if (typeof paint === "string") return this.#easel.parseColor(paint)
    this.#part.watch(paint as Rgb)
    return paint as Rgb
  }
}

/** A share of `length` pixels, at the nearest step. Nothing and all stay exact. */
export function stepped(share: number, length: number): number {
  const steps = Math.max(1, Math.round(length * STEPS_A_PIXEL))
  return Math.round(share * steps) / steps
}

export function scaledBy(factor: number): (offset: Offset) => Offset {
  return ([right, down]) => [right * factor, down * factor]
}
