import { clamp, lengthOf, SKIN } from "../shapes.ts"
import { Path } from "../world/path.ts"
import type { Segment } from "../world/wall-map.ts"

/** Rounding can tilt a slide into its own wall by this much. */
const PARALLEL = 1e-12

/**
 * One moving body, tried against obstacles one by one. It keeps the first contact.
 *
 * Each obstacle is grown by the body, which leaves a point moving along a line. Obstacles are ranked by when
 * that point is a skin deep in them, so a floor always comes before the hidden edge of the next floor tile.
 * The fraction that is reported is when it first touches.
 */
export class Sweep extends Path {
  /** The first contact so far. `limit` is when it is a skin deep. */
  fraction = 0
  normalX = 0
  normalY = 0
  pointX = 0
  pointY = 0
  #onCorner = false

  // The obstacle being tried.
  #enter = 0
  #leave = 0
  #touch = 0
  #faceX = 0
  #faceY = 0
  #corner = false
  #depth = 0
  #outX = 0
  #outY = 0

  /** Whether the rectangle is the first obstacle so far. */
  rectangle(left: number, top: number, right: number, bottom: number): boolean {
    const { x, y } = this.from
    if (this.round) {
      const awayX = x - clamp(x, left, right)
      const awayY = y - clamp(y, top, bottom)
      if (this.#startsInside(awayX, awayY)) return this.#keepRound(this.#pressesIn(awayX, awayY))
      const upright = this.#side(1, 0, left, right, top, bottom)
      const level = this.#side(0, 1, top, bottom, -right, -left)
      const upper = +this.#dot(left, top) + +this.#dot(right, top)
      const lower = +this.#dot(left, bottom) + +this.#dot(right, bottom)
      return upright || level || upper + lower > 0
    }
    this.#clipToBounds(left, top, right, bottom)
    // A body whose centre is inside may leave by any side.
    if (this.#enter < 0 && x >= left && x <= right && y >= top && y <= bottom) return false
    return this.#keepClipped() && this.#touchBounds(left, top, right, bottom)
  }

  /** The same for a floor that holds only what comes from above. A circle lands on it as its box would. */
  ledge(left: number, top: number, right: number, bottom: number): boolean {
    this.#clipToBounds(left, top, right, bottom)
    if (this.#enter < 0 || this.#faceY !== -1) return false
    return this.#keepClipped() && this.#touchBounds(left, top, right, bottom)
  }

  /** The same for a wall. */
  segment({ x1, y1, x2, y2, length }: Segment): boolean {
    const { x, y } = this.from
    const alongX = (x2 - x1) / length
    const alongY = (y2 - y1) / length
    const line = x1 * alongY - y1 * alongX
    if (this.round) {
      const nearest = clamp((x - x1) * alongX + (y - y1) * alongY, 0, length)
      const awayX = x - x1 - alongX * nearest
      const awayY = y - y1 - alongY * nearest
      if (this.#startsInside(awayX, awayY)) return this.#keepRound(this.#pressesIn(awayX, awayY))
      const start = x1 * alongX + y1 * alongY
      const side = this.#side(alongY, -alongX, line, line, start, start + length)
      return +this.#dot(x1, y1) + +this.#dot(x2, y2) > 0 || side
    }
    const left = Math.min(x1, x2)
    const right = Math.max(x1, x2)
    const top = Math.min(y1, y2)
    const bottom = Math.max(y1, y2)
    this.#clipToBounds(left, top, right, bottom)
    if (alongX !== 0 && alongY !== 0) {
      this.#clip(
        alongY,
        -alongX,
        line,
        line,
        Math.abs(alongY) * this.halfWidth + Math.abs(alongX) * this.halfHeight,
      )
    }
    if (!this.#keepClipped()) return false
    if (this.normalX !== 0 && this.normalY !== 0) {
      this.pointX = x + this.step.x * this.fraction - Math.sign(this.normalX) * this.halfWidth
      this.pointY = y + this.step.y * this.fraction - Math.sign(this.normalY) * this.halfHeight
    } else if (alongX === 0 || alongY === 0) this.#touchBounds(left, top, right, bottom)
    else {
      const firstEnd = alongX * this.normalX + alongY * this.normalY < 0
      this.pointX = firstEnd ? x1 : x2
      this.pointY = firstEnd ? y1 : y2
    }
    return true
  }

  #clipToBounds(left: number, top: number, right: number, bottom: number): void {
    this.#enter = -Infinity
    this.#leave = Infinity
    this.#touch = 0
    this.#depth = Infinity
    this.#outX = 0
    this.#outY = 0
    this.#clip(0, 1, top, bottom, this.halfHeight)
    this.#clip(1, 0, left, right, this.halfWidth)
  }

  /** Narrows the time inside the obstacle to when the body overlaps it as seen along one axis. */
  #clip(axisX: number, axisY: number, min: number, max: number, reach: number): void {
    const at = this.from.x * axisX + this.from.y * axisY
    const speed = this.step.x * axisX + this.step.y * axisY
    const pastMin = at - (min - reach)
    const pastMax = max + reach - at
    const depth = Math.min(pastMin, pastMax)
    if (depth < this.#depth && (at < min || at > max)) {
      this.#depth = depth
      this.#outX = at < min ? -axisX : axisX
      this.#outY = at < min ? -axisY : axisY
    }
    if (speed === 0) {
      if (depth <= SKIN) this.#leave = -Infinity
      return
    }
    const pace = Math.abs(speed)
    const gap = -(speed > 0 ? pastMin : pastMax)
    const enter = (gap + SKIN) / pace
    this.#leave = Math.min(this.#leave, ((speed > 0 ? pastMax : pastMin) - SKIN) / pace)
    this.#touch = Math.max(this.#touch, gap / pace)
    if (enter === this.#enter) this.#corner = true
    if (enter <= this.#enter) return
    this.#enter = enter
    this.#corner = false
    this.#faceX = speed > 0 ? -axisX : axisX
    this.#faceY = speed > 0 ? -axisY : axisY
  }

  #keepClipped(): boolean {
    if (this.#enter >= this.#leave || this.#leave <= 0 || this.#enter > 1) return false
    if (this.#enter < 0) return this.#pressesIn(this.#outX, this.#outY)
    // A face beats a corner that is met at the same moment, since that corner may be a seam.
    if (this.#enter > this.limit || (this.#enter === this.limit && !this.#onCorner)) return false
    this.#keep(this.#enter, this.#touch, this.#faceX, this.#faceY)
    this.#onCorner = this.#corner
    return true
  }

  #touchBounds(left: number, top: number, right: number, bottom: number): true {
    this.pointX = clamp(this.from.x + this.step.x * this.fraction, left, right)
    this.pointY = clamp(this.from.y + this.step.y * this.fraction, top, bottom)
    return true
  }

  #startsInside(awayX: number, awayY: number): boolean {
    return lengthOf(awayX, awayY) < this.halfWidth - SKIN
  }

  /** A body that starts inside an obstacle may go anywhere but deeper. */
  #pressesIn(outX: number, outY: number): boolean {
    const distance = lengthOf(outX, outY)
    const { x, y } = this.step
    if (distance <= PARALLEL || x * outX + y * outY >= -PARALLEL * distance * lengthOf(x, y)) return false
    this.#keep(0, 0, outX / distance, outY / distance)
    return true
  }

  /** A circle against the nearer of two flat sides, which run from `start` to `end` across the axis. */
  #side(axisX: number, axisY: number, min: number, max: number, start: number, end: number): boolean {
    const { from, step } = this
    const at = from.x * axisX + from.y * axisY
    const speed = step.x * axisX + step.y * axisY
    const ahead = speed > 0 ? min - at : at - max
    if (speed === 0 || ahead <= 0) return false
    const gap = ahead - this.halfWidth
    const enter = Math.max(0, (gap + SKIN) / Math.abs(speed))
    if (enter > 1 || enter > this.limit) return false
    const across = (from.y + step.y * enter) * axisX - (from.x + step.x * enter) * axisY
    if (across < start || across > end) return false
    const facing = -Math.sign(speed)
    this.#keep(enter, gap / Math.abs(speed), axisX * facing, axisY * facing)
    return this.#keepRound(true)
  }

  /** A circle against a corner, or the end of a wall. */
  #dot(x: number, y: number): boolean {
    const { from, step, halfWidth: radius } = this
    const length = lengthOf(step.x, step.y)
    const ahead = ((x - from.x) * step.x + (y - from.y) * step.y) / length
    const aside = ((x - from.x) * step.y - (y - from.y) * step.x) / length
    const inner = radius - SKIN
    if (!(ahead > 0 && Math.abs(aside) < inner)) return false
    const enter = Math.max(0, ahead - Math.sqrt(inner * inner - aside * aside)) / length
    if (enter > 1 || enter >= this.limit) return false
    const touch = (ahead - Math.sqrt(radius * radius - aside * aside)) / length
    const outX = from.x + step.x * enter - x
    const outY = from.y + step.y * enter - y
    const distance = lengthOf(outX, outY)
    this.#keep(enter, touch, outX / distance, outY / distance)
    this.pointX = x
    this.pointY = y
    return true
  }

  #keepRound(kept: boolean): boolean {
    if (!kept) return false
    this.pointX = this.from.x + this.step.x * this.fraction - this.normalX * this.halfWidth
    this.pointY = this.from.y + this.step.y * this.fraction - this.normalY * this.halfWidth
    return true
  }

  #keep(enter: number, touch: number, normalX: number, normalY: number): void {
    this.limit = enter
    this.fraction = Math.max(0, touch)
    // Adding 0 turns -0 into 0.
    this.normalX = normalX + 0
    this.normalY = normalY + 0
    this.#onCorner = false
  }
}
