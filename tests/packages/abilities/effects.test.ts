import { defineEffects, type EffectDefinition, Effects } from "@wickwork/abilities"
import { Clock } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { Stats } from "@wickwork/stats"
import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { seeded } from "../../support/promises.ts"

type Target = { stats: Stats<"speed" | "capped" | "maxHealth">; health: Meter }

function setUp(table: Record<string, EffectDefinition<Target>>) {
  const clock = new Clock()
  const stats = new Stats({ speed: 500, capped: { base: 20, max: 20 }, maxHealth: 100 })
  const health = new Meter(clock, { max: stats.live("maxHealth") })
  const effects = new Effects(clock, { stats, health }, table)
  const log: string[] = []
  for (const event of ["start", "change", "tick", "end"] as const) {
    effects.on(event, ({ name }) => log.push(`${clock.now} ${event} ${name}`))
  }
  return { clock, stats, health, effects, log }
}

describe("time", () => {
  it("lands the tick that is due at expiry, before the end", () => {
    const { clock, health, effects, log } = setUp({
      poison: { duration: 6, period: 2, onTick: (target) => target.health.add(-5) },
    })
    effects.apply("poison")
    const poison = effects.get("poison")
    clock.advance(3)
    expect(poison).toMatchObject({
      name: "poison",
      remaining: 3,
      progress: 0.5,
      ticks: 1,
      endedBy: undefined,
    })
    clock.advance(60)
    expect(log).toEqual(["0 start poison", "2 tick poison", "4 tick poison", "6 tick poison", "6 end poison"])
    expect([health.value, effects.has("poison"), poison?.endedBy]).toEqual([85, false, "expiry"])
  })

  it("lands a tick before an older effect expires in the same instant", () => {
    const { clock, effects, log } = setUp({ ward: { duration: 2 }, burn: { duration: 2, period: 2 } })
    effects.apply("ward")
    effects.apply("burn")
    clock.advance(2)
    expect(log.slice(2)).toEqual(["2 tick burn", "2 end ward", "2 end burn"])
  })

  it("never drifts: a permanent effect ticks 28,800 times in 480 s at 1/60 s", () => {
    const { clock, effects } = setUp({ aura: { period: 1 / 60 } })
    effects.apply("aura")
    clock.advance(480)
    expect(effects.get("aura")).toMatchObject({ ticks: 28_800, remaining: Infinity, progress: 0 })
  })

  it.each([
    [false, [2, 4, 6]],
    [true, [2, 5, 7]],
  ])("with resetPhase %s, a refresh at 3 s gives ticks at %j", (resetPhase, ticks) => {
    const { clock, effects, log } = setUp({ poison: { duration: 4, period: 2, resetPhase } })
    effects.apply("poison")
    clock.advance(3)
    effects.apply("poison")
    clock.advance(9)
    expect(log.filter((line) => line.includes("tick"))).toEqual(ticks.map((at) => `${at} tick poison`))
    expect(log.at(-1)).toBe("7 end poison")
  })

  it("takes a duration when applied, and is never shortened by another application", () => {
    const { clock, effects } = setUp({ poison: { duration: 10 } })
    effects.apply("poison", { duration: 15 })
    clock.advance(1)
    effects.apply("poison")
    expect(effects.get("poison")?.remaining).toBe(14)
    effects.apply("poison", { duration: Infinity })
    effects.apply("poison")
    clock.advance(1e4)
    expect(effects.has("poison")).toBe(true)
  })

  it("runs a freeze on the world's clock while it stops the target's own", () => {
    const table = defineEffects<{ world: Clock; own: Clock }>()({
      burn: { duration: 3 },
      freeze: {
        duration: 5,
        clock: ({ world }) => world,
        onStart: ({ own }) => own.setScale("freeze", 0),
        onEnd: ({ own }) => own.clearScale("freeze"),
      },
    })
    const world = new Clock()
    const own = world.child()
    const effects = new Effects(own, { world, own }, table)
    effects.apply("burn")
    effects.apply("freeze")
    world.advance(4)
    expect(effects.active.map(({ remaining }) => remaining)).toEqual([3, 1])
    world.advance(3)
    expect(effects.active).toMatchObject([{ name: "burn", remaining: 1 }])
  })
})

