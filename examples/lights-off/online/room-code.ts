/** No vowels, so a code spells no word, and no digit that looks like a letter. */
const ALPHABET = "BCDFGHJKLMNPQRSTVWXZ34679"
export const CODE_LENGTH = 5

const CODE = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`)

export function isCode(text: string): boolean {
  return CODE.test(text)
}

/** The code in what a player typed or pasted, in any case, with spaces or dashes, or as a whole link. */
export function readCode(text: string): string | undefined {
  const inLink = /[?&]room=([^&#]*)/.exec(text)?.[1]
  const code = (inLink ?? text).replace(/[\s-]/g, "").toUpperCase()
  return isCode(code) ? code : undefined
}

export function randomCode(): string {
  const draws = crypto.getRandomValues(new Uint32Array(CODE_LENGTH))
  return Array.from(draws, (draw) => ALPHABET[draw % ALPHABET.length]).join("")
}
