import type { Point } from "./engine.ts"

interface Placed {
  readonly pos?: Point
  readonly scale?: Point
  readonly angle?: number
  readonly parent?: Placed | null
}

/** An object's origin in the world, and how it is scaled and then turned there. */
interface Placing {
  x: number
  y: number
  scaleX: number
  scaleY: number
  /** In degrees. */
  angle: number
}

/** Where an object is, through its ancestors. KAPLAY's `worldPos()` goes stale in a scene with no `area()`. */
export function worldPosition(object: Placed & { readonly pos: Point }): Point {
  const { x, y } = placingOf(object)
  return { x, y }
}

/** Where in the world a point of an object's own coordinates is. */
export function placed(placing: Placing, point: Point): Point {
  const turn = (placing.angle * Math.PI) / 180
  // Few objects have a turned parent.
  const cos = turn === 0 ? 1 : Math.cos(turn)
  const sin = turn === 0 ? 0 : Math.sin(turn)
  const x = point.x * placing.scaleX
  const y = point.y * placing.scaleY
  return { x: placing.x + (x * cos - y * sin), y: placing.y + (x * sin + y * cos) }
}

/** As the engines draw: scales multiply and angles add, so no mix of them skews a child. */
export function placingOf({ pos, scale, angle = 0, parent }: Placed): Placing {
  const placing = parent ? placingOf(parent) : { x: 0, y: 0, scaleX: 1, scaleY: 1, angle: 0 }
  if (pos) {
    const { x, y } = placed(placing, pos)
    placing.x = x
    placing.y = y
  }
  placing.scaleX *= scale?.x ?? 1
  placing.scaleY *= scale?.y ?? 1
  placing.angle += angle
  return placing
}
