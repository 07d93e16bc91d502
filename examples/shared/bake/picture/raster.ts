import type { Solid, Sphere } from "./solid.ts"
import { dot, mix, subtract, type Vec } from "./vector.ts"
import { project, type View } from "./view.ts"

const NEAR = 0.02

/** Records which triangle is nearest at each pixel of a view. */
export class Raster {
  readonly view: View
  /** One over the depth, and 0 where there is nothing. */
  readonly nearness: Float32Array
  /** Which solid and which of its triangles. Shadow maps leave these out. */
  readonly solid: Int32Array | undefined
  readonly triangle: Int32Array | undefined
  #solid = 0
  #triangle = 0

  /** Anything further away than `behind` is hidden. */
  constructor(view: View, solids: readonly Solid[], options: { depthOnly?: boolean; behind?: Raster } = {}) {
    const pixels = view.width * view.height
    this.view = view
    this.nearness = options.behind?.nearness.slice() ?? new Float32Array(pixels)
    this.solid = options.depthOnly ? undefined : new Int32Array(pixels).fill(-1)
    this.triangle = options.depthOnly ? undefined : new Int32Array(pixels)
    solids.forEach((solid, index) => {
      this.#solid = index
      if (this.#sees(solid.bounds)) this.#draw(solid)
    })
  }

  #sees({ centre, radius }: Sphere): boolean {
    const { eye, right, up, ahead, focal, width, height, centre: middle } = this.view
    const offset = subtract(centre, eye)
    const depth = dot(offset, ahead)
    const within = (across: number, pixels: number) => {
      return across * focal - depth * pixels < radius * Math.hypot(focal, pixels)
    }
    const x = dot(offset, right)
    const y = dot(offset, up)
    const between = within(x, width - middle[0]) && within(-x, middle[0])
    return depth > -radius && between && within(y, middle[1]) && within(-y, height - middle[1])
  }

  #draw({ points, mesh: { triangles } }: Solid): void {
    const pixels = points.map((point) => project(this.view, point))
    for (let start = 0; start < triangles.length; start += 3) {
      const a = pixels[triangles[start] as number] as Vec
      const b = pixels[triangles[start + 1] as number] as Vec
      const c = pixels[triangles[start + 2] as number] as Vec
      this.#triangle = start
      if (a[2] > NEAR && b[2] > NEAR && c[2] > NEAR) this.#fill(a, b, c)
      else if (a[2] > NEAR || b[2] > NEAR || c[2] > NEAR) {
        this.#clip(triangles.slice(start, start + 3).map((index) => points[index] as Vec))
      }
    }
  }

  /** Draws the part of a triangle that lies in front of the eye. */
  #clip(corners: readonly Vec[]): void {
    const kept: Vec[] = []
    corners.forEach((from, index) => {
      const to = corners[(index + 1) % 3] as Vec
      const start = project(this.view, from)[2] - NEAR
      const end = project(this.view, to)[2] - NEAR
      if (start > 0) kept.push(project(this.view, from))
      if (start > 0 !== end > 0) kept.push(project(this.view, mix(from, to, start / (start - end))))
    })
    for (let last = 2; last < kept.length; last++) {
      this.#fill(kept[0] as Vec, kept[last - 1] as Vec, kept[last] as Vec)
    }
  }

  #fill(a: Vec, b: Vec, c: Vec): void {
    const { nearness, solid, triangle } = this
    const { width, height } = this.view
    const top = Math.max(0, Math.ceil(Math.min(a[1], b[1], c[1]) - 0.5))
    const bottom = Math.min(height, Math.ceil(Math.max(a[1], b[1], c[1]) - 0.5))
    if (top >= bottom) return
    const area = (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1])
    if (area === 0) return
    const toB = 1 / b[2] - 1 / a[2]
    const toC = 1 / c[2] - 1 / a[2]
    const perColumn = (toB * (c[1] - a[1]) - toC * (b[1] - a[1])) / area
    const perRow = (toC * (b[0] - a[0]) - toB * (c[0] - a[0])) / area

    for (let row = top; row < bottom; row++) {
      const y = row + 0.5
      const left = Math.min(cut(a, b, y, Infinity), cut(b, c, y, Infinity), cut(c, a, y, Infinity))
      const right = Math.max(cut(a, b, y, -Infinity), cut(b, c, y, -Infinity), cut(c, a, y, -Infinity))
      const end = Math.min(width, Math.ceil(right - 0.5))
      const base = 1 / a[2] + (y - a[1]) * perRow + (0.5 - a[0]) * perColumn
      for (let column = Math.max(0, Math.ceil(left - 0.5)); column < end; column++) {
        const pixel = row * width + column
        const near = base + column * perColumn
        if (near <= (nearness[pixel] as number)) continue
        nearness[pixel] = near
        if (solid && triangle) {
          solid[pixel] = this.#solid
          triangle[pixel] = this.#triangle
        }
      }
    }
  }
}

/** The x at which an edge crosses a row. */
function cut(from: Vec, to: Vec, y: number, missed: number): number {
  if (from[1] <= y === to[1] <= y) return missed
  return from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1])
}
