import { highPass } from "./filters.ts"
import { amplify, fromDecibels, peak, type Signal, toSamples } from "./signal.ts"

/** MP3 decoding overshoots, so peaks stay this far below full scale. */
const CEILING = fromDecibels(-2)
const WINDOW = toSamples(0.2)

/** The RMS level of the loudest moment, discounting deep bass, which ears and laptops barely register. */
function loudestLevel(sound: Signal): number {
  const heard = highPass(sound, 100)
  let energy = 0
  let highest = 0
  heard.forEach((sample, index) => {
    energy += sample ** 2 - (heard[index - WINDOW] ?? 0) ** 2
    highest = Math.max(highest, energy)
  })
  return Math.sqrt(highest / WINDOW)
}

/** Brings the loudest fifth of a second to `decibels` of full scale, or as near as it gets unclipped. */
export function setLoudness(sound: Signal, decibels: number): Signal {
  const highest = peak(sound)
  if (!(Number.isFinite(highest) && highest > 0)) throw new Error(`Cannot level a sound with peak ${highest}`)
  return amplify(sound, Math.min(fromDecibels(decibels) / loudestLevel(sound), CEILING / highest))
}
