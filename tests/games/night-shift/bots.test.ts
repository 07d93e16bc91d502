import { expect, test } from "vitest"
import { carefulBot, idleBot, playNight, shutBot } from "../../../examples/night-shift/bot.ts"
import { CLASSIC, WEEK } from "../../../examples/night-shift/content/nights.ts"

test.each([CLASSIC, ...WEEK])("the careful bot can win night plan %# with power to spare", (plan) => {
  const nights = [1, 2, 3, 4, 5].map((seed) => playNight(plan, seed, carefulBot(seed)))
  expect(nights.some(({ outcome, power }) => outcome === "won" && power.value > 0)).toBe(true)
})

test.each(WEEK)("doing nothing loses night plan %#, and so does keeping everything shut", (plan) => {
  expect(playNight(plan, 1, idleBot).outcome).toBe("lost")
  const shut = playNight(plan, 1, shutBot)
  expect([shut.outcome, shut.power.value]).toEqual(["lost", 0])
})
