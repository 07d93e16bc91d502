import { lengthOf, type Point } from "../shapes.ts"
import { Pair } from "../world/path.ts"
import type { Quarter } from "./quarter.ts"

/** The widest angle between two corners on the rim. A rim then falls short of the range by under 0.04%. */
const ARC_STEP = Math.PI / 64
/** A piece of the horizon that is narrower than this is rounding, and would be drawn as a spike. */
const SLIVER = 1e-13
const SAME_POINT = 1e-9

/** Turns horizons into the corners of a polygon, cut off at a range. It reuses its points. */
export class Outline {
  readonly #pool = [new Pair()]
  /** V8 would take `[]` for a list of numbers, and drop its optimised code at the first point. */
  readonly points = this.#pool.slice(0, 0)
  readonly #quarter: Quarter
  readonly #eye: Point
  #count = 0
  // Fields, because passing a fraction to a function allocates.
  /** The next corner, as how far it is ahead and aside. */
  #ahead = 0
  #aside = 0
  /** The slopes between which the rim shows. */
  #rimFrom = 0
  #rimTo = 0

  constructor(quarter: Quarter, eye: Point) {
    this.#quarter = quarter
    this.#eye = eye
  }

  begin(): void {
    this.#count = 0
  }

  end(): void {
    // Setting the length would give back the list's room, only for the next cast to take it again.
    while (this.points.length > this.#count) this.points.pop()
  }

  addQuarter(): void {
    const { horizon, range } = this.#quarter
    const rim = 1 / range
    for (let piece = horizon.first; piece !== horizon.end; piece = piece.next) {
      const from = piece.start
      const to = piece.next.start
      if (to - from < SLIVER) continue
      let ahead1 = 1 / Math.max(rim, piece.nearness(from))
      let ahead2 = 1 / Math.max(rim, piece.nearness(to))
      let aside1 = ahead1 * from
      let aside2 = ahead2 * to
      let endsOnRim = false
      if (
        ahead1 * ahead1 + aside1 * aside1 > range * range ||
        ahead2 * ahead2 + aside2 * aside2 > range * range
      ) {
        // The rim takes the place of what is out of range.
        const length = lengthOf(ahead2 - ahead1, aside2 - aside1)
        const alongAhead = (ahead2 - ahead1) / length
        const alongAside = (aside2 - aside1) / length
        const nearest = -(ahead1 * alongAhead + aside1 * alongAside)
        const distance = ahead1 * alongAside - aside1 * alongAhead
        const halfChord = Math.sqrt(range * range - distance * distance)
        const enter = Math.max(0, nearest - halfChord)
        const leave = Math.min(length, nearest + halfChord)
        this.#rimFrom = from
        this.#rimTo = to
        if (!(enter < leave)) {
          this.#addRim()
          continue
        }
        ahead2 = ahead1 + alongAhead * leave
        aside2 = aside1 + alongAside * leave
        ahead1 += alongAhead * enter
        aside1 += alongAside * enter
        this.#rimTo = aside1 / ahead1
        if (enter > 0) this.#addRim()
        endsOnRim = leave < length
      }
      this.#ahead = ahead1
      this.#aside = aside1
      this.#addCorner()
      this.#ahead = ahead2
      this.#aside = aside2
      this.#addCorner()
      if (!endsOnRim) continue
      this.#rimFrom = aside2 / ahead2
      this.#rimTo = to
      this.#addRim()
    }
  }

  #addRim(): void {
    const from = this.#rimFrom
    const arc = Math.atan(this.#rimTo) - Math.atan(from)
    const steps = Math.max(1, Math.ceil(arc / ARC_STEP))
    // Turning each corner into the next needs no sine of its own.
    const cos = Math.cos(arc / steps)
    const sin = Math.sin(arc / steps)
    this.#ahead = this.#quarter.range / lengthOf(1, from)
    this.#aside = this.#ahead * from
    for (let step = 0; step <= steps; step++) {
      this.#addCorner()
      const ahead = this.#ahead
      this.#ahead = ahead * cos - this.#aside * sin
      this.#aside = this.#aside * cos + ahead * sin
    }
  }

  #addCorner(): void {
    const { points } = this
    const { vertical, aheadSign, asideSign } = this.#quarter
    const ahead = this.#ahead * aheadSign
    const aside = this.#aside * asideSign
    const x = this.#eye.x + (vertical ? aside : ahead)
    const y = this.#eye.y + (vertical ? ahead : aside)
    const count = this.#count
    if (count > 0) {
      const last = points[count - 1] as Pair
      if (Math.abs(last.x - x) + Math.abs(last.y - y) < SAME_POINT) return
    }
    if (count === this.#pool.length) this.#pool.push(new Pair())
    if (count === points.length) points.push(this.#pool[count] as Pair)
    const point = points[count] as Pair
    point.x = x
    point.y = y
    this.#count++
  }
}
