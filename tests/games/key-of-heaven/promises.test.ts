import { Clock, plain, Random } from "@wickwork/core"
import fc from "fast-check"
import { expect, test } from "vitest"
import { carefulBot } from "../../../examples/key-of-heaven/bot/index.ts"
import { LEVELS } from "../../../examples/key-of-heaven/content/levels.ts"
import { TICK_RATE } from "../../../examples/key-of-heaven/content/tuning.ts"
import { NUMBER_KEYS, WEAPON_IDS, WEAPONS } from "../../../examples/key-of-heaven/content/weapons/index.ts"
import type { MissionInput } from "../../../examples/key-of-heaven/rules/input.ts"
import { Mission } from "../../../examples/key-of-heaven/rules/mission.ts"
import { practiceMission } from "../../../examples/key-of-heaven/rules/progress.ts"
import { spot } from "../../../examples/shared/combat/geometry.ts"
import { assertExact, assertSaveable, type Subject, seeded } from "../../support/promises.ts"
import { atBoss, playUntil } from "./helpers.ts"

interface Scene {
  level: number
  seed: number
  boss: boolean
}

const scenes: fc.Arbitrary<Scene> = fc.record({
  level: fc.integer({ min: 1, max: LEVELS.length }),
  seed: fc.nat(),
  boss: fc.boolean(),
})

/** A fight at a seal or with the boss, with every weapon at its best. */
function stage({ level, seed, boss }: Scene): Mission {
  const mission = boss && LEVELS[level - 1]?.boss ? atBoss(level, seed) : practiceMission(level, seed)
  const { hero, map } = mission
  for (const id of WEAPON_IDS) {
    for (const { from } of WEAPONS[id].stages) hero.growth.defeat(from)
    hero.arsenal.arms[id].experience.gain(1e6)
  }
  hero.mines.stock.value = 5
  if (!boss) Object.assign(hero, spot(map.seals[seed % map.seals.length] ?? map.start))
  for (let tick = 0; tick < 100; tick++) mission.tick()
  return mission
}

function look(mission: Mission): unknown {
  const { phase, goal, hero, arena, seals } = mission
  return {
    mission: [phase, goal, seals.all, arena.projectiles, mission.enemiesInView.length],
    actors: [...arena.heroes, ...arena.enemies].map((actor) => [actor.who, actor.facing, actor.health.value]),
    poses: [hero, ...arena.enemies].map(({ pose }) => pose),
    hero: [hero.faith.value, hero.gear, hero.mines.laid.size],
    zones: Array.from(arena.zones, ({ shape, progress }) => [shape, progress]),
  }
}

const lean = fc.constantFrom(-1, 0, 1)
const direction = fc.record({ x: lean, y: lean }, { noNullPrototype: true })
const inputs: fc.Arbitrary<MissionInput> = fc.record(
  {
    move: direction,
    shoot: direction,
    strike: fc.oneof(direction, fc.constant({ x: 0, y: 0 })),
    dash: fc.boolean(),
    mine: fc.boolean(),
    select: fc.constantFrom(...NUMBER_KEYS),
    cycle: lean,
    retry: fc.boolean(),
  },
  { requiredKeys: ["shoot"], noNullPrototype: true },
)

/** The game as a view runs it. */
const keyOfHeaven: Subject<MissionInput, Scene> = {
  setups: scenes,
  actions: inputs,
  longestWait: 1,
  mostActions: 6,
  runs: 6,
  build(record, scene) {
    const mission = stage(scene)
    const clock = new Clock()
    const latched = plain({ input: {} as MissionInput })
    const ticks = clock.every(1 / TICK_RATE, () => {
      for (const event of mission.tick(latched.input)) record(event)
      const { move, shoot, strike } = latched.input
      latched.input = { move, shoot, strike }
    })
    return {
      clock,
      parts: { clock, ticks, latched, mission },
      apply(input) {
        latched.input = structuredClone(input)
      },
      observe: () => look(mission),
    }
  },
}

test("Key of Heaven is exact at any frame rate", () => assertExact(keyOfHeaven))
test("Key of Heaven can be saved at any moment", () => assertSaveable(keyOfHeaven))

const zone = (has: "turns" | "grows" | "hunts" | "pulls") => (mission: Mission) =>
  [...mission.arena.zones].some(({ plan, warning }) => plan[has] && !warning)

test.each<[number, string, (mission: Mission) => unknown]>([
  [1, "has just fallen", ({ goal }) => goal === "exit"],
  [2, "has cleavers in the air", ({ arena }) => arena.projectiles.some(({ look }) => look === "cleaver")],
  [3, "is halfway through a spiral", ({ arena }) => arena.projectiles.length > 15 && arena.zones.size > 10],
  [4, "turns her lights", zone("turns")],
  [6, "is charging", ({ boss }) => boss?.travel],
  [8, "is between two forms", ({ boss }) => !boss],
  [8, "sends out a wave", zone("grows")],
])("a save made while the boss of level %d %s is small, and continues exactly", (level, _, isMoment) => {
  const mission = atBoss(level)
  playUntil(mission, isMoment)
  const text = JSON.stringify(mission.toSaved())
  expect(text.length).toBeLessThan(50_000)

  const resumed = Mission.resume(JSON.parse(text))
  const bot = carefulBot(0)
  const played = Array.from({ length: 600 }, () => {
    const input = bot(mission)
    return { input, events: mission.tick(input) }
  })
  expect(played.map(({ input }) => ({ input, events: resumed.tick(input) }))).toEqual(played)
  expect(resumed.toSaved()).toEqual(mission.toSaved())
})

test("a damaged save is refused", () => {
  const saved = practiceMission(1).toSaved()
  const resumeWith = (damage: object) => () =>
    Mission.resume({ ...saved, snapshot: { ...saved.snapshot, ...damage } })
  expect(resumeWith({ goal: "tea" })).toThrow()
  expect(resumeWith({ hero: {} })).toThrow("hero")
  expect(() => Mission.resume({ ...saved, setup: { ...saved.setup, level: 2 } })).toThrow()
})

test("random input never leaves an actor in a wall", () => {
  const property = fc.property(
    scenes,
    fc.array(inputs, { minLength: 40, maxLength: 40 }),
    (scene, script) => {
      const mission = stage(scene)
      const { arena } = mission
      const random = new Random(scene.seed)
      for (const input of script) {
        for (let ticks = random.int(1, 40); ticks > 0; ticks--) {
          mission.tick(input)
          const stuck = [...arena.heroes, ...arena.enemies].find((actor) => arena.space.overlaps(actor))
          if (stuck) throw new Error(`${JSON.stringify(stuck.who)} is in a wall at ${mission.seconds} s`)
        }
      }
    },
  )
  fc.assert(property, seeded(12))
})
