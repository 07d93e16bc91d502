import { describe, expect, test } from "vitest"
import type { UpgradeId } from "../../../examples/dungeon-run/content/upgrades/index.ts"
import { DEGREES, spot } from "../../../examples/shared/combat/geometry.ts"
import { at, EAST, hitsOn, only, Yard } from "./helpers.ts"

const thrice = (id: UpgradeId) => [id, id, id]

describe("melee", () => {
  test("Cyclone Blade: after 2 s of holding attack, 3 times strength to all within 2.6 tiles", () => {
    const yard = new Yard("sword", "cyclone-blade", "empowered")
    const [behind, beyond] = [yard.dummy(at(-2.5)), yard.dummy(at(0, 3.1))]
    const early = [...yard.play(1.5, { attack: true }), ...yard.tap({}), ...yard.play(1.95, { attack: true })]
    expect(hitsOn(early, behind)).toEqual([])
    expect(yard.hero.powers.signs).toEqual([{ id: "cyclone-blade", progress: expect.closeTo(0.975) }])
    const events = yard.play(0.1, { attack: true })
    expect([hitsOn(events, behind), hitsOn(events, beyond)]).toEqual([[42], []])
  })

  test.each([
    [0.4, [[], []]],
    [0.6, [[41.25], []]],
    [2, [[41.25], [41.25]]],
  ])("Spatial Awareness: after %s s still, 2.5 times damage in an area that has grown", (wait, hits) => {
    const yard = new Yard("sword", "spatial-awareness")
    const dummies = [yard.dummy(at(0, 2.9)), yard.dummy(at(0, -5.7))]
    yard.play(3)
    yard.tap({ move: EAST }, wait)
    const events = yard.attack(at(1))
    expect(dummies.map((dummy) => hitsOn(events, dummy))).toEqual(hits)
  })

  test.each([
    [true, Array(5).fill(8.25)],
    [false, []],
  ])("Blade Flurry: a dash into an enemy with attack %s strikes it for %s", (attack, hits) => {
    const yard = new Yard("sword", "blade-flurry")
    const dummy = yard.dummy(at(2.4))
    const input = { move: EAST, aim: at(-3), attack }
    const events = [...yard.tap({ ...input, dash: true }), ...yard.play(0.2, input), ...yard.play(1)]
    expect(hitsOn(events, dummy)).toEqual(hits)
  })

  test("Bloodlust: a melee kill gives 8 strength for 3 s", () => {
    const yard = new Yard("sword", "bloodlust")
    const weakling = yard.dummy(at(1), "skeleton", 0.1)
    yard.dummy(at(9))
    yard.attack(weakling)
    expect(yard.damage()).toBe(20.9)
    yard.play(1.1)
    expect(yard.hero.stats.get("strength")).toBe(18)
    yard.play(0.1)
    expect(yard.damage()).toBe(16.5)
  })

  test("Bloodlust: a kill by an arrow gives nothing", () => {
    const yard = new Yard("archer", "bloodlust")
    expect(only(yard.attack(yard.dummy(at(2), "bat", 0.1)), "death")).toHaveLength(1)
    expect(yard.hero.stats.get("strength")).toBe(4)
  })

  test("Glass Cannon: 30 more strength, and 66% less health", () => {
    const yard = new Yard("sword", "glass-cannon")
    expect(yard.damage()).toBe(33)
    expect(yard.suffer(999)).toBeCloseTo(new Yard("sword").suffer(999) * 0.34)
  })

  test("Empowered: 4 strength, up to three times", () => {
    expect(new Yard("sword", "empowered").damage()).toBe(18.7)
    expect(new Yard("sword", ...thrice("empowered"), "empowered").damage()).toBe(23.1)
  })
})

