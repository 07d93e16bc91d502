import { expect, test } from "vitest"
import { type Bot, carefulBot, idleBot, playNight, shutBot } from "../../../examples/night-shift/bot.ts"
import { WEEK } from "../../../examples/night-shift/content/nights.ts"

const SEEDS = Array.from({ length: 1000 }, (_, seed) => seed)

function winsByNight(botFor: (seed: number) => Bot): number[] {
  return WEEK.map(
    (plan) => SEEDS.filter((seed) => playNight(plan, seed, botFor(seed)).outcome === "won").length,
  )
}

test("the careful bot wins at least 90% of first nights, and fewer of each later one", () => {
  const wins = winsByNight(carefulBot)
  console.log(`Night Shift, the careful bot's wins in ${SEEDS.length} seeds: ${wins.join(", ")}`)
  expect(wins[0]).toBeGreaterThanOrEqual(900)
  expect(wins).toEqual([...new Set(wins)].sort((a, b) => b - a))
})

test("doing nothing never wins", () => {
  expect(winsByNight(() => idleBot)).toEqual([0, 0, 0, 0, 0])
})

test("keeping everything shut never wins", () => {
  expect(winsByNight(() => shutBot)).toEqual([0, 0, 0, 0, 0])
})
