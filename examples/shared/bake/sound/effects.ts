import { decay, fade, glide } from "./envelopes.ts"
import { bandPass, distort } from "./filters.ts"
import { crackle } from "./noise.ts"
import { triangle } from "./oscillators.ts"
import { burst, thump } from "./percussion.ts"
import type { Random } from "./random.ts"
import { type Room, reverb } from "./reverb.ts"
import { amplify, mix, normalise, type Signal } from "./signal.ts"
import type { Recipe } from "./write-sounds.ts"

export type Part = readonly [sound: Signal, gain?: number, at?: number]

/** A maker of effects heard in a room. Each is made of parts that have a level and a start. */
export function effectsIn(room: Room) {
  return (seconds: number, loudness: number, parts: (random: Random) => Part[]): Recipe => {
    const render = (random: Random) =>
      reverb(mix(parts(random).map(([sound, gain, at]) => ({ sound, gain, at }))), room)
    return { render, seconds, loudness, kbps: 48 }
  }
}

export const zap = (seconds: number, from: number, to: number) =>
  fade(amplify(triangle(seconds, glide(from, to, seconds)), decay(seconds * 1.5, 0.004)), 0.001, 0.03)
export const slide = (seconds: number, from: number, to: number) =>
  fade(triangle(seconds, glide(from, to, seconds)), seconds * 0.6, seconds * 0.2)
export const sparks = (seconds: number, hertz: number, random: Random) =>
  normalise(amplify(bandPass(crackle(seconds, 500, random), hertz), decay(seconds * 1.4)))

export const boom = (seconds: number, random: Random): Part[] => [
  [distort(thump(seconds * 0.7, 52), 3)],
  [burst(seconds, glide(1500, 110, seconds * 0.6), random)],
]
