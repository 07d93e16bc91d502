import { Clock } from "@wickwork/core"
import { Battery, type BatteryOptions } from "@wickwork/meters"
import { expect, it } from "vitest"

function setUp(options: BatteryOptions) {
  const clock = new Clock()
  const battery = new Battery(clock, options)
  const log: string[] = []
  for (const name of ["empty", "full", "switch", "swap"] as const) {
    battery.on(name, (...args) => log.push(`${[name, ...args].join(" ")}@${clock.now}`))
  }
  return { clock, battery, log }
}

it("lasts as long as it says, counting only the time switched on", () => {
  const { clock, battery, log } = setUp({ lasts: 90 })
  clock.advance(30)
  battery.switchedOn = false
  battery.switchedOn = false
  clock.advance(10)
  expect([battery.remaining, battery.powered]).toEqual([expect.closeTo(60, 9), false])
  battery.switchedOn = true
  expect(battery.powered).toBe(true)
  clock.advance(100)
  expect(log).toEqual(["switch false@30", "switch true@40", "empty@100"])
  expect([battery.switchedOn, battery.powered, battery.remaining]).toEqual([true, false, 0])
})

it("recharges only while off, after its delay", () => {
  const { clock, battery, log } = setUp({ lasts: 10, rechargesIn: 20, regenDelay: 3 })
  clock.advance(15)
  battery.switchedOn = false
  clock.advance(60)
  expect(log).toEqual(["empty@10", "switch false@15", "full@38"])
})

it("can start off and part charged", () => {
  expect(setUp({ lasts: 10, rechargesIn: 20, value: 50, switchedOn: false }).battery.timeUntilFull).toBe(10)
})

it("swaps in spares, but not when full or when there are none", () => {
  const { clock, battery, log } = setUp({ lasts: 10, spares: 1 })
  expect([battery.swap(), battery.spares]).toEqual([false, 1])
  battery.on("empty", () => battery.swap())
  clock.advance(60)
  expect(log).toEqual(["empty@10", "swap 0@10", "full@10", "empty@20"])
  expect(battery.swap()).toBe(false)
})

it("can last for ever, or have endless spares", () => {
  const { clock, battery } = setUp({ lasts: Infinity, value: 50, spares: Infinity })
  clock.advance(1e6)
  expect([battery.value, battery.remaining, battery.swap(), battery.spares]).toEqual([
    50,
    Infinity,
    true,
    Infinity,
  ])
})

it("refuses bad numbers by name", () => {
  expect(() => setUp({ lasts: 0 })).toThrow(/^lasts.*got 0/)
  expect(() => setUp({ lasts: 1, rechargesIn: -1 })).toThrow(/^rechargesIn.*got -1/)
  expect(() => setUp({ lasts: 1, regenDelay: -1 })).toThrow(/^regenDelay.*got -1/)
  expect(() => Object.assign(setUp({ lasts: 1 }).battery, { spares: 1.5 })).toThrow(/^spares.*got 1.5/)
})
