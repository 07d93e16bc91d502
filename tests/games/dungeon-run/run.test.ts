import { Random } from "@wickwork/core"
import { describe, expect, test } from "vitest"
import { carefulBot, playRun, recklessBot } from "../../../examples/dungeon-run/bot/index.ts"
import { CLASS_NAMES, CLASSES } from "../../../examples/dungeon-run/content/classes.ts"
import { ROOMS } from "../../../examples/dungeon-run/content/rooms.ts"
import type { TimeOfDay } from "../../../examples/dungeon-run/content/tuning.ts"
import { UPGRADES } from "../../../examples/dungeon-run/content/upgrades/index.ts"
import { drawOffers } from "../../../examples/dungeon-run/rules/loot.ts"
import { tallyOf, withRun } from "../../../examples/dungeon-run/rules/progress.ts"
import { generateRoom, openTiles } from "../../../examples/dungeon-run/rules/room.ts"
import { Run } from "../../../examples/dungeon-run/rules/run.ts"
import { distance } from "../../../examples/shared/combat/geometry.ts"
import { at, EAST, only, playUntil, Yard } from "./helpers.ts"

const seeds = (length: number) => Array.from({ length }, (_, seed) => seed)

/** The first seed that the careful bot wins, and all that happened in it. */
function firstWin(className: keyof typeof CLASSES) {
  for (const seed of seeds(12)) {
    const run = new Run({ seed, time: "day", className })
    const events = playUntil(run, () => false)
    if (run.phase === "won") return { run, events }
  }
  throw new Error(`The bot never won as ${className}`)
}

describe("a whole run", () => {
  test.each(CLASS_NAMES)("the careful bot wins as %s, through 14 rooms and two bosses", (className) => {
    const { run, events } = firstWin(className)
    const slain = new Set(only(events, "death").map(({ kind }) => kind))
    expect([only(events, "cleared").length, only(events, "offer").length]).toEqual([14, 13])
    expect(slain.size).toBe(10)
    expect(only(events, "enrage").map(({ kind }) => kind)).toEqual(["oni", "lich"])
    expect(JSON.parse(JSON.stringify(events.slice(0, 2000)))).toHaveLength(2000)

    const taken = only(events, "upgrade")
    const stacks = run.hero.powers.held.active.reduce((sum, effect) => sum + effect.stacks, 0)
    expect(stacks).toBe((run.hero.role.spells ?? 0) + taken.filter(({ replaced }) => !replaced).length)
    expect([events.at(-1), run.tick({ attack: true })]).toEqual([{ type: "won" }, []])
  })

  test.each(CLASS_NAMES)("a bot that never dodges loses as %s", (className) => {
    expect(playRun({ seed: 1, time: "day", className }, recklessBot(1)).phase).toBe("lost")
  })

  test("nothing appears in a wall or on the hero", () => {
    let spawns = 0
    for (const seed of seeds(3)) {
      const run = new Run({ seed, time: "night", className: "sword" })
      const bot = carefulBot(seed)
      while (!run.over) {
        for (const { who } of only(run.tick(bot(run)), "spawn")) {
          const { radius = 9 } = run.arena.actor(who.id) ?? {}
          expect(run.arena.fits({ ...who, radius })).toBe(true)
          expect(distance(who, run.hero)).toBeGreaterThan(radius + run.hero.radius)
          spawns++
        }
      }
    }
    expect(spawns).toBeGreaterThan(300)
  })

  test("progress keeps runs, wins and bests for each class and time of day", () => {
    const { run: won } = firstWin("archer")
    const lost = playRun({ seed: 1, time: "day", className: "archer" }, recklessBot(1))
    const once = withRun({}, lost)
    expect(tallyOf(once, "archer", "day")).toEqual({ runs: 1, wins: 0, bestRoom: lost.room.number })
    const thrice = withRun(withRun(once, won), lost)
    expect(thrice).toEqual({ "archer-day": { runs: 3, wins: 1, bestRoom: 14, bestTime: won.seconds } })
    expect(tallyOf(thrice, "archer", "night").runs).toBe(0)
    const quicker = { "archer-day": { runs: 1, wins: 1, bestRoom: 14, bestTime: 1 } }
    expect(tallyOf(withRun(quicker, won), "archer", "day").bestTime).toBe(1)
  })
})