describe("ranged", () => {
  /** What holding attack for 3 s fires. */
  function barrage(...upgrades: UpgradeId[]) {
    const yard = new Yard("archer", ...upgrades)
    const shots = only(yard.play(3, { aim: at(9), attack: true }), "shot")
    yard.play(1)
    yard.tap({ attack: true })
    const stray = Math.max(...shots.map(({ angle }) => Math.abs(angle) / DEGREES))
    return { shots: shots.length, stray, speed: yard.run.arena.projectiles[0]?.speed }
  }

  test("Hunting Target: x1.5 to the enemy that the next shot hits and x0.8 to others, until it dies", () => {
    const yard = new Yard("archer", "hunting-target")
    const [prey, other] = [yard.dummy(at(3)), yard.dummy(at(0, 3))]
    const shoot = (dummy: typeof prey) => hitsOn(yard.attack(dummy), dummy)
    yard.tap({ ability: 1 })
    expect([prey, prey, other, prey].flatMap(shoot)).toEqual([16.5, 24.75, 13.2, 24.75])
    expect(yard.hero.powers.signs).toEqual([{ id: "hunting-target", actor: prey.id }])
    prey.health.value = 0
    expect(shoot(other)).toEqual([16.5])
  })

  test("A Helping Hand: for 10 s, every third shot fires one more", () => {
    const yard = new Yard("archer", "a-helping-hand")
    yard.tap({ ability: 1 })
    const shots = Array.from({ length: 15 }, () => only(yard.attack(at(5)), "shot").length)
    expect(shots.join("")).toBe("112112112111111")
  })

  test("Hell Rain: 40% damage every 0.4 s for 4 s, within 2.2 tiles of the aim", () => {
    const yard = new Yard("archer", "hell-rain")
    const [inside, outside] = [yard.dummy(at(5, 2.4)), yard.dummy(at(5, -2.7))]
    const events = yard.tap({ aim: at(5), ability: 1 }, 6)
    expect([hitsOn(events, inside), hitsOn(events, outside)]).toEqual([Array(10).fill(6.6), []])
  })

  test("Sniper: 80% more damage, 70% faster arrows, and 35% slower fire", () => {
    expect(new Yard("archer", "sniper").damage()).toBe(29.7)
    expect(barrage()).toMatchObject({ shots: Math.ceil(3 * 2.6), speed: 14 })
    expect(barrage("sniper")).toMatchObject({ shots: Math.ceil(3 * 2.6 * 0.65), speed: expect.closeTo(23.8) })
  })

  test("Trigger Finger: 40% faster fire, and 26 degrees more spread", () => {
    const { shots, stray } = barrage("trigger-finger")
    expect(shots).toBe(Math.ceil(3 * 2.6 * 1.4))
    expect(barrage().stray).toBeLessThanOrEqual(1)
    expect(stray).toBeGreaterThan(10)
    expect(stray).toBeLessThanOrEqual(14)
  })

  test("Fast Hands: 4 dexterity, up to three times", () => {
    expect(new Yard("archer", "fast-hands").damage()).toBe(18.7)
    expect(new Yard("archer", ...thrice("fast-hands"), "fast-hands").damage()).toBe(23.1)
  })
})

