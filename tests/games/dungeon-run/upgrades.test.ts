import { readdirSync, readFileSync } from "node:fs"
import { save } from "@wickwork/core"
import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { CLASS_NAMES } from "../../../examples/dungeon-run/content/classes.ts"
import { UPGRADE_IDS, UPGRADES } from "../../../examples/dungeon-run/content/upgrades/index.ts"
import type { Hero } from "../../../examples/dungeon-run/rules/hero.ts"
import { spot } from "../../../examples/shared/combat/geometry.ts"
import { seeded } from "../../support/promises.ts"
import { at, EAST, hitsOn, only, START, Yard } from "./helpers.ts"

const GAME = new URL("../../../examples/dungeon-run/", import.meta.url)
const ROWS = Object.values(UPGRADES)
const HEALTH = new Yard("sword").suffer(999)

describe("defensive", () => {
  test("Parrying Stance: a hit puts the hero behind the attacker, with a strike of 7 times strength", () => {
    const yard = new Yard("sword", "parrying-stance")
    const skeleton = yard.enemy("skeleton", at(1.5))
    while (!skeleton.windUp) yard.run.tick()
    const { x } = skeleton
    const events = yard.tap({ ability: 1 }, 0.7)
    expect([hitsOn(events, yard.hero), hitsOn(events, skeleton)]).toEqual([[], [70]])
    expect(yard.hero.x).toBeGreaterThan(x + skeleton.radius)
  })

  test.each([
    [0.95, 0],
    [1, 10],
  ])("Parrying Stance: a hit after %s s takes %s", (wait, damage) => {
    const yard = new Yard("sword", "parrying-stance")
    yard.tap({ ability: 1 }, wait)
    expect([yard.suffer(10), yard.suffer(10)]).toEqual([damage, 10])
  })

  test.each([
    [0.45, 0],
    [0.55, 10],
  ])("Parrying Stance: a hit %s s after the parried one takes %s", (wait, damage) => {
    const yard = new Yard("sword", "parrying-stance")
    yard.tap({ ability: 1 })
    yard.run.arena.strike(yard.hero, { damage: 10 }, undefined, at(1))
    yard.play(wait)
    expect(yard.suffer(10)).toBe(damage)
  })

  test("Heroic Determination: 33% less damage for 10 s", () => {
    const yard = new Yard("sword", "heroic-determination")
    yard.tap({ ability: 1 }, 9.9)
    expect([yard.suffer(10), yard.suffer(10)]).toEqual([expect.closeTo(6.7), 10])
  })

  test("Medical Supply: heals 25% of max health", () => {
    const yard = new Yard("sword", "medical-supply", "tank")
    yard.suffer(100)
    yard.tap({ ability: 1 })
    expect(yard.hero.health.value).toBe(HEALTH * 1.5 * 1.25 - 100)
  })

  test("Tank: 50% more health, and 12% slower", () => {
    const yard = new Yard("sword", "tank")
    expect([yard.speed(), yard.suffer(999)]).toEqual([expect.closeTo(4.2 * 0.88), HEALTH * 1.5])
  })

  test("Blessed Aura: the first hit in every three rooms does nothing", () => {
    const yard = new Yard("sword", "blessed-aura")
    const rooms = [2, 1, 1, 0, 0, 0, 2].map((hits) => {
      const taken = Array.from({ length: hits }, () => yard.suffer(5))
      yard.win()
      yard.reenter()
      return taken
    })
    expect(rooms).toEqual([[0, 5], [5], [5], [], [], [], [0, 5]])
  })

  test.each([
    [1, 2],
    [4, 6],
  ])("Mitotic Regen: taken %s times, it heals %s in 10 s", (times, healed) => {
    const yard = new Yard("sword", ...Array(times).fill("mitotic-regen"))
    yard.hero.health.value = 50
    yard.play(10)
    expect(yard.hero.health.value).toBeCloseTo(50 + healed)
  })
})

describe("movement", () => {
  test("Strange Device: for 10 s the dash is a longer teleport, which sets off no Blade Flurry", () => {
    const yard = new Yard("sword", "strange-device", "blade-flurry").reenter(at(1))
    const dummy = yard.dummy(at(4.8))
    yard.tap({ ability: 1 }, 9.9)
    const events = yard.tap({ dash: true, attack: true, aim: at(9) })
    expect(yard.hero.x).toBeCloseTo(at(4.8).x)
    events.push(...yard.play(1))
    expect([only(events, "teleport").length, only(events, "flourish")]).toEqual([1, []])
    expect(hitsOn(events, dummy)).not.toContain(8.25)
    expect(only(yard.tap({ dash: true }), "dash")).toHaveLength(1)
  })

  test("Agil-Pill: 33% more speed for 10 s", () => {
    const yard = new Yard("sword", "agil-pill")
    yard.tap({ ability: 1 }, 9.45)
    expect(yard.speed()).toBeCloseTo(4.2 * 1.33)
    yard.play(0.05)
    expect(yard.speed()).toBeCloseTo(4.2)
  })

  test("Reposition: to the middle of the room, and safe for 0.5 s", () => {
    const yard = new Yard("sword", "reposition").reenter(at(1))
    yard.tap({ ability: 1 }, 0.45)
    expect([spot(yard.hero), yard.suffer(5), yard.suffer(5)]).toEqual([{ x: 7.5, y: 7.5 }, 0, 5])
  })

  test("Sprinter: a dash 33% longer", () => {
    const yard = new Yard("sword", "sprinter")
    yard.tap({ move: EAST, dash: true }, 0.5)
    expect(yard.hero.x - START.x).toBeCloseTo(3 * 1.33)
  })

  test("Agile n Fragile: 30% faster, a tenth of hits dodged, and 40% less health", () => {
    const yard = new Yard("sword", "agile-n-fragile")
    expect([yard.speed(), yard.hero.health.value]).toEqual([expect.closeTo(4.2 * 1.3), HEALTH * 0.6])
    const dodged = Array.from({ length: 1000 }, () => yard.suffer(0.01)).filter((taken) => taken === 0)
    expect(Math.abs(dodged.length - 100)).toBeLessThan(25)
  })

  test.each([
    [1, 1.08],
    [4, 1.24],
  ])("Strong Legs: taken %s times, speed is x%s", (times, factor) => {
    expect(new Yard("sword", ...Array(times).fill("strong-legs")).speed()).toBeCloseTo(4.2 * factor)
  })
})

