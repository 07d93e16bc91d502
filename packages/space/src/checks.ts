import { checkNumber } from "@wickwork/core"
import { FARTHEST, type Point } from "./shapes.ts"

const FARTHEST_SQUARED = FARTHEST * FARTHEST

/**
 * Code that runs often tests a point with `isCoordinate` itself, and calls this only to throw. A read that has
 * met many shapes of object, as the one here has, is slow and allocates.
 */
export function checkPoint(name: string, point: Point): void {
  if (isCoordinate(point?.x) && isCoordinate(point.y)) return
  checkNumber(`${name}.x`, point?.x, -FARTHEST, FARTHEST)
  checkNumber(`${name}.y`, point.y, -FARTHEST, FARTHEST)
}

/** Short enough for V8 always to inline. `Math.abs` would allocate until its caller is fully optimised. */
export function isCoordinate(value: number): boolean {
  return typeof value === "number" && value * value <= FARTHEST_SQUARED
}

export function checkSize(name: string, value: number, least: number): number {
  // Calling out only to throw keeps this small enough to be inlined.
  if (!(typeof value === "number" && value >= least && value <= FARTHEST))
    checkNumber(name, value, least, FARTHEST)
  return value
}

export function checkFlag(name: string, value: boolean): boolean {
  if (typeof value === "boolean") return value
  throw new TypeError(`${name} must be true or false, got ${value}`)
}
