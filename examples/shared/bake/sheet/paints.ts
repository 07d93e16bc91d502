import { type Material, mix, noise, ramp, rgb } from "../picture/index.ts"

export const paint = (hex: number, gloss = 0.04): Material => ({ colour: rgb(hex), gloss, polish: 22 })
export const glowing = (hex: number, glow = 1.5): Material => ({ colour: rgb(hex), glow })

/** Drifts between two colours in patches about `size` across, too broad to read as speckle. */
export function mottled(first: number, second: number, size: number, seed = 0): Material {
  const [from, to] = [rgb(first), rgb(second)]
  return {
    colour: ([x, y, z]) =>
      mix(from, to, ramp(0.25, 0.75, noise(x / size + seed * 7.3, y / size + seed, z / size))),
  }
}

/** Cloth with a band of another colour below the height `hem`. */
export function hemmed(cloth: number, band: number, hem: number): Material {
  return { colour: ([, y]) => rgb(y < hem ? band : cloth) }
}
