import type { Point } from "./engine.ts"

interface Placed {
  readonly pos?: Point
  readonly scale?: Point
  readonly angle?: number
  readonly parent?: Placed | null
}

/** An object's origin in the world, and how it is scaled and then turned there. */
export class Placing {
  x = 0
  y = 0
  scaleX = 1
  scaleY = 1
  cos = 1
  sin = 0
  #degrees = 0

  /** As the engines draw: scales multiply and angles add, so no mix of them skews a child. */
  moveTo({ pos, scale, angle, parent }: Placed): void {
    if (parent) this.moveTo(parent)
    else this.#reset()
    if (pos) {
      const x = pos.x * this.scaleX
      const y = pos.y * this.scaleY
      this.x += x * this.cos - y * this.sin
      this.y += x * this.sin + y * this.cos
    }
    if (scale) {
      this.scaleX *= scale.x ?? 1
      this.scaleY *= scale.y ?? 1
    }
    if (angle) {
      this.#degrees += angle
      const turn = (this.#degrees * Math.PI) / 180
      this.cos = Math.cos(turn)
      this.sin = Math.sin(turn)
    }
  }

  #reset(): void {
    this.x = this.y = this.sin = this.#degrees = 0
    this.scaleX = this.scaleY = this.cos = 1
  }
}

const placing = new Placing()

/** It holds until the next call. */
export function placingOf(object: Placed): Placing {
  placing.moveTo(object)
  return placing
}

/** Where an object is, through its ancestors. KAPLAY's `worldPos()` goes stale in a scene with no `area()`. */
export function worldPosition(object: Placed & { readonly pos: Point }): Point {
  const { x, y } = placingOf(object)
  return { x, y }
}
