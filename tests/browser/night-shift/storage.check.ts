import { expect, test } from "vitest"
import { expectInPage, screenshot, useSite } from "../../support/site.ts"
import { item, NIGHT_KEY, nightSavedWhen, PROGRESS_KEY, pressEnterToStart } from "./helpers.ts"

const visit = useSite()
const FIRST_NIGHT = { kind: "week", night: 1 } as const

test("an unfinished night is lost only if the player agrees, whichever tab saved it", async () => {
  const stored = nightSavedWhen(FIRST_NIGHT, ({ night }) => night.hour === 23)
  const savedMode = `JSON.parse(localStorage["${NIGHT_KEY}"]).data.mode.kind`
  const page = await visit("/night-shift/", { stored })
  await item(page, "Custom night").click()
  await page.keyboard.press("Enter")
  await page.getByText("Your unfinished night (Night 1) will be lost.").waitFor()
  await page.keyboard.press("Enter")
  await item(page, "Classic").click()
  expect(await page.evaluate(savedMode)).toBe("week")
  await item(page, "Start Classic").click()
  await expectInPage(page, savedMode).toBe("classic")

  // As another tab would.
  await page.evaluate((saves) => void Object.assign(localStorage, saves), stored)
  await page.keyboard.press("Escape")
  await page.getByText("Another tab has saved").waitFor()
  expect(await page.evaluate(savedMode)).toBe("week")
  await item(page, "Save over the other tab's game").click()
  expect(await page.evaluate(savedMode)).toBe("classic")
})

test("damaged saves are kept aside and reported", async () => {
  const unfit = JSON.stringify({ version: 1, data: { mode: FIRST_NIGHT, snapshot: { $wickwork: 1 } } })
  const page = await visit("/night-shift/", { stored: { [PROGRESS_KEY]: "{oops", [NIGHT_KEY]: unfit } })
  await page.getByText("Your saved progress could not be read").waitFor()
  await page.getByText("Your saved night could not be read").waitFor()
  expect(await page.evaluate("({ ...localStorage })")).toEqual({
    [`${PROGRESS_KEY}.kept-1`]: "{oops",
    [`${NIGHT_KEY}.kept-1`]: unfit,
  })
})

test("with storage blocked, the game says so and plays on", async () => {
  const before = () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError")
      },
    })
  }
  const page = await visit("/night-shift/", { before })
  await page.getByText("The game cannot save").waitFor()
  await pressEnterToStart(page)
  await page.keyboard.press("KeyA")
  await expectInPage(page, "shift.power.usage").toBe(1)
})

test("settings follow reduced motion at first, and are kept", async () => {
  const page = await visit("/night-shift/", { reducedMotion: "reduce" })
  const settings = async () => [
    await page.getByLabel("Volume").inputValue(),
    await page.getByLabel("Screen shake").isChecked(),
    await page.getByLabel("Flashes").isChecked(),
  ]
  await item(page, "Settings").click()
  expect(await settings()).toEqual(["80", false, false])
  await page.keyboard.press("ArrowLeft")
  await page.keyboard.press("ArrowDown")
  await page.keyboard.press("Enter")
  await screenshot(page, "settings")
  await page.reload()
  await item(page, "Settings").click()
  expect(await settings()).toEqual(["75", true, false])
})
