import { carefulBot, playMission } from "../../../examples/key-of-heaven/bot/index.ts"
import { LEVELS } from "../../../examples/key-of-heaven/content/levels.ts"
import {
  afterMission,
  isFinished,
  newCampaign,
  type Progress,
  startMission,
} from "../../../examples/key-of-heaven/rules/progress.ts"

export interface Result {
  seconds: number
  deaths: number
  /** The damage that he took, in lengths of his health bar. */
  bars: number
  /** The campaign after it. */
  progress: Progress
}

export type Figure = Exclude<keyof Result, "progress">

/** The bot plays from a new game to the end, through JSON between levels as a save slot does. */
export function playCampaign(seed: number): Result[] {
  const results: Result[] = []
  for (let progress = newCampaign(seed); !isFinished(progress); ) {
    const mission = startMission(progress)
    const { fighter, health } = mission.hero
    let bars = 0
    fighter.on("hurt", ({ dealt }) => {
      bars += dealt / health.max
    })
    playMission(mission, carefulBot(seed))
    progress = JSON.parse(JSON.stringify(afterMission(progress, mission)))
    results.push({ seconds: mission.seconds, deaths: mission.deaths, bars, progress })
  }
  return results
}

/** Over all the campaigns, and the levels with these numbers. */
export function mean(campaigns: readonly Result[][], figure: Figure, ...levels: number[]): number {
  const values = campaigns.flatMap((results) => levels.map((level) => (results[level - 1] as Result)[figure]))
  return values.reduce((sum, value) => sum + value) / values.length
}

/** In Markdown. */
export function tableOf(campaigns: readonly Result[][]): string {
  const rows = LEVELS.map(({ name }, index) => {
    const cell = (figure: Figure, digits: number) => mean(campaigns, figure, index + 1).toFixed(digits)
    return [index + 1, name, cell("seconds", 0), cell("deaths", 1), cell("bars", 1)]
  })
  return [["Level", "Place", "Seconds", "Deaths", "Health bars lost"], Array(5).fill("---"), ...rows]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n")
}
