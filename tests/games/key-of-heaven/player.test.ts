import { describe, expect, test } from "vitest"
import { NUMBER_KEYS } from "../../../examples/key-of-heaven/content/weapons/index.ts"
import { distance, spot } from "../../../examples/shared/combat/geometry.ts"
import { EAST, gearWith, hitsOn, only, round, WEST, Yard } from "./helpers.ts"

const COMPASS = [EAST, WEST, { x: 0, y: 1 }, { x: 0, y: -1 }]

describe("moving", () => {
  test.each([...COMPASS, { x: 1, y: 1 }, { x: -1, y: 1 }, { x: 1, y: -1 }, { x: -1, y: -1 }])(
    "he walks as fast towards %o as any other way, and faces it",
    (move) => {
      const yard = new Yard()
      yard.play(1, { move })
      expect(distance(yard.hero, yard.map.start)).toBeCloseTo(5.4 * 1.04)
      expect([yard.hero.facing, yard.hero.pose]).toEqual([Math.atan2(move.y, move.x), "walk"])
    },
  )

  test("a dash carries him 3.2 tiles for 16 faith, and nothing hits him on the way", () => {
    const yard = new Yard()
    const { hero, arena } = yard
    expect(only(yard.tick({ move: EAST, dash: true }), "dash")).toHaveLength(1)
    expect([hero.pose, hero.faith.value]).toEqual(["dash", 84])
    expect(arena.strike(hero, { damage: 10 }, undefined, hero).outcome).toBe("invulnerable")
    yard.play(0.3)
    expect(hero.x - yard.map.start.x).toBeCloseTo(3.2)
    expect(arena.strike(hero, { damage: 10 }, undefined, hero).outcome).toBe("landed")
  })

  test("a dash is refused too soon after the last, or without the faith", () => {
    const yard = new Yard()
    yard.tap({ dash: true })
    expect(only(yard.tap({ dash: true }, 0.5), "denied")).toMatchObject([{ what: "dash", why: "cooldown" }])
    yard.hero.faith.value = 15
    expect(only(yard.tap({ dash: true }), "denied")).toMatchObject([{ what: "dash", why: "faith" }])
  })

  test("left idle for five seconds he smokes, until he does anything", () => {
    const yard = new Yard()
    expect(only(yard.play(4.9), "smoke")).toHaveLength(0)
    expect([only(yard.play(9), "smoke").length, yard.hero.pose]).toEqual([1, "smoke"])
    yard.tap({ move: EAST }, 1)
    expect(yard.hero.pose).toBe("idle")
  })

  test("input that is not a number is taken as none", () => {
    const yard = new Yard()
    const nonsense = { x: Number.NaN, y: Infinity }
    const input = {
      move: nonsense,
      shoot: nonsense,
      strike: nonsense,
      cycle: Number.NaN,
      select: "toString" as never,
    }
    expect(yard.play(1, input)).toEqual([])
    expect(spot(yard.hero)).toEqual(spot(yard.map.start))
  })
})

