import type { Race, Runner } from "./race.ts"

/** A race against the code that a game would have without a library. `start` makes either runner. */
export function besidePlain(
  job: string,
  steps: number,
  start: (ours: boolean) => Runner | Promise<Runner>,
  peer = "plain code",
): Race {
  return { job, steps, ours: () => start(true), peers: { [peer]: () => start(false) }, goal: 2 }
}

/** A runner whose work is the sum of what its steps return. Each is given its number. */
export function tallying(step: (step: number) => number): Runner {
  const tally = { steps: 0, sum: 0 }
  return {
    step() {
      tally.sum += step(tally.steps++)
    },
    work: () => tally.sum,
  }
}
