import { readFileSync } from "node:fs"
import { join } from "node:path"
import { afterAll, expect, test } from "vitest"
import { REPOSITORY, Scratch, tool } from "../support/scratch.ts"

const scratch = new Scratch()
afterAll(() => scratch.dispose())
for (const file of ["tsconfig.json", "tsconfig.packages.json"]) {
  scratch.write(file, readFileSync(join(REPOSITORY, file), "utf8"))
}
scratch.write(
  "typedoc.json",
  JSON.stringify({
    extends: [join(REPOSITORY, "typedoc.json")],
    entryPoints: ["packages/*/src/index.ts"],
    tsconfig: "tsconfig.packages.json",
    readme: "none",
    projectDocuments: ["docs/*.md"],
    out: "site",
  }),
)
scratch.write("package.json", '{ "name": "sample" }')
scratch.write("docs/time.md", "# Time\n")

function generate(source: string) {
  scratch.write("packages/core/src/index.ts", source)
  return scratch.attempt(tool("typedoc"))
}

test("the reference is generated when every export is documented", () => {
  expect(generate("/** Lights it. */\nexport function light(): void {}\n")).toMatchObject({ ok: true })
})

test("whatever lacks a comment, an example or a place in the navigation fails, and is named", () => {
  scratch.write("docs/stray.md", "# Stray\n")
  const { ok, output } = generate(`
    export function light(): void {}
    export const WICK = 1
    /** A lamp. */
    export class Lamp {
      oil = 1
    }
    /** A flame, which only a lamp can make. */
    class Flame {}
    export type { Flame }
    /** Components. */
    export interface Components {
      /** Adds a lantern. */
      lantern(): void
      /**
       * Adds a torch.
       *
       * @example k.torch()
       */
      torch(): void
    }
    /** The plugin. */
    export interface Wickwork extends Components {}
  `)
  expect(ok).toBe(false)
  for (const name of ["light", "WICK", "Lamp.oil"]) {
    expect(output).toMatch(new RegExp(`${name} .*does not have any documentation`))
  }
  expect(output.match(/\w+(?= needs an @example)/g)?.sort()).toEqual(["Flame", "Lamp", "lantern"])
  expect(output).toContain('Add the page "stray"')
})
