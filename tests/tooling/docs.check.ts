import { readFileSync } from "node:fs"
import { join } from "node:path"
import { afterAll, expect, test } from "vitest"
import { REPOSITORY, Scratch, tool } from "../support/scratch.ts"

const scratch = new Scratch()
afterAll(() => scratch.dispose())
for (const file of ["typedoc.json", "tsconfig.json", "tsconfig.packages.json"]) {
  scratch.write(file, readFileSync(join(REPOSITORY, file), "utf8"))
}
scratch.write("package.json", '{ "name": "sample" }')
scratch.write("README.md", "# Sample\n")
scratch.write("CONTRIBUTING.md", "# Contributing\n")
scratch.write("docs/page.md", "# Page\n")

function generate(source: string) {
  scratch.write("packages/core/src/index.ts", source)
  return scratch.attempt(tool("typedoc"))
}

test("the reference is generated when every export is documented", () => {
  expect(generate("/** Lights it. */\nexport function light(): void {}\n")).toMatchObject({ ok: true })
})

test("an undocumented export or member fails, and is named", () => {
  const { ok, output } = generate(`
    export function light(): void {}
    export const WICK = 1
    /** A lamp. */
    export class Lamp {
      oil = 1
    }
  `)
  expect(ok).toBe(false)
  for (const name of ["light", "WICK", "Lamp.oil"]) {
    expect(output).toMatch(new RegExp(`${name} .*does not have any documentation`))
  }
})
