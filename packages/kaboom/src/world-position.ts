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
    // In the order in which the engines draw: turn, scale, move.
    const turn = ((above.angle ?? 0) * Math.PI) / 180
    const turned = { x: x * Math.cos(turn) - y * Math.sin(turn), y: x * Math.sin(turn) + y * Math.cos(turn) }
    x = turned.x * (above.scale?.x ?? 1) + (above.pos?.x ?? 0)
    y = turned.y * (above.scale?.y ?? 1) + (above.pos?.y ?? 0)
  }
  return { x, y }
}
