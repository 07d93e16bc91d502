import type { Point } from "./engine.ts"

interface Placed {
  readonly pos?: Point
  readonly scale?: Point
  readonly angle?: number
  readonly parent?: Placed | null
}

/** Where an object is, through its ancestors. KAPLAY's `worldPos()` goes stale in a scene with no `area()`. */
export function worldPosition(object: Placed & { readonly pos: Point }): Point {
  let { x, y } = object.pos
  for (let above = object.parent; above; above = above.parent) {
    // In the order in which the engines draw: scale, turn, move.
    const turn = ((above.angle ?? 0) * Math.PI) / 180
    const scaled = { x: x * (above.scale?.x ?? 1), y: y * (above.scale?.y ?? 1) }
    x = scaled.x * Math.cos(turn) - scaled.y * Math.sin(turn) + (above.pos?.x ?? 0)
    y = scaled.x * Math.sin(turn) + scaled.y * Math.cos(turn) + (above.pos?.y ?? 0)
  }
  return { x, y }
}
