import { Clock, load, save, Variable } from "@wickwork/core"
import { Meter, type MeterOptions } from "@wickwork/meters"
import { describe, expect, it } from "vitest"

function setUp(options: MeterOptions) {
  const clock = new Clock()
  const meter = new Meter(clock, options)
  const log: string[] = []
  for (const name of ["empty", "full", "below", "above", "band"] as const) {
    meter.on(name, (...args) => log.push(`${[name, ...args].join(" ")}@${clock.now}`))
  }
  return { clock, meter, log }
}

it("goes by the loaded drains, and not by those that it had before", () => {
  const { clock, meter } = setUp({ max: 100 })
  meter.setDrain("walk", 2)
  const data = save({ clock, meter })
  meter.setDrain("walk", 5)
  meter.setDrain("cold", 1)
  load({ clock, meter }, data)
  meter.rate = 0.5
  expect(meter.netRate).toBe(-1.5)
})

describe("amounts", () => {
  it("start full, or at the value given, and stay in range", () => {
    expect(setUp({ max: 10 }).meter.value).toBe(10)
    const { meter, log } = setUp({ max: 10, value: 4 })
    expect(meter.fraction).toBe(0.4)
    meter.add(99)
    meter.add(1)
    expect(meter.value).toBe(10)
    meter.value = -5
    expect([meter.value, log]).toEqual([0, ["full@0", "empty@0"]])
  })

  it("give one death for hits of 15 and 5 on 10 health", () => {
    const { meter, log } = setUp({ max: 10 })
    meter.add(-15)
    meter.add(-5)
    expect([meter.value, log]).toEqual([0, ["empty@0"]])
  })

  it("are spent all or nothing", () => {
    const { meter } = setUp({ max: 11 })
    expect([1, 2, 3].flatMap(() => [meter.spend(5), meter.value])).toEqual([true, 6, true, 1, false, 1])
  })

  it("forgive binary rounding", () => {
    const purse = setUp({ max: 0.3 })
    expect([1, 2, 3, 4].map(() => purse.meter.spend(0.1))).toEqual([true, true, true, false])
    const health = setUp({ max: 1 })
    for (let hit = 0; hit < 10; hit++) health.meter.add(-0.1)
    const marked = setUp({ max: 1, thresholds: { low: 0.1 } })
    marked.meter.add(-0.9)
    expect([purse.log, health.log, marked.log]).toEqual([["empty@0"], ["empty@0"], []])
  })
})

describe("rates and drains", () => {
  it("add up, replace by name, and end at the exact time", () => {
    const { clock, meter, log } = setUp({ max: 100, rate: -0.1 })
    meter.setDrain("door", 9)
    meter.setDrain("door", 0.4)
    meter.clearDrain("unset")
    clock.advance(100)
    expect([meter.value, meter.netRate, meter.getDrain("door")]).toEqual([50, -0.5, 0.4])
    expect([meter.timeUntilEmpty, meter.timeUntil(25), meter.timeUntilFull]).toEqual([100, 50, Infinity])
    meter.clearDrain("door")
    clock.advance(1000)
    expect([meter.value, meter.timeUntilEmpty, log]).toEqual([0, 0, ["empty@600"]])
  })

  it("leave no residue when they come and go", () => {
    const { meter } = setUp({ max: 100 })
    const drains = Object.entries({ a: 0.1, b: 0.2, c: 0.7 })
    for (const [name, drain] of drains) meter.setDrain(name, drain)
    for (const [name] of drains) meter.clearDrain(name)
    expect(meter.netRate).toBe(0)
  })

  it("balance exactly, despite binary rounding", () => {
    const { meter } = setUp({ max: 100, rate: 0.3 })
    meter.setDrain("a", 0.1)
    meter.setDrain("b", 0.2)
    expect([meter.netRate, meter.timeUntilEmpty]).toEqual([0, Infinity])
  })

  it("give the same floats when the same things are written in every frame", () => {
    const [quiet, busy] = [setUp({ max: 100, rate: 0.1 }), setUp({ max: 100, rate: 0.1 })]
    quiet.meter.setDrain("fan", 0.7)
    quiet.clock.advance(10)
    for (let frame = 0; frame < 600; frame++) {
      busy.meter.setDrain("fan", 0.7)
      Object.assign(busy.meter, { rate: 0.1, max: 100, value: busy.meter.value })
      busy.meter.add(0)
      busy.clock.advance(1 / 60)
    }
    expect(save({ meter: busy.meter, clock: busy.clock }).meter).toEqual(
      save({ meter: quiet.meter, clock: quiet.clock }).meter,
    )
  })

  it("bank nothing while full or empty, and leave nothing pending", () => {
    const { clock, meter } = setUp({ max: 10, value: 9, rate: 1 })
    clock.advance(100)
    expect(() => save({ clock })).not.toThrow()
    meter.rate = -1
    clock.advance(100)
    meter.setDrain("charger", -3)
    clock.advance(1)
    expect(meter.value).toBe(2)
  })
})

