import type { Vec } from "./vector.ts"

/** Linear red, green and blue. */
export type Colour = Vec

export interface Material {
  /** A function gets the point in the mesh's own space, so its pattern moves with the mesh. */
  readonly colour: Colour | ((point: Vec) => Colour)
  /** Strength of highlights, from 0 to about 1. */
  readonly gloss?: number
  /** Tightness of highlights: 10 is satin, 200 is glass. */
  readonly polish?: number
  /** Metals tint their highlights. */
  readonly metal?: boolean
  /** Makes the surface shine by itself. It then takes no light and casts no shadow. */
  readonly glow?: number
  /** How far warm light bleeds into the shaded side, as in wax or skin. From 0 to 1. */
  readonly translucency?: number
  /** Light caught at grazing angles, as on velvet. Keeps dark shapes legible. */
  readonly sheen?: Colour
  /** Height of fine relief, in the mesh's own units. */
  readonly bump?: (point: Vec) => number
  /** How much a floor at y = 0 reflects. */
  readonly mirror?: number
}

/** Converts an sRGB colour such as `0xe8a13c`. */
export function rgb(hex: number): Colour {
  const channel = (shift: number) => (((hex >> shift) & 255) / 255) ** 2.2
  return [channel(16), channel(8), channel(0)]
}

export const brightness = (colour: Colour): number => colour[0] * 0.3 + colour[1] * 0.59 + colour[2] * 0.11
