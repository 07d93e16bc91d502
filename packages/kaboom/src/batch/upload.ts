/** A part is longer than what was asked for by less than this power of a half. */
const SLACK_BITS = 3

/** Numbers for the GPU. WebGL 1 sends a whole array, and a part of one is a new object, so the parts are kept. */
export class Upload {
  numbers = new Float32Array(0)
  readonly #parts = new Map<number, Float32Array>()

  /** Makes room for `length` numbers, and keeps those that are there. */
  reserve(length: number): void {
    if (length <= this.numbers.length) return
    const grown = new Float32Array(Math.max(length, Math.ceil(1.5 * this.numbers.length)))
    grown.set(this.numbers)
    this.numbers = grown
    this.#parts.clear()
  }

  /** The first `length` numbers and a few more, so that a few parts serve every length. */
  atLeast(length: number): Float32Array {
    const step = Math.max(1, (1 << (31 - Math.clz32(length))) >> SLACK_BITS)
    const rounded = (length + step - 1) & -step
    if (!this.#parts.has(rounded)) this.#parts.set(rounded, this.numbers.subarray(0, rounded))
    return this.#parts.get(rounded) as Float32Array
  }
}
