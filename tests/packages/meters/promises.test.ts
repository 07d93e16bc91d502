import { Clock, Variable } from "@wickwork/core"
import { Battery, Meter, PowerGrid } from "@wickwork/meters"
import fc from "fast-check"
import { describe, it } from "vitest"
import { assertExact, assertSaveable, type Recorder, type Subject } from "../../support/promises.ts"

type Action =
  | ["add" | "spend" | "value" | "rate" | "max" | "scale", amount: number]
  | ["drain", amount: number | undefined, name: string]
  | ["own", choice: number]

const amounts = fc.constantFrom(0, 0.1, 1 / 3, 1, 2.5, 5, 7.3, 10, 25)
const signed = fc.oneof(
  amounts,
  amounts.map((amount) => -amount),
)
const actions: fc.Arbitrary<Action> = fc.oneof(
  fc.tuple(fc.constantFrom("add", "rate"), signed),
  fc.tuple(fc.constantFrom("spend", "value", "max"), amounts),
  fc.tuple(fc.constant("scale"), fc.constantFrom(0, 0.3, 1, 2.5)),
  fc.tuple(fc.constant("drain"), fc.option(signed, { nil: undefined }), fc.constantFrom("a", "b", "c")),
  fc.tuple(fc.constant("own"), fc.nat(2)),
)
const setups = fc.record({
  regenDelay: fc.constantFrom(0, 0.5, 1 / 3),
  keep: fc.constantFrom("value", "fraction"),
  rate: signed,
})
type Setup = typeof setups extends fc.Arbitrary<infer Value> ? Value : never

const levels = {
  thresholds: { low: "25%", five: 5, top: "100%" },
  bands: { red: 0, amber: 2.5, green: "60%" },
} as const

interface Built {
  meter: Meter
  /** The actions that only this sort of meter has. */
  own(choice: number): unknown
  observe?(): unknown
}

function subjectOf(
  make: (clock: Clock, max: Variable, setup: Setup, record: Recorder) => Built,
): Subject<Action, Setup> {
  return {
    actions,
    setups,
    longestWait: 2,
    mostActions: 16,
    build(record, setup) {
      const clock = new Clock()
      const scene = clock.child()
      const max = new Variable(10)
      const { meter, own, observe } = make(scene, max, setup, record)
      for (const name of ["empty", "full", "below", "above", "band"] as const) {
        meter.on(name, (...args) => record(name, ...args, meter.value))
      }
      max.on("change", (value) => record("max", value))
      meter.on("empty", () => meter.clearDrain("a"))
      return {
        clock,
        // The meter comes first, to show that the order of the parts does not matter.
        parts: { meter, max, scene, clock },
        apply([name, amount, drain]) {
          if (name === "drain")
            return amount === undefined ? meter.clearDrain(drain) : meter.setDrain(drain, amount)
          if (name === "add" || name === "spend") return meter[name](amount)
          if (name === "own") return own(amount)
          if (name === "scale") scene.setScale("speed", amount)
          else if (name === "max") max.value = amount
          else meter[name] = amount
        },
        observe: () => [
          meter.value,
          meter.max,
          meter.band,
          meter.netRate,
          meter.timeUntilEmpty,
          meter.timeUntilFull,
          observe?.(),
        ],
      }
    },
  }
}

const meter = subjectOf((clock, max, setup) => {
  const meter = new Meter(clock, { max, ...setup, ...levels })
  return { meter, own: (choice) => meter.canSpend(choice) }
})

const battery = subjectOf((clock, _, { regenDelay }, record) => {
  const meter = new Battery(clock, {
    lasts: 3,
    rechargesIn: 7,
    regenDelay: regenDelay,
    spares: 2,
    ...levels,
  })
  meter.on("switch", (on) => record("switch", on))
  meter.on("swap", (left) => record("swap", left))
  return {
    meter,
    own: (choice) =>
      choice === 2 ? meter.swap() : Object.assign(meter, { switchedOn: choice === 1 }).powered,
    observe: () => [meter.switchedOn, meter.spares, meter.remaining],
  }
})

const grid = subjectOf((clock, max, setup, record) => {
  const meter = new PowerGrid(clock, { max, ...setup, ...levels, consumers: { door: 4, lamp: 0.7, fan: 0 } })
  meter.on("switch", (...args) => record("switch", ...args))
  meter.on("blackout", () => record("blackout"))
  return {
    meter,
    own: (choice) => meter.toggle(meter.consumers[choice] ?? "door"),
    observe: () => [meter.usage, meter.draw, meter.blackedOut],
  }
})

describe.each(Object.entries({ Meter: meter, Battery: battery, PowerGrid: grid }))("%s", (_, subject) => {
  it("is exact", () => assertExact(subject))
  it("is saveable", () => assertSaveable(subject))
})
