import { describe, expect, test } from "vitest"
import { CLASS_NAMES } from "../../../examples/dungeon-run/content/classes.ts"
import type { Part } from "../../../examples/dungeon-run/content/parts.ts"
import { Run } from "../../../examples/dungeon-run/rules/run.ts"
import { distance, spot } from "../../../examples/shared/combat/geometry.ts"
import { at, EAST, hitsOn, only, playUntil, START, Yard } from "./helpers.ts"

describe("moving", () => {
  test.each([
    ["W", { x: 0, y: -1 }, [-1, -1]],
    ["A", { x: -1, y: 0 }, [-1, 1]],
    ["S", { x: 0, y: 1 }, [1, 1]],
    ["D", { x: 1, y: 0 }, [1, -1]],
  ] as const)("%s moves along the screen, so on both ground axes", (_, move, [x, y]) => {
    const yard = new Yard("sword")
    yard.play(0.5, { move })
    expect(yard.hero.x - START.x).toBeCloseTo(x * 2.1 * Math.SQRT1_2)
    expect(yard.hero.y - START.y).toBeCloseTo(y * 2.1 * Math.SQRT1_2)
  })

  test("two keys are no faster than one", () => {
    const yard = new Yard("sword")
    yard.play(1, { move: { x: 1, y: 1 } })
    expect(distance(yard.hero, START)).toBeCloseTo(4.2)
  })

  test("a wall stops the hero, who slides along it", () => {
    const yard = new Yard("sword")
    yard.play(1.5, { move: { x: 0, y: -1 } })
    expect(yard.hero.x).toBeCloseTo(1.3)
    expect(yard.hero.y).toBeCloseTo(START.y - 6.3 * Math.SQRT1_2)
  })

  test("a dash goes three tiles, through danger but not through walls, and then has to come back", () => {
    const yard = new Yard("sword")
    yard.tap({ move: EAST, dash: true })
    expect(yard.suffer(10)).toBe(0)
    expect(yard.hero.x).toBeCloseTo(START.x + 3)
    expect(only(yard.tap({ dash: true }, 0.2), "denied")).toMatchObject([{ what: "dash" }])
    yard.reenter(at(1)).tap({ move: EAST, dash: true }, 0.5)
    expect(yard.hero.x).toBeCloseTo(4.7)
  })

  test("number keys use abilities in the order in which they were taken, and an empty one does nothing", () => {
    const yard = new Yard("sword", "agil-pill", "empowered", "reposition")
    const used = ([2, 3, 1] as const).flatMap((ability) => only(yard.tap({ ability }), "ability"))
    expect(used.map(({ id }) => id)).toEqual(["reposition", "agil-pill"])
  })

  test("input that is not a number is passed over", () => {
    const yard = new Yard("archer")
    yard.play(0.5, { move: { x: Number.NaN, y: Infinity }, aim: { x: Number.NaN, y: 0 }, attack: true })
    expect([spot(yard.hero), yard.hero.aim]).toEqual([START, at(1)])
  })
})

describe("starting", () => {
  test.each(CLASS_NAMES)("the %s class can clear a room by day and by night", (className) => {
    for (const time of ["day", "night"] as const) {
      const run = new Run({ seed: 3, time, className })
      playUntil(run, ({ room }) => room.number === 2)
      expect([run.room.number, run.over]).toEqual([2, false])
    }
  })

  test("an unknown class or time is refused by name", () => {
    expect(() => new Run({ seed: 1, time: "day", className: "bard" as never })).toThrow("bard")
    expect(() => new Run({ seed: 1, time: "dusk" as never, className: "mage" })).toThrow("dusk")
  })

  test("the staff fires a weak bolt for energy, and not for mana", () => {
    const mage = new Yard("mage")
    mage.tap({ attack: true })
    expect([mage.hero.energy.value, mage.hero.mana.value]).toEqual([95, 100])
    expect(CLASS_NAMES.map((name) => new Yard(name).damage())).toEqual([16.5, 16.5, 9])
  })
})

