import { load } from "@wickwork/core"
import { describe, expect, test } from "vitest"
import type { BossId } from "../../../examples/key-of-heaven/content/level.ts"
import { HERO } from "../../../examples/key-of-heaven/content/tuning.ts"
import type { WeaponId } from "../../../examples/key-of-heaven/content/weapons/index.ts"
import { Mission } from "../../../examples/key-of-heaven/rules/mission.ts"
import type { Enemy } from "../../../examples/shared/combat/enemy.ts"
import { distance, spot } from "../../../examples/shared/combat/geometry.ts"
import { gearWith, hitsOn, only, Yard } from "./helpers.ts"
import { face } from "./lessons.ts"

const wall = "#".repeat(14)
const LAIR = [wall, "#@.=.........#", "#..=.....B..>#", "#..=.........#", wall].join("\n")

/** A small level, with the hero just shut in with its boss. */
function lairOf(boss: BossId): Yard {
  const yard = new Yard({ boss, map: LAIR })
  yard.hero.x = 6.5
  yard.hero.fighter.protect(1000)
  yard.play(0.1)
  return yard
}

/** Kills the boss's present form, and waits for the next. */
const fell = (yard: Yard) => [...yard.slay(yard.boss as Enemy), ...yard.play(2.1)]

/** Has a boss make one move, and plays until that goes off. */
function begin(yard: Yard, kind: string, move: string): Enemy {
  const boss = yard.add(kind, 5)
  boss.perform(move)
  boss.statuses.apply("arriving", { duration: 100 })
  while (boss.windUp) yard.tick()
  return boss
}

/** Its fastest walk, as a share of the hero's. */
function paceOf(kind: string): number {
  const yard = new Yard()
  const boss = yard.add(kind, 18)
  const steps = Array.from({ length: 600 }, () => {
    const [from, walks] = [spot(boss), boss.walking]
    yard.hero.fighter.protect(1)
    yard.tick()
    return walks && !boss.travel ? distance(from, boss) : 0
  })
  return (Math.max(...steps) * 60) / HERO.speed
}

test("Belphegor is slow and strong, and then extremely fast", () => {
  const damageOf = (kind: string, move: string) => only(face(kind, move, 2).events, "hurt")[0]?.damage ?? NaN
  expect(paceOf("belphegor")).toBeCloseTo(0.25)
  expect(paceOf("belphegor-roused")).toBeCloseTo(1.6)
  expect(damageOf("belphegor", "crush")).toBeGreaterThan(2 * damageOf("belphegor-roused", "flurry"))
})

describe("Beelzebub", () => {
  function secondsToRecover(yard: Yard): number {
    const start = yard.seconds
    yard.hero.faith.value = 0
    yard.play(0.7)
    const from = yard.hero.faith.value
    while (yard.hero.faith.value < from + 30) yard.tick()
    return Math.round((yard.seconds - start - 0.7) * 10) / 10
  }

  test("halves the recovery of faith through both forms and between them, and then lets go", () => {
    const yard = lairOf("beelzebub")
    expect([secondsToRecover(new Yard()), secondsToRecover(yard)]).toEqual([1, 2])
    yard.slay(yard.boss as Enemy)
    expect(secondsToRecover(yard)).toBe(2)
    expect([yard.boss?.kind, secondsToRecover(yard)]).toEqual(["lord-of-flies", 2])
    fell(yard)
    expect(secondsToRecover(yard)).toBe(1)
  })

  test("lets go of one who has died", () => {
    const yard = lairOf("beelzebub")
    yard.hero.health.add(-1e6)
    yard.tick({ retry: true })
    expect(secondsToRecover(yard)).toBe(1)
  })
})

test("Mammon's shots set him alight", () => {
  const { events } = face("mammon", "burning-coins", 6)
  expect(only(events, "shot")[0]?.look).toBe("burning-coin")
  expect(only(events, "hit").filter(({ tags }) => tags.includes("burning"))).toHaveLength(4)
})

test.each(["baphomet", "black-goat"])("the gaze of %s halves his speed for five seconds", (kind) => {
  const yard = new Yard()
  const speed = yard.hero.stats.get("speed")
  begin(yard, kind, "gaze")
  yard.play(4.9)
  expect(yard.hero.stats.get("speed")).toBe(speed / 2)
  yard.play(0.2)
  expect(yard.hero.stats.get("speed")).toBe(speed)
})

/** The moves that an enemy makes in some seconds, with the hero kept a few tiles off. */
function movesOf(yard: Yard, enemy: Enemy, seconds: number): string[] {
  yard.hero.fighter.protect(1000)
  return Array.from({ length: seconds }).flatMap((_, second) => {
    Object.assign(yard.hero, yard.map.start)
    Object.assign(enemy, { x: yard.hero.x + 2 + (second % 3), y: yard.hero.y })
    return only(yard.play(1), "wind-up").flatMap(({ who, move }) => (who.id === enemy.id ? [move] : []))
  })
}

