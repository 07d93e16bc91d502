import { Clock } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import fc from "fast-check"
import { expect, it } from "vitest"
import { seeded } from "../../support/promises.ts"

const MAX = 10
const TICK = 1 / 64
const LEVELS = { low: 2.501, high: 7.001 }

/** The obvious meter, stepped a tick at a time. Its numbers are binary fractions, so it has no rounding. */
class SteppedMeter {
  value = MAX
  hold = 0
  drains = new Map<string, number>()
  events: string[] = []

  constructor(
    public rate: number,
    readonly delay: number,
  ) {}

  get drained(): number {
    return [...this.drains.values()].reduce((sum, drain) => sum + drain, 0)
  }

  tick(): void {
    const held = this.rate > 0 && this.delay > 0 && (this.hold > 0 || this.drained > 0)
    this.move(((held ? 0 : this.rate) - this.drained) * TICK)
    this.hold -= TICK
  }

  add(amount: number): void {
    if (amount < 0) this.hold = this.delay
    this.move(amount)
  }

  setDrain(name: string, drain: number): void {
    if (this.drained > 0) this.hold = this.delay
    this.drains.set(name, drain)
  }

  move(amount: number): void {
    const from = this.value
    const to = Math.max(0, Math.min(from + amount, MAX))
    for (const name of to > from ? (["low", "high"] as const) : (["high", "low"] as const)) {
      if (from < LEVELS[name] !== to < LEVELS[name])
        this.events.push(`${to > from ? "above" : "below"} ${name}`)
    }
    if (to !== from && to % MAX === 0) this.events.push(to ? "full" : "empty")
    this.value = to
  }
}

it("agrees with a meter that is stepped tick by tick", () => {
  const quarters = fc.integer({ min: -32, max: 32 }).map((count) => count / 4)
  const step = fc.tuple(fc.nat(200), fc.constantFrom("add", "rate", "drainA", "drainB"), quarters)
  const steps = fc.array(step, { maxLength: 25, size: "max" })
  const property = fc.property(quarters, fc.constantFrom(0, 0.5), steps, (rate, regenDelay, steps) => {
    const clock = new Clock()
    const meter = new Meter(clock, { max: MAX, rate, regenDelay, thresholds: LEVELS })
    const model = new SteppedMeter(rate, regenDelay)
    const events: string[] = []
    for (const name of ["empty", "full", "below", "above"] as const) {
      meter.on(name, (...args) => events.push([name, ...args].join(" ")))
    }
    for (const [ticks, action, amount] of steps) {
      clock.advance(ticks * TICK)
      for (let tick = 0; tick < ticks; tick++) model.tick()
      for (const target of [meter, model]) {
        if (action === "add") target.add(amount)
        else if (action === "rate") target.rate = amount
        else target.setDrain(action, amount)
      }
      expect(meter.value).toBeCloseTo(model.value, 9)
      expect(events).toEqual(model.events)
    }
  })
  fc.assert(property, seeded(200))
})

it("is empty or full when it said that it would be", () => {
  const rates = fc.integer({ min: 1, max: 9999 }).map((hundredths) => hundredths / 100)
  const property = fc.property(rates, fc.boolean(), fc.constantFrom(0, 0.3), (speed, rising, regenDelay) => {
    const clock = new Clock()
    const thresholds = Object.fromEntries(
      Array.from({ length: 50 }, (_, index) => [`t${index}`, index / 5.1]),
    )
    const meter = new Meter(clock, { max: MAX, rate: rising ? speed : -speed, regenDelay, thresholds })
    meter.add(-3)
    const foretold = rising ? meter.timeUntilFull : meter.timeUntilEmpty
    let arrived = Number.NaN
    meter.on(rising ? "full" : "empty", () => {
      arrived = clock.now
    })
    clock.advance(1000)
    // Rounding to microseconds must not add up from one threshold to the next.
    expect(Math.abs(arrived - foretold)).toBeLessThan(0.51e-6)
  })
  fc.assert(property, seeded(100))
})
