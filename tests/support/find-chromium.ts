import { execFileSync } from "node:child_process"
import { accessSync, constants, readFileSync, statSync } from "node:fs"
import { createRequire } from "node:module"
import { delimiter, dirname, join } from "node:path"
import { chromium } from "playwright-core"

/** What the search needs of a computer, so that a test can stand in for one. */
export interface Host {
  env: NodeJS.ProcessEnv
  isRoot: boolean
  isUbuntu: boolean
  /** Where Playwright keeps its own Chromium, once that is installed. */
  playwrightChromium: string
  run(command: string, args: string[]): void
}

const NAMES = [
  "chromium",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chromium-browser",
  "chrome.exe",
]

/** The path of a Chrome or Chromium, which is installed first if there is none. */
export function ensureChromium(host: Host = thisHost()): string {
  const found = findChromium(host)
  if (found) return found

  const advice = "Install Chrome or Chromium, and put it on PATH or name it in CHROME_PATH."
  try {
    install(host)
  } catch (cause) {
    throw new Error(`The browser tests need a browser, and installing one failed. ${advice}`, { cause })
  }
  const installed = findChromium(host)
  if (!installed) throw new Error(`Chromium was installed, but cannot be found. ${advice}`)
  return installed
}

function findChromium({ env, playwrightChromium }: Host): string | undefined {
  if (!env.CHROME_PATH) {
    return [...NAMES.flatMap((name) => onPath(name, env)), playwrightChromium].find(isProgram)
  }
  if (isProgram(env.CHROME_PATH)) return env.CHROME_PATH
  throw new Error(
    `CHROME_PATH is "${env.CHROME_PATH}", which is not a program. Point it at Chrome or Chromium, or unset it.`,
  )
}

function install(host: Host): void {
  const hasApt = host.isRoot && onPath("apt-get", host.env).some(isProgram)
  // Ubuntu's package is only a stub for a snap, which does not run in a container.
  if (hasApt && !host.isUbuntu) {
    host.run("apt-get", ["update"])
    host.run("apt-get", ["install", "--yes", "--no-install-recommends", "chromium"])
    return
  }
  const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"))
  const options = hasApt ? ["--no-shell", "--with-deps"] : ["--no-shell"]
  host.run(process.execPath, [join(playwright, "cli.js"), "install", ...options, "chromium"])
}

function onPath(name: string, env: NodeJS.ProcessEnv): string[] {
  return (env.PATH ?? "").split(delimiter).map((folder) => join(folder, name))
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}

function isUbuntu(): boolean {
  try {
    return /^ID="?ubuntu/m.test(readFileSync("/etc/os-release", "utf8"))
  } catch {
    return false
  }
}

function thisHost(): Host {
  return {
    env: process.env,
    isRoot: process.getuid?.() === 0,
    isUbuntu: isUbuntu(),
    playwrightChromium: chromium.executablePath(),
    run(command, args) {
      console.log(`No browser was found. Running: ${command} ${args.join(" ")}`)
      const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" }
      execFileSync(command, args, { stdio: "inherit", env })
    },
  }
}