describe("stacking", () => {
  it("by refresh keeps one, with the latest source and strength", () => {
    const { clock, stats, effects } = setUp({ haste: { duration: 4, modifiers: { speed: 10 } } })
    effects.apply("haste", { source: "ann", strength: 3 })
    clock.advance(3)
    effects.apply("haste", { source: 7, strength: 2 })
    expect(effects.active).toMatchObject([{ stacks: 1, remaining: 4, progress: 0, source: 7, strength: 2 }])
    expect(stats.get("speed")).toBe(520)
  })

  it("by extension adds time, up to a limit", () => {
    const { clock, effects } = setUp({ burn: { duration: 4, stacking: "extend", limit: 9.5 } })
    effects.apply("burn")
    clock.advance(1)
    effects.apply("burn")
    expect(effects.get("burn")?.remaining).toBe(7)
    effects.apply("burn")
    expect(effects.get("burn")?.remaining).toBe(9.5)
  })

  it("by count scales modifiers up to a limit: 500 with +10% gives 550, then 600", () => {
    const { clock, stats, effects } = setUp({
      legs: { duration: 5, stacking: "count", limit: 3, modifiers: { speed: { percent: 10 } } },
    })
    const speeds = [1, 2, 3, 4].map(() => {
      clock.advance(4)
      effects.apply("legs")
      return stats.get("speed")
    })
    expect([speeds, effects.stacks("legs"), effects.get("legs")?.remaining]).toEqual([
      [550, 600, 650, 650],
      3,
      5,
    ])
    effects.remove("legs", { stacks: 2 })
    expect(stats.get("speed")).toBe(550)
    clock.advance(5)
    expect(stats.get("speed")).toBe(500)
    effects.apply("legs", { stacks: 2 })
    expect(stats.explain("speed")).toMatchObject({ value: 600 })
    expect(stats.sources).toEqual(["legs"])
  })

  it("by separate instances gives each its own time, and replaces the oldest at the limit", () => {
    const { clock, stats, effects } = setUp({
      slow: { duration: 4, stacking: "separate", limit: 2, modifiers: { speed: { multiply: 0.5 } } },
    })
    for (const source of ["a", "b", "c"]) {
      effects.apply("slow", { source })
      clock.advance(1)
    }
    expect(effects.active).toMatchObject([
      { source: "b", remaining: 2 },
      { source: "c", remaining: 3 },
    ])
    expect([stats.get("speed"), effects.stacks("slow")]).toEqual([125, 2])
    expect([effects.remove("slow", { source: "a" }), effects.remove("slow", { source: "c" })]).toEqual([
      false,
      true,
    ])
    expect([stats.get("speed"), effects.get("slow")?.source]).toEqual([250, "b"])
  })

  it("can ignore another application", () => {
    const { clock, effects } = setUp({ stun: { duration: 2, stacking: "ignore" } })
    effects.apply("stun")
    clock.advance(1)
    expect([effects.apply("stun"), effects.get("stun")?.remaining]).toEqual([false, 1])
  })

  it("scales a smooth drain", () => {
    const { clock, health, effects } = setUp({
      bleed: { duration: 5, stacking: "count", drains: { health: 2 } },
    })
    effects.apply("bleed", { stacks: 2, strength: 1.5 })
    clock.advance(60)
    expect([health.value, health.getDrain("bleed")]).toEqual([70, undefined])
  })
})

it("clears with or without the effects that an end applies", () => {
  const table = defineEffects<object>()({
    frozen: { onEnd: (_, __, effects) => effects.apply("thawed") },
    thawed: {},
  })
  const effects = new Effects(new Clock(), {}, table)
  effects.apply("frozen")
  effects.clear({ followUps: false })
  expect(effects.active).toEqual([])
  effects.apply("frozen")
  effects.clear()
  expect(effects.has("thawed")).toBe(true)
})

describe("tags", () => {
  const table = {
    poison: { tags: ["debuff", "toxin"] },
    slow: { tags: ["debuff"] },
    rage: {},
    antidote: { duration: 2, immuneTo: ["toxin"] },
    purity: { removes: ["debuff", "toxin"] },
  }

  it("cleanse all that bear them", () => {
    const { effects, log } = setUp(table)
    for (const name of ["poison", "rage", "slow"]) effects.apply(name)
    const poison = effects.get("toxin")
    expect([effects.stacks("debuff"), effects.remove("debuff"), effects.remove("debuff")]).toEqual([
      2,
      true,
      false,
    ])
    expect([effects.active.map(({ name }) => name), poison?.endedBy]).toEqual([["rage"], "removal"])
    effects.apply("poison")
    effects.apply("purity")
    expect(log.slice(-3)).toEqual(["0 start poison", "0 end poison", "0 start purity"])
  })

  it("give immunity while its effect lasts", () => {
    const { clock, effects } = setUp(table)
    effects.apply("antidote")
    expect([effects.isImmuneTo("poison"), effects.apply("poison"), effects.apply("slow")]).toEqual([
      true,
      false,
      true,
    ])
    clock.advance(2)
    expect(effects.apply("poison")).toBe(true)
  })

  it("make stances that exclude each other, with no dip in between", () => {
    const stance = { tags: ["stance"], removes: ["stance"], modifiers: { maxHealth: 50 } }
    const { health, effects } = setUp({ bear: stance, ox: stance })
    effects.apply("bear")
    health.value = 150
    effects.apply("ox")
    effects.apply("ox")
    expect([effects.active.map(({ name }) => name), health.value, health.max]).toEqual([["ox"], 150, 150])
  })
})

