/** A dip and a recovery take two beats, so a light never flashes more than three times a second. */
const BEATS_A_SECOND = 6
const DEEPEST_DIP = 0.75

/**
 * Dims a light that is weak or wavers. It is a function of the time alone, so it draws on no generator and is the
 * same at any frame rate. It takes fields, because passing a fraction allocates.
 */
export class Flicker {
  time = 0
  /** From 0 to 1, as is `waver`. */
  weakness = 0
  waver = 0

  dim(light: { level: number }, seed: number): void {
    const { time, weakness, waver } = this
    if (weakness === 0 && waver === 0) return
    const beats = time * BEATS_A_SECOND + seed * 0.618
    const last = Math.floor(beats)
    const share = beats - last
    const eased = share * share * (3 - 2 * share)
    let kept = 0
    for (let step = 0; step < 2; step++) {
      const beat = last + step
      const dips = weakness > 0 && hash(beat, seed) < 0.12 + 0.33 * weakness
      const dip = dips ? DEEPEST_DIP * (0.45 + 0.55 * weakness) : 0
      kept += (1 - dip) * (1 - waver * hash(beat, -seed)) * (step === 0 ? 1 - eased : eased)
    }
    light.level *= kept
  }
}

/** From 0 to 1. */
function hash(beat: number, seed: number): number {
  let bits = Math.imul(beat, 0x9e3779b1) ^ Math.imul(seed, 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d)
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39)
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32
}
