import { readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, test } from "vitest"
import { REPOSITORY } from "../support/scratch.ts"
import { filesOfCheckout } from "./checkout.ts"
import { problemsIn } from "./samples/compile.ts"
import { blocksOfComments, blocksOfPage } from "./samples/find.ts"

const read = (file: string) => readFileSync(join(REPOSITORY, file), "utf8")
const lines = (...text: string[]) => text.join("\n")
const fence = (...code: string[]) => lines("```ts", ...code, "```")

test("every sample in the Markdown and the doc comments compiles", () => {
  const pages = filesOfCheckout("*.md", ":!.changeset", ":!*CHANGELOG.md").map((file) =>
    blocksOfPage(file, read(file)),
  )
  const comments = filesOfCheckout("packages/*/src/*.ts").flatMap((file) =>
    blocksOfComments(file, read(file)),
  )
  expect(pages.flat().length).toBeGreaterThan(50)
  expect(comments.flat().length).toBeGreaterThan(50)
  expect(problemsIn(pages, comments).join("\n")).toBe("")
})

test("the gallery shows the README's first sample", () => {
  const [first] = blocksOfPage("README.md", read("README.md"))
  const shown = /<code>(.*?)<\/code><\/pre>/s.exec(read("examples/index.html"))?.[1]
  expect(shown).toBe(first?.code.trim())
})

test("each kind of mistake fails, at its own file and line", () => {
  const pages = {
    "option.md": fence(
      'import { Clock } from "@wickwork/core"',
      'import { Meter } from "@wickwork/meters"',
      "new Meter(new Clock(), { max: 1, regen: 2 })",
    ),
    "earlier.md": lines(
      fence(
        'import { Stats } from "@wickwork/stats"',
        "const stats = new Stats({ speed: 1 })",
        "let speed = 0",
      ),
      fence('speed = stats.get("speed")', 'stats.get("sped")'),
    ),
    "given.md": lines("<!-- given", "declare const hour: string", "-->", fence("hour.length", "hour * 2")),
    "files.md": lines(
      fence("// src/rules.ts", "export const lives = 3", "const secret = 1"),
      fence("// src/main.ts", 'import { lives } from "./rules.ts"', "lives + secret"),
    ),
    "unimported.md": fence("new Clock()"),
    "any.md": fence("let anything: any"),
    "silenced.md": fence(`// @ts-${"ignore"}`, "missing()"),
    "language.md": lines("```js", "missing()", "```"),
  }
  const source = lines(
    "/**",
    " * @example",
    ...fence("new Meter(clock, { max: 1 })", "k.battery({ last: 90 })")
      .split("\n")
      .map((line) => ` * ${line}`),
    " */",
    "export class Fenced {",
    "  /** @example missing() */",
    "  bare() {}",
    "}",
  )

  const problems = problemsIn(
    Object.entries(pages).map(([file, text]) => blocksOfPage(file, text)),
    blocksOfComments("source.ts", source),
  )
  expect(problems).toEqual(
    [
      /^language.md:2: Fence this/,
      /^source.ts:9: Fence this/,
      /^option.md:4: .*'regen'/,
      /^earlier.md:8: .*"sped"/,
      /^given.md:6: .*arithmetic/,
      /^files.md:9: Cannot find name 'secret'/,
      /^unimported.md:2: Cannot find name 'Clock'/,
      /^any.md:2: .*`any`/,
      /^silenced.md:2: .*silence/,
      /^source.ts:5: .*'last'/s,
    ].map((pattern) => expect.stringMatching(pattern)),
  )
})