it("leaves a stat of 20, capped at 20, at 20 after a +2 buff", () => {
  const { clock, stats, effects } = setUp({ buff: { duration: 1, modifiers: { capped: 2 } } })
  effects.apply("buff")
  clock.advance(1)
  expect(stats.get("capped")).toBe(20)
})

it("leaves stats exactly as they began, however effects came and went", () => {
  const step = fc.tuple(
    fc.constantFrom("a", "b", "c"),
    fc.double({ min: 0, max: 3, noNaN: true }),
    fc.boolean(),
  )
  const property = fc.property(fc.array(step), fc.constantFrom("clear", "dispose"), (steps, ending) => {
    const { clock, stats, health, effects } = setUp({
      a: { duration: 2, stacking: "count", modifiers: { speed: 0.1, capped: -0.7 }, drains: { health: 0.1 } },
      b: { duration: 3, stacking: "separate", modifiers: { speed: { multiply: 1.1, percent: 33.3 } } },
      c: { modifiers: { speed: { override: 0 }, maxHealth: { percent: -20 } } },
    })
    const before = stats.saveForm().state
    for (const [name, strength, applies] of steps) {
      if (applies) effects.apply(name, { strength })
      else effects.remove(name, { stacks: 1 })
      clock.advance(0.4)
    }
    effects[ending]()
    expect([stats.get("speed"), stats.get("capped"), health.max, health.netRate]).toEqual([500, 20, 100, 0])
    expect(stats.saveForm().state).toEqual(before)
  })
  fc.assert(property, seeded(100))
})

it("keeps the targets of one table apart", () => {
  const table = { haste: { duration: 1, modifiers: { speed: 1 } } }
  const [first, second] = [setUp(table), setUp(table)]
  first.effects.apply("haste")
  expect([first.stats.get("speed"), second.stats.get("speed"), second.effects.active]).toEqual([501, 500, []])
  expect(() => new Effects(new Clock(), {} as Target, table)).toThrow("target.stats")
})

it("throws at bad input, names it and changes nothing", () => {
  expect(() => setUp({ bad: { period: 0 } })).toThrow(/bad.period .* got 0/)
  expect(() => setUp({ bad: { duration: -1 } })).toThrow(/bad.duration .* got -1/)
  expect(() => setUp({ bad: { stacking: "count", limit: 1.5 } })).toThrow(/bad.limit .* got 1.5/)
  expect(() => setUp({ bad: { stacking: "pile" as "count" } })).toThrow('Unknown stacking "pile"')
  expect(() => setUp({ bad: { modifiers: { speed: Number.NaN } } })).toThrow(/speed .* got NaN/)
  expect(() => setUp({ bad: { drains: { health: Infinity } } })).toThrow(/bad.drains.health .* got Infinity/)

  const { effects, log } = setUp({ good: {} })
  expect(() => effects.apply("toString")).toThrow('Unknown effect "toString"')
  expect(() => effects.has("god")).toThrow('"god". Known: good')
  expect(() => effects.apply("good", { duration: Number.NaN })).toThrow(/duration .* got NaN/)
  expect(() => effects.apply("good", { strength: -1 })).toThrow(/strength .* got -1/)
  expect(() => effects.apply("good", { stacks: 0 })).toThrow(/stacks .* got 0/)
  expect(() => effects.apply("good", { source: {} as string })).toThrow("source must be")
  expect(() => effects.remove("good", { stacks: -1 })).toThrow(/stacks .* got -1/)
  expect([effects.active, log]).toEqual([[], []])
})

it("caps stacks times strength before a number overflows", () => {
  const { effects, stats, health } = setUp({
    double: { stacking: "count", modifiers: { speed: { multiply: 10 } } },
    bleed: { drains: { health: 10 } },
  })
  effects.apply("double", { stacks: 400 })
  effects.apply("bleed", { strength: 1e308 })
  expect([stats.get("speed"), health.getDrain("bleed")]).toEqual([500e12, 10e12])
  expect(() => setUp({ bad: { modifiers: { speed: { multiply: -1 } } } })).toThrow(
    /multiplier of bad .* got -1/,
  )
})
