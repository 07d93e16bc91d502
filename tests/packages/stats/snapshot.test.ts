import { load } from "@wickwork/core"
import { expect, it } from "vitest"
import formatOne from "./fixtures/format-1.json" with { type: "json" }
import { makeWorld } from "./fixtures/world.ts"

it("a snapshot of format 1 loads, and continues as the world that it was saved from did", () => {
  const world = makeWorld()
  const { clock, stats, health, experience } = world
  load(world, formatOne)
  expect(stats.names.map((stat) => stats.get(stat))).toEqual([15, 0, 150])
  expect(experience).toMatchObject({ level: 2, points: 17, cap: 3 })
  stats.clearModifiers("anchor")
  clock.advance(2.5)
  expect([stats.get("speed"), experience.has("dash"), health.max, health.value]).toEqual([
    330,
    true,
    170,
    115,
  ])
})
