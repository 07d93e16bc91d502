import { Path2D, type SKRSContext2D } from "@napi-rs/canvas"
import {
  clamp,
  clouds,
  curve,
  hash,
  type Point2,
  ramp,
  series,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import { ZERO } from "../../../../shared/bake/rig/index.ts"
import { halo, polar, polygon } from "../../../../shared/bake/sheet/index.ts"
import { painted } from "../fire.ts"
import { HEIGHT, WIDTH } from "../story.ts"

export interface CloudBank {
  readonly seed: number
  /** Colours from the shaded side to the lit one. */
  readonly tones: readonly number[]
  /** Where the light is. Like `u` and `v`, it is measured from 0 to 1. */
  readonly light: Point2
  /** How much of the sky is covered at a place, from 0 to 1. */
  readonly cover: (u: number, v: number) => number
  /** How many times wider than tall the billows are. */
  readonly flatness?: number
}

/** Billowing cloud over the whole picture, bright on the edges that face the light. */
export function cloudBank(
  pen: SKRSContext2D,
  { seed, tones, light, cover, flatness = 1.4 }: CloudBank,
): void {
  const colours = tones.map((hex): Vec => [hex >> 16, (hex >> 8) & 255, hex & 255])
  const billow = (u: number, v: number) => {
    const point: Vec = [u * 6.4, v * 3.6 * flatness, seed]
    return clouds(point, 1) * 0.86 + clouds(point, 6) * 0.14 + cover(u, v) - 1
  }
  const layer = painted(WIDTH / 2, HEIGHT / 2, (u, v) => {
    if (cover(u, v) < 0.15) return [ZERO, 0]
    const [across, down] = [light[0] - u, light[1] - v]
    const away = Math.hypot(across, down) + 0.02
    const depth = billow(u, v)
    const facing = depth - billow(u + (across / away) * 0.012, v + (down / away) * 0.022)
    return [curve(colours, clamp(0.62 + facing * 3.2 - away * 0.6 - depth * 0.3)), ramp(-0.02, 0.09, depth)]
  })
  pen.drawImage(layer, 0, 0, WIDTH, HEIGHT)
}

/** Shafts of light that fan out from a point. */
export function sunbeams(pen: SKRSContext2D, centre: Point2, reach: number, colour: string): void {
  const edge = (turns: number): Point2 => {
    const [x, y] = polar(turns, reach)
    return [centre[0] + x, centre[1] + y]
  }
  const shafts = series(22, (_, index) => {
    const start = (index + hash(index, 5) * 0.5) / 22
    return polygon([centre, edge(start), edge(start + 0.006 + hash(index, 6) * 0.016)])
  })
  pen.save()
  pen.clip(new Path2D(shafts.join("")))
  halo(pen, centre, reach, `${colour}48`, `${colour}14`, `${colour}00`)
  pen.restore()
}
