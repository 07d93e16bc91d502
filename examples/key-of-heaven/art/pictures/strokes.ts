import type { SKRSContext2D } from "@napi-rs/canvas"
import { noise, series, TAU } from "../../../shared/bake/picture/index.ts"
import { polar, polygon, trace } from "../../../shared/bake/sheet/index.ts"

/** A line with a soft light round it. */
export function neon(pen: SKRSContext2D, glow: string, core: string, path: string, width: number): void {
  trace(pen, `${glow}50`, path, width * 3)
  trace(pen, core, path, width)
}

/** Draws the same thing `count` times round the origin. */
export function around(pen: SKRSContext2D, count: number, draw: (index: number) => void): void {
  for (let index = 0; index < count; index++) {
    draw(index)
    pen.rotate(TAU / count)
  }
}

/** The path round a pool. Each `seed` gives another shape. */
export const shore = (radius: number, seed = 4): string =>
  polygon(series(60, (t) => polar(t, radius * (0.8 + noise(...polar(t, 1.7), seed) * 0.25))))
