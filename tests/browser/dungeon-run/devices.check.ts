import { expect, test } from "vitest"
import { Run } from "../../../examples/dungeon-run/rules/run.ts"
import { toScreen } from "../../../examples/dungeon-run/view/iso.ts"
import { expectInPage, useSite } from "../../support/site.ts"
import { continueRun, recordEvents, storing } from "./helpers.ts"

const visit = useSite()
const mage = () => new Run({ seed: 1, time: "day", className: "mage" })

function plugInGamepad(): void {
  const buttons = Array.from({ length: 16 }, () => ({ pressed: false, value: 0 }))
  const pad = { index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons }
  Object.assign(window, { pad })
  navigator.getGamepads = () => [pad as unknown as Gamepad]
}

test("a gamepad walks with one stick, aims with the other, attacks and casts", async () => {
  const run = mage()
  const start = toScreen(run.hero)
  const page = await visit("dungeon-run/", { ...storing(run), before: plugInGamepad })
  await continueRun(page)
  await recordEvents(page)
  await page.evaluate(
    "pad.axes = [0, -1, 0, 1]; pad.buttons[7] = pad.buttons[2] = { pressed: true, value: 1 }",
  )
  await expectInPage(page, `run.hero.energy.value < 90 && seen.includes("cast")`).toBe(true)
  expect(toScreen(await page.evaluate("run.hero.who")).y).toBeLessThan(start.y)
  // Down the screen is an eighth of a turn on the ground. The aim may be drawn a little way to an enemy.
  expect(Math.abs((await page.evaluate<number>("run.hero.facing")) - Math.PI / 4)).toBeLessThan(0.4)
})

test("one finger steers while another attacks, and a tap on an icon dashes", async () => {
  const run = mage()
  const start = toScreen(run.hero)
  const page = await visit("dungeon-run/", { ...storing(run), hasTouch: true, isMobile: true })
  await continueRun(page)
  await recordEvents(page)
  await page.touchscreen.tap(1220, 660)
  await expectInPage(page, "seen").toContain("dash")
  expect(await page.evaluate("seen")).not.toContain("attack")

  const fingers = await page.context().newCDPSession(page)
  const touchPoints = [
    { x: 140, y: 520, id: 1 },
    { x: 640, y: 300, id: 2 },
  ]
  await fingers.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints })
  await expectInPage(page, "run.hero.walking && run.hero.energy.value < 90").toBe(true)
  expect(toScreen(await page.evaluate("run.hero.who")).y).toBeLessThan(start.y)
  await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] })
  await expectInPage(page, "run.hero.walking || run.hero.attacking").toBe(false)
})
