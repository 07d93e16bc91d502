import { Clock } from "@wickwork/core"
import { wickwork } from "@wickwork/kaboom"
import { Battery, Meter, PowerGrid } from "@wickwork/meters"
import { Night } from "@wickwork/night"
import type kaboom from "kaboom"
import type kaplay from "kaplay"
import { expect, expectTypeOf, test } from "vitest"
import { ENGINES, startEngine } from "../../support/engines.ts"

// The type checker tests these functions. They are never called.

const clock = new Clock()
const given = {
  mana: new Meter(clock, { max: 10, bands: { low: 0, high: 5 } }),
  battery: new Battery(clock, { lasts: 9, bands: { dim: 0, bright: 50 } }),
  power: new PowerGrid(clock, { consumers: { door: 1, light: 1 } }),
  night: new Night(clock, { from: 22, to: 6, duration: 8, at: { bell: 0 } }),
}

function _kaboomWithPlugins(start: typeof kaboom) {
  const k = start({ plugins: [wickwork] })
  const torch = k.add([k.battery({ lasts: 90 })])
  k.add([k.pos(16, 16), k.fixed(), k.meterBar(torch.battery)])

  const own = k.add([
    k.meter("life", { max: 1 }),
    k.meter("mana", { max: 1 }),
    k.power({ consumers: { fan: 1 } }),
  ])
  expectTypeOf(own.life).toEqualTypeOf<Meter>()
  expectTypeOf(own.power).toEqualTypeOf<PowerGrid<"fan">>()
  expectTypeOf(torch.battery).toEqualTypeOf<Battery>()
  expectTypeOf(k.add([k.night({ from: 22, to: 6, duration: 8 })]).night).toEqualTypeOf<Night>()
  expectTypeOf(k.add([k.meter("air", { max: 9, bands: { thin: 0 } })]).air.band).toEqualTypeOf<"thin">()
  // @ts-expect-error A misspelt meter.
  own.manna.spend(1)
  // @ts-expect-error A misspelt consumer.
  own.power.toggle("fun")
  // @ts-expect-error A misspelt action.
  k.controls({ jump: ["Space"] }).take().pressed.jmp
  // @ts-expect-error The object, and not its battery.
  k.meterBar(torch)

  const view = k.add([
    k.meter("mana", given.mana),
    k.battery(given.battery),
    k.power(given.power),
    k.night(given.night),
  ])
  expectTypeOf({
    mana: view.mana,
    battery: view.battery,
    power: view.power,
    night: view.night,
  }).toEqualTypeOf(given)
  k.add([k.powerUsage(view.power, { color: k.RED })]).style.label = "Load"
  k.sound("hum", { at: k.add([k.pos(), k.nightClock(view.night), k.area()]) })
}

function _kaplayWithPlugins(start: typeof kaplay) {
  const k = start({ plugins: [wickwork] })
  const torch = k.add([k.battery({ lasts: 90 })])
  k.add([k.pos(16, 16), k.fixed(), k.meterBar(torch.battery)])

  const own = k.add([
    k.meter("life", { max: 1 }),
    k.meter("mana", { max: 1 }),
    k.power({ consumers: { fan: 1 } }),
  ])
  expectTypeOf(own.life).toEqualTypeOf<Meter>()
  expectTypeOf(own.power).toEqualTypeOf<PowerGrid<"fan">>()
  expectTypeOf(torch.battery).toEqualTypeOf<Battery>()
  expectTypeOf(k.add([k.night({ from: 22, to: 6, duration: 8 })]).night).toEqualTypeOf<Night>()
  expectTypeOf(k.add([k.meter("air", { max: 9, bands: { thin: 0 } })]).air.band).toEqualTypeOf<"thin">()
  // @ts-expect-error A misspelt meter.
  own.manna.spend(1)
  // @ts-expect-error A misspelt consumer.
  own.power.toggle("fun")
  // @ts-expect-error A misspelt action.
  k.controls({ jump: ["Space"] }).take().pressed.jmp
  // @ts-expect-error The object, and not its battery.
  k.meterBar(torch)

  const view = k.add([
    k.meter("mana", given.mana),
    k.battery(given.battery),
    k.power(given.power),
    k.night(given.night),
  ])
  expectTypeOf({
    mana: view.mana,
    battery: view.battery,
    power: view.power,
    night: view.night,
  }).toEqualTypeOf(given)
  k.add([k.powerUsage(view.power, { color: k.RED })]).style.label = "Load"
  k.sound("hum", { at: k.add([k.pos(), k.nightClock(view.night), k.area()]) })
}

function _kaboomWithPlug(start: typeof kaboom) {
  const k = start().plug(wickwork)
  const torch = k.add([k.battery({ lasts: 90 }), k.power({ consumers: { fan: 1 } })])
  k.add([k.pos(16, 16), k.fixed(), k.meterBar(torch.battery)])
  expectTypeOf(k.add([k.night(given.night)]).night).toEqualTypeOf(given.night)
  // @ts-expect-error A misspelt meter.
  k.add([k.meter("mana", { max: 1 })]).manna.spend(1)
  // @ts-expect-error A misspelt consumer.
  torch.power.toggle("fun")
  // @ts-expect-error A misspelt action.
  k.controls({ jump: ["Space"] }).take().pressed.jmp
}

function _kaplayWithPlug(start: typeof kaplay) {
  const k = start().plug(wickwork)
  const torch = k.add([k.battery({ lasts: 90 }), k.power({ consumers: { fan: 1 } })])
  k.add([k.pos(16, 16), k.fixed(), k.meterBar(torch.battery)])
  expectTypeOf(k.add([k.night(given.night)]).night).toEqualTypeOf(given.night)
  // @ts-expect-error A misspelt meter.
  k.add([k.meter("mana", { max: 1 })]).manna.spend(1)
  // @ts-expect-error A misspelt consumer.
  torch.power.toggle("fun")
  // @ts-expect-error A misspelt action.
  k.controls({ jump: ["Space"] }).take().pressed.jmp
}

test.each(ENGINES)("k.plug() works on a %s game that is already running", async (name) => {
  const engine = await startEngine(name, { plugins: [] })
  engine.run(1)
  const k = engine.k.plug(wickwork)
  const torch = k.add([k.battery({ lasts: 100 })])
  engine.run(1)
  expect(torch.battery.value).toBe(99)
})
