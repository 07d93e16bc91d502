import { type Curve, generate, RATE, type Signal, valueAt } from "./signal.ts"

/** One cycle, for `phase` from 0 to 1. `step` is how far the phase moves in a sample. */
type Wave = (phase: number, step: number) => number

function oscillate(seconds: number, hertz: Curve, wave: Wave): Signal {
  let phase = 0
  return generate(seconds, (time) => {
    const step = valueAt(hertz, time) / RATE
    const sample = wave(phase, step)
    phase = (phase + step) % 1
    return sample
  })
}

/** A ramp with its jump rounded off, because a sharp one aliases into unrelated tones. */
function ramp(phase: number, step: number): number {
  const sharp = 2 * phase - 1
  if (phase < step) return sharp + (1 - phase / step) ** 2
  if (phase > 1 - step) return sharp - (1 - (1 - phase) / step) ** 2
  return sharp
}

export function sine(seconds: number, hertz: Curve): Signal {
  return oscillate(seconds, hertz, (phase) => Math.sin(2 * Math.PI * phase))
}

export function triangle(seconds: number, hertz: Curve): Signal {
  return oscillate(seconds, hertz, (phase) => 1 - 4 * Math.abs(((phase + 0.25) % 1) - 0.5))
}

export function saw(seconds: number, hertz: Curve): Signal {
  return oscillate(seconds, hertz, ramp)
}

export function square(seconds: number, hertz: Curve): Signal {
  return oscillate(seconds, hertz, (phase, step) => ramp((phase + 0.5) % 1, step) - ramp(phase, step))
}
