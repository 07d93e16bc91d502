import { Random } from "@wickwork/core"
import fc from "fast-check"
import { expect, test } from "vitest"
import { carefulBot } from "../../../examples/key-of-heaven/bot/index.ts"
import { Mission } from "../../../examples/key-of-heaven/rules/mission.ts"
import { practiceMission } from "../../../examples/key-of-heaven/rules/progress.ts"
import { assertExact, assertSaveable, seeded } from "../../support/promises.ts"
import { atBoss, playUntil } from "./helpers.ts"
import { inputs, keyOfHeaven, scenes, stage } from "./subject.ts"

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
