import { Ability, Cast, Caster, Channel, Cooldown, Effects, Hold } from "@wickwork/abilities"
import { Clock, save, Variable } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { beforeEach, describe, expect, it } from "vitest"

let clock: Clock
let mana: Meter
beforeEach(() => {
  clock = new Clock()
  mana = new Meter(clock, { max: 100 })
})

function logOf(cast: Cast): string[] {
  const log: string[] = []
  for (const event of ["use", "tick", "full", "finish", "interrupt"] as const) {
    cast.on(event, (...args) => log.push([clock.now, event, ...args].join(" ")))
  }
  return log
}

describe("a cast", () => {
  it("starts shared cooldowns at once, and pays at the finish", () => {
    const global = new Cooldown(clock, { cooldown: 1 })
    const cast = new Cast(clock, { duration: 2, cooldown: 5, cost: [[mana, 40]], shares: [global] })
    const log = logOf(cast)
    cast.on("finish", () => log.push(`${mana.value} mana, casting ${cast.casting}`))
    expect([cast.use(), cast.use(), cast.blockedBy, global.remaining]).toEqual([true, false, "busy", 1])
    clock.advance(0.5)
    expect(cast).toMatchObject({ casting: true, castProgress: 0.25, castRemaining: 1.5, charges: 1 })
    expect(mana.value).toBe(100)
    clock.advance(1.5)
    expect(log).toEqual(["0 use", "2 finish 1", "60 mana, casting false"])
    expect([cast.remaining, global.remaining, cast.castProgress]).toEqual([5, 0, 0])
  })

  it.each([
    ["finish", 100, 0],
    ["start", 60, 3],
  ] as const)("that pays at the %s and is interrupted leaves %d mana and %d s", (pay, left, remaining) => {
    const cast = new Cast(clock, { duration: 2, cooldown: 5, cost: [[mana, 40]], pay })
    const log = logOf(cast)
    cast.use()
    clock.advance(1)
    expect([cast.interrupt(), cast.interrupt()]).toEqual([true, false])
    clock.advance(1)
    expect([log, mana.value, cast.remaining]).toEqual([["0 use", "1 interrupt call"], left, remaining])
  })

  it("fails for nothing if its cost can no longer be paid", () => {
    const cast = new Cast(clock, { duration: 2, cooldown: 5, cost: [[mana, 40]] })
    const log = logOf(cast)
    cast.use()
    mana.value = 39
    clock.advance(2)
    expect([log.at(-1), mana.value, cast.charges]).toEqual(["2 interrupt cost", 39, 1])
  })

  it("is interrupted when a blocking tag arrives, or a required one leaves, and by no other", () => {
    const effects = new Effects(clock, {}, { stun: {}, slow: {}, focus: { duration: 1.5 } })
    const cast = new Cast(clock, { duration: 2, effects, blockedWhile: ["stun"], requires: ["focus"] })
    const log = logOf(cast)
    effects.apply("focus")
    cast.use()
    effects.apply("slow")
    clock.advance(1)
    effects.apply("stun")
    effects.remove("stun")
    cast.use()
    clock.advance(5)
    expect(log).toEqual(["0 use", "1 interrupt blockingTag", "1 use", "1.5 interrupt missingTag"])
  })

  it("is interrupted by a tag that its own payment brings", () => {
    const effects = new Effects(clock, {}, { spent: {} })
    const cast = new Channel(clock, { duration: 2, cost: [[mana, 100]], effects, blockedWhile: ["spent"] })
    const log = logOf(cast)
    mana.on("empty", () => effects.apply("spent"))
    cast.use()
    expect(log).toEqual(["0 use", "0 interrupt blockingTag"])
  })

  it("blocks the abilities of its own caster, and no others", () => {
    const caster = new Caster()
    const first = new Cast(clock, { duration: 1, caster })
    const second = new Cast(clock, { duration: 1, caster })
    const bolt = new Ability(clock, { caster })
    first.use()
    expect(caster.current).toBe(first)
    expect([second.use(), bolt.use(), new Cast(clock, { duration: 1 }).use()]).toEqual([false, false, true])
    first.on("finish", () => second.use())
    clock.advance(1)
    expect(caster.current).toBe(second)
    second.dispose()
    expect([caster.current, bolt.use()]).toEqual([undefined, true])
    first.use()
    caster.dispose()
    expect(bolt.use()).toBe(true)
  })

  it("keeps the duration that it started with, and may start again from its own finish", () => {
    const duration = new Variable(2)
    const cast = new Cast(clock, { duration })
    const log = logOf(cast)
    cast.on("finish", () => cast.use())
    cast.use()
    duration.value = 1
    clock.advance(3.5)
    expect(log).toEqual(["0 use", "2 finish 1", "2 use", "3 finish 1", "3 use"])
  })

  it("leaves nothing pending when a meter's listener disposes of it", () => {
    const cast = new Channel(clock, { duration: 2, cooldown: 5, cost: [[mana, 100]] })
    mana.on("empty", () => cast.dispose())
    cast.use()
    expect(cast.casting).toBe(false)
    expect(() => save({ clock, mana })).not.toThrow()
  })
})