describe("a regeneration delay", () => {
  it("starts again at each loss, but not at a gain or a refusal", () => {
    const { clock, meter, log } = setUp({ max: 100, rate: 10, regenDelay: 2 })
    meter.add(-20)
    clock.advance(1)
    meter.spend(20)
    clock.advance(1)
    meter.add(10)
    meter.spend(500)
    expect([meter.value, meter.netRate, meter.timeUntilFull]).toEqual([70, 0, 4])
    clock.advance(10)
    expect(log).toEqual(["full@6"])
  })

  it("holds while drained, and runs from when the drain ends", () => {
    const { clock, meter, log } = setUp({ max: 100, rate: 10, regenDelay: 1 })
    meter.setDrain("sprint", 20)
    meter.on("empty", () => meter.clearDrain("sprint"))
    clock.advance(60)
    expect(log).toEqual(["empty@5", "full@16"])
  })

  it("does not hold a negative rate", () => {
    const { meter } = setUp({ max: 10, rate: -1, regenDelay: 3 })
    meter.add(-1)
    expect(meter.timeUntilEmpty).toBe(9)
  })
})

describe("thresholds and bands", () => {
  const levels = { thresholds: { low: "25%", half: 50 }, bands: { green: 60, red: 10 } } as const

  it("are crossed at the exact time, with the value snapped to them", () => {
    const { clock, meter, log } = setUp({ max: 100, rate: -3, ...levels })
    const values: number[] = []
    meter.on("below", () => values.push(meter.value))
    expect(meter.band).toBe("green")
    clock.advance(60)
    expect(log).toEqual([
      "band red green@13.333333",
      "below half@16.666667",
      "below low@25",
      "empty@33.333333",
    ])
    expect([values, meter.band]).toEqual([[50, 25], "red"])
  })

  it("are all reported, in the order passed, by a jump", () => {
    const { meter, log } = setUp({ max: 100, ...levels })
    meter.value = 0
    expect(log.splice(0)).toEqual(["below half@0", "below low@0", "band red green@0", "empty@0"])
    meter.value = 100
    expect(log).toEqual(["above low@0", "above half@0", "band green red@0", "full@0"])
  })

  it("count a jump onto one as above it, and a drain onto one as below", () => {
    const { clock, meter, log } = setUp({ max: 100, thresholds: { half: "50%" }, keep: "fraction" })
    meter.value = 50
    clock.advance(1)
    meter.on("below", () => meter.clearDrain("leak"))
    meter.setDrain("leak", 1)
    clock.advance(1)
    meter.max = 130
    clock.advance(1)
    meter.rate = 1
    clock.advance(1)
    expect(log).toEqual(["below half@1", "above half@3"])
  })

  it("keep their declared order when they share a level, whatever the max has been", () => {
    const { meter, log } = setUp({ max: 4, value: 0, thresholds: { amount: 5, share: "50%" } })
    meter.max = 10
    meter.value = 6
    expect(log).toEqual(["above amount@0", "above share@0"])
  })

  it("may change between a save and its load", () => {
    const old = setUp({ max: 100, rate: -1, thresholds: { removed: 75 } })
    const { clock, meter, log } = setUp({ max: 100, rate: -1, thresholds: { added: 10 } })
    load({ clock, meter }, save({ clock: old.clock, meter: old.meter }))
    clock.advance(200)
    expect(log).toEqual(["below added@90", "empty@100"])
  })
})

