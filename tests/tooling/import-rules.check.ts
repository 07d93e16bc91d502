import { readFileSync } from "node:fs"
import { join } from "node:path"
import { afterAll, expect, test } from "vitest"
import { REPOSITORY, Scratch, tool } from "../support/scratch.ts"

const scratch = new Scratch()
afterAll(() => scratch.dispose())
scratch.write("biome.json", readFileSync(join(REPOSITORY, "biome.json"), "utf8"))

function lint(file: string, source: string): string {
  scratch.write(file, source)
  const { ok, output } = scratch.attempt(tool("biome"), "lint", "--vcs-enabled=false", file)
  return ok ? "allowed" : output
}

const importing = (name: string) => `import { thing } from "${name}"\nexport const used = thing\n`

test.each([
  ["packages/core/src/a.ts", "@wickwork/meters"],
  ["packages/core/src/a.ts", "node:fs"],
  ["packages/core/src/time/a.ts", "../../../meters/src/meter.ts"],
  ["packages/meters/src/a.ts", "@wickwork/night"],
  ["packages/meters/src/a.ts", "../../core/src/index.ts"],
  ["packages/night/src/a.ts", "@wickwork/meters"],
  ["packages/night/src/a.ts", "kaplay"],
  ["packages/kaboom/src/a.ts", "kaboom"],
  ["packages/kaboom/src/a.ts", "kaplay"],
  ["packages/kaboom/src/a.ts", "../../core/src/time/clock.ts"],
  ["examples/game/rules/a.ts", "kaboom"],
  ["examples/game/rules/a.ts", "../view/hud.ts"],
  ["examples/game/rules/a.ts", "../../../packages/core/src/index.ts"],
  ["examples/game/content/a.ts", "@wickwork/kaboom"],
  ["examples/game/rules/a.ts", "@wickwork/kaboom/inspector"],
  ["examples/game/bot.ts", "./view/hud.ts"],
  ["examples/game/bot/a.ts", "kaplay"],
  ["examples/game/view/a.ts", "../../../packages/core/src/index.ts"],
  ["examples/game/view/a.ts", "@wickwork/core/src/check.ts"],
])("%s may not import %s", (file, name) => {
  expect(lint(file, importing(name))).toContain("noRestrictedImports")
})

test.each([
  ["packages/core/src/time/a.ts", "../check.ts"],
  ["packages/core/src/a.ts", "./time/clock.ts"],
  ["packages/meters/src/a.ts", "@wickwork/core"],
  ["packages/kaboom/src/a.ts", "@wickwork/night"],
  ["examples/game/rules/a.ts", "@wickwork/meters"],
  ["examples/game/bot.ts", "./rules/game.ts"],
  ["examples/game/view/a.ts", "kaboom"],
  ["examples/game/view/a.ts", "@wickwork/kaboom"],
  ["examples/game/view/a.ts", "@wickwork/kaboom/inspector"],
])("%s may import %s", (file, name) => {
  expect(lint(file, importing(name))).toBe("allowed")
})

const USES_DOM = "export const title = document.title\n"

test.each(["packages/core/src/a.ts", "examples/game/rules/a.ts", "examples/game/bot.ts"])(
  "%s may not use the DOM",
  (file) => expect(lint(file, USES_DOM)).toContain("noRestrictedGlobals"),
)

test.each(["packages/kaboom/src/a.ts", "examples/game/view/a.ts"])("%s may use the DOM", (file) => {
  expect(lint(file, USES_DOM)).toBe("allowed")
})
