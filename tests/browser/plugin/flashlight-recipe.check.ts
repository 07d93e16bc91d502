import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { expectInPage, screenshot, useSite } from "../../support/site.ts"

const visit = useSite()

test("the flashlight recipe aims, walks, goes dark and takes a fresh battery", async () => {
  const source = readFileSync(new URL("../../../examples/recipes/flashlight.ts", import.meta.url), "utf8")
  expect(source.trimEnd().split("\n").length).toBeLessThan(40)
  const page = await visit("/recipes/?flashlight", { viewport: { width: 1500, height: 800 } })
  await page.waitForSelector("#game canvas")
  expect(await page.textContent("#source")).toBe(source)

  // Kaboom makes its functions global by default.
  await page.evaluate('void (window.hero = get("flashlight")[0])')
  await expectInPage(page, "hero.battery.value < 100").toBe(true)
  await screenshot(page, "flashlight-recipe")
  await page.hover("#game canvas", { position: { x: 90, y: 350 } })
  await expectInPage(page, "hero.flashlight.isLit(vec2(90, 300))").toBe(true)
  await page.evaluate("hero.battery.value = 0")
  await expectInPage(page, "hero.flashlight.isLit(vec2(90, 300))").toBe(false)
  await page.keyboard.press("Space")
  await expectInPage(page, "hero.flashlight.isLit(vec2(90, 300))").toBe(true)
  await page.keyboard.down("ArrowLeft")
  await expectInPage(page, "Math.round(hero.pos.x)").toBe(51)
})
