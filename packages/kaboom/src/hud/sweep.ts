import type { Offset } from "./pen.ts"

/** The edge has this many sides. A multiple of 8 puts a point in each corner. */
const SIDES = 48

let latest: Sweep | undefined

/** Slices of a square with round corners, as the hand of a clock would cut them. */
export class Sweep {
  readonly #half: number
  readonly #radius: number
  readonly #rim: Offset[]
  readonly #fan: Offset[] = [[0, 0]]

  /** The icons of a row are alike, and each new style asks again, so the last answer is kept. */
  static over(side: number, roundness: number): Sweep {
    const half = side / 2
    const radius = Math.min(half, Math.max(0, roundness))
    if (!latest || latest.#half !== half || latest.#radius !== radius) latest = new Sweep(half, radius)
    return latest
  }

  private constructor(half: number, radius: number) {
    this.#half = half
    this.#radius = radius
    this.#rim = Array.from({ length: SIDES + 1 }, (_, step) => this.#edgeAt(step / SIDES))
  }

  /** The corners of the slice between two shares of a turn, clockwise from the top. They hold until the next call. */
  between(from: number, to: number): Offset[] {
    const start = this.#edgeAt(from)
    const end = this.#edgeAt(to)
    const firstInside = Math.floor(from * SIDES) + 1
    const lastInside = Math.ceil(to * SIDES) - 1
    // The corners outside the slice lie on its ends, so that one list serves for any.
    for (let step = 0; step <= SIDES; step++)
      this.#fan[step + 1] = step < firstInside ? start : step > lastInside ? end : (this.#rim[step] as Offset)
    return this.#fan
  }

  /** Where a ray from the middle leaves the square. */
  #edgeAt(turn: number): Offset {
    const right = Math.sin(turn * 2 * Math.PI)
    const down = -Math.cos(turn * 2 * Math.PI)
    const across = Math.abs(right)
    const along = Math.abs(down)
    const straight = this.#half - this.#radius
    let reach = this.#half / Math.max(across, along)
    if (Math.min(across, along) * reach > straight) {
      const toCentre = straight * (across + along)
      reach = toCentre + Math.sqrt(Math.max(0, toCentre ** 2 - 2 * straight ** 2 + this.#radius ** 2))
    }
    return [right * reach, down * reach]
  }
}
