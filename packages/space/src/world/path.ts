import { checkPoint, checkSize, isCoordinate } from "../checks.ts"
import { type Body, type Box, type Circle, LEAST_SIZE } from "../shapes.ts"

/** A class of its own, since an object literal shares its layout with others that may not hold fractions. */
export class Pair {
  x = 0
  y = 0

  set(x: number, y: number): void {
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
    if (!(body && isCoordinate(body.x) && isCoordinate(body.y))) checkPoint(name, body)
    this.from.set(body.x, body.y)
    const { radius } = body as Circle
    this.round = radius !== undefined
    if (this.round) {
      if (!(isCoordinate(radius) && radius >= LEAST_SIZE)) checkSize("radius", radius, LEAST_SIZE)
      this.halfWidth = this.halfHeight = radius
    } else {
      this.halfWidth = checkSize("width", (body as Box).width, LEAST_SIZE) / 2
      this.halfHeight = checkSize("height", (body as Box).height, LEAST_SIZE) / 2
    }
  }
}
