import { highPass } from "./filters.ts"
import { duration, mix, RATE, resize, type Signal, toSamples } from "./signal.ts"

export interface Room {
  /** Seconds for the echoes to fall by 60 dB. The sound grows by this much. */
  readonly seconds: number
  /** Level of the echoes beside the dry sound, which stays at 1. */
  readonly wet: number
  /** From 0 (bare stone) towards 1 (curtains): how much sooner the treble dies. */
  readonly damping?: number
}

// Delays in seconds, with no simple ratios so that the echoes do not pile up into a pitch.
const ECHO_DELAYS = [0.0293, 0.0337, 0.0379, 0.0431, 0.0467, 0.0523, 0.0593, 0.0671]
const DIFFUSION_DELAYS = [0.0131, 0.0079, 0.0043, 0.0017]
const DIFFUSION = 0.6

function echo(sound: Signal, delay: number, { seconds, damping = 0.35 }: Room): Signal {
  const memory = new Float32Array(toSamples(delay))
  const feedback = 0.001 ** (memory.length / RATE / seconds)
  let dulled = 0
  return sound.map((sample, index) => {
    const slot = index % memory.length
    const delayed = memory[slot] ?? 0
    dulled = delayed * (1 - damping) + dulled * damping
    memory[slot] = sample + dulled * feedback
    return delayed
  })
}

/** An all-pass filter, which smears each echo into many without colouring it. */
function diffuse(sound: Signal, delay: number): Signal {
  const memory = new Float32Array(toSamples(delay))
  return sound.map((sample, index) => {
    const slot = index % memory.length
    const delayed = memory[slot] ?? 0
    const stored = sample + delayed * DIFFUSION
    memory[slot] = stored
    return delayed - stored * DIFFUSION
  })
}

/** Puts a sound in a room: `reverb(step, { seconds: 1.2, wet: 0.3 })`. */
export function reverb(sound: Signal, room: Room): Signal {
  // Bass is kept out of the echoes, where it only muddies.
  const input = highPass(resize(sound, duration(sound) + room.seconds), 140)
  const echoes = mix(ECHO_DELAYS.map((delay) => ({ sound: echo(input, delay, room) })))
  const tail = DIFFUSION_DELAYS.reduce(diffuse, echoes)
  return mix([{ sound }, { sound: tail, gain: room.wet / Math.sqrt(ECHO_DELAYS.length) }])
}
