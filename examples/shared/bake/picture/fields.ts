import { clamp, dot, subtract, type Vec } from "./vector.ts"

/** Roughly the distance from a point to a solid's surface, negative inside it. */
export type Field = (x: number, y: number, z: number) => number

/** A ball, or an egg if given three radii. */
export function blob([cx, cy, cz]: Vec, radius: number | Vec): Field {
  const [rx, ry, rz] = typeof radius === "number" ? [radius, radius, radius] : radius
  return (x, y, z) => {
    const u = (x - cx) / rx
    const v = (y - cy) / ry
    const w = (z - cz) / rz
    const reach = Math.sqrt(u * u + v * v + w * w)
    const slope = Math.sqrt((u * u) / (rx * rx) + (v * v) / (ry * ry) + (w * w) / (rz * rz))
    return slope === 0 ? -Math.min(rx, ry, rz) : (reach * (reach - 1)) / slope
  }
}

/** A capsule that tapers from `radius` to `endRadius`. */
export function limb(from: Vec, to: Vec, radius: number, endRadius = radius): Field {
  const axis = subtract(to, from)
  const [ax, ay, az] = axis
  const [fx, fy, fz] = from
  const span = dot(axis, axis)
  return (x, y, z) => {
    const t = clamp(((x - fx) * ax + (y - fy) * ay + (z - fz) * az) / span)
    const gap = Math.sqrt((x - fx - ax * t) ** 2 + (y - fy - ay * t) ** 2 + (z - fz - az * t) ** 2)
    return gap - radius - (endRadius - radius) * t
  }
}

function softMin(a: number, b: number, softness: number): number {
  const overlap = Math.max(softness - Math.abs(a - b), 0) / softness
  return Math.min(a, b) - (overlap * overlap * softness) / 4
}

/** Joins solids, filling the creases between them to a width of `softness`. */
export function blend(softness: number, ...fields: Field[]): Field {
  return (x, y, z) => {
    let nearest = 1e6
    for (const field of fields) nearest = softMin(nearest, field(x, y, z), softness)
    return nearest
  }
}

/** Scoops `cuts` out of `solid`. */
export function carve(softness: number, solid: Field, ...cuts: Field[]): Field {
  const hollow = blend(softness, ...cuts)
  return (x, y, z) => -softMin(-solid(x, y, z), hollow(x, y, z), softness)
}

/** Copies the +x half of a solid to the other side. */
export function mirrored(field: Field): Field {
  return (x, y, z) => field(Math.abs(x), y, z)
}

/** Raises each part of a solid by `lift`, to bend a mouth or slump a face. */
export function bent(field: Field, lift: (x: number, y: number) => number): Field {
  return (x, y, z) => field(x, y - lift(x, y), z)
}

/** The frontmost point of a solid at x, y, for setting eyes and drips into it. */
export function frontOf(field: Field, x: number, y: number, start = 3): Vec {
  let z = start
  for (let step = 0; step < 60 && z > 0; step++) z -= field(x, y, z) * 0.7
  return [x, y, Math.max(z, 0)]
}