describe("attacking", () => {
  test.each(COMPASS)("a strike towards %o hits only what is that way", (strike) => {
    const yard = new Yard()
    const dummies = COMPASS.map(({ x, y }) => yard.dummy("zombie", x * 2, y * 2))
    const events = yard.tap({ strike }, 0.2)
    expect(dummies.map((dummy) => hitsOn(events, dummy))).toEqual(
      COMPASS.map((way) => (way === strike ? [24] : [])),
    )
    expect(yard.hero.pose).toBe("strike")
  })

  test("he shoots one way while he walks another, and a strike comes first", () => {
    const yard = new Yard()
    const shots = only(yard.play(0.9, { move: WEST, shoot: { x: 30, y: 30 } }), "shot")
    expect(shots.map(({ angle }) => angle)).toEqual(Array(4).fill(Math.PI / 4))
    const both = only(yard.play(1, { shoot: EAST, strike: WEST }), "attack")
    expect(new Set(both.map(({ weapon }) => weapon))).toEqual(new Set(["living-word"]))
  })

  test("a shot bends to an enemy that is nearly in line, and to no other", () => {
    const hitsAt = (south: number) => {
      const yard = new Yard()
      const dummy = yard.dummy("zombie", 8, south)
      return hitsOn(yard.tap({ shoot: EAST }, 1), dummy)
    }
    expect([hitsAt(1.3), hitsAt(1.6)]).toEqual([[9], []])
  })

  test("walls stop blades and bullets, and low props stop only feet", () => {
    const yard = new Yard({ map: "#########\n#.#@o..#>\n#########" })
    const [behindWall, behindCrate] = [yard.dummy("zombie", -2), yard.dummy("zombie", 3)]
    const events = [{ strike: WEST }, { shoot: WEST }, { shoot: EAST }].flatMap((input) =>
      yard.tap(input, 0.5),
    )
    expect([hitsOn(events, behindWall), hitsOn(events, behindCrate)]).toEqual([[], [9]])
    yard.play(1, { move: EAST })
    expect(yard.hero.x).toBeLessThan(4)
  })

  test("number keys and the wheel switch between the weapons that he has", () => {
    const yard = new Yard({ gear: { defeated: ["sloth-disciple", "dracula", "death"] } })
    const { arsenal } = yard.hero
    const gunAfter = (cycle: number) => only(yard.tick({ cycle }), "switch")[0]?.weapon
    expect([1, 1, 1, -1, -1].map(gunAfter)).toEqual(["protection", "prayer", "holy", "prayer", "protection"])
    expect(yard.tick({ select: NUMBER_KEYS[2] })).toEqual([
      { type: "denied", what: "freeze", why: "missing" },
    ])
    yard.tick({ select: NUMBER_KEYS[6] })
    expect([arsenal.inHand("gun").id, arsenal.inHand("blade").id]).toEqual(["protection", "soul-reaper"])
  })

  test("a weapon that is put away while it fires stops firing", () => {
    const yard = new Yard({ gear: gearWith("protection") })
    yard.play(0.1, { shoot: EAST })
    const attacks = only(yard.play(0.9, { shoot: EAST, select: "protection" }), "attack")
    expect(attacks.map(({ weapon }) => weapon)).toEqual(["protection"])
  })
})

describe("health", () => {
  test.each([
    ["light", 0.5, 0],
    ["heavy", 1.5, 1.5],
  ])("a %s hit shows on him, and with a push of %d moves him %d", (weight, knockback, moved) => {
    const yard = new Yard()
    const { hero } = yard
    yard.arena.strike(hero, { damage: 20, knockback }, undefined, { x: 0, y: hero.y })
    expect(only(yard.tick(), "hurt")).toMatchObject([{ damage: 20, heavy: weight === "heavy" }])
    expect(hero.pose).toBe("hurt")
    yard.play(0.5)
    expect(hero.x - yard.map.start.x).toBeCloseTo(moved)
  })

  test("it comes back slowly", () => {
    const yard = new Yard()
    yard.hero.health.value = 50
    yard.play(10)
    expect(yard.hero.health.value).toBeCloseTo(58)
  })

  test("a shard behind a secret wall lengthens the bar, once and for good", () => {
    const map = "##########\n#@.%%..*#>\n##########"
    const yard = new Yard({ map })
    const events = yard.play(2, { move: EAST })
    expect([only(events, "secret").length, only(events, "shard").length, yard.hero.health.max]).toEqual([
      1, 1, 105,
    ])
    const again = new Yard({ map, gear: yard.hero.gear })
    expect([again.shards, only(again.play(2, { move: EAST }), "shard"), again.hero.health.max]).toEqual([
      [],
      [],
      105,
    ])
  })
})

