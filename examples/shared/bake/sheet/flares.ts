import type { SKRSContext2D } from "@napi-rs/canvas"
import { type Cutout, hash, lerp, oval, type Point2, series, TAU } from "../picture/index.ts"
import { wave } from "../rig/index.ts"
import { drawing, polar, polygon, star, trace } from "./drawing.ts"

/** A teardrop that is round at the origin and licks upwards. `t` runs once round its flicker. */
export function tongue(radius: number, length: number, t: number): string {
  const side = (sign: number) =>
    series(16, (v): Point2 => {
      const width =
        radius * (1 - v ** 1.5) * (1 + Math.sin(v * 9 - t * TAU + sign) * 0.2 * Math.min(1, v * 4))
      return [
        sign * width + Math.sin(v * 5 - t * TAU) * radius * 0.45 * v,
        -v * length * (1 + wave(t * 2, 0.1) * 0.07),
      ]
    })
  const base = series(10, (v) => polar(v / 2, radius))
  return polygon([...side(1).reverse(), ...base, ...side(-1)])
}

export function blaze(pen: SKRSContext2D, radius: number, length: number, t: number): void {
  for (const [layer, colour] of ["#e0381c", "#ff8a20", "#ffd24c", "#fffbe0"].entries()) {
    trace(pen, colour, tongue(radius * (1 - layer * 0.2), length * (1 - layer * 0.22), t + layer * 0.08))
  }
}

/** Billows round the origin, which are eaten away from the inside as `t` nears 1. */
export function cloud(pen: SKRSContext2D, radius: number, t: number, colours: readonly string[]): void {
  const spread = radius * (0.3 + Math.sqrt(t) * 0.42)
  for (const [layer, colour] of colours.entries()) {
    for (let index = 0; index < 15; index++) {
      const [x, y] = polar(index * 0.382, spread * Math.sqrt((index + 1) / 15) * (1 - layer * 0.13))
      const size = radius * (0.2 + hash(index) * 0.1) * (1 - layer * 0.19) * (1 - t ** 3 * 0.55)
      trace(pen, colour, oval(x, y * 0.85 - layer * radius * 0.03, size))
    }
  }
  pen.globalCompositeOperation = "destination-out"
  if (t > 0.45) trace(pen, "#000", oval(0, radius * 0.1, spread * (t - 0.35) * 1.25, spread * (t - 0.35)))
}

export function explosion(t: number): Cutout {
  const heat = ["#40303c", "#6c4c50", "#d83c20", "#ff8a20", "#ffd24c", "#fffbe0"]
  const hottest = Math.round((1 - t) * 4)
  return drawing(192, 192, (pen) => {
    if (t < 0.4) trace(pen, "#ffe890", star(11, 62 + t * 95, 26))
    cloud(pen, 92, t, heat.slice(Math.max(0, hottest - 2), hottest + 2))
  })
}

/** An arc between two angles in turns, which is thickest near its end. */
export function crescent(radius: number, thickness: number, from: number, to: number): string {
  const edge = (depth: number) =>
    series(40, (v) => polar(lerp(from, to, v), radius - depth * Math.sin(v ** 1.8 * Math.PI)))
  return polygon([...edge(0), ...edge(thickness).reverse()])
}
