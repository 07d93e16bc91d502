import type { ClassName } from "../content/classes.ts"
import type { TimeOfDay } from "../content/tuning.ts"
import type { Run } from "./run.ts"

/** How one class has done at one time of day. */
export interface Tally {
  runs: number
  wins: number
  /** The furthest room reached. */
  bestRoom: number
  /** The seconds of the quickest win. */
  bestTime?: number | undefined
}

export type Progress = { readonly [Key in `${ClassName}-${TimeOfDay}`]?: Tally | undefined }

export function tallyOf(progress: Progress, className: ClassName, time: TimeOfDay): Tally {
  return progress[`${className}-${time}`] ?? { runs: 0, wins: 0, bestRoom: 0 }
}

/** Adds a run that is over, or given up. */
export function withRun(progress: Progress, run: Run): Progress {
  const { className, time } = run.setup
  const before = tallyOf(progress, className, time)
  const tally = { ...before, runs: before.runs + 1, bestRoom: Math.max(before.bestRoom, run.room.number) }
  if (run.phase === "won") {
    tally.wins++
    tally.bestTime = Math.min(before.bestTime ?? Infinity, run.seconds)
  }
  return { ...progress, [`${className}-${time}`]: tally }
}
