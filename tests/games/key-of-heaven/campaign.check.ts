import { expect, test } from "vitest"
import { carefulBot, playMission } from "../../../examples/key-of-heaven/bot/index.ts"
import { LEVELS } from "../../../examples/key-of-heaven/content/levels.ts"
import {
  afterMission,
  isFinished,
  newCampaign,
  startMission,
} from "../../../examples/key-of-heaven/rules/progress.ts"

const SEEDS = [1, 2, 3, 4, 5, 6]

interface Result {
  seconds: number
  deaths: number
  /** The damage that he took, in lengths of his health bar. */
  bars: number
}

function playCampaign(seed: number): Result[] {
  const results: Result[] = []
  for (let progress = newCampaign(seed); !isFinished(progress); ) {
    const mission = startMission(progress)
    const { fighter, health } = mission.hero
    let bars = 0
    fighter.on("hurt", ({ dealt }) => {
      bars += dealt / health.max
    })
    playMission(mission, carefulBot(seed))
    expect(mission.phase, `${mission.level.name}, with seed ${seed}`).toBe("won")
    results.push({ seconds: mission.seconds, deaths: mission.deaths, bars })
    progress = afterMission(progress, mission)
  }
  return results
}

test("the bot finishes every level from a new game, and they get harder", () => {
  const campaigns = SEEDS.map(playCampaign)
  const mean = (figure: keyof Result, ...levels: number[]) =>
    campaigns
      .flatMap((results) => levels.map((index) => results[index]?.[figure] ?? 0))
      .reduce((a, b) => a + b) /
    (SEEDS.length * levels.length)
  const rows = LEVELS.map(({ name }, index) => {
    const [seconds, deaths, bars] = [mean("seconds", index), mean("deaths", index), mean("bars", index)]
    expect(seconds, name).toBeGreaterThan(100)
    expect(seconds, name).toBeLessThan(360)
    return `${index + 1} ${name.padEnd(22)} ${seconds.toFixed(0)} s, ${deaths.toFixed(1)} deaths, ${bars.toFixed(1)} bars of damage`
  })
  console.log([`Key of Heaven, the mean of ${SEEDS.length} campaigns`, ...rows].join("\n"))
  const pairs = [0, 2, 4, 6].map((index) => mean("bars", index, index + 1))
  expect(pairs).toEqual(pairs.toSorted((a, b) => a - b))
})

test.each(SEEDS)(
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
