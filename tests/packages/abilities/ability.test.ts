import { Ability, Cast, Caster, Cooldown, Effects } from "@wickwork/abilities"
import { Clock, Variable } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { Stats } from "@wickwork/stats"
import { beforeEach, describe, expect, it } from "vitest"

let clock: Clock
let mana: Meter
beforeEach(() => {
  clock = new Clock()
  mana = new Meter(clock, { max: 100 })
})

function readyTimes(ability: Ability): number[] {
  const times: number[] = []
  ability.on("ready", () => times.push(clock.now))
  return times
}

describe("a cooldown", () => {
  it("refuses until it is over, and shows its progress", () => {
    const bolt = new Ability(clock, { cooldown: 4 })
    expect(bolt).toMatchObject({ charges: 1, remaining: 0, progress: 1, blockedBy: undefined })
    expect([bolt.use(), bolt.use()]).toEqual([true, false])
    clock.advance(1)
    expect(bolt).toMatchObject({ charges: 0, remaining: 3, progress: 0.25, blockedBy: "cooldown" })
    clock.advance(3)
    expect(bolt.use()).toBe(true)
  })

  it("of 10 s has 7 s left after 3 s of play and 60 s of pause", () => {
    const combat = clock.child()
    const bolt = new Ability(combat, { cooldown: 10 })
    bolt.use()
    clock.advance(3)
    combat.setScale("exploring", 0)
    clock.advance(60)
    expect(bolt.remaining).toBe(7)
  })

  it("with two charges of 5 s, used at 0 s and 2 s, has one back at 5 s and both at 10 s", () => {
    const bolt = new Ability(clock, { cooldown: 5, charges: 2 })
    const times = readyTimes(bolt)
    bolt.use()
    clock.advance(2)
    expect([bolt.use(), bolt.use(), bolt.remaining]).toEqual([true, false, 3])
    clock.advance(3)
    expect([bolt.charges, bolt.remaining]).toEqual([1, 5])
    clock.advance(50)
    expect([bolt.charges, bolt.remaining, times]).toEqual([2, 0, [5, 10]])
  })

  it("is ready for a timer of the same instant, whichever was set first", () => {
    const bolt = new Ability(clock, { cooldown: 2 })
    const seen: unknown[] = []
    clock.every(2, () => seen.push([bolt.progress, bolt.use(), bolt.charges, bolt.remaining, bolt.progress]))
    clock.advance(6)
    expect(seen).toEqual(Array(3).fill([1, true, 0, 2, 0]))
  })

  it("is halved by 100 haste, and each charge keeps the haste of its use", () => {
    const haste = new Variable(100)
    const bolt = new Ability(clock, { cooldown: 8, charges: 2, haste })
    const times = readyTimes(bolt)
    bolt.use()
    haste.value = 300
    bolt.use()
    haste.value = 0
    expect([bolt.remaining, bolt.cooldown]).toEqual([4, 8])
    clock.advance(20)
    expect(times).toEqual([4, 6])
    haste.value = -500
    expect(bolt.cooldown).toBeCloseTo(800)
  })

  it("can be shortened into the next charge, or reset", () => {
    const bolt = new Ability(clock, { cooldown: 4, charges: 3 })
    const times = readyTimes(bolt)
    while (bolt.use());
    bolt.shorten(1)
    expect(bolt).toMatchObject({ charges: 0, remaining: 3, progress: 0.25 })
    bolt.shorten(5)
    expect(bolt).toMatchObject({ charges: 1, remaining: 2, progress: 0.5 })
    bolt.reset()
    bolt.shorten(9)
    clock.advance(20)
    expect([bolt.charges, times]).toEqual([3, [0, 0, 0]])
  })

  it("of Infinity comes back only by a reset, and one of 0 never blocks", () => {
    const revive = new Ability(clock, { cooldown: Infinity, charges: 2 })
    while (revive.use());
    clock.advance(1e6)
    revive.shorten(1e6)
    expect(revive).toMatchObject({ charges: 0, remaining: Infinity, progress: 0 })
    revive.reset()
    expect(revive.charges).toBe(2)
    const free = new Ability(clock)
    expect([free.use(), free.use()]).toEqual([true, true])
  })

  it("of 0.1 s under a global 0.5 s is blocked at 0.25 s and ready at 0.5 s, and a refusal starts nothing", () => {
    const global = new Cooldown(clock, { cooldown: 0.5 })
    const jab = new Ability(clock, { cooldown: 0.1, shares: [global] })
    const kick = new Ability(clock, { cooldown: 3, shares: [global], cost: [[mana, 5]] })
    jab.use()
    clock.advance(0.25)
    expect([jab.use(), kick.use(), jab.blockedBy]).toEqual([false, false, "sharedCooldown"])
    expect([jab.remaining, kick.remaining, jab.timeUntilReady, mana.value]).toEqual([0, 0, 0.25, 100])
    clock.advance(0.25)
    expect([jab.blockedBy, kick.use(), kick.timeUntilReady]).toEqual([undefined, true, 3])
  })

  it("shares charges between abilities", () => {
    const potions = new Cooldown(clock, { cooldown: 30, charges: 2 })
    const red = new Ability(clock, { shares: [potions] })
    const blue = new Ability(clock, { shares: [potions] })
    expect([red.use(), blue.timeUntilReady, blue.use(), red.use()]).toEqual([true, 0, true, false])
  })
})

