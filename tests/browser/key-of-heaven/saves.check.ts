import { expect, test } from "vitest"
import { useSite } from "../../support/site.ts"
import { choose, FIXTURE, GAME, inLevel, menu, pressIn, slotKey, stored, winLevel } from "./helpers.ts"

const visit = useSite()

test("an unfinished level that does not fit is set aside, and its campaign goes on", async () => {
  const save = JSON.parse(FIXTURE)
  save.data.mission.snapshot = { $wickwork: 1 }
  const page = await visit(GAME, { stored: { [slotKey(1)]: JSON.stringify(save) } })
  for (const name of ["Key of Heaven", "Choose a slot"]) await pressIn(page, name, "Enter")
  await pressIn(page, "Level 8 starts again", "Enter")
  expect(await menu(page, "World map").textContent()).toContain("8. The Undercroft")
  expect(await page.getByRole("alert").textContent()).toContain("could not be read")
  expect((await stored(page))[`${slotKey(1)}.kept-1`]).toBe(JSON.stringify(save))
  const { data } = JSON.parse((await stored(page))[slotKey(1)] as string)
  expect([data.progress, data.mission]).toEqual([save.data.progress, null])
})

test("a win in a slot that another tab has saved in says so, and can be saved over it", async () => {
  const page = await visit(GAME, { stored: { [slotKey(1)]: FIXTURE } })
  const storedLevel = async () => JSON.parse((await stored(page))[slotKey(1)] as string).data?.progress.level
  for (const name of ["Key of Heaven", "Choose a slot"]) await pressIn(page, name, "Enter")
  await menu(page, "Paused").waitFor()

  const other = await page.context().newPage()
  await other.goto(page.url())
  await pressIn(other, "Key of Heaven", "Enter")
  await choose(other, "Erase slot 1")
  await choose(other, "Erase it")
  await expect.poll(storedLevel, { timeout: 20_000 }).toBeUndefined()
  await other.close()

  await winLevel(page)
  expect(await menu(page, "Level won").textContent()).toContain("not saved")
  expect(await storedLevel()).toBeUndefined()
  await choose(page, "Save over the other tab's game")
  expect(await storedLevel()).toBe(9)
})

test("a level in the address opens only if there is one, and is forgotten at the title", async () => {
  const page = await visit(`${GAME}?level=1.5`)
  await menu(page, "Key of Heaven").waitFor()
  await page.goto(new URL("?level=2", page.url()).href)
  await inLevel(page, 2)
  await page.keyboard.press("Escape")
  await choose(page, "Quit to title")
  await menu(page, "Key of Heaven").waitFor()
  await page.reload()
  await menu(page, "Key of Heaven").waitFor()
})
