import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { expectInPage, screenshot, useSite } from "../support/site.ts"

const visit = useSite()

test("the crumble recipe runs beside its source, and a ledge gives way and returns", async () => {
  const source = readFileSync(new URL("../../examples/recipes/crumble.ts", import.meta.url), "utf8")
  expect(source.trimEnd().split("\n").length).toBeLessThan(40)
  const page = await visit("/recipes/?crumble", { viewport: { width: 1500, height: 800 } })
  await page.waitForSelector("#game canvas")
  expect(await page.textContent("#source")).toBe(source)
  expect(await page.textContent("#recipes [aria-current]")).toBe("Crumbling ledges")

  // Kaboom makes its functions global by default.
  await page.evaluate(`{
    const hero = get("body").find((object) => !object.isStatic)
    window.seen = []
    const ledge = get("crumble")[0]
    ledge.platform.on("stage", (stage) => seen.push(stage))
    for (const event of ["gone", "restored"]) ledge.platform.on(event, () => seen.push(event))
    ledge.platform.on("gone", () => get("crumble")[2].platform.touch())
    get("crumble")[2].platform.on("stage", (stage) => (debug.paused = stage === "red"))
    hero.moveTo(150, 250)
  }`)
  await expectInPage(page, "debug.paused").toBe(true)
  await screenshot(page, "crumble-recipe")
  await page.evaluate("debug.paused = false")
  await expectInPage(page, "seen.join()").toBe("green,yellow,red,gone,restored")

  await page.keyboard.down("ArrowRight")
  await expectInPage(page, 'get("body").some((object) => !object.isStatic && object.pos.x > 60)').toBe(true)
})
