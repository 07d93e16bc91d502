import { type Layer, mix, type Signal } from "./signal.ts"

/** Plays one note. The sound may ring on for longer than `seconds`. */
export type Instrument = (hertz: number, seconds: number) => Signal

export interface Track {
  readonly instrument: Instrument
  /**
   * Notes with spaces between, such as `"C4 Eb4:0.5 -:0.5 G4+C5 | F#4:3"`. A note lasts one beat, or the
   * number after its colon. `-` is a rest, `+` joins a chord, and `|` is a bar line, which is checked.
   */
  readonly notes: string
  readonly gain?: number
}

export interface Score {
  readonly secondsPerBeat: number
  readonly beatsPerBar: number
  readonly tracks: readonly Track[]
}

interface Step {
  readonly pitches: readonly number[]
  readonly start: number
  readonly beats: number
}

const SEMITONES_FROM_A: Readonly<Record<string, number>> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 }
const ACCIDENTALS: Readonly<Record<string, number>> = { "#": 1, b: -1 }

/** The frequency of a note: `pitch("A4")` is 440. */
export function pitch(note: string): number {
  const [, letter = "", accidental = "", octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? []
  const natural = SEMITONES_FROM_A[letter]
  if (natural === undefined) throw new Error(`"${note}" is not a note such as C4, F#3 or Bb5`)
  const semitones = natural + (ACCIDENTALS[accidental] ?? 0) + 12 * (Number(octave) - 4)
  return 440 * 2 ** (semitones / 12)
}

function parse(notes: string, beatsPerBar: number): Step[] {
  const steps: Step[] = []
  let start = 0
  for (const token of notes.match(/\S+/g) ?? []) {
    if (token === "|") {
      const bars = start / beatsPerBar
      if (Math.abs(bars - Math.round(bars)) < 0.001) continue
      throw new Error(`A bar line falls after ${start} beats, but a bar has ${beatsPerBar}`)
    }
    const [chord = "", length = "1"] = token.split(":")
    const beats = Number(length)
    if (!(Number.isFinite(beats) && beats > 0)) throw new Error(`"${token}" needs a positive number of beats`)
    steps.push({ pitches: chord === "-" ? [] : chord.split("+").map(pitch), start, beats })
    start += beats
  }
  return steps
}

/** The written length, without the last notes' ringing: the length at which the score loops. */
export function scoreSeconds({ tracks, beatsPerBar, secondsPerBeat }: Score): number {
  const steps = tracks.flatMap((track) => parse(track.notes, beatsPerBar))
  return Math.max(0, ...steps.map(({ start, beats }) => start + beats)) * secondsPerBeat
}

/** Plays every track of a score together. */
export function sequence({ tracks, beatsPerBar, secondsPerBeat }: Score): Signal {
  const layers: Layer[] = []
  for (const { instrument, notes, gain = 1 } of tracks) {
    for (const { pitches, start, beats } of parse(notes, beatsPerBar)) {
      for (const hertz of pitches) {
        layers.push({ sound: instrument(hertz, beats * secondsPerBeat), at: start * secondsPerBeat, gain })
      }
    }
  }
  return mix(layers)
}

/** Repeats some bars of a track. */
export const times = (count: number, bars: string) => `${bars} | `.repeat(count)
