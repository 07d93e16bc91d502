import { type Look, rgb } from "../../../shared/bake/picture/index.ts"
import { mottled, paint } from "../../../shared/bake/sheet/index.ts"

export const INK = 0x1c1226
export const IVORY = 0xf0e6cc
export const DARK = paint(INK, 0)
export const BONE = paint(IVORY)
export const PAPER = paint(0xfff6e2)
export const VERMILION = paint(0xcf4028, 0.1)
export const CRIMSON = paint(0xc8262e)
export const INDIGO = paint(0x33458c)
export const LACQUER = paint(0x2a2738, 0.2)
export const GOLD = paint(0xeab034, 0.5)
export const STEEL = paint(0xd0e0f0, 0.6)
export const IRON = paint(0x4c5268, 0.35)
export const LEATHER = paint(0x54332a)
export const WOOD = paint(0x9a6236)
export const STRAW = paint(0xd9b86e)
export const MOSS = mottled(0x486838, 0x5c7c40, 9)

const DAYLIGHT: Look = {
  ambient: [0.4, 0.38, 0.5],
  suns: [
    { from: [-0.5, 0.72, 0.66], colour: [1, 0.88, 0.68] },
    { from: [0.9, 0.35, -0.45], colour: [0.4, 0.55, 0.8], fill: true },
  ],
}

/** For whatever moves: a dark line lifts it off the floor. */
export const BOLD: Look = { ...DAYLIGHT, ink: { colour: rgb(INK), width: 1.1, inner: 0.75, gap: 3 } }
/** For obstacles. */
export const QUIET: Look = { ...DAYLIGHT, ink: { colour: rgb(0x2a2434), width: 0.9, inner: 0.55, gap: 4 } }
/** For pieces that join, where a line would show the seam. */
export const SEAMLESS: Look = DAYLIGHT
