import { expect, test } from "vitest"
import { expectInPage, screenshot, useSite } from "../../support/site.ts"

const visit = useSite()

test("the bullet-hell recipe carries its bullets from the batch to objects and back, and times both", async () => {
  const page = await visit("/recipes/?bullet-hell", { viewport: { width: 1500, height: 800 } })
  await page.waitForSelector("#game canvas")
  // Kaboom makes its functions global by default.
  const label = 'get("label")[0].text'
  await page.evaluate("debug.timeScale = 8")
  await expectInPage(page, label).toMatch(/^>Batch [\d.]+ ms +Objects - ms +2\d{3} bullets +[1-9]\d* hits/)
  await page.evaluate("debug.timeScale = 1")
  expect(await page.evaluate('get("bullet").length')).toBe(0)
  await screenshot(page, "bullet-hell-recipe")

  await page.keyboard.press("Space")
  await expectInPage(page, label).toMatch(/>Objects [\d.]+ ms/)
  expect(await page.evaluate('get("bullet").length')).toBeGreaterThan(1500)
  await page.keyboard.press("Space")
  await expectInPage(page, label).toMatch(/^>Batch [\d.]+ ms +Objects [\d.]+ ms +\d{4} bullets/)
  expect(await page.evaluate('get("bullet").length')).toBe(0)
})
