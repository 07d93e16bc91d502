import { describe, expect, test } from "vitest"
import { ENEMIES } from "../../../examples/key-of-heaven/content/bestiary.ts"
import { poseOf } from "../../../examples/key-of-heaven/rules/mission.ts"
import type { Enemy } from "../../../examples/shared/combat/enemy.ts"
import { distance, spot } from "../../../examples/shared/combat/geometry.ts"
import { EAST, gearWith, hitsOn, only, PLAIN_POWER, round, WEST, Yard } from "./helpers.ts"

const KINDS = Object.keys(ENEMIES) as (keyof typeof ENEMIES)[]
const corridor = (tiles: string) =>
  `${"#".repeat(tiles.length + 3)}\n#${tiles}#>\n${"#".repeat(tiles.length + 3)}`

describe("hazards", () => {
  test.each([
    ["_", "pit"],
    ["^", "flame"],
  ])('"%s", a %s, kills at once', (symbol, by) => {
    const yard = new Yard({ map: corridor(`@${symbol}..`) })
    yard.hero.fighter.protect(10)
    expect(only(yard.play(0.15, { move: EAST }), "died")).toMatchObject([{ by }])
  })

  test.each([
    ["_", "play"],
    ["^", "dead"],
  ])('a dash over "%s" ends in "%s"', (symbol, phase) => {
    const yard = new Yard({ map: corridor(`@${symbol}${symbol}...`) })
    yard.tap({ move: EAST, dash: true }, 1)
    expect(yard.phase).toBe(phase)
  })

  function atTheEdgeOfLava(): Yard {
    const yard = new Yard({ map: corridor("..@~~~") })
    yard.hero.x = 3.9
    return yard
  }

  test("lava hurts at its edge, and kills after three seconds", () => {
    const yard = atTheEdgeOfLava()
    yard.play(2.95)
    expect(yard.hero.statuses.has("scorched")).toBe(true)
    expect(yard.hero.health.value).toBeCloseTo(66, -1)
    expect(only(yard.play(0.1), "died")).toMatchObject([{ by: "lava" }])
  })

  test("leaving lava in time saves him", () => {
    const yard = atTheEdgeOfLava()
    yard.play(2.8)
    yard.play(2, { move: WEST })
    expect([yard.phase, yard.hero.statuses.has("scorched")]).toEqual(["play", false])
  })

  test("enemies keep off a hazard, but can be pushed in", () => {
    const across = new Yard({ map: corridor("@._...") })
    const lycan = across.add("lycan", 4)
    across.play(10)
    expect([lycan.dead, lycan.x > 4]).toEqual([false, true])

    const yard = new Yard({ map: corridor("@.._."), gear: gearWith("protection") })
    yard.dummy("lycan", 1.5)
    expect(only(yard.tap({ select: "protection", shoot: EAST }, 1), "hit").at(-1)).toMatchObject({
      killed: true,
      tags: expect.arrayContaining(["pit"]),
    })
  })
})

describe.each(KINDS)("a %s", (kind) => {
  const { senses } = ENEMIES[kind]
  const sight = senses?.sight ?? 0

  test("goes through every pose, and warns before it hurts", () => {
    const yard = new Yard()
    const enemy = yard.add(kind, 9)
    const poses = new Set<string>()
    const events = Array.from({ length: 420 }).flatMap(() => {
      poses.add(poseOf(enemy))
      return yard.tick()
    })
    const types = events.map(({ type }) => type)
    expect(types.slice(0, types.indexOf("hurt"))).toContain("wind-up")
    expect(yard.hero.health.fraction).toBeLessThan(1)
    enemy.statuses.apply("staggered")
    poses.add(poseOf(enemy))
    expect(only(yard.slay(enemy), "death")).toMatchObject([{ kind }])
    poses.add(poseOf(enemy))
    expect([...poses]).toEqual(
      expect.arrayContaining(["spawn", "walk", "wind-up", "attack", "hurt", "death"]),
    )
  })

  test.each([
    ["within its sight", sight - 0.5, ".", 1],
    ["beyond its sight", sight + 0.5, ".", 0],
    ["behind a wall", 3, "#", 0],
    ["behind a low prop", 3, "o", 1],
  ])("with him %s, at %d tiles, and %s between, notices him %d times", (_, gap, between, times) => {
    const yard = new Yard({ map: corridor(`@${between}${".".repeat(13)}`) })
    yard.arena.station(kind, { x: yard.hero.x + gap, y: 1.5 }, PLAIN_POWER)
    expect(only(yard.play(0.5), "alert")).toHaveLength(times)
  })
})

test("speeds are set against the hero's", () => {
  const walked = ["zombie", "lycan", "vampire", "goon", "bloodhound", "ghoul", "slug"].map((kind) => {
    const yard = new Yard()
    const enemy = yard.add(kind, 18)
    yard.play(1.2)
    const from = spot(enemy)
    yard.play(1)
    return [kind, round(distance(from, enemy) / 5.4)]
  })
  expect(Object.fromEntries(walked)).toEqual({
    zombie: 0.42,
    lycan: 0.95,
    vampire: 0.6,
    goon: 0.55,
    bloodhound: 1,
    ghoul: 0.42,
    slug: 0.25,
  })
})

