import type { Page } from "playwright-core"
import { expect, test } from "vitest"
import { UPGRADES } from "../../../examples/dungeon-run/content/upgrades/index.ts"
import { Run, type SavedRun } from "../../../examples/dungeon-run/rules/run.ts"
import { expectInPage, useSite } from "../../support/site.ts"
import {
  continueRun,
  heading,
  hurry,
  item,
  RUN_KEY,
  runWhen,
  stored,
  storing,
  waitForChoice,
} from "./helpers.ts"

const visit = useSite()
const GAME = "dungeon-run/?seed=3"
const archer = () => new Run({ seed: 1, time: "day", className: "archer" })

async function secondTab(first: Page): Promise<Page> {
  const tab = await first.context().newPage()
  await tab.goto(first.url())
  return tab
}

test("a mage with three spells gives one up for a fourth, but not by a double click", async () => {
  const fourth = (run: Run) => run.offers.find((id) => run.mustReplace(id))
  const run = runWhen({ time: "day", className: "mage" }, (each) => fourth(each) !== undefined)
  const id = fourth(run) ?? "tank"
  const page = await visit(GAME, storing(run))
  await continueRun(page)
  await waitForChoice(page, "Choose an upgrade")
  await hurry(page, 0)
  await item(page, UPGRADES[id].name).dblclick()
  expect(await page.evaluate("run.hero.powers.loadout.equipped")).toEqual(run.hero.powers.loadout.equipped)

  await hurry(page, 1)
  await waitForChoice(page, "Give up which spell?")
  await item(page, "from key 2").click()
  expect(await page.evaluate("run.hero.powers.loadout.nameIn(2)")).toBe(id)
})

test("a dash that comes as the chest opens swaps nothing", async () => {
  const run = runWhen({ time: "day", className: "archer" }, ({ phase }) => phase === "swap")
  const page = await visit(GAME, storing(run))
  await item(page, "Continue").click()
  await heading(page, "Paused").waitFor()
  // The scene stops in the frame in which the menu opens.
  await page.evaluate(`new MutationObserver(() => document.querySelector(".swap") && fx.clock.setScale("test", 0))
    .observe(document.querySelector("main"), { childList: true })`)
  await item(page, "Resume").click()
  await heading(page, "Swap this part?").waitFor()
  await page.keyboard.press("Space")
  expect(await page.evaluate("[run.phase, run.hero.parts]")).toEqual(["swap", run.hero.parts])
})

test("Continue takes up what another tab has played since the title appeared", async () => {
  const waiting = await visit(GAME, storing(archer()))
  await item(waiting, "Continue").waitFor()
  const playing = await secondTab(waiting)
  await continueRun(playing)
  await expectInPage(playing, "run.seconds").toBeGreaterThan(0)
  await playing.keyboard.press("Escape")
  const saved = await stored(playing, RUN_KEY)
  await expect.poll(() => stored(waiting, RUN_KEY), { timeout: 20_000 }).toEqual(saved)

  await item(waiting, "Continue").click()
  await heading(waiting, "Paused").waitFor()
  expect(await waiting.evaluate("run.seconds")).toBe(await playing.evaluate("run.seconds"))
})

test("to back out of Restart leaves another tab's run alone", async () => {
  const first = await visit(GAME, storing(archer()))
  await item(first, "Continue").click()
  await heading(first, "Paused").waitFor()
  const second = await secondTab(first)
  for (const name of ["New run", "A fair fight", "Frail", "Start a new run"]) await item(second, name).click()
  await second.waitForFunction("window.run")
  await second.keyboard.press("Escape")
  const savedClass = async () => ((await stored(first, RUN_KEY)) as SavedRun | null)?.setup.className
  await expect.poll(savedClass, { timeout: 20_000 }).toBe("mage")

  await item(first, "Restart").click()
  await item(first, "Back").click()
  expect(await savedClass()).toBe("mage")
  await item(first, "Save over the other tab's game").click()
  expect(await savedClass()).toBe("archer")
})

test.each([
  ["cut short", (text: string) => text.slice(0, 300)],
  ["of no such phase", (text: string) => text.replace('"fight"', '"tea"')],
])("a saved run that is %s is kept aside and reported", async (_, damage) => {
  const damaged = damage(storing(archer()).stored[RUN_KEY] as string)
  const page = await visit(GAME, { stored: { [RUN_KEY]: damaged } })
  await page.getByText("Your saved run could not be read").waitFor()
  await item(page, "New run").waitFor()
  expect(await item(page, "Continue").count()).toBe(0)
  expect(await page.evaluate("Object.values(localStorage)")).toEqual([damaged])
})
