import { expect, onTestFinished, test } from "vitest"
import { launchChromium } from "../support/chromium.ts"
import { builtSite, serveUnderPath } from "../tooling/serve.ts"
import { GAMES } from "./endurance/rig.ts"

const LIMIT = 1_500_000

// A game may load more behind its title, so the connection is cut at the limit and the title must come anyway.
test.each(GAMES)("%s reaches its title with under 1.5 MB downloaded, uncompressed", async (game) => {
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  let bytes = 0
  await page.route("**/*", async (route) => {
    const response = await route.fetch()
    const { length } = await response.body()
    bytes += length
    if (bytes < LIMIT) await route.fulfill({ response })
  })
  await page.goto(`${await serveUnderPath(builtSite())}${game}/`, { waitUntil: "commit" })
  const title = page.locator(".menu.title h1")
  await expect.poll(() => title.count(), { timeout: 60_000, message: "The title needs more" }).toBe(1)
  await page.unrouteAll({ behavior: "ignoreErrors" })
})
