// Installs the workspace with pnpm, unless that has been done for this lockfile.
// Plain JavaScript, because it runs when only Node and npm are there.
import { spawnSync } from "node:child_process"
import { createHash } from "node:crypto"
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"

process.chdir(join(import.meta.dirname, ".."))

// `npm install` rearranges node_modules in a way that pnpm does not notice, so start again after one.
if (existsSync("node_modules/.package-lock.json")) rmSync("node_modules", { recursive: true })

const STAMP = "node_modules/.pnpm/wickwork-setup"
const wanted = createHash("sha256")
  .update(readFileSync("pnpm-lock.yaml"))
  .update(`${process.platform} ${process.arch}`)
  .digest("hex")
const installed =
  [STAMP, "examples/node_modules", "tests/node_modules"].every((path) => existsSync(path)) &&
  readFileSync(STAMP, "utf8") === wanted

if (!installed) {
  // Without scripts, so that `prepare` does not build what only an install from git needs.
  const options = "--frozen-lockfile --ignore-scripts --prod=false --config.confirmModulesPurge=false"
  const { status } = spawnSync(`npm run pnpm -- install ${options}`, {
    shell: true,
    stdio: "inherit",
  })
  if (status !== 0) process.exit(status ?? 1)
  writeFileSync(STAMP, wanted)
}
