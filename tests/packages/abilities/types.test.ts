import {
  Ability,
  type ActiveEffect,
  Cast,
  defineEffects,
  Effects,
  type EffectTable,
  Hold,
  Loadout,
} from "@wickwork/abilities"
import { Clock } from "@wickwork/core"
import { Battery, Meter } from "@wickwork/meters"
import { Stats } from "@wickwork/stats"
import { expect, expectTypeOf, it } from "vitest"

const clock = new Clock()
const stats = new Stats({ strength: 10 })
const health = new Meter(clock, { max: 100, thresholds: { low: 10 } })
const target = { stats, health }

it("infers the names of effects and tags, and the type of the target", () => {
  const effects = new Effects(clock, target, {
    poison: { duration: 6, period: 2, tags: ["debuff", "toxin"], onTick: (hit) => hit.health.add(-5) },
    stun: { duration: 1, tags: ["debuff", "stunned"] },
    rage: {
      modifiers: { strength: { percent: 50 } },
      drains: { health: 1 },
      immuneTo: ["stunned", "poison"],
    },
  })
  expectTypeOf(effects.apply).parameter(0).toEqualTypeOf<"poison" | "stun" | "rage">()
  expectTypeOf(effects.has)
    .parameter(0)
    .toEqualTypeOf<"poison" | "stun" | "rage" | "debuff" | "toxin" | "stunned">()
  effects.on("end", (effect) =>
    expectTypeOf(effect).toEqualTypeOf<ActiveEffect<"poison" | "stun" | "rage">>(),
  )
  const general: Effects = effects
  expect(general.active).toEqual([])

  // @ts-expect-error a misspelt effect
  expect(() => effects.apply("posion")).toThrow('Unknown effect "posion"')
  // @ts-expect-error a tag cannot be applied
  expect(() => effects.apply("debuff")).toThrow('Unknown effect "debuff"')
  // @ts-expect-error a misspelt tag
  expect(() => effects.remove("debuf")).toThrow('"debuf"')

  const bolt: Ability = new Ability(clock, { effects, requires: ["rage"], blockedWhile: ["stunned"] })
  expect(bolt.missingTag).toBe("rage")
  // @ts-expect-error a misspelt tag
  expect(() => new Ability(clock, { effects, blockedWhile: ["stuned"] })).toThrow('"stuned"')
  // @ts-expect-error a misspelt tag
  expect(() => new Hold(clock, { duration: 1, effects, requires: ["rgae"] })).toThrow('"rgae"')
})

it("refuses a misspelling inside the table", () => {
  // @ts-expect-error a misspelt stat
  expect(() => new Effects(clock, target, { rage: { modifiers: { strenght: 1 } } })).toThrow('"strenght"')
  // @ts-expect-error a misspelt meter
  expect(() => new Effects(clock, target, { burn: { drains: { helth: 1 } } })).toThrow("target.helth")
  // @ts-expect-error a target with no stats
  expect(() => new Effects(clock, { health }, { rage: { modifiers: { strength: 1 } } })).toThrow(
    "target.stats",
  )
  // @ts-expect-error a misspelt tag
  expect(() => new Effects(clock, target, { a: { tags: ["fire"] }, b: { immuneTo: ["fier"] } })).toThrow(
    "fier",
  )
  // @ts-expect-error a misspelt effect
  expect(() => new Effects(clock, target, { burn: {}, wet: { removes: ["brun"] } })).toThrow("brun")
})

it("types a shared table, and the effects that its hooks apply", () => {
  const table = defineEffects<{ health: Meter }>()({
    chill: { tags: ["cold"], onStart: (_target, _effect, effects) => effects.apply("freeze") },
    freeze: { removes: ["cold"], onEnd: ({ health }) => health.add(-1) },
    // @ts-expect-error a misspelt effect
    thaw: { onEnd: (_target, _effect, effects) => effects.apply("frezee") },
  })
  const effects = new Effects(clock, target, table)
  expectTypeOf(effects.has).parameter(0).toEqualTypeOf<"chill" | "freeze" | "thaw" | "cold">()
  effects.apply("chill")
  expect(effects.has("freeze")).toBe(true)
})

it("lets a target hold its own effects", () => {
  type Name = "rage" | "calm"
  const table: EffectTable<Actor, Name, "mood"> = {
    rage: { tags: ["mood"], modifiers: { strength: 5 }, onEnd: (actor) => actor.effects.apply("calm") },
    calm: { tags: ["mood"] },
  }
  class Actor {
    stats = new Stats({ strength: 10 })
    effects: Effects<Actor, Name, "mood"> = new Effects<Actor, Name, "mood">(clock, this, table)
  }
  const { effects } = new Actor()
  effects.apply("rage")
  effects.remove("mood")
  expect(effects.has("calm")).toBe(true)
})

it("infers a loadout's abilities and slots, and keeps a cast's events off an ability", () => {
  const bolt = new Ability(clock, { cost: [[new Battery(clock, { lasts: 9 }), stats.live("strength")]] })
  const fireball = new Cast(clock, { duration: 1 })
  const loadout = new Loadout({ abilities: { bolt, fireball }, slots: ["q", "w"] })
  expectTypeOf(loadout.nameIn("q")).toEqualTypeOf<"bolt" | "fireball" | undefined>()
  expectTypeOf(loadout.abilities.fireball).toEqualTypeOf<Cast>()
  // @ts-expect-error a misspelt ability
  expect(() => loadout.equip("blot")).toThrow('Unknown ability "blot"')
  // @ts-expect-error a misspelt slot
  expect(() => loadout.equip("bolt", "e")).toThrow('Unknown slot "e"')
  // @ts-expect-error a slot that it does not have
  expect(() => new Loadout({ abilities: { bolt }, slots: [1, 2] }).use(3)).toThrow('Unknown slot "3"')
  // @ts-expect-error only a cast finishes
  bolt.on("finish", () => {})
})
