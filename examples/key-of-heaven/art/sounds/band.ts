import {
  amplify,
  BELL,
  bandPass,
  burst,
  decay,
  distort,
  fade,
  generate,
  glide,
  highPass,
  type Instrument,
  line,
  lowPass,
  mix,
  PLATE,
  Random,
  type Room,
  resonate,
  type Signal,
  saw,
  sine,
  strike,
  thump,
  WOOD,
} from "../../../shared/bake/sound/index.ts"

export const CRYPT: Room = { seconds: 0.9, wet: 0.17, damping: 0.5 }
export const NAVE: Room = { seconds: 3.2, wet: 0.4, damping: 0.4 }

/** The formants of two vowels. */
export const AH = [730, 1090, 2440]
export const OH = [450, 800, 2600]

export function organ(hertz: number, seconds: number): Signal {
  const pipes = [1, 2.002, 3, 4.005, 6, 8.01].map((stop) => ({
    sound: sine(seconds + 0.08, hertz * stop),
    gain: stop ** -0.75,
  }))
  return fade(mix(pipes), 0.025, 0.1)
}

/** Three singers on one vowel, each with a vibrato of their own. */
export const choir =
  (vowel: readonly number[]): Instrument =>
  (hertz, seconds) => {
    const singers = [-1, 0, 1].map((seat) => ({
      sound: saw(
        seconds + 0.3,
        (time) => hertz * (1 + seat * 0.005 + 0.006 * Math.sin(time * (31 + seat * 4) + seat)),
      ),
    }))
    return fade(resonate(mix(singers), vowel, 5), Math.min(0.35, seconds / 3), 0.4)
  }

/** A power chord through an overdriven amplifier. */
export function guitar(hertz: number, seconds: number): Signal {
  const strings = [1, 1.004, 1.498, 2.003].map((ratio) => ({ sound: saw(seconds, hertz * ratio) }))
  const driven = distort(amplify(lowPass(mix(strings), 1500), decay(seconds * 3, 0.003)), 14)
  return fade(lowPass(driven, 3000, 1.1), 0.003, 0.03)
}

export function leadGuitar(hertz: number, seconds: number): Signal {
  const bent = (time: number) =>
    hertz * (1 - 0.04 * Math.exp(-time * 30) + 0.014 * Math.min(1, time * 2) * Math.sin(time * 36))
  return fade(lowPass(distort(lowPass(saw(seconds, bent), hertz * 3), 5), 3200), 0.006, 0.05)
}

export function electricPiano(hertz: number, seconds: number): Signal {
  const tone = generate(seconds + 0.2, (time) => {
    const phase = 2 * Math.PI * hertz * time
    return Math.sin(phase + Math.sin(phase) * 1.8 * Math.exp(-time * 3)) * (1 + 0.25 * Math.sin(time * 26))
  })
  return fade(amplify(tone, decay(4.5, 0.004)), 0.001, 0.2)
}

export const deepBass: Instrument = (hertz, seconds) =>
  fade(distort(amplify(sine(seconds, hertz), decay(4, 0.008)), 2.6), 0.004, 0.05)

/** A filter that snaps shut on each note. */
export const acid: Instrument = (hertz, seconds) =>
  fade(distort(lowPass(saw(seconds, hertz), glide(2400, 260, 0.16), 4), 2), 0.003, 0.02)

export function synthStab(hertz: number, seconds: number): Signal {
  const voices = [0.992, 1, 1.009].map((detune) => ({ sound: saw(seconds, hertz * detune) }))
  return fade(lowPass(mix(voices), glide(5000, 900, 0.25)), 0.003, seconds / 2)
}

export const mutedHorn: Instrument = (hertz, seconds) =>
  fade(
    bandPass(
      saw(seconds, (time) => hertz * (1 + 0.008 * Math.min(1, time) * Math.sin(time * 33))),
      line([0, 700], [0.12, 1600], [1.5, 1000]),
      2,
    ),
    0.03,
    seconds / 3,
  )

export const bell = (hertz: number): Signal => strike(4, hertz, BELL)
export const anvil = (hertz: number): Signal => distort(strike(0.5, hertz, PLATE), 2)
export const bones = (hertz: number): Signal => strike(0.1, hertz, WOOD)

const withSkin = (body: Signal, skin: Signal, gain: number) => mix([{ sound: body }, { sound: skin, gain }])

export const kick = (): Signal =>
  withSkin(distort(thump(0.3, 54), 2.5), burst(0.02, 2000, new Random("kick")), 0.3)
export const snare = (): Signal => withSkin(thump(0.13, 185), burst(0.3, 2600, new Random("snare")), 1.3)
export const tom = (hertz: number): Signal =>
  withSkin(thump(0.6, hertz), burst(0.1, hertz * 6, new Random("tom")), 0.4)
export const cymbal = (seconds: number) => (): Signal =>
  highPass(burst(seconds, 6000, new Random("cymbal")), 3200)
