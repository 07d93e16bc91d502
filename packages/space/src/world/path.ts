import { checkBody, checkPoint, isCoordinate, isSize } from "../checks.ts"
import { type Body, type Box, type Circle, LEAST_SIZE, type Point } from "../shapes.ts"

/** A class of its own, since an object literal shares its layout with others that may not hold fractions. */
export class Pair {
  x = 0
  y = 0

  /** Copies a point that the game gave, and checks it. Each number is read once, as points come in many shapes. */
  read(name: string, point: Point): void {
    if (!point) checkPoint(name, point)
    const { x, y } = point
    if (!isCoordinate(x) || !isCoordinate(y)) checkPoint(name, point)
    this.x = x
    this.y = y
  }
}

/** A body or a ray, and its step. The numbers are fields because passing a fraction to a function allocates. */
export class Path {
  readonly from = new Pair()
  readonly step = new Pair()
  halfWidth = 0
  halfHeight = 0
  round = false
  /** Cells that are first reached after this fraction of the step are passed over. It may shrink on the way. */
  limit = Infinity

  /** Copies a body that the game gave, and checks it. */
  read(body: Body): void {
    this.from.read("body", body)
    const { radius } = body as Circle
    this.round = radius !== undefined
    if (radius === undefined) {
      const { width, height } = body as Box
      if (!isSize(width, LEAST_SIZE) || !isSize(height, LEAST_SIZE)) checkBody("body", body, LEAST_SIZE)
      this.halfWidth = width / 2
      this.halfHeight = height / 2
    } else {
      if (!isSize(radius, LEAST_SIZE)) checkBody("body", body, LEAST_SIZE)
      this.halfWidth = this.halfHeight = radius
    }
  }
}