describe("a new max", () => {
  it("keeps the value, clamped", () => {
    const { meter, log } = setUp({ max: 10 })
    meter.max = 5
    expect(() => Object.assign(meter, { max: -7 })).toThrow("got -7")
    meter.max = 150
    expect([meter.value, log]).toEqual([5, []])
  })

  it("can follow a changing number, and keep the fraction", () => {
    const max = new Variable(100)
    const { meter } = setUp({ max, value: 25, keep: "fraction" })
    max.value = 200
    expect([meter.value, meter.max]).toEqual([50, 200])
    max.value = -1
    expect([meter.value, meter.max, meter.fraction]).toEqual([0, 0, 0])
  })

  it("of 0 does not make an empty meter full", () => {
    const { meter, log } = setUp({ max: 10, value: 0 })
    meter.max = 0
    expect(log).toEqual([])
  })

  it("may be infinite", () => {
    const { clock, meter, log } = setUp({ max: Infinity, value: 0, rate: 2, bands: { poor: "0%", rich: 10 } })
    clock.advance(50)
    expect([meter.value, meter.timeUntilFull, log]).toEqual([100, Infinity, ["band rich poor@5"]])
  })
})

it("lets a listener refill it within a step", () => {
  const { clock, meter, log } = setUp({ max: 10, rate: -5 })
  meter.on("empty", () => meter.add(5))
  clock.advance(4.5)
  expect([meter.value, log]).toEqual([2.5, ["empty@2", "empty@3", "empty@4"]])
})

it("freezes when disposed of, and leaves nothing behind", () => {
  const max = new Variable(10)
  const { clock, meter, log } = setUp({ max, rate: -1, regenDelay: 9 })
  meter.add(-1)
  clock.advance(2)
  meter.dispose()
  max.value = 1
  expect(() => save({ clock })).not.toThrow()
  clock.advance(60)
  expect([meter.value, log]).toEqual([7, []])
})

it.each<[RegExp, (meter: Meter, clock: Clock) => unknown]>([
  [/^amount.*NaN/, (meter) => meter.add(Number.NaN)],
  [/^cost.*-1/, (meter) => meter.spend(-1)],
  [/^drain.*Infinity/, (meter) => meter.setDrain("leak", Infinity)],
  [/^value.*NaN/, (meter) => Object.assign(meter, { value: Number.NaN })],
  [/^rate.*NaN/, (meter) => Object.assign(meter, { rate: Number.NaN })],
  [/^level.*-1/, (meter) => meter.timeUntil(-1)],
  [/^max.*undefined/, (_, clock) => new Meter(clock, {} as never)],
  [/^value.*11/, (_, clock) => new Meter(clock, { max: 10, rate: -1, value: 11 })],
  [/^regenDelay.*-1/, (_, clock) => new Meter(clock, { max: 10, regenDelay: -1 })],
  [/^low.*-5/, (_, clock) => new Meter(clock, { max: 10, rate: -1, thresholds: { low: "-5%" } })],
])("refuses, and changes nothing: %s", (message, call) => {
  const { clock, meter } = setUp({ max: 10, rate: -1, regenDelay: 1 })
  const before = save({ clock, meter })
  expect(() => call(meter, clock)).toThrow(message)
  expect(save({ clock, meter })).toEqual(before)
})

it('"adjust" is sent when a forecast may have gone stale, and not as time passes', () => {
  const clock = new Clock()
  const meter = new Meter(clock, { max: 100, value: 10, rate: 1 })
  const forecasts: number[] = []
  meter.on("adjust", () => forecasts.push(meter.timeUntil(50)))
  clock.advance(10)
  meter.add(10)
  meter.rate = 2
  meter.rate = 2
  expect(forecasts).toEqual([20, 10])
})