test("a vampire's bite poisons for ten seconds", () => {
  const yard = new Yard()
  const vampire = yard.add("vampire", 3)
  while (!yard.hero.statuses.has("poisoned") && yard.seconds < 5) yard.tick()
  yard.slay(vampire)
  expect(hitsOn(yard.play(15), yard.hero)).toEqual(Array(10).fill(2))
})

test.each<[string, string, (enemy: Enemy) => unknown]>([
  ["zombie", "from behind", ({ pose }) => pose === "wind-up"],
  ["goon", "from behind", ({ pose }) => pose === "wind-up"],
  ["skeleton", "from behind", ({ pose }) => pose === "wind-up"],
  ["ghoul", "from behind", ({ pose }) => pose === "wind-up"],
  ["corrupted-angel", "from behind", ({ pose }) => pose === "wind-up"],
  ["four-headed-beast", "from behind", ({ pose }) => pose === "wind-up"],
  ["bloodhound", "as it recovers", ({ statuses }) => statuses.has("recovering")],
  ["ifrit", "as it recovers", ({ statuses }) => statuses.has("recovering")],
  ["serpent", "as it recovers", ({ statuses }) => statuses.has("recovering")],
  ["greater-demon", "as it recovers", ({ statuses }) => statuses.has("recovering")],
  ["demon-bat", "as it rears", ({ pose }) => pose === "wind-up"],
  ["cherub", "as it draws", ({ pose }) => pose === "wind-up"],
  ["lycan", "as it recovers", ({ statuses }) => statuses.has("recovering")],
  ["vampire", "as it rears", ({ pose }) => pose === "wind-up"],
])("a %s takes double %s", (kind, when, isMoment) => {
  const yard = new Yard()
  const enemy = yard.add(kind, 3)
  const damageFrom = (x: number) =>
    yard.arena.strike(enemy, { damage: 5 }, yard.hero, { x, y: enemy.y }).damage
  expect(damageFrom(0)).toBe(5)
  while (!isMoment(enemy) && yard.seconds < 5) yard.tick()
  expect(damageFrom(when === "from behind" ? 99 : 0)).toBe(10)
  expect(only(yard.tick(), "hit").find(({ damage }) => damage === 10)?.tags).toContain("weak-spot")
})

describe("when he slips out of sight", () => {
  const map = [
    "####################",
    "#@.................#",
    "#.##################",
    "#.................#>",
    "####################",
  ].join("\n")
  function lose(kind: string) {
    const yard = new Yard({ map })
    const enemy = yard.arena.station(kind, { x: 15.5, y: 1.5 }, PLAIN_POWER)
    yard.hero.x = 7.8
    yard.play(0.5)
    enemy.x = 12
    Object.assign(yard.hero, { x: 16.5, y: 3.5 })
    return { yard, enemy, events: yard.play(14) }
  }

  test.each([
    ["zombie", "where it last saw him", 7.8],
    ["vampire", "where it last saw him", 7.8],
    ["ghoul", "where it last saw him", 7.8],
    ["goon", "its post", 15.5],
    ["skeleton", "its post", 15.5],
    ["cherub", "its post, with no friend near", 15.5],
    ["eyed-angel", "no other place", 12],
  ])("a %s goes to %s, and gives up", (kind, _, x) => {
    const { enemy, events } = lose(kind)
    expect(distance(enemy, { x, y: 1.5 })).toBeLessThan(0.7)
    expect([only(events, "calm").length, enemy.alert]).toEqual([1, false])
  })

  test.each(["lycan", "bloodhound"])("a %s follows his scent round corners", (kind) => {
    const { yard, events } = lose(kind)
    expect(hitsOn(events, yard.hero)).not.toEqual([])
  })
})

test("one that is shot from beyond its sight comes for him", () => {
  const yard = new Yard()
  const zombie = yard.arena.station("zombie", { x: yard.hero.x + 10, y: yard.hero.y }, PLAIN_POWER)
  yard.tap({ shoot: EAST }, 2)
  expect(distance(zombie, yard.hero)).toBeLessThan(8)
})

test("a far enemy is not built until he comes near, is put away when he leaves, and stays dead", () => {
  const row = (tiles: string) => `#${tiles.padEnd(60, "#")}##`
  const yard = new Yard({
    map: [row(""), row(`@${".".repeat(50)}`), row(""), row(`${"#".repeat(40)}Z#>`), row("")].join("\n"),
  })
  const awakeAt = (x: number) => {
    yard.hero.x = x
    yard.play(0.3)
    return yard.arena.enemies.length
  }
  expect([2, 30, 22, 2, 30].map(awakeAt)).toEqual([0, 1, 1, 0, 1])
  yard.slay(yard.arena.enemies[0] as Enemy)
  expect([2, 30].map(awakeAt)).toEqual([0, 0])
})
