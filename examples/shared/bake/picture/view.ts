import { along, cross, dot, subtract, unit, type Vec } from "./vector.ts"

export interface Camera {
  readonly eye: Vec
  readonly target: Vec
  readonly width: number
  readonly height: number
  /** Pixels covered by one unit at a distance of one unit. */
  readonly focal: number
  /** The pixel where `target` appears. The middle, unless given. */
  readonly centre?: readonly [number, number]
}

/** A camera with its axes worked out. */
export interface View extends Required<Omit<Camera, "target">> {
  readonly right: Vec
  readonly up: Vec
  readonly ahead: Vec
}

export interface Rect {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

/** `zoom` multiplies the number of pixels on each side. */
export function viewOf(camera: Camera, zoom = 1): View {
  const { eye, target, width, height, focal, centre = [width / 2, height / 2] } = camera
  const ahead = unit(subtract(target, eye))
  const right = unit(cross(ahead, Math.abs(ahead[1]) > 0.999 ? [0, 0, 1] : [0, 1, 0]))
  return {
    eye,
    right,
    up: cross(right, ahead),
    ahead,
    width: Math.round(width * zoom),
    height: Math.round(height * zoom),
    focal: focal * zoom,
    centre: [centre[0] * zoom, centre[1] * zoom],
  }
}

/** The same view as seen in a floor at y = 0. */
export function reflected(view: View): View {
  const flip = ([x, y, z]: Vec): Vec => [x, -y, z]
  return { ...view, eye: flip(view.eye), right: flip(view.right), up: flip(view.up), ahead: flip(view.ahead) }
}

/** The direction through a pixel, scaled to go one unit deep. */
export function rayThrough({ ahead, right, up, centre, focal }: View, x: number, y: number): Vec {
  return along(along(ahead, right, (x - centre[0]) / focal), up, (centre[1] - y) / focal)
}

/** A point's pixel and depth. */
export function project(view: View, point: Vec): Vec {
  const offset = subtract(point, view.eye)
  const depth = dot(offset, view.ahead)
  const zoom = view.focal / depth
  return [
    view.centre[0] + dot(offset, view.right) * zoom,
    view.centre[1] - dot(offset, view.up) * zoom,
    depth,
  ]
}
