/** Samples a second. 32 kHz keeps the treble that 3D panning needs and still encodes well at 48 kbps. */
export const RATE = 32_000

/** Mono audio at `RATE`, with full scale at ±1. Functions return a new signal and leave their input alone. */
export type Signal = Float32Array

/** A constant, or a value that changes with the time in seconds. */
export type Curve = number | ((time: number) => number)

/** One part of a mix, which starts `at` seconds in. */
export interface Layer {
  readonly sound: Signal
  readonly at?: number
  readonly gain?: number
}

export const toSamples = (seconds: number): number => Math.round(seconds * RATE)
export const duration = (sound: Signal): number => sound.length / RATE
export const fromDecibels = (decibels: number): number => 10 ** (decibels / 20)

export function valueAt(curve: Curve, time: number): number {
  return typeof curve === "number" ? curve : curve(time)
}

/** Calls `sample` once for each sample, in order, so it may keep state. */
export function generate(seconds: number, sample: (time: number) => number): Signal {
  return new Float32Array(toSamples(seconds)).map((_, index) => sample(index / RATE))
}

/** Scales a sound, usually by an envelope: `amplify(sine(1, 440), decay(0.5))`. */
export function amplify(sound: Signal, gain: Curve): Signal {
  return sound.map((sample, index) => sample * valueAt(gain, index / RATE))
}

/** Sums layers into a sound that lasts until the last of them ends. */
export function mix(layers: readonly Layer[]): Signal {
  const ends = layers.map(({ sound, at = 0 }) => toSamples(at) + sound.length)
  const output = new Float32Array(Math.max(0, ...ends))
  for (const { sound, at = 0, gain = 1 } of layers) {
    const offset = toSamples(at)
    sound.forEach((sample, index) => {
      output[offset + index] = (output[offset + index] ?? 0) + sample * gain
    })
  }
  return output
}

/** Cuts a sound, or pads it with silence. */
export function resize(sound: Signal, seconds: number): Signal {
  const output = new Float32Array(toSamples(seconds))
  output.set(sound.subarray(0, output.length))
  return output
}

export function reverse(sound: Signal): Signal {
  return sound.slice().reverse()
}

export function peak(sound: Signal): number {
  return sound.reduce((highest, sample) => Math.max(highest, Math.abs(sample)), 0)
}

/** Brings the peak to 1, so that gains in a mix compare like with like. */
export function normalise(sound: Signal): Signal {
  return amplify(sound, 1 / (peak(sound) || 1))
}
