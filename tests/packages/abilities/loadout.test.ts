import { Ability, Cast, Loadout } from "@wickwork/abilities"
import { Clock, save } from "@wickwork/core"
import { expect, it } from "vitest"

function setUp(options: { capacity?: number; lockWhileCooling?: boolean } = {}) {
  const clock = new Clock()
  const abilities = {
    bolt: new Ability(clock, { cooldown: 5 }),
    gust: new Ability(clock, { cooldown: 5 }),
    fire: new Cast(clock, { duration: 2 }),
  }
  const loadout = new Loadout({ abilities, slots: [0, 1, 2], ...options })
  const log: string[] = []
  loadout.on("change", (slot, name, previous) => log.push(`${slot}: ${previous} to ${name}`))
  return { clock, loadout, log, ...abilities }
}

it("fills free slots up to its capacity, and then only swaps", () => {
  const { loadout, log, gust } = setUp({ capacity: 2 })
  expect([loadout.equip("bolt"), loadout.equip("bolt"), loadout.full]).toEqual([true, true, false])
  expect([loadout.equip("gust"), loadout.equip("fire"), loadout.equip("fire", 2)]).toEqual([
    true,
    false,
    false,
  ])
  expect(loadout.equip("fire", 0)).toBe(true)
  expect(log).toEqual(["0: undefined to bolt", "1: undefined to gust", "0: bolt to fire"])
  expect([loadout.equipped, loadout.slotOf("bolt"), loadout.slotOf("fire")]).toEqual([
    ["fire", "gust"],
    undefined,
    0,
  ])
  expect(loadout.get(1)).toBe(gust)
  loadout.capacity = 3
  expect([loadout.equip("bolt"), loadout.nameIn(2)]).toEqual([true, "bolt"])
})

it("trades the places of two that are equipped, before anyone hears of it", () => {
  const { loadout, fire } = setUp({ capacity: 2 })
  loadout.equip("bolt")
  loadout.equip("fire")
  loadout.use(1)
  const seen: string[] = []
  loadout.on("change", () => seen.push(loadout.equipped.join()))
  loadout.equip("fire", 0)
  expect([seen, fire.casting]).toEqual([["fire,bolt", "fire,bolt"], true])
  expect([loadout.equip("fire", 2), loadout.nameIn(0), loadout.use(0)]).toEqual([true, undefined, false])
})

it("keeps a cooldown running through any swap", () => {
  const { clock, loadout, bolt } = setUp()
  loadout.equip("bolt")
  expect(loadout.use(0)).toBe(true)
  loadout.equip("gust", 0)
  clock.advance(2)
  loadout.equip("bolt")
  expect([loadout.use(1), bolt.remaining]).toEqual([false, 3])
})

it("can lock in an ability that is cooling", () => {
  const { clock, loadout } = setUp({ lockWhileCooling: true })
  loadout.equip("bolt")
  loadout.use(0)
  expect([loadout.unequip(0), loadout.equip("gust", 0), loadout.equip("bolt", 1)]).toEqual([
    false,
    false,
    true,
  ])
  clock.advance(5)
  expect([loadout.unequip(1), loadout.unequip(1)]).toEqual([true, false])
})

it("interrupts a cast that leaves", () => {
  const { loadout, fire } = setUp()
  loadout.equip("fire")
  loadout.use(0)
  loadout.equip("bolt", 0)
  expect(fire.casting).toBe(false)
})

it("disposes of every ability", () => {
  const { clock, loadout, gust } = setUp()
  loadout.equip("bolt")
  gust.use()
  loadout.dispose()
  expect([loadout.use(0), loadout.equip("fire"), loadout.unequip(0)]).toEqual([false, false, false])
  expect(() => save({ clock })).not.toThrow()
})

it("throws at bad input, and names it", () => {
  expect(() => setUp({ capacity: 4 })).toThrow(/capacity .* to 3, got 4/)
  expect(() => new Loadout({ abilities: {}, slots: ["q", "q"] })).toThrow("A slot repeats in q,q")
  const { loadout } = setUp()
  loadout.equip("bolt")
  expect(() => (loadout.capacity = 0)).toThrow(/capacity .* from 1 to 3, got 0/)
})
