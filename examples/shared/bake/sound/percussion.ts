import { decay, glide } from "./envelopes.ts"
import { bandPass } from "./filters.ts"
import { noise } from "./noise.ts"
import { sine } from "./oscillators.ts"
import type { Random } from "./random.ts"
import { amplify, type Curve, mix, normalise, RATE, type Signal } from "./signal.ts"

/** One way an object rings: as multiples of its pitch, its loudness and its ringing time. */
export type Mode = readonly [ratio: number, gain: number, life: number]

export const WOOD: readonly Mode[] = [
  [1, 1, 1],
  [2.57, 0.7, 0.6],
  [4.21, 0.5, 0.4],
  [6.83, 0.3, 0.25],
]

/** Sheet metal. */
export const PLATE: readonly Mode[] = [
  [1, 1, 1],
  [1.59, 0.8, 0.9],
  [2.14, 0.7, 0.8],
  [2.92, 0.7, 0.7],
  [4.06, 0.5, 0.6],
  [5.43, 0.5, 0.5],
  [7.71, 0.4, 0.4],
  [11.3, 0.3, 0.3],
  [16.9, 0.2, 0.2],
]

/** The close pair of modes beats, and the minor third makes a bell sound mournful. */
export const BELL: readonly Mode[] = [
  [0.5, 0.45, 1],
  [1, 1, 0.9],
  [1.004, 0.4, 0.9],
  [1.19, 0.5, 0.6],
  [1.5, 0.25, 0.5],
  [2, 0.8, 0.55],
  [2.99, 0.4, 0.35],
  [4.16, 0.25, 0.22],
  [5.43, 0.15, 0.14],
  [8.2, 0.08, 0.07],
]

/** A tooth of a music box's comb. */
export const TINE: readonly Mode[] = [
  [1, 1, 1],
  [2, 0.12, 0.5],
  [6.27, 0.25, 0.2],
  [17.55, 0.1, 0.04],
]

/** Hits an object and lets it ring: `strike(3, 220, BELL)`. */
export function strike(seconds: number, hertz: number, modes: readonly Mode[]): Signal {
  // A mode above half the sample rate would fold back as a wrong note.
  const audible = modes.filter(([ratio]) => hertz * ratio < RATE * 0.45)
  const layers = audible.map(([ratio, gain, life]) => ({
    sound: amplify(sine(seconds * life, hertz * ratio), decay(seconds * life, 0.0005)),
    gain,
  }))
  return normalise(mix(layers))
}

/** A drum-like drop in pitch that settles on `hertz`. */
export function thump(seconds: number, hertz: number): Signal {
  return amplify(sine(seconds, glide(hertz * 2.5, hertz, seconds / 5)), decay(seconds, 0.003))
}

/** A dying puff of noise around `hertz`: a click when short, a crash when long. */
export function burst(seconds: number, hertz: Curve, random: Random): Signal {
  return normalise(amplify(bandPass(noise(seconds, random), hertz, 0.8), decay(seconds, 0.0005)))
}
