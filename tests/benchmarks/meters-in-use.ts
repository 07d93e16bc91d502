import { Clock } from "@wickwork/core"
import { Battery, Meter, PowerGrid } from "@wickwork/meters"
import { type Garbage, garbageOf } from "./garbage.ts"
import type { Growth } from "./growth.ts"
import { type Crowd, crowdRace, FRAME } from "./many.ts"
import { count, type Race } from "./race.ts"

// Rates and amounts are exact in binary, so that the sums of the plain code agree with Wickwork's lines.
const SLOW = 2 ** -12

/** The meter that a game writes for itself: stepped in each frame, with a callback for falling low. */
class PlainMeter {
  value = 100
  max = 100
  drain = 0
  low = false

  constructor(
    public rate: number,
    readonly onLow: () => void = () => {},
  ) {}

  add(amount: number): void {
    this.value = Math.max(0, Math.min(this.value + amount, this.max))
    const low = this.value < 25
    if (low && !this.low) this.onLow()
    this.low = low
  }

  update(): void {
    this.add((this.rate - this.drain) * FRAME)
  }
}

const spent = (meters: { value: number }[]): number =>
  Math.round(meters.reduce((sum, { value }) => sum + 100 - value, 0) * 1000)

const reading: Crowd = {
  ours(size, clock) {
    const meters = Array.from({ length: size }, () => new Meter(clock, { max: 100, rate: -SLOW }))
    let drawn = 0
    return {
      step() {
        for (const meter of meters) if (meter.fraction > 0.5) drawn++
      },
      work: () => drawn,
    }
  },
  plain(size) {
    const meters = Array.from({ length: size }, () => new PlainMeter(-SLOW))
    let drawn = 0
    return {
      step() {
        for (const meter of meters) {
          if (meter.value / meter.max > 0.5) drawn++
          meter.update()
        }
      },
      work: () => drawn,
    }
  },
}

const effortAt = (frame: number): number => SLOW * (1 + ((frame * 5) % 8))

const changingDrains: Crowd = {
  ours(size, clock) {
    const meters = Array.from({ length: size }, () => new Meter(clock, { max: 100, thresholds: { low: 25 } }))
    return {
      step(frame) {
        for (const meter of meters) meter.setDrain("effort", effortAt(frame))
      },
      work: () => spent(meters),
    }
  },
  plain(size) {
    const meters = Array.from({ length: size }, () => new PlainMeter(0))
    return {
      step(frame) {
        for (const meter of meters) {
          meter.drain = effortAt(frame)
          meter.update()
        }
      },
      work: () => spent(meters),
    }
  },
}

/** In each frame, one meter in `oneIn` takes a blow, or is healed when it has fallen low. */
function blows(oneIn: number): Crowd {
  return {
    ours(size, clock) {
      let warnings = 0
      const meters = Array.from({ length: size }, () => {
        const meter = new Meter(clock, { max: 100, rate: SLOW, thresholds: { low: 25 } })
        meter.on("below", () => warnings++)
        return meter
      })
      return {
        step(frame) {
          for (let index = frame % oneIn; index < size; index += oneIn) {
            const meter = meters[index] as Meter
            meter.add(meter.value < 25 ? 100 : -20)
          }
        },
        work: () => warnings,
      }
    },
    plain(size) {
      let warnings = 0
      const meters = Array.from({ length: size }, () => new PlainMeter(SLOW, () => warnings++))
      return {
        step(frame) {
          for (let index = frame % oneIn; index < size; index += oneIn) {
            const meter = meters[index] as PlainMeter
            meter.add(meter.value < 25 ? 100 : -20)
          }
          for (const meter of meters) meter.update()
        },
        work: () => warnings,
      }
    },
  }
}

/** Frames from one flick of a switch to the next: two seconds. */
const FLICK = 128

