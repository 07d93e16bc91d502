import type { Random } from "./random.ts"
import { type Curve, generate, RATE, type Signal, valueAt } from "./signal.ts"

/** White noise. Filter it for wind, breath and impacts. */
export function noise(seconds: number, random: Random): Signal {
  return generate(seconds, () => random.between(-1, 1))
}

/** Scattered clicks, for sparks, grit and fire. */
export function crackle(seconds: number, perSecond: Curve, random: Random): Signal {
  return generate(seconds, (time) => {
    const fires = random.between(0, RATE) < valueAt(perSecond, time)
    return fires ? random.between(-1, 1) : 0
  })
}

/** A curve that drifts between -1 and 1, heading for a new value `perSecond` times a second. */
export function wander(perSecond: number, random: Random): (time: number) => number {
  const targets: number[] = []
  return (time) => {
    const position = time * perSecond
    const index = Math.floor(position)
    while (targets.length < index + 2) targets.push(random.between(-1, 1))
    const blend = (1 - Math.cos(Math.PI * (position - index))) / 2
    return (targets[index] ?? 0) * (1 - blend) + (targets[index + 1] ?? 0) * blend
  }
}
