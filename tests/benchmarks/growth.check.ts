import { execFile } from "node:child_process"
import { promisify } from "node:util"
import { expect, it } from "vitest"
import type { CodeRun } from "./code-run.ts"

/** Room for a logarithm. A square would be ten times the need. */
const SLACK = 2

it("at ten times the size, the code that runs grows no faster than the job needs", async () => {
  const command = ["--no-opt", "--import=tsx", `${import.meta.dirname}/code-run.ts`]
  const rows: CodeRun[] = JSON.parse((await promisify(execFile)(process.execPath, command)).stdout)
  expect(rows.length).toBeGreaterThan(40)
  for (const { job, needs, grows } of rows) expect(grows, job).toBeLessThan(SLACK * needs)
})
