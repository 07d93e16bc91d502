import { Clock } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { startEngine } from "../support/engines.ts"
import { count, type Race, type Runner } from "./race.ts"

const FRAME = 1 / 64
/** So slow that none runs out in a race. */
const RATE = -(2 ** -12)

const used = (value: number): number => Math.round((100 - value) * 1e6)

function wickwork(size: number): Runner {
  const clock = new Clock()
  const meters = Array.from({ length: size }, () => new Meter(clock, { max: 100, rate: RATE }))
  return { step: () => clock.advance(FRAME), work: () => used(meters.at(-1)?.value ?? 100) }
}

/** A class, since a literal shares its layout with others that begin alike, and writing its value may then allocate. */
class Tank {
  value = 100
  max = 100
  rate = RATE
  empty = false
}

/** What a game does without a library: add to each meter, and check it, in every frame. */
function perFrame(size: number): Runner {
  const meters = Array.from({ length: size }, () => new Tank())
  return {
    step() {
      for (const meter of meters) {
        meter.value = Math.max(0, Math.min(meter.max, meter.value + meter.rate * FRAME))
        if (meter.value === 0) meter.empty = true
      }
    },
    work: () => used(meters.at(-1)?.value ?? 100),
  }
}

async function inKaboom(size: number, ours: boolean): Promise<Runner> {
  const { k, frame } = await startEngine("kaboom", { debug: false })
  const byHand = () => {
    const battery = { value: 100 }
    return {
      id: "battery",
      battery,
      update() {
        battery.value = Math.max(0, battery.value + RATE * k.dt())
      },
    }
  }
  const objects = Array.from({ length: size }, () =>
    k.add([ours ? k.battery({ lasts: 100 / -RATE }) : byHand()]),
  )
  return { step: () => frame(FRAME), work: () => used(objects.at(-1)?.battery.value ?? 100) }
}

export const meters: Race[] = [
  {
    job: "A frame with 100,000 idle meters",
    steps: 200_000,
    ours: () => wickwork(100_000),
    peers: { "Wickwork with 100:": () => wickwork(100) },
    goal: 0.8,
  },
  ...[10, 10_000].map((size) => ({
    job: `A frame with ${count(size)} draining meters`,
    steps: 2e6 / size,
    ours: () => wickwork(size),
    peers: { "a plain loop": () => perFrame(size) },
    goal: 2,
  })),
  ...[10, 1000].map((size) => ({
    job: `A whole Kaboom frame with ${count(size)} \`k.battery\` objects`,
    steps: 20_000 / size,
    alone: true,
    ours: () => inKaboom(size, true),
    peers: { "a plain component": () => inKaboom(size, false) },
    goal: 2,
  })),
]
