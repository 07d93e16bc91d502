import type { WickworkComp } from "../components.ts"
import { type EngineInternals, type GameObject, inspectLine } from "../engine.ts"
import { viewOfObject } from "../view.ts"
import { Easel } from "./easel.ts"
import { Look } from "./look.ts"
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

interface WidgetPlan<Style, Reading> {
  id: string
  defaults: Style
  /** The mechanic, a field by which to know it, and an example for the error when it is not one. */
  shows?: [mechanic: unknown, field: string, example: string]
  /** What it shows now. */
  read(style: Style): Reading
  /** Its side, if it is a square. */
  sideOf?(style: Style): number
  /** Its height, if that depends on what it shows. */
  heightOf?(style: Style, reading: Reading): number
  inspect(reading: Reading, style: Style): string
  /** Lays out the widget for its present look, and returns what to call in each frame until that changes. */
  picture(pen: Pen, style: Style): (reading: Reading) => void
}

export function widget<Style extends HudStyle, Reading>(
  k: EngineInternals,
  chosen: Partial<Style>,
  plan: WidgetPlan<Style, Reading>,
): WidgetComp<Style> {
  const { id, defaults, shows, read, sideOf, heightOf } = plan
  if (shows) checkMechanic(id, ...shows)
  const given = Object.entries(chosen).filter(([, value]) => value !== undefined)
  const fields = Object.keys(defaults)
  // The fields start empty, or V8 would box each fraction among them anew whenever the look is compared.
  const blank = Object.fromEntries(fields.map((field) => [field, undefined]))
  const style: Style = Object.assign(blank, defaults, Object.fromEntries(given))
  const look = new Look(style, fields)
  const width = (): number => sideOf?.(style) ?? style.width
  const usualHeight = (): number => sideOf?.(style) ?? style.height
  let easel: Easel | undefined
  let pen: Pen | undefined
  let show: ((reading: Reading) => void) | undefined
  const component = {
    id,
    style,
    inspect: () => inspectLine(k, id, plan.inspect(read(style), style)),
    draw(this: GameObject) {
      easel ??= Easel.of(k)
      pen ??= new Pen(k, easel, style)
      const reading = read(style)
      const height = heightOf?.(style, reading) ?? usualHeight()
      if (look.update(this, width(), height, easel.refresh()) || !show) {
        pen.restart(look)
        show = plan.picture(pen, style)
      }
      pen.fadeTo(this.opacity ?? 1)
      easel.mesh.begin(viewOfObject(k, this))
      show(reading)
      easel.mesh.draw()
    },
    // Lets area() make the widget clickable. The engines ask a hidden one too, so it reads only if it must.
    renderArea: () => new k.Rect(k.vec2(0, 0), width(), heightOf?.(style, read(style)) ?? usualHeight()),
  }
  return component
}

/** Rounds up, so that it shows 0 only when there is nothing left. */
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
