import type { Page } from "playwright-core"
import { carefulBot, perceive } from "../../../examples/night-shift/bot.ts"
import { type Mode, planOf } from "../../../examples/night-shift/content/nights.ts"
import { Shift, type ShiftEvent } from "../../../examples/night-shift/rules/shift.ts"
import { suspend } from "../../../examples/night-shift/view/saves.ts"

export const NIGHT_KEY = "wickwork.night-shift.night"
export const PROGRESS_KEY = "wickwork.night-shift.progress"
export const LEFT_PAD = [328, 260] as const
export const RIGHT_PAD = [952, 260] as const
export const ENTRANCE = [640, 200] as const

export const item = (page: Page, name: string) => page.getByRole("button", { name })

/** Storage that holds a night which the careful bot played up to some moment. */
export function nightSavedWhen(mode: Mode, reached: (shift: Shift) => boolean): Record<string, string> {
  const shift = new Shift(planOf(mode), 1)
  const bot = carefulBot(1)
  let heard: ShiftEvent[] = []
  while (!reached(shift)) {
    if (shift.outcome !== "playing") throw new Error(`The night was ${shift.outcome} first`)
    heard = shift.tick(bot(perceive(shift, heard)))
  }
  return { [NIGHT_KEY]: JSON.stringify({ version: 1, data: suspend(mode, shift) }) }
}

/** Takes the first item of the title screen with Enter, and waits for the office. */
export async function pressEnterToStart(page: Page): Promise<void> {
  await item(page, "The week").waitFor()
  await page.keyboard.press("Enter")
  await page.waitForFunction("window.shift")
}

export async function continueNight(page: Page): Promise<void> {
  await pressEnterToStart(page)
  await item(page, "Resume").click()
}
