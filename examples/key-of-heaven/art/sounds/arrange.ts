import {
  type Instrument,
  mix,
  type Recipe,
  type Room,
  reverb,
  type Signal,
  scoreSeconds,
  sequence,
  setLoudness,
} from "../../../shared/bake/sound/index.ts"

/** An instrument, its level in decibels beside the others, and its notes. */
export type Player = readonly [instrument: Instrument, decibels: number, notes: string]

export interface Piece {
  readonly secondsPerBeat: number
  readonly beatsPerBar: number
  readonly room: Room
  readonly players: readonly Player[]
}

/** Gives every note of some bars the same length. */
export const each = (beats: number, bars: string): string => bars.replace(/[^\s|]+/g, `$&:${beats}`)

/** A bar for a drum, with `x` for a hit and `.` for a rest, each a quarter of a beat long. */
export const hits = (bar: string): string =>
  each(0.25, [...bar].map((step) => (step === "x" ? "C3" : "-")).join(" "))

/** Synthesises each distinct note once. */
function sampled(instrument: Instrument): Instrument {
  const notes = new Map<string, Signal>()
  return (hertz, seconds) => {
    const key = `${hertz} ${seconds}`
    const note = notes.get(key) ?? instrument(hertz, seconds)
    notes.set(key, note)
    return note
  }
}

/** Far enough below full scale that no player's peaks limit its level. */
const HEADROOM = 36

/** A loop of music. Every player must fill the same number of bars. */
export function arrange({ players, room, ...metre }: Piece, loudness = -22): Recipe {
  const scores = players.map(([instrument, , notes]) => ({
    ...metre,
    tracks: [{ instrument: sampled(instrument), notes }],
  }))
  const lengths = new Set(scores.map((score) => Number(scoreSeconds(score).toFixed(2))))
  if (lengths.size !== 1) throw new Error(`The players' parts differ in length: ${[...lengths].join(", ")} s`)
  const render = () => {
    const layers = scores.map((score, index) => ({
      sound: setLoudness(sequence(score), (players[index] as Player)[1] - HEADROOM),
    }))
    return reverb(mix(layers), room)
  }
  return { render, seconds: Math.max(...lengths), loudness, loop: true, kbps: 32 }
}
