import { under, type Vector } from "../content/pieces.ts"
import { between } from "./camera.ts"
import { INK, mix, type Rgb, WHITE } from "./palette.ts"
import type { Thing } from "./things.ts"

export interface CubePose {
  readonly at: Vector
  readonly size: number
  readonly colour: Rgb
  /** In degrees. */
  readonly spin?: number
  /** Above 0 it is drawn taller and thinner, and below 0 flatter. */
  readonly stretch?: number
  /** Where its eyes turn, each from -1 to 1. */
  readonly gaze?: { readonly x: number; readonly z: number }
  readonly blinking?: boolean
  readonly falling?: boolean
  readonly opacity?: number
}

const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const

export function cubeThing(pose: CubePose): Thing {
  const { at, size, colour, spin = 0, stretch = 0, opacity = 1 } = pose
  const half = (size / 2) * (1 - stretch / 2)
  const top = at.y + size * (1 + stretch)
  const cos = Math.cos((spin * Math.PI) / 180)
  const sin = Math.sin((spin * Math.PI) / 180)
  const ring = (y: number, reach: number): Vector[] =>
    CORNERS.map(([x, z]) => ({
      x: at.x + (x * cos - z * sin) * reach,
      y,
      z: at.z + (x * sin + z * cos) * reach,
    }))

  return {
    box: under([at.x, at.z, at.y + size], size, size, size),
    // It spins, squashes and stretches.
    overhang: 0.25 * size,
    sides(brush) {
      brush.sides(ring(at.y, half), top, colour, opacity, (from, to, side) => {
        if (side > 0) return
        for (const [left, bottom, right, up, paint] of faceOf(pose)) {
          const on = (along: number, rise: number): Vector => ({
            ...between(from, to, along),
            y: at.y + (top - at.y) * rise,
          })
          brush.polygon([on(left, bottom), on(right, bottom), on(right, up), on(left, up)], paint, opacity)
        }
      })
    },
    top(brush) {
      brush.polygon(ring(top, half), mix(colour, WHITE, 0.45), opacity)
      brush.polygon(ring(top, half * 0.84), mix(colour, WHITE, 0.15), opacity)
    },
  }
}

type Patch = [left: number, bottom: number, right: number, top: number, colour: Rgb]

/** Its face, as patches on the side that the camera sees. */
function faceOf({ gaze = { x: 0, z: 0 }, blinking, falling }: CubePose): Patch[] {
  const eyes = [0.29, 0.71].flatMap((middle): Patch[] => {
    if (blinking) return [[middle - 0.13, 0.56, middle + 0.13, 0.62, INK]]
    const x = middle + 0.055 * gaze.x
    const y = 0.6 + 0.07 * gaze.z
    return [
      [middle - 0.14, 0.42, middle + 0.14, 0.82, WHITE],
      [x - 0.075, y - 0.11, x + 0.075, y + 0.11, INK],
    ]
  })
  const smile: Patch[] = [
    [0.4, 0.17, 0.6, 0.24, INK],
    [0.33, 0.22, 0.41, 0.3, INK],
    [0.59, 0.22, 0.67, 0.3, INK],
  ]
  return [...eyes, ...(falling ? [[0.41, 0.1, 0.59, 0.34, INK] satisfies Patch] : smile)]
}
