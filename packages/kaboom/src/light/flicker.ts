/** A dip and a recovery take two beats, so a light never flashes more than three times a second. */
const BEATS_A_SECOND = 6
const DEEPEST_DIP = 0.75

/**
 * The share of its brightness that a light has at `time`. `weakness` and `waver` go from 0 to 1. It is a
 * function of the time alone, so it draws on no generator and is the same at any frame rate.
 */
export function steadiness(time: number, seed: number, weakness: number, waver: number): number {
  if (weakness === 0 && waver === 0) return 1
  const beat = time * BEATS_A_SECOND + seed * 0.618
  const whole = Math.floor(beat)
  const share = beat - whole
  const eased = share * share * (3 - 2 * share)
  return (
    levelAt(whole, seed, weakness, waver) * (1 - eased) + levelAt(whole + 1, seed, weakness, waver) * eased
  )
}

function levelAt(beat: number, seed: number, weakness: number, waver: number): number {
  const dips = weakness > 0 && hash(beat, seed) < 0.12 + 0.33 * weakness
  const dip = dips ? DEEPEST_DIP * (0.45 + 0.55 * weakness) : 0
  return (1 - dip) * (1 - waver * hash(beat, -seed))
}

/** From 0 to 1. */
function hash(beat: number, seed: number): number {
  let bits = Math.imul(beat, 0x9e3779b1) ^ Math.imul(seed, 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d)
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39)
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32
}
