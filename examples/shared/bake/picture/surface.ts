import type { Colour, Material } from "./material.ts"
import { directionIn } from "./model.ts"
import type { Raster } from "./raster.ts"
import { discHands } from "./shadow.ts"
import type { Solid } from "./solid.ts"
import { along, clamp, cross, dot, scale, subtract, unit, type Vec } from "./vector.ts"
import { rayThrough } from "./view.ts"

/** What one sample of the picture lands on. */
export interface Surface {
  readonly point: Vec
  readonly normal: Vec
  readonly toEye: Vec
  readonly colour: Colour
  readonly material: Material
  /** From 0 in a crevice to 1 in the open. */
  readonly openness: number
  /** Which of its pixel's four samples this is. */
  readonly hand: number
}

const HANDS = discHands(6)

export const handAt = (x: number, y: number): number => (x & 1) + (y & 1) * 2

function weigh(values: readonly Vec[], corners: Vec, weights: Vec): Vec {
  const first = scale(values[corners[0]] as Vec, weights[0])
  return along(along(first, values[corners[1]] as Vec, weights[1]), values[corners[2]] as Vec, weights[2])
}

function bumped(normal: Vec, point: Vec, bump: (point: Vec) => number): Vec {
  const step = 0.0005
  const here = bump(point)
  const slope: Vec = [
    bump([point[0] + step, point[1], point[2]]) - here,
    bump([point[0], point[1] + step, point[2]]) - here,
    bump([point[0], point[1], point[2] + step]) - here,
  ]
  return along(normal, along(slope, normal, -dot(slope, normal)), -1 / step)
}

/** Ambient occlusion: how little of what is drawn nearby rises over the point. */
function clearance({ view, nearness }: Raster, x: number, y: number, point: Vec, normal: Vec): number {
  const near = nearness[y * view.width + x] as number
  const pixels = Math.min(0.28 * view.focal * near, view.height * 0.05)
  const reach = pixels / (view.focal * near)
  const taps = HANDS[handAt(x, y)] as Vec[]
  let blocked = 0
  for (const tap of taps) {
    const column = clamp(Math.round(x + tap[0] * pixels), 0, view.width - 1)
    const row = clamp(Math.round(y + tap[1] * pixels), 0, view.height - 1)
    const other = nearness[row * view.width + column] as number
    if (other === 0) continue
    const offset = subtract(along(view.eye, rayThrough(view, column + 0.5, row + 0.5), 1 / other), point)
    const gap = Math.sqrt(dot(offset, offset)) + 1e-6
    blocked += Math.max(0, dot(offset, normal) / gap - 0.15) * clamp(2 - gap / (reach * 1.2))
  }
  return clamp(1 - (blocked * 2.2) / taps.length)
}

export function surfaceAt(raster: Raster, solid: Solid, x: number, y: number): Surface {
  const { view } = raster
  const { mesh, material, points } = solid
  const pixel = y * view.width + x
  const start = raster.triangle?.[pixel] as number
  const corners = [mesh.triangles[start], mesh.triangles[start + 1], mesh.triangles[start + 2]] as Vec
  const ray = rayThrough(view, x + 0.5, y + 0.5)
  const point = along(view.eye, ray, 1 / (raster.nearness[pixel] as number))

  const first = points[corners[0]] as Vec
  const toSecond = subtract(points[corners[1]] as Vec, first)
  const toThird = subtract(points[corners[2]] as Vec, first)
  const facing = cross(toSecond, toThird)
  const offset = subtract(point, first)
  const area = dot(facing, facing) || 1
  const second = clamp(dot(cross(offset, toThird), facing) / area)
  const third = clamp(dot(cross(toSecond, offset), facing) / area)
  const weights: Vec = [1 - second - third, second, third]

  const local = weigh(mesh.points, corners, weights)
  const smooth = weigh(mesh.normals, corners, weights)
  const outward = unit(directionIn(solid.normalFrame, smooth))
  const side = dot(outward, facing) * dot(ray, facing) > 0 ? -1 : 1
  const rough = material.bump && unit(directionIn(solid.normalFrame, bumped(smooth, local, material.bump)))
  const baked = mesh.openness
  const crevice = baked ? dot([baked[corners[0]], baked[corners[1]], baked[corners[2]]] as Vec, weights) : 1
  return {
    point,
    normal: scale(rough ?? outward, side),
    toEye: unit(scale(ray, -1)),
    colour: typeof material.colour === "function" ? material.colour(local) : material.colour,
    material,
    openness: material.glow ? 1 : crevice ** 1.6 * clearance(raster, x, y, point, scale(outward, side)),
    hand: handAt(x, y),
  }
}
