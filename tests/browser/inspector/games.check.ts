import type { Page } from "playwright-core"
import { expect, test } from "vitest"
import { expectInPage, useSite } from "../../support/site.ts"
import { pressEnterToStart as startCourse } from "../cube-bridge/helpers.ts"
import { continueRun, runWhen, storing } from "../dungeon-run/helpers.ts"
import { choose, FIXTURE, pressIn, slotKey, stored } from "../key-of-heaven/helpers.ts"
import { item, openLevel, standAt } from "../lights-off/helpers.ts"
import { bothRunning, makeRoom, useShortLevel } from "../lights-off/online-helpers.ts"
import { continueNight, nightSavedWhen } from "../night-shift/helpers.ts"
import { control, open, panel, row } from "./helpers.ts"

useShortLevel()
const visit = useSite()

/** Pauses, steps, rewinds and hurries a game, whose world is an expression in the page. Leaves it running. */
async function useInspector(page: Page, world: string, shown: string, meanwhile?: () => Promise<void>) {
  const state = `JSON.stringify(${world}.saveForm(), (_, part) => part?.saveForm?.() ?? part)
    .replace(/"order":\\d+/g, "")`
  const time = () => page.evaluate<number>(`${world}.saveForm().parts.clock.now`)
  const fetched = `performance.getEntriesByType("resource").some(({ name }) => name.includes("src/inspector/"))`
  expect(await page.evaluate(fetched)).toBe(false)
  await open(page)
  await row(page, shown).first().waitFor()
  await control(page, "Pause").click()
  await control(page, "Snapshot").click()
  const [before, start, oldScene] = [await page.evaluate(state), await time(), await sceneMark(page)]
  // The slowest game ticks once in two steps.
  await control(page, "Step").dblclick()
  expect(await time()).toSatisfy((now: number) => now > start && now < start + 0.05)
  await meanwhile?.()
  await control(page, "+1 s").click()
  await expect.poll(time, { timeout: 20_000 }).toBeGreaterThan(start + 1)
  expect(await page.evaluate(state)).not.toBe(before)

  const saved = await stored(page)
  await control(page, "Restore").click()
  await page.waitForFunction((mark) => !mark.isConnected, oldScene)
  expect(await page.evaluate(state)).toBe(before)
  await panel(page).getByText("it is not saved").waitFor()
  await control(page, "4×").click()
  await control(page, "Play").click()
  await expect.poll(time, { timeout: 20_000 }).toBeGreaterThan(start + 0.5)
  return async function expectSavesUntouched() {
    await page.evaluate("dispatchEvent(new Event('pagehide'))")
    expect(await stored(page)).toEqual(saved)
  }
}

/** An element that lasts as long as the scene does. */
async function sceneMark(page: Page) {
  return page.evaluateHandle(() => document.querySelector(".pause-button") as Element)
}

test("Night Shift rewinds, even from a strike", async () => {
  const night = nightSavedWhen({ kind: "week", night: 5 }, (shift) => shift.night.hoursPassed >= 2)
  const page = await visit("/night-shift/", { stored: night })
  await continueNight(page)
  const expectSavesUntouched = await useInspector(page, "shift", "power")
  await page.evaluate(
    "while (shift.outcome === 'playing' && !shift.monsters.names.some((name) => shift.monsters.windUpOf(name) > 0.9)) shift.tick({})",
  )
  await item(page, "Try again").waitFor()
  await control(page, "Snapshot").click()
  await panel(page).getByText("Play has ended").waitFor()
  await control(page, "Restore").click()
  await page.locator(".pause-button").waitFor()
  expect(await page.evaluate("shift.outcome")).toBe("playing")
  await expectSavesUntouched()
})

test("Cube Bridge rewinds", async () => {
  const page = await visit("/cube-bridge/")
  await startCourse(page)
  await page.keyboard.press("Enter")
  await expectInPage(page, "bridge.running").toBe(true)
  await page.keyboard.press("KeyE")
  const expectSavesUntouched = await useInspector(page, "bridge", "run.", () => page.keyboard.down("ArrowUp"))
  await expectSavesUntouched()
})

test("Dungeon Run rewinds to an earlier room", async () => {
  const run = runWhen(
    { time: "day", className: "mage" },
    (run) => run.room.number === 3 && run.hero.health.fraction < 1,
  )
  const page = await visit("/dungeon-run/", storing(run))
  await continueRun(page)
  const expectSavesUntouched = await useInspector(page, "run", "hero.health", async () => {
    await page.evaluate(`import("./bot/index.ts").then(({ carefulBot }) => {
      const [bot, tick, { number }] = [carefulBot(1), run.tick.bind(run), run.room]
      run.tick = () => {
        delete run.tick
        for (;;) {
          const events = tick(bot(run))
          if (run.room.number > number || run.over) return events
        }
      }
    })`)
  })
  await expectSavesUntouched()
})

test("Lights Off rewinds, and then banks no win", async () => {
  const page = await visit("/lights-off/")
  await openLevel(page, "Levels", "Children's Ward")
  const expectSavesUntouched = await useInspector(page, "session.escape", "battery")
  const exit = await page.evaluate<{ column: number; row: number }>("session.escape.map.exit")
  await standAt(page, "session.escape.players[0]", exit.column, exit.row)
  await page.getByText("You found the way out").waitFor()
  await expectSavesUntouched()
})

test("Lights Off is read-only online, and undoes a pause from before", async () => {
  const host = await visit("/lights-off/")
  await openLevel(host, "Levels", "Children's Ward")
  await open(host)
  await control(host, "Pause").click()
  await host.keyboard.press("Escape")
  await item(host, "Quit to title").click()
  await makeRoom(host)
  const guest = await visit(await host.locator(".room-link").innerText())
  await item(host, "Children's Ward").click()
  await bothRunning(host, guest)
  await panel(host).getByText("the server rules").waitFor()
  expect(await row(host, "battery").count()).toBe(2)
  expect(await panel(host).locator("fieldset button:enabled").count()).toBe(0)
  await expectInPage(host, "session.escape.seconds").toBeGreaterThan(0.2)
})

test("Key of Heaven rewinds a boss fight", async () => {
  const page = await visit("/key-of-heaven/", { stored: { [slotKey(2)]: FIXTURE } })
  await pressIn(page, "Key of Heaven", "Enter")
  await choose(page, /2\. Continue/)
  await pressIn(page, "Paused", "Enter")
  const expectSavesUntouched = await useInspector(page, "mission", "hero.health")
  await expectSavesUntouched()
})
