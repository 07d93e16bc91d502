import { join } from "node:path"
import { preview } from "vite"
import { expect, onTestFinished, test } from "vitest"
import { launchChromium } from "../../support/chromium.ts"
import { GAME, menu } from "./helpers.ts"

// It measures the site as `npm run check` has just built it.
test("the title comes up with under 1.5 MB downloaded, even from a host that does not compress", async () => {
  const server = await preview({
    configFile: join(import.meta.dirname, "../../../examples/vite.config.ts"),
    logLevel: "error",
    preview: { host: "127.0.0.1", port: 0 },
  })
  onTestFinished(() => server.close())
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  await page.goto(new URL(GAME, server.resolvedUrls?.local[0]).href)
  await menu(page, "Key of Heaven").waitFor()
  const sizes = await page.evaluate(() =>
    (performance.getEntriesByType("resource") as PerformanceResourceTiming[]).map(
      (entry) => entry.decodedBodySize,
    ),
  )
  const total = sizes.reduce((sum, size) => sum + size, 0)
  expect(total).toBeGreaterThan(200_000)
  expect(total).toBeLessThan(1_500_000)
})
