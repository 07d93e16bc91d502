import { checkNumber } from "@wickwork/core"
import { type Circle, FARTHEST, type Point } from "../shapes.ts"

// These compare in place, and call out only to throw, because passing a fraction to a function allocates.

export function checkSpot(spot: Readonly<Point>): void {
  const { x, y } = spot
  if (typeof x !== "number" || !(Math.abs(x) <= FARTHEST)) checkNumber("x", x, -FARTHEST, FARTHEST)
  if (typeof y !== "number" || !(Math.abs(y) <= FARTHEST)) checkNumber("y", y, -FARTHEST, FARTHEST)
}

export function checkDisc(disc: Readonly<Circle>): void {
  checkSpot(disc)
  const { radius } = disc
  if (typeof radius !== "number" || !(radius >= 0 && radius <= FARTHEST)) {
    checkNumber("radius", radius, 0, FARTHEST)
  }
}
