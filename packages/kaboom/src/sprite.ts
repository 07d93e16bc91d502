import type { Texture } from "./batch/instances.ts"
import type { EngineInternals } from "./engine.ts"

/** A sprite that has loaded, as both engines keep one. */
export interface Sprite {
  tex: Texture
  /** Parts of the texture, in shares of the whole. */
  frames: { x: number; y: number; w: number; h: number }[]
}

interface Asset {
  data?: Sprite | null
}

/** Takes a name, an asset or its data. There is nothing while it loads, and the engine's own error if it is missing. */
export function loadedSprite(k: EngineInternals, source: string | object, frame = 0): Sprite | undefined {
  const found = (typeof source === "string" ? k.getSprite(source) : source) as
    | (Asset & Partial<Sprite>)
    | null
  const sprite = found?.frames ? (found as Sprite) : found?.data
  if (sprite?.frames[frame]) return sprite
  k.drawSprite({ sprite: source, frame })
  return undefined
}
