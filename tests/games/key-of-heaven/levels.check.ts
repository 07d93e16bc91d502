import { expect, test } from "vitest"
import { carefulBot } from "../../../examples/key-of-heaven/bot/index.ts"
import { LEVELS } from "../../../examples/key-of-heaven/content/levels.ts"
import { practiceGear, practiceMission } from "../../../examples/key-of-heaven/rules/progress.ts"
import { spot } from "../../../examples/shared/combat/geometry.ts"
import { atBoss, only, PLAIN_POWER, Yard } from "./helpers.ts"

const NUMBERS = LEVELS.map((_, index) => index + 1)
const WITH_BOSSES = NUMBERS.filter((level) => LEVELS[level - 1]?.boss)

test.each(NUMBERS)(
  "in level %d, no hazard hurts him at the start, a checkpoint or a stair's end",
  (level) => {
    const mission = practiceMission(level)
    const { hero, map } = mission
    hero.fighter.protect(1000)
    for (const place of [map.start, ...map.checkpoints, ...map.stairs.map(({ to }) => to)]) {
      Object.assign(hero, spot(place))
      expect(
        only(
          Array.from({ length: 20 }).flatMap(() => mission.tick()),
          "hit",
        ),
      ).toEqual([])
    }
  },
)

test.each(NUMBERS)(
  "in level %d, no enemy is in a wall at its post, or where an ambush raises it",
  (number) => {
    const { arena, map, level } = practiceMission(number)
    const kinds = [...new Set(level.ambushes.flatMap(Object.keys))]
    const spots = map.seals.flatMap(({ ambushSpots }) => ambushSpots)
    const places = [...map.enemies, ...spots.flatMap((at) => kinds.map((kind) => ({ ...at, kind })))]
    const stuck = places.filter(({ kind, ...at }) => {
      const enemy = arena.station(kind, at, PLAIN_POWER)
      const isStuck = arena.space.overlaps(enemy)
      arena.dismiss(enemy)
      return isStuck
    })
    expect(stuck).toEqual([])
  },
)

test.each(WITH_BOSSES)("in level %d, a bot that fights the boss without moving dies", (level) => {
  const mission = atBoss(level)
  const bot = carefulBot(1)
  while (mission.phase === "play" && mission.seconds < 200)
    mission.tick({ ...bot(mission), move: undefined, dash: false })
  expect([mission.phase, mission.goal]).toEqual(["dead", "boss"])
})

test("practice gives the weapons of the bosses before, and a hero who grows from level to level", () => {
  const heroes = NUMBERS.map((level) => new Yard({ gear: practiceGear(level) }).hero)
  const owned = heroes.map(({ arsenal }) => arsenal.owned.length)
  expect(owned).toEqual([3, 4, 4, 4, 5, 6, 7, 7, ...Array(17).fill(8), 9, 9])
  const health = heroes.map(({ health }) => health.max)
  expect([...new Set(health)].sort((a, b) => a - b)).toEqual(health)
})
