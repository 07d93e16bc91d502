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

export function checkBeam({ aim = 0, spread = FULL_TURN, range = Infinity }: Beam): void {
  checkNumber("aim", aim)
  checkNumber("spread", spread, 0, FULL_TURN)
  checkNumber("range", range, 0, Infinity)
}

/** Whether `point` is inside the beam. */
export function beamCovers(
  { aim = 0, spread = FULL_TURN, range = Infinity }: Beam,
  eye: Point,
  point: Point,
): boolean {
  const x = point.x - eye.x
  const y = point.y - eye.y
  const distance = lengthOf(x, y)
  if (distance > range || range === 0 || spread === 0) return false
  if (spread === FULL_TURN) return true
  return x * Math.cos(aim) + y * Math.sin(aim) >= distance * Math.cos(spread / 2)
}
