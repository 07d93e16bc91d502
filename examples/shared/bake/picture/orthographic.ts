import { scale, TAU, type Vec } from "./vector.ts"
import type { Camera } from "./view.ts"

export interface Framing {
  readonly width: number
  readonly height: number
  /** The pixel where the model's origin appears. The middle, unless given. */
  readonly origin?: readonly [number, number]
  /** How far the camera looks down, in degrees: 0 for a side view, 30 or more for a top-down game. */
  readonly pitch?: number
}

// From here a sprite's perspective is a small fraction of a pixel, and 32-bit depths are still fine enough.
const DISTANCE = 2000

/** A camera so far off that a thing's size does not change with its depth. */
export function orthographic(framing: Framing, pixelsPerUnit: number): Camera {
  const { width, height, origin, pitch = 0 } = framing
  if (!(pixelsPerUnit > 0)) throw new RangeError(`pixelsPerUnit must be above 0, not ${pixelsPerUnit}`)
  const angle = (pitch * TAU) / 360
  const back: Vec = [0, Math.sin(angle), Math.cos(angle)]
  const focal = DISTANCE * pixelsPerUnit
  return { eye: scale(back, DISTANCE), target: [0, 0, 0], width, height, focal, centre: origin }
}
