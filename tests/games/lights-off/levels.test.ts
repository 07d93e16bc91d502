import type { Box } from "@wickwork/space"
import { describe, expect, test } from "vitest"
import atlas from "../../../examples/lights-off/assets/pictures/atlas.json" with { type: "json" }
import { Ditherer, playOut, Runner } from "../../../examples/lights-off/bot/bot.ts"
import { Chart } from "../../../examples/lights-off/bot/chart.ts"
import { LEVELS } from "../../../examples/lights-off/content/levels.ts"
import { TORCH } from "../../../examples/lights-off/content/tuning.ts"
import { buildSpace, touches } from "../../../examples/lights-off/rules/building.ts"
import { Escape } from "../../../examples/lights-off/rules/escape.ts"
import { type LevelMap, parseMap } from "../../../examples/lights-off/rules/map.ts"
import { furnish } from "../../../examples/lights-off/rules/scenery.ts"
import { typesOf } from "./helpers.ts"
import { survey } from "./survey.ts"

test("rule 10: there are six levels in the hospital, then six in the hotel", () => {
  expect(LEVELS.map(({ theme }) => theme)).toEqual([...Array(6).fill("hospital"), ...Array(6).fill("hotel")])
  expect(new Set(LEVELS.map(({ id }) => id)).size).toBe(12)
})

test("rule 6: keys are rare", () => {
  const keys = LEVELS.flatMap(({ map }) => parseMap(map).pickups).filter(({ kind }) => kind === "key")
  expect(keys).toHaveLength(4)
})

describe.each(LEVELS)("$name", (level) => {
  const map = parseMap(level.map)

  test("the bot beats par with no key or spare, and a person has battery for far longer", () => {
    const game = new Escape(level)
    const events = typesOf(playOut(game, [new Runner(game)]))
    expect(game.outcome).toBe("won")
    expect(events).not.toContain("goldenDoor")
    expect(level.par / game.seconds).toBeGreaterThan(1.3)
    expect(level.lasts / game.seconds).toBeGreaterThan(1.5)
    const batteries = map.pickups.filter(({ kind }) => kind === "battery").length
    expect((level.lasts * (1 + (batteries * TORCH.refill) / 100)) / game.seconds).toBeGreaterThan(3)
  })

  test("no place is a trap, all can be picked up, and golden doors guard treasure or a shortcut", () => {
    const golden = map.doors.filter((door) => door.golden)
    const keyless = survey(map)
    const open = survey(map, golden)
    expect([keyless.traps, open.traps, open.outOfReach]).toEqual([[], [], []])
    for (const door of golden) {
      const others = golden.filter((other) => other !== door)
      const shut = others.length > 0 ? survey(map, others) : keyless
      expect(shut.traps).toEqual([])
      const secondsSaved = (shut.ticksToExit - open.ticksToExit) / 60
      expect(shut.outOfReach.length >= 10 || secondsSaved >= 10, `the door in column ${door.column}`).toBe(
        true,
      )
    }
  })

  test("furniture stands on floors, and overlaps no wall and no other piece", () => {
    const space = buildSpace(map)
    const sizes: Record<string, { width: number; height: number }> = atlas[level.theme]
    const boxes: Box[] = []
    for (const { sprite, anchor, x, y } of furnish(level, map)) {
      const { width, height } = sizes[sprite] as Box
      const box = { x, y: anchor === "bot" ? y - height / 2 : y, width, height }
      expect(space.overlaps(box) || boxes.some((other) => touches(box, other))).toBe(false)
      if (anchor === "bot") expect(space.tileAt({ x, y: y + 1 })).toBe("solid")
      boxes.push(box)
    }
    expect(boxes.length).toBeGreaterThan(20)
  })
})

test("bots share a chart until a golden door opens", () => {
  const maps = LEVELS.map(({ map }) => parseMap(map))
  const map = maps.find(({ doors }) => doors.some(({ golden }) => golden)) as LevelMap
  const golden = map.doors.filter((door) => door.golden)
  const locked = Chart.of(map, [])
  expect(Chart.of(map, [])).toBe(locked)
  expect(Chart.of(map, golden).links.length).toBeGreaterThan(locked.links.length)
})

test("the bot that dithers loses", () => {
  const game = new Escape(LEVELS[0] as (typeof LEVELS)[number])
  playOut(game, [new Ditherer(game)])
  expect(game.outcome).toBe("lost")
})
