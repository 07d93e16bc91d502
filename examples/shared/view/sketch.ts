import type { Point } from "@wickwork/kaboom"
import type { FormattedText, Quad, Texture } from "kaboom"
import { type Engine, HEIGHT, WIDTH } from "../game.ts"
import { colorOf } from "./colors.ts"
import { STRIDE, Triangles } from "./triangles.ts"

/** Where a picture goes: its top left corner, and the way from there along its top and down its side. */
export interface Placing {
  x: number
  y: number
  acrossX: number
  acrossY: number
  downX: number
  downY: number
}

const FLAT = -1
/** The engine keeps this much of a texel inside a picture. */
const INSET = 0.1

const sketches = new WeakMap<Engine, Sketch>()

/**
 * Draws pictures and flat shapes in order, many to a call. The engine makes dozens of objects for each one that it
 * draws, which is most of the cost of a busy frame. The camera may move, shake and zoom, but not turn.
 */
export class Sketch {
  readonly #k: Engine
  readonly #triangles: Triangles
  #isOpen = false
  /** Where the origin of the world is on screen. */
  #origin: Point = { x: 0, y: 0 }
  #zoom = 1
  #isFixed = false
  /** Where the next corner goes in the queue. */
  #at = 0
  #red = 1
  #green = 1
  #blue = 1
  #opacity = 1

  /** All of a game's drawing shares one. */
  static of(k: Engine): Sketch {
    const sketch = sketches.get(k) ?? new Sketch(k)
    sketches.set(k, sketch)
    return sketch
  }

  private constructor(k: Engine) {
    this.#k = k
    this.#triangles = new Triangles(k)
  }

  /** Runs some drawing, and shows it at the end. Shapes and pictures can be added only inside this. */
  draw(drawing: () => void): void {
    const wasOpen = this.#isOpen
    this.#origin = this.#k.toScreen(this.#k.vec2(0, 0))
    this.#zoom = this.#k.toScreen(this.#k.vec2(1, 0)).x - this.#origin.x
    this.#isOpen = true
    try {
      drawing()
    } finally {
      this.#isOpen = wasOpen
      this.show()
    }
  }

  /** Shows all that has been added. Call it inside `draw`, before anything that the engine or the plugin draws. */
  show(): void {
    this.#triangles.send()
  }

  /** Adds a layer to the scene. */
  addLayer(z: number, drawing: () => void): void {
    this.#k.add([this.#k.z(z), { draw: () => this.draw(drawing) }])
  }

  /** Sets the colour of the next corners. A `solid` picture is its outline, filled with that colour. */
  paint(hex: string, opacity = 1, solid = false): void {
    const { r, g, b } = colorOf(this.#k, hex)
    this.paintRgb(r, g, b, opacity)
    if (solid) this.#opacity = -this.#opacity
  }

  /** The same, from parts that run to 255. */
  paintRgb(red: number, green: number, blue: number, opacity: number): void {
    this.#red = red / 255
    this.#green = green / 255
    this.#blue = blue / 255
    this.#opacity = Math.max(0, opacity)
  }

  /** Begins a convex polygon. Give each of its corners next. One that is `fixed` ignores the camera. */
  polygon(corners: number, fixed = false, texture?: Texture): void {
    const first = this.#begin(corners, fixed, texture)
    for (let at = first + 2; at < first + corners; at++) this.#triangles.join(first, at - 1, at)
  }

  /** Begins the band between two lines. Give a corner on each line by turns, so many pairs of them. */
  band(pairs: number): void {
    const first = this.#begin(2 * pairs, false)
    for (let at = first + 2; at < first + 2 * pairs; at += 2) {
      this.#triangles.join(at - 2, at, at - 1)
      this.#triangles.join(at, at + 1, at - 1)
    }
  }

  corner(x: number, y: number, u = FLAT, v = FLAT): void {
    const { corners } = this.#triangles
    const at = this.#at
    corners[at] = ((this.#isFixed ? x : x * this.#zoom + this.#origin.x) / WIDTH) * 2 - 1
    corners[at + 1] = 1 - ((this.#isFixed ? y : y * this.#zoom + this.#origin.y) / HEIGHT) * 2
    corners[at + 2] = u
    corners[at + 3] = v
    corners[at + 4] = this.#red
    corners[at + 5] = this.#green
    corners[at + 6] = this.#blue
    corners[at + 7] = this.#opacity
    this.#at = at + STRIDE
  }

  rectangle(x: number, y: number, width: number, height: number, fixed = false): void {
    this.polygon(4, fixed)
    this.corner(x, y)
    this.corner(x + width, y)
    this.corner(x + width, y + height)
    this.corner(x, y + height)
  }

  /** Covers the whole screen. */
  cover(hex: string, opacity = 1): void {
    this.paint(hex, opacity)
    this.rectangle(0, 0, WIDTH, HEIGHT, true)
  }

  /** Adds part of a texture, tinted by the paint. */
  picture(texture: Texture, part: Quad, placing: Placing, flip = false, fixed = false): void {
    const { x, y, acrossX, acrossY, downX, downY } = placing
    const start = part.x + INSET / texture.width
    const end = part.x + part.w - INSET / texture.width
    const left = flip ? end : start
    const right = flip ? start : end
    const top = part.y + INSET / texture.height
    const bottom = part.y + part.h - INSET / texture.height
    this.polygon(4, fixed, texture)
    this.corner(x, y, left, top)
    this.corner(x + acrossX, y + acrossY, right, top)
    this.corner(x + acrossX + downX, y + acrossY + downY, right, bottom)
    this.corner(x + downX, y + downY, left, bottom)
  }

  /** Adds what `k.formatText` has laid out, with its top left corner at a point. */
  text({ chars }: FormattedText, x: number, y: number, fixed = false): void {
    for (const { tex, quad, pos, scale, width, height } of chars) {
      const placing = upright(x + pos.x, y + pos.y, width * scale.x, height * scale.y)
      this.picture(tex, quad, placing, false, fixed)
    }
  }

  #begin(corners: number, fixed: boolean, texture?: Texture): number {
    if (!this.#isOpen) throw new Error("Shapes and pictures must be added inside Sketch.draw")
    const first = this.#triangles.reserve(corners, texture)
    this.#at = first * STRIDE
    this.#isFixed = fixed
    return first
  }
}

/** The placing of a picture that is not turned, by its middle. */
export function upright(x: number, y: number, width: number, height: number): Placing {
  return { x: x - width / 2, y: y - height / 2, acrossX: width, acrossY: 0, downX: 0, downY: height }
}
