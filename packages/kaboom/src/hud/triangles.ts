import type { Texture } from "../batch/instances.ts"
import { Upload } from "../batch/upload.ts"
import { QUAD_STRIDE, type Quads } from "./quads.ts"

/** A colour, as both engines keep one: each part from 0 to 255. */
export interface Rgb {
  r: number
  g: number
  b: number
}

/** The numbers of a corner, in order. */
export const ATTRIBUTES = { place: 2, part: 2, paint: 4 }
export const STRIDE = 8
/** In place of a texture coordinate, it means a flat colour. */
const FLAT = -1

/** Shapes and quads, as corners for WebGL. All of its quads are of one texture. */
export class Triangles extends Upload {
  /** How many of its numbers are in use. */
  length = 0
  texture: Texture | undefined

  clear(): void {
    this.length = 0
    this.texture = undefined
  }

  /** Whether quads of `texture` can join these. */
  accepts(texture: Texture | undefined): boolean {
    return !texture || !this.texture || texture === this.texture
  }

  /** Adds a polygon, from `count` pairs of x and y. All of it must be in sight of its first corner. */
  polygon(places: Float64Array, count: number, ink: Float32Array): void {
    const triangles = count - 2
    let at = this.#extend(3 * triangles, ink)
    const { numbers } = this
    for (let triangle = 0; triangle < triangles; triangle++) {
      for (let corner = 0; corner < 3; corner++, at += STRIDE) {
        const from = corner === 0 ? 0 : 2 * (triangle + corner)
        numbers[at] = places[from] as number
        numbers[at + 1] = places[from + 1] as number
        numbers[at + 2] = FLAT
        numbers[at + 3] = FLAT
      }
    }
  }

  /** Adds quads, scaled, and once at each of `count` pairs of x and y. */
  quads(
    { texture, corners }: Quads,
    scale: number,
    places: Float64Array,
    count: number,
    ink: Float32Array,
  ): void {
    let at = this.#extend((count * corners.length) / QUAD_STRIDE, ink)
    const { numbers } = this
    this.texture = texture
    for (let copy = 0; copy < count; copy++) {
      for (let from = 0; from < corners.length; from += QUAD_STRIDE, at += STRIDE) {
        numbers[at] = (places[2 * copy] as number) + (corners[from] as number) * scale
        numbers[at + 1] = (places[2 * copy + 1] as number) + (corners[from + 1] as number) * scale
        numbers[at + 2] = corners[from + 2] as number
        numbers[at + 3] = corners[from + 3] as number
      }
    }
  }

  append({ numbers, length, texture }: Triangles): void {
    // Its unused end is copied too, since leaving that out would take a new view of it.
    this.reserve(this.length + numbers.length)
    this.numbers.set(numbers, this.length)
    this.length += length
    this.texture ??= texture
  }

  /** Adds corners in one colour, and returns where they start. */
  #extend(corners: number, ink: Float32Array): number {
    const start = this.length
    this.length += corners * STRIDE
    this.reserve(this.length)
    const { numbers } = this
    for (let at = start; at < this.length; at += STRIDE) {
      numbers[at + 4] = ink[0] as number
      numbers[at + 5] = ink[1] as number
      numbers[at + 6] = ink[2] as number
      numbers[at + 7] = ink[3] as number
    }
    return start
  }
}