describe("rooms", () => {
  const dungeon = (seed: number, time: TimeOfDay) =>
    ROOMS.map((_, index) => generateRoom(new Random(`${seed} ${index}`), index + 1, time))

  test("every open tile, the gate and the middle can be walked to from the entrance", () => {
    const rooms = seeds(30).flatMap((seed) => dungeon(seed, "day"))
    for (const { map, entrance, gate } of rooms) {
      const reached = new Set<string>()
      const flood = (x: number, y: number) => {
        if (map[y]?.[x] !== "." || reached.has(`${x} ${y}`)) return
        reached.add(`${x} ${y}`)
        for (const side of [-1, 1]) {
          flood(x + side, y)
          flood(x, y + side)
        }
      }
      flood(Math.floor(entrance.x), Math.floor(entrance.y))
      expect(reached.size).toBe(openTiles(map).length)
      expect([reached.has(`${Math.floor(gate.x)} ${Math.floor(gate.y)}`), reached.has("7 7")]).toEqual([
        true,
        true,
      ])
    }
    expect(new Set(rooms.map(({ map }) => map.join())).size).toBeGreaterThan(250)
  })

  test("night has more and stronger enemies", () => {
    const [day, night] = [dungeon(1, "day"), dungeon(1, "night")]
    const crowd = (rooms: typeof day) => rooms.flatMap(({ waves }) => waves.flat()).length
    expect(crowd(night)).toBeGreaterThan(crowd(day) * 1.1)
    expect([day[0]?.power, night[0]?.power]).toEqual([
      { health: 1, damage: 1 },
      { health: 1.1, damage: 1.15 },
    ])
  })

  test("night drops better parts", () => {
    const commons = (time: TimeOfDay) =>
      seeds(60).filter((seed) => {
        const run = new Run({ seed, time, className: "sword" })
        while (run.phase === "fight") {
          for (const { health } of run.arena.enemies) health.add(-health.max)
          run.tick()
        }
        return run.pickups.some((pickup) => pickup.kind === "part" && pickup.part.rarity === "common")
      }).length
    expect(commons("night")).toBeLessThan(commons("day") * 0.7)
  })

  test("the gate is shut until the fight is won and the choice is made", () => {
    const yard = new Yard("sword")
    Object.assign(yard.hero, { x: yard.run.room.gate.x + 0.4, y: yard.run.room.gate.y + 0.4 })
    yard.play(1)
    yard.win()
    const { seconds } = yard.run
    yard.play(1, { choice: { type: "upgrade", index: 7 } })
    yard.play(1, { choice: { type: "swap" } })
    expect([yard.run.phase, yard.run.room.number, yard.run.seconds]).toEqual(["offer", 1, seconds])
    expect(only(yard.tap({ choice: { type: "upgrade", index: 0 } }, 0.1), "room")).toEqual([
      { type: "room", number: 2 },
    ])
  })

  test("a boss leaves hearts, which wait until the hero is hurt", () => {
    const yard = new Yard("sword")
    yard.dummy(at(8))
    const oni = yard.dummy(at(0.2), "oni")
    oni.health.value = 0
    yard.play(0.3, { move: EAST })
    const hearts = () => yard.run.pickups.filter(({ kind }) => kind === "heart").length
    expect([hearts(), yard.run.phase]).toEqual([3, "cleared"])
    yard.hero.health.value = 50
    yard.tap({})
    expect([hearts(), yard.hero.health.value]).toEqual([2, 62])
  })
})

describe("offers", () => {
  test.each(CLASS_NAMES)(
    "the %s class is offered all of its category, defensive and movement",
    (className) => {
      const { hero } = new Yard(className)
      const categories = [CLASSES[className].category, "defensive", "movement"]
      const offers = seeds(100).map((seed) => drawOffers(new Random(seed), hero))
      const allowed = Object.values(UPGRADES).filter(({ category }) => categories.includes(category))
      expect(new Set(offers.flat())).toEqual(new Set(allowed.map(({ id }) => id)))
      expect(offers.every((offer) => new Set(offer).size === 3)).toBe(true)
    },
  )

  test("an upgrade at its limit is neither offered nor taken", () => {
    const { hero } = new Yard("sword", "tank", "empowered", "empowered", "empowered", "strong-legs")
    const offered = new Set(seeds(100).flatMap((seed) => drawOffers(new Random(seed), hero)))
    expect([offered.has("tank"), offered.has("empowered"), offered.has("strong-legs")]).toEqual([
      false,
      false,
      true,
    ])
    expect([hero.powers.gain("tank"), hero.powers.gain("empowered")]).toEqual([false, false])
  })

  test("the mage starts with two random spells of the five", () => {
    const pairs = seeds(20).map(
      (seed) => new Run({ seed, time: "day", className: "mage" }).hero.powers.loadout.equipped,
    )
    expect(pairs.every((pair) => pair.length === 2 && pair.every((id) => UPGRADES[id].spell))).toBe(true)
    expect(new Set(pairs.flat()).size).toBe(5)
  })

  test("a fourth spell can only take the place of one of the three", () => {
    const yard = new Yard("mage", "raijins-bolt", "agil-pill", "fujins-gust", "ninigis-fist")
    const { run, hero } = yard
    const index = () => run.offers.indexOf("kagutsuchis-fury")
    for (let tries = 0; tries < 50 && index() < 0; tries++) yard.reenter().win()
    expect(run.mustReplace("kagutsuchis-fury")).toBe(true)
    yard.tap({ choice: { type: "upgrade", index: index() } })
    yard.tap({ choice: { type: "upgrade", index: index(), replace: 2 } })
    expect(run.phase).toBe("offer")
    const events = yard.tap({ choice: { type: "upgrade", index: index(), replace: 3 } })
    expect(only(events, "upgrade")).toMatchObject([{ id: "kagutsuchis-fury", replaced: "fujins-gust" }])
    expect(hero.powers.loadout.equipped).toEqual([
      "raijins-bolt",
      "agil-pill",
      "kagutsuchis-fury",
      "ninigis-fist",
    ])
    expect(hero.powers.canGain("fujins-gust")).toBe(true)
  })
})
