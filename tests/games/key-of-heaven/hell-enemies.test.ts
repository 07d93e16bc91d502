import { describe, expect, test } from "vitest"
import { Mission } from "../../../examples/key-of-heaven/rules/mission.ts"
import { practiceMission } from "../../../examples/key-of-heaven/rules/progress.ts"
import { angleTo, distance, spot } from "../../../examples/shared/combat/geometry.ts"
import { EAST, hitsOn, only, PLAIN_POWER, Yard } from "./helpers.ts"
import { face } from "./lessons.ts"

const MOAT = ["###########", "#@._~_...#>", "###########"].join("\n")

test.each([
  ["demon-bat", true],
  ["ifrit", true],
  ["cherub", true],
  ["corrupted-angel", true],
  ["eyed-angel", true],
  ["skeleton", false],
])("whether a %s can hover over a pit and lava is %s", (kind, flies) => {
  const yard = new Yard({ map: MOAT })
  const [overPit, overLava] = [yard.dummy(kind, 2), yard.dummy(kind, 3)]
  yard.play(0.5)
  expect([overPit.dead, overLava.statuses.has("scorched")]).toEqual([!flies, !flies])
})

test("a bat crosses a moat to get at him", () => {
  const yard = new Yard({ map: MOAT })
  yard.add("demon-bat", 7)
  expect(hitsOn(yard.play(4), yard.hero)).not.toEqual([])
})

test.each(["bloodhound", "eyed-angel"])("a %s wakes those who have not seen him", (kind) => {
  const yard = new Yard()
  const sleeper = yard.arena.station("serpent", { x: yard.hero.x + 16, y: yard.hero.y }, PLAIN_POWER)
  yard.play(1)
  expect(sleeper.alert).toBe(false)
  yard.add(kind, 11)
  yard.play(3)
  expect(sleeper.alert).toBe(true)
})

test("a skeleton's shield turns blows from the front, until it attacks", () => {
  const yard = new Yard()
  const skeleton = yard.add("skeleton", 3.5)
  const hit = () => yard.arena.strike(skeleton, { damage: 8 }, yard.hero, yard.hero).damage
  yard.play(0.95)
  expect(hit()).toBe(2)
  expect(only(yard.tick(), "hit")[0]?.tags).toEqual(["guarded"])
  while (!skeleton.windUp && yard.seconds < 5) yard.tick()
  expect(hit()).toBe(8)
})

test("a ghoul reels him in, and its wounds close", () => {
  const yard = new Yard()
  const ghoul = yard.add("ghoul", 4)
  ghoul.health.value = 10
  ghoul.perform("grasp")
  yard.play(1)
  expect(distance(ghoul, yard.hero)).toBeLessThan(1.5)
  expect(ghoul.health.value).toBeCloseTo(13.25)
})

test("an ifrit sets him alight from afar, and vanishes from close by", () => {
  expect(only(face("ifrit", "fireball", 6).events, "status")).toContainEqual(
    expect.objectContaining({ status: "burning" }),
  )
  expect(only(face("ifrit", "flare", 1.5).events, "teleport")).toHaveLength(1)
})

test("a serpent's bite poisons for ten seconds", () => {
  const yard = new Yard()
  const serpent = yard.add("serpent", 3)
  while (!yard.hero.statuses.has("poisoned") && yard.seconds < 5) yard.tick()
  yard.slay(serpent)
  expect(hitsOn(yard.play(15), yard.hero)).toEqual(Array(10).fill(4))
})

test.each([
  ["slug", "its eyestalks", 6],
  ["eyed-angel", "its open eye", 10],
])("a %s is weak in %s", (kind, _, damage) => {
  const yard = new Yard()
  const enemy = yard.add(kind, 5)
  while (!enemy.windUp && yard.seconds < 5) yard.tick()
  expect(yard.arena.strike(enemy, { damage: 4 }, yard.hero, yard.hero).damage).toBe(damage)
})

