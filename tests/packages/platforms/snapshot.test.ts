import { load } from "@wickwork/core"
import { expect, it } from "vitest"
import formatOne from "./fixtures/format-1.json" with { type: "json" }
import { makeWorld } from "./fixtures/world.ts"

it("a snapshot of format 1 loads, and continues as the world that it was saved from did", () => {
  const world = makeWorld()
  const { clock, plank, ledge, field } = world
  load(world, formatOne)
  expect([clock.now, field.budget, field.remaining]).toEqual([1.5, 3, 0.75])
  expect(plank).toMatchObject({ stage: "split", remaining: 1.75, decaying: false })
  expect(ledge.waiting).toBe(true)

  const log: string[] = []
  plank.on("gone", () => log.push(`${clock.now} plank gone`))
  ledge.on("restored", () => log.push(`${clock.now} ledge restored`))
  field.on("stage", ({ data }, stage) => log.push(`${clock.now} ${data.x} ${stage}`))
  field.on("removed", ({ data }) => log.push(`${clock.now} ${data.x} removed`))
  plank.stepOn()
  ledge.unblock("dog")
  clock.advance(10)
  expect(log).toEqual(["1.5 ledge restored", "2 1 red", "3.25 plank gone", "4 1 removed"])
  expect([...field].map(({ data }) => data)).toEqual([{ x: 2 }])
})
