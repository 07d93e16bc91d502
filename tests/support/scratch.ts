import { spawnSync } from "node:child_process"
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { delimiter, dirname, join } from "node:path"
import { stripVTControlCharacters } from "node:util"

/** The root of the checkout. */
export const REPOSITORY = join(import.meta.dirname, "../..")

/** A temporary folder outside the checkout, in which to run programs as a stranger would. */
export class Scratch {
  readonly path = realpathSync(mkdtempSync(join(tmpdir(), "wickwork-")))
  /** What its programs get besides a stranger's environment. */
  env: NodeJS.ProcessEnv = {}

  write(file: string, text: string, mode?: number): string {
    const path = join(this.path, file)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text, { mode })
    return path
  }

  /** Runs a program that may fail. */
  attempt(command: string, ...args: string[]): { ok: boolean; stdout: string; output: string } {
    const env = { ...strangersEnv(), ...this.env }
    const result = spawnSync(command, args, { cwd: this.path, env, encoding: "utf8" })
    if (result.error) throw result.error
    const output = stripVTControlCharacters(result.stdout + result.stderr)
    return { ok: result.status === 0, stdout: result.stdout, output }
  }

  /** Runs a program that must succeed, and returns what it printed. */
  run(command: string, ...args: string[]): string {
    const { ok, stdout, output } = this.attempt(command, ...args)
    if (!ok) throw new Error(`${command} ${args.join(" ")} failed:\n${output}`)
    return stdout
  }

  /** Makes this a git repository that holds the checkout as it is now, uncommitted work included. */
  commitCheckout(): void {
    this.run("git", "init", "--initial-branch", "main")
    const settings = {
      "user.name": "Test",
      "user.email": "test@example.com",
      "commit.gpgsign": "false",
      "tag.gpgsign": "false",
    }
    for (const setting of Object.entries(settings)) this.run("git", "config", ...setting)
    this.run("git", "--work-tree", REPOSITORY, "add", "--all")
    this.run("git", "commit", "--quiet", "--no-verify", "--message", "Snapshot")
  }

  dispose(): void {
    rmSync(this.path, { recursive: true, force: true })
  }
}

/** The path of one of the repository's own tools. */
export function tool(name: string): string {
  const ofTests = join(REPOSITORY, "tests/node_modules/.bin", name)
  return existsSync(ofTests) ? ofTests : join(REPOSITORY, "node_modules/.bin", name)
}

/** Drops what would let a program find the checkout's modules, tools or git index. */
function strangersEnv(): NodeJS.ProcessEnv {
  const {
    NODE_PATH,
    NODE_ENV,
    GIT_DIR,
    GIT_INDEX_FILE,
    npm_config_local_prefix,
    PATH = "",
    ...env
  } = process.env
  const folders = PATH.split(delimiter).filter((folder) => !folder.startsWith(REPOSITORY))
  return { ...env, PATH: folders.join(delimiter) }
}
