import type { GameObject, Point } from "../engine.ts"

/** An object, or the component that keeps its colour or opacity. */
export interface Painted {
  color?: unknown
  opacity?: number
}

/** An object with the engine's `pos()`, `area()` and `body()`. */
export interface Body extends GameObject {
  id: number
  pos: { x: number; y: number }
  color?: unknown
  children: Body[]
  isStatic: boolean
  collisionIgnore: string[]
  c(id: string): Painted | null | undefined
  is(tag: string): boolean
  exists(): boolean
  isJumping(): boolean
  curPlatform(): Body | null
  worldArea(): { pts: Point[] }
  on(event: string, action: (collision: Collision) => void): { cancel(): void }
}

export interface Collision {
  target: Body
  isTop(): boolean
}

/** Pixels within which two shapes count as touching, and not as overlapping or apart. */
const SKIN = 0.5

/** Every object under `parent` that has an area, and a body that is not static. */
export function movingBodies(parent: Body, found: Body[] = []): Body[] {
  for (const child of parent.children) {
    if (child.isStatic === false && "worldArea" in child) found.push(child)
    if (child.children.length > 0) movingBodies(child, found)
  }
  return found
}

/** The engines give a body one platform at most, so one that spans two is found by its feet. */
export function standsOn(rider: Body, ground: Body): boolean {
  if (!isInPlay(rider) || rider.isJumping()) return false
  if (rider.curPlatform() === ground) return true
  const above = rider.worldArea().pts
  const below = ground.worldArea().pts
  const gap = extent(below, 0, 1).least - extent(above, 0, 1).most
  return Math.abs(gap) <= SKIN && overlapAlong(above, below, 1, 0) > 0
}

/** Whether a body is more than skin deep in a convex outline. */
export function isInside(body: Body, outline: Point[]): boolean {
  if (!isInPlay(body)) return false
  const shape = body.worldArea().pts
  return !anEdgeParts(outline, shape) && !anEdgeParts(shape, outline)
}

function isInPlay(body: Body): boolean {
  return body.isStatic === false && "worldArea" in body && body.exists()
}

function anEdgeParts(shape: Point[], other: Point[]): boolean {
  return shape.some((from, index) => {
    const to = shape[(index + 1) % shape.length] as Point
    const length = Math.hypot(to.x - from.x, to.y - from.y)
    return overlapAlong(shape, other, (from.y - to.y) / length, (to.x - from.x) / length) <= SKIN
  })
}

/** How far one shape would have to move along a direction to leave the other. */
function overlapAlong(shape: Point[], other: Point[], x: number, y: number): number {
  const first = extent(shape, x, y)
  const second = extent(other, x, y)
  return Math.min(first.most - second.least, second.most - first.least)
}

function extent(shape: Point[], x: number, y: number): { least: number; most: number } {
  let least = Infinity
  let most = -Infinity
  for (const point of shape) {
    const along = point.x * x + point.y * y
    least = Math.min(least, along)
    most = Math.max(most, along)
  }
  return { least, most }
}