const batteries: Crowd = {
  ours(size, clock) {
    const options = { lasts: 100 / (2 * SLOW), rechargesIn: 100 / SLOW, thresholds: { low: 25 } }
    const all = Array.from({ length: size }, () => new Battery(clock, options))
    return {
      step(frame) {
        for (let index = frame % FLICK; index < size; index += FLICK) {
          const battery = all[index] as Battery
          battery.switchedOn = !battery.switchedOn
        }
      },
      work: () => spent(all),
    }
  },
  plain(size) {
    const all = Array.from({ length: size }, () => new PlainMeter(-2 * SLOW))
    return {
      step(frame) {
        for (let index = frame % FLICK; index < size; index += FLICK) {
          const battery = all[index] as PlainMeter
          battery.rate = battery.rate < 0 ? SLOW : -2 * SLOW
        }
        for (const battery of all) battery.update()
      },
      work: () => spent(all),
    }
  },
}

/** One grid with `size` consumers. Its HUD reads the power and the usage in every frame. */
const grid: Crowd = {
  ours(size, clock) {
    const draws = Array.from({ length: size }, (_, n) => [`lamp${n}`, SLOW / 1024])
    const power = new PowerGrid<string>(clock, { consumers: Object.fromEntries(draws) })
    let shown = 0
    return {
      step(frame) {
        if (frame % 16 === 0) power.toggle(power.consumers[(frame / 16) % size] as string)
        if (power.value > 0) shown += power.usage
      },
      work: () => shown + spent([power]),
    }
  },
  plain(size) {
    const consumers = Array.from({ length: size }, () => ({ draw: SLOW / 1024, on: false }))
    const power = new PlainMeter(0)
    let shown = 0
    return {
      step(frame) {
        const flicked = frame % 16 === 0 && consumers[(frame / 16) % size]
        if (flicked) flicked.on = !flicked.on
        power.drain = 0
        for (const { draw, on } of consumers) {
          if (!on) continue
          power.drain += draw
          if (power.value > 0) shown++
        }
        power.update()
      },
      work: () => shown + spent([power]),
    }
  },
}

const read = (size: number) =>
  crowdRace(`A frame that reads ${count(size)} draining meters`, reading, size, 5e5)
const drained = (size: number) =>
  crowdRace(`A frame that changes the drains of ${count(size)} meters`, changingDrains, size, 1e5)
const struck = (size: number, oneIn: number) =>
  crowdRace(
    `A frame with ${count(size)} regenerating meters, ${count(size / oneIn)} of them hit`,
    blows(oneIn),
    size,
    1e5 * Math.min(oneIn, 20),
  )
const switched = (size: number) =>
  crowdRace(`A frame with ${count(size)} batteries, each switched every 2 s`, batteries, size, 1e6)
const powered = (size: number) =>
  crowdRace(
    `A frame that reads a power grid of ${size} consumers, switched 4 times a second`,
    grid,
    size,
    3e5,
  )

export const metersInUse: Race[] = [
  read(10),
  read(10_000),
  drained(10),
  drained(10_000),
  struck(10, 1),
  struck(10_000, 100),
  switched(10),
  switched(10_000),
  powered(5),
  powered(100),
]

export const meterGrowth: Growth[] = [
  {
    job: "A frame that changes every drain",
    size: 1000,
    steps: 100,
    start: (size) => drained(size).ours(),
    needs: 10,
  },
  {
    job: "A frame that reads a power grid",
    size: 50,
    steps: 20_000,
    start: (size) => powered(size).ours(),
    needs: 10,
  },
  // 1,000 meters are dead before the collector looks at them. From 10,000 on, it copies them all.
  ...[1000, 10_000].map(
    (usual): Growth => ({
      job: "Making meters that regenerate, and disposing of them",
      size: usual,
      steps: usual > 1000 ? 10 : 20,
      needs: 10,
      start(size) {
        const clock = new Clock()
        let meters: Meter[] = []
        return {
          step() {
            for (const meter of meters) meter.dispose()
            meters = Array.from(
              { length: size },
              (_, n) => new Meter(clock, { max: 100, value: n % 97, rate: 1 }),
            )
          },
          work: () => meters.length,
        }
      },
    }),
  ),
]

export const meterGarbage: Garbage[] = [read(1000), drained(10), struck(10, 1), powered(5)].map((race) =>
  garbageOf(race, 100),
)
