import { decay, fade, glide } from "./envelopes.ts"
import { bandPass, lowPass } from "./filters.ts"
import { noise } from "./noise.ts"
import { saw, sine, triangle } from "./oscillators.ts"
import { type Mode, strike, TINE } from "./percussion.ts"
import { Random } from "./random.ts"
import { type Instrument, sequence } from "./score.ts"
import { amplify, mix, normalise, type Signal } from "./signal.ts"

/** A wooden bar, carved so that its first overtone is two octaves up. */
const TUNED_BAR: readonly Mode[] = [
  [1, 1, 1],
  [4, 0.35, 0.3],
  [9.9, 0.12, 0.1],
]

export function marimba(hertz: number): Signal {
  return strike(0.7, hertz, TUNED_BAR)
}

export function chime(hertz: number): Signal {
  return strike(1.4, hertz, TINE)
}

/** A plucked string, whose overtones die first. */
export function pluck(hertz: number, seconds: number): Signal {
  const string = lowPass(saw(seconds + 0.05, hertz), glide(hertz * 9, hertz * 2, 0.15))
  return normalise(fade(amplify(string, decay(1.6, 0.004)), 0.001, 0.06))
}

/** A breathy pipe, whose vibrato grows as a note is held. */
export function whistle(hertz: number, seconds: number): Signal {
  const vibrato = (time: number) => 1 + 0.007 * Math.min(1, time * 3) * Math.sin(2 * Math.PI * 5.5 * time)
  const tone = triangle(seconds, (time) => hertz * vibrato(time))
  const breath = bandPass(noise(seconds, new Random(hertz.toFixed(1))), hertz * 2, 4)
  return fade(mix([{ sound: tone }, { sound: breath, gain: 0.25 }]), 0.02, seconds / 3)
}

/** Soft, detuned strings that swell into the next chord. */
export function pad(hertz: number, seconds: number): Signal {
  const voices = [0.996, 1, 1.005].map((detune) => ({ sound: triangle(seconds * 1.3, hertz * detune) }))
  return normalise(fade(mix(voices), seconds * 0.35, seconds * 0.5))
}

/** A muffled upright, on which the two strings of a note have drifted apart. */
export function oldPiano(hertz: number, seconds: number): Signal {
  const held = seconds + 0.5
  const partials = [1, 2, 3, 4, 5, 6].flatMap((partial) =>
    [0.9975, 1.0025].map((detune) => ({
      sound: amplify(sine(held, hertz * partial * detune), decay(5 / Math.sqrt(partial), 0.006)),
      gain: partial ** -1.6,
    })),
  )
  return normalise(fade(mix(partials), 0.001, 0.4))
}

/** A few notes on one instrument, written as in a `Track`: `phrase(chime, 0.1, "C5 E5 G5")`. */
export function phrase(instrument: Instrument, secondsPerBeat: number, notes: string): Signal {
  return sequence({ secondsPerBeat, beatsPerBar: 1, tracks: [{ instrument, notes }] })
}