test.each([
  ["greater-demon", 2, "smash"],
  ["greater-demon", 6, "fissure"],
  ["corrupted-angel", 3, "lunge"],
  ["corrupted-angel", 7, "javelin"],
  ["four-headed-beast", 2, "lion"],
  ["four-headed-beast", 4, "ox"],
  ["four-headed-beast", 6, "eagle"],
  ["four-headed-beast", 9, "man"],
])("a %s that is held at %d tiles uses only its %s", (kind, gap, move) => {
  const yard = new Yard()
  const enemy = yard.add(kind, gap)
  const events = Array.from({ length: 240 }).flatMap(() => {
    Object.assign(enemy, { x: yard.hero.x + gap, y: yard.hero.y })
    return yard.tick()
  })
  expect(new Set(only(events, "wind-up").map(({ move }) => move))).toEqual(new Set([move]))
})

describe("once he has vanished", () => {
  function lose(kind: string) {
    const yard = new Yard()
    const lastSeen = spot(yard.hero)
    const enemy = yard.arena.station(kind, { x: lastSeen.x + 5, y: lastSeen.y }, PLAIN_POWER)
    enemy.rouse()
    Object.assign(yard.hero, { x: 1.5, y: 1.5 })
    return { yard, enemy, lastSeen }
  }

  test.each(["demon-bat", "ifrit", "corrupted-angel"])("a %s circles where he was", (kind) => {
    const { yard, enemy, lastSeen } = lose(kind)
    yard.play(4)
    expect([enemy.walking, distance(enemy, lastSeen) < 3]).toEqual([true, true])
  })

  test("a greater demon goes to where he was", () => {
    const { yard, enemy, lastSeen } = lose("greater-demon")
    yard.play(4)
    expect(distance(enemy, lastSeen)).toBeLessThan(0.7)
  })

  test.each(["four-headed-beast", "slug"])("a %s follows his scent", (kind) => {
    const { yard, enemy } = lose(kind)
    yard.play(3)
    expect(enemy.facing).toBeCloseTo(angleTo(enemy, yard.hero))
    expect(enemy.walking).toBe(true)
  })

  test("a serpent lies in wait", () => {
    const { yard, enemy, lastSeen } = lose("serpent")
    yard.play(4)
    expect([enemy.alert, distance(enemy, lastSeen)]).toEqual([true, 5])
  })

  test("a cherub flies to a larger friend", () => {
    const { yard, enemy } = lose("cherub")
    const demon = yard.dummy("greater-demon", 30, 14)
    yard.play(4)
    expect(distance(enemy, demon)).toBeLessThan(2)
  })
})

describe("a slug's slime", () => {
  function slimed(): Yard {
    const yard = new Yard()
    const slug = yard.add("slug", 10)
    yard.play(1.3)
    yard.slay(slug)
    return yard
  }

  test("stays for ten seconds", () => {
    const yard = slimed()
    yard.play(9.7)
    expect(Array.from(yard.arena.zones, ({ plan }) => plan.look)).toEqual(["slime"])
    yard.play(0.3)
    expect(yard.arena.zones.size).toBe(0)
  })

  test("poisons him with no end, faster than he heals, but leaves the last blow to others", () => {
    const yard = slimed()
    yard.play(2.5, { move: EAST })
    yard.play(60)
    expect(yard.hero.health.value).toBeCloseTo(57, -1)
    yard.play(90)
    expect(yard.hero.health.value).toBeCloseTo(30, -1)
  })

  test("its poison outlasts a save and a death", () => {
    const poisoned = practiceMission(1)
    poisoned.hero.statuses.apply("blighted")
    const mission = Mission.resume(JSON.parse(JSON.stringify(poisoned.toSaved())))
    mission.hero.statuses.apply("poisoned")
    mission.hero.health.add(-1e6)
    mission.tick({ retry: true })
    expect(mission.hero.statuses.active.map(({ name }) => name)).toEqual(["blighted"])
  })
})
