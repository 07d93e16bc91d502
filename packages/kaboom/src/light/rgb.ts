import { checkNumber } from "@wickwork/core"
import type { Paint } from "../hud/style.ts"
import { remember } from "../remember.ts"

const parseHex = /* @__PURE__ */ remember((paint: string): number | undefined =>
  /^#[\da-f]{6}$/i.test(paint) ? Number.parseInt(paint.slice(1), 16) : undefined,
)

/** Red, green and blue, from 0 to 1. A game may change a `Color` in place, so each frame reads it again. */
export class Rgb {
  red = 0
  green = 0
  blue = 0

  /** Takes the values of a colour, or of a grey. `name` is for an error. */
  read(name: string, paint: Paint | number): void {
    if (typeof paint === "number") {
      this.red = this.green = this.blue = checkNumber(name, paint, 0, 1)
      return
    }
    const hex = typeof paint === "string" ? parseHex(paint) : undefined
    if (hex !== undefined) {
      this.red = (hex >> 16) / 255
      this.green = ((hex >> 8) & 255) / 255
      this.blue = (hex & 255) / 255
      return
    }
    const { r, g, b } = Object(paint)
    if (!Number.isFinite(r + g + b)) {
      throw new TypeError(`${name} must be "#rrggbb" or the engine's Color, got ${JSON.stringify(paint)}`)
    }
    this.red = r / 255
    this.green = g / 255
    this.blue = b / 255
  }
}

const UNUSED = /* @__PURE__ */ new Rgb()

export function checkPaint(name: string, paint: Paint | number): void {
  UNUSED.read(name, paint)
}
