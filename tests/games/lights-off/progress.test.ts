import { describe, expect, test } from "vitest"
import type { Level } from "../../../examples/lights-off/content/level.ts"
import { LEVELS } from "../../../examples/lights-off/content/levels.ts"
import { SHOP } from "../../../examples/lights-off/content/tuning.ts"
import type { Result } from "../../../examples/lights-off/rules/escape.ts"
import {
  afterBuying,
  afterWin,
  currentLevel,
  isUnlocked,
  NO_PROGRESS,
  type Progress,
  purchaseBlockedBy,
  suppliesFor,
} from "../../../examples/lights-off/rules/progress.ts"
import { scoreOf } from "../../../examples/lights-off/rules/score.ts"
import { corridor, hold, levelOf, RIGHT, scene } from "./helpers.ts"

const ROWS = corridor("S.o.o.k.X")

/** Waits, then runs to the exit. Par is 20 s, and a battery lasts 30. */
function winAfter(wait: number, progress: Progress = NO_PROGRESS): Result {
  const { game } = scene(ROWS, { lasts: 30, ...suppliesFor(progress, levelOf(ROWS)) })
  hold(game, wait)
  hold(game, 3, RIGHT)
  if (!game.result) throw new Error(`The level is ${game.outcome}`)
  return game.result
}

describe("rule 7: the score", () => {
  test("it is ten for each point of charge and fifty for each second under par", () => {
    expect(scoreOf(60, 48, 35)).toMatchObject({ forBattery: 350, forTime: 600, total: 950 })
    expect(scoreOf(60, 75, 35)).toMatchObject({ forTime: 0, total: 350 })
    const { score, seconds } = winAfter(5)
    expect(score).toEqual(scoreOf(20, seconds, 100 * (1 - seconds / 30)))
  })

  test("faster is better, even when waiting brings a fresh spare", () => {
    const totals = [0, 10, 25, 31].map((wait) => winAfter(wait, { ...NO_PROGRESS, spares: 1 }).score.total)
    expect(new Set(totals).size).toBe(4)
    expect(totals).toEqual([...totals].sort((one, other) => other - one))
  })

  test("each level keeps its best", () => {
    const [fast, slow] = [winAfter(0), winAfter(10)]
    const best = { test: { score: fast.score.total, seconds: fast.seconds } }
    expect(afterWin(afterWin(NO_PROGRESS, slow), fast).best).toEqual(best)
    expect(afterWin(afterWin(NO_PROGRESS, fast), slow).best).toEqual(best)
  })
})

test("rule 8: coins come from the level, and from a fast finish", () => {
  expect([0, 15, 25].map((wait) => afterWin(NO_PROGRESS, winAfter(wait)).coins)).toEqual([2 + 6, 2 + 3, 2])
})

describe("rule 9: the shop", () => {
  const rich = { ...NO_PROGRESS, coins: 100 }

  test("it sells batteries and keys for coins", () => {
    const coins = 100 - SHOP.battery.price - SHOP.key.price
    expect(afterBuying(afterBuying(rich, "battery"), "key")).toEqual({ ...rich, coins, spares: 1, keys: 1 })
  })

  test("it refuses short money and full pockets", () => {
    const poor = { ...rich, coins: SHOP.key.price - 1 }
    const laden = { ...rich, spares: SHOP.battery.most }
    expect([purchaseBlockedBy(poor, "key"), purchaseBlockedBy(laden, "battery")]).toEqual(["coins", "full"])
    expect(afterBuying(poor, "key")).toBe(poor)
    expect(afterBuying(laden, "battery")).toBe(laden)
  })

  test("a spare goes in when the last runs out, and is otherwise kept", () => {
    const stocked = afterBuying(afterBuying(rich, "battery"), "key")
    expect(() => winAfter(40)).toThrow("lost")
    expect(afterWin(stocked, winAfter(40, stocked)).spares).toBe(0)
    expect(afterWin(stocked, winAfter(0, stocked))).toMatchObject({ spares: 1, keys: 2 })
  })

  test("a level gives its key once", () => {
    const once = afterWin(NO_PROGRESS, winAfter(0))
    expect(afterWin(once, winAfter(0, once))).toMatchObject({ keys: 1, keysTaken: ["test"] })
  })

  test("what another tab buys or uses during a level is neither lost nor given back", () => {
    const bought = afterBuying(afterBuying(rich, "battery"), "key")
    expect(afterWin(bought, winAfter(0, rich))).toMatchObject({ spares: 1, keys: 2 })

    const { game } = scene(corridor("S.G.X"), { lasts: 1, spares: 1, keys: 1 })
    hold(game, 1.1)
    hold(game, 1, { ...RIGHT, use: true })
    const spent = afterWin(bought, game.result as Result)
    expect(spent).toMatchObject({ spares: 0, keys: 0 })
    expect(afterWin(spent, game.result as Result)).toMatchObject({ spares: 0, keys: 0 })
    const found = afterWin(spent, winAfter(0, bought))
    expect(found).toMatchObject({ spares: 0, keys: 1 })
    expect(afterWin(found, winAfter(0, bought))).toMatchObject({ keys: 1, keysTaken: ["test"] })
  })

  test("a guest banks the coins, and keeps their own supplies", () => {
    const guest = afterWin({ ...NO_PROGRESS, spares: 2 }, winAfter(25), { ownSupplies: false })
    expect(guest).toMatchObject({ coins: 2, spares: 2, keys: 0, keysTaken: [] })
  })
})

test("rule 10: each level is locked until the one before is won", () => {
  let progress = NO_PROGRESS
  for (const [index, level] of LEVELS.entries()) {
    expect(LEVELS.filter((each) => isUnlocked(progress, each))).toEqual(LEVELS.slice(0, index + 1))
    expect(currentLevel(progress)).toBe(level)
    progress = afterWin(progress, { ...winAfter(0), level: level.id })
  }
  expect(currentLevel(progress)).toBe(LEVELS.at(-1) as Level)
  expect(isUnlocked(progress, levelOf(ROWS))).toBe(false)
})

test("rule 10: a later level that was won as a guest can be played again", () => {
  const progress = afterWin(NO_PROGRESS, { ...winAfter(0), level: (LEVELS[4] as Level).id })
  expect(LEVELS.flatMap((level, index) => (isUnlocked(progress, level) ? [index] : []))).toEqual([0, 4, 5])
})
