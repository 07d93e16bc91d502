import { execFileSync } from "node:child_process"
import { existsSync } from "node:fs"
import { join } from "node:path"
import { REPOSITORY } from "../support/scratch.ts"

/** The checkout's files that match a git pathspec, committed or not, from its root. Ignored files are left out. */
export function filesOfCheckout(...patterns: string[]): string[] {
  const args = ["ls-files", "--cached", "--others", "--exclude-standard", "--", ...patterns]
  return execFileSync("git", args, { cwd: REPOSITORY, encoding: "utf8" })
    .split("\n")
    .filter((file) => file && existsSync(join(REPOSITORY, file)))
}
