import { type Frame, type Model, normalFrame, type Part, partsOf, pointIn } from "./model.ts"
import { distance, mix, type Vec } from "./vector.ts"

export interface Sphere {
  readonly centre: Vec
  readonly radius: number
}

/** A part moved into the world, ready to draw. */
export interface Solid extends Part {
  readonly points: readonly Vec[]
  readonly normalFrame: Frame
  readonly bounds: Sphere
}

function sphereRound(points: readonly Vec[]): Sphere {
  let low: Vec = [Infinity, Infinity, Infinity]
  let high: Vec = [-Infinity, -Infinity, -Infinity]
  for (const [x, y, z] of points) {
    low = [Math.min(low[0], x), Math.min(low[1], y), Math.min(low[2], z)]
    high = [Math.max(high[0], x), Math.max(high[1], y), Math.max(high[2], z)]
  }
  const centre = mix(low, high, 0.5)
  return { centre, radius: points.reduce((most, point) => Math.max(most, distance(point, centre)), 0) }
}

export const boundsOf = (solids: readonly Solid[]): Sphere =>
  sphereRound(solids.flatMap((each) => each.points))

export function solidsOf(model: Model): Solid[] {
  return partsOf(model).map(({ mesh, material, frame }) => {
    const points = mesh.points.map((point) => pointIn(frame, point))
    return { mesh, material, frame, points, normalFrame: normalFrame(frame), bounds: sphereRound(points) }
  })
}
