import type { Point } from "@wickwork/kaboom"
import type { Anchor } from "kaboom"
import { type Engine, HEIGHT, WIDTH } from "../../shared/game.ts"
import { type Area, FONT, placementOf } from "./assets.ts"

export const COLORS = {
  bone: "#f3ead7",
  amber: "#f2b84b",
  blood: "#e8493f",
  verdigris: "#6fd6a8",
  deepGreen: "#12352a",
  grey: "#b9bcc0",
  deepGrey: "#33363a",
  soot: "#0b0907",
  black: "#000000",
}

export const SCREEN: Area = { x: 0, y: 0, width: WIDTH, height: HEIGHT }

export function contains({ x, y, width, height }: Area, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height
}

export function grown({ x, y, width, height }: Area, by: number): Area {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by }
}

interface PictureOptions {
  opacity?: number
  /** From 0 for black to 1 for as baked. */
  brightness?: number
  /** The corner and the scale of the frame that it is drawn in. */
  frame?: Point & { scale: number }
  /** How much of it shows, from the top down, as of a falling shutter. */
  lowered?: number
}

/** Short ways to draw Night Shift's pictures, boxes and text. */
export class Painter {
  readonly #k: Engine

  constructor(k: Engine) {
    this.#k = k
  }

  picture(name: string, { opacity = 1, brightness = 1, frame, lowered = 1 }: PictureOptions = {}): void {
    if (opacity <= 0 || lowered <= 0) return
    const k = this.#k
    const { x, y, width, height } = placementOf(name)
    const { x: left = 0, y: top = 0, scale = 1 } = frame ?? {}
    // Half a pixel in from each edge, or filtering would blend in the picture's neighbours in the atlas.
    const quad = k.quad(0.5 / width, 0.5 / height, 1 - 1 / width, lowered - 1 / height)
    k.drawSprite({
      sprite: name,
      pos: k.vec2(left + x * scale, top + y * scale),
      width: width * scale,
      height: height * scale * lowered,
      quad,
      opacity,
      color: k.rgb(255 * brightness, 255 * brightness, 255 * brightness),
    })
  }

  box({ x, y, width, height }: Area, color: string, opacity = 1, radius = 0): void {
    const k = this.#k
    if (opacity > 0) k.drawRect({ pos: k.vec2(x, y), width, height, color: k.rgb(color), opacity, radius })
  }

  disc({ x, y }: Point, radius: number, color: string, opacity = 1): void {
    const k = this.#k
    k.drawCircle({ pos: k.vec2(x, y), radius, color: k.rgb(color), opacity })
  }

  line(from: Point, to: Point, color: string, opacity = 1): void {
    const k = this.#k
    k.drawLine({ p1: k.vec2(from.x, from.y), p2: k.vec2(to.x, to.y), width: 2, color: k.rgb(color), opacity })
  }

  text(
    text: string,
    { x, y }: Point,
    size: number,
    color: string,
    anchor: Anchor = "center",
    opacity = 1,
  ): void {
    const k = this.#k
    if (opacity <= 0) return
    k.drawText({
      text: k.safeText(text),
      pos: k.vec2(x, y),
      size,
      font: FONT,
      color: k.rgb(color),
      anchor,
      opacity,
    })
  }
}
