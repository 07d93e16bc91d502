import {
  type Colour,
  clouds,
  lerp,
  type Material,
  mix,
  ramp,
  rgb,
  scale,
  type Vec,
} from "../../../shared/bake/picture/index.ts"

export const AMBER = rgb(0xffb866)
export const OXBLOOD = rgb(0x741c1e)
export const VERDIGRIS = rgb(0x4a8a7c)
export const BONE = rgb(0xe2d6bc)
export const SOOT = rgb(0x191617)

/** The four colours as lights. */
export const GASLIGHT = rgb(0xffcf96)
export const EMBER = rgb(0xff5236)
export const MOON = rgb(0x92dcd2)
export const LIMELIGHT = rgb(0xfff0dc)

/** A colour with patches of grime, `frequency` to the unit. */
export function mottled(colour: Colour, frequency: number, dirt = 0.6, stretch = 1): (point: Vec) => Colour {
  return (point) => scale(colour, 1 - dirt * ramp(0.35, 0.7, clouds(point, frequency, stretch)))
}

export const glowing = (colour: Colour, glow: number): Material => ({ colour, glow })

export function velvet(colour: Colour): Material {
  return { colour: mottled(colour, 7, 0.45, 0.4), gloss: 0.02, polish: 8, sheen: scale(colour, 0.25) }
}

export const BLACK: Material = { colour: [0.002, 0.002, 0.002] }
export const BRASS: Material = {
  colour: mottled(rgb(0xc9a05c), 22, 0.4),
  gloss: 0.7,
  polish: 18,
  metal: true,
}
export const COPPER: Material = {
  colour: (point) => mix(rgb(0xb9703c), VERDIGRIS, ramp(0.4, 0.6, clouds(point, 6, 0.35))),
  gloss: 0.25,
  polish: 24,
}
export const IRON: Material = { colour: mottled(rgb(0x3b3d3c), 14), gloss: 0.15, polish: 30 }
export const MAHOGANY: Material = { colour: mottled(rgb(0x553424), 26, 0.55, 0.1), gloss: 0.12, polish: 40 }
export const DEAL: Material = { colour: mottled(rgb(0x8d6a43), 20, 0.5, 0.15), gloss: 0.03 }
export const STONE: Material = { colour: mottled(rgb(0x9a9784), 4, 0.6, 0.5) }
export const MARBLE: Material = {
  colour: (point) => scale(BONE, lerp(0.45, 0.7, ramp(0, 0.05, Math.abs(clouds(point, 3.5, 0.5) - 0.5)))),
  gloss: 0.15,
  polish: 60,
}
export const LINEN: Material = { colour: mottled(rgb(0xc4bba4), 6, 0.4, 0.4), translucency: 0.2 }
export const WAX: Material = {
  colour: mottled(rgb(0xe6cc9c), 5, 0.25),
  gloss: 0.2,
  polish: 40,
  translucency: 0.6,
}
export const PLUSH = velvet(OXBLOOD)
export const FLAME = glowing(AMBER, 8)