describe("Leviathan's mirror", () => {
  test("uses just the weapons that he has, and never dashes", () => {
    const yard = new Yard({ gear: { defeated: ["sloth-disciple", "wrath-disciple"] } })
    const weapons = ["holy", "living-word", "lamp", "protection", "death-penalty"]
    expect(new Set(movesOf(yard, yard.add("leviathan-mirror", 4), 70))).toEqual(
      new Set([...weapons, "decoy", "reflection", "looking-glass"]),
    )
  })

  test("has his upgrades too", () => {
    const armed = (id: WeaponId, level: number) => {
      const yard = new Yard({ gear: gearWith(id, level) })
      yard.add("leviathan-mirror", 5).perform(id)
      return Array.from(yard.arena.zones, ({ shape }) => shape)
    }
    expect([armed("holy", 1).length, armed("holy", 7).length]).toEqual([4, 16])
    expect([...armed("protection", 1), ...armed("protection", 4)]).toMatchObject([
      { radius: 3 },
      { radius: 4.5 },
    ])
  })

  test("goes at 1.2 times his speed, however hurt", () => {
    expect(paceOf("leviathan-mirror")).toBeCloseTo(1.2)
    const yard = new Yard()
    const mirror = yard.add("leviathan-mirror", 5)
    mirror.health.value = 1
    yard.play(2)
    expect(mirror.stats.get("speed")).toBeCloseTo(HERO.speed * 1.2)
  })

  test("leaves a decoy that fights for five seconds", () => {
    const yard = new Yard()
    begin(yard, "leviathan-mirror", "decoy")
    expect(only(yard.play(4.9), "hit").map(({ tags }) => tags[0])).toContain("leviathan-decoy")
    expect(only(yard.play(0.2), "death")).toMatchObject([{ kind: "leviathan-decoy" }])
  })

  test("gives way to the worm", () => {
    expect(only(fell(lairOf("leviathan-mirror")), "boss")).toMatchObject([{ kind: "leviathan" }])
  })
})

test.each<[BossId, string[]]>([
  ["leviathan-mirror", ["holy", "living-word", "lamp", "protection"]],
  ["mammon", []],
])("in the castle of %s, a ghoul now and then uses %j", (boss, weapons) => {
  const map = ["#".repeat(16), "#@.......#.B.>.#", "#".repeat(16)].join("\n")
  const yard = new Yard({ boss, map, gear: { defeated: ["sloth-disciple"] } })
  const moves = movesOf(yard, yard.add("ghoul", 3), 300)
  const borrowed = moves.filter((move) => move !== "rake" && move !== "grasp")
  expect(new Set(borrowed)).toEqual(new Set(weapons))
  expect(borrowed.length).toBeLessThan(moves.length / 2)
})

test("Apollyon's bombs burn for five seconds", () => {
  const yard = new Yard()
  const fires = () => [...yard.arena.zones].filter(({ plan }) => plan.look === "ground-flames").length
  begin(yard, "apollyon", "fire-bombs")
  yard.hero.health.rate = 50
  expect(hitsOn(yard.play(4.9), yard.hero).length).toBeGreaterThan(3)
  expect(fires()).toBe(4)
  yard.play(0.2)
  expect(fires()).toBe(0)
})

describe("Satan", () => {
  test("has pentagrams that hurt while he is inside, and then blow him back", () => {
    const yard = new Yard()
    begin(yard, "satan", "pentagrams")
    expect(only(yard.play(1.3), "hurt")).toMatchObject([{ heavy: false }])
    yard.hero.y += 2.1
    yard.hero.x -= 0.1
    const edge = spot(yard.hero)
    expect(only(yard.play(1.1), "hurt")).toEqual([])
    expect(only(yard.play(0.5), "hurt")).toMatchObject([{ heavy: true }])
    expect(distance(edge, yard.hero)).toBeCloseTo(3.5)
  })

  test("turns the castle black in round two, for good", () => {
    const yard = lairOf("possessed-sister")
    expect(yard.blackened).toBe(false)
    const events = fell(yard)
    expect([yard.boss?.kind, yard.blackened]).toEqual(["satan", true])
    expect(only([...events, ...fell(yard), ...fell(yard)], "blacken")).toHaveLength(1)
    expect([yard.goal, yard.blackened]).toEqual(["exit", true])
  })

  test("keeps it black across a death and a save", () => {
    const yard = lairOf("possessed-sister")
    fell(yard)
    yard.hero.health.add(-1e6)
    yard.tick({ retry: true })
    const loaded = new Mission(yard.setup, yard.level)
    expect(loaded.blackened).toBe(false)
    load(loaded, yard.toSaved().snapshot)
    expect(loaded.blackened).toBe(true)
  })
})
