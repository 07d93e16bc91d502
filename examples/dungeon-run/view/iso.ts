import type { Point } from "@wickwork/kaboom"
import type { Ground } from "../../shared/view/ground-shapes.ts"
import { FLOOR } from "../content/rooms.ts"

/** Half of a tile's width on screen. Its height is half of that again. */
const HALF_TILE = 40
export const SQUASH = 0.5
/** The pixels across the screen of one tile's length along the ground. */
export const PIXELS_A_TILE = HALF_TILE * Math.SQRT2
/** Where the middle of the room is drawn. */
export const MIDDLE: Point = { x: 640, y: 398 }

const TOP = MIDDLE.y - (FLOOR + 2) * HALF_TILE * SQUASH

/** The order of the scene's objects. */
export const LAYERS = { world: 0, darkness: 1, air: 2, bars: 3, hud: 4, veil: 5 }

/** Where a point on the ground is drawn, or a point `height` pixels above it. */
export function toScreen({ x, y }: Point, height = 0): Point {
  return { x: MIDDLE.x + (x - y) * HALF_TILE, y: TOP + (x + y) * HALF_TILE * SQUASH - height }
}

export function toGround({ x, y }: Point): Point {
  const across = (x - MIDDLE.x) / HALF_TILE
  const down = (y - TOP) / (HALF_TILE * SQUASH)
  return { x: (down + across) / 2, y: (down - across) / 2 }
}

/** An angle on the ground, as it would be seen from straight above with the screen's right as 0. */
export const headingOf = (angle: number): number => angle + Math.PI / 4

/** The angle on screen of a line along the ground. */
export function slopeOf(angle: number): number {
  return Math.atan2(Math.sin(headingOf(angle)) * SQUASH, Math.cos(headingOf(angle)))
}

const onFloor = (value: number): number => Math.max(1, Math.min(FLOOR + 1, value))

export const GROUND: Required<Ground> = {
  project: (point) => toScreen(point),
  confine: ({ x, y }) => ({ x: onFloor(x), y: onFloor(y) }),
}
