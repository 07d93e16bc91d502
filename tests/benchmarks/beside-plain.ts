import type { GameObj } from "kaboom"
import { leaveEngine } from "../support/engines.ts"
import type { Race, Runner } from "./race.ts"

export const ENGINE_TITLES = { kaboom: "Kaboom", kaplay: "KAPLAY" }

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

const DRAWS_A_FRAME = 200

/** Each step is one `draw` of a component, with the calls that it makes to the engine, and not the engine's frame. */
export function drawingOnly(object: GameObj, id: string, frame: () => void): Runner {
  const component = object.c(id)
  if (!component?.draw) throw new Error(`The object has no ${id} that draws`)
  const { draw } = component
  return tallying((step) => {
    if (step % DRAWS_A_FRAME === 0) frame()
    draw()
    return 1
  })
}

/** For a row of growth. An engine that lingered would be freed during the next reading, and lower it. */
export async function thenLeaving(starting: Promise<Runner>): Promise<Runner> {
  const { step, work } = await starting
  return {
    step,
    work() {
      leaveEngine()
      return work()
    },
  }
}
