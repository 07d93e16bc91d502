import { Clock, plain } from "@wickwork/core"
import fc from "fast-check"
import { test } from "vitest"
import { winningInputs } from "../../../examples/cube-bridge/bot.ts"
import { COURSE_NAMES, COURSES, type CourseName } from "../../../examples/cube-bridge/content/courses.ts"
import { TICK_RATE } from "../../../examples/cube-bridge/content/tuning.ts"
import { Bridge, type BridgeInput } from "../../../examples/cube-bridge/rules/bridge.ts"
import { assertExact, assertSaveable, type Subject } from "../../support/promises.ts"
import { play } from "./helpers.ts"

const WINS = new Map(
  COURSE_NAMES.map((name) => {
    const inputs = winningInputs(name)
    const bridge = new Bridge(COURSES[name])
    play(bridge, inputs)
    return [name, { inputs, best: bridge.best }]
  }),
)

const lean = fc.constantFrom(-1, 0, 0.5, 1)
const place = fc.record({ x: fc.integer({ min: -4, max: 4 }), z: fc.integer({ min: 0, max: 20 }) })

/** The game as the view runs it, with a ghost. The bot plays the first part, so that all of a course is reached. */
const cubeBridge: Subject<BridgeInput, { name: CourseName; seed: number; percentPlayed: number }> = {
  setups: fc.record({ name: fc.constantFrom(...COURSE_NAMES), seed: fc.nat(), percentPlayed: fc.nat(100) }),
  actions: fc.record(
    {
      x: lean,
      z: lean,
      running: fc.constantFrom(true, true, true, false),
      jump: fc.boolean(),
      build: fc.array(fc.oneof(fc.constant("ahead" as const), place), { maxLength: 2 }),
      size: fc.constantFrom(0.5, 1, 2),
      step: fc.constantFrom("short", "medium", "long"),
      spin: fc.boolean(),
      recolour: fc.boolean(),
    },
    { requiredKeys: [], noNullPrototype: true },
  ),
  longestWait: 1.5,
  mostActions: 8,
  runs: 10,
  build(record, { name, seed, percentPlayed }) {
    const { inputs = [], best } = WINS.get(name) ?? {}
    const bridge = new Bridge(COURSES[name], { seed, best })
    play(bridge, inputs.slice(0, (inputs.length * percentPlayed) / 100))
    const clock = new Clock()
    const latched = plain({ input: {} as BridgeInput })
    const ticks = clock.every(1 / TICK_RATE, () => {
      for (const event of bridge.tick(latched.input)) record(event)
      latched.input = { x: latched.input.x ?? 0, z: latched.input.z ?? 0 }
    })
    return {
      clock,
      parts: { clock, ticks, latched, bridge },
      apply(input) {
        latched.input = structuredClone(input)
      },
      observe: () => ({
        time: bridge.run.time,
        cube: bridge.run.cube.box,
        ghost: bridge.ghost?.cube.box,
        solids: bridge.run.solids,
        stages: Array.from(bridge.run.made, ({ stage }) => stage),
        budget: bridge.run.made.budget,
        look: [bridge.spin, bridge.settings.hue],
        score: [bridge.running, bridge.won, bridge.deaths, bridge.best?.time],
      }),
    }
  },
}

test("Cube Bridge is exact at any frame rate", () => assertExact(cubeBridge))
test("Cube Bridge can be saved at any moment", () => assertSaveable(cubeBridge))
