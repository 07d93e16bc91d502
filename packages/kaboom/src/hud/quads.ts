import type { Texture } from "../batch/instances.ts"
import type { TextLayout } from "../engine.ts"

/** A rectangle of a texture, and where it goes: a letter, or a frame of a sprite. */
export type Quad = TextLayout["chars"][number]

/** Quads of one texture, as two triangles each. */
export interface Quads {
  texture: Texture
  /** For each corner, its x and y, and then its place in the texture. */
  corners: Float32Array
}

export const QUAD_STRIDE = 4
/** The corners of the two triangles, from the middle. */
const RIGHT = [-1, -1, 1, -1, 1, 1]
const DOWN = [1, -1, 1, -1, -1, 1]
/** The engines keep this much of a texel inside a quad. */
const INSET = 0.1

/** Packs them in order, with a new run wherever the texture changes. */
export function runsOf(quads: Quad[]): Quads[] {
  const runs: Quads[] = []
  for (let start = 0, end = 1; start < quads.length; end++) {
    const texture = (quads[start] as Quad).tex
    if (quads[end]?.tex === texture) continue
    runs.push({ texture, corners: cornersOf(quads.slice(start, end)) })
    start = end
  }
  return runs
}

function cornersOf(quads: Quad[]): Float32Array {
  const corners = new Float32Array(quads.length * RIGHT.length * QUAD_STRIDE)
  let at = 0
  for (const { tex, quad, pos, scale, width, height } of quads) {
    for (let corner = 0; corner < RIGHT.length; corner++) {
      const right = RIGHT[corner] as number
      const down = DOWN[corner] as number
      corners[at++] = pos.x + (right * width * scale.x) / 2
      corners[at++] = pos.y + (down * height * scale.y) / 2
      corners[at++] = quad.x + quad.w / 2 + right * (quad.w / 2 - INSET / tex.width)
      corners[at++] = quad.y + quad.h / 2 + down * (quad.h / 2 - INSET / tex.height)
    }
  }
  return corners
}
