import { checkNumber } from "@wickwork/core"
import { checkSize, isCoordinate } from "../checks.ts"
import { type Circle, FARTHEST, type Point } from "../shapes.ts"

export function checkSpot(spot: Readonly<Point>): void {
  if (isCoordinate(spot.x) && isCoordinate(spot.y)) return
  checkNumber("x", spot.x, -FARTHEST, FARTHEST)
  checkNumber("y", spot.y, -FARTHEST, FARTHEST)
}

export function checkDisc(disc: Readonly<Circle>): void {
  // Read here, since a read that has also met every shape of spot allocates.
  const { x, y, radius } = disc
  if (isCoordinate(x) && isCoordinate(y) && isCoordinate(radius) && radius >= 0) return
  checkSpot(disc)
  checkSize("radius", radius, 0)
}
