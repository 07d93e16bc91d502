import type { EngineInternals } from "./engine.ts"

/** An empty pair of style tags. Both engines draw it as nothing, and it stops a "[" from opening a tag. */
const TAG_BREAK = "[_][/_]"

const EMOJI = String.raw`\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?`
const INVISIBLE = String.raw`(?!\n)[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\uFFFC]`
/** A whole emoji, whose joiners must stay, or else a character that has no width. */
const WIDTHLESS = new RegExp(String.raw`(${EMOJI}(?:\u200D${EMOJI})*)|${INVISIBLE}`, "gu")
const WIDTHLESS_OR_MARK = new RegExp(String.raw`${WIDTHLESS.source}|\p{M}`, "gu")

/** Rewrites text so that the engine draws it as it is written, and does not throw. */
export function safeText(k: EngineInternals, text: unknown): string {
  const isKaboom = k.VERSION.startsWith("3000.")
  const visible = String(text)
    .normalize()
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/\t/g, " ")
    .replace(/\p{Surrogate}/gu, "\uFFFD")
    // Kaboom measures each mark on its own, and throws when it has no width.
    .replace(isKaboom ? WIDTHLESS_OR_MARK : WIDTHLESS, "$1")
    .replaceAll("[", `[${TAG_BREAK}`)
  // Only KAPLAY treats a backslash as an escape.
  return isKaboom ? visible : visible.replaceAll("\\", "\\\\")
}
