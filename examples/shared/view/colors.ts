import type { Color } from "kaboom"
import type { Engine } from "../game.ts"

const parsed = new Map<string, Color>()

/** The engine's colour for `"#rrggbb"`. Each is parsed once, so do not change what it returns. */
export function colorOf(k: Engine, hex: string): Color {
  const known = parsed.get(hex)
  if (known) return known
  const color = k.Color.fromHex(hex)
  parsed.set(hex, color)
  return color
}
