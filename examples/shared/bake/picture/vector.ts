/** A point or direction: x to the right, y up, z towards the viewer. */
export type Vec = readonly [number, number, number]

export const TAU = Math.PI * 2

export const add = (a: Vec, b: Vec): Vec => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
export const subtract = (a: Vec, b: Vec): Vec => [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
export const multiply = (a: Vec, b: Vec): Vec => [a[0] * b[0], a[1] * b[1], a[2] * b[2]]
export const scale = (a: Vec, by: number): Vec => [a[0] * by, a[1] * by, a[2] * by]
export const dot = (a: Vec, b: Vec): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
export const length = (a: Vec): number => Math.sqrt(dot(a, a))
export const distance = (a: Vec, b: Vec): number => length(subtract(a, b))
export const unit = (a: Vec): Vec => scale(a, 1 / (length(a) || 1))

export function cross(a: Vec, b: Vec): Vec {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

/** The point `steps` times `direction` away from `from`. */
export function along(from: Vec, direction: Vec, steps: number): Vec {
  return [from[0] + direction[0] * steps, from[1] + direction[1] * steps, from[2] + direction[2] * steps]
}

export function mix(a: Vec, b: Vec, t: number): Vec {
  return [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t, a[2] + (b[2] - a[2]) * t]
}

export const lerp = (a: number, b: number, t: number): number => a + (b - a) * t
export const clamp = (value: number, low = 0, high = 1): number => Math.min(high, Math.max(low, value))
export const fraction = (value: number): number => value - Math.floor(value)

/** Eases from 0 at `from` to 1 at `to`. Either may be the larger. */
export function ramp(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from))
  return t * t * (3 - 2 * t)
}

/** Makes `count` things. `t` runs from 0 for the first to 1 for the last. */
export function series<T>(count: number, make: (t: number, index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(count > 1 ? index / (count - 1) : 0.5, index))
}

/** A smooth curve through the points, for `t` from 0 to 1. */
export function curve(points: readonly Vec[], t: number): Vec {
  const last = points.length - 1
  const index = Math.min(last - 1, Math.floor(clamp(t) * last))
  const point = (offset: number) => points[clamp(index + offset, 0, last)] as Vec
  const s = t * last - index
  const before = scale(point(-1), (-s * (1 - s) ** 2) / 2)
  const start = along(before, point(0), 1 - 2.5 * s * s + 1.5 * s ** 3)
  const end = along(start, point(1), s / 2 + 2 * s * s - 1.5 * s ** 3)
  return along(end, point(2), (-s * s * (1 - s)) / 2)
}
