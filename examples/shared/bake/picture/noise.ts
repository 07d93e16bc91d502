import { lerp, type Vec } from "./vector.ts"

/** A fixed number from 0 to 1 for any three integers. */
export function hash(x: number, y = 0, z = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 71, 0x165667b1) ^ Math.imul(z + 13, 0x2c1b3c6d)
  bits = Math.imul(bits ^ (bits >>> 15), 0x297a2d39)
  bits = Math.imul(bits ^ (bits >>> 13), 0x5bd1e995)
  return ((bits ^ (bits >>> 16)) & 0xffffff) / 0x1000000
}

const SIZE = 32
const MASK = SIZE - 1
// A table is several times quicker than hashing eight corners for each sample.
const lattice = Float32Array.from({ length: SIZE ** 3 }, (_, index) => hash(index))

function row(x: number, y: number, z: number, t: number): number {
  const start = ((z & MASK) * SIZE + (y & MASK)) * SIZE
  return lerp(lattice[start + (x & MASK)] as number, lattice[start + ((x + 1) & MASK)] as number, t)
}

const ease = (t: number) => t * t * (3 - 2 * t)

/** Smooth noise from 0 to 1, with features about one unit across. */
export function noise(x: number, y: number, z: number): number {
  const i = Math.floor(x)
  const j = Math.floor(y)
  const k = Math.floor(z)
  const u = ease(x - i)
  const v = ease(y - j)
  const near = lerp(row(i, j, k, u), row(i, j + 1, k, u), v)
  const far = lerp(row(i, j, k + 1, u), row(i, j + 1, k + 1, u), v)
  return lerp(near, far, ease(z - k))
}

/** Three octaves of noise. A `stretch` below 1 draws it out into vertical streaks. */
export function clouds(point: Vec, frequency: number, stretch = 1): number {
  const x = point[0] * frequency
  const y = point[1] * frequency * stretch
  const z = point[2] * frequency
  const detail = noise(x * 2.3 + 5, y * 2.3, z * 2.3) * 0.3 + noise(x * 5.7, y * 5.7 + 9, z * 5.7) * 0.17
  return noise(x, y, z) * 0.53 + detail
}

/** Near 0 along a web of cracks, and larger inside the shards between them. */
export function cracks(x: number, y: number): number {
  let nearest = 9
  let second = 9
  for (let j = Math.floor(y) - 1; j <= Math.floor(y) + 1; j++) {
    for (let i = Math.floor(x) - 1; i <= Math.floor(x) + 1; i++) {
      const gap = Math.sqrt((i + hash(i, j, 1) - x) ** 2 + (j + hash(i, j, 2) - y) ** 2)
      second = Math.min(second, Math.max(gap, nearest))
      nearest = Math.min(nearest, gap)
    }
  }
  return second - nearest
}
