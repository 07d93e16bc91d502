import { type Curve, mix, normalise, RATE, type Signal, valueAt } from "./signal.ts"

type Response = "low" | "band" | "high"

/** A state-variable filter, because it stays stable while its frequency sweeps. */
function filter(sound: Signal, response: Response, hertz: Curve, q: number): Signal {
  const damping = 1 / q
  let bandState = 0
  let lowState = 0
  return sound.map((sample, index) => {
    const cutoff = Math.min(valueAt(hertz, index / RATE), RATE * 0.49)
    const gain = Math.tan((Math.PI * cutoff) / RATE)
    const high = (sample - (damping + gain) * bandState - lowState) / (1 + gain * (damping + gain))
    const band = gain * high + bandState
    const low = gain * band + lowState
    bandState = gain * high + band
    lowState = gain * band + low
    if (response === "band") return band * damping
    return response === "low" ? low : high
  })
}

export function lowPass(sound: Signal, hertz: Curve, q = Math.SQRT1_2): Signal {
  return filter(sound, "low", hertz, q)
}

export function highPass(sound: Signal, hertz: Curve, q = Math.SQRT1_2): Signal {
  return filter(sound, "high", hertz, q)
}

/** A higher `q` gives a narrower band that rings longer. */
export function bandPass(sound: Signal, hertz: Curve, q = 1): Signal {
  return filter(sound, "band", hertz, q)
}

/** Rings a sound at several frequencies: the formants of a vowel, or the body of a wooden box. */
export function resonate(sound: Signal, frequencies: readonly Curve[], q: number): Signal {
  return normalise(mix(frequencies.map((hertz) => ({ sound: bandPass(sound, hertz, q) }))))
}

/** Soft clipping. A `drive` of 1 thickens and 10 tears, whatever the level of the input. */
export function distort(sound: Signal, drive: number): Signal {
  return normalise(sound).map((sample) => Math.tanh(sample * drive) / Math.tanh(drive))
}
