import type { WickworkComp } from "../components.ts"
import type { EngineInternals, GameObject, Point } from "../engine.ts"
import { safeText } from "../safe-text.ts"
import type { HudStyle, Paint } from "./style.ts"

/** A component that draws a mechanic. It follows the object's `anchor` and `opacity`. */
export interface WidgetComp<Style> extends WickworkComp {
  /** Its look, which you may change at any time. */
  readonly style: Style
}

type Box = [x: number, y: number, width: number, height: number]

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
    this.box([x + 1, y + 1, width - 2, height * 0.38], "#ffffff", radius - 1, 0.2)
  }

  dot(x: number, y: number, radius: number, paint: Paint): void {
    this.#k.drawCircle({ ...this.#at(x, y, paint, 1), radius })
  }

  /** Text centred on `y`, with a shadow that keeps it legible on any ground. */
  text(text: string, x: number, y: number, anchor: "left" | "center" | "right"): void {
    if (!text) return
    const { font, textSize, textColor, frameColor } = this.#style
    const shape = { text: safeText(this.#k, text), font, size: textSize, anchor }
    const drop = Math.max(1, textSize / 14)
    this.#k.drawText({ ...shape, ...this.#at(x + drop, y + drop, frameColor, 0.85) })
    this.#k.drawText({ ...shape, ...this.#at(x, y, textColor, 1) })
  }

  #at(x: number, y: number, paint: Paint, opacity: number): object {
    return {
      pos: this.#k.vec2(this.#left + x, this.#top + y),
      color: typeof paint === "string" ? this.#k.rgb(paint) : paint,
      opacity: opacity * this.#opacity,
    }
  }
}

interface WidgetPlan<Style> {
  id: string
  defaults: Style
  /** The mechanic, a field by which to know it, and an example for the error when it is not one. */
  shows: [mechanic: unknown, field: string, example: string]
  inspect(): string
  draw(pen: Pen, style: Style): void
}

export function widget<Style extends HudStyle>(
  k: EngineInternals,
  chosen: Partial<Style>,
  { id, defaults, shows: [mechanic, field, example], inspect, draw }: WidgetPlan<Style>,
): WidgetComp<Style> {
  if (!(field in Object(mechanic))) throw new TypeError(`${id} takes a mechanic, as in k.${id}(${example})`)
  const given = Object.entries(chosen).filter(([, value]) => value !== undefined)
  const style: Style = { ...defaults, ...Object.fromEntries(given) }
  const component = {
    id,
    style,
    inspect,
    draw(this: GameObject) {
      draw(new Pen(k, style, this), style)
    },
    // Lets area() make the widget clickable.
    renderArea: () => new k.Rect(k.vec2(0, 0), style.width, style.height),
  }
  return component
}

function anchorOf(anchor: string | Point): Point {
  if (typeof anchor !== "string") return anchor
  return {
    x: Number(anchor.endsWith("right")) - Number(anchor.endsWith("left")),
    y: Number(anchor.startsWith("bot")) - Number(anchor.startsWith("top")),
  }
}

/** Rounds up, so that it shows 0 only when there is nothing left. */
export function percent(fraction: number): string {
  return `${wholeUp(fraction * 100)}%`
}

export function wholeUp(amount: number): number {
  // 0.07 * 100 is a hair over 7.
  return amount > 0 ? Math.max(1, Math.ceil(amount - 1e-9)) : 0
}
