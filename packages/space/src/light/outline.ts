import { lengthOf, type Point } from "../shapes.ts"
import type { Quarter } from "./quarter.ts"

/** The widest angle between two corners on the rim. A rim then falls short of the range by under 0.04%. */
const ARC_STEP = Math.PI / 64
/** A piece of the horizon that is narrower than this is rounding, and would be drawn as a spike. */
const SLIVER = 1e-13
const SAME_POINT = 1e-9

/** Turns horizons into the corners of a polygon, cut off at a range. It reuses its points. */
export class Outline {
  readonly points: Point[] = []
  readonly #pool: Point[] = []
  readonly #quarter: Quarter
  readonly #eye: Point
  #count = 0
  #ahead = 0
  #aside = 0

  constructor(quarter: Quarter, eye: Point) {
    this.#quarter = quarter
    this.#eye = eye
  }

  begin(): void {
    this.#count = 0
  }

  end(): void {
    this.points.length = this.#count
  }

  addQuarter(range: number): void {
    const { horizon } = this.#quarter
    const rim = 1 / range
    for (let piece = horizon.first; piece !== horizon.end; piece = piece.next) {
      const from = piece.start
      const to = piece.next.start
      if (to - from < SLIVER) continue
      const ahead1 = 1 / Math.max(rim, piece.nearness(from))
      const ahead2 = 1 / Math.max(rim, piece.nearness(to))
      const aside1 = ahead1 * from
      const aside2 = ahead2 * to
      if (Math.max(ahead1 * ahead1 + aside1 * aside1, ahead2 * ahead2 + aside2 * aside2) <= range * range) {
        this.#add(ahead1, aside1)
        this.#add(ahead2, aside2)
      } else this.#addCut(ahead1, from, ahead2, to, range)
    }
  }

  /** Adds a wall that is partly or wholly out of range, with the rim in place of what is. */
  #addCut(ahead1: number, from: number, ahead2: number, to: number, range: number): void {
    const aside1 = ahead1 * from
    const length = lengthOf(ahead2 - ahead1, ahead2 * to - aside1)
    const alongAhead = (ahead2 - ahead1) / length
    const alongAside = (ahead2 * to - aside1) / length
    const nearest = -(ahead1 * alongAhead + aside1 * alongAside)
    const distance = ahead1 * alongAside - aside1 * alongAhead
    const halfChord = Math.sqrt(range * range - distance * distance)
    const enter = Math.max(0, nearest - halfChord)
    const leave = Math.min(length, nearest + halfChord)
    if (!(enter < leave)) {
      this.#addRim(from, to, range)
      return
    }
    const enterAhead = ahead1 + alongAhead * enter
    const enterAside = aside1 + alongAside * enter
    const leaveAhead = ahead1 + alongAhead * leave
    const leaveAside = aside1 + alongAside * leave
    if (enter > 0) this.#addRim(from, enterAside / enterAhead, range)
    this.#add(enterAhead, enterAside)
    this.#add(leaveAhead, leaveAside)
    if (leave < length) this.#addRim(leaveAside / leaveAhead, to, range)
  }

  #addRim(fromSlope: number, toSlope: number, range: number): void {
    const arc = Math.atan(toSlope) - Math.atan(fromSlope)
    const steps = Math.max(1, Math.ceil(arc / ARC_STEP))
    // Turning each corner into the next needs no sine of its own.
    const cos = Math.cos(arc / steps)
    const sin = Math.sin(arc / steps)
    let ahead = range / lengthOf(1, fromSlope)
    let aside = ahead * fromSlope
    for (let step = 0; step <= steps; step++) {
      this.#add(ahead, aside)
      const turned = ahead * cos - aside * sin
      aside = aside * cos + ahead * sin
      ahead = turned
    }
  }

  /** Small enough to be inlined, since passing a fraction to a function that is not allocates. */
  #add(ahead: number, aside: number): void {
    this.#ahead = ahead
    this.#aside = aside
    this.#keep()
  }

  #keep(): void {
    const ahead = this.#ahead
    const aside = this.#aside
    const { vertical, aheadSign, asideSign } = this.#quarter
    const x = this.#eye.x + (vertical ? aside * asideSign : ahead * aheadSign)
    const y = this.#eye.y + (vertical ? ahead * aheadSign : aside * asideSign)
    const count = this.#count
    if (count > 0) {
      const last = this.#pool[count - 1] as Point
      if (Math.abs(last.x - x) + Math.abs(last.y - y) < SAME_POINT) return
    }
    if (count === this.#pool.length) this.#pool.push({ x, y })
    const point = this.#pool[count] as Point
    point.x = x
    point.y = y
    this.points[count] = point
    this.#count++
  }
}
