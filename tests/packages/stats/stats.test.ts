import { Clock, load, save } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { Stats } from "@wickwork/stats"
import { describe, expect, it } from "vitest"

const makeHero = () =>
  new Stats({
    // Declared before what it needs, which is allowed.
    toughness: { from: ["maxHealth", "strength"], base: (maxHealth, strength) => maxHealth + strength },
    maxHealth: { from: ["strength"], base: (strength) => strength * 10, min: 1 },
    strength: 10,
    speed: { base: 500, min: 100, max: 900 },
  })

describe("modifiers", () => {
  it("make (base + adds) x (1 + percents) x multipliers", () => {
    const stats = new Stats({ power: 10 })
    stats.setModifiers("a", { power: { multiply: 2, percent: 30 } })
    stats.setModifiers("b", { power: { multiply: 3, percent: 20, add: 4 } })
    stats.setModifiers("c", { power: 6 })
    expect(stats.get("power")).toBe(180)
  })

  it("give 550 and then 600 for one and then two of +10% on 500", () => {
    const stats = makeHero()
    const speeds = ["boots", "wind"].map((source) => {
      stats.setModifiers(source, { speed: { percent: 10 } })
      return stats.get("speed")
    })
    expect(speeds).toEqual([550, 600])
  })

  it("leave a stat of 20, capped at 20, as it was", () => {
    const stats = new Stats({ wit: { base: 20, max: 20 } })
    stats.setModifiers("tea", { wit: 2 })
    expect(stats.get("wit")).toBe(20)
    stats.clearModifiers("tea")
    expect(stats.get("wit")).toBe(20)
  })

  it("replace all that their source had, and are copied", () => {
    const stats = makeHero()
    const boots = { speed: { add: 1 } }
    stats.setModifiers("boots", { strength: 2, speed: 50 })
    stats.setModifiers("boots", boots)
    boots.speed.add = 99
    stats.setModifiers("amulet", { speed: 1, strength: undefined })
    expect([stats.get("strength"), stats.get("speed"), stats.sources]).toEqual([10, 502, ["amulet", "boots"]])
    expect([stats.getModifiers("boots"), stats.getModifiers("hat")]).toEqual([{ speed: { add: 1 } }, {}])
  })

  it("apply several times over for stacks, and not at all for none", () => {
    const stats = makeHero()
    stats.setModifiers("rage", { strength: { add: 1, percent: 10, multiply: 2 } }, 3)
    expect(stats.get("strength")).toBe(135.2)
    stats.setModifiers("rage", { strength: { override: 1 } }, 0)
    expect([stats.get("strength"), stats.sources]).toEqual([10, []])
  })

  it("give way to the lowest override, within the bounds", () => {
    const stats = makeHero()
    stats.setModifiers("boots", { speed: 50 })
    stats.setModifiers("cart", { speed: { override: 800 } })
    expect(stats.get("speed")).toBe(800)
    stats.setModifiers("anchor", { speed: { override: 0 } })
    expect(stats.get("speed")).toBe(100)
  })
})

describe("bases and derived stats", () => {
  it("follow a new base through a chain, with modifiers of their own", () => {
    const stats = makeHero()
    stats.setModifiers("tank", { maxHealth: { percent: 50 }, strength: 1 })
    stats.setBase("strength", 19)
    expect(stats.names.map((stat) => stats.get(stat))).toEqual([320, 300, 20, 500])
    expect([stats.getBase("strength"), stats.getBase("maxHealth")]).toEqual([19, 200])
    expect(() => stats.setBase("maxHealth", 1)).toThrow("maxHealth is derived")
  })

  it("refuse a cycle by name", () => {
    const needs = <Name extends string>(name: Name) => ({ from: [name], base: (value: number) => value })
    expect(() => new Stats({ lead: needs("a"), a: needs("b"), b: needs("a") })).toThrow("cycle: a -> b -> a")
    expect(() => new Stats({ a: needs("a") })).toThrow("cycle: a -> a")
  })

  it("are separate for sheets made from one table, and for a clone", () => {
    const table = { strength: 10 }
    const [first, second] = [new Stats(table), new Stats(table)]
    table.strength = 0
    first.setBase("strength", 20)
    first.setModifiers("ring", { strength: 1 })
    second.setModifiers("ring", { strength: 2 })
    const clone = first.clone()
    clone.setModifiers("belt", { strength: 5 })
    expect([first, second, clone].map((stats) => stats.get("strength"))).toEqual([21, 12, 26])
  })
})

describe("events", () => {
  it("come once for each stat that moved, after all are up to date", () => {
    const stats = makeHero()
    const heard: unknown[] = []
    stats.on("modifiers", (source) => heard.push(source))
    stats.on("change", (...change) => heard.push([...change, stats.get("toughness")]))
    stats.setModifiers("ring", { strength: 1, speed: 0 })
    expect(heard.splice(0)).toEqual([
      "ring",
      ["strength", 11, 10, 121],
      ["maxHealth", 110, 100, 121],
      ["toughness", 121, 110, 121],
    ])
    stats.setModifiers("ring", { strength: { percent: 10 } })
    stats.clearModifiers("hat")
    stats.setBase("speed", 500)
    expect(heard).toEqual(["ring"])
  })

  it("let a meter's max follow a stat, without a dip while a source is replaced", () => {
    const stats = makeHero()
    const health = new Meter(new Clock(), { max: stats.live("maxHealth") })
    stats.setModifiers("armour", { maxHealth: 50 })
    health.add(100)
    stats.setModifiers("armour", { maxHealth: 60 })
    expect([health.value, health.max]).toEqual([150, 160])
    stats.clearModifiers("armour")
    expect([health.value, health.max]).toEqual([100, 100])
  })
})

