import {
  burst,
  chime,
  glide,
  marimba,
  mix,
  pad,
  pluck,
  type Random,
  type Recipes,
  reverb,
  type Score,
  type Signal,
  scoreSeconds,
  sequence,
  strike,
  thump,
  WOOD,
  whistle,
  whoosh,
} from "../../../shared/bake/sound/index.ts"
import { SKY } from "./rooms.ts"

const BEAT = 0.45
const BARS = 16

/** A bar of each chord: the marimba on the off-beats, and a bass that skips from the root to the fifth. */
const CHORDS = {
  G: { voicing: "G4+B4+D5", root: "G2", fifth: "D3" },
  Am: { voicing: "E4+A4+C5", root: "A2", fifth: "E3" },
  Bm: { voicing: "F#4+B4+D5", root: "B2", fifth: "F#3" },
  C: { voicing: "E4+G4+C5", root: "C3", fifth: "G2" },
  D: { voicing: "F#4+A4+D5", root: "D3", fifth: "A2" },
  Em: { voicing: "E4+G4+B4", root: "E2", fifth: "B2" },
} as const

type Chord = (typeof CHORDS)[keyof typeof CHORDS]

const VERSE = ["G", "Bm", "C", "D", "G", "Em", "Am", "D"] as const
const CHORUS = ["C", "D", "Bm", "Em", "Am", "Bm", "C", "D"] as const

function everyBar(write: (chord: Chord) => string): string {
  return [...VERSE, ...CHORUS].map((name) => write(CHORDS[name])).join(" | ")
}

const VERSE_TUNE = `
  B5:0.75 D6:0.75 G5:0.5 -:0.5 A5:0.5 B5 | F#5:0.75 B5:0.75 D6:1.5 -  |
  E6:0.75 C6:0.75 G5:0.5 -:0.5 A5:0.5 C6 | B5:0.75 A5:0.75 D5:1.5 -   |
  B5:0.75 D6:0.75 G5:0.5 -:0.5 A5:0.5 B5 | G6:0.75 E6:0.75 B5:1.5 D6  |
  C6:0.75 A5:0.75 E5:0.5 G5:0.5 A5:0.5 C6 | A5:2 - D5:0.5 F#5:0.5     |`

const CHORUS_TUNE = `
  G5:1.5 E6:1.5 D6:0.5 C6:0.5 | D6:1.5 A5:1.5 F#5 | B5:1.5 F#6:1.5 E6:0.5 D6:0.5 | E6:1.5 B5:1.5 G5 |
  A5 C6:0.5 E6 C6:0.5 A5      | B5 D6:0.5 F#6 D6:0.5 B5 | G6:1.5 E6:1.5 C6       | D6:2 C6:0.5 A5:0.5 - |`

/** G major. The marimba has the tune, then the whistle takes it, and the dominant leads back round. */
const SKIPPING_STONES: Score = {
  secondsPerBeat: BEAT,
  beatsPerBar: 4,
  tracks: [
    { instrument: marimba, notes: VERSE_TUNE },
    { instrument: chime, notes: VERSE_TUNE + CHORUS_TUNE, gain: 0.25 },
    { instrument: whistle, notes: `-:32 | ${CHORUS_TUNE}`, gain: 0.36 },
    {
      instrument: marimba,
      gain: 0.17,
      notes: everyBar(({ voicing }) => `-:0.5 ${voicing} ${voicing} ${voicing}:0.5 -:0.5 ${voicing}:0.5`),
    },
    { instrument: pad, gain: 0.06, notes: everyBar(({ voicing }) => `${voicing}:4`) },
    {
      instrument: pluck,
      gain: 0.6,
      notes: everyBar(({ root, fifth }) => `${root} -:0.5 ${root}:0.5 ${fifth} ${root}:0.5 ${fifth}:0.5`),
    },
  ],
}

/** A soft drum and a wood block by turns, under a shaker. */
function drums(random: Random): Signal {
  const beats = Array.from({ length: BARS * 4 }, (_, beat) => [
    { sound: beat % 2 === 0 ? thump(0.2, 70) : strike(0.07, 1180, WOOD), at: beat * BEAT, gain: 0.45 },
    { sound: burst(0.05, 7500, random), at: beat * BEAT, gain: 0.1 },
    { sound: burst(0.1, 6500, random), at: (beat + 0.5) * BEAT, gain: 0.2 },
  ])
  return mix(beats.flat())
}

/** One small wave every four bars. */
function surf(random: Random): Signal {
  const waves = [0, 16, 32, 48].map((beat) => ({
    sound: whoosh(9, glide(500, 1600, 9), random),
    at: beat * BEAT,
  }))
  return mix(waves)
}

function music(random: Random): Signal {
  return mix([
    { sound: reverb(sequence(SKIPPING_STONES), SKY) },
    { sound: drums(random) },
    { sound: surf(random), gain: 0.07 },
  ])
}

export const MUSIC: Recipes = {
  music: { render: music, seconds: scoreSeconds(SKIPPING_STONES), loudness: -25, loop: true, kbps: 80 },
}
