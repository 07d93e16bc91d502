import { brief, median, printColumns, printRow, stopwatch } from "./measure.ts"

/** One way to do a job. */
export interface Runner {
  /** Does the job once: usually one frame. */
  step(): void
  /** A count of the work done so far. It must be the same for every runner in a race. */
  work(): number
}

export interface Race {
  job: string
  /** How many steps make one timed round. */
  steps: number
  ours: () => Runner | Promise<Runner>
  peers: Record<string, () => Runner | Promise<Runner>>
  /** The least that the best peer's time, divided by ours, should be. */
  goal: number
  /** For a job whose one step is long: how many rounds are timed, after one to warm up. */
  rounds?: number
}

const WARM_UP_ROUNDS = 3
const TIMED_ROUNDS = 11

/** Times the runners in turns, so that they share whatever else the machine is doing, and prints a table row. */
export async function run({ job, steps, ours, peers, goal, rounds: few }: Race): Promise<void> {
  const warmUps = few ? 1 : WARM_UP_ROUNDS
  const entries = []
  for (const [name, start] of Object.entries({ ours, ...peers })) {
    entries.push({ name, runner: await start(), rounds: [] as number[] })
  }
  const time = stopwatch(job)
  for (let round = 0; round < warmUps + (few ?? TIMED_ROUNDS); round++) {
    for (const { name, runner, rounds } of entries) {
      const micros = time(name, runner, steps)
      if (round >= warmUps) rounds.push(micros)
    }
  }

  const work = entries.map(({ name, runner }) => ({ name, done: runner.work() }))
  if (work.some(({ done }) => !(done > 0) || done !== work[0]?.done)) {
    throw new Error(`${job}: the runners did unequal work, or none: ${JSON.stringify(work)}`)
  }
  const [own = 0, ...others] = entries.map(({ rounds }) => median(rounds))
  const ratio = Math.min(...others) / own
  const theirs = Object.keys(peers).map((name, index) => `${name} ${brief(others[index] ?? 0)}`)
  const verdict = `${goal}x${ratio < goal ? ", missed" : ""}`
  printRow(job, brief(own), theirs.join("; "), `${brief(ratio)}x`, verdict)
}

export function printHeading(): void {
  printColumns("Job", "Wickwork, µs", "Beside it, µs", "Ratio", "Goal")
}

export function count(number: number): string {
  return number.toLocaleString("en")
}
