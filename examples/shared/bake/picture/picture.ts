import type { Colour } from "./material.ts"
import { clamp, mix, type Vec } from "./vector.ts"

/** Linear light with no upper limit, already multiplied by its coverage. */
export class Picture {
  readonly width: number
  readonly height: number
  /** Red, green, blue and coverage for each pixel. */
  readonly data: Float32Array

  constructor(width: number, height: number) {
    this.width = width
    this.height = height
    this.data = new Float32Array(width * height * 4)
  }

  add(x: number, y: number, colour: Colour, weight: number, coverage = weight): void {
    const { data } = this
    const start = (y * this.width + x) * 4
    data[start] = (data[start] as number) + colour[0] * weight
    data[start + 1] = (data[start + 1] as number) + colour[1] * weight
    data[start + 2] = (data[start + 2] as number) + colour[2] * weight
    data[start + 3] = (data[start + 3] as number) + coverage
  }

  colour(x: number, y: number): Colour {
    const start = (clamp(y, 0, this.height - 1) * this.width + clamp(x, 0, this.width - 1)) * 4
    return [this.data[start], this.data[start + 1], this.data[start + 2]] as Vec
  }

  coverage(x: number, y: number): number {
    return this.data[(y * this.width + x) * 4 + 3] as number
  }

  /** The colour between pixels, for `u` and `v` from 0 to 1. */
  sample(u: number, v: number): Colour {
    const x = u * this.width - 0.5
    const y = v * this.height - 0.5
    const left = Math.floor(x)
    const top = Math.floor(y)
    const upper = mix(this.colour(left, top), this.colour(left + 1, top), x - left)
    const lower = mix(this.colour(left, top + 1), this.colour(left + 1, top + 1), x - left)
    return mix(upper, lower, y - top)
  }

  each(visit: (x: number, y: number) => void): void {
    for (let y = 0; y < this.height; y++) for (let x = 0; x < this.width; x++) visit(x, y)
  }

  /** A copy with its colours blurred over `radius` pixels. */
  blurred(radius: number): Picture {
    return this.#smeared(radius, 1, 0).#smeared(radius, 0, 1)
  }

  #smeared(radius: number, across: number, down: number): Picture {
    const result = new Picture(this.width, this.height)
    this.each((x, y) => {
      for (let step = -radius; step <= radius; step++) {
        const weight = (1 + Math.cos((step * Math.PI) / (radius + 1))) / (2 * radius + 2)
        result.add(x, y, this.colour(x + step * across, y + step * down), weight)
      }
    })
    return result
  }
}
