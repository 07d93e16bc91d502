import { SaveSlot } from "@wickwork/core"
import type { Page } from "playwright-core"
import { carefulBot } from "../../../examples/dungeon-run/bot/index.ts"
import { Run, type RunSetup } from "../../../examples/dungeon-run/rules/run.ts"
import { expectInPage } from "../../support/site.ts"

export const RUN_KEY = "wickwork.dungeon-run.run"
export const PROGRESS_KEY = "wickwork.dungeon-run.progress"

const SEEDS = 40

export const item = (page: Page, name: string | RegExp) => page.getByRole("button", { name })
export const heading = (page: Page, name: string) => page.getByRole("heading", { name })

/** The first run that the careful bot brings to some moment. */
export function runWhen(setup: Omit<RunSetup, "seed">, reached: (run: Run) => boolean): Run {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const run = new Run({ ...setup, seed })
    const bot = carefulBot(seed)
    while (!run.over) {
      if (reached(run)) return run
      run.tick(bot(run))
    }
  }
  throw new Error(`No run of ${SEEDS} came to ${reached}`)
}

function slotIn(texts: Record<string, string>, key: string): SaveSlot<unknown> {
  const storage = {
    getItem: (name: string) => texts[name] ?? null,
    setItem: (name: string, text: string) => void Object.assign(texts, { [name]: text }),
    removeItem: (name: string) => void delete texts[name],
  }
  return new SaveSlot(storage, key)
}

export function storing(run: Run): { stored: Record<string, string> } {
  const texts = {}
  slotIn(texts, RUN_KEY).write(run.toSaved())
  return { stored: texts }
}

export async function continueRun(page: Page): Promise<void> {
  await item(page, "Continue").click()
  await item(page, "Resume").click()
}

/** Lists the type of each later event in `seen`, so that a slow poll misses none. Presses count once it returns. */
export async function recordEvents(page: Page): Promise<void> {
  await page.evaluate(`{
    const play = run.tick.bind(run)
    run.tick = (input) => {
      const events = play(input)
      window.seen = [...(window.seen ?? []), ...events.map(({ type }) => type)]
      return events
    }
  }`)
  await page.waitForFunction("window.seen")
}

/** A choice ignores a press in its first moments, so this waits them out. */
export async function waitForChoice(page: Page, title: string): Promise<void> {
  await heading(page, title).waitFor()
  await expectInPage(page, "fx.clock.now").toBeGreaterThan(
    (await page.evaluate<number>("fx.clock.now")) + 0.4,
  )
}

export async function stored(page: Page, key: string): Promise<unknown> {
  return slotIn(await page.evaluate(() => ({ ...localStorage })), key).read()
}

/** Runs the scene at some multiple of its speed. */
export const hurry = (page: Page, times: number) => page.evaluate(`fx.clock.setScale("test", ${times})`)
