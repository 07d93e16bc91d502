import { add, clouds, type Look, type Material, rgb, scale } from "../../../shared/bake/picture/index.ts"
import { paint } from "../../../shared/bake/sheet/index.ts"

// Every model in this folder is measured in the game's pixels, with y upwards, and faces +z.

/** How far the camera looks down, in degrees. */
export const PITCH = 30

export const INK = 0x120a14
export const BLOOD = 0xb80f1c
export const IVORY = 0xe9e0c8
export const GILT = 0xe0aa38

export const BONE = paint(IVORY)
export const GOLD = paint(GILT, 0.5)
export const STEEL = paint(0xc4d0dc, 0.6)
export const IRON = paint(0x555a68, 0.4)
export const LEATHER = paint(0x4a3028, 0.12)
export const BLACK = paint(0x26222e, 0.15)

/** Worn cloth. Its sheen keeps a dark shape legible on a dark floor. */
export function cloth(hex: number): Material {
  const dye = rgb(hex)
  return {
    colour: (point) => scale(dye, 0.72 + clouds(point, 0.45, 0.3) * 0.56),
    sheen: add(scale(dye, 0.3), [0.02, 0.02, 0.035]),
  }
}

/** Brighter than the game's mood, because the view multiplies it by the level's light. */
export const IN_PLAY: Look = {
  ambient: [0.42, 0.42, 0.52],
  suns: [
    { from: [-0.5, 0.7, 0.75], colour: [1.15, 1.04, 0.88] },
    { from: [0.9, 0.45, -0.45], colour: [0.7, 0.85, 1.2], fill: true },
  ],
  ink: { colour: rgb(INK), width: 0.9, inner: 0.65, gap: 3 },
}

/** For close-ups: a hard light from one side, and a rim of colour from behind. */
export const dramatic = (rim: number, strength = 1): Look => ({
  ambient: scale([0.06, 0.075, 0.12], strength),
  suns: [
    { from: [-0.72, 0.4, 0.64], colour: scale([0.74, 0.68, 0.62], strength) },
    { from: [0.9, 0.2, -0.3], colour: scale(rgb(rim), 2.6), fill: true },
    { from: [0.4, -0.6, 0.5], colour: scale(rgb(rim), 0.16), fill: true },
  ],
  ink: { colour: rgb(INK), width: 1.6, inner: 0.7, gap: 14 },
})