describe("a channel", () => {
  it("pays at the start, and lands the tick that is due at its finish", () => {
    const channel = new Channel(clock, { duration: 1, period: 1 / 3, cooldown: 4, cost: [[mana, 20]] })
    const log = logOf(channel)
    channel.use()
    expect([mana.value, channel.remaining]).toEqual([80, 4])
    clock.advance(2)
    expect(log).toEqual(["0 use", "0.333333 tick 1", "0.666667 tick 2", "1 tick 3", "1 finish 1"])
    expect(mana.value).toBe(80)
  })

  it("with no end runs until a tick interrupts it", () => {
    const beam = new Channel(clock, { duration: Infinity, period: 1 })
    const log = logOf(beam)
    beam.on("tick", () => mana.spend(40) || beam.interrupt())
    beam.use()
    clock.advance(100)
    expect(log.slice(-2)).toEqual(["3 tick 3", "3 interrupt call"])
  })
})

describe("a hold", () => {
  it("goes off with its progress when released, unless that is too early", () => {
    const bow = new Hold(clock, { duration: 2, minProgress: 0.1, cost: [[mana, 10]] })
    const log = logOf(bow)
    expect(bow.release()).toBe(false)
    bow.use()
    clock.advance(0.125)
    expect([bow.release(), mana.value]).toEqual([false, 100])
    bow.use()
    clock.advance(1)
    expect([bow.release(), mana.value]).toEqual([true, 90])
    expect(log).toEqual(["0 use", "0.125 interrupt early", "0.125 use", "1.125 finish 0.5"])
    bow.use()
    clock.advance(0.2)
    expect(bow.release()).toBe(true)
  })

  it("waits when full, or goes off by itself", () => {
    const patient = new Hold(clock, { duration: 2, minProgress: 1 })
    const eager = new Hold(clock, { duration: 2, autoRelease: true })
    const logs = [logOf(patient), logOf(eager)]
    patient.use()
    eager.use()
    clock.advance(9)
    expect([patient.release(), eager.release()]).toEqual([true, false])
    expect(logs).toEqual([
      ["0 use", "2 full", "9 finish 1"],
      ["0 use", "2 full", "2 finish 1"],
    ])
  })
})

it("throws at bad input, and names it", () => {
  expect(() => new Cast(clock, { duration: -1 })).toThrow(/duration .* got -1/)
  expect(() => new Channel(clock, { duration: 1, period: 0 })).toThrow(/period .* got 0/)
  expect(() => new Hold(clock, { duration: 1, minProgress: 2 })).toThrow(/minProgress .* got 2/)
  expect(() => new Cast(clock, { duration: 1, pay: "never" as "start" })).toThrow('Unknown pay "never"')
})
