import { amplify, duration, RATE, type Signal } from "./signal.ts"

export type Envelope = (time: number) => number
export type Point = readonly [time: number, value: number]

/** Straight lines through points in time order, level outside them: `line([0, 0], [0.1, 1], [1, 0])`. */
export function line(first: Point, ...rest: readonly Point[]): Envelope {
  return (time) => {
    let previous = first
    if (time <= first[0]) return first[1]
    for (const next of rest) {
      if (time < next[0]) {
        const progress = (time - previous[0]) / (next[0] - previous[0])
        return previous[1] + (next[1] - previous[1]) * progress
      }
      previous = next
    }
    return previous[1]
  }
}

/** Slides between two frequencies at an even rate in pitch, then holds. */
export function glide(from: number, to: number, seconds: number): Envelope {
  return (time) => from * (to / from) ** Math.min(1, time / seconds)
}

/** Rises over `attack`, then dies away like something struck, to -60 dB at `seconds`. */
export function decay(seconds: number, attack = 0.001): Envelope {
  return (time) => (time < attack ? time / attack : 0.001 ** ((time - attack) / (seconds - attack)))
}

/** Eases both ends to silence, so that neither clicks. */
export function fade(sound: Signal, fadeIn: number, fadeOut: number): Signal {
  const end = duration(sound) - 1 / RATE
  const ease = (elapsed: number, seconds: number) =>
    elapsed >= seconds ? 1 : Math.sin(((Math.PI / 2) * elapsed) / seconds) ** 2
  return amplify(sound, (time) => ease(time, fadeIn) * ease(Math.max(0, end - time), fadeOut))
}
