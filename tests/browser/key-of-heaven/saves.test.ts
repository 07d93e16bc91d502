import { expect, test } from "vitest"
import { Mission } from "../../../examples/key-of-heaven/rules/mission.ts"
import { expectInPage, useSite } from "../../support/site.ts"
import { choose, FIXTURE, GAME, inLevel, menu, pressIn, slotKey, stored, winLevel } from "./helpers.ts"

const visit = useSite()

test("a stored boss fight opens, goes on exactly after a reload, and leads on to level 9", async () => {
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

  await winLevel(page)
  await pressIn(page, "Level won", "Enter")
  await pressIn(page, "The Antichrist", "Escape")
  await menu(page, "World map").waitFor()
  const { data } = JSON.parse((await stored(page))[slotKey(2)] as string)
  expect(data).toMatchObject({ progress: { level: 9 }, mission: null, untold: null })
  await page.keyboard.press("Enter")
  await inLevel(page, 9)
  const start = await page.evaluate<number>("mission.hero.x")
  await page.keyboard.down("KeyD")
  await expectInPage(page, "mission.hero.x").toBeGreaterThan(start)
  expect(await page.evaluate("mission.hero.gear.defeated")).toEqual(data.progress.gear.defeated)
})
