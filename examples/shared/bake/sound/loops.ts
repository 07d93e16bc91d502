import { fade } from "./envelopes.ts"
import { amplify, duration, type Signal, toSamples } from "./signal.ts"

/** Seconds into a file, as Web Audio's `loopStart` and `loopEnd` take them. */
export interface LoopPoints {
  readonly start: number
  readonly end: number
}

/** Outlasts any decoder's padding, and lets the encoder settle so that both loop points come out alike. */
export const LOOP_MARGIN = 0.5

/** Folds whatever rings on past `seconds` back over the start, which makes one seamless cycle. */
export function wrap(sound: Signal, seconds: number): Signal {
  const cycle = new Float32Array(toSamples(seconds))
  sound.forEach((sample, index) => {
    const slot = index % cycle.length
    cycle[slot] = (cycle[slot] ?? 0) + sample
  })
  return cycle
}

/** Fades steady noise in and out so that its level stays even once it is wrapped at `seconds`. */
export function overlap(sound: Signal, seconds: number): Signal {
  const end = duration(sound)
  const spare = end - seconds
  if (spare <= 0) throw new Error(`A sound of ${end} s is too short to overlap at ${seconds} s`)
  return amplify(sound, (time) => Math.sin((Math.PI / 2) * Math.min(1, time / spare, (end - time) / spare)))
}

/** Puts a cycle's end before it and its start after it, because an MP3 cannot loop at its own edges. */
export function addMargins(cycle: Signal): Signal {
  const margin = toSamples(LOOP_MARGIN)
  const padded = new Float32Array(cycle.length + 2 * margin).map(
    (_, index) => cycle.at((index - margin) % cycle.length) ?? 0,
  )
  return fade(padded, LOOP_MARGIN / 10, LOOP_MARGIN / 2)
}
