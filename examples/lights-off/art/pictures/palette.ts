import {
  fraction,
  type Look,
  type Material,
  noise,
  rgb,
  scale,
  type Vec,
} from "../../../shared/bake/picture/index.ts"

export const paint = (hex: number, gloss = 0.05): Material => ({ colour: rgb(hex), gloss, polish: 20 })
export const glowing = (hex: number, glow = 1.3): Material => ({ colour: rgb(hex), glow })

export function wood(hex: number, grain: "upright" | "level" = "upright"): Material {
  const colour = ([x, y, z]: Vec) => {
    const streak = grain === "upright" ? noise(x * 0.7, y * 0.06, z * 0.3) : noise(x * 0.06, y * 0.7, z * 0.3)
    return scale(rgb(hex), 0.78 + streak * 0.4)
  }
  return { colour, gloss: 0.05 }
}

/** Bands of two colours along an axis: 0 for x, 1 for y. */
export function striped(first: number, second: number, period: number, axis: 0 | 1): Material {
  return { colour: (point) => rgb(fraction(point[axis] / period) < 0.6 ? first : second) }
}

export const INK = 0x23162e
export const TEAL = paint(0x2a9492)
export const MINT = paint(0xa4dcc4)
export const CREAM = paint(0xf6ecd4)
export const CORAL = paint(0xe0594c)
export const STEEL = paint(0xa5bac2, 0.4)
export const SLATE = paint(0x35465a, 0.15)
export const BURGUNDY = paint(0xa82c48)
export const BRASS = paint(0xcf9c48, 0.35)
export const GOLD = paint(0xffc226, 0.6)
export const WALNUT = wood(0x85502f)
export const OAK = wood(0xb87c44)
export const LEAF = paint(0x4a9c5c, 0.1)

const DAYLIGHT: Look = {
  ambient: [0.5, 0.46, 0.54],
  suns: [
    { from: [0.4, 0.62, 0.8], colour: [0.86, 0.77, 0.58] },
    { from: [-0.9, 0.4, 0.1], colour: [0.16, 0.22, 0.3], fill: true },
  ],
}

/** For whatever the player touches: a heavy dark line lifts it off the background. */
export const BOLD: Look = { ...DAYLIGHT, ink: { colour: rgb(INK), width: 1.25, inner: 0.8, gap: 2.5 } }
/** For furniture and masonry. */
export const QUIET: Look = { ...DAYLIGHT, ink: { colour: rgb(0x35303f), width: 0.8, inner: 0.55, gap: 2.5 } }
