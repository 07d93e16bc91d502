import type { Vector } from "../content/pieces.ts"

export interface ScreenPoint {
  readonly x: number
  readonly y: number
}

const CENTRE = { x: 640, y: 360 }
/** Pixels for a unit of length, one unit from the eye. */
export const FOCAL_LENGTH = 738
/** It looks down far enough that the horizon is off the screen, so every pixel is over the plane of play. */
export const PITCH = (29 * Math.PI) / 180
const COS = Math.cos(PITCH)
const SIN = Math.sin(PITCH)
const ABOVE = 7
const BEHIND = 8.5
/** Nearer than this, polygons are cut off. */
const NEAR = 0.5

/** A perspective camera that looks straight ahead and down. */
export class Camera {
  readonly eye: Vector

  /** `target` is a point in the plane of play. */
  constructor(target: Vector) {
    this.eye = eyeFor(target)
  }

  /** Closes a share of the distance to where it would look at `target` from. */
  approach(target: Vector, share: number): void {
    const wanted = eyeFor(target)
    for (const axis of ["x", "y", "z"] as const) this.eye[axis] += (wanted[axis] - this.eye[axis]) * share
  }

  /** How far in front of the eye a point is. */
  depthOf({ y, z }: Vector): number {
    return (z - this.eye.z) * COS - (y - this.eye.y) * SIN
  }

  project(point: Vector): ScreenPoint {
    const scale = FOCAL_LENGTH / Math.max(NEAR, this.depthOf(point))
    const up = (point.z - this.eye.z) * SIN + (point.y - this.eye.y) * COS
    return { x: CENTRE.x + (point.x - this.eye.x) * scale, y: CENTRE.y - up * scale }
  }

  /** The part of a polygon that is in front of the camera. */
  clip(corners: readonly Vector[]): readonly Vector[] {
    if (corners.every((corner) => this.depthOf(corner) >= NEAR)) return corners
    return corners.flatMap((from, index) => {
      const to = corners[(index + 1) % corners.length] as Vector
      const fromDepth = this.depthOf(from) - NEAR
      const toDepth = this.depthOf(to) - NEAR
      const kept = fromDepth >= 0 ? [from] : []
      return fromDepth * toDepth < 0 ? [...kept, between(from, to, fromDepth / (fromDepth - toDepth))] : kept
    })
  }

  /** The point at a height that is under a place on the screen. */
  pick({ x, y }: ScreenPoint, height: number): { x: number; z: number } {
    const up = (CENTRE.y - Math.max(0, y)) / FOCAL_LENGTH
    const depth = Math.max(1, this.eye.y - height) / (SIN - up * COS)
    return {
      x: this.eye.x + ((x - CENTRE.x) / FOCAL_LENGTH) * depth,
      z: this.eye.z + (COS + up * SIN) * depth,
    }
  }
}

function eyeFor({ x, y, z }: Vector): Vector {
  return { x, y: y + ABOVE, z: z - BEHIND }
}

export function between(from: Vector, to: Vector, share: number): Vector {
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
    z: from.z + (to.z - from.z) * share,
  }
}
