import { brief, cpuMicros, median, printColumns, stopwatch } from "./measure.ts"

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
  /**
   * Whether it gets a process to itself, as one that starts engines must. They share compiled code but not classes, so
   * after a few, V8 gives up on their shapes, and the engine's draw calls take three to seven times as long.
   */
  alone?: boolean
}

const WARM_UP_ROUNDS = 3
/** In a fresh process the whole engine has yet to be compiled, so warming up goes on until one of these is spent. */
const WARM_UP_ALONE = { rounds: 100, micros: 1e6 }
const TIMED_ROUNDS = 11

/** A race that has been run: its row of the table, and whether it fell short of its goal. */
export interface Result {
  cells: string[]
  missed: boolean
}

/** Times the runners in turns, so that they share whatever else the machine is doing. */
export async function run({
  job,
  steps,
  ours,
  peers,
  goal,
  rounds: few,
  alone = false,
}: Race): Promise<Result> {
  const entries: { name: string; runner: Runner; rounds: number[] }[] = []
  for (const [name, start] of Object.entries({ ours, ...peers })) {
    entries.push({ name, runner: await start(), rounds: [] })
  }
  const time = stopwatch(job)
  const warmAt = cpuMicros() + WARM_UP_ALONE.micros
  const isCold = (round: number): boolean => {
    if (few) return round < 1
    return round < WARM_UP_ROUNDS || (alone && round < WARM_UP_ALONE.rounds && cpuMicros() < warmAt)
  }
  for (let round = 0; isCold(round); round++) {
    for (const { name, runner } of entries) time(name, runner, steps)
  }
  for (let round = 0; round < (few ?? TIMED_ROUNDS); round++) {
    for (const { name, runner, rounds } of entries) rounds.push(time(name, runner, steps))
  }

  const work = entries.map(({ name, runner }) => ({ name, done: runner.work() }))
  // A single round can end before anything falls due.
  if (work.some(({ done }) => !(done > 0 || few === 1) || done !== work[0]?.done)) {
    throw new Error(`${job}: the runners did unequal work, or none: ${JSON.stringify(work)}`)
  }
  const [own = 0, ...others] = entries.map(({ rounds }) => median(rounds))
  const ratio = Math.min(...others) / own
  const theirs = Object.keys(peers).map((name, index) => `${name} ${brief(others[index] ?? 0)}`)
  const missed = ratio < goal
  const verdict = `${goal}x${missed ? ", missed" : ""}`
  return { cells: [job, brief(own), theirs.join("; "), `${brief(ratio)}x`, verdict], missed }
}

export function eachAlone(races: Race[]): Race[] {
  return races.map((race) => ({ ...race, alone: true }))
}

export function printHeading(...more: string[]): void {
  printColumns("Job", "Wickwork, µs", "Beside it, µs", "Ratio", "Goal", ...more)
}

export function count(number: number): string {
  return number.toLocaleString("en")
}
