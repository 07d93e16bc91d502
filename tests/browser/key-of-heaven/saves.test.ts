import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { Mission } from "../../../examples/key-of-heaven/rules/mission.ts"
import { expectInPage, useSite } from "../../support/site.ts"
import { choose, GAME, handToBot, inLevel, menu, pressIn, skipUntil, slotKey, stored } from "./helpers.ts"

const visit = useSite()

/** A campaign that the bot played from a new game, saved in its fight with Dracula. Never regenerate it. */
const FIXTURE = readFileSync(new URL("fixtures/against-dracula.json", import.meta.url), "utf8")

test("a stored boss fight opens, goes on exactly after a reload, and leads to the end of the act", async () => {
  const page = await visit(GAME, { stored: { [slotKey(2)]: FIXTURE } })
  const resume = async () => {
    await pressIn(page, "Key of Heaven", "Enter")
    await choose(page, /2\. Continue In level 8/)
    await menu(page, "Paused").waitFor()
    await inLevel(page, 8)
  }
  const snapshot = async () => JSON.parse(await page.evaluate("JSON.stringify(mission.toSaved())"))
  await resume()
  const opened = await snapshot()
  expect(await page.evaluate("mission.boss.kind")).toBe("dracula")
  expect(opened).toEqual(
    JSON.parse(JSON.stringify(Mission.resume(JSON.parse(FIXTURE).data.mission).toSaved())),
  )

  // The page is left in mid-fight, with no pause. What would have followed is worked out as it goes.
  const playOn = `(() => {
    const copy = mission.constructor.resume(mission.toSaved())
    for (let tick = 0; tick < 240; tick++) copy.tick({ shoot: { x: 0, y: -1 } })
    return JSON.stringify([mission.toSaved(), copy.toSaved()])
  })()`
  await page.evaluate(`addEventListener("pagehide", () => sessionStorage.setItem("left", ${playOn}))`)
  const seconds = await page.evaluate<number>("mission.seconds")
  await page.keyboard.press("Enter")
  await expectInPage(page, "mission.seconds").toBeGreaterThan(seconds + 0.3)
  await page.reload()
  await resume()
  expect(await page.evaluate(playOn)).toBe(await page.evaluate("sessionStorage.left"))

  await handToBot(page)
  await skipUntil(page, "mission.goal === 'exit'")
  await skipUntil(page, "mission.phase === 'won'", true)
  await page.keyboard.press("Enter")
  await pressIn(page, "Level won", "Enter")
  await pressIn(page, "The Antichrist", "Escape")
  await menu(page, "End of the first act").waitFor()
  expect(await page.locator(".stage .backdrop").getAttribute("src")).toContain("moloch")
  const { data } = JSON.parse((await stored(page))[slotKey(2)] as string)
  expect(data).toMatchObject({ progress: { level: 9 }, mission: null, untold: null })
})

test("an unfinished level that does not fit is set aside, and its campaign goes on", async () => {
  const save = JSON.parse(FIXTURE)
  save.data.mission.snapshot = { $wickwork: 1 }
  const page = await visit(GAME, { stored: { [slotKey(1)]: JSON.stringify(save) } })
  for (const name of ["Key of Heaven", "Choose a slot"]) await pressIn(page, name, "Enter")
  expect(await menu(page, "World map").textContent()).toContain("8. The Undercroft")
  expect(await page.getByRole("alert").textContent()).toContain("could not be read")
  expect((await stored(page))[`${slotKey(1)}.kept-1`]).toBe(JSON.stringify(save))
})
