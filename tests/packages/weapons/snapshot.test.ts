import { load } from "@wickwork/core"
import { expect, it } from "vitest"
import formatOne from "./fixtures/format-1.json" with { type: "json" }
import { makeWorld } from "./fixtures/world.ts"

it("a snapshot of format 1 loads, and continues as the fight that it was saved from did", () => {
  const shots: number[] = []
  const world = makeWorld(() => shots.push(world.clock.now))
  const { clock, bow, hero, mark, mastery, tiers, goblins } = world
  load(world, formatOne)
  expect(bow).toMatchObject({ held: true, attacks: 2, remaining: 0.1 })
  expect([hero.invulnerableFor, hero.wards, mastery.level, tiers.tier]).toEqual([0.45, 1, 2, "swift"])
  expect(mark.target).toBe([...goblins][2]?.fighter)

  clock.advance(2)
  expect(shots).toEqual([0.4, 0.6, 0.8, 1, 1.535715, 2.214286])
  expect([...goblins].map(({ health }) => health.value)).toEqual([0, 2, 40])
})