describe("a cost", () => {
  it("of 5 from a pool of 11 leaves 6, then 1, and is then refused", () => {
    mana.value = 11
    const bolt = new Ability(clock, { cost: [[mana, 5]] })
    expect([1, 2, 3].flatMap(() => [bolt.use(), mana.value])).toEqual([true, 6, true, 1, false, 1])
    expect(bolt.blockedBy).toBe("cost")
  })

  it("is all or nothing across meters, and adds up a meter that is listed twice", () => {
    const health = new Meter(clock, { max: 10 })
    const rite = new Ability(clock, {
      cooldown: 1,
      cost: [
        [health, 4],
        [mana, 60],
        [mana, 50],
      ],
    })
    expect([rite.use(), health.value, mana.value, rite.charges]).toEqual([false, 10, 100, 1])
    mana.max = 200
    mana.value = 115
    expect([rite.use(), health.value, mana.value]).toEqual([true, 6, 5])
  })

  it("follows stats, and never pays the user", () => {
    const stats = new Stats({ manaCost: 1 })
    const bolt = new Ability(clock, { cost: [[mana, 20, stats.live("manaCost")]] })
    stats.setModifiers("overcast", { manaCost: { percent: 50 } })
    expect([bolt.costOn(mana), bolt.use(), mana.value]).toEqual([30, true, 70])
    stats.setModifiers("overcast", { manaCost: -5 })
    expect([bolt.use(), mana.value]).toEqual([true, 70])
  })

  it("is paid whole at its first price, whatever a meter's listener does", () => {
    const health = new Meter(clock, { max: 10 })
    const price = new Variable(6)
    const rite = new Ability(clock, {
      cost: [
        [mana, 100],
        [health, price],
      ],
    })
    const seen: unknown[] = []
    mana.on("empty", () => {
      mana.value = 100
      price.value = 1
      seen.push(rite.blockedBy, rite.use())
      throw new Error("broken")
    })
    rite.on("use", () => seen.push(health.value))
    expect(() => rite.use()).toThrow("broken")
    expect([seen, rite.blockedBy]).toEqual([["busy", false, 4], undefined])
  })
})

it("gives the first of the reasons to refuse, in order", () => {
  const effects = new Effects(clock, {}, { stun: { tags: ["silenced"] }, dash: {} })
  const caster = new Caster()
  const global = new Cooldown(clock, { cooldown: 1 })
  const cast = new Cast(clock, { duration: 1, caster })
  const flurry = new Ability(clock, {
    cooldown: 1,
    cost: [[mana, 100]],
    shares: [global],
    caster,
    effects,
    requires: ["dash"],
    blockedWhile: ["silenced"],
  })
  effects.apply("dash")
  flurry.use()
  cast.use()
  effects.remove("dash")
  effects.apply("stun")
  expect([flurry.blockingTag, flurry.missingTag]).toEqual(["silenced", "dash"])
  const remedies = {
    blockingTag: () => effects.remove("stun"),
    missingTag: () => effects.apply("dash"),
    busy: () => cast.interrupt(),
    cooldown: () => flurry.reset(),
    sharedCooldown: () => global.reset(),
    cost: () => mana.add(100),
  }
  for (const [reason, remedy] of Object.entries(remedies)) {
    expect([flurry.blockedBy, flurry.use()]).toEqual([reason, false])
    remedy()
  }
  expect(flurry.blockedBy).toBeUndefined()
  effects.apply("stun")
  flurry.dispose()
  expect(flurry.blockedBy).toBe("disposed")
})

it("may be used again, or disposed of, by its own listeners", () => {
  const bolt = new Ability(clock, { cooldown: 1 })
  const times = readyTimes(bolt)
  bolt.on("ready", () => (clock.now < 3 ? bolt.use() : bolt.dispose()))
  bolt.use()
  clock.advance(10)
  expect([times, bolt.use()]).toEqual([[1, 2, 3], false])
})

it("throws at bad input, and names it", () => {
  expect(() => new Ability(clock, { cooldown: -1 })).toThrow(/cooldown .* got -1/)
  expect(() => new Ability(clock, { charges: 0 })).toThrow(/charges .* got 0/)
  expect(() => new Ability(clock, { charges: 1.5 })).toThrow(/charges .* got 1.5/)
  expect(() => new Ability(clock, { haste: -100 })).toThrow(/haste .* got -100/)
  expect(() => new Ability(clock, { cost: [[mana, Number.NaN]] })).toThrow(/cost .* got NaN/)
  expect(() => new Ability(clock, { cost: [[mana, 1, -1]] })).toThrow(/scale .* got -1/)
  expect(() => new Ability(clock, { requires: ["dash"] })).toThrow('"dash" needs the effects option')
  expect(() => new Ability(clock).shorten(-1)).toThrow(/seconds .* got -1/)

  const cooldown = { value: 1 }
  const bolt = new Ability(clock, { cooldown, cost: [[mana, 5]] })
  cooldown.value = Number.NaN
  expect(() => bolt.use()).toThrow("NaN")
  expect([mana.value, bolt.charges]).toEqual([100, 1])
})
