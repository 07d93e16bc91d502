import { checkNumber } from "@wickwork/core"
import { FARTHEST } from "../shapes.ts"

/** Anything with a position in the world. */
export interface Spot {
  /** Runs right. */
  x: number
  /** Runs down. */
  y: number
}

/** Anything round: an enemy, a bullet, a blast. */
export interface Disc extends Spot {
  /** 0 makes it a point. */
  radius: number
}

// These compare in place, and call out only to throw, because passing a fraction to a function allocates.

export function checkSpot(spot: Readonly<Spot>): void {
  const { x, y } = spot
  if (typeof x !== "number" || !(Math.abs(x) <= FARTHEST)) checkNumber("x", x, -FARTHEST, FARTHEST)
  if (typeof y !== "number" || !(Math.abs(y) <= FARTHEST)) checkNumber("y", y, -FARTHEST, FARTHEST)
}

export function checkDisc(disc: Readonly<Disc>): void {
  checkSpot(disc)
  const { radius } = disc
  if (typeof radius !== "number" || !(radius >= 0 && radius <= FARTHEST)) {
    checkNumber("radius", radius, 0, FARTHEST)
  }
}
