import { readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, onTestFinished, test } from "vitest"
import { REPOSITORY, Scratch, tool } from "../support/scratch.ts"

// The source shows what is marked internal, and the declarations that `npm run check` has just built do not.
test("every game and recipe compiles against the published declarations", () => {
  const scratch = new Scratch()
  onTestFinished(() => scratch.dispose())
  const base = join(REPOSITORY, "tsconfig.json")
  const sources: Record<string, [string]> = JSON.parse(readFileSync(base, "utf8")).compilerOptions.paths
  const paths = Object.entries(sources).map(([name, [source]]) => [
    name,
    [join(REPOSITORY, source.replace("/src/", "/dist/").replace(/\.ts$/, ".d.ts"))],
  ])
  const modules = join(REPOSITORY, "node_modules")
  const compilerOptions = { paths: Object.fromEntries(paths), typeRoots: [join(modules, "@types"), modules] }
  scratch.write(
    "tsconfig.json",
    JSON.stringify({ extends: base, compilerOptions, include: [join(REPOSITORY, "examples")] }),
  )
  const files = scratch.run(tool("tsc"), "--listFiles")
  expect(files).toContain("packages/core/dist/index.d.ts")
  expect(files).not.toMatch(/\/packages\/\w+\/src\//)
})
