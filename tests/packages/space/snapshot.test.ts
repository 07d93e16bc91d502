import { load } from "@wickwork/core"
import { expect, it } from "vitest"
import formatOne from "./fixtures/format-1.json" with { type: "json" }
import { makeWorld } from "./fixtures/world.ts"

it("a snapshot of format 1 loads in mid-jump, and continues as the world that it was saved from did", () => {
  const world = makeWorld()
  const { space, boy, field } = world
  load(world, formatOne)
  expect([space.isWallOpen("door"), space.tile(2, 1), space.tile(3, 1)]).toEqual([true, "empty", "oneWay"])
  expect([field.isTileOpen(5, 3), field.distance({ x: 104, y: 24 })]).toEqual([false, 32])

  let top = boy.y
  for (let tick = 0; tick < 60; tick++) {
    boy.step(1 / 60, { jumpHeld: true })
    top = Math.min(top, boy.y)
  }
  expect([top, boy.y, boy.grounded]).toEqual([expect.closeTo(14, 9), expect.closeTo(54, 9), true])
})

it.each([
  ["space", { openTiles: [40] }],
  ["space", { openWalls: [null] }],
  ["boy", { facing: 0 }],
  ["field", { map: ["#"] }],
  ["field", { target: [1] }],
] as const)("a damaged %s, %j, is refused whole", (part, damage) => {
  const world = makeWorld()
  expect(() => load(world, { ...formatOne, [part]: { ...formatOne[part], ...damage } })).toThrow(part)
  expect([world.space.isWallOpen("door"), world.boy.y, world.field.isTileOpen(5, 3)]).toEqual([
    false,
    54,
    true,
  ])
})
