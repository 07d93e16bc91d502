import { Clock } from "@wickwork/core"
import type { Race, Runner } from "./race.ts"

/** Exact in binary and in microseconds, so that sums of frame times do not drift. */
export const FRAME = 1 / 64

/** What a game does in each frame, which is numbered from 0. */
interface Play {
  step(frame: number): void
  work(): number
}

/** Many of one mechanic, made with Wickwork and made by hand. */
export interface Crowd {
  /** The clock is advanced after each step. */
  ours(size: number, clock: Clock): Play
  plain(size: number): Play
}

/** `effort` is how many frames of one member make a timed round. */
export function crowdRace(job: string, crowd: Crowd, size: number, effort: number): Race {
  const ours = (): Runner => {
    const clock = new Clock()
    const { step, work } = crowd.ours(size, clock)
    let frame = 0
    return {
      step() {
        step(frame++)
        clock.advance(FRAME)
      },
      work,
    }
  }
  const plain = (): Runner => {
    const { step, work } = crowd.plain(size)
    let frame = 0
    return { step: () => step(frame++), work }
  }
  return { job, steps: effort / size, goal: 2, ours, peers: { "a plain loop": plain } }
}
