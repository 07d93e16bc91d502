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
  /** 32 unless given. A piece without cymbals or distortion can do with less. */
  readonly kbps?: Recipe["kbps"]
}

/** Gives every note of some bars the same length. */
export const each = (beats: number, bars: string): string => bars.replace(/[^\s|]+/g, `$&:${beats}`)

/** A bar for a drum, with `x` for a hit and `.` for a rest, each a quarter of a beat long unless told. */
export const hits = (bar: string, beats = 0.25): string =>
  each(beats, [...bar].map((step) => (step === "x" ? "C3" : "-")).join(" "))

/**
 * Plays the same figure on each chord in turn. The figure is written like notes, but with each note's
 * place in the chord, from 0: `figured("0:2 1+2", "C3+E3+G3")` is `"C3:2 E3+G3"`.
 */
export const figured = (figure: string, chords: string): string =>
  chords
    .split(" ")
    .map((chord) => figure.replace(/(?<=^|[ +])\d/g, (place) => chord.split("+")[Number(place)] ?? place))
    .join(" ")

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
export function arrange({ players, room, kbps = 32, ...metre }: Piece, loudness = -22): Recipe {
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
  return { render, seconds: Math.max(...lengths), loudness, loop: true, kbps }
}
