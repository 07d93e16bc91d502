import { type EffectDefinition, Effects } from "@wickwork/abilities"
import { Clock, Collection, load, save } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { Stats } from "@wickwork/stats"
import { expect, it } from "vitest"

type Target = { stats: Stats<"power"> }

function setUp(table: Record<string, EffectDefinition<Target>>) {
  const clock = new Clock()
  const stats = new Stats({ power: 10 })
  const effects = new Effects(clock, { stats }, table)
  const log: string[] = []
  for (const event of ["start", "change", "tick", "end"] as const) {
    effects.on(event, ({ name }) => log.push(`${event} ${name}`))
  }
  return { clock, stats, effects, log }
}

it("calls each hook with the stats already settled, just before its event", () => {
  const note = ({ stats }: Target) => log.push(`power ${stats.get("power")}`)
  const hooks = { onStart: note, onChange: note, onTick: note, onEnd: note }
  const { clock, effects, log } = setUp({
    rage: { duration: 1, period: 1, stacking: "count", modifiers: { power: 1 }, ...hooks },
  })
  effects.apply("rage")
  effects.apply("rage")
  clock.advance(1)
  expect(log.join()).toBe("power 11,start rage,power 12,change rage,power 12,tick rage,power 10,end rage")
})

it("lets a hook trade its own effect for another, which holds at once", () => {
  const { effects, log } = setUp({
    chill: {
      stacking: "count",
      onChange({ stats }, { stacks }, own) {
        if (stacks === 2 && own.apply("freeze")) log.push(`power ${stats.get("power")}`)
      },
    },
    freeze: { removes: ["chill"], modifiers: { power: { override: 0 } } },
  })
  effects.apply("chill")
  effects.apply("chill")
  expect(log).toEqual(["start chill", "power 0", "change chill", "end chill", "start freeze"])
})

it("lets a tick remove its effect, a last tick refresh it, and an end apply it again", () => {
  const { clock, effects, log } = setUp({
    brief: { period: 1, onTick: (_, __, own) => own.remove("brief") },
    stubborn: { duration: 2, period: 2, onTick: (_, { ticks }, own) => ticks < 2 && own.apply("stubborn") },
    undying: { duration: 5, onEnd: (_, { endedBy }, own) => endedBy === "expiry" && own.apply("undying") },
  })
  for (const name of ["brief", "stubborn", "undying"]) effects.apply(name)
  clock.advance(5)
  expect(log.slice(3).join()).toBe(
    "tick brief,end brief,tick stubborn,change stubborn,tick stubborn,end stubborn,end undying,start undying",
  )
  effects.clear()
  expect(effects.active).toEqual([])
})

it("tells of a start before its end, even if a stat's listener removes the effect", () => {
  const { stats, effects, log } = setUp({ rage: { modifiers: { power: 5 } } })
  stats.on("change", () => effects.remove("rage"))
  effects.apply("rage")
  expect([log, stats.get("power")]).toEqual([["start rage", "end rage"], 10])
})

it("lets a hook dispose of everything, after which nothing is heard or pending", () => {
  const { clock, stats, effects, log } = setUp({
    doom: { period: 1, modifiers: { power: 1 }, onTick: (_, __, own) => own.dispose() },
    burn: { period: 1, onTick: () => log.push("burnt"), onEnd: () => log.push("ended") },
  })
  effects.apply("doom")
  effects.apply("burn")
  clock.advance(5)
  expect([log.slice(2), stats.get("power"), effects.apply("burn")]).toEqual([[], 10, false])
  expect(() => save({ clock })).not.toThrow()
})

it("finishes a cleanse whose hooks throw, and then passes the errors on", () => {
  const broken = { tags: ["bad"], modifiers: { power: 1 }, onEnd: () => expect.unreachable("broken") }
  const { stats, effects, log } = setUp({ a: broken, b: broken })
  effects.apply("a")
  effects.apply("b")
  expect(() => effects.remove("bad")).toThrow(AggregateError)
  effects.apply("a")
  expect([log.slice(2), stats.get("power")]).toEqual([["end a", "end b", "start a"], 11])
})

it("stops hooks that cause each other for ever", () => {
  const table = { loop: {}, calm: {} }
  const effects = new Effects(new Clock(), {}, table)
  effects.on("start", () => effects.remove("loop"))
  effects.on("end", () => effects.apply("loop"))
  expect(() => effects.apply("loop")).toThrow("Hooks keep applying and removing effects")
})

it("lets a hook load a checkpoint, and tells no more of the world that is gone", () => {
  const { clock, stats, effects, log } = setUp({
    doom: {
      onStart(_, __, own) {
        own.apply("rage")
        load({ clock, stats, effects }, checkpoint)
      },
    },
    rage: { duration: 1, modifiers: { power: 1 } },
  })
  const checkpoint = save({ clock, stats, effects })
  effects.apply("doom")
  expect([log, save({ clock, stats, effects })]).toEqual([[], checkpoint])
})

it("sets no more modifiers once a listener of the stats has loaded a checkpoint", () => {
  const { clock, stats, effects } = setUp({
    curse: { modifiers: { power: -1 } },
    cure: { modifiers: { power: 1 }, removes: ["curse"] },
  })
  effects.apply("curse")
  const checkpoint = save({ clock, stats, effects })
  const sources: string[] = []
  stats.on("modifiers", (source) => {
    if (sources.push(source) === 1) load({ clock, stats, effects }, checkpoint)
  })
  effects.apply("cure")
  expect([sources, save({ clock, stats, effects })]).toEqual([["cure"], checkpoint])
})

it("lets a poison kill a member of a collection, and calls no hook when a load rebuilds one", () => {
  const clock = new Clock()
  const log: string[] = []
  const poison: EffectDefinition<{ health: Meter }> = {
    period: 1,
    onTick: ({ health }) => health.add(-5),
    onStart: () => log.push("start"),
    onEnd: () => log.push("end"),
  }
  const makeBat = () => {
    const health = new Meter(clock, { max: 10 })
    const bat = { health, effects: new Effects(clock, { health }, { poison }) }
    health.on("empty", () => bats.remove(bat))
    return bat
  }
  const bats: Collection<{ bat: () => { effects: Effects<{ health: Meter }> } }> = new Collection({
    bat: makeBat,
  })
  bats.spawn("bat").effects.apply("poison")
  clock.advance(1.5)
  load({ clock, bats }, save({ clock, bats }))
  expect(bats.size).toBe(1)
  clock.advance(0.5)
  expect([bats.size, log]).toEqual([0, ["start"]])
})
