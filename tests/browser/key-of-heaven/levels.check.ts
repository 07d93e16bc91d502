import type { Page } from "playwright-core"
import { expect, test } from "vitest"
import { BESTIARY, formsOf } from "../../../examples/key-of-heaven/content/bestiary.ts"
import { SIGNS } from "../../../examples/key-of-heaven/content/bosses/heaven/signs.ts"
import { HELL_SIGNS } from "../../../examples/key-of-heaven/content/bosses/hell/signs.ts"
import type { Level } from "../../../examples/key-of-heaven/content/level.ts"
import { LEVELS } from "../../../examples/key-of-heaven/content/levels.ts"
import { useSite } from "../../support/site.ts"
import { GAME, menu, pressIn } from "./helpers.ts"
import { directorOf, holdTime } from "./staging.ts"

const visit = useSite()
const prompts = new Set<string>()

/** The names of the sheets and sounds that a page has asked for. A boss's portrait comes as it rises. */
function fetched(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => /\/(?!portrait-)([\w-]+)\.(?:webp|mp3)$/.exec(name)?.[1] ?? []),
  )
}

const assetsOf = (level: Level): string[] => [
  level.id,
  `level-${LEVELS.indexOf(level) + 1}`,
  ...formsOf(level.boss),
]

/** A later link of a sequence follows its first by itself. */
const movesOf = (form: string): string[] =>
  Object.keys(BESTIARY[form]?.moves ?? {}).filter((move) => !/-\d$/.test(move))

const ACTS = { Earth: LEVELS.slice(0, 8), Hell: LEVELS.slice(8, 22), Heaven: LEVELS.slice(22) }

for (const [act, levels] of Object.entries(ACTS)) {
  test(`each level of ${act} opens with its own assets alone, draws every move of its boss, and is won`, async () => {
    const page = await visit(`${GAME}?level=${LEVELS.indexOf(levels[0] as Level) + 1}`, { before: holdTime })
    for (const [index, level] of levels.entries()) {
      if (index > 0) await pressIn(page, "Level won", "Enter")
      const cue = await directorOf(page)
      const names = await fetched(page)
      const played = levels.slice(0, index + 1)
      expect(LEVELS.flatMap(assetsOf).filter((name) => names.includes(name))).toEqual(
        played.flatMap(assetsOf),
      )

      await cue("goToBestView")
      await cue("handToBot")
      await cue("advance", 3)
      await cue("breakSeals")
      for (const form of formsOf(level.boss)) {
        expect(await cue("meetBoss")).toBe(form)
        for (const move of movesOf(form)) for (const words of await cue("playMove", move)) prompts.add(words)
        expect(await page.locator(".boss").textContent()).toBe(BESTIARY[form]?.name)
        await cue("slayBoss")
      }
      await cue("leave")
      expect(await cue("unforeseen"), level.name).toEqual([])
      expect(await menu(page, "Level won").textContent()).toContain(level.name)
      await cue("releaseTime")
    }
  })
}

test("those fights showed the words of every sign", () => {
  expect(Object.values({ ...HELL_SIGNS, ...SIGNS }).filter((words) => !prompts.has(words))).toEqual([])
})
