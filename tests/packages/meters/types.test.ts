import { Clock, Variable } from "@wickwork/core"
import { Battery, Meter, PowerGrid } from "@wickwork/meters"
import { expect, expectTypeOf, it } from "vitest"

const clock = new Clock()
const levels = { thresholds: { low: "25%" }, bands: { red: 0, green: 50 } } as const

it("compiles the first screen of the API", () => {
  const power = new Meter(clock, { max: 100, rate: -0.1 })
  power.setDrain("leftDoor", 0.4)
  power.clearDrain("leftDoor")
  power.add(-15)
  expectTypeOf(power.spend(10)).toEqualTypeOf<boolean>()
  power.max = 150
  power.on("empty", () => {})
  expect(power.value).toBe(75)
})

it("infers the names of thresholds, bands and consumers", () => {
  const meter = new Meter(clock, {
    max: new Variable(100),
    thresholds: { low: "25%" },
    bands: { red: 0, green: 50 },
  })
  const grid = new PowerGrid(clock, { consumers: { door: 1 }, thresholds: { low: 5 } })
  const battery = new Battery(clock, { lasts: 9, bands: { dim: 0, bright: 20 } })
  expectTypeOf(meter.band).toEqualTypeOf<"red" | "green">()
  expectTypeOf(battery.band).toEqualTypeOf<"dim" | "bright">()
  meter.on("below", (name) => expectTypeOf(name).toEqualTypeOf<"low">())
  grid.on("above", (name) => expectTypeOf(name).toEqualTypeOf<"low">())
  grid.on("switch", (...args) => expectTypeOf(args).toEqualTypeOf<[consumer: "door", on: boolean]>())

  // @ts-expect-error a misspelt event
  meter.on("emtpy", () => {})
  // @ts-expect-error a misspelt threshold
  meter.on("below", (name) => name === "lwo")
  // @ts-expect-error a misspelt band
  meter.on("band", (band) => band === "rde")
  // @ts-expect-error only a battery has this event
  meter.on("swap", () => {})
  // @ts-expect-error a misspelt consumer
  expect(() => grid.switchOn("dor")).toThrow('"dor"')
  // @ts-expect-error a level is a number or a percentage
  expect(() => new Meter(clock, { max: 1, thresholds: { low: "half" } })).toThrow('"half"')
})

it("takes any meter where a plain one is expected", () => {
  // Made before they are assigned, so that the plain type plays no part in inferring theirs.
  const meter = new Meter(clock, { max: 100, ...levels })
  const bare = new Battery(clock, { lasts: 9 })
  const battery = new Battery(clock, { lasts: 9, ...levels })
  const grid = new PowerGrid(clock, { consumers: { door: 1 }, ...levels })
  const meters: Meter[] = [meter, bare, battery, grid]
  const general: [Battery, PowerGrid] = [battery, grid]
  expectTypeOf(bare.band).toEqualTypeOf<string | undefined>()
  expect([...meters, ...general].every(({ fraction }) => fraction === 1)).toBe(true)
})
