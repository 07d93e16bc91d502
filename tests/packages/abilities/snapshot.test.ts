import { load, save } from "@wickwork/core"
import { expect, it } from "vitest"
import formatOne from "./fixtures/format-1.json" with { type: "json" }
import { makeWorld } from "./fixtures/world.ts"

it("a snapshot of format 1 loads mid-cast and mid-poison, and continues", () => {
  const log: string[] = []
  const world = makeWorld((hook) => log.push(`${world.clock.now} ${hook}`))
  const { clock, effects, loadout, caster, health, stats } = world
  const { bolt, fire } = loadout.abilities
  fire.on("finish", () => log.push(`${clock.now} fire`))
  bolt.on("ready", () => log.push(`${clock.now} bolt`))
  load(world, formatOne)

  expect(caster.current).toBe(fire)
  expect([fire.castRemaining, bolt.charges, bolt.remaining]).toEqual([0.75, 0, 0.5])
  expect([loadout.nameIn("q"), loadout.nameIn("e"), stats.get("maxHealth")]).toEqual(["bolt", "fire", 130])
  expect(effects.active).toMatchObject([
    { name: "poison", source: "serpent", strength: 2, remaining: 1.5, ticks: 1 },
    { name: "tank", remaining: Infinity },
  ])
  effects.remove("tank")
  clock.advance(10)
  expect(log).toEqual(["2 bolt", "2.25 fire", "3 onEnd", "4 bolt"])
  expect([health.value, health.max]).toEqual([88, 100])
})

it.each([
  ["effects.active.0.name", "plague"],
  ["effects.active.0.stacks", 0],
  ["effects.active.0.strength", "2"],
  ["effects.active.0.left", -1],
  ["effects.active.0.period", undefined],
  ["effects.active.0.elapsed", 9e9],
  ["effects.active.0", null],
  ["loadout.limit", 1],
  ["loadout.equipped.0.0", "e"],
  ["loadout.equipped.0.0", "z"],
  ["loadout.equipped.0.1", "fire"],
  ["loadout.equipped.0.1", "nova"],
  ["loadout.abilities.bolt.waits", [1, 1, 1, 1]],
  ["loadout.abilities.bolt.waits.0", -5],
  ["loadout.abilities.fire.underWay.0.length", 1],
])("a snapshot with %s of %j is refused, and changes nothing", (path, value) => {
  const data = structuredClone(formatOne)
  const keys = path.split(".")
  const holder = keys.slice(0, -1).reduce<object>((inside, key) => Reflect.get(inside, key), data)
  Reflect.set(holder, keys.at(-1) as string, value)
  const world = makeWorld()
  const before = save(world)
  expect(() => load(world, data)).toThrow(`Cannot load "${keys[0]}`)
  expect(save(world)).toEqual(before)
})
