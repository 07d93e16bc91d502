import { execFileSync, spawnSync } from "node:child_process"
import { existsSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { afterAll, expect, test } from "vitest"
import { scripts } from "../../package.json" with { type: "json" }
import { REPOSITORY, Scratch } from "../support/scratch.ts"

const FOLDER = join(REPOSITORY, ".github/workflows")
const WORKFLOWS = readdirSync(FOLDER).map((name) => join(FOLDER, name))

const scratch = new Scratch()
afterAll(() => scratch.dispose())

/** The actionlint on PATH, or else conda-forge's, which is kept among the checkout's modules. */
function actionlint(): string {
  if (spawnSync("actionlint", ["-version"]).status === 0) return "actionlint"
  const prefix = join(REPOSITORY, "node_modules/.cache/actionlint")
  const program = join(prefix, "bin/actionlint")
  if (existsSync(program)) return program
  try {
    const channel = ["--override-channels", "--channel", "conda-forge"]
    execFileSync("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, ...channel, "actionlint"])
  } catch (cause) {
    throw new Error("This check needs actionlint on PATH, or micromamba to install it.", { cause })
  }
  return program
}

test("actionlint passes the workflows", () => {
  expect(scratch.attempt(actionlint(), ...WORKFLOWS)).toMatchObject({ ok: true, output: "" })
})

test("actionlint fails a workflow with a slip in it", () => {
  const slipped = readFileSync(join(FOLDER, "site.yml"), "utf8").replace("needs: build", "needs: biuld")
  const { ok, output } = scratch.attempt(actionlint(), scratch.write("site.yml", slipped))
  expect(ok).toBe(false)
  expect(output).toContain("biuld")
})

test("every script that a workflow runs exists", () => {
  const text = WORKFLOWS.map((file) => readFileSync(file, "utf8")).join("\n")
  const called = [...text.matchAll(/npm run ([\w:]+)/g)].map(([, name]) => name)
  expect(called).toContain("release")
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(called))
})
