import type { EngineInternals, TextLayout } from "../engine.ts"
import { safeText } from "../safe-text.ts"
import type { Glyph } from "./mesh.ts"

/** A piece of text at a size of 1, with its top left at 0, 0. Everything in it scales with the size. */
export interface Lettering {
  width: number
  height: number
  glyphs: Glyph[]
}

/** The engines keep this much of a texel inside a glyph. */
const INSET = 0.1

/** Has the engine lay out text. There is none while the font is loading. */
export function letter(k: EngineInternals, text: string, font: string | undefined): Lettering | undefined {
  const { width, height, chars } = k.formatText({ text: safeText(k, text), font, size: 1 })
  return chars.length > 0 ? { width, height, glyphs: chars.map(glyphOf) } : undefined
}

function glyphOf({ tex, quad, pos, scale, width, height }: TextLayout["chars"][number]): Glyph {
  const [across, down] = [(width * scale.x) / 2, (height * scale.y) / 2]
  const [insetX, insetY] = [INSET / tex.width, INSET / tex.height]
  return {
    texture: tex,
    place: { left: pos.x - across, top: pos.y - down, right: pos.x + across, bottom: pos.y + down },
    part: {
      left: quad.x + insetX,
      top: quad.y + insetY,
      right: quad.x + quad.w - insetX,
      bottom: quad.y + quad.h - insetY,
    },
  }
}
