import { beforeAll, describe, expect, test } from "vitest"
import { carefulBot } from "../../../examples/key-of-heaven/bot/index.ts"
import { LEVELS } from "../../../examples/key-of-heaven/content/levels.ts"
import { keysOf } from "../../../examples/key-of-heaven/rules/gear.ts"
import { newCampaign, startMission } from "../../../examples/key-of-heaven/rules/progress.ts"
import { saveSlot } from "../../../examples/key-of-heaven/view/saves.ts"
import { mean, playCampaign, type Result, tableOf } from "./campaigns.ts"
import { Yard } from "./helpers.ts"

const SEEDS = [1, 2]
const from = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index)

describe("the bot, from a new game to the credits,", () => {
  let campaigns: Result[][]
  beforeAll(() => {
    campaigns = SEEDS.map(playCampaign)
    console.log(tableOf(campaigns))
  }, 600_000)

  /** In each campaign. */
  const heroesAfter = (level: number) =>
    campaigns.map((results) => new Yard({ gear: results[level - 1]?.progress.gear }).hero)

  test("wins all 27 levels and the four keys, and ends with a game that a slot accepts", async () => {
    for (const results of campaigns) {
      const { progress } = results.at(-1) as Result
      expect(Object.keys(progress.records)).toEqual(LEVELS.map(({ id }) => id))
      expect([progress.level, keysOf(progress.gear).length]).toEqual([28, 4])
      const save = { progress, mission: null, untold: 27 }
      expect(await saveSlot(1).schema?.["~standard"].validate(save)).toMatchObject({ value: save })
    }
  })

  test("takes a few minutes over each level", () => {
    for (const level of from(1, 27)) {
      expect(mean(campaigns, "seconds", level), `level ${level}`).toBeGreaterThan(150)
      expect(mean(campaigns, "seconds", level), `level ${level}`).toBeLessThan(480)
    }
  })

  test.each(["seconds", "bars"] as const)(
    "spends more %s on each part of the game than on the last",
    (figure) => {
      const parts = [from(1, 8), from(9, 22), from(23, 27)].map((levels) =>
        mean(campaigns, figure, ...levels),
      )
      expect(parts).toEqual(parts.toSorted((a, b) => a - b))
    },
  )

  test.each([
    ["kingdoms", [9, 11, 13], [17, 19, 21]],
    ["castles", [10, 12, 14], [18, 20, 22]],
  ])("finds the last %s of Hell longer and more harmful than the first", (_, first, last) => {
    for (const figure of ["seconds", "bars"] as const)
      expect(mean(campaigns, figure, ...last), figure).toBeGreaterThan(mean(campaigns, figure, ...first))
  })

  test.each([
    [10, "protection"],
    [12, "living-word"],
    [14, "holy"],
    [16, "freeze"],
    [18, "scapegoat"],
    [20, "death-penalty"],
    [22, "prayer"],
    [25, "soul-reaper"],
  ] as const)("wins in level %d the last stage of %s, and later all of its levels", (level, id) => {
    const hasLastStage = (after: number) =>
      heroesAfter(after).map(({ arsenal }) => {
        const { owned, upgrades, row } = arsenal.arms[id]
        return owned && upgrades === row.stages.length - 1
      })
    expect([hasLastStage(level - 1), hasLastStage(level)]).toEqual([
      SEEDS.map(() => false),
      SEEDS.map(() => true),
    ])
    for (const { arsenal } of heroesAfter(27)) {
      const { level, maxLevel } = arsenal.arms[id].experience
      expect(level).toBe(maxLevel)
    }
  })

  test.each(["strength", "health", "faith"] as const)(
    "is still gaining %s in the last two levels",
    (track) => {
      const [before, after] = [25, 27].map((level) =>
        heroesAfter(level).map(({ growth }) => growth.tracks[track].level),
      )
      for (const [index, level] of (after ?? []).entries())
        expect(level).toBeGreaterThan(before?.[index] as number)
    },
  )
})

test.each([1, 2, 3, 4, 5, 6])(
  "with seed %d, a bot that stands still once it is in a fight dies in the first level",
  (seed) => {
    const mission = startMission(newCampaign(seed))
    const bot = carefulBot(seed)
    while (mission.phase === "play" && mission.seconds < 600) {
      const input = bot(mission)
      const isFighting = mission.enemiesInView.some(({ alert }) => alert)
      mission.tick(isFighting ? { ...input, move: undefined, dash: false } : input)
    }
    expect(mission.phase).toBe("dead")
  },
)
