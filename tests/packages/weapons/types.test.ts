import { Clock, Random } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { Stats } from "@wickwork/stats"
import { Fighter, Mastery, rollPart, Tiers, Weapon, type WeaponStat } from "@wickwork/weapons"
import { expect, expectTypeOf, it } from "vitest"

const clock = new Clock()
const wielder = new Stats({ strength: 10, reach: 0 })
const makeSword = () =>
  new Weapon(clock, {
    parts: { blade: { damage: 12, reach: 3 }, grip: { weight: 1 }, gem: {} },
    base: { heat: { max: 5 } },
    wielder,
    scaling: { strength: { damage: { percent: 1 }, heat: 1 } },
    inherits: ["reach"],
  })

it("infers slots and stats from the parts and the base", () => {
  const sword = makeSword()
  expectTypeOf(sword.slots).toEqualTypeOf<("blade" | "grip" | "gem")[]>()
  expectTypeOf(sword.stats.names).toEqualTypeOf<(WeaponStat | "reach" | "weight" | "heat")[]>()
  sword.setPart("gem", { spread: 5, heat: 1 })
  const general: Weapon = sword
  expect(general.slots).toHaveLength(3)

  // @ts-expect-error a misspelt slot
  expect(() => sword.setPart("gme", {})).toThrow('Unknown slot "gme". Known: blade, grip, gem')
  // @ts-expect-error a misspelt slot
  expect(() => sword.preview("gme", {})).toThrow("gme")
  // @ts-expect-error a misspelt slot
  expect(() => sword.getPart("gme")).toThrow("gme")
  // @ts-expect-error a misspelt stat
  expect(() => sword.setPart("gem", { damgae: 1 })).toThrow("damgae")
  // @ts-expect-error a misspelt stat
  expect(() => sword.stats.get("damgae")).toThrow("damgae")
})

it("checks scaling, mastery and tiers against both sheets", () => {
  const parts = { blade: { damage: 1 } }
  // @ts-expect-error a misspelt stat of the wielder
  expect(() => new Weapon(clock, { parts, wielder, scaling: { strenght: { damage: 1 } } })).toThrow(
    "strenght",
  )
  // @ts-expect-error a misspelt stat of the weapon
  expect(() => new Weapon(clock, { parts, wielder, scaling: { strength: { damgae: 1 } } })).toThrow("damgae")
  // @ts-expect-error the weapon has no such stat
  expect(() => new Weapon(clock, { parts, wielder, inherits: ["reach"] })).toThrow("reach")
  // @ts-expect-error a misspelt stat
  expect(() => new Mastery(makeSword(), { curve: [1], perLevel: { cots: -1 } })).toThrow("cots")
  // @ts-expect-error a misspelt stat
  expect(() => new Tiers(makeSword(), { keen: { damgae: 1 } })).toThrow("damgae")
  // @ts-expect-error a misspelt tier
  expect(() => new Tiers(makeSword(), { keen: { damage: 1 } }).has("kene")).toThrow("kene")
})

it("types a rolled part", () => {
  const random = new Random(1)
  const weights = { common: 1, rare: 1 }
  const drop = rollPart(random, weights, {
    iron: { rarity: "common", modifiers: { damage: [1, 2] } },
    long: { rarity: "rare", modifiers: { reach: { percent: [1, 2] } } },
  })
  expectTypeOf(drop.kind).toEqualTypeOf<"iron" | "long">()
  expectTypeOf<keyof typeof drop.modifiers>().toEqualTypeOf<"damage" | "reach">()
  makeSword().setPart("blade", drop.modifiers)
  // @ts-expect-error a misspelt rarity
  expect(() => rollPart(random, weights, { iron: { rarity: "comon", modifiers: {} } })).toThrow("comon")
})

it("types a fighter's owner, and takes a meter with named levels", () => {
  const health = new Meter(clock, { max: 1, thresholds: { low: 0.5 }, bands: { hurt: 0, well: 1 } })
  const fighter = new Fighter(clock, { health, owner: { x: 1 } })
  fighter.addHook("guard", (hit) =>
    expectTypeOf(hit.attacker?.owner).toEqualTypeOf<{ x: number } | undefined>(),
  )
  // @ts-expect-error a misspelt stage
  expect(() => fighter.addHook("gaurd", () => {})).toThrow("gaurd")
  // @ts-expect-error a misspelt immunity
  expect(() => new Fighter(clock, { health, immuneTo: ["knockbak"] })).toThrow("knockbak")
})
