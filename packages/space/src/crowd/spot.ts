import { checkNumber } from "@wickwork/core"
import { checkSize, isCoordinate } from "../checks.ts"
import { FARTHEST, type Point } from "../shapes.ts"

export function checkSpot(spot: Readonly<Point>): void {
  if (isCoordinate(spot.x) && isCoordinate(spot.y)) return
  checkNumber("x", spot.x, -FARTHEST, FARTHEST)
  checkNumber("y", spot.y, -FARTHEST, FARTHEST)
}

/** It takes numbers, so that each is read once. A read that has met many shapes of object is slow, and allocates. */
export function checkDisc(x: number, y: number, radius: number): void {
  if (isCoordinate(x) && isCoordinate(y) && isCoordinate(radius) && radius >= 0) return
  checkSpot({ x, y })
  checkSize("radius", radius, 0)
}