describe("all of them", () => {
  test("there are 17 active and 15 passive, each named for its id, with an icon", () => {
    const atlas = readFileSync(new URL("assets/pictures/atlas.json", GAME), "utf8")
    expect([ROWS.length, ROWS.filter(({ kind }) => kind === "active").length]).toEqual([32, 17])
    for (const { id, name, icon } of ROWS) {
      expect(name.toLowerCase().replace("'", "").replaceAll(" ", "-")).toBe(id)
      expect(atlas).toContain(`${icon}"`)
    }
  })

  test.each(ROWS)("the description of $name states its numbers", ({ description, numbers }) => {
    // A card shows these two apart from the description.
    const { cooldown: _, mana: __, ...stated } = numbers
    const written = description.match(/\d+(\.\d+)?/g)?.map(Number)
    for (const number of Object.values(stated)) expect(written).toContain(number)
  })

  test.each(ROWS.filter(({ cooldown }) => cooldown))(
    "$name comes back after $cooldown s",
    ({ id, cooldown = 0 }) => {
      const yard = new Yard("archer", id)
      yard.tap({ ability: 1 }, cooldown - 0.1)
      expect(only(yard.tap({ ability: 1 }, 0.1), "denied")).toEqual([
        { type: "denied", what: id, why: "cooldown" },
      ])
      expect(only(yard.tap({ ability: 1 }), "ability")).toHaveLength(1)
    },
  )

  test.each(ROWS)("$name gives the view something to show", ({ id }) => {
    const yard = new Yard("sword", id)
    const { powers, mana } = yard.hero
    mana.max = 100
    mana.value = 100
    yard.dummy(at(1), "skeleton", 0.1)
    yard.dummy(at(2.8))
    const events = [...yard.play(0.6), ...yard.tap({ ability: 1, attack: true, dash: true })]
    const shown: { id: string }[] = []
    for (let tick = 0; tick < 90; tick++) {
      events.push(...yard.tap({ attack: tick < 20 }))
      shown.push(...powers.signs, ...powers.glows)
    }
    expect(
      [...shown, ...only(events, "ability"), ...only(events, "flourish")].map((each) => each.id),
    ).toContain(id)
  })

  test("the rules name none of them", () => {
    const files = [new URL("rules/", GAME), new URL("../shared/combat/", GAME)].flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" })
        .filter((name) => name.endsWith(".ts"))
        .map((name) => new URL(name, folder)),
    )
    const source = files.map((file) => readFileSync(file, "utf8")).join()
    expect(files.length).toBeGreaterThan(10)
    expect(UPGRADE_IDS.filter((id) => source.includes(id))).toEqual([])
  })

  test("any set of them can be taken, used and given up, leaving the hero exactly as he began", () => {
    const sheetOf = (hero: Hero) => {
      const { stats, weapon, health, mana, energy, fighter, powers } = hero
      return {
        saved: save({ stats, weapon: weapon.stats }),
        values: [
          stats.names.map((name) => stats.get(name)),
          weapon.stats.names.map((name) => weapon.stats.get(name)),
        ],
        meters: [health, mana, energy].map(({ value, max, netRate }) => [value, max, netRate]),
        rest: [fighter.wards, powers.held.active, powers.buffs.active, powers.loadout.equipped, powers.hooks],
      }
    }
    const picks = fc.array(fc.tuple(fc.constantFrom(...UPGRADE_IDS), fc.nat()), {
      maxLength: 40,
      size: "max",
    })
    const property = fc.property(fc.constantFrom(...CLASS_NAMES), picks, (className, picked) => {
      const yard = new Yard(className)
      const { powers } = yard.hero
      const before = sheetOf(yard.hero)
      yard.dummy(at(2))
      for (const [id] of picked) powers.gain(id, powers.spellSlots[0])
      for (const ability of powers.loadout.slots) yard.tap({ ability, attack: true, aim: at(2) }, 0.2)
      for (const [id] of picked.toSorted((a, b) => a[1] - b[1])) powers.lose(id)
      // Time for energy and mana to come back.
      yard.play(15)
      expect(sheetOf(yard.hero)).toEqual(before)
      expect(yard.reenter().damage()).toBe(className === "mage" ? 9 : 16.5)
    })
    fc.assert(property, seeded(60))
  })
})