/** The mage's 10 intelligence makes each spell 1.5 times as strong as its card says. */
describe("magic", () => {
  /** Casts the first spell with mana's own return stopped, and waits. */
  function cast(yard: Yard, aim = at(4), wait = 1) {
    const { mana } = yard.hero
    mana.rate = 0
    const before = mana.value
    const events = yard.tap({ aim, ability: 1 }, wait)
    return { events, cost: before - mana.value }
  }

  function fist(...upgrades: UpgradeId[]): [number | undefined, number] {
    const yard = new Yard("mage", "ninigis-fist", ...upgrades)
    const dummy = yard.dummy(at(2))
    const { events, cost } = cast(yard)
    return [hitsOn(events, dummy)[0], cost]
  }

  test("Kagutsuchi's Fury: 45 mana, and 70 damage within 2.4 tiles of what it meets", () => {
    const yard = new Yard("mage", "kagutsuchis-fury")
    const dummies = [at(4), at(4, 2), at(6.2)].map((place) => yard.dummy(place))
    const { events, cost } = cast(yard, at(9))
    expect([cost, dummies.map((dummy) => hitsOn(events, dummy))]).toEqual([45, [[105], [105], []]])
  })

  test("Raijin's Bolt: 14 mana, and 18 damage to each of up to four enemies", () => {
    const yard = new Yard("mage", "raijins-bolt")
    const dummies = [2, 3.5, 5, 6.5, 8].map((x) => yard.dummy(at(x)))
    const { events, cost } = cast(yard, at(2))
    expect([cost, dummies.map((dummy) => hitsOn(events, dummy))]).toEqual([14, [[27], [27], [27], [27], []]])
    expect(only(events, "flourish")[0]?.path).toEqual([yard.hero, ...dummies.slice(0, 4)].map(spot))
  })

  test("Raijin's Bolt: it reaches 8 tiles, and jumps 4", () => {
    const struck = (...places: ReturnType<typeof at>[]) => {
      const yard = new Yard("mage", "raijins-bolt")
      for (const place of places) yard.dummy(place)
      return only(cast(yard, at(1)).events, "hit").length
    }
    expect([struck(at(7.9)), struck(at(8.1)), struck(at(1), at(5.3)), struck(at(1), at(5.4))]).toEqual([
      1, 0, 2, 1,
    ])
  })

  test("Fujin's Gust: 24 mana, 28 damage, a throw of 4 tiles, and 26 more at a wall", () => {
    const yard = new Yard("mage", "fujins-gust").reenter(at(5, 2))
    const [free, cornered, boss] = [yard.dummy(at(2)), yard.dummy(at(4, 1.6)), yard.dummy(at(3, -1), "oni")]
    const { events, cost } = cast(yard)
    expect([cost, [free, cornered, boss].map((dummy) => hitsOn(events, dummy))]).toEqual([
      24,
      [[42], [42, 39], [42]],
    ])
    expect([free.x, boss.x]).toEqual([expect.closeTo(at(6).x), at(3).x])
  })

  test("Kuraokami's Domain: 28 mana, and ten chips of 5 that slow and then freeze all but bosses", () => {
    const yard = new Yard("mage", "kuraokamis-domain")
    const [dummy, boss, outside] = [yard.dummy(at(4, 2.8)), yard.dummy(at(4), "oni"), yard.dummy(at(4, -3.1))]
    const { events, cost } = cast(yard, at(4), 1.3)
    expect([cost, dummy.stats.get("speed") / dummy.row.speed]).toEqual([28, expect.closeTo(0.7)])
    events.push(...yard.play(1))
    expect([dummy.statuses.has("frozen"), boss.statuses.has("frozen")]).toEqual([true, false])
    events.push(...yard.play(5))
    expect([hitsOn(events, dummy), hitsOn(events, outside)]).toEqual([Array(10).fill(7.5), []])
    expect(dummy.stats.get("speed")).toBe(dummy.row.speed)
  })

  test("Ninigi's Fist: 26 mana, and 66 damage within 2.6 tiles in front", () => {
    expect(fist()).toEqual([99, 26])
    const yard = new Yard("mage", "ninigis-fist")
    for (const place of [at(3.1), at(-1.5)]) yard.dummy(place)
    expect(only(cast(yard).events, "hit")).toEqual([])
  })

  test("Overcast: 70% more spell damage, for 35% more mana", () => {
    expect(fist("overcast")).toEqual([168.3, expect.closeTo(35.1)])
  })

  test.each([
    [3.2, 30],
    [3.5, 14],
  ])("Absorb Mana: with an enemy %s tiles away, 2 s give %s mana", (gap, mana) => {
    const yard = new Yard("mage", "absorb-mana")
    yard.dummy(at(gap))
    yard.hero.mana.value = 0
    yard.play(2)
    expect(yard.hero.mana.value).toBeCloseTo(mana)
  })

  test("Bookworm: 4 intelligence, up to three times", () => {
    expect([fist("bookworm")[0], fist(...thrice("bookworm"), "bookworm")[0]]).toEqual([112.2, 138.6])
  })
})
