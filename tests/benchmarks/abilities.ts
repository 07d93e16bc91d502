import { createRequire } from "node:module"
import { dirname, join } from "node:path"
import { setFlagsFromString } from "node:v8"
import { runInNewContext } from "node:vm"
import { Ability, defineEffects, Effects } from "@wickwork/abilities"
import { Clock, Random } from "@wickwork/core"
import { Stats } from "@wickwork/stats"
import { count, type Race, type Runner } from "./race.ts"

// Every time is a whole number of these, so that Phaser's timers, which start on a frame, fire alike.
const FRAME = 1 / 64

// Each actor uses three abilities as soon as they are ready, and each applies an effect.
const POISON = { duration: 6, period: 2 }
const HASTE = { duration: 5, percent: 30 }
const SHIELD = { duration: 10 }
const SKILLS = [
  { effect: "poison", shortest: 4, longest: 10 },
  { effect: "haste", shortest: 10, longest: 20 },
  { effect: "shield", shortest: 30, longest: 60 },
] as const

interface Plan {
  effect: (typeof SKILLS)[number]["effect"]
  cooldown: number
  /** Seconds until its first use, so that the actors are out of step. */
  first: number
}

function plansOf(size: number): Plan[][] {
  const random = new Random(size)
  return Array.from({ length: size }, () =>
    SKILLS.map(({ effect, shortest, longest }) => {
      const frames = random.int(shortest / FRAME, longest / FRAME)
      return { effect, cooldown: frames * FRAME, first: random.int(1, frames) * FRAME }
    }),
  )
}

/** Uses, ticks and ends, with each speed that a buff led to. */
interface Tally {
  work: number
}

const TABLE = defineEffects<{ stats: Stats<"speed">; tally: Tally }>()({
  poison: { ...POISON, onTick: ({ tally }) => tally.work++ },
  haste: {
    duration: HASTE.duration,
    modifiers: { speed: { percent: HASTE.percent } },
    onStart: ({ stats, tally }) => (tally.work += stats.get("speed")),
    onEnd: ({ stats, tally }) => (tally.work += stats.get("speed")),
  },
  shield: { ...SHIELD, onEnd: ({ tally }) => tally.work++ },
})

function wickwork(actors: Plan[][]): Runner {
  const clock = new Clock()
  const tally = { work: 0 }
  for (const plans of actors) {
    const effects = new Effects(clock, { stats: new Stats({ speed: 100 }), tally }, TABLE)
    for (const { effect, cooldown, first } of plans) {
      const ability = new Ability(clock, { cooldown })
      ability.use()
      ability.shorten(cooldown - first)
      ability.on("ready", () => {
        if (ability.use() && effects.apply(effect)) tally.work++
      })
    }
  }
  return { step: () => clock.advance(FRAME), work: () => tally.work }
}

interface PhaserTimer {
  delay: number
  elapsed: number
  paused: boolean
  remove(): void
}

interface PhaserClock {
  addEvent(config: { delay: number; callback: () => void; loop: boolean; paused?: boolean }): PhaserTimer
  preUpdate(): void
  update(time: number, delta: number): void
}

function phaserClock(): PhaserClock {
  // The whole engine needs a browser, but its clock needs only a scene to listen to.
  const require = createRequire(import.meta.url)
  const SceneClock = require(join(dirname(require.resolve("phaser/package.json")), "src/time/Clock.js"))
  return new SceneClock({ sys: { events: { once() {}, on() {} } } })
}

/** A timer of Phaser's that can be started again. */
interface Alarm {
  start(seconds: number): void
  stop(): void
}

interface Alarms {
  make(callback: () => void, loop?: boolean): Alarm
  step(): void
}

/** As Phaser's manual has it: a new event for each wait. */
function freshTimers(): Alarms {
  const clock = phaserClock()
  return {
    make(action, loop = false) {
      let timer: PhaserTimer | undefined
      const callback = () => {
        if (!loop) timer = undefined
        action()
      }
      return {
        start(seconds) {
          timer?.remove()
          timer = clock.addEvent({ delay: seconds * 1000, callback, loop })
        },
        stop() {
          timer?.remove()
          timer = undefined
        },
      }
    },
    step() {
      clock.preUpdate()
      clock.update(0, FRAME * 1000)
    },
  }
}

/** Tuned: events are kept, paused and rewound, which avoids Phaser's search for each one that it removes. */
function keptTimers(): Alarms {
  const clock = phaserClock()
  const starting: PhaserTimer[] = []
  return {
    make(action, loop = false) {
      const callback = () => {
        timer.paused = !loop
        action()
      }
      const timer = clock.addEvent({ delay: 1, callback, loop: true, paused: true })
      return {
        start(seconds) {
          timer.paused = true
          timer.delay = seconds * 1000
          starting.push(timer)
        },
        stop() {
          timer.paused = true
        },
      }
    },
    step() {
      for (const timer of starting) {
        timer.elapsed = 0
        timer.paused = false
      }
      starting.length = 0
      clock.preUpdate()
      clock.update(0, FRAME * 1000)
    },
  }
}

function phaser(actors: Plan[][], { make, step }: Alarms): Runner {
  let work = 0
  for (const plans of actors) {
    const actor = { speed: 100, poisoned: false }
    const poisonTick = make(() => work++, true)
    const poisonEnd = make(() => {
      actor.poisoned = false
      poisonTick.stop()
    })
    const hasteEnd = make(() => {
      actor.speed = 100
      work += actor.speed
    })
    const shieldEnd = make(() => work++)
    const apply = {
      poison() {
        if (!actor.poisoned) poisonTick.start(POISON.period)
        actor.poisoned = true
        poisonEnd.start(POISON.duration)
      },
      haste() {
        actor.speed = 100 + HASTE.percent
        work += actor.speed
        hasteEnd.start(HASTE.duration)
      },
      shield: () => shieldEnd.start(SHIELD.duration),
    }
    for (const { effect, cooldown, first } of plans) {
      const cooling: Alarm = make(() => {
        cooling.start(cooldown)
        apply[effect]()
        work++
      })
      cooling.start(first)
    }
  }
  return { step, work: () => work }
}

function race(size: number, how: string, timers: () => Alarms, goal: number): Race {
  const actors = plansOf(size)
  return {
    job: `A frame with ${count(size)} actors, each with 3 abilities and 3 effects, against ${how}`,
    steps: Math.max(128, 5e5 / size),
    ours: () => wickwork(actors),
    peers: { Phaser: () => phaser(actors, timers()) },
    goal,
  }
}

export const abilities: Race[] = [
  race(10, "a new timer for each wait", freshTimers, 2),
  race(1000, "a new timer for each wait", freshTimers, 2),
  // Phaser takes over a second for each round of this one.
  { ...race(10_000, "a new timer for each wait", freshTimers, 5), rounds: 7 },
  race(10_000, "timers that are kept and rewound", keptTimers, 5),
]

/** The bytes of heap that one actor of the race holds in mid-play: stats, effects, abilities and listeners. */
export function bytesPerActor(size = 10_000): number {
  setFlagsFromString("--expose-gc")
  const collectGarbage: () => void = runInNewContext("gc")
  const heapUsed = () => {
    collectGarbage()
    return process.memoryUsage().heapUsed
  }
  const actors = plansOf(size)
  const before = heapUsed()
  const runner = wickwork(actors)
  for (let frame = 0; frame < 30 / FRAME; frame++) runner.step()
  const bytes = heapUsed() - before
  // Using both afterwards keeps them from being collected before the reading.
  return runner.work() > 0 ? Math.round(bytes / actors.length) : Number.NaN
}
