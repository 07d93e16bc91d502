import { execFile } from "node:child_process"
import { promisify } from "node:util"
import { expect, it } from "vitest"

it("every race runs, and its runners do equal work", async () => {
  const command = ["--import=tsx", `${import.meta.dirname}/run.ts`]
  const { stdout } = await promisify(execFile)(process.execPath, command, {
    env: { ...process.env, QUICK: "1" },
  })
  expect(stdout.match(/^\| .* \| [\d.,]+x \|/gm)?.length).toBeGreaterThan(200)
})
