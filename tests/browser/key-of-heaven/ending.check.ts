import { expect, test } from "vitest"
import { LEVELS } from "../../../examples/key-of-heaven/content/levels.ts"
import { CREDITS } from "../../../examples/key-of-heaven/content/story.ts"
import { practiceGear } from "../../../examples/key-of-heaven/rules/progress.ts"
import { useSite } from "../../support/site.ts"
import { choose, FIXTURE, GAME, menu, pressIn, slotKey, stored } from "./helpers.ts"
import { directorOf, holdTime } from "./staging.ts"

const visit = useSite()
const LAST = LEVELS.length

/** A save at the door of the last level, without the kills of some boss forms. */
function saveWithout(...forms: string[]): Record<string, string> {
  const gear = practiceGear(LAST)
  gear.defeated = gear.defeated.filter((form) => !forms.includes(form))
  const data = { progress: { seed: 1, level: LAST, gear, records: {} }, mission: null, untold: null }
  return { [slotKey(1)]: JSON.stringify({ ...JSON.parse(FIXTURE), data }) }
}

test("the last level leads through the ending to the credits, and a finished game stays open", async () => {
  const page = await visit(GAME, { stored: saveWithout(), before: holdTime })
  for (const name of ["Key of Heaven", "Choose a slot", "World map"]) await pressIn(page, name, "Enter")
  const cue = await directorOf(page)
  await cue("breakSeals")
  for (let form = 0; form < 4; form++) await cue("slayBoss")
  await cue("leave")
  await cue("releaseTime")
  await pressIn(page, "Level won", "Enter")

  await page.locator(".speech").waitFor()
  while (!(await menu(page, "The end").isVisible())) await page.keyboard.press("Enter")
  expect(await page.locator(".credits h3").allTextContents()).toEqual(CREDITS.map(({ heading }) => heading))
  await expect
    .poll(() =>
      page
        .locator(".backdrop")
        .last()
        .evaluate((picture: HTMLImageElement) => picture.naturalWidth),
    )
    .toBe(1280)
  const { data } = JSON.parse((await stored(page))[slotKey(1)] as string)
  expect(data).toMatchObject({ progress: { level: LAST + 1 }, mission: null, untold: null })

  await page.reload()
  await pressIn(page, "Key of Heaven", "Enter")
  await choose(page, /All 27 levels won/)
  await menu(page, "World map").waitFor()
  expect(await page.locator(".stop:enabled").count()).toBe(LAST)
  await choose(page, "Credits")
  await menu(page, "The end").waitFor()
})

test("the last level stays shut to one who lacks a key", async () => {
  const page = await visit(GAME, { stored: saveWithout("uriel") })
  for (const name of ["Key of Heaven", "Choose a slot"]) await pressIn(page, name, "Enter")
  await page.getByRole("img", { name: /^3 of the 4 keys/ }).waitFor()
  expect(await page.getByRole("button", { name: /^Level 27/ }).isDisabled()).toBe(true)
})