describe("explain", () => {
  it("lists each source's share, and what the bounds took", () => {
    const stats = makeHero()
    stats.setModifiers("wind", { speed: { multiply: 2 } })
    stats.setModifiers("boots", { speed: { add: 100, percent: 10 } })
    stats.setModifiers("ring", { strength: 1 })
    expect(stats.explain("speed")).toEqual({
      base: 500,
      sources: [
        { source: "boots", add: 100, percent: 10, share: 160 },
        { source: "wind", multiply: 2, share: 660 },
      ],
      clamped: -420,
      value: 900,
    })
  })
})

it("gives 150 and then 100 for base 100 with a +50 item that is saved, loaded and taken off", () => {
  const [saved, loaded] = [new Stats({ power: 100 }), new Stats({ power: 100 })]
  saved.setModifiers("item", { power: 50 })
  load(loaded, JSON.parse(JSON.stringify(save(saved))))
  expect(loaded.get("power")).toBe(150)
  loaded.clearModifiers("item")
  expect(loaded.get("power")).toBe(100)
})

it("works out again only the derived stats that a change reaches", () => {
  const worked: string[] = []
  const noting =
    (name: string) =>
    (...from: number[]) => {
      worked.push(name)
      return from.reduce((sum, value) => sum + value)
    }
  const stats = new Stats({
    power: { from: ["attack", "defence"], base: noting("power") },
    attack: { from: ["strength"], base: noting("attack"), max: 15 },
    defence: { from: ["armour"], base: noting("defence") },
    strength: 10,
    armour: 1,
  })
  worked.length = 0
  stats.setModifiers("belt", { strength: 5 })
  stats.setBase("strength", 20)
  expect([worked, stats.get("power")]).toEqual([["attack", "power", "attack"], 16])
})

describe("bad input", () => {
  const makeSheet = () => new Stats({ a: 1, inverse: { from: ["a"], base: (a) => 1 / a } })
  type Sheet = ReturnType<typeof makeSheet>

  it.each<[string, (stats: Sheet) => unknown]>([
    ["a must be a finite number, got NaN", (stats) => stats.setBase("a", Number.NaN)],
    ["inverse must be a finite number, got Infinity", (stats) => stats.setBase("a", -1)],
    ["inverse must be a finite number, got Infinity", (stats) => stats.setModifiers("ring", { a: -1 })],
    ["got Infinity", (stats) => stats.setModifiers("ring", { a: { add: 1e300, multiply: 1e300 } })],
    ["got NaN", (stats) => stats.setModifiers("ring", { a: 5, inverse: { percent: Number.NaN } })],
    ["got NaN", (stats) => stats.setModifiers("ring", { a: { override: 1, multiply: -1 } }, 0.5)],
    ['got "5"', (stats) => stats.setModifiers("ring", { a: "5" as never })],
    ["got null", (stats) => stats.setModifiers("ring", { a: null as never })],
    ["times", (stats) => stats.setModifiers("ring", { a: 1 }, Number.NaN)],
    ["source must be", (stats) => stats.setModifiers(1 as never, { a: 1 })],
    ["modifiers of ring", (stats) => stats.setModifiers("ring", 5 as never)],
    ["Unknown stat", (stats) => stats.get("constructor" as never)],
    ['Unknown stat "b"', (stats) => load(stats, { ...save(stats), bases: [["b", 1]] })],
    ["got null", (stats) => load(stats, { ...save(stats), modifiers: [["ring", { a: { add: null } }]] })],
  ])("throws %s, and changes nothing", (message, act) => {
    const stats = makeSheet()
    stats.setModifiers("ring", { a: 1 })
    stats.on("change", () => expect.unreachable())
    const before = save(stats)
    expect(() => act(stats)).toThrow(message)
    expect([save(stats), stats.get("a"), stats.get("inverse")]).toEqual([before, 2, 0.5])
  })

  it("does not include a save that would only be wrong halfway through loading", () => {
    const [saved, loaded] = [makeSheet(), makeSheet()]
    saved.setModifiers("ring", { a: 4 })
    saved.setModifiers("curse", { a: -1 })
    saved.setBase("a", 0)
    load(loaded, save(saved))
    expect(loaded.get("a")).toBe(3)
  })

  it("is refused in a table", () => {
    expect(() => new Stats({ a: Number.NaN })).toThrow("a must be")
    expect(() => new Stats({ a: { min: 2, max: 1 } })).toThrow("The max of a")
    expect(() => new Stats({ a: { min: Infinity } })).toThrow("The min of a")
    expect(() => new Stats({ a: { base: () => 1 } })).toThrow('needs both "from"')
    expect(() => new Stats({ a: 1, b: { from: ["a"] } })).toThrow('needs both "from"')
  })
})
