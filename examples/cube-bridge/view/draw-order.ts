import type { Box, Vector } from "../content/pieces.ts"
import { AXES, middleOf, overlapOn, TOUCH } from "../rules/boxes.ts"

/** A box is drawn in two parts, so that level platforms which overlap merge into one floor. */
export interface Layer<Thing> {
  readonly thing: Thing
  readonly part: "sides" | "top"
}

/**
 * Orders boxes from back to front. Distances cannot do that: a wide platform's middle may be nearer than the
 * cube that stands on it. But between two boxes there is a plane, and the one on the eye's side of it is in front.
 */
export function drawOrder<Thing extends { readonly box: Box }>(
  things: readonly Thing[],
  eye: Vector,
): Layer<Thing>[] {
  const layers = things.flatMap((thing): Layer<Thing>[] => [
    { thing, part: "sides" },
    { thing, part: "top" },
  ])
  const ordered: Layer<Thing>[] = []
  const met = new Set<Layer<Thing>>()
  const place = (layer: Layer<Thing>): void => {
    met.add(layer)
    for (const other of layers) if (!met.has(other) && comesBefore(other, layer, eye)) place(other)
    ordered.push(layer)
  }
  // Boxes can hide each other in a ring, and the one that the walk starts from is then drawn last, and whole.
  // So the caller lists first what matters most.
  for (const layer of layers) if (!met.has(layer)) place(layer)
  return ordered
}

function comesBefore(a: Layer<{ box: Box }>, b: Layer<{ box: Box }>, eye: Vector): boolean {
  const areLevel = Math.abs(a.thing.box.max.y - b.thing.box.max.y) <= TOUCH
  if (areLevel && (a.part === "top" || b.part === "top")) {
    return a.part === "sides" && (a.thing === b.thing || !isApart(a.thing.box, b.thing.box, eye))
  }
  return a.thing !== b.thing && isBehind(a.thing.box, b.thing.box, eye)
}

/** Whether neither box can hide the other. */
function isApart(a: Box, b: Box, eye: Vector): boolean {
  return !isBehind(a, b, eye) && !isBehind(b, a, eye)
}

/** Whether `near` may hide some of `far`. */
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
