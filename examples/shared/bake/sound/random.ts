/** Seeded random numbers, so that a bake gives the same bytes each time. */
export class Random {
  private state = 0

  constructor(seed: string) {
    for (const character of seed) this.state = (Math.imul(this.state, 31) + character.charCodeAt(0)) | 0
  }

  /** A number from `low` up to, but not including, `high`. */
  between(low: number, high: number): number {
    // A counter, scrambled so that similar seeds give unrelated numbers.
    this.state = (this.state + 0x9e3779b9) | 0
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b)
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
    const fraction = ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32
    return low + (high - low) * fraction
  }
}
