import { type EngineInternals, isKaboom } from "./engine.ts"

/** An empty pair of style tags. Kaboom has no escapes, but it draws this as nothing, which breaks up a tag. */
const TAG_BREAK = "[_][/_]"
const BROKEN_BRACKET = `[${TAG_BREAK}`

const EMOJI = String.raw`\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?`
/** Marks, and the Hangul vowels and finals that are no part of a syllable. */
const COMBINING = String.raw`\p{M}\u1160-\u11FF\uD7B0-\uD7FF`
/** The engines lay out each character on its own. With no width, Kaboom throws, and KAPLAY does as it wraps. */
const WIDTHLESS = String.raw`(?!\n)[\p{Cc}\p{Cf}${COMBINING}\p{Default_Ignorable_Code_Point}\uFFFC]`
/** A whole emoji, whose joiners must stay, or else a character that has no width. */
const EMOJI_OR_WIDTHLESS = new RegExp(String.raw`(${EMOJI}(?:\u200D${EMOJI})*)|${WIDTHLESS}`, "gu")
/** Anything but printable ASCII that is no opening bracket or backslash. Most labels have none. */
const UNUSUAL = /[^ -Z\]-~]/
const NOT_PRINTABLE_ASCII = /[^ -~]/
/** All that `visible` replaces, and a little more. Most names in any script have none. */
const TROUBLE = new RegExp(String.raw`[\p{Surrogate}\u2028\u2029]|${WIDTHLESS}`, "u")

/** Rewrites text so that the engine draws it as it is written, and does not throw. */
export function safeText(k: EngineInternals, text: unknown): string {
  const given = String(text)
  if (!UNUSUAL.test(given)) return given
  const shown = NOT_PRINTABLE_ASCII.test(given) ? visible(given.normalize()) : given
  if (!isKaboom(k)) return shown.replace(/[[\\]/g, "\\$&")
  // Kaboom's tags do not nest, so inside the game's own a break would show. It takes a closing tag to make
  // a pair, so only those are broken, and what could pair up with a break.
  return shown.replace(/\[(?=\/|_\])/g, BROKEN_BRACKET)
}

function visible(text: string): string {
  if (!TROUBLE.test(text)) return text
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/\t/g, " ")
    .replace(/\p{Surrogate}/gu, "\uFFFD")
    .replace(EMOJI_OR_WIDTHLESS, "$1")
}
