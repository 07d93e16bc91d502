import { createRequire } from "node:module"
import { dirname, join } from "node:path"
import { ClockTimer, type Delayed } from "@colyseus/timer"
import { Clock, Random, type Timer } from "@wickwork/core"
import { type Garbage, garbageOf } from "./garbage.ts"
import type { Growth } from "./growth.ts"
import { count, type Race, type Runner } from "./race.ts"

// A 64th of a second is exact in binary, so the peers' sums of frame times do not drift, and all fire alike.
const FRAME = 1 / 64

/** Random periods, also exact in binary, from `shortest` seconds to ten times that. */
function periodsOf(size: number, shortest: number): number[] {
  const random = new Random(size)
  return Array.from({ length: size }, () => (shortest * random.int(1024, 10_240)) / 1024)
}

/** What the races ask of each library's clock. */
interface AnyClock<Handle = unknown> {
  every(seconds: number, action: () => void): Handle
  after(seconds: number, action: () => void): Handle
  cancel(timer: Handle): void
  restart(timer: Handle): void
  setScale(scale: number): void
  frame(): void
}

function wickwork(clock = new Clock()): AnyClock<Timer> {
  return {
    every: (seconds, action) => clock.every(seconds, action),
    after: (seconds, action) => clock.after(seconds, action),
    cancel: (timer) => timer.cancel(),
    restart: (timer) => timer.restart(),
    setScale: (scale) => clock.setScale("speed", scale),
    frame: () => clock.advance(FRAME),
  }
}

function colyseus(): AnyClock<Delayed> {
  const clock = new ClockTimer()
  let [milliseconds, speed] = [0, 1]
  Object.assign(clock, { now: () => milliseconds, currentTime: 0 })
  return {
    every: (seconds, action) => clock.setInterval(action, seconds * 1000),
    after: (seconds, action) => clock.setTimeout(action, seconds * 1000),
    cancel: (timer) => timer.clear(),
    restart: (timer) => timer.reset(),
    setScale: (scale) => (speed = scale),
    frame() {
      milliseconds += FRAME * 1000 * speed
      clock.tick()
    },
  }
}

// The whole engine needs a browser, but its clock needs only a scene to listen to.
const require = createRequire(import.meta.url)
const PhaserClock = require(join(dirname(require.resolve("phaser/package.json")), "src/time/Clock.js"))

function phaser(): AnyClock<{ elapsed: number; remove(): void }> {
  const clock = new PhaserClock({ sys: { events: { once() {}, on() {} } } })
  return {
    every: (seconds, callback) => clock.addEvent({ delay: seconds * 1000, callback, loop: true }),
    after: (seconds, callback) => clock.addEvent({ delay: seconds * 1000, callback }),
    cancel: (timer) => timer.remove(),
    restart: (timer) => (timer.elapsed = 0),
    setScale: (scale) => (clock.timeScale = scale),
    frame() {
      clock.preUpdate()
      clock.update(0, FRAME * 1000)
    },
  }
}

/** A race in which each library does `play` on one clock. It returns what to do before each frame. */
function onOneClock(
  job: string,
  [steps, goal]: [steps: number, goal: number],
  play: (clock: AnyClock, fire: () => void) => (() => void) | undefined,
): Race {
  const runner = (clock: AnyClock): Runner => {
    let fired = 0
    const act = play(clock, () => void fired++)
    return {
      step() {
        act?.()
        clock.frame()
      },
      work: () => fired,
    }
  }
  const peers = { "@colyseus/timer": () => runner(colyseus()), Phaser: () => runner(phaser()) }
  return { job, steps, goal, ours: () => runner(wickwork()), peers }
}

function repeating(size: number, shortest: number, goal: number): Race {
  const job = `A frame with ${count(size)} timers that repeat every ${shortest} to ${10 * shortest} s`
  // A round is long enough for each timer to fire many times, so that it is not mostly refilling the cache.
  return onOneClock(job, [2e7 / size, goal], (clock, fire) => {
    for (const period of periodsOf(size, shortest)) clock.every(period, fire)
  })
}

