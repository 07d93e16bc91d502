import {
  Clock,
  Collection,
  Emitter,
  load,
  type Parts,
  plain,
  Random,
  type Saveable,
  SaveSlot,
  save,
  type Timer,
} from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { expect, expectTypeOf, it } from "vitest"
import { z } from "zod"

it("compiles the first screen of the API", () => {
  const clock = new Clock()
  const timer = clock.after(2, () => {})
  const combat = clock.child()
  combat.setScale("exploring", 0)
  combat.clearScale("exploring")
  const random = new Random(42)
  const power = new Meter(clock, { max: 100, rate: -0.1 })
  const data = save({ clock, combat, timer, random, power })
  clock.advance(1)
  load({ clock, combat, timer, random, power }, data)
  expect(timer.remaining).toBe(2)
})

it("types events by name", () => {
  interface Events {
    scored: [points: number]
    over: []
  }
  const events = new Emitter<Events>()
  events.on("scored", (points) => expectTypeOf(points).toEqualTypeOf<number>())
  events.send("over")
  // @ts-expect-error a misspelt event
  events.on("scord", () => {})
  // @ts-expect-error a wrong argument
  events.send("scored", "ten")
  // @ts-expect-error a missing argument
  events.send("scored")
})

it("saves worlds and members that are typed by interfaces", () => {
  interface Bat {
    health: Meter
    young: Bat[]
    flap(): void
  }
  interface World {
    clock: Clock
    doors: readonly { closer: Timer }[]
    pet: Bat
    hero: { score: number } & Saveable
    bats: Collection<{ bat: (max: number) => Bat }>
  }
  const clock = new Clock()
  const bat = (max: number): Bat => ({ health: new Meter(clock, { max }), young: [], flap() {} })
  const world: World = {
    clock,
    doors: [],
    pet: bat(1),
    hero: plain({ score: 0 }),
    bats: new Collection({ bat }),
  }
  expectTypeOf(world.bats.spawn("bat", 3)).toEqualTypeOf<Bat>()
  load(world, save(world))
  const roundTrip = <Given extends Parts>(parts: Given | Saveable) => load(parts, save(parts))
  roundTrip({ clock: new Clock() })

  // @ts-expect-error a number is not a part
  expect(() => save({ clock, score: 5 })).toThrow('"score"')
  // @ts-expect-error nor is an object that plain() has not marked
  expect(() => save({ clock, hero: { score: 5 } })).toThrow('"hero.score"')
  // @ts-expect-error a misspelt kind
  expect(() => world.bats.spawn("bta", 3)).toThrow('"bta"')
  // @ts-expect-error a wrong argument
  expect(() => world.bats.spawn("bat", "three")).toThrow('"three"')
})

it("takes a slot's type from its schema", () => {
  const slot = new SaveSlot(() => localStorage, "game", {
    schema: z.object({ coins: z.number().default(0) }),
    migrations: { 0: (old: { gold: number }) => ({ coins: old.gold }) },
  })
  expectTypeOf(slot.read).returns.toEqualTypeOf<{ coins: number } | undefined>()
  expectTypeOf(slot.write).parameter(0).toEqualTypeOf<{ coins?: number | undefined }>()
})
