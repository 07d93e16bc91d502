import { checkPoint, checkSize, isCoordinate } from "../checks.ts"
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
  read(body: Body, name = "body"): void {
    this.from.read(name, body)
    const { radius } = body as Circle
    this.round = radius !== undefined
    if (this.round) this.halfWidth = this.halfHeight = checkSize("radius", radius, LEAST_SIZE)
    else {
      this.halfWidth = checkSize("width", (body as Box).width, LEAST_SIZE) / 2
      this.halfHeight = checkSize("height", (body as Box).height, LEAST_SIZE) / 2
    }
  }
}
