import type { Sprite } from "../sprite.ts"
import { type Box, type Offset, type Pen, stepped } from "./pen.ts"
import type { HudStyle, Paint } from "./style.ts"
import { Sweep } from "./sweep.ts"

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

type Corner = "topleft" | "botright"

/** A sprite's or a letter's share of the face. */
const ICON_SIZE = 0.84

/** The rounded square that an ability or an effect is drawn in. It keeps what it draws, so show each piece once a frame. */
export class Tile {
  readonly middle: Offset
  /** The side of the face, which is what lies inside the rim. */
  readonly side: number
  readonly #pen: Pen
  readonly #style: HudStyle
  readonly #outer: Box
  readonly #line: number
  readonly #showSweep: (from: number, to: number, opacity: number) => void
  readonly #showGround: (color: Paint | undefined, lit: boolean, isEmpty: boolean) => void
  readonly #showSprite: (sprite: Sprite, frame: number, tint: Paint | undefined, lit: boolean) => void
  readonly #showLetter: (letter: string, tint: Paint | undefined, lit: boolean) => void
  #sweep: Sweep | undefined

  constructor(pen: Pen, style: HudStyle, x: number, y: number, size: number) {
    this.#pen = pen
    this.#style = style
    this.#outer = [x, y, size, size]
    this.#line = Math.min(size / 8, Math.max(1, Math.round(size / 26)))
    this.middle = [x + size / 2, y + size / 2]
    this.side = size - 4 * this.#line
    this.#showGround = pen.kept(this.#drawGround.bind(this))
    this.#showSprite = pen.kept(this.#drawSprite.bind(this))
    this.#showLetter = pen.kept(this.#drawLetter.bind(this))
    this.#showSweep = pen.kept(this.#drawSweep.bind(this))
  }

  /** The frame and the ground, and the icon if there is one. An icon that is not lit is faint, and has no rim. */
  face(icon: Icon | undefined, lit: boolean): void {
    const options = typeof icon === "string" ? undefined : icon
    const letter = typeof icon === "string" ? icon : options?.letter
    this.#showGround(options?.color, lit, icon === undefined)
    if (options?.sprite) {
      const { frame = 0, tint } = options
      const sprite = this.#pen.spriteOf(options.sprite, frame)
      if (sprite) this.#showSprite(sprite, frame, tint, lit)
    } else if (letter) this.#showLetter(letter, options?.tint, lit)
  }

  /** Shades the face between two shares of a turn, clockwise from the top. */
  sweep(from: number, to: number, opacity: number): void {
    if (to > from) this.#showSweep(stepped(from, 4 * this.side), stepped(to, 4 * this.side), opacity)
  }

  /** Returns what lays a colour over the face and its rim. */
  newWash(): (paint: Paint, opacity: number) => void {
    return this.#pen.kept((paint: Paint, opacity: number) => {
      if (opacity > 0) this.#layer(1, paint, opacity)
    })
  }

  /** Returns what shows short text on a dark tab, in a corner. */
  newBadge(corner: Corner): (text: string | number) => void {
    return this.#pen.kept((text: string | number) => this.#drawBadge(String(text), corner))
  }

  #drawGround(color: Paint | undefined, lit: boolean, isEmpty: boolean): void {
    const { frameColor, trackColor, color: usual } = this.#style
    const paint = lit ? (color ?? usual) : trackColor
    this.#layer(0, frameColor, 1)
    this.#layer(1, paint, 1)
    this.#layer(2, frameColor, 1)
    if (!isEmpty) this.#layer(2, paint, lit ? 0.35 : 0.9)
  }

  #drawSprite(sprite: Sprite, frame: number, tint: Paint | undefined, lit: boolean): void {
    const size = Math.round(this.side * ICON_SIZE)
    this.#pen.sprite(sprite, frame, ...this.middle, size, tint ?? "#ffffff", lit ? 1 : 0.4)
  }

  #drawLetter(letter: string, tint: Paint | undefined, lit: boolean): void {
    const [x, y] = this.middle
    const size = Math.round(this.side * ICON_SIZE)
    const fitting = size * Math.min(0.8, size / this.#pen.widthOf(letter, size))
    this.#pen.plainText(
      letter,
      x,
      y + size * 0.04,
      "center",
      fitting,
      tint ?? this.#style.textColor,
      lit ? 1 : 0.22,
    )
  }

  #drawSweep(from: number, to: number, opacity: number): void {
    this.#sweep ??= Sweep.over(this.side, this.#style.radius - 2 * this.#line)
    this.#pen.shape(
      this.middle[0],
      this.middle[1],
      this.#sweep.between(from, to),
      this.#style.frameColor,
      opacity,
    )
  }

  #drawBadge(text: string, corner: Corner): void {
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
}
