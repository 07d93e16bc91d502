import { clamp, lengthOf, SKIN } from "../shapes.ts"
import { Pair, Path } from "../world/path.ts"
import type { Segment } from "../world/wall-map.ts"

/** Rounding can tilt a slide into its own wall by this much. */
const PARALLEL = 1e-12

/** An obstacle as seen along an axis. It is an object because passing a fraction to a function allocates. */
class Band {
  /** The axis. */
  x = 0
  y = 0
  min = 0
  max = 0
  /** How far a box reaches from its centre, along the axis. */
  reach = 0
  /** Where the two flat sides begin and end, across the axis. */
  start = 0
  end = 0

  constructor(x: number, y: number) {
    this.x = x
    this.y = y
  }
}

/**
 * One moving body, tried against obstacles one by one. It keeps the first contact.
 *
 * Each obstacle is grown by the body, which leaves a point moving along a line. Obstacles are ranked by when
 * that point is a skin deep in them, so a floor always comes before the hidden edge of the next floor tile.
 * The fraction that is reported is when it first touches.
 */
export class Sweep extends Path {
  /** The first contact so far. `limit` is when it is a skin deep. */
  fraction = -0
  normalX = -0
  normalY = -0
  pointX = -0
  pointY = -0
  #onCorner = false

  // The obstacle being tried.
  protected readonly across = new Band(1, 0)
  protected readonly down = new Band(0, 1)
  readonly #slant = new Band(0, 0)
  /** The corner or the end that a circle is tried against. */
  #tipX = -0
  #tipY = -0
  #faceX = -0
  #faceY = -0
  /** The way out, for a body that starts inside it. */
  readonly #out = new Pair()
  #enter = -0
  #leave = -0
  #touch = -0
  #corner = false
  #depth = -0

