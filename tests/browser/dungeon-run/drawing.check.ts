import { join } from "node:path"
import { expect, test } from "vitest"
import { BOSSES } from "../../../examples/dungeon-run/content/bosses.ts"
import { CLASS_NAMES, CLASSES } from "../../../examples/dungeon-run/content/classes.ts"
import { ROOMS } from "../../../examples/dungeon-run/content/rooms.ts"
import { UPGRADE_IDS, UPGRADES } from "../../../examples/dungeon-run/content/upgrades/index.ts"
import { generateRoom } from "../../../examples/dungeon-run/rules/room.ts"
import { Run } from "../../../examples/dungeon-run/rules/run.ts"
import { expectInPage, screenshot, useSite } from "../../support/site.ts"
import { continueRun, hurry, storing } from "./helpers.ts"

const visit = useSite()
const SHOWCASE = JSON.stringify(join("/@fs", import.meta.dirname, "showcase.ts"))

test.each(CLASS_NAMES)("every upgrade of the %s shows at each moment of its look", async (className) => {
  const page = await visit("dungeon-run/", storing(new Run({ seed: 1, time: "day", className })))
  await continueRun(page)
  const shared = { sword: "defensive", archer: "movement", mage: "" }[className]
  const ids = UPGRADE_IDS.filter((id) =>
    [CLASSES[className].category, shared].includes(UPGRADES[id].category),
  )
  for (const id of ids) {
    const unseen = await page.evaluate(
      `import(${SHOWCASE}).then(({ showcase }) => showcase(run, fx, "${id}", 20))`,
    )
    expect({ id, unseen }).toEqual({ id, unseen: [] })
  }
})

test.each(["oni", "lich"] as const)("the %s is drawn through all of its moves, by night", async (boss) => {
  const run = new Run({ seed: 1, time: "night", className: "sword" })
  run.enter(generateRoom(run.random, 1 + ROOMS.findIndex((room) => room.boss === boss), "night"))
  const page = await visit("dungeon-run/", storing(run))
  await continueRun(page)
  // The hero outlasts it, and is put near and far by turns, so that every move comes in range.
  await page.evaluate(`{
    run.hero.stats.setModifiers("test", { maxHealth: 1e6 })
    window.moves = new Set()
    const play = run.tick.bind(run)
    run.tick = (input) => {
      const events = play(input)
      for (const { type, move, who } of events) {
        if (type !== "move" || who.id !== run.boss.id) continue
        moves.add(move)
        run.boss.health.value = run.boss.health.max * 0.4
        run.arena.teleport(run.hero, run.random.chance(0.5) ? who : { x: who.x < 7.5 ? 12 : 3, y: 7.5 })
      }
      return events
    }
  }`)
  await hurry(page, 20)
  await expectInPage(page, "[...moves].sort()").toEqual(Object.keys(BOSSES[boss].moves).sort())
  await hurry(page, 0)
  await screenshot(page, `dungeon-run-${boss}`)
})