describe("weapons", () => {
  const heavy: Part = {
    slot: "blade",
    name: "Heavy Blade",
    rarity: "rare",
    modifiers: { damage: 20, knockback: 1, cost: 9, rate: 2.4, reach: 1.7 },
  }

  /** A cleared yard, with the hero standing on the heavy blade. */
  function atSwap(): Yard {
    const yard = new Yard("sword", "empowered")
    yard.win()
    yard.tap({ choice: { type: "decline" } })
    Object.assign(yard.run.pickups.find(({ kind }) => kind === "part") ?? {}, { part: heavy })
    yard.play(2, { move: EAST })
    return yard
  }

  test.each(CLASS_NAMES)("the three parts of the %s's weapon combine", (className) => {
    const { parts, weapon } = new Yard(className).hero
    const sum = (stat: "damage" | "knockback" | "cost") =>
      parts.reduce((total, { modifiers }) => total + Number(modifiers[stat]), 0)
    expect(parts).toHaveLength(3)
    expect(weapon.stats.get("cost")).toBe(sum("cost"))
    expect(weapon.stats.get("knockback")).toBeCloseTo(sum("knockback"))
    expect(weapon.stats.get("damage")).toBe(sum("damage") * 1.5)
  })

  test("touching a dropped part shows the result, and where each number comes from", () => {
    const { run } = atSwap()
    const row = (stat: string) => run.swap?.rows.find((each) => each.stat === stat)
    expect(run.swap).toMatchObject({ part: heavy, current: { name: "Worn Blade" } })
    expect(row("damage")).toMatchObject({ current: 18.7, value: expect.closeTo(37.4), verdict: "better" })
    expect(row("damage")?.sources.map(({ label, share }) => `${label} ${share}`)).toEqual([
      "Heavy Blade 20",
      "Cloth Grip 1",
      "Plain Guard 1",
      "Strength 15.4",
    ])
    expect([row("cost")?.verdict, row("rate")?.verdict, row("spellPower")]).toEqual([
      "worse",
      "same",
      undefined,
    ])
  })

  test("a swap does what it showed, and leaves the old part to come back to", () => {
    const yard = atSwap()
    yard.tap({ choice: { type: "swap" } }, 0.2)
    expect([yard.run.phase, yard.hero.weapon.stats.get("cost")]).toEqual(["explore", 11])
    yard.speed()
    yard.play(0.6, { move: EAST })
    yard.play(0.6, { move: { x: -1, y: -1 } })
    expect(yard.run.swap?.part.name).toBe("Worn Blade")
    yard.tap({ choice: { type: "decline" } })
    expect(yard.reenter().damage()).toBe(37.4)
  })

  test("an attack costs energy, and cannot be made without enough", () => {
    const yard = new Yard("sword")
    yard.hero.energy.value = 11
    expect(only(yard.tap({ attack: true }, 0.45), "attack")).toHaveLength(1)
    expect(yard.hero.energy.value).toBe(5)
    expect(yard.tap({ attack: true })).toEqual([{ type: "denied", what: "attack", why: "cost" }])
    expect(yard.hero.energy.value).toBe(5)
  })

  test("energy returns only while not attacking", () => {
    const yard = new Yard("sword")
    const attacks = only(yard.play(4, { attack: true }), "attack").length
    expect([attacks, yard.hero.energy.value]).toEqual([10, 40])
    yard.play(1)
    const rested = yard.hero.energy.value
    yard.play(1)
    expect(yard.hero.energy.value - rested).toBeCloseTo(24)
  })
})

