import { expect, test } from "vitest"
import { expectInPage, screenshot, useSite } from "../../support/site.ts"
import { continueNight, item, nightSavedWhen, pressEnterToStart } from "./helpers.ts"

const visit = useSite()
const FIRST_NIGHT = { kind: "week", night: 1 } as const

/** Notes where each 3D sound is placed, to the right of the listener and ahead. */
function notePanners() {
  const panners: PannerNode[] = []
  const create = AudioContext.prototype.createPanner
  AudioContext.prototype.createPanner = function () {
    const panner = create.call(this)
    panners.push(panner)
    return panner
  }
  Object.assign(window, { sides: () => panners.map((panner) => Math.sign(panner.positionX.value)) })
}

test("a monster is heard, captioned and seen; a door stops it; the next blow loses the night", async () => {
  const stored = nightSavedWhen(
    FIRST_NIGHT,
    ({ monsters }) => monsters.timeUntilAttack("alderman") < Infinity,
  )
  const page = await visit("/night-shift/", { stored, before: notePanners })
  await continueNight(page)
  await page.keyboard.press("Digit7")
  await page.waitForFunction("shift.monsters.windUpOf('alderman') > 0.2")
  await screenshot(page, "night-shift-office")
  await page.keyboard.press("KeyA")
  await page.getByText("A blow on the door: close left").waitFor()
  expect(await page.evaluate("sides().filter((side) => side < 0).length")).toBeGreaterThanOrEqual(2)

  // With the door open again and nobody at the controls, it is only a matter of time.
  await page.keyboard.press("KeyA")
  await expectInPage(page, "shift.power.usage").toBe(0)
  await page.evaluate(
    "while (!shift.monsters.names.some((name) => shift.monsters.timeUntilAttack(name) < 0.2)) shift.tick({})",
  )
  await page.waitForFunction("shift.outcome === 'lost'")
  await screenshot(page, "night-shift-scare")
  await page.getByText(/reached you at \d\d:\d\d/).waitFor()
  await screenshot(page, "night-shift-lost")

  await page.keyboard.press("Enter")
  await expectInPage(page, "[shift.outcome, shift.night.hour]").toEqual(["playing", 22])
})

test("dawn wins, unlocks the next night, and survives a reload", async () => {
  const page = await visit("/night-shift/", {
    stored: nightSavedWhen(FIRST_NIGHT, ({ night }) => night.remaining < 1),
  })
  await continueNight(page)
  await item(page, "Start Night 2").waitFor()
  await screenshot(page, "night-shift-won")

  await page.reload()
  await item(page, "The week").click()
  expect(await page.getByRole("button").allTextContents()).toEqual([
    "Night 1 won",
    "Night 2",
    "Night 3 locked",
    "Night 4 locked",
    "Night 5 locked",
    "Back",
  ])
  await page.keyboard.press("Enter")
  await expectInPage(page, "window.shift?.monsters.aggressionOf('alderman')").toBe(7)
})

test("a night goes on after a reload from exactly where it was", async () => {
  const state = "[shift.night.remaining, shift.power.value, shift.power.usage, shift.camera]"
  const page = await visit("/night-shift/")
  await pressEnterToStart(page)
  await page.keyboard.press("KeyD")
  await page.keyboard.press("Digit5")
  await page.waitForFunction("shift.power.value < 99.7")
  await page.keyboard.press("Escape")
  const before = await page.evaluate(state)
  await page.reload()
  await pressEnterToStart(page)
  expect(await page.evaluate(state)).toEqual(before)
})
