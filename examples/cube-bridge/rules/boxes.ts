import type { Box, Vector } from "../content/pieces.ts"

export type Axis = keyof Vector
export const AXES = ["x", "y", "z"] as const

/** Boxes that overlap by less than this only touch, so rounding never wedges the cube. */
export const TOUCH = 1e-6

/** How far two boxes overlap along an axis. It is negative if there is a gap. */
export function overlapOn(axis: Axis, a: Box, b: Box): number {
  return Math.min(a.max[axis] - b.min[axis], b.max[axis] - a.min[axis])
}

export function overlaps(a: Box, b: Box, by = TOUCH): boolean {
  return overlapOn("z", a, b) > by && overlapOn("x", a, b) > by && overlapOn("y", a, b) > by
}

export function touches(a: Box, b: Box): boolean {
  return overlaps(a, b, -TOUCH)
}

export function standsOn(box: Box, floor: Box): boolean {
  return (
    Math.abs(box.min.y - floor.max.y) <= TOUCH &&
    overlapOn("x", box, floor) > TOUCH &&
    overlapOn("z", box, floor) > TOUCH
  )
}

export function shifted({ min, max }: Box, axis: Axis, by: number): Box {
  return { min: { ...min, [axis]: min[axis] + by }, max: { ...max, [axis]: max[axis] + by } }
}

export function middleOf({ min, max }: Box): Vector {
  return { x: (min.x + max.x) / 2, y: (min.y + max.y) / 2, z: (min.z + max.z) / 2 }
}

/** How much of a move along one axis a box can make. It checks the whole way, so no speed passes through a solid. */
export function sweep(box: Box, axis: Axis, distance: number, solids: readonly Box[]): number {
  let free = Math.abs(distance)
  for (const solid of solids) {
    if (AXES.some((other) => other !== axis && overlapOn(other, box, solid) <= TOUCH)) continue
    const gap = distance > 0 ? solid.min[axis] - box.max[axis] : box.min[axis] - solid.max[axis]
    if (gap >= -TOUCH) free = Math.min(free, Math.max(0, gap))
  }
  return free * Math.sign(distance)
}

/** Being lifted counts for less than being pushed aside, so a platform made on a falling cube catches it. */
const LIFT_WEIGHT = 0.25

/** The gentlest push, of at most `limit`, that frees a box from the solids that it is in. */
export function wayOut(
  box: Box,
  solids: readonly Box[],
  limit: number,
): { axis: Axis; by: number } | undefined {
  const pushes = solids
    .filter((solid) => overlaps(box, solid))
    .flatMap((solid) =>
      AXES.flatMap((axis) => [
        { axis, by: solid.max[axis] - box.min[axis] },
        { axis, by: solid.min[axis] - box.max[axis] },
      ]),
    )
    .filter(
      ({ axis, by }) =>
        Math.abs(by) <= limit && !solids.some((solid) => overlaps(shifted(box, axis, by), solid)),
    )
  const cost = ({ axis, by }: (typeof pushes)[number]): number =>
    axis === "y" && by > 0 ? by * LIFT_WEIGHT : Math.abs(by)
  return pushes.sort((a, b) => cost(a) - cost(b))[0]
}
