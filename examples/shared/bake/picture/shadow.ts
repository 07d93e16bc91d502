import { Raster } from "./raster.ts"
import type { Solid, Sphere } from "./solid.ts"
import { add, along, distance, series, subtract, type Vec } from "./vector.ts"
import { project, viewOf } from "./view.ts"

const SIDES: readonly Vec[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
]
const SIZE = 768

/** Points spread over a disc, dealt into four hands so that a pixel's four samples each try different ones. */
export function discHands(taps: number): Vec[][] {
  return series(4, (_, hand) =>
    series(taps, (_, tap): Vec => {
      const index = tap * 4 + ((hand + tap * tap) % 4)
      const radius = Math.sqrt((index + 0.5) / (taps * 4))
      return [Math.cos(index * 2.39996) * radius, Math.sin(index * 2.39996) * radius, 0]
    }),
  )
}

const HANDS = discHands(5)
const BLUR = 3

/** What some solids hide from one point of light. */
export class Shadow {
  readonly #from: Vec
  readonly #casters: readonly Solid[]
  readonly #fitted: Raster | undefined
  readonly #sides: (Raster | undefined)[] = []

  /** If `bounds` holds the solids and is far enough off, one sharp map replaces six all round. */
  constructor(from: Vec, solids: readonly Solid[], bounds?: Sphere) {
    this.#from = from
    this.#casters = solids.filter((solid) => !solid.material.glow)
    const ratio = bounds ? distance(from, bounds.centre) / bounds.radius : 0
    this.#fitted = bounds && ratio > 1.3 ? this.#draw(bounds.centre, Math.sqrt(ratio * ratio - 1)) : undefined
  }

  #draw(target: Vec, zoom: number): Raster {
    const focal = (SIZE / 2 - BLUR - 1) * zoom
    const view = viewOf({ eye: this.#from, target, width: SIZE, height: SIZE, focal })
    return new Raster(view, this.#casters, { depthOnly: true })
  }

  #facing(point: Vec): Raster {
    if (this.#fitted) return this.#fitted
    const offset = subtract(point, this.#from)
    let axis: 0 | 1 | 2 = Math.abs(offset[0]) > Math.abs(offset[1]) ? 0 : 1
    if (Math.abs(offset[2]) > Math.abs(offset[axis])) axis = 2
    const side = axis * 2 + (offset[axis] < 0 ? 1 : 0)
    this.#sides[side] ??= this.#draw(add(this.#from, SIDES[side] as Vec), 1)
    return this.#sides[side]
  }

  /** How much of the light reaches a point, from 0 to 1. `hand` is from 0 to 3. */
  reach(point: Vec, normal: Vec, hand: number): number {
    // Stepping off the surface by the blur's width stops it from shading itself.
    const texel = distance(point, this.#from) / (this.#fitted?.view.focal ?? SIZE / 2)
    const lifted = along(point, normal, texel * (BLUR + 0.5))
    const { view, nearness } = this.#facing(lifted)
    const pixel = project(view, lifted)
    const inside = pixel[0] >= BLUR && pixel[1] >= BLUR && pixel[0] < SIZE - BLUR && pixel[1] < SIZE - BLUR
    if (!inside || pixel[2] <= 0) return 1
    const limit = 1 / (pixel[2] - texel)
    const taps = HANDS[hand] as Vec[]
    let lit = 0
    for (const tap of taps) {
      const index = Math.floor(pixel[1] + tap[1] * BLUR) * SIZE + Math.floor(pixel[0] + tap[0] * BLUR)
      if ((nearness[index] as number) < limit) lit++
    }
    return lit / taps.length
  }
}
