import { Clock, plain } from "@wickwork/core"
import { Light } from "@wickwork/space"
import fc from "fast-check"
import { it } from "vitest"
import { assertExact, assertSaveable, type Subject } from "../../support/promises.ts"
import { makeWorld } from "./fixtures/world.ts"

const TICK = 1 / 60
const axis = fc.constantFrom(-1, 0, 1)
const actions = fc.record({
  input: fc.record({ horizontal: axis, vertical: axis, jumpPressed: fc.boolean(), jumpHeld: fc.boolean() }),
  change: fc.constantFrom("nothing", "door", "tile", "target"),
  column: fc.integer({ min: 1, max: 6 }),
  row: fc.nat(3),
})
type Action = typeof actions extends fc.Arbitrary<infer Value> ? Value : never

const game: Subject<Action> = {
  actions,
  longestWait: 0.5,
  build(record) {
    const clock = new Clock()
    const { space, boy, field } = makeWorld()
    const light = new Light(space)
    const input = { horizontal: 0, vertical: 0, jumpPressed: false, jumpHeld: false }
    const chaser = { x: 104, y: 8, radius: 5 }
    const tick = clock.every(TICK, () => {
      boy.step(TICK, input)
      input.jumpPressed = false
      if (boy.jumped || boy.landed) record(boy.jumped ? "jumped" : "landed", boy.x)
      space.move(chaser, field.direction(chaser))
    })
    return {
      clock,
      parts: { clock, tick, space, boy, field, input: plain(input), chaser: plain(chaser) },
      apply({ input: next, change, column, row }) {
        Object.assign(input, next)
        if (change === "door") space.setWallOpen("door", !space.isWallOpen("door"))
        if (change === "target") row > 0 ? field.setTarget(boy) : field.clearTarget()
        if (change !== "tile") return
        space.setTileOpen(column, row, !space.isTileOpen(column, row))
        field.setTileOpen(column, row, !field.isTileOpen(column, row))
      },
      observe: () => [boy.snapshot(), chaser, field.distance(chaser), light.cast(boy, { range: 60 }).area],
    }
  },
}

it("a platformer, a chaser, doors and a light on fixed ticks are exact", () => assertExact(game))
it("and saveable", () => assertSaveable(game))
