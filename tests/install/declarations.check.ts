import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, onTestFinished, test } from "vitest"
import { REPOSITORY, Scratch, tool } from "../support/scratch.ts"

// These read the declarations and the reference as `npm run check` has just built them.
test.each(readdirSync(join(REPOSITORY, "packages")))("the reference lists what %s declares", (name) => {
  const declarations = readFileSync(join(REPOSITORY, "packages", name, "dist/index.d.ts"), "utf8")
  const declared = [...declarations.matchAll(/^export (?:type )?\{(.+?)\}/gm)].flatMap(
    ([, list]) => list?.match(/\w+(?=,| $)/g) ?? [],
  )
  const page = new RegExp(`_wickwork_${name}\\.(\\w+)\\.html$`)
  const pages = readdirSync(join(REPOSITORY, "site/docs"), { recursive: true, encoding: "utf8" })
  const listed = pages.flatMap((file) => page.exec(file)?.[1] ?? [])
  expect(listed).not.toEqual([])
  expect(listed.sort()).toEqual(declared.sort())
})

// The source shows what is marked internal, and the declarations do not.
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
