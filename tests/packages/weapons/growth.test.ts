import { Clock, load, Random, save } from "@wickwork/core"
import { Mastery, partRoller, rollPart, spreadAngles, Tiers, Weapon } from "@wickwork/weapons"
import { describe, expect, it } from "vitest"

const makePistol = () => new Weapon(new Clock(), { parts: { body: { cost: 10, rate: 2 } } })

describe("Mastery", () => {
  it("makes a weapon cheaper as it kills, up to its last level", () => {
    const pistol = makePistol()
    const mastery = new Mastery(pistol, { curve: [2, 3], perLevel: { cost: { percent: -10 } } })
    const costs = Array.from({ length: 7 }, () => {
      mastery.addKill()
      return pistol.stats.get("cost")
    })
    expect(costs).toEqual([10, 9, 9, 9, 8, 8, 8])
    expect(pistol.stats.explain("cost").sources[1]).toEqual({ source: "mastery", percent: -20, share: -2 })
  })
})

describe("Tiers", () => {
  const table = {
    dual: { rate: { multiply: 2 } },
    heavy: { knockback: 40 },
    quad: { rate: { multiply: 2 } },
    burning: {},
  }

  it("goes up one tier or several, keeps those before, and is refused at the top", () => {
    const pistol = makePistol()
    const tiers = new Tiers(pistol, table)
    const heard: string[] = []
    tiers.on("upgrade", (tier) => heard.push(`${tier} ${pistol.stats.get("rate")}`))
    expect([tiers.tier, pistol.stats.get("rate")]).toEqual([undefined, 2])
    expect([tiers.upgrade(), tiers.upgrade("quad"), tiers.upgrade("heavy")]).toEqual([true, true, false])
    expect([tiers.tier, tiers.has("heavy"), tiers.has("burning")]).toEqual(["quad", true, false])
    expect([tiers.upgrade(), tiers.upgrade(), pistol.stats.get("knockback")]).toEqual([true, false, 40])
    expect(heard).toEqual(["dual 4", "heavy 8", "quad 8", "burning 8"])
  })

  it.each([-1, 0.5, 5])("refuses a save that has reached tier %d", (reached) => {
    const tiers = new Tiers(makePistol(), table)
    expect(() => load(tiers, { ...save(tiers), reached })).toThrow("cannot take")
  })
})

describe("spreadAngles", () => {
  it("fans projectiles evenly, and aims a single one straight", () => {
    expect([spreadAngles(3, 30), spreadAngles(2.9, 30), spreadAngles(1, 30), spreadAngles(0, 30)]).toEqual([
      [-15, 0, 15],
      [-15, 15],
      [0],
      [],
    ])
  })

  it("scatters each across its own slice of the cone", () => {
    const random = new Random(1)
    const volleys = Array.from({ length: 300 }, () => spreadAngles(2, 20, random))
    const rangeOf = (index: number) => {
      const angles = volleys.map((volley) => volley[index] as number)
      return [Math.floor(Math.min(...angles)), Math.floor(Math.max(...angles))]
    }
    expect([rangeOf(0), rangeOf(1)]).toEqual([
      [-10, -1],
      [0, 9],
    ])
  })

  it("refuses too many projectiles and a negative spread", () => {
    expect(() => spreadAngles(1001, 0)).toThrow("got 1001")
    expect(() => spreadAngles(1, -1)).toThrow("got -1")
  })
})

describe("rollPart", () => {
  const weights = { common: 3, rare: 1, mythic: 50, cursed: 0 }
  const rollMany = (seed: number) => {
    const random = new Random(seed)
    return Array.from({ length: 2000 }, () =>
      rollPart(random, weights, {
        iron: { rarity: "common", modifiers: { damage: [8, 10], rate: 2 } },
        tin: { rarity: "common", modifiers: {} },
        runic: { rarity: "rare", modifiers: { damage: { add: 1, multiply: [1.1, 1.5] } } },
        hexed: { rarity: "cursed", modifiers: {} },
      }),
    )
  }

  it("draws rarities by weight, however many recipes each has, and the same for one seed", () => {
    const drops = rollMany(1)
    const shareOf = (kind: string) => drops.filter((drop) => drop.kind === kind).length / drops.length
    expect(shareOf("runic")).toBeCloseTo(0.25, 1)
    expect(shareOf("iron")).toBeCloseTo(0.375, 1)
    expect(shareOf("hexed")).toBe(0)
    expect(rollMany(1)).toEqual(drops)
    expect(rollMany(2)).not.toEqual(drops)
  })

  it("draws whole numbers between whole ends, and fractions otherwise", () => {
    const damagesOf = (kind: string) =>
      rollMany(1).flatMap((drop) => (drop.kind === kind ? [drop.modifiers.damage] : []))
    expect(new Set(damagesOf("iron"))).toEqual(new Set([8, 9, 10]))
    const factors = damagesOf("runic").map((damage) => (damage as { multiply: number }).multiply)
    expect(Math.min(...factors)).toBeCloseTo(1.1, 1)
    expect(Math.max(...factors)).toBeCloseTo(1.5, 1)
  })

  it("refuses a table with nothing to draw, and a backward range", () => {
    const random = new Random(1)
    expect(() => rollPart(random, weights, {})).toThrow("weights must add up")
    expect(() =>
      rollPart(random, weights, { bent: { rarity: "rare", modifiers: { damage: [5, 1] } } }),
    ).toThrow("got 1")
  })
})

describe("partRoller", () => {
  const makeRecipes = () => ({
    iron: { rarity: "common" as const, modifiers: { damage: [8, 10] as [number, number], rate: 2 } },
    runic: { rarity: "rare" as const, modifiers: { damage: { multiply: [1.1, 1.5] as const } } },
    tin: { rarity: "common" as const, modifiers: {} },
  })

  it("draws what rollPart draws, by the weights of each draw", () => {
    const roll = partRoller(makeRecipes())
    const [own, other] = [new Random(3), new Random(3)]
    for (let luck = 0; luck < 50; luck++) {
      const weights = { common: 20, rare: luck }
      expect(roll(own, weights)).toEqual(rollPart(other, weights, makeRecipes()))
    }
    // @ts-expect-error A weight is missing.
    expect(() => roll(own, { common: 1 })).toThrow('Unknown rarity "rare"')
  })

  it("keeps the recipes as they were when it was made, whereas rollPart follows a change", () => {
    const recipes = { iron: makeRecipes().iron }
    const roll = partRoller(recipes)
    const random = new Random(1)
    recipes.iron.modifiers.damage.fill(99)
    roll(random, { common: 1 }).modifiers.rate = 7
    const { damage, rate } = roll(random, { common: 1 }).modifiers
    expect([Number(damage) <= 10, rate]).toEqual([true, 2])
    expect(rollPart(random, { common: 1 }, recipes).modifiers.damage).toBe(99)
  })
})
