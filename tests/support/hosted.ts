// Runs the built Lights Off server, Redis and an npm registry as programs of their own on loopback.
import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process"
import { once } from "node:events"
import { join } from "node:path"
import { closedPort } from "./network.ts"
import { REPOSITORY, type Scratch, tool } from "./scratch.ts"

export interface Program {
  readonly url: string
  readonly process: ChildProcess
  /** Resolves to the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>
}

/** Builds the server into a folder as `npm run build` does, and returns the path of its one file. */
export function buildServer(folder: string): string {
  const config = "examples/lights-off/server/tsup.config.ts"
  execFileSync(tool("tsup"), ["--config", config, "--out-dir", folder, "--silent"], { cwd: REPOSITORY })
  return join(folder, "server.mjs")
}

/** Starts a built server on a free port, with no setting but those given. */
export async function startServer(file: string, env: Record<string, string> = {}): Promise<Program> {
  const child = spawn(process.execPath, [file], { env: { PORT: "0", ...env } })
  const [url] = await printed(child, /http:\/\/[\d.]+:\d+/)
  return program(child, url)
}

/** Starts a Redis that keeps nothing on disk. Debian's package is installed first if there is none. */
export async function startRedis(folder: string): Promise<Program> {
  ensureRedis()
  const port = await closedPort()
  const child = spawn("redis-server", [
    "--bind",
    "127.0.0.1",
    "--port",
    `${port}`,
    "--save",
    "",
    "--dir",
    folder,
  ])
  await printed(child, /ready to accept connections/i)
  return program(child, `redis://127.0.0.1:${port}`)
}

/** Starts an empty Verdaccio that anyone may publish to, and that asks no other registry for anything. */
export async function startRegistry(folder: Scratch): Promise<Program> {
  const address = `127.0.0.1:${await closedPort()}`
  const config = {
    storage: join(folder.path, "storage"),
    listen: address,
    uplinks: {},
    packages: { "@wickwork/*": { access: "$all", publish: "$all" } },
    web: { enable: false },
    log: { type: "stdout", level: "warn" },
  }
  // JSON is YAML too.
  const child = spawn(tool("verdaccio"), ["--config", folder.write("config.yaml", JSON.stringify(config))])
  await printed(child, /http address/)
  return program(child, `http://${address}/`)
}

function ensureRedis(): void {
  if (spawnSync("redis-server", ["--version"]).status === 0) return
  console.log("No Redis was found. Running: apt-get install redis-server")
  const options = { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } } as const
  try {
    execFileSync("apt-get", ["update"], options)
    execFileSync("apt-get", ["install", "--yes", "--no-install-recommends", "redis-server"], options)
  } catch (cause) {
    throw new Error("This check needs Redis, and installing it failed. Put redis-server on PATH.", { cause })
  }
}

function printed(child: ChildProcess, wanted: RegExp): Promise<RegExpExecArray> {
  return new Promise((resolve, reject) => {
    let output = ""
    const read = (chunk: Buffer) => {
      output += chunk
      const found = wanted.exec(output)
      if (found) resolve(found)
    }
    child.stdout?.on("data", read)
    child.stderr?.on("data", read)
    child.on("error", reject)
    child.on("close", (code) => reject(new Error(`It exited with ${code}:\n${output}`)))
  })
}

function program(child: ChildProcess, url: string): Program {
  const exit = once(child, "exit")
  return {
    url,
    process: child,
    async stop(signal = "SIGTERM") {
      child.kill(signal)
      return (await exit)[0]
    },
  }
}
