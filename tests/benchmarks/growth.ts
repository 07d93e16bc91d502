import { setFlagsFromString } from "node:v8"
import { runInNewContext } from "node:vm"
import { brief, median, printColumns, printRow, stopwatch } from "./measure.ts"
import { count, type Runner } from "./race.ts"

/** A job done at its usual size and at ten times that. */
export interface Growth {
  job: string
  size: number
  /** How many steps make one timed round at the usual size. The larger size takes a tenth as many. */
  steps: number
  start: (size: number) => Runner | Promise<Runner>
  /** How many times as long the job itself must take at ten times the size: 10 if linear, 1 if constant. */
  needs: number
}

const WARM_UP_ROUNDS = 2
const TIMED_ROUNDS = 5
/** Room for logarithms and for falling out of the cache. A square, at ten times the need, is well past it. */
const TIME_SLACK = 3
const MOST_MEMORY_GROWTH = 15
/** Readings of the heap differ by about this much. */
const NOISE_BYTES = 100_000

export function printGrowthHeading(): void {
  printColumns("Job", "Sizes", "Time, µs", "Grows", "Code run", "Job needs", "Memory, kB", "Grows")
}

/** Prints a table row of the time for a step, and of the memory retained after many, at both sizes. */
export async function runGrowth(growth: Growth, codeRun: number): Promise<void> {
  const { job, size, steps, needs } = growth
  // The first run compiles code and fills caches, which would count as memory of the smaller size.
  const first = await measure(growth, size, steps / 10)
  const second = await measure(growth, size, steps / 10)
  const small = await measure(growth, size, steps)
  const large = await measure(growth, 10 * size, steps / 10)
  // Asking only now keeps each runner from being collected during a later reading.
  if (![first, second, small, large].every(({ runner }) => runner.work() > 0))
    throw new Error(`${job}: no work was done`)
  const time = large.micros / small.micros
  // What earlier rows left can be freed during either reading, and lower it.
  const smallBytes = Math.max(second.bytes, small.bytes)
  const memory = large.bytes / Math.max(smallBytes, NOISE_BYTES)
  printRow(
    job,
    `${count(size)}; ${count(10 * size)}`,
    `${brief(small.micros)}; ${brief(large.micros)}`,
    `${brief(time)}x${time > needs * TIME_SLACK ? ", too fast" : ""}`,
    `${brief(codeRun)}x`,
    `${needs}x`,
    `${brief(smallBytes / 1000)}; ${brief(large.bytes / 1000)}`,
    smallBytes < NOISE_BYTES && memory <= MOST_MEMORY_GROWTH
      ? "too little to tell"
      : `${brief(memory)}x${memory > MOST_MEMORY_GROWTH ? ", too fast" : ""}`,
  )
}

async function measure({ job, start }: Growth, size: number, steps: number) {
  const time = stopwatch(job)
  const before = retainedBytes()
  const runner = await start(size)
  const rounds = Array.from({ length: WARM_UP_ROUNDS + TIMED_ROUNDS }, () =>
    time(`size ${count(size)}`, runner, steps),
  )
  const bytes = Math.max(0, retainedBytes() - before)
  return { runner, micros: median(rounds.slice(WARM_UP_ROUNDS)), bytes }
}

setFlagsFromString("--expose-gc")
const collectGarbage: () => void = runInNewContext("gc")

/** The bytes in use once the garbage is gone, typed arrays included. */
function retainedBytes(): number {
  // Buffers are freed one collection late.
  collectGarbage()
  collectGarbage()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}
