import { expect, test } from "vitest"
import { playRun, recklessBot } from "../../../examples/dungeon-run/bot/index.ts"
import { CLASS_NAMES, type ClassName } from "../../../examples/dungeon-run/content/classes.ts"
import type { TimeOfDay } from "../../../examples/dungeon-run/content/tuning.ts"

/** The percent of runs that the careful bot wins. */
function winRate(className: ClassName, time: TimeOfDay, seeds: number): number {
  const winningTimes: number[] = []
  for (let seed = 0; seed < seeds; seed++) {
    const run = playRun({ seed, time, className })
    expect(run.over, `Seed ${seed} never ended`).toBe(true)
    if (run.phase === "won") winningTimes.push(run.seconds)
  }
  const percent = (winningTimes.length * 100) / seeds
  const minutes = winningTimes.reduce((sum, seconds) => sum + seconds, 0) / winningTimes.length / 60
  console.log(
    `Dungeon Run, ${className} by ${time}: ${percent}% of ${seeds} seeds, in ${minutes.toFixed(1)} minutes`,
  )
  return percent
}

test.each(CLASS_NAMES)("as %s, the careful bot wins 40 to 70 days in 100, and fewer nights", (className) => {
  const day = winRate(className, "day", 200)
  const night = winRate(className, "night", 40)
  expect(day).toBeGreaterThanOrEqual(40)
  expect(day).toBeLessThanOrEqual(70)
  expect(night).toBeGreaterThanOrEqual(10)
  expect(night).toBeLessThan(day)
})

test.each(CLASS_NAMES)("as %s, a bot that never dodges loses at least nine days in ten", (className) => {
  const runs = Array.from({ length: 40 }, (_, seed) =>
    playRun({ seed, time: "day", className }, recklessBot(seed)),
  )
  expect(runs.filter(({ phase }) => phase === "lost").length).toBeGreaterThanOrEqual(36)
})
