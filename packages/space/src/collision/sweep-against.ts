import { checkPoint, checkSize } from "../checks.ts"
import {
  type Body,
  type Box,
  type Circle,
  type Contact,
  clamp,
  lengthOf,
  type Point,
  SLACK,
} from "../shapes.ts"
import { Pair } from "../world/path.ts"

/** A box with rounded corners. Every body is one, and so is any body grown by another. */
interface Rounded {
  halfWidth: number
  halfHeight: number
  radius: number
}

class Placed extends Pair implements Rounded {
  halfWidth = 0
  halfHeight = 0
  radius = 0
}

const MOVER = /* @__PURE__ */ new Placed()
const TARGET = /* @__PURE__ */ new Placed()
const STEP = /* @__PURE__ */ new Pair()

/**
 * Where a point, box or circle that moves by `step` first touches a lone box or circle. Touching counts, and
 * one that starts in the target hits it at fraction 0. If both move, pass the difference of their steps.
 *
 * @example
 * ```ts
 * const hit = sweepAgainst({ x: 32, y: 0 }, { x: 8, y: 0 }, { x: 36, y: 0, width: 2, height: 2 })
 * hit?.point.x // 35
 * ```
 */
export function sweepAgainst(mover: Point | Body, step: Point, target: Body): Contact<never> | undefined {
  const own = read(MOVER, "mover", mover, "width" in mover)
  checkPoint("step", step)
  STEP.set(step.x, step.y)
  const other = read(TARGET, "target", target, true)
  const x = own.x - other.x
  const y = own.y - other.y
  const halfWidth = own.halfWidth + other.halfWidth
  const halfHeight = own.halfHeight + other.halfHeight
  const radius = own.radius + other.radius
  // Most calls are plain misses, which the bounds of the step show with no division.
  if (Math.abs(x + STEP.x / 2) > (halfWidth + radius + Math.abs(STEP.x) / 2) * SLACK) return undefined
  if (Math.abs(y + STEP.y / 2) > (halfHeight + radius + Math.abs(STEP.y) / 2) * SLACK) return undefined
  const grown = { halfWidth, halfHeight, radius }
  const fraction = timeToRounded(x, y, STEP, grown)
  if (fraction > 1) return undefined

  const position = { x: own.x + STEP.x * fraction, y: own.y + STEP.y * fraction }
  const normal = normalAt(x + STEP.x * fraction, y + STEP.y * fraction, grown)
  const point = {
    x: clamp(position.x, other.x - other.halfWidth, other.x + other.halfWidth) + normal.x * other.radius,
    y: clamp(position.y, other.y - other.halfHeight, other.y + other.halfHeight) + normal.y * other.radius,
  }
  return { fraction, point, normal, position, tile: undefined, wall: undefined }
}

function read(into: Placed, name: string, body: Point | Body, isSized: boolean): Placed {
  checkPoint(name, body)
  into.set(body.x, body.y)
  const { radius } = body as Circle
  const isBox = isSized && radius === undefined
  into.halfWidth = isBox ? checkSize("width", (body as Box).width, 0) / 2 : 0
  into.halfHeight = isBox ? checkSize("height", (body as Box).height, 0) / 2 : 0
  into.radius = radius === undefined ? 0 : checkSize("radius", radius, 0)
  return into
}

function timeToRounded(
  x: number,
  y: number,
  step: Point,
  { halfWidth, halfHeight, radius }: Rounded,
): number {
  const toBounds = timeToBox(x, y, step, halfWidth + radius, halfHeight + radius)
  if (toBounds > 1 || radius === 0) return toBounds
  return Math.min(
    timeToBox(x, y, step, halfWidth + radius, halfHeight),
    timeToBox(x, y, step, halfWidth, halfHeight + radius),
    timeToCircle(x - halfWidth, y - halfHeight, step, radius),
    timeToCircle(x + halfWidth, y - halfHeight, step, radius),
    timeToCircle(x - halfWidth, y + halfHeight, step, radius),
    timeToCircle(x + halfWidth, y + halfHeight, step, radius),
  )
}

function timeToBox(x: number, y: number, step: Point, halfWidth: number, halfHeight: number): number {
  const enter = Math.max(0, timeToBand(x, step.x, halfWidth), timeToBand(y, step.y, halfHeight))
  // Leaving is entering with time run backwards.
  const leave = -Math.max(timeToBand(x, -step.x, halfWidth), timeToBand(y, -step.y, halfHeight))
  return enter <= leave ? enter : Infinity
}

function timeToBand(at: number, speed: number, half: number): number {
  if (speed === 0) return Math.abs(at) <= half ? -Infinity : Infinity
  return (-Math.sign(speed) * half - at) / speed
}

function timeToCircle(x: number, y: number, step: Point, radius: number): number {
  if (lengthOf(x, y) <= radius) return 0
  const length = lengthOf(step.x, step.y)
  const ahead = -(x * step.x + y * step.y) / length
  const aside = (x * step.y - y * step.x) / length
  if (!(ahead > 0 && Math.abs(aside) <= radius)) return Infinity
  return Math.max(0, ahead - Math.sqrt(radius * radius - aside * aside)) / length
}

function normalAt(x: number, y: number, { halfWidth, halfHeight }: Rounded): Point {
  const gapX = Math.abs(x) - halfWidth
  const gapY = Math.abs(y) - halfHeight
  const signX = x > 0 ? 1 : -1
  const signY = y > 0 ? 1 : -1
  if (gapX <= 0 || gapY <= 0) return gapX > gapY ? { x: signX, y: 0 } : { x: 0, y: signY }
  const distance = lengthOf(gapX, gapY)
  return { x: (signX * gapX) / distance, y: (signY * gapY) / distance }
}