describe("faith", () => {
  test("it recovers only while he neither dashes nor attacks", () => {
    const yard = new Yard()
    const { faith } = yard.hero
    faith.value = 50
    yard.play(1.9, { shoot: EAST })
    expect(faith.value).toBe(50 - 8 * 0.5)
    yard.play(1.45, { move: EAST })
    expect(faith.value).toBeCloseTo(46 + 30, 0)
  })

  test("his speed changes at 0, 10, 30, 50, 75 and 100%", () => {
    const { hero } = new Yard()
    const speedAt = (faith: number) => {
      hero.faith.value = faith
      return round(hero.stats.get("speed") / 5.4)
    }
    expect([0, 10, 30, 50, 75, 100].map(speedAt)).toEqual([0.88, 0.91, 0.94, 0.97, 1, 1.04])
    expect([9.9, 29.9, 49.9, 74.9, 99.9].map(speedAt)).toEqual([0.88, 0.91, 0.94, 0.97, 1])
  })

  test("a modifier can halve its recovery", () => {
    const { hero } = new Yard()
    hero.stats.setModifiers("curse", { faithRecovery: { multiply: 0.5 } })
    expect(hero.faith.rate).toBe(15)
  })

  test("the more a weapon has killed the less it costs, and nothing says so", () => {
    const yard = new Yard({ gear: { weapons: { "living-word": { hits: 0, kills: 9 } } } })
    const costs = () =>
      (["living-word", "holy"] as const).map((id) =>
        round(yard.hero.arsenal.arms[id].weapon.stats.get("cost")),
      )
    expect(costs()).toEqual([1.5, 0.5])
    yard.add("zombie", 1, 0, 0.1)
    expect(only(yard.tap({ strike: EAST }), "weapon-level")).toEqual([])
    expect(costs()).toEqual([1.38, 0.5])
  })
})

describe("growing", () => {
  test("kills raise health, strength and faith, each at its own pace", () => {
    const yard = new Yard()
    const events = Array.from({ length: 16 }).flatMap(() => yard.slay(yard.add("lycan", 5)))
    expect(only(events, "level-up").map(({ track }) => track)).toEqual(["health", "strength", "faith"])
    const { health, faith, arsenal } = yard.hero
    const damage = [arsenal.arms["living-word"], arsenal.arms.holy].map(({ weapon }) =>
      round(weapon.stats.get("damage")),
    )
    expect([health.max, faith.max, ...damage]).toEqual([106, 105, 24.96, 9.18])
  })

  test("each ten minutes played add a little to all three", () => {
    const yard = new Yard({ gear: { seconds: 598 } })
    expect(only(yard.play(2), "level-up")).toMatchObject([{ track: "time" }])
    const { health, faith, stats } = yard.hero
    expect([health.max, faith.max, stats.get("strength")]).toEqual([101, 101, 0.25])
  })

  test("a weapon levels by its own hits, as far as its upgrades allow", () => {
    const yard = new Yard({ gear: { weapons: { holy: { hits: 359, kills: 0 } } } })
    yard.dummy("zombie", 3)
    expect(only(yard.play(1, { shoot: EAST }), "weapon-level")).toMatchObject([{ weapon: "holy", level: 3 }])
    expect(yard.hero.gear.weapons).toMatchObject({ holy: { hits: 360 }, "living-word": { hits: 0 } })
  })

  test("his gear builds the same hero in the next level", () => {
    const weapons = { holy: { hits: 500, kills: 77 } }
    const first = new Yard({
      gear: { defeated: ["greed-disciple"], worth: 400, seconds: 700, shards: ["a 0"], weapons },
    })
    const second = new Yard({ gear: first.hero.gear })
    expect(second.hero.gear).toEqual(first.hero.gear)
    expect(second.hero.gear).toMatchObject({ worth: 400, seconds: 700, weapons })
  })
})

describe("the minimap", () => {
  test("marks the enemies on screen that no wall hides", () => {
    const yard = new Yard({ map: `${"#".repeat(27)}\n#.#@${".".repeat(21)}#>\n${"#".repeat(27)}` })
    const [, seen] = [-2, 12, 19].map((east) => yard.dummy("zombie", east))
    expect(yard.enemiesInView).toEqual([seen])
  })

  test("shows the tiles that he has been near, but not what a secret wall hides", () => {
    const yard = new Yard({ map: `${"#".repeat(27)}\n#.%@${".".repeat(21)}#>\n${"#".repeat(27)}` })
    const known = () => [1, 2, 10, 20].map((column) => yard.explored.has(column, 1))
    expect(known()).toEqual([false, true, true, false])
    yard.play(2, { move: EAST })
    expect(known()).toEqual([false, true, true, true])
    yard.play(3, { move: WEST })
    expect(known()).toEqual([true, true, true, true])
  })
})
