import { GCProfiler, getHeapStatistics } from "node:v8"
import { median, printColumns, printRow, stopwatch } from "./measure.ts"
import { count, type Race, type Runner } from "./race.ts"

/** Steady play, which should leave little for the collector. */
export interface Garbage {
  job: string
  /** How many steps make one round. With under 1,000, the measuring itself shows, at about a kilobyte a round. */
  steps: number
  start: () => Runner | Promise<Runner>
  /** The most bytes that a step should allocate. */
  goal: number
}

const WARM_UP_ROUNDS = 4
const COUNTED_ROUNDS = 3

export function printGarbageHeading(): void {
  printColumns("Job", "Bytes allocated", "Goal")
}

/** Prints a table row of the bytes that a step allocates on the heap, once its code is compiled. */
export async function runGarbage({ job, steps, start, goal }: Garbage): Promise<void> {
  const runner = await start()
  const time = stopwatch(job)
  const rounds = Array.from({ length: WARM_UP_ROUNDS + COUNTED_ROUNDS }, () =>
    allocatedBy(() => time("Wickwork", runner, steps)),
  )
  if (!(runner.work() > 0)) throw new Error(`${job}: no work was done`)
  const bytes = Math.max(0, Math.round(median(rounds.slice(WARM_UP_ROUNDS)) / steps))
  printRow(job, count(bytes), `${count(goal)}${bytes > goal ? ", missed" : ""}`)
}

/** What the heap gained, and all that was collected meanwhile. */
function allocatedBy(action: () => void): number {
  const profiler = new GCProfiler()
  profiler.start()
  const before = getHeapStatistics().used_heap_size
  action()
  let bytes = getHeapStatistics().used_heap_size - before
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize
  }
  return bytes
}

/** Wickwork's side of a race, as a row of this table. */
export function garbageOf({ job, steps, ours }: Race, goal: number): Garbage {
  return { job, steps: Math.max(steps, 200), start: ours, goal }
}
