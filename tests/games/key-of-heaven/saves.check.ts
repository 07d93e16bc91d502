import { load, Random } from "@wickwork/core"
import fc from "fast-check"
import { expect, test } from "vitest"
import { BESTIARY, ENEMIES, formsOf } from "../../../examples/key-of-heaven/content/bestiary.ts"
import { LEVELS } from "../../../examples/key-of-heaven/content/levels.ts"
import { NUMBER_KEYS } from "../../../examples/key-of-heaven/content/weapons/index.ts"
import type { MissionInput } from "../../../examples/key-of-heaven/rules/input.ts"
import { Mission } from "../../../examples/key-of-heaven/rules/mission.ts"
import { practiceGear } from "../../../examples/key-of-heaven/rules/progress.ts"
import { stepOf } from "../../../examples/shared/combat/geometry.ts"
import { assertExact } from "../../support/promises.ts"
import { atBoss, Yard } from "./helpers.ts"
import { keyOfHeaven } from "./subject.ts"

const LATE_FORMS = LEVELS.slice(8).flatMap(({ boss }) => formsOf(boss))
const LATE_LAIRS = LEVELS.flatMap(({ boss }, index) => (boss && index >= 8 ? [index + 1] : []))
const LAST_GEAR = practiceGear(LEVELS.length)

/** Keys that change three times a second. */
function fumbling(seed: string, ticks: number): MissionInput[] {
  const random = new Random(seed)
  const way = () => stepOf(random.range(-Math.PI, Math.PI), 1)
  return Array.from({ length: ticks / 20 }).flatMap(() => {
    const held = { move: way(), [random.pick(["shoot", "strike"])]: way() }
    return [
      { ...held, dash: random.chance(0.2), select: random.pick(NUMBER_KEYS) },
      ...Array<MissionInput>(19).fill(held),
    ]
  })
}

/** Saves a mission through JSON into `copy`, and plays both on. */
function expectToContinue(mission: Mission, copy: Mission, inputs: MissionInput[], name: string): void {
  const text = JSON.stringify(mission.toSaved().snapshot)
  expect(text.length, name).toBeLessThan(100_000)
  load(copy, JSON.parse(text))
  const story = (game: Mission) =>
    JSON.stringify([inputs.map((input) => game.tick(input)), game.toSaved().snapshot])
  expect(JSON.parse(story(copy)), name).toEqual(JSON.parse(story(mission)))
}

test.each([...LATE_FORMS, ...Object.keys(ENEMIES)])(
  "every move of %s can be saved as it winds up and after",
  (kind) => {
    const copy = new Yard({ gear: LAST_GEAR })
    for (const [name, { windUp }] of Object.entries(BESTIARY[kind]?.moves ?? {})) {
      const yard = new Yard({ gear: LAST_GEAR })
      yard.add(kind, 5, 1, 1000).perform(name)
      yard.play(0.2)
      expectToContinue(yard, copy, fumbling(name, Math.ceil(windUp * 3 + 1) * 20), name)
      expectToContinue(yard, copy, fumbling(kind, 120), name)
    }
  },
)

test.each(LATE_LAIRS)("each form of the boss of level %d can be saved in its own room", (level) => {
  const mission = atBoss(level)
  mission.hero.fighter.protect(1000)
  for (const form of formsOf(mission.level.boss)) {
    for (const input of fumbling(form, 300)) mission.tick(input)
    expect(mission.boss?.kind).toBe(form)
    expectToContinue(mission, new Mission(mission.setup), fumbling(form, 180), form)
    mission.boss?.health.add(-1e9)
  }
})

test.each(LATE_LAIRS)("the fight in level %d is exact at any frame rate", (level) =>
  assertExact({ ...keyOfHeaven, setups: fc.constant({ level, seed: level, boss: true }), runs: 1 }),
)
