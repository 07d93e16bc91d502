import { join } from "node:path"
import { build, preview } from "vite"
import { expect, onTestFinished, test, vi } from "vitest"
import { buildServer, startServer } from "../../support/hosted.ts"
import { REPOSITORY, Scratch } from "../../support/scratch.ts"
import { useSite } from "../../support/site.ts"
import { item } from "./helpers.ts"

const visit = useSite()

test("rule 12: a static site plays on the server that it was built for", async () => {
  const scratch = new Scratch()
  onTestFinished(() => scratch.dispose())
  const server = await startServer(buildServer(scratch.path))
  onTestFinished(() => void server.stop())

  vi.stubEnv("VITE_LIGHTS_OFF_SERVER", server.url)
  vi.stubEnv("NODE_ENV", "production")
  onTestFinished(() => void vi.unstubAllEnvs())
  const outDir = join(scratch.path, "site")
  await build({
    configFile: join(REPOSITORY, "examples/vite.config.ts"),
    logLevel: "error",
    build: { outDir, rolldownOptions: { input: join(REPOSITORY, "examples/lights-off/index.html") } },
  })
  // With no config it serves files and nothing else.
  const site = await preview({
    configFile: false,
    root: scratch.path,
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
  })
  onTestFinished(() => site.close())

  const host = await visit(`${site.resolvedUrls?.local[0]}lights-off/`)
  await item(host, "Online").click()
  await item(host, "Make a room").click()
  const guest = await visit(await host.locator(".room-link").innerText())
  await item(host, "Children's Ward").click()
  await guest.locator(".clock", { hasText: /0:(?!00)/ }).waitFor()
  expect(await (await fetch(`${server.url}/health`)).json()).toMatchObject({ rooms: 1, players: 2 })
})
