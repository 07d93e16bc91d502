import type { Box, Vector } from "../content/pieces.ts"
import { AXES, middleOf, overlapOn, overlaps, TOUCH } from "../rules/boxes.ts"

export interface Placed {
  readonly box: Box
  /** How far outside its box it may be drawn. */
  readonly overhang?: number
}

/** A box is drawn in two parts, so that level platforms which overlap merge into one floor. */
export interface Layer<Thing> {
  readonly thing: Thing
  readonly part: "sides" | "top"
}

/**
 * Orders boxes from back to front. Distances cannot do that: a wide platform's middle may be nearer than the
 * cube that stands on it. But between two boxes there is a plane, and the one on the eye's side of it is in front.
 */
export function drawOrder<Thing extends Placed>(things: readonly Thing[], eye: Vector): Layer<Thing>[] {
  const layers = things.flatMap((thing): Layer<Thing>[] => {
    const sides = { thing, part: "sides" } as const
    return eye.y > thing.box.max.y ? [sides, { thing, part: "top" }] : [sides]
  })
  const comesBefore = (a: Layer<Thing>, b: Layer<Thing>): boolean => {
    if (a.thing === b.thing) return a.part === "sides"
    if (!areInLine(a.thing, b.thing, eye)) return false
    const [boxA, boxB] = [a.thing.box, b.thing.box]
    const areOneFloor = Math.abs(boxA.max.y - boxB.max.y) <= TOUCH && overlaps(boxA, boxB)
    if (!areOneFloor || (a.part === "sides" && b.part === "sides")) return isBehind(boxA, boxB, eye)
    if (a.part !== b.part) return a.part === "sides"
    // Two tops in one place would flicker, so the one listed first is always on top.
    return things.indexOf(a.thing) > things.indexOf(b.thing)
  }
  const ordered: Layer<Thing>[] = []
  const met = layers.map(() => false)
  const place = (index: number): void => {
    const layer = layers[index] as Layer<Thing>
    met[index] = true
    for (let other = 0; other < layers.length; other++)
      if (!met[other] && comesBefore(layers[other] as Layer<Thing>, layer)) place(other)
    ordered.push(layer)
  }
  // Boxes can hide each other in a ring, and the one that the walk starts from is then drawn last, and whole.
  // So the caller lists first what matters most.
  for (const index of layers.keys()) if (!met[index]) place(index)
  return ordered
}

/** Whether `near` hides some of `far`. */
export function hides(near: Box, far: Box, eye: Vector): boolean {
  return areInLine({ box: near }, { box: far }, eye) && isBehind(far, near, eye)
}

/** Whether a box is in the way of a point. It is much quicker than `hides`, for the sake of particles. */
export function hidesPoint(box: Box, point: Vector, eye: Vector): boolean {
  let enters = 0
  let leaves = 1 - TOUCH
  for (const axis of AXES) {
    const way = point[axis] - eye[axis]
    const toMin = (box.min[axis] - eye[axis]) / way
    const toMax = (box.max[axis] - eye[axis]) / way
    enters = Math.max(enters, Math.min(toMin, toMax))
    leaves = Math.min(leaves, Math.max(toMin, toMax))
  }
  return enters < leaves
}

/**
 * Whether two things share any of the screen. Scaling a box about the eye does not change how it looks, so they do
 * if some scale makes one run into the other. Each axis narrows down the scales that could.
 */
function areInLine(a: Placed, b: Placed, eye: Vector): boolean {
  const aBy = (a.overhang ?? 0) - TOUCH
  const bBy = (b.overhang ?? 0) - TOUCH
  const { min: aMin, max: aMax } = a.box
  const { min: bMin, max: bMax } = b.box
  scales.least = 0
  scales.most = Infinity
  keepBelow(aMin.x - aBy - eye.x, bMax.x + bBy - eye.x)
  keepBelow(eye.x - aMax.x - aBy, eye.x - bMin.x + bBy)
  keepBelow(aMin.z - aBy - eye.z, bMax.z + bBy - eye.z)
  keepBelow(eye.z - aMax.z - aBy, eye.z - bMin.z + bBy)
  if (scales.least >= scales.most) return false
  keepBelow(aMin.y - aBy - eye.y, bMax.y + bBy - eye.y)
  keepBelow(eye.y - aMax.y - aBy, eye.y - bMin.y + bBy)
  return scales.least < scales.most
}

/** The scales that `areInLine` has left. A frame compares thousands of pairs, so they share this. */
const scales = { least: 0, most: Infinity }

function keepBelow(scaled: number, limit: number): void {
  if (scaled > 0) scales.most = Math.min(scales.most, limit / scaled)
  else if (scaled < 0) scales.least = Math.max(scales.least, limit / scaled)
  else if (limit <= 0) scales.most = 0
}

/** For two boxes in line with the eye, whether `far` is the further. */
function isBehind(far: Box, near: Box, eye: Vector): boolean {
  let areSeparate = false
  for (const axis of AXES) {
    if (near.min[axis] >= far.max[axis] - TOUCH) {
      if (eye[axis] <= near.min[axis]) return false
    } else if (near.max[axis] <= far.min[axis] + TOUCH) {
      if (eye[axis] >= near.max[axis]) return false
    } else continue
    areSeparate = true
  }
  if (areSeparate) return true

  // They run into each other, so part them where they overlap least.
  const axis = overlapOn("x", far, near) < overlapOn("z", far, near) ? "x" : "z"
  return Math.abs(middleOf(near)[axis] - eye[axis]) < Math.abs(middleOf(far)[axis] - eye[axis])
}