  /** Whether the rectangle of `across` and `down` is the first obstacle so far. */
  rectangle(): boolean {
    const { from, across, down } = this
    const { x, y } = from
    const { min: left, max: right } = across
    const { min: top, max: bottom } = down
    if (!this.round) {
      this.#clipToBounds()
      // A body whose centre is inside may leave by any side.
      if (this.#enter < 0 && x >= left && x <= right && y >= top && y <= bottom) return false
      return this.#keepClipped() && this.#touchBounds()
    }
    this.#out.set(x - clamp(x, left, right), y - clamp(y, top, bottom))
    if (this.#startsInside()) return this.#pressesIn() && this.#touchRound()
    across.start = top
    across.end = bottom
    down.start = -right
    down.end = -left
    let isFirst = this.#side(across)
    if (this.#side(down)) isFirst = true
    for (let corner = 0; corner < 4; corner++) {
      this.#tipX = corner & 1 ? right : left
      this.#tipY = corner & 2 ? bottom : top
      if (this.#dot()) isFirst = true
    }
    return isFirst
  }

  /** The same for a floor that holds only what comes from above. A circle lands on it as its box would. */
  ledge(): boolean {
    this.#clipToBounds()
    return this.#enter >= 0 && this.#faceY === -1 && this.#keepClipped() && this.#touchBounds()
  }

  /** The same for a wall. */
  segment({ x1, y1, x2, y2, length }: Segment): boolean {
    const { from, across, down } = this
    const { x, y } = from
    const slant = this.#slant
    const alongX = (x2 - x1) / length
    const alongY = (y2 - y1) / length
    slant.x = alongY
    slant.y = -alongX
    slant.min = slant.max = x1 * alongY - y1 * alongX
    if (this.round) {
      const nearest = clamp((x - x1) * alongX + (y - y1) * alongY, 0, length)
      this.#out.set(x - x1 - alongX * nearest, y - y1 - alongY * nearest)
      if (this.#startsInside()) return this.#pressesIn() && this.#touchRound()
      slant.start = x1 * alongX + y1 * alongY
      slant.end = slant.start + length
      const onSide = this.#side(slant)
      this.#tipX = x1
      this.#tipY = y1
      const onFirstEnd = this.#dot()
      this.#tipX = x2
      this.#tipY = y2
      return this.#dot() || onFirstEnd || onSide
    }
    across.min = Math.min(x1, x2)
    across.max = Math.max(x1, x2)
    down.min = Math.min(y1, y2)
    down.max = Math.max(y1, y2)
    this.#clipToBounds()
    if (alongX !== 0 && alongY !== 0) {
      slant.reach = Math.abs(alongY) * this.halfWidth + Math.abs(alongX) * this.halfHeight
      this.#clip(slant)
    }
    if (!this.#keepClipped()) return false
    if (this.normalX !== 0 && this.normalY !== 0) {
      this.pointX = x + this.step.x * this.fraction - Math.sign(this.normalX) * this.halfWidth
      this.pointY = y + this.step.y * this.fraction - Math.sign(this.normalY) * this.halfHeight
    } else if (alongX === 0 || alongY === 0) this.#touchBounds()
    else {
      const firstEnd = alongX * this.normalX + alongY * this.normalY < 0
      this.pointX = firstEnd ? x1 : x2
      this.pointY = firstEnd ? y1 : y2
    }
    return true
  }

  #clipToBounds(): void {
    this.#enter = -Infinity
    this.#leave = Infinity
    this.#touch = 0
    this.#depth = Infinity
    this.#out.set(0, 0)
    this.down.reach = this.halfHeight
    this.across.reach = this.halfWidth
    this.#clip(this.down)
    this.#clip(this.across)
  }

  /** Narrows the time inside the obstacle to when the body overlaps it as seen along one axis. */
  #clip({ x: axisX, y: axisY, min, max, reach }: Band): void {
    const at = this.from.x * axisX + this.from.y * axisY
    const speed = this.step.x * axisX + this.step.y * axisY
    const pastMin = at - (min - reach)
    const pastMax = max + reach - at
    const depth = Math.min(pastMin, pastMax)
    if (depth < this.#depth && (at < min || at > max)) {
      this.#depth = depth
      this.#out.x = at < min ? -axisX : axisX
      this.#out.y = at < min ? -axisY : axisY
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
    if (this.#enter < 0) return this.#pressesIn()
    // A face beats a corner that is met at the same moment, since that corner may be a seam.
    if (this.#enter > this.limit || (this.#enter === this.limit && !this.#onCorner)) return false
    this.#keep()
    this.#onCorner = this.#corner
    return true
  }

  #touchBounds(): true {
    const { from, step, fraction, across, down } = this
    this.pointX = clamp(from.x + step.x * fraction, across.min, across.max)
    this.pointY = clamp(from.y + step.y * fraction, down.min, down.max)
    return true
  }

  #startsInside(): boolean {
    return lengthOf(this.#out.x, this.#out.y) < this.halfWidth - SKIN
  }

  /** A body that starts inside an obstacle may go anywhere but deeper. */
  #pressesIn(): boolean {
    const out = this.#out
    const distance = lengthOf(out.x, out.y)
    const { x, y } = this.step
    if (distance <= PARALLEL || x * out.x + y * out.y >= -PARALLEL * distance * lengthOf(x, y)) return false
    this.#enter = this.#touch = 0
    this.#faceX = out.x / distance
    this.#faceY = out.y / distance
    this.#keep()
    return true
  }

  /** A circle against the nearer of a band's two flat sides. */
  #side({ x: axisX, y: axisY, min, max, start, end }: Band): boolean {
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
    this.#enter = enter
    this.#touch = gap / Math.abs(speed)
    this.#faceX = speed > 0 ? -axisX : axisX
    this.#faceY = speed > 0 ? -axisY : axisY
    this.#keep()
    return this.#touchRound()
  }

  /** A circle against the tip. */
  #dot(): boolean {
    const { from, step, halfWidth: radius } = this
    const x = this.#tipX
    const y = this.#tipY
    const length = lengthOf(step.x, step.y)
    const ahead = ((x - from.x) * step.x + (y - from.y) * step.y) / length
    const aside = ((x - from.x) * step.y - (y - from.y) * step.x) / length
    const inner = radius - SKIN
    if (!(Math.abs(aside) < inner && ahead > 0)) return false
    const enter = Math.max(0, ahead - Math.sqrt(inner * inner - aside * aside)) / length
    if (enter > 1 || enter >= this.limit) return false
    const outX = from.x + step.x * enter - x
    const outY = from.y + step.y * enter - y
    // Written out, since a call that is seldom reached is never inlined.
    const distance = Math.sqrt(outX * outX + outY * outY)
    this.#enter = enter
    this.#touch = (ahead - Math.sqrt(radius * radius - aside * aside)) / length
    this.#faceX = outX / distance
    this.#faceY = outY / distance
    this.#keep()
    this.pointX = x
    this.pointY = y
    return true
  }

  #touchRound(): true {
    this.pointX = this.from.x + this.step.x * this.fraction - this.normalX * this.halfWidth
    this.pointY = this.from.y + this.step.y * this.fraction - this.normalY * this.halfWidth
    return true
  }

  /** Makes the obstacle being tried the first contact. */
  #keep(): void {
    this.limit = this.#enter
    this.fraction = Math.max(0, this.#touch)
    // Adding 0 turns -0 into 0.
    this.normalX = this.#faceX + 0
    this.normalY = this.#faceY + 0
    this.#onCorner = false
  }
}
