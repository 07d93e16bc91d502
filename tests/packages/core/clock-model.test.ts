import { Clock, type Timer } from "@wickwork/core"
import fc from "fast-check"
import { expect, it } from "vitest"
import { seeded } from "../../support/promises.ts"

const TIMERS = 24
/** Each clock's parent. */
const PARENTS = [-1, 0, 0, 1]

type Action = ["start" | "repeat" | "cancel" | "scale", target: number, amount: number]

/** The obvious clock: each timer counts down, and the next is found by looking at them all. */
class Countdowns {
  now = 0
  scales = PARENTS.map(() => 1)
  /** In the order in which they were set. */
  timers = new Map<number, { left: number; period: number }>()

  apply([name, target, amount]: Action): void {
    if (name === "scale") this.scales[target] = amount
    else this.timers.delete(target)
    if (name === "start" || name === "repeat")
      this.timers.set(target, { left: amount, period: name === "repeat" ? amount : 0 })
  }

  speedOf(clock: number): number {
    return clock < 0 ? 1 : (this.scales[clock] as number) * this.speedOf(PARENTS[clock] as number)
  }

  advance(seconds: number, fire: (timer: number) => void): void {
    const end = this.now + seconds
    for (;;) {
      const waits = [...this.timers].map(([id, { left, period }]) => {
        const speed = this.speedOf(id % PARENTS.length)
        return { id, period, speed, wait: speed ? left / speed : Infinity }
      })
      const step = Math.min(end - this.now, ...waits.map(({ wait }) => wait))
      for (const [id, timer] of this.timers) timer.left -= step * this.speedOf(id % PARENTS.length)
      this.now += step
      const due = waits.find(({ wait }) => wait === step)
      if (!due) return
      this.apply([due.period ? "repeat" : "cancel", due.id, due.period])
      fire(due.id)
    }
  }
}

function treeOfClocks(onFire: (timer: number) => void) {
  const clocks: Clock[] = []
  for (const parent of PARENTS) clocks.push(clocks[parent]?.child() ?? new Clock())
  const timers = Array.from({ length: TIMERS }, (_, id) =>
    (clocks[id % clocks.length] as Clock).timer(() => onFire(id)),
  )
  const apply = ([name, target, amount]: Action) => {
    if (name === "scale") clocks[target]?.setScale("speed", amount)
    else (timers[target] as Timer)[name](amount)
  }
  return { root: clocks[0] as Clock, clocks, timers, apply }
}

function playsWith(scales: number[], waits: number[]) {
  const action: fc.Arbitrary<Action> = fc.oneof(
    {
      weight: 4,
      arbitrary: fc.tuple(
        fc.constantFrom("start", "repeat", "cancel"),
        fc.nat(TIMERS - 1),
        fc.constantFrom(...waits),
      ),
    },
    {
      weight: 1,
      arbitrary: fc.tuple(fc.constant("scale"), fc.integer({ min: 1, max: 3 }), fc.constantFrom(...scales)),
    },
  )
  return fc.record({
    reactions: fc.array(action, { maxLength: TIMERS, size: "max" }),
    script: fc.array(fc.tuple(action, fc.constantFrom(0, ...waits)), { maxLength: 40, size: "max" }),
  })
}

it("fires what a list of countdowns fires, at the same times and in the same order", () => {
  const property = fc.property(playsWith([0, 1], [0.25, 0.5, 1, 1.75]), ({ reactions, script }) => {
    const expected: number[][] = []
    const fired: number[][] = []
    const model = new Countdowns()
    const { root, timers, apply } = treeOfClocks((id) => {
      fired.push([id, root.now])
      if (reactions[id]) apply(reactions[id])
    })
    for (const [action, seconds] of script) {
      apply(action)
      root.advance(seconds)
      model.apply(action)
      model.advance(seconds, (id) => {
        expected.push([id, model.now])
        if (reactions[id]) model.apply(reactions[id])
      })
    }
    expect(fired).toEqual(expected)
    expect(timers.map((timer) => timer.remaining)).toEqual(
      timers.map((_, id) => model.timers.get(id)?.left ?? 0),
    )
  })
  fc.assert(property, seeded(200))
})

it("at any scale, never runs backwards, and fires each timer at its own deadline", () => {
  const plays = playsWith([0, 0.1, 1 / 3, 0.999, 1, 1.5, 7.3], [1e-6, 2e-6, 5e-6, 13e-6])
  const property = fc.property(plays, ({ reactions, script }) => {
    const deadlines = new Map<number, number>()
    const latest = PARENTS.map(() => 0)
    const look = () => {
      clocks.forEach((clock, index) => {
        if (clock.micros < (latest[index] as number)) throw new Error(`Clock ${index} ran backwards`)
        latest[index] = clock.micros
      })
      timers.forEach((timer, id) => {
        if (timer.remaining < 0) throw new Error(`Timer ${id} is overdue`)
        deadlines.set(id, (latest[id % clocks.length] as number) + Math.round(timer.remaining * 1e6))
      })
    }
    const { root, clocks, timers, apply } = treeOfClocks((id) => {
      if (clocks[id % clocks.length]?.micros !== deadlines.get(id))
        throw new Error(`Timer ${id} missed its deadline`)
      look()
      if (reactions[id]) apply(reactions[id])
      look()
    })
    for (const [action, seconds] of script) {
      apply(action)
      look()
      root.advance(seconds)
      look()
    }
  })
  fc.assert(property, seeded(100))
})
