import { join } from "node:path"
import { expect, onTestFinished, test } from "vitest"
import { ensureChromium, type Host } from "../support/find-chromium.ts"
import { Scratch } from "../support/scratch.ts"

/** A computer with these programs on PATH, whose installers only leave an empty file. */
function computer(programs: string[], traits: Partial<Host> = {}) {
  const scratch = new Scratch()
  onTestFinished(() => scratch.dispose())
  const add = (file: string) => scratch.write(file, "", 0o755)
  const commands: string[] = []
  const host: Host = {
    env: { PATH: scratch.path },
    isRoot: false,
    isUbuntu: false,
    playwrightChromium: join(scratch.path, "playwright/chrome"),
    run(command, args) {
      commands.push([command, ...args].join(" "))
      if (args.includes("chromium")) add(command === "apt-get" ? "chromium" : "playwright/chrome")
    },
    ...traits,
  }
  programs.forEach(add)
  return { host, commands, add, folder: scratch.path }
}

test("a browser on PATH is used, unless CHROME_PATH names another", () => {
  const { host, commands, add, folder } = computer(["google-chrome"])
  expect(ensureChromium(host)).toBe(join(folder, "google-chrome"))
  host.env.CHROME_PATH = add("elsewhere/browser")
  expect(ensureChromium(host)).toBe(host.env.CHROME_PATH)
  expect(commands).toEqual([])
})

test("a wrong CHROME_PATH is an error, even with a browser on PATH", () => {
  const { host, folder } = computer(["chromium"])
  for (const path of [join(folder, "missing"), folder]) {
    host.env.CHROME_PATH = path
    expect(() => ensureChromium(host)).toThrow(`CHROME_PATH is "${path}"`)
  }
})

test("root with apt gets Debian's package, once", () => {
  const { host, commands, folder } = computer(["apt-get"], { isRoot: true })
  ensureChromium(host)
  expect(ensureChromium(host)).toBe(join(folder, "chromium"))
  expect(commands).toEqual(["apt-get update", "apt-get install --yes --no-install-recommends chromium"])
})

test.each([
  ["an ordinary user", ["apt-get"], {}],
  ["root without apt", [], { isRoot: true }],
  ["root on Ubuntu", ["apt-get"], { isRoot: true, isUbuntu: true }],
])("%s gets Playwright's, once", (_, programs, traits) => {
  const { host, commands } = computer(programs, traits)
  ensureChromium(host)
  expect(ensureChromium(host)).toBe(host.playwrightChromium)
  expect(commands).toEqual([expect.stringMatching(/playwright-core.cli\.js install .*chromium$/)])
})

test("a failed install says what to do", () => {
  const { host } = computer([], {
    run() {
      throw new Error("offline")
    },
  })
  expect(() => ensureChromium(host)).toThrow("CHROME_PATH")
})
