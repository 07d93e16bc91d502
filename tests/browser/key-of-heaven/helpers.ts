import { readFileSync } from "node:fs"
import type { Page } from "playwright-core"
import { expectInPage } from "../../support/site.ts"

export const GAME = "/key-of-heaven/"
export const slotKey = (slot: number): string => `wickwork.key-of-heaven.slot-${slot}`

/** A campaign that the bot played from a new game, saved in its fight with Dracula. Never regenerate it. */
export const FIXTURE = readFileSync(new URL("fixtures/against-dracula.json", import.meta.url), "utf8")

export function menu(page: Page, name: string) {
  return page.getByRole("dialog", { name, exact: true })
}

export function choose(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole("button", { name }).click()
}

/** Presses a key once a menu is showing. */
export async function pressIn(page: Page, name: string, key: string): Promise<void> {
  await menu(page, name).waitFor()
  await page.keyboard.press(key)
}

export async function inLevel(page: Page, level: number): Promise<void> {
  await expectInPage(page, "window.mission?.setup.level").toBe(level)
}

/** Puts the bot at the controls of the level in play. */
async function handToBot(page: Page): Promise<void> {
  await page.evaluate(`import("${GAME}bot/index.ts").then(({ carefulBot }) => {
    const [bot, tick] = [carefulBot(1), mission.tick.bind(mission)]
    mission.tick = () => tick(bot(mission))
  })`)
}

/** Lets the bot play at full speed until an expression holds. With `shown`, the view hears of every event. */
async function skipUntil(page: Page, condition: string, shown = false): Promise<void> {
  await page.evaluate(`for (let ticks = 0; !(${condition}); ticks++) {
    if (ticks > 100_000) throw new Error("The bot never got there")
    ${shown ? "scene.play({})" : "mission.tick()"}
  }
  scene.fx.camera.snap()`)
}

/** Has the bot finish a paused level, and resumes it, which leads to the "Level won" menu. */
export async function winLevel(page: Page): Promise<void> {
  await handToBot(page)
  await skipUntil(page, "mission.goal === 'exit'")
  await skipUntil(page, "mission.phase === 'won'", true)
  await page.keyboard.press("Enter")
}

export function stored(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() => ({ ...localStorage }))
}
