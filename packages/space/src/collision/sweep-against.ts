import { checkBody, checkPoint } from "../checks.ts"
import { type Body, type Box, type Contact, clamp, isCircle, lengthOf, type Point } from "../shapes.ts"

/** A box with rounded corners. Every body is one, and so is any body grown by another. */
interface Rounded {
  halfWidth: number
  halfHeight: number
  radius: number
}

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
  if (isCircle(mover) || "width" in mover) checkBody("mover", mover, 0)
  else checkPoint("mover", mover)
  checkPoint("step", step)
  checkBody("target", target, 0)
  const own = roundedOf(mover)
  const other = roundedOf(target)
  const grown = {
    halfWidth: own.halfWidth + other.halfWidth,
    halfHeight: own.halfHeight + other.halfHeight,
    radius: own.radius + other.radius,
  }
  const x = mover.x - target.x
  const y = mover.y - target.y
  const fraction = timeToRounded(x, y, step, grown)
  if (fraction > 1) return undefined

  const position = { x: mover.x + step.x * fraction, y: mover.y + step.y * fraction }
  const normal = normalAt(x + step.x * fraction, y + step.y * fraction, grown)
  const point = {
    x: clamp(position.x, target.x - other.halfWidth, target.x + other.halfWidth) + normal.x * other.radius,
    y: clamp(position.y, target.y - other.halfHeight, target.y + other.halfHeight) + normal.y * other.radius,
  }
  return { fraction, point, normal, position, tile: undefined, wall: undefined }
}

function roundedOf(body: Point | Body): Rounded {
  if (isCircle(body)) return { halfWidth: 0, halfHeight: 0, radius: body.radius }
  const { width = 0, height = 0 } = body as Partial<Box>
  return { halfWidth: width / 2, halfHeight: height / 2, radius: 0 }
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
