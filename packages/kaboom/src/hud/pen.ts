import type { EngineInternals, GameObject, Point } from "../engine.ts"
import { safeText } from "../safe-text.ts"
import type { HudStyle, Paint } from "./style.ts"

type Box = [x: number, y: number, width: number, height: number]
type Offset = [right: number, down: number]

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
  readonly #k: EngineInternals
  readonly #style: HudStyle
  readonly #left: number
  readonly #top: number
  readonly #opacity: number

  constructor(k: EngineInternals, style: HudStyle, object: GameObject) {
    const { x, y } = anchorOf(object.anchor ?? "topleft")
    this.#k = k
    this.#style = style
    this.#left = (-(x + 1) / 2) * style.width
    this.#top = (-(y + 1) / 2) * style.height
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

  /** The style's text size, or as much less as it takes for `text` to fit. */
  sizeToFit(text: string, width: number, height: number): number {
    const size = Math.min(this.#style.textSize, height)
    const natural = this.#k.formatText(this.#lettering(text, size)).width
    return natural > width ? (size * width) / natural : size
  }

  /** Text centred on `y`, with an outline that keeps it legible on any ground. */
  text(text: string, x: number, y: number, anchor: "left" | "center" | "right", size: number): void {
    if (!text || size < SMALLEST_TEXT) return
    const stamp = (paint: Paint, opacity: number, offsets: Offset[], reach: number): void => {
      const layout = this.#k.formatText({
        ...this.#lettering(text, size),
        ...this.#at(x, y, paint, opacity),
        anchor,
      })
      for (const [right, down] of offsets) {
        const pos = this.#k.vec2(
          Math.round(this.#left + x) + right * reach,
          Math.round(this.#top + y) + down * reach,
        )
        this.#k.drawFormattedText({ ...layout, opt: { ...layout.opt, pos } })
      }
    }
    // The copies overlap, so they must fade faster than the rest.
    stamp(this.#style.frameColor, this.#opacity ** 2, OUTLINE, Math.max(1, size / 16))
    stamp(this.#style.textColor, 1, BOLD, size / 32)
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

function anchorOf(anchor: string | Point): Point {
  if (typeof anchor !== "string") return anchor
  return {
    x: Number(anchor.endsWith("right")) - Number(anchor.endsWith("left")),
    y: Number(anchor.startsWith("bot")) - Number(anchor.startsWith("top")),
  }
}
