import { Clock, Collection, plain, Random, Variable } from "@wickwork/core"
import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { assertExact, assertSaveable, type Subject } from "../../support/promises.ts"

type Action = ["spawn" | "remove" | "slow" | "draw" | "note", amount: number]

/** Hives that each hold a clock and a collection of bees, which spawn and die on timers. */
const apiary: Subject<Action> = {
  actions: fc.tuple(
    fc.constantFrom("spawn", "spawn", "remove", "slow", "draw", "note"),
    fc.constantFrom(0.25, 0.5, 0.7, 1),
  ),
  longestWait: 1,
  build(record) {
    const clock = new Clock()
    const random = new Random(7)
    const honey = new Variable(0)
    const notes = plain<unknown[]>([])
    honey.on("change", (value) => record("honey", value))
    const hives = new Collection({
      hive: (period: number, _reach: { metres: number }) => {
        const time = clock.child()
        const bees = new Collection({
          bee: (life: number) => {
            const bee = {
              data: plain({ luck: random.next() }),
              death: time.after(life, () => {
                honey.value += bee.data.luck
                remove(bee)
              }),
            }
            return bee
          },
        })
        const remove = (bee: object): boolean => bees.remove(bee as never)
        bees.spawn("bee", period)
        return { time, bees, birth: time.every(period, () => bees.spawn("bee", random.pick([0.25, 0.5, 1]))) }
      },
    })
    hives.spawn("hive", 0.5, { metres: 1 })
    return {
      clock,
      parts: { hives, clock, random, nested: { list: [honey, notes] } },
      apply([name, amount]) {
        const [oldest] = hives
        if (name === "spawn") hives.spawn("hive", amount, { metres: Infinity })
        else if (name === "slow") oldest?.time.setScale("smoke", amount)
        else if (name === "remove") return oldest && hives.remove(oldest)
        else if (name === "note") notes.push({ amount, far: -Infinity, $infinity: 1, none: null })
        else return [random.int(1, 6), random.shuffle([1, 2, 3]), random.fork().next()]
      },
      observe: () => [
        honey.value,
        notes,
        [...hives].map(({ bees }) => [...bees].map((bee) => [bee.data, bee.death.remaining])),
      ],
    }
  },
}

describe("nested collections, plain data, variables and random numbers", () => {
  it("are exact", () => assertExact({ ...apiary, runs: 20 }))
  it("are saveable", () => assertSaveable({ ...apiary, runs: 20 }))
})

describe("the properties themselves", () => {
  const counting = (perFrame: number, perTick: number): Subject<null> => ({
    actions: fc.constant(null),
    build() {
      const clock = new Clock()
      let count = 0
      const tick = clock.every(0.25, () => {
        count += perTick
      })
      const advance = (seconds: number) => {
        count += perFrame
        clock.advance(seconds)
      }
      return { clock: { now: 0, advance }, parts: { clock, tick }, apply() {}, observe: () => count }
    },
  })

  it("catch a game that counts frames", () => {
    expect(() => assertExact(counting(0, 1))).not.toThrow()
    expect(() => assertExact(counting(1, 0))).toThrow("Property failed")
  })

  it("catch state that is left out of the save", () => {
    expect(() => assertSaveable(counting(0, 0))).not.toThrow()
    expect(() => assertSaveable(counting(0, 1))).toThrow("Property failed")
  })
})
