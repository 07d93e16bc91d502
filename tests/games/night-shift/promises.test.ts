import { Clock, plain } from "@wickwork/core"
import fc from "fast-check"
import { test } from "vitest"
import { PLACE_NAMES } from "../../../examples/night-shift/content/building.ts"
import { CLASSIC, type NightPlan, WEEK } from "../../../examples/night-shift/content/nights.ts"
import { onCamera } from "../../../examples/night-shift/rules/senses.ts"
import { Shift, type ShiftInput, TICK_RATE } from "../../../examples/night-shift/rules/shift.ts"
import { assertExact, assertSaveable, type Subject } from "../../support/promises.ts"

/** The game as the view runs it: a clock that frames advance, and fixed ticks that take the latched input. */
const nightShift: Subject<ShiftInput, { plan: NightPlan; seed: number }> = {
  setups: fc.record({ plan: fc.constantFrom(CLASSIC, ...WEEK), seed: fc.nat() }),
  actions: fc.record({
    leftDoor: fc.boolean(),
    rightDoor: fc.boolean(),
    light: fc.boolean(),
    camera: fc.constantFrom(...PLACE_NAMES),
  }),
  longestWait: 25,
  runs: 20,
  build(record, { plan, seed }) {
    const clock = new Clock()
    const shift = new Shift(plan, seed)
    const latched = plain({ input: {} as ShiftInput })
    const ticks = clock.every(1 / TICK_RATE, () => {
      for (const event of shift.tick(latched.input)) record(event)
      latched.input = { light: latched.input.light ?? false }
    })
    return {
      clock,
      parts: { clock, ticks, latched, shift },
      apply(input) {
        latched.input = input
      },
      observe: () => ({
        time: shift.night.label,
        power: shift.power.value,
        usage: shift.power.usage,
        seen: onCamera(shift),
        places: shift.monsters.names.map((name) => shift.monsters.placeOf(name)),
        outcome: shift.outcome,
      }),
    }
  },
}

test("Night Shift is exact at any frame rate", () => assertExact(nightShift))
test("Night Shift can be saved at any moment", () => assertSaveable(nightShift))
