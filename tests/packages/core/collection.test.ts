import { Clock, Collection, load, plain, Random, save } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { describe, expect, it, vi } from "vitest"

/** A world whose boss factory has every sort of side effect. */
function makeWorld() {
  const clock = new Clock()
  const random = new Random(1)
  const tally = plain({ spawned: { bosses: 0 } })
  const untouched = plain({ bag: ["key"] })
  const mana = new Meter(clock, { max: 50 })
  const flap = vi.fn()
  const bats = new Collection({
    bat: (max: number, _name?: string) => ({
      health: new Meter(clock, { max }),
      wings: [clock.every(1, flap)],
    }),
  })
  const bosses = new Collection({
    boss: (max: number) => {
      const roar = clock.every(2, () => {})
      mana.setDrain(`boss${tally.spawned.bosses++}`, random.range(1, 2))
      bats.spawn("bat", 1)
      return { roar, health: new Meter(clock, { max }) }
    },
  })
  return { clock, random, tally, untouched, mana, bats, bosses, flap }
}

describe("a collection", () => {
  it("lists members oldest first, and disposes of those removed", () => {
    const { clock, bats, flap } = makeWorld()
    const [first, second] = [bats.spawn("bat", 1), bats.spawn("bat", 2, undefined)]
    expect([...bats].map((bat) => bat.health.max)).toEqual([1, 2])
    expect([bats.remove(first), bats.remove(first), bats.size]).toEqual([true, false, 1])
    clock.advance(1)
    bats.dispose()
    clock.advance(5)
    expect([flap.mock.calls.length, bats.size, second.wings[0]?.active]).toEqual([1, 0, false])
  })

  it("refuses arguments that are not plain data, before building anything", () => {
    const world = makeWorld()
    expect(() => world.bats.spawn("bat", 1, (() => {}) as never)).toThrow("the arguments of bat.1")
    expect(save(world)).toEqual(save(makeWorld()))
  })

  it("is rebuilt on load, without repeating what its factories did", () => {
    const [source, world] = [makeWorld(), makeWorld()]
    source.bosses.spawn("boss", 30).health.add(-5)
    source.clock.advance(0.5)
    const old = world.bats.spawn("bat", 9)
    load(world, save(source))
    expect([...world.bosses].map((boss) => boss.health.value)).toEqual([25])
    expect([old.wings[0]?.active, world.bats.size]).toEqual([false, 1])
    expect(save(world)).toEqual(save(source))
  })

  it("can be loaded into a world whose data has gone bad", () => {
    const world = makeWorld()
    const data = save(world)
    world.tally.spawned.bosses = Number.NaN
    load(world, data)
    expect(world.tally.spawned.bosses).toBe(0)
  })

  it.each<[string, object]>([
    ['"bosses.members.1": Unknown kind "imp"', { kind: "imp", args: [] }],
    ['"bosses.members.1": max must be', { kind: "boss", args: [-1] }],
    ['"bosses.members.1": it is missing', { kind: "boss", args: [1] }],
  ])("undoes what factories did when a load is refused: %s", (message, recipe) => {
    const world = makeWorld()
    const boss = world.bosses.spawn("boss", 30)
    const data = JSON.parse(JSON.stringify(save(world)))
    data.bosses.recipes.push(recipe)
    world.clock.advance(0.5)
    const before = save(world)
    const bag = world.untouched.bag

    expect(() => load(world, data)).toThrow(message)
    expect(save(world)).toEqual(before)
    expect([...world.bosses][0]).toBe(boss)
    expect(world.untouched.bag).toBe(bag)
  })

  it("refuses to save what a load would make two of", () => {
    const world = makeWorld()
    expect(() => save({ ...world, again: world.bats })).toThrow('"again" and "bats" are the same part')
    const pet = world.bats.spawn("bat", 1)
    expect(() => save({ ...world, pet })).toThrow('"pet.health" and "bats.members.0.health"')
    expect(() => save({ ...world, again: world.random })).not.toThrow()
  })

  it("refuses a part that two members share, or that is listed before its member, but not one that a member lists twice", () => {
    const clock = new Clock()
    const alarm = clock.timer(() => {})
    const guards = new Collection({ guard: () => ({ alarm, again: [alarm] }) })
    guards.spawn("guard")
    expect(() => save({ clock, guards })).not.toThrow()
    expect(() => save({ clock, alarm, guards })).toThrow('"guards.members.0.alarm" and "alarm"')
    guards.spawn("guard")
    expect(() => save({ clock, guards })).toThrow('"guards.members.1.alarm" and "guards.members.0.again.0"')
  })

  it("remembers arguments as they were given", () => {
    const make = () =>
      new Collection({ imp: (at: { x: number }, range: number) => ({ at: () => [at.x, range] }) })
    const [source, copy] = [make(), make()]
    const at = { x: 1 }
    source.spawn("imp", at, Infinity)
    at.x = 2
    load(copy, JSON.parse(JSON.stringify(save(source))))
    expect([...copy].map((imp) => imp.at())).toEqual([[1, Infinity]])
  })
})
