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

/**
 * A body or a ray, and its step. The numbers are fields because passing a fraction to a function allocates.
 *
 * Here and in subclasses, a field for fractions starts as -0, which V8 holds as one. A field that starts as 0
 * changes the class's layout at its first fraction, and a `trace` that has met over four layouts allocates.
 */
export class Path {
  readonly from = new Pair()
  readonly step = new Pair()
  halfWidth = -0
  halfHeight = -0
  round = false
  /** Cells that are first reached after this fraction of the step are passed over. It may shrink on the way. */
  limit = Infinity

  /** Copies a body that the game gave, and checks it. */
  read(body: Body, name = "body"): void {
    if (!body) checkPoint(name, body)
    const { radius } = body as Circle
    this.round = radius !== undefined
    const { from } = this
    // Circles and boxes are read apart, since a read that has met many shapes of object allocates.
    if (this.round) {
      const { x, y } = body
      if (typeof x !== "number" || typeof y !== "number") checkPoint(name, body)
      from.x = x
      from.y = y
      this.halfWidth = this.halfHeight = checkSize("radius", radius, LEAST_SIZE)
    } else {
      const { x, y } = body
      if (typeof x !== "number" || typeof y !== "number") checkPoint(name, body)
      from.x = x
      from.y = y
      this.halfWidth = checkSize("width", (body as Box).width, LEAST_SIZE) / 2
      this.halfHeight = checkSize("height", (body as Box).height, LEAST_SIZE) / 2
    }
    if (!(isCoordinate(from.x) && isCoordinate(from.y))) checkPoint(name, body)
  }
}
