import { createRequire } from "node:module"
import { dirname, join } from "node:path"
import { ClockTimer } from "@colyseus/timer"
import { Clock, Random } from "@wickwork/core"
import { count, type Race, type Runner } from "./race.ts"

// A 64th of a second is exact in binary, so the peers' sums of frame times do not drift, and all fire alike.
const FRAME = 1 / 64

/** Random periods, also exact in binary, from `shortest` seconds to ten times that. */
function periodsOf(size: number, shortest: number): number[] {
  const random = new Random(size)
  return Array.from({ length: size }, () => (shortest * random.int(1024, 10_240)) / 1024)
}

function counting(
  periods: number[],
  every: (seconds: number, action: () => void) => void,
  step: () => void,
): Runner {
  let fired = 0
  for (const period of periods) every(period, () => void fired++)
  return { step, work: () => fired }
}

function wickwork(periods: number[]): Runner {
  const clock = new Clock()
  return counting(
    periods,
    (seconds, action) => clock.every(seconds, action),
    () => clock.advance(FRAME),
  )
}

function colyseus(periods: number[]): Runner {
  const clock = new ClockTimer()
  let milliseconds = 0
  Object.assign(clock, { now: () => milliseconds, currentTime: 0 })
  return counting(
    periods,
    (seconds, action) => clock.setInterval(action, seconds * 1000),
    () => {
      milliseconds += FRAME * 1000
      clock.tick()
    },
  )
}

function phaser(periods: number[]): Runner {
  // The whole engine needs a browser, but its clock needs only a scene to listen to.
  const require = createRequire(import.meta.url)
  const PhaserClock = require(join(dirname(require.resolve("phaser/package.json")), "src/time/Clock.js"))
  const clock = new PhaserClock({ sys: { events: { once() {}, on() {} } } })
  return counting(
    periods,
    (seconds, callback) => clock.addEvent({ delay: seconds * 1000, callback, loop: true }),
    () => {
      clock.preUpdate()
      clock.update(0, FRAME * 1000)
    },
  )
}

function race(size: number, shortest: number, goal: number): Race {
  const periods = periodsOf(size, shortest)
  return {
    job: `A frame with ${count(size)} timers that repeat every ${shortest} to ${10 * shortest} s`,
    steps: 2e7 / size,
    ours: () => wickwork(periods),
    peers: { "@colyseus/timer": () => colyseus(periods), Phaser: () => phaser(periods) },
    goal,
  }
}

// Wickwork pays for each firing and the peers for each timer, so the ratio depends on how often timers fire.
export const timers: Race[] = [
  race(10, 1, 2),
  race(1000, 1, 2),
  race(10_000, 0.5, 5),
  race(10_000, 1, 5),
  race(10_000, 4, 5),
  race(100_000, 1, 2),
]
