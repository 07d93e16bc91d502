import { checkNumber, checkWhole } from "@wickwork/core"
import { checkPoint } from "../checks.ts"
import { lengthOf, type Point } from "../shapes.ts"
import {
  FRAME,
  LIFETIME,
  MOVED_X,
  MOVED_Y,
  OPACITY,
  ROTATION,
  SCALE,
  TINT,
  TURNED,
  VELOCITY_X,
  VELOCITY_Y,
  X,
  Y,
} from "./columns.ts"
import type { Table } from "./table.ts"

/** How `pool.pack` lays items out for drawing. */
export interface PackOptions {
  /** How far to draw them through the last step, from 0 to 1. Default 1. */
  alpha?: number
  /** Adds the direction of travel to each rotation, for sprites that point right. Default false. */
  faceForward?: boolean
  /** Items fade to nothing over this many of their last seconds. Default 0. */
  fadeOut?: number
  /** Is taken from each position. Near the camera, it keeps far places exact in 32 bits. Default 0, 0. */
  origin?: Point
  /** How many numbers from one item to the next. Default 7, the least. */
  stride?: number
}

const PACKED = 7
const ZERO = { x: 0, y: 0 }

export function pack(table: Table, into: Float32Array, options: PackOptions): void {
  const { alpha = 1, faceForward = false, fadeOut = 0, origin = ZERO, stride = PACKED } = options
  const behind = 1 - checkNumber("alpha", alpha, 0, 1)
  checkNumber("fadeOut", fadeOut, 0)
  checkPoint("origin", origin)
  checkWhole("stride", stride, PACKED)
  checkNumber("The array's length", into?.length, table.living * stride)
  const { rows, order, alive, length, width } = table
  const { x: left, y: top } = origin
  for (let place = 0, at = 0; place < length; place++) {
    const slot = order[place] as number
    if (!alive[slot]) continue
    const row = slot * width
    const rotation = (rows[row + ROTATION] as number) - (rows[row + TURNED] as number) * behind
    const scale = rows[row + SCALE] as number
    let cos = rotation === 0 ? scale : Math.cos(rotation) * scale
    let sin = rotation === 0 ? 0 : Math.sin(rotation) * scale
    if (faceForward) {
      const velocityX = rows[row + VELOCITY_X] as number
      const velocityY = rows[row + VELOCITY_Y] as number
      const speed = lengthOf(velocityX, velocityY)
      if (speed > 0) {
        const turnedCos = (cos * velocityX - sin * velocityY) / speed
        sin = (sin * velocityX + cos * velocityY) / speed
        cos = turnedCos
      }
    }
    const lifetime = rows[row + LIFETIME] as number
    into[at] = (rows[row + X] as number) - (rows[row + MOVED_X] as number) * behind - left
    into[at + 1] = (rows[row + Y] as number) - (rows[row + MOVED_Y] as number) * behind - top
    into[at + 2] = cos
    into[at + 3] = sin
    into[at + 4] = rows[row + TINT] as number
    into[at + 5] = (rows[row + OPACITY] as number) * (lifetime < fadeOut ? lifetime / fadeOut : 1)
    into[at + 6] = Math.floor(rows[row + FRAME] as number)
    at += stride
  }
}
