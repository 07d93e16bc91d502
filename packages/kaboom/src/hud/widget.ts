import type { WickworkComp } from "../components.ts"
import { type EngineInternals, type GameObject, inspectLine } from "../engine.ts"
import { Pen } from "./pen.ts"
import type { HudStyle } from "./style.ts"

/**
 * A component that draws a mechanic. It follows the object's `anchor` and `opacity`. Like a sprite, it is
 * the object's one shape, so a bar over a sprite goes on a child of that object.
 */
export interface WidgetComp<Style> extends WickworkComp {
  /** Its look, which you may change at any time. */
  readonly style: Style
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
    inspect: () => inspectLine(k, id, inspect()),
    draw(this: GameObject) {
      draw(new Pen(k, style, this), style)
    },
    // Lets area() make the widget clickable.
    renderArea: () => new k.Rect(k.vec2(0, 0), style.width, style.height),
  }
  return component
}

/** Rounds up, so that it shows 0 only when there is nothing left. */
export function percent(fraction: number): string {
  return `${wholeUp(fraction * 100)}%`
}

export function wholeUp(amount: number): number {
  // 0.07 * 100 is a hair over 7.
  return amount > 0 ? Math.max(1, Math.ceil(amount - 1e-9)) : 0
}
