import { readFileSync } from "node:fs"
import type { Page } from "playwright-core"
import { expect, test } from "vitest"
import { ROOMS } from "../../../examples/dungeon-run/content/rooms.ts"
import { Run, type SavedRun } from "../../../examples/dungeon-run/rules/run.ts"
import type { Swap, SwapRow } from "../../../examples/dungeon-run/rules/weapon.ts"
import { toScreen } from "../../../examples/dungeon-run/view/iso.ts"
import { expectInPage, useSite } from "../../support/site.ts"
import {
  continueRun,
  heading,
  hurry,
  item,
  PROGRESS_KEY,
  RUN_KEY,
  recordEvents,
  runWhen,
  stored,
  storing,
  waitForChoice,
} from "./helpers.ts"

const visit = useSite()
const GAME = "dungeon-run/?seed=3"

/** Holds the mouse button down on one enemy after another, until the room is won. */
async function fight(page: Page): Promise<void> {
  await page.mouse.down()
  while ((await page.evaluate("run.phase")) === "fight") {
    const { x, y } = toScreen(await page.evaluate("(run.arena.nearestEnemy(run.hero) ?? run.hero).who"), 20)
    await page.mouse.move(x, y)
  }
  await page.mouse.up()
}

test("Enter starts a run that loads only its own hero, and a won room gives an upgrade", async () => {
  const page = await visit(GAME)
  const fetched = `performance.getEntriesByType("resource").filter(({ name }) => /\\.(webp|mp3|woff2)$/.test(name))`
  await page.getByText("Icons from game-icons.net, CC BY 3.0").waitFor()
  expect(await page.evaluate(`${fetched}.reduce((sum, file) => sum + file.decodedBodySize, 0)`)).toBeLessThan(
    6e5,
  )
  await page.evaluate("performance.clearResourceTimings()")
  for (const key of ["Enter", "Enter", "Enter"]) await page.keyboard.press(key)
  await page.waitForFunction("window.run")
  expect(await page.evaluate("run.setup")).toEqual({ seed: 3, time: "day", className: "sword" })
  expect(await page.evaluate(`${fetched}.flatMap(({ name }) => name.match(/hero-\\w+.webp/) ?? [])`)).toEqual(
    ["hero-sword.webp"],
  )

  await page.evaluate(`run.hero.stats.setModifiers("test", { strength: 200, maxHealth: 9000 })`)
  await recordEvents(page)
  const before = toScreen(await page.evaluate("run.hero.who"))
  await page.keyboard.down("KeyW")
  await page.keyboard.press("Space")
  await expectInPage(page, `seen.includes("dash") && !run.hero.dashing`).toBe(true)
  await page.keyboard.up("KeyW")
  expect(toScreen(await page.evaluate("run.hero.who")).y).toBeLessThan(before.y - 30)

  await hurry(page, 6)
  await fight(page)
  await waitForChoice(page, "Choose an upgrade")
  const second = await page.evaluate("run.offers[1]")
  // While time stands still, since he may be on the chest, which would open as soon as he has chosen.
  await page.evaluate("run.arena.teleport(run.hero, run.room.gate)")
  await page.keyboard.press("ArrowRight")
  await page.keyboard.press("Enter")
  expect(await page.evaluate("run.hero.powers.held.active.map(({ name }) => name)")).toEqual([second])
  await page.getByText("Room 2 of").waitFor()
  expect(Run.resume((await stored(page, RUN_KEY)) as SavedRun).room.number).toBe(2)
})

test("a click swaps a part, to the numbers that were shown and spoken", async () => {
  const run = runWhen({ time: "day", className: "archer" }, ({ swap }) => swap?.rows[0]?.verdict === "better")
  const page = await visit(GAME, storing(run))
  await continueRun(page)
  await waitForChoice(page, "Swap this part?")
  const { current, value, sources } = (run.swap as Swap).rows[0] as SwapRow
  const spoken = await page
    .getByRole("listitem")
    .filter({ hasText: /^Damage/ })
    .textContent()
  expect(spoken).toContain(`Damage: ${current} to ${value}, better.`)
  for (const { label, share } of sources) expect(spoken).toContain(`${label} ${share}`)
  await item(page, "Swap").click()
  expect(await page.evaluate(`run.hero.weapon.stats.get("damage")`)).toBe(value)
  expect(Run.resume((await stored(page, RUN_KEY)) as SavedRun).hero.parts).toContainEqual(run.swap?.part)
})

test("a run that is reloaded in mid-fight goes on exactly", async () => {
  const run = runWhen(
    { time: "night", className: "mage" },
    ({ arena, hero }) => arena.enemies.length > 2 && hero.mana.value > 50,
  )
  const page = await visit(GAME, storing(run))
  await continueRun(page)
  await recordEvents(page)
  await page.keyboard.press("Digit1")
  await expectInPage(page, "seen").toContain("cast")
  // The last listener to hear of the reload notes the run as it was left.
  await page.evaluate(
    `addEventListener("pagehide", () => { sessionStorage.left = JSON.stringify(run.toSaved()) })`,
  )
  await page.reload()
  await item(page, "Continue").click()
  await heading(page, "Paused").waitFor()
  expect(await page.evaluate("run.seconds")).toBeGreaterThan(run.seconds)
  expect(await page.evaluate("JSON.stringify(run.toSaved())")).toBe(
    await page.evaluate("sessionStorage.left"),
  )

  await item(page, "Restart").click()
  await page.getByText("Your unfinished run (Mage, room 1) will be lost.").waitFor()
})

test("a lost run is counted, and another starts with no reload", async () => {
  const run = new Run({ seed: 1, time: "day", className: "archer" })
  run.hero.health.value = 1
  const page = await visit(GAME, storing(run))
  await continueRun(page)
  await hurry(page, 10)
  await heading(page, "You have fallen").waitFor()
  expect(await stored(page, RUN_KEY)).toBeNull()
  expect(await stored(page, PROGRESS_KEY)).toEqual({ "archer-day": { runs: 1, wins: 0, bestRoom: 1 } })
  await page.keyboard.press("Enter")
  await expectInPage(page, "[run.phase, run.setup.seed]").toEqual(["fight", 3])
})

test("the last boss's death wins the run", async () => {
  const run = runWhen(
    { time: "day", className: "sword" },
    ({ phase, room }) => phase === "cleared" && room.number === ROOMS.length,
  )
  const page = await visit(GAME, storing(run))
  await continueRun(page)
  await hurry(page, 10)
  await heading(page, "Victory!").waitFor()
  expect(await stored(page, PROGRESS_KEY)).toMatchObject({ "sword-day": { runs: 1, wins: 1 } })
})

test("the first version's saves open", async () => {
  const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}-1.json`, import.meta.url), "utf8")
  const page = await visit(GAME, {
    stored: { [PROGRESS_KEY]: fixture("progress"), [RUN_KEY]: fixture("run") },
  })
  await item(page, "Continue Archer, room 2").waitFor()
  await item(page, "New run").click()
  await item(page, "A fair fight").click()
  await item(page, "Won 2 of 5, best 7:41").waitFor()
  await item(page, "Best: room 9").waitFor()
})
