import { series } from "../../../shared/bake/picture/index.ts"
import { fillDown, polygon, trace } from "../../../shared/bake/sheet/index.ts"
import { wrappedNoise } from "./coats.ts"
import { aglow, type Pen } from "./kit.ts"

export const [WIDTH, HEIGHT] = [1280, 720]
export const NIGHT = "#14121e"

/** By the id of their level. Each stands on the origin, which is just above its level's stop. */
export type Landmarks = Readonly<Record<string, (pen: Pen) => void>>

/** The outline of land below an uneven skyline. */
export function ridge(y: number, height: number, peaks: number): string {
  const rise = (t: number) =>
    wrappedNoise(t, 0, [peaks, 1], y) * 0.75 + wrappedNoise(t, 0, [peaks * 5, 1], y) * 0.25
  return polygon([
    [0, HEIGHT],
    ...series(200, (t) => [t * WIDTH, y - rise(t) * height] as const),
    [WIDTH, HEIGHT],
  ])
}

/** A way to draw buildings: shaded from one colour down to another, with a lit edge. */
export const builtOf =
  (top: string, foot: string, edge: string) =>
  (pen: Pen, path: string): void => {
    fillDown(pen, path, [-90, 0], top, foot)
    trace(pen, edge, path, 1)
  }

export const lights = (pen: Pen, colour: string, path: string, width?: number) =>
  aglow(pen, colour, () => trace(pen, colour, path, width))
