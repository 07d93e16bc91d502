import { spawnSync } from "node:child_process"
import { join } from "node:path"
import { expect, test } from "vitest"
import { REPOSITORY, tool } from "../support/scratch.ts"

// It measures the packages as `npm run check` has just built them.
test("every bundle is within its size limit", () => {
  const { stdout } = spawnSync(tool("size-limit"), ["--json"], {
    cwd: join(REPOSITORY, "tests"),
    encoding: "utf8",
  })
  const bundles: { name: string; size: number; passed: boolean }[] = JSON.parse(stdout)
  expect(bundles.length, stdout).toBeGreaterThan(0)
  expect(bundles.filter(({ passed, size }) => !passed || size <= 0)).toEqual([])
})
