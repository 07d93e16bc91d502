import type { Sketch } from "../../shared/view/sketch.ts"
import type { Box, Vector } from "../content/pieces.ts"
import { SEA_LEVEL } from "../content/tuning.ts"
import type { Camera } from "./camera.ts"
import { type Light, mix, type Rgb } from "./palette.ts"

/** The haze begins at this depth, and all but hides what is this much further. */
export const HAZE = { from: 16, over: 85 }
/** Up to this height, things take on some of the colour of the sea. */
const DAMP_LINE = SEA_LEVEL + 3

/** The corners of a rectangle that lies flat at a height, anticlockwise from above. */
export function footprint({ min, max }: Box, y: number, inset = 0): Vector[] {
  return [
    { x: min.x + inset, y, z: min.z + inset },
    { x: max.x - inset, y, z: min.z + inset },
    { x: max.x - inset, y, z: max.z - inset },
    { x: min.x + inset, y, z: max.z - inset },
  ]
}

export type Panel = readonly [left: number, bottom: number, right: number, top: number]

/** Draws flat shapes in the 3D scene, with light and haze. */
export class Brush {
  readonly #sketch: Sketch

  constructor(
    sketch: Sketch,
    readonly camera: Camera,
    readonly light: Light,
  ) {
    this.#sketch = sketch
  }

  polygon(corners: readonly Vector[], colour: Rgb, opacity = 1): void {
    const visible = this.camera.clip(corners)
    if (visible.length < 3 || opacity <= 0) return
    this.#sketch.polygon(visible.length)
    for (const corner of visible) {
      const { x, y } = this.camera.project(corner)
      this.#paintAt(corner, colour, opacity)
      this.#sketch.corner(x, y)
    }
  }

  /** The upright faces, from `base` up to a height, that are turned to the eye. `decorate` paints on each. */
  sides(
    base: readonly Vector[],
    top: number,
    colour: Rgb,
    opacity = 1,
    decorate?: (from: Vector, to: Vector, side: number) => void,
  ): void {
    const { eye } = this.camera
    base.forEach((from, side) => {
      const to = base[(side + 1) % base.length] as Vector
      const normal = { x: to.z - from.z, z: from.x - to.x }
      if (normal.x * (eye.x - from.x) + normal.z * (eye.z - from.z) <= 0) return
      // The sun is behind the camera, to its left.
      const facing = (-0.6 * normal.x - 0.8 * normal.z) / Math.hypot(normal.x, normal.z)
      const shaded = mix(colour, this.light.shade, 0.4 - 0.27 * facing)
      this.upright(from, to, top, shaded, opacity)
      decorate?.(from, to, side)
    })
  }

  /** A face that stands on a line, and rises to a height. */
  upright(from: Vector, to: Vector, top: number, colour: Rgb, opacity = 1): void {
    // Colours blend from corner to corner, so the damp would spread all the way up a single polygon.
    this.#band(from, to, from.y, Math.min(top, DAMP_LINE), colour, opacity)
    this.#band(from, to, Math.max(from.y, DAMP_LINE), top, colour, opacity)
  }

  /** A rectangle that faces the camera, at a distance `z` along the course. */
  panel([left, bottom, right, top]: Panel, z: number, colour: Rgb, opacity = 1): void {
    this.upright({ x: left, y: bottom, z }, { x: right, y: bottom, z }, top, colour, opacity)
  }

  /** A line of some width that lies flat. */
  stripe(from: Vector, to: Vector, width: number, colour: Rgb, opacity = 1): void {
    const scale = width / 2 / (Math.hypot(to.x - from.x, to.z - from.z) || 1)
    const beside = (point: Vector, side: number): Vector => ({
      x: point.x + (to.z - from.z) * scale * side,
      y: point.y,
      z: point.z - (to.x - from.x) * scale * side,
    })
    this.polygon([beside(from, 1), beside(to, 1), beside(to, -1), beside(from, -1)], colour, opacity)
  }

  outline(corners: readonly Vector[], width: number, colour: Rgb, opacity = 1): void {
    corners.forEach((from, index) => {
      this.stripe(from, corners[(index + 1) % corners.length] as Vector, width, colour, opacity)
    })
  }

  #band(from: Vector, to: Vector, low: number, high: number, colour: Rgb, opacity: number): void {
    if (high <= low) return
    const corners = [
      { x: from.x, y: low, z: from.z },
      { x: to.x, y: low, z: to.z },
      { x: to.x, y: high, z: to.z },
      { x: from.x, y: high, z: from.z },
    ]
    this.polygon(corners, colour, opacity)
  }

  /** Takes up a colour as it is seen at a point, through the damp and the haze. */
  #paintAt(at: Vector, colour: Rgb, opacity: number): void {
    const wet = 0.55 * Math.max(0, Math.min(1, (DAMP_LINE - at.y) / (DAMP_LINE - SEA_LEVEL)))
    const far = Math.max(0, Math.min(0.94, (this.camera.depthOf(at) - HAZE.from) / HAZE.over))
    const seen = mix(mix(colour, this.light.sea, wet), this.light.haze, far)
    this.#sketch.paintRgb(seen[0], seen[1], seen[2], opacity)
  }
}
