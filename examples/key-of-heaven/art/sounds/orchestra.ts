import {
  amplify,
  bandPass,
  bubble,
  burst,
  decay,
  distort,
  type Envelope,
  fade,
  glide,
  type Instrument,
  line,
  lowPass,
  type Mode,
  mix,
  noise,
  oldPiano,
  PLATE,
  Random,
  type Room,
  resize,
  resonate,
  reverse,
  type Signal,
  saw,
  sine,
  square,
  strike,
} from "../../../shared/bake/sound/index.ts"

export const OPEN_AIR: Room = { seconds: 1.5, wet: 0.16, damping: 0.7 }
export const HALL: Room = { seconds: 1.9, wet: 0.26, damping: 0.45 }

/** A pitch whose vibrato grows as the note is held. */
const singing =
  (hertz: number, depth: number, rate = 34): Envelope =>
  (time) =>
    hertz * (1 + depth * Math.min(1, time * 2.5) * Math.sin(time * rate))

export function strings(hertz: number, seconds: number): Signal {
  const desks = [-1, 0, 1].map((desk) => ({
    sound: saw(seconds + 0.12, singing(hertz * (1 + desk * 0.004), 0.004, 33 + desk * 4)),
  }))
  return fade(lowPass(mix(desks), Math.min(3000, hertz * 6)), Math.min(0.2, seconds / 5), 0.14)
}

export const fiddle: Instrument = (hertz, seconds) =>
  fade(resonate(saw(seconds + 0.04, singing(hertz, 0.013, 38)), [480, 1100, 2700], 1.6), 0.035, 0.07)

/** It brightens as the breath arrives: a tuba when low, and a trumpet when high. */
export function brass(hertz: number, seconds: number): Signal {
  const brightness = line([0, hertz * 1.2], [0.05, hertz * 6], [0.5, hertz * 3.6])
  return fade(lowPass(saw(seconds * 0.94, singing(hertz, 0.003)), brightness, 1.2), 0.015, 0.05)
}

/** A woody pipe that slides up into each note. */
export function reed(hertz: number, seconds: number): Signal {
  const held = singing(hertz, 0.009, 29)
  const tone = square(seconds, (time) => held(time) * (1 - 0.045 * Math.exp(-time * 16)))
  return fade(lowPass(tone, hertz * 3.4), Math.min(0.07, seconds / 4), seconds / 4)
}

export function accordion(hertz: number, seconds: number): Signal {
  const reeds = [{ sound: square(seconds * 0.8, hertz) }, { sound: saw(seconds * 0.8, hertz * 1.011) }]
  return fade(lowPass(mix(reeds), 2600), 0.015, 0.03)
}

/** Tuned wingbeats, which swerve about the note. */
export const blowfly: Instrument = (hertz, seconds) =>
  fade(
    amplify(
      bandPass(saw(seconds, singing(hertz, 0.022, 15)), 1400, 1.4),
      (time) => 1 + 0.35 * Math.sin(time * 150),
    ),
    0.04,
    0.08,
  )

/** A wet finger on the rim of a glass. */
export function glass(hertz: number, seconds: number): Signal {
  const rings = [1, 1.005, 3].map((ratio) => ({
    sound: sine(seconds + 0.4, hertz * ratio),
    gain: ratio ** -2 * (ratio > 1 ? 0.5 : 1),
  }))
  return fade(mix(rings), 0.12, 0.5)
}

/** A string whose overtones fall away by the power `dullness`. */
const plucked =
  (seconds: number, dullness: number) =>
  (hertz: number): Signal =>
    strike(
      seconds,
      hertz,
      Array.from(
        { length: 12 },
        (_, index): Mode => [index + 1, (index + 1) ** -dullness, (index + 1) ** -0.5],
      ),
    )

export const harp = plucked(2.4, 2)
export const oud = plucked(0.9, 1.1)
export const harpsichord = plucked(1.1, 0.55)
export const pizzicato = plucked(0.4, 1.5)

/** A bronze bar, beside a twin that is tuned to beat against it. */
const BRONZE: readonly Mode[] = [
  [1, 1, 1],
  [1.012, 0.6, 1],
  [2.76, 0.35, 0.4],
  [5.2, 0.15, 0.2],
]

export const bronze = (hertz: number): Signal => strike(1.8, hertz, BRONZE)
export const gong = (hertz: number): Signal => fade(strike(5, hertz, PLATE), 0.03, 0.5)
export const coins = (hertz: number): Signal => strike(0.25, hertz, PLATE)
export const drip = (hertz: number): Signal => bubble(0.14, hertz)

/** Each note swells from nothing and stops dead. */
export const backwardsPiano: Instrument = (hertz, seconds) =>
  fade(reverse(resize(oldPiano(hertz, seconds), seconds)), seconds * 0.6, 0.02)

/** One gust, which howls around the note. */
export const wind: Instrument = (hertz, seconds) =>
  fade(
    bandPass(noise(seconds * 1.4, new Random("wind")), (time) => hertz * (1 + 0.3 * Math.sin(time * 1.1)), 6),
    seconds * 0.6,
    seconds * 0.7,
  )

export const thunderclap = (): Signal =>
  amplify(distort(burst(3, glide(1800, 120, 0.9), new Random("thunderclap")), 4), decay(4))
