import type { EngineInternals } from "../engine.ts"
import { safeText } from "../safe-text.ts"
import { type Quads, runsOf } from "./quads.ts"

/** A piece of text at a size of 1, with its top left at 0, 0. Everything in it scales with the size. */
export interface Lettering {
  width: number
  height: number
  runs: Quads[]
}

/** Has the engine lay out text. There is none while the font is loading. */
export function letter(k: EngineInternals, text: string, font: string | undefined): Lettering | undefined {
  const { width, height, chars } = k.formatText({ text: safeText(k, text), font, size: 1 })
  return chars.length > 0 ? { width, height, runs: runsOf(chars) } : undefined
}
