import { checkNumber } from "@wickwork/core"
import { lengthOf, type Point } from "../shapes.ts"

/** The shape of a light, or of a field of view. Angles are radians, clockwise on screen from the right. */
export interface Beam {
  /** Where the middle of the cone points. Default 0. */
  aim?: number
  /** The whole angle of the cone, from edge to edge. Default 2π, which is all round. */
  spread?: number
  /** How far it reaches. By default it has no limit. */
  range?: number
}

export const FULL_TURN = 2 * Math.PI
export const ALL_ROUND: Beam = {}

/** A beam that has been checked. It is dark until it is read. */
export class Cone implements Beam {
  aim = 0
  spread = 0
  range = 0
  // Sines are the dearest part of a test, so they are kept with the angles that they were worked out for.
  #knownAim = 0
  #cos = 1
  #sin = 0
  #knownSpread = 0
  #edge = 1

  read({ aim = 0, spread = FULL_TURN, range = Infinity }: Beam): this {
    // A fraction that is passed to a check is allocated, so they are called only to throw.
    const areNumbers = Number.isFinite(aim) && Number.isFinite(spread) && typeof range === "number"
    if (!(areNumbers && spread >= 0 && spread <= FULL_TURN && range >= 0)) {
      checkNumber("aim", aim)
      checkNumber("spread", spread, 0, FULL_TURN)
      checkNumber("range", range, 0, Infinity)
    }
    this.aim = aim
    this.spread = spread
    this.range = range
    return this
  }

  covers(eye: Point, point: Point): boolean {
    const { aim, spread, range } = this
    const x = point.x - eye.x
    const y = point.y - eye.y
    const distance = lengthOf(x, y)
    if (distance > range || range === 0 || spread === 0) return false
    if (spread === FULL_TURN) return true
    if (aim !== this.#knownAim) {
      this.#knownAim = aim
      this.#cos = Math.cos(aim)
      this.#sin = Math.sin(aim)
    }
    if (spread !== this.#knownSpread) {
      this.#knownSpread = spread
      this.#edge = Math.cos(spread / 2)
    }
    return x * this.#cos + y * this.#sin >= distance * this.#edge
  }
}
