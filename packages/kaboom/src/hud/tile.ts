import type { Box, Offset, Pen } from "./pen.ts"
import type { HudStyle, Paint } from "./style.ts"

/** A picture for an ability or an effect. */
export interface IconOptions {
  /** A loaded sprite, or its name. It is drawn square. */
  sprite?: string | object
  /** The frame of a sprite sheet. Default 0. */
  frame?: number
  /** A letter or two, for an icon with no sprite. */
  letter?: string
  /** The colour of its rim and its ground. Default: the style's `color`. */
  color?: Paint
  /** What the sprite or letter is multiplied by. Default: white, which leaves a sprite as it is. */
  tint?: Paint
}

/** An icon. A bare string is its letter. */
export type Icon = string | IconOptions

/** The sweep's edge has this many sides. A multiple of 8 puts a point in each corner. */
const SIDES = 48

/** The rounded square that an ability or an effect is drawn in. */
export class Tile {
  readonly middle: Offset
  /** The side of the face, which is what lies inside the rim. */
  readonly side: number
  readonly #pen: Pen
  readonly #style: HudStyle
  readonly #outer: Box
  readonly #line: number

  constructor(pen: Pen, style: HudStyle, x: number, y: number, size: number) {
    this.#pen = pen
    this.#style = style
    this.#outer = [x, y, size, size]
    this.#line = Math.min(size / 8, Math.max(1, Math.round(size / 26)))
    this.middle = [x + size / 2, y + size / 2]
    this.side = size - 4 * this.#line
  }

  /** The frame and the ground, and the icon if there is one. An icon that is not lit is faint, and has no rim. */
  face(icon: Icon | undefined, lit: boolean): void {
    const { frameColor, trackColor, textColor, color: usual } = this.#style
    const {
      sprite,
      frame = 0,
      letter = "",
      color = usual,
      tint,
    } = typeof icon === "string" ? { letter: icon } : (icon ?? {})
    this.#layer(0, frameColor, 1)
    this.#layer(1, lit ? color : trackColor, 1)
    this.#layer(2, frameColor, 1)
    if (icon === undefined) return
    this.#layer(2, lit ? color : trackColor, lit ? 0.35 : 0.9)
    const { 0: x, 1: y } = this.middle
    const pen = this.#pen
    const size = Math.round(this.side * 0.84)
    if (sprite) {
      pen.sprite([x - size / 2, y - size / 2, size, size], sprite, frame, tint ?? "#ffffff", lit ? 1 : 0.4)
    } else if (letter) {
      const fitting = size * Math.min(0.8, size / pen.widthOf(letter, size))
      pen.plainText(letter, x, y + size * 0.04, "center", fitting, tint ?? textColor, lit ? 1 : 0.22)
    }
  }

  /** Shades the face between two shares of a turn, clockwise from the top. */
  sweep(from: number, to: number, opacity: number): void {
    if (!(to > from)) return
    const corners: Offset[] = [[0, 0], this.#edgeAt(from)]
    for (let step = Math.floor(from * SIDES) + 1; step < to * SIDES; step++)
      corners.push(this.#edgeAt(step / SIDES))
    corners.push(this.#edgeAt(to))
    this.#pen.shape(this.middle[0], this.middle[1], corners, this.#style.frameColor, opacity)
  }

  /** Lays a colour over the face and its rim. */
  wash(paint: Paint, opacity: number): void {
    if (opacity > 0) this.#layer(1, paint, opacity)
  }

  /** Short text on a dark tab, in the top left or the bottom right corner. */
  badge(text: string, corner: "topleft" | "botright"): void {
    if (!text) return
    const { 0: x, 1: y, 2: size } = this.#outer
    const { frameColor, textColor, radius } = this.#style
    const height = Math.round(Math.min(size / 2, Math.max(14, size * 0.3)))
    const textSize = this.#pen.sizeToFit(text, size - height / 2, height - 2)
    const width = Math.max(height, this.#pen.widthOf(text, textSize) + height / 2.5)
    const left = corner === "topleft" ? x : x + size - width
    const top = corner === "topleft" ? y : y + size - height
    this.#pen.box([left, top, width, height], frameColor, Math.min(radius, height / 3))
    this.#pen.plainText(text, left + width / 2, top + height / 2, "center", textSize, textColor)
  }

  #layer(depth: number, paint: Paint, opacity: number): void {
    const { 0: x, 1: y, 2: size } = this.#outer
    const inset = depth * this.#line
    const side = size - 2 * inset
    this.#pen.box([x + inset, y + inset, side, side], paint, this.#style.radius - inset, opacity)
  }

  /** Where a ray from the middle leaves the face, round corners included. */
  #edgeAt(turn: number): Offset {
    const right = Math.sin(turn * 2 * Math.PI)
    const down = -Math.cos(turn * 2 * Math.PI)
    const across = Math.abs(right)
    const along = Math.abs(down)
    const half = this.side / 2
    const radius = Math.min(half, Math.max(0, this.#style.radius - 2 * this.#line))
    const straight = half - radius
    let reach = half / Math.max(across, along)
    if (Math.min(across, along) * reach > straight) {
      const toCentre = straight * (across + along)
      reach = toCentre + Math.sqrt(Math.max(0, toCentre ** 2 - 2 * straight ** 2 + radius ** 2))
    }
    return [right * reach, down * reach]
  }
}
