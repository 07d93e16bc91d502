import { Random } from "@wickwork/core"
import type { Point } from "@wickwork/kaboom"
import type { Picture, Sheets } from "./sheets.ts"
import { easeOut, fadeLate, type Transients } from "./transients.ts"

/** Lengths are in pixels. Each particle's own are between half of these and all of them. */
export interface Spray {
  picture: Picture
  color?: string
  count?: number
  seconds?: number
  scale?: number
  opacity?: number
  /** How far from the point it starts. */
  scatter?: number
  /** How far it is thrown. */
  reach?: number
  /** The way that it is thrown, in radians clockwise from the right, and the width of the fan. Default: all round. */
  angle?: number
  fan?: number
  /** How far it floats up, or if negative falls. */
  rise?: number
  /** Radians through which it turns, either way. */
  spin?: number
}

/** Throws particles onto a layer. Each one's place follows from its age, so the frame rate changes nothing. */
export class Particles {
  readonly #sheets: Sheets
  readonly #layer: Transients
  readonly #random = new Random()

  constructor(sheets: Sheets, layer: Transients) {
    this.#sheets = sheets
    this.#layer = layer
  }

  spray(at: Point, spray: Spray): void {
    const { picture, color, count = 1, seconds = 0.5, scale = 1, opacity = 1 } = spray
    const { scatter = 0, reach = 0, angle = 0, fan = 2 * Math.PI, rise = 0, spin = 0 } = spray
    const random = this.#random
    const some = (most: number): number => most * random.range(0.5, 1)
    for (let index = 0; index < count; index++) {
      const way = angle + fan * random.range(-0.5, 0.5)
      const [start, thrown, lift, size] = [some(scatter), some(reach), some(rise), some(scale)]
      const turn = spin * random.range(-1, 1)
      this.#layer.add(some(seconds), (progress) => {
        const out = start + thrown * easeOut(progress)
        const up = lift * (rise < 0 ? progress ** 2 : progress)
        this.#sheets.draw(
          picture,
          { x: at.x + Math.cos(way) * out, y: at.y + Math.sin(way) * out - up },
          {
            color,
            scale: size * (1 - progress / 2),
            opacity: opacity * fadeLate(progress),
            angle: turn * progress,
          },
        )
      })
    }
  }
}
