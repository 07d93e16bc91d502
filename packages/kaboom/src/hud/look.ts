import type { GameObject, Point } from "../engine.ts"
import { remember } from "../remember.ts"

const anchorNamed = /* @__PURE__ */ remember(
  (name: string): Point => ({
    x: Number(name.endsWith("right")) - Number(name.endsWith("left")),
    y: Number(name.startsWith("bot")) - Number(name.startsWith("top")),
  }),
)

/** All that a widget's layout depends on, as it was last seen. A game may change any of it at any time. */
export class Look {
  /** From -1 at the left or top to 1 at the right or bottom. */
  anchorX = 0
  anchorY = 0
  width = 0
  height = 0
  #edition = -1
  readonly #style: Record<string, unknown>
  readonly #fields: string[]
  readonly #values: unknown[]

  constructor(style: object, fields: string[]) {
    this.#style = style as Record<string, unknown>
    this.#fields = fields
    this.#values = fields.map((field) => this.#style[field])
  }

  /** Returns whether anything has changed. `edition` is that of the fonts. */
  update({ anchor }: GameObject, width: number, height: number, edition: number): boolean {
    const { x, y } = anchor && typeof anchor === "object" ? anchor : anchorNamed(anchor ?? "topleft")
    const isSame =
      !this.#updateStyle() &&
      x === this.anchorX &&
      y === this.anchorY &&
      width === this.width &&
      height === this.height &&
      edition === this.#edition
    if (isSame) return false
    this.anchorX = x
    this.anchorY = y
    this.width = width
    this.height = height
    this.#edition = edition
    return true
  }

  #updateStyle(): boolean {
    let hasChanged = false
    for (let at = 0; at < this.#fields.length; at++) {
      const value = this.#style[this.#fields[at] as string]
      if (value === this.#values[at]) continue
      this.#values[at] = value
      hasChanged = true
    }
    return hasChanged
  }
}