describe("hitting", () => {
  test("a swing hits once, in front and within the sword's length", () => {
    const yard = new Yard("sword")
    const dummies = [at(2), at(2.1, 0.1), at(-1.5)].map((place) => yard.dummy(place))
    const events = yard.attack(at(2))
    expect(dummies.map((dummy) => hitsOn(events, dummy))).toEqual([[16.5], [], []])
  })

  test.each([
    [0.05, [16.5]],
    [0.15, []],
  ])("an enemy that steps into the hitbox after %s s takes %s", (wait, hits) => {
    const yard = new Yard("sword")
    yard.tap({ attack: true }, wait)
    const late = yard.dummy(at(1))
    expect(hitsOn(yard.play(0.2), late)).toEqual(hits)
  })

  test("an arrow flies to the clicked point, and no further", () => {
    const yard = new Yard("archer")
    const beyond = yard.dummy(at(6))
    const events = yard.attack(at(4))
    const [end] = only(events, "shot-end")
    expect(end?.on).toBe("ground")
    expect(distance(end?.at ?? START, at(4))).toBeLessThan(0.08)
    expect(hitsOn(events, beyond)).toEqual([])
  })

  test("an arrow damages and pushes the first enemy in its way, and is removed", () => {
    const yard = new Yard("archer")
    const [near, far] = [yard.dummy(at(3)), yard.dummy(at(5))]
    const events = yard.attack(at(7))
    expect([hitsOn(events, near), hitsOn(events, far), yard.run.arena.projectiles]).toEqual([[16.5], [], []])
    expect(near.x).toBeCloseTo(at(3.35).x)
  })

  test("an obstacle stops an arrow", () => {
    const yard = new Yard("archer").reenter(at(2))
    const sheltered = yard.dummy(at(4))
    const events = yard.attack(sheltered)
    expect([only(events, "shot-end")[0]?.on, hitsOn(events, sheltered)]).toEqual(["wall", []])
  })

  test("knockback is the unit vector from hero to enemy, times the weapon's knockback", () => {
    const yard = new Yard("sword")
    const dummy = yard.dummy(at(0.9, 1.2))
    yard.attack(at(1, 0.5))
    expect(dummy.x).toBeCloseTo(at(0.9).x + 0.6 * 0.5)
    expect(dummy.y).toBeCloseTo(at(0, 1.2).y + 0.8 * 0.5)
  })

  test("a wall stops knockback", () => {
    const yard = new Yard("sword").reenter(at(2))
    const dummy = yard.dummy(at(1.5))
    expect(only(yard.attack(dummy), "crash")).toHaveLength(1)
    expect(dummy.x).toBeCloseTo(6 - dummy.radius)
  })
})

describe("cooldowns and mana", () => {
  test("cooldowns, mana and regeneration run only in combat", () => {
    const yard = new Yard("mage", "agil-pill", "mitotic-regen")
    const { mana, health, powers } = yard.hero
    const read = () => [powers.loadout.get(1)?.remaining ?? 0, mana.value, health.value]
    mana.value = 0
    health.value = 10
    yard.tap({ ability: 1 })
    yard.win()
    const afterFight = read()
    yard.tap({ choice: { type: "decline" } }, 20)
    expect([yard.run.phase, read()]).toEqual(["explore", afterFight])
    yard.reenter().play(2)
    expect(read().map((now, index) => now - (afterFight[index] ?? 0))).toEqual(
      [-2, 14, 0.4].map((change) => expect.closeTo(change)),
    )
  })

  test("the dash comes back between fights too", () => {
    const yard = new Yard("sword")
    yard.win()
    yard.tap({ choice: { type: "decline" } })
    const events = [0.8, 0.1, 0].flatMap((wait) => yard.tap({ dash: true }, wait))
    expect([yard.run.phase, only(events, "denied").length, only(events, "dash").length]).toEqual([
      "explore",
      1,
      2,
    ])
  })

  test("spells take mana, and have no cooldown", () => {
    const yard = new Yard("mage", "kagutsuchis-fury")
    const events = [1, 2, 3].flatMap(() => yard.tap({ ability: 1 }, 0.4))
    expect(only(events, "ability")).toHaveLength(2)
    expect(only(events, "denied")).toEqual([{ type: "denied", what: "kagutsuchis-fury", why: "cost" }])
  })

  test("melee skills take no key", () => {
    const { hero } = new Yard("sword", "cyclone-blade", "spatial-awareness", "blade-flurry")
    expect([hero.powers.held.active.length, hero.powers.loadout.equipped]).toEqual([3, []])
  })
})
