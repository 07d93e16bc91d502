import { Light, Neighbours, Platformer, Space } from "@wickwork/space"
import { expect, expectTypeOf, it } from "vitest"
import { at } from "./brute-force.ts"

it("infers the names of walls", () => {
  const ends = { from: at(1, -1), to: at(1, 1) }
  const space = new Space({ walls: [{ ...ends, name: "door" }, { ...ends, name: "gate" }, ends] })
  expectTypeOf(space.raycast(at(0, 0), at(2, 0))?.wall).toEqualTypeOf<"door" | "gate" | undefined>()
  // @ts-expect-error a misspelt wall
  expect(() => space.setWallOpen("dor", true)).toThrow("dor")
  // @ts-expect-error a misspelt tile
  expect(() => new Space({ tiles: ["x"], legend: { x: "soild" } })).toThrow("soild")
  // @ts-expect-error a point is not a body
  expect(() => space.move(at(0, 0), at(1, 0))).toThrow("width")

  const boy = new Platformer(space, { x: 0, y: 0, width: 1, height: 1 })
  expect(new Light(space).cast(boy).isLit(boy)).toBe(true)
  expect(() => {
    // @ts-expect-error it moves by step or teleport
    boy.x = 1
  }).toThrow(TypeError)
})

it("hands back the game's own type of neighbour", () => {
  const crowd = new Neighbours<{ x: number; y: number; radius: number; name: string }>()
  expectTypeOf(crowd.nearest(at(0, 0))?.name).toEqualTypeOf<string | undefined>()
  crowd.forEachPair((first) => expectTypeOf(first.name).toEqualTypeOf<string>())
  // @ts-expect-error it has no name
  crowd.update([{ x: 0, y: 0, radius: 1 }])
})
