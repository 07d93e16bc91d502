import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { afterAll, beforeAll, describe, expect, test } from "vitest"
import manifest from "../package.json" with { type: "json" }
import { bundle, clockAndMeterSize, SIZE_LIMIT } from "../support/bundle-size.ts"
import { REPOSITORY, Scratch, tool } from "../support/scratch.ts"
import { SOURCES } from "./sources.ts"

const ENGINES = ["kaboom", "kaplay"] as const
const PACKAGES = readdirSync(join(REPOSITORY, "packages"))

const program = (name: string) => readFileSync(join(import.meta.dirname, "programs", name), "utf8")

describe.each(SOURCES)("installed from $name", ({ prefix, core, make }) => {
  let source: Scratch
  let project: Scratch

  beforeAll(() => {
    source = new Scratch()
    project = new Scratch()
    project.write("package.json", '{ "private": true, "type": "module" }')
    const engines = ENGINES.map((name) => `${name}@${manifest.devDependencies[name]}`)
    project.run("npm", "install", "--no-audit", "--no-fund", ...make(source), ...engines)
  })
  afterAll(() => {
    source.dispose()
    project.dispose()
  })

  function compile(text: string, ...options: string[]): void {
    project.write("main.ts", text.replaceAll("@wickwork/", prefix))
    project.run(tool("tsc"), "main.ts", "--strict", "--target", "es2022", ...options)
  }

  function evaluate(script: string): string {
    return project.run(process.execPath, "--input-type=module", "--eval", script)
  }

  test("a typed program runs a night through a save, with no DOM or Node types", () => {
    compile(program("night.ts"), "--module", "nodenext", "--lib", "es2022")
    const printed = evaluate('import { result } from "./main.js"; console.log(JSON.stringify(result))')
    expect(JSON.parse(printed)).toEqual({
      loaded: { hour: 2, power: 40 },
      events: ["blackout at 400", "dawn at 480"],
      oneCore: true,
    })
  })

  test("every package has valid declarations, and loads in Node", () => {
    const imports = PACKAGES.map((name) => `export * as ${name} from "@wickwork/${name}"`)
    compile(imports.join("\n"), "--module", "nodenext")
    evaluate('import "./main.js"')
  })

  test("the inspector knows the other packages' mechanics, in Node", () => {
    const printed = evaluate(`
      import { Clock } from "${prefix}core"
      import { inspect } from "${prefix}kaboom/inspector"
      import { Meter } from "${prefix}meters"
      const clock = new Clock()
      const inspector = inspect({ clock, oil: new Meter(clock, { max: 10, rate: -1 }) })
      inspector.step(2)
      console.log(inspector.read("oil")[0].summary)`)
    expect(printed.trim()).toBe("8 / 10")
  })

  test("the inspector adds nothing to a bundle that does not import it", async () => {
    const hasPanel = async (contents: string) =>
      (await bundle(project.path, contents)).includes("wickwork-inspector")
    expect(await hasPanel(`export * from "${prefix}kaboom"`)).toBe(false)
    expect(await hasPanel(`export * from "${prefix}kaboom/inspector"`)).toBe(true)
  })

  test.each(ENGINES)("the five lines compile on %s", (engine) => {
    const text = program("torch.ts").replace('from "kaboom"', `from "${engine}"`)
    // Neither engine's own declarations pass the check.
    compile(text, "--module", "preserve", "--skipLibCheck", "--noEmit")
  })

  /** The installed files of Wickwork's packages. */
  function installed(ending: string): string[] {
    const modules = join(project.path, "node_modules")
    return readdirSync(modules, { recursive: true, encoding: "utf8" })
      .filter((file) => /^@?wickwork/.test(file) && file.endsWith(ending))
      .map((file) => join(modules, file))
  }
  const holding = (ending: string, pattern: RegExp) =>
    installed(ending).filter((file) => pattern.test(readFileSync(file, "utf8")))

  test("there is one copy of core", () => {
    expect(holding(".js", /\bClock\d* = class\b|\bclass Clock\b/)).toEqual([expect.stringContaining(core)])
    expect(holding(".d.ts", /\bdeclare class Clock\b/)).toEqual([expect.stringContaining(core)])
  })

  test("internal members are not declared", () => {
    expect(holding(".d.ts", /@internal/)).toEqual([])
  })

  test("each package carries the licence, and each script a source map", () => {
    expect(installed("LICENSE")).toHaveLength(installed("package.json").length)
    expect(installed(".js.map")).toHaveLength(installed(".js").length)
  })

  test("Clock and Meter fit the size limit", async () => {
    expect(await clockAndMeterSize(project.path, prefix)).toBeLessThanOrEqual(SIZE_LIMIT)
  })
})
