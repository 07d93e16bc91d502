// Runs `npm run release` in a copy of the checkout, against a registry on loopback, and uses what it published.
import { existsSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { preview } from "vite"
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest"
import root from "../../package.json" with { type: "json" }
import manifest from "../package.json" with { type: "json" }
import { launchChromium } from "../support/chromium.ts"
import { type Program, startRegistry } from "../support/hosted.ts"
import { REPOSITORY, Scratch, tool } from "../support/scratch.ts"

const PACKAGES = readdirSync(join(REPOSITORY, "packages"))
const PNPM = root.scripts.pnpm.split(" ") as [string, ...string[]]

const [store, clone] = [new Scratch(), new Scratch()]
let registry: Program

const published = (name: string, file: string) => join(store.path, "storage/@wickwork", name, file)
const versionOf = (name: string): string =>
  JSON.parse(readFileSync(published(name, "package.json"), "utf8"))["dist-tags"].latest
const tarballOf = (name: string) => published(name, `${name}-${versionOf(name)}.tgz`)

beforeAll(async () => {
  registry = await startRegistry(store)
  clone.commitCheckout()
  clone.run("git", "checkout", ".")
  clone.run("npm", "run", "setup")

  // These replace the user's own settings, so no real token is in reach.
  const settings = `@wickwork:registry=${registry.url}\n${registry.url.replace("http:", "")}:_authToken=anyone\n`
  clone.env = {
    CI: "true",
    npm_config_userconfig: store.write(".npmrc", settings),
  }
  clone.run("npm", "run", "release")
})
afterAll(async () => {
  await registry?.stop()
  store.dispose()
  clone.dispose()
})

test("the packages share a version, which is committed and tagged", () => {
  const version = versionOf("core")
  expect(version).not.toBe("0.0.0")
  const tags = clone.run("git", "tag", "--points-at", "HEAD").trim().split("\n")
  expect(tags).toEqual(PACKAGES.map((name) => `@wickwork/${name}@${version}`))
  expect(clone.run("git", "status", "--porcelain")).toBe("")
})

describe.each(PACKAGES)("@wickwork/%s", (name) => {
  test("passes publint and attw", () => {
    store.run(tool("publint"), "run", "--strict", tarballOf(name))
    store.run(tool("attw"), "--profile", "esm-only", "--no-definitely-typed", tarballOf(name))
  })

  test("has a README, a changelog, keywords and a source map", () => {
    const read = (file: string) => store.run("tar", "-xOf", tarballOf(name), `package/${file}`)
    expect(read("README.md")).toContain(`# @wickwork/${name}\n`)
    expect(read("CHANGELOG.md")).toContain(`## ${versionOf(name)}\n`)
    expect(JSON.parse(read("package.json")).keywords).toContain("gamedev")
    expect(JSON.parse(read("dist/index.js.map")).sourcesContent).not.toHaveLength(0)
  })
})

const GAME = `
import { Clock } from "@wickwork/core"
import { wickwork } from "@wickwork/kaboom"
import kaboom from "kaboom"

const k = kaboom({ plugins: [wickwork] })
const torch = k.add([k.battery({ lasts: 0.5 })])
k.add([k.pos(16, 16), k.fixed(), k.meterBar(torch.battery)])
torch.battery.on("empty", () => {
  document.title = k.sceneClock() instanceof Clock ? "Dark" : "Two copies of core"
})
`

test.each([
  { name: "npm", install: ["npm", "install", "--no-audit", "--no-fund"], lockfile: "package-lock.json" },
  { name: "pnpm", install: [...PNPM, "add"], lockfile: "pnpm-lock.yaml" },
])("a new Vite project installs it with $name, and runs in Chromium", async ({ install, lockfile }) => {
  const project = new Scratch()
  onTestFinished(() => project.dispose())
  project.write("package.json", '{ "private": true, "type": "module" }')
  project.write(".npmrc", `@wickwork:registry=${registry.url}\n`)
  project.write(
    "index.html",
    '<link rel="icon" href="data:," /><script type="module" src="main.ts"></script>',
  )
  project.write("main.ts", GAME)
  const others = [`vite@${root.devDependencies.vite}`, `kaboom@${manifest.devDependencies.kaboom}`]
  project.run(...(install as [string, ...string[]]), "@wickwork/kaboom", "@wickwork/core", ...others)
  expect(existsSync(join(project.path, lockfile))).toBe(true)
  project.run(tool("tsc"), "main.ts", "--strict", "--module", "preserve", "--skipLibCheck", "--noEmit")
  project.run("npx", "--no", "vite", "build")

  const server = await preview({ root: project.path, preview: { host: "127.0.0.1", port: 0 } })
  onTestFinished(() => server.close())
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  const errors: string[] = []
  page.on("pageerror", (error) => errors.push(String(error)))
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()))
  await page.goto(server.resolvedUrls?.local[0] ?? "")
  await expect.poll(() => page.title(), { timeout: 30_000 }).toBe("Dark")
  expect(errors).toEqual([])
})
