import { MONSTER_NAMES } from "../content/monsters.ts"
import { type Mode, WEEK } from "../content/nights.ts"

export interface Progress {
  /** How many nights of the week are won. */
  readonly nightsWon: number
  readonly classicWon: boolean
  /** The highest total of levels in a custom night that was won. */
  readonly bestCustom: number
}

export const NO_PROGRESS: Progress = { nightsWon: 0, classicWon: false, bestCustom: 0 }

export function isUnlocked(progress: Progress, night: number): boolean {
  return night <= progress.nightsWon + 1
}

/** The night that the week is up to, or its last once all are won. */
export function currentNight(progress: Progress): number {
  return Math.min(progress.nightsWon + 1, WEEK.length)
}

export function afterWin(progress: Progress, mode: Mode): Progress {
  if (mode.kind === "classic") return { ...progress, classicWon: true }
  if (mode.kind === "week") return { ...progress, nightsWon: Math.max(progress.nightsWon, mode.night) }
  const total = MONSTER_NAMES.reduce((sum, name) => sum + mode.levels[name], 0)
  return { ...progress, bestCustom: Math.max(progress.bestCustom, total) }
}
