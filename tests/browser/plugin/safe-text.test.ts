import fc from "fast-check"
import { beforeAll, describe, expect, test } from "vitest"
import { ENGINES } from "../../support/engines.ts"
import { seeded } from "../../support/promises.ts"
import { type Game, usePluginPage } from "./plugin-page.ts"

const start = usePluginPage()

const AS_WRITTEN = [
  "Press [E]",
  "[b]x[/b]",
  "[/b] [[a]] [_][/_] [",
  "C:\\new\\[x] \\",
  "$1 $& é ß 日本語",
  "👍🏽 👨‍👩‍👧 🇳🇴 ❤️ 🏳️‍🌈",
]
const REWRITTEN: [text: string, drawn: string][] = [
  ["a\u200Bb\u200Dc\uFEFF\u00AD\u202E\0", "abc"],
  ["\uD83D x \uDC4D", "\uFFFD x \uFFFD"],
  ["e\u0301", "é"],
  ["\u0301x\u0336\u0489 y\u20DD", "x y"],
  ["a\tb\r\nc", "a bc"],
  ["[\u200Bb]x[/b]", "[b]x[/b]"],
]

const VISIBLE = ["[", "]", "/", "\\", "_", "b", "[b]", "[/b]", "[_]", "[/_]", "é", "$1", "👍"]
const AWKWARD = [
  ..."\u200B\u200D\uFE0F\u0301\u0336\u093F\u1160\u11A8\u{1F3FD}\u{1F1F3}\u{1F3F4}\u{E0067}\n\t  \u2003\u00A0\0",
  "\uD83D",
  "\uDC4D",
]
const samples = (pieces: string[]) =>
  fc.sample(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 24, size: "max" }), seeded(500))

describe.each(ENGINES)("safeText on %s", (engine) => {
  let game: Game
  beforeAll(async () => {
    game = await start(engine)
  })

  /** The characters that the engine lays out for each text, or what it throws. */
  const drawn = (texts: string[], width?: number) =>
    game.inPage.evaluate(
      ({ k }, { json, width }) =>
        (JSON.parse(json) as string[]).map((text) => {
          try {
            const { chars } = k.formatText({ text: k.safeText(text), size: 16, width })
            return chars.map(({ ch }) => ch).join("")
          } catch (error) {
            return `${JSON.stringify(text)} threw ${error}`
          }
        }),
      // As JSON, lone surrogates survive the trip.
      { json: JSON.stringify(texts), width },
    )

  test("brackets, tags, backslashes and emoji are drawn as written", async () => {
    const texts = [...AS_WRITTEN, ...samples(VISIBLE)]
    expect(await drawn(texts)).toEqual(texts)
  })

  test("what cannot be drawn is dropped or replaced", async () => {
    expect(await drawn(REWRITTEN.map(([text]) => text))).toEqual(REWRITTEN.map(([, shown]) => shown))
  })

  test.each([undefined, 60])("no mix of awkward characters throws, at a width of %s", async (width) => {
    const results = await drawn(samples([...VISIBLE, ...AWKWARD]), width)
    expect(results.filter((result) => result.includes(" threw ")).slice(0, 3)).toEqual([])
  })

  test("it works in k.text, inside the game's own tags, and in a widget's label", async () => {
    const shown = await game.inPage.evaluate(({ k, frame }, name) => {
      const options = { text: `[red]${k.safeText(name)}[/red]`, styles: { red: { color: k.RED } } }
      k.add([k.text(k.safeText(name)), k.meter("life", { max: 1 })])
      k.add([k.meterBar({ value: 1, max: 1, fraction: 1 }, { label: name })])
      frame()
      return k.formatText(options).chars.map(({ ch }) => ch)
    }, "[b]\\\u200B")
    expect(shown.join("")).toBe("[b]\\")
  })
})