function everyFrame(size: number): Race {
  return onOneClock(`A frame in which all of ${count(size)} timers fire`, [1e5 / size, 2], (clock, fire) => {
    for (let timer = 0; timer < size; timer++) clock.every(FRAME, fire)
  })
}

/** In each frame, one timer in `oneIn` is put off, so that only the metronome ever fires. */
function putOff(size: number, oneIn: number, how: "restarted" | "cancelled and made anew"): Race {
  const job = `A frame with ${count(size)} timers, ${count(size / oneIn)} of them ${how}`
  // Phaser searches a list for each timer that it removes.
  const steps = how === "restarted" ? 2e5 / size : Math.ceil(2e6 / size / Math.max(size, 100))
  return onOneClock(job, [steps, 2], (clock, fire) => {
    clock.every(1 / 4, fire)
    const delays = periodsOf(size, 1)
    const timers = delays.map((delay) => clock.after(delay, fire))
    let frame = 0
    return () => {
      for (let index = frame++ % oneIn; index < size; index += oneIn) {
        if (how === "restarted") clock.restart(timers[index])
        else {
          clock.cancel(timers[index])
          timers[index] = clock.after(delays[index] as number, fire)
        }
      }
    }
  })
}

/** The peers have no child clocks, so they tick a clock for each. */
function childClocks(size: number, framesBetweenChanges: number): Race {
  const runner = (make: () => AnyClock, frame?: () => void): Runner => {
    let [fired, frames] = [0, 0]
    const clocks = Array.from({ length: size }, make)
    for (const [index, period] of periodsOf(size * 3, 1).entries())
      clocks[index % size]?.every(period, () => void fired++)
    return {
      step() {
        const scale = Math.floor(frames / framesBetweenChanges) % 2 ? 1 : 2
        for (let index = frames++ % framesBetweenChanges; index < size; index += framesBetweenChanges)
          clocks[index]?.setScale(scale)
        if (frame) frame()
        else for (const clock of clocks) clock.frame()
      },
      work: () => fired,
    }
  }
  return {
    job: `A frame with ${count(size)} child clocks of 3 timers, ${count(size / framesBetweenChanges)} of them changing scale`,
    steps: 3e5 / size,
    goal: 2,
    ours() {
      const parent = new Clock()
      return runner(
        () => wickwork(parent.child()),
        () => parent.advance(FRAME),
      )
    },
    peers: { "@colyseus/timer": () => runner(colyseus), Phaser: () => runner(phaser) },
  }
}

// Wickwork pays for each firing and the peers for each timer, so the ratio depends on how often timers fire.
export const timers: Race[] = [
  repeating(10, 1, 2),
  repeating(1000, 1, 2),
  repeating(10_000, 0.5, 5),
  repeating(10_000, 1, 5),
  repeating(10_000, 4, 5),
  repeating(100_000, 1, 2),
  everyFrame(10),
  everyFrame(10_000),
  putOff(10_000, 1, "restarted"),
  putOff(10_000, 50, "restarted"),
  putOff(10, 1, "cancelled and made anew"),
  putOff(1000, 1, "cancelled and made anew"),
  childClocks(1000, 1),
  childClocks(1000, 50),
]

export const timerGrowth: Growth[] = [
  {
    job: "A frame with timers that repeat every 1 to 10 s",
    size: 10_000,
    steps: 1000,
    start: (size) => repeating(size, 1, 2).ours(),
    needs: 10,
  },
  {
    job: "A frame in which every child clock changes scale",
    size: 1000,
    steps: 100,
    start: (size) => childClocks(size, 1).ours(),
    needs: 10,
  },
]

export const timerGarbage: Garbage[] = [
  repeating(10_000, 1, 5),
  putOff(1000, 1, "restarted"),
  childClocks(1000, 1),
].map((race) => garbageOf(race, 100))
