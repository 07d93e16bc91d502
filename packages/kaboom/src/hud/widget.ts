import type { WickworkComp } from "../components.ts"
import { type EngineInternals, type GameObject, inspectLine } from "../engine.ts"
import { Pen, type Size } from "./pen.ts"
import type { HudStyle } from "./style.ts"

/**
 * A component that draws a mechanic. It follows the object's `anchor` and `opacity`. Like a sprite, it is
 * the object's one shape, so a bar over a sprite goes on a child of that object.
 */
export interface WidgetComp<Style> extends WickworkComp {
  /** Its look, which you may change at any time. */
  readonly style: Style
}

/** A thing, or a function that returns the present one. It is called in each frame, and may return nothing. */
export type Live<Thing> = Thing | (() => Thing | null | undefined)

export function present<Thing>(live: Live<Thing>): Thing | undefined {
  return (typeof live === "function" ? (live as () => Thing)() : live) ?? undefined
}

export function checkMechanic(id: string, mechanic: unknown, field: string, example: string): void {
  if (!(field in Object(mechanic))) throw new TypeError(`${id} takes a mechanic, as in k.${id}(${example})`)
}

/** Reads a mechanic that may change. One that is given outright is checked now, and a function's at each read. */
export function reader<Thing>(
  id: string,
  live: Live<Thing>,
  field: string,
  example: string,
): () => Thing | undefined {
  if (typeof live !== "function") checkMechanic(id, live, field, example)
  return () => {
    const mechanic = present(live)
    if (mechanic !== undefined) checkMechanic(id, mechanic, field, example)
    return mechanic
  }
}

interface WidgetPlan<Style> {
  id: string
  defaults: Style
  /** The mechanic, a field by which to know it, and an example for the error when it is not one. */
  shows?: [mechanic: unknown, field: string, example: string]
  /** Its box, if that is not the width and height of its style. */
  size?(style: Style): Size
  inspect(style: Style): string
  draw(pen: Pen, style: Style): void
}

export function widget<Style extends HudStyle>(
  k: EngineInternals,
  chosen: Partial<Style>,
  { id, defaults, shows, size = (style) => style, inspect, draw }: WidgetPlan<Style>,
): WidgetComp<Style> {
  if (shows) checkMechanic(id, ...shows)
  const given = Object.entries(chosen).filter(([, value]) => value !== undefined)
  const style: Style = { ...defaults, ...Object.fromEntries(given) }
  const component = {
    id,
    style,
    inspect: () => inspectLine(k, id, inspect(style)),
    draw(this: GameObject) {
      const pen = new Pen(k, style, this, size(style))
      draw(pen, style)
      pen.lift()
    },
    // Lets area() make the widget clickable.
    renderArea() {
      const { width, height } = size(style)
      return new k.Rect(k.vec2(0, 0), width, height)
    },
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

/** Looks a name up in a style's table, or asks its function. */
export function entryFor<Name extends string, Entry>(
  table: { readonly [Key in Name]?: Entry } | ((name: Name) => Entry | undefined),
  name: Name,
): Entry | undefined {
  if (typeof table === "function") return table(name)
  return Object.hasOwn(table, name) ? table[name] : undefined
}
