import type { Page } from "playwright-core"
import { expect, onTestFinished, test, vi } from "vitest"
import { useSite } from "../support/site.ts"
import { builtSite, serveUnderPath } from "./serve.ts"

const visit = useSite()

/** Goes from the gallery through the manual, a recipe and the reference, and back, by links alone. */
async function tour(page: Page): Promise<void> {
  const gallery = page.url()
  const follow = (nav: string, name: string) =>
    page.getByRole("navigation", { name: nav }).getByRole("link", { name, exact: true }).click()
  const heading = (name: string) => page.getByRole("heading", { level: 1, name }).waitFor()

  await follow("Site", "Manual")
  await follow("Manual", "Flashlights and lamps")
  await heading("Flashlights and lamps")

  await page.getByRole("link", { name: "flashlight", exact: true }).click()
  await page.locator("#game canvas").waitFor()
  expect(page.url()).toBe(`${gallery}recipes/?flashlight`)
  await page.locator('main a[href$="docs/flashlight.html"]').click()
  await heading("Flashlights and lamps")

  await follow("Site", "Reference")
  await page.getByRole("button", { name: "Search" }).click()
  await page.waitForFunction("window.searchData && !document.querySelector('#tsd-search-status').textContent")
  await page.getByRole("combobox").fill("PowerGrid")
  await page.getByRole("option").getByRole("link").first().click()
  await heading("Class PowerGrid")
  await page.getByRole("heading", { name: "Example" }).first().waitFor()

  await follow("Site", "Games")
  await page.getByRole("heading", { name: "Night Shift" }).waitFor()
  expect(page.url()).toBe(gallery)
}

test("under npm start, a manual that cannot be built says why", async () => {
  vi.stubEnv("NODE_OPTIONS", "--require ./no-such-module.cjs")
  onTestFinished(() => void vi.unstubAllEnvs())
  const page = await visit("/docs/time.html")
  await page.getByRole("heading", { name: "The manual could not be built" }).waitFor()
  expect(await page.locator("pre").textContent()).toContain("no-such-module")
})

test("under npm start, the manual says that it is being built, and the whole site is then linked", async () => {
  const page = await visit("/")
  await page.goto(`${page.url()}docs`, { waitUntil: "commit" })
  await page.getByRole("heading", { name: "Building the manual" }).waitFor()
  await page.getByRole("navigation", { name: "Manual" }).waitFor({ timeout: 180_000 })
  await page.getByRole("link", { name: "Games" }).first().click()
  await page.waitForURL((url) => url.pathname === "/")
  await tour(page)
})

test("the built site is linked under a sub-path", async () => {
  await tour(await visit(await serveUnderPath(builtSite())))
})
