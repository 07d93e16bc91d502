import { Clock, Random, type SaveForm, type Timer } from "@wickwork/core"
import fc from "fast-check"
import { describe, it } from "vitest"
import { assertExact, assertSaveable, type Subject } from "../../support/promises.ts"

const CLOCKS = 4
const TIMERS = 8

type Action =
  | ["start" | "repeat", timer: number, seconds: number]
  | ["restart" | "cancel", timer: number]
  | ["scale", clock: number, name: string, scale: number | undefined]
  | ["move", parent: number]

function actionsWith(scales: number[], firstScaled: number): fc.Arbitrary<Action> {
  const timer = fc.nat(TIMERS - 1)
  return fc.oneof(
    fc.tuple(fc.constant("start"), timer, fc.constantFrom(0.25, 0.5, 1, 1 / 3, 0.100001, 2, Infinity)),
    fc.tuple(fc.constant("repeat"), timer, fc.constantFrom(0.25, 0.5, 1, 1 / 3, 1 / 7, 0.7)),
    fc.tuple(fc.constantFrom("restart", "cancel"), timer),
    fc.tuple(
      fc.constant("scale"),
      fc.integer({ min: firstScaled, max: CLOCKS - 1 }),
      fc.constantFrom("a", "b"),
      fc.constantFrom(undefined, ...scales),
    ),
  )
}

/** A root, two children and a grandchild. Each timer's callback does an action of its own. */
function clocksWith(actions: fc.Arbitrary<Action>): Subject<Action, Action[]> {
  return {
    actions,
    setups: fc.array(actions, { maxLength: TIMERS, size: "max" }),
    longestWait: 1.5,
    build(record, reactions) {
      const root = new Clock()
      const left = root.child()
      const roamer = left.child()
      const clocks = [root, left, root.child(), roamer]
      let parent = 1
      const random = new Random(1)
      const timers: Timer[] = Array.from({ length: TIMERS }, (_, index) =>
        (clocks[index % CLOCKS] as Clock).timer(() => {
          record(index, random.next(), observe())
          const reaction = reactions[index]
          if (reaction) apply(reaction)
        }),
      )
      for (const timer of timers) timer.start(1)

      const observe = () => [clocks.map((clock) => [clock.now, clock.scale]), timers.map((t) => t.remaining)]
      function apply(action: Action): void {
        const timer = timers[action[1]] as Timer
        const clock = clocks[action[1]] as Clock
        if (action[0] === "start" || action[0] === "repeat") timer[action[0]](action[2])
        else if (action[0] === "move") {
          parent = action[1]
          roamer.moveTo(clock)
        } else if (action[0] !== "scale") timer[action[0]]()
        else if (action[3] === undefined) clock.clearScale(action[2])
        else clock.setScale(action[2], action[3])
      }
      // A load does not move a clock, so the game saves where it is.
      const place = {
        saveForm: (): SaveForm<{ parent: number }> => ({
          kind: "place",
          state: { parent },
          restore: (saved) => apply(["move", saved.parent]),
        }),
      }
      return { clock: root, parts: { place, clocks, timers, random }, apply, observe }
    },
  }
}

describe.each([
  ["at whole scales", actionsWith([0, 1, 2], 1)],
  ["at fractional scales", actionsWith([0, 0.5, 0.1, 1 / 3, 1.5, 0.999, 2.7], 1)],
  ["with a scaled root", actionsWith([0, 0.5, 1 / 3, 1.5, 3], 0)],
])("timers on child clocks %s", (_, actions) => {
  it("are exact", () => assertExact(clocksWith(actions)))
  it("are saveable", () => assertSaveable(clocksWith(actions)))
})

describe("timers on very fast and very slow clocks", () => {
  const subject = { ...clocksWith(actionsWith([0, 1e-7, 1e-3, 37.5], 1)), longestWait: 0.002 }
  it("are exact", () => assertExact(subject))
  it("are saveable", () => assertSaveable({ ...subject, runs: 10 }))
})

describe("a clock that changes parent", () => {
  const moves = fc.tuple(fc.constant("move"), fc.nat(2))
  const actions = fc.oneof(actionsWith([0, 0.5, 1 / 3, 1.5, 3], 1), moves)
  it("is exact", () => assertExact(clocksWith(actions)))
  it("is saveable", () => assertSaveable(clocksWith(actions)))
})
