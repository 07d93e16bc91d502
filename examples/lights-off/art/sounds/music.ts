import {
  bubble,
  chime,
  fade,
  lowPass,
  mix,
  noise,
  normalise,
  oldPiano,
  overlap,
  pad,
  pitch,
  pluck,
  type Random,
  type Recipes,
  reverb,
  type Score,
  type Signal,
  scoreSeconds,
  sequence,
  sine,
  strike,
  WOOD,
  wander,
} from "../../../shared/bake/sound/index.ts"
import { CARPETED_LOBBY, TILED_WARD } from "./rooms.ts"

/** A lullaby in E minor, which keeps slipping onto F and B flat. */
const LULLABY: Score = {
  secondsPerBeat: 0.84,
  beatsPerBar: 3,
  tracks: [
    {
      instrument: chime,
      gain: 0.6,
      notes: `
        B5 E6 F#6 | G6:2 E6 | F6:1.5 C6:0.5 A5 | B5:3 |
        B5 E6 G6  | Bb6:2 G6 | F#6:1.5 E6:0.5 C6 | D#6:2 - |`,
    },
    {
      instrument: oldPiano,
      gain: 0.45,
      notes: `
        E3 B3 G4 | C3 G3 E4 | F3 C4 A4 | E3 B3 G4 |
        E3 B3 G4 | C3 Bb3 E4 | A2 F#3 C4 | B2 F#3 A3 |`,
    },
    { instrument: pad, gain: 0.1, notes: "E3:3 | C3:3 | F3:3 | E3:6 | C3:3 | A2:3 | B2:3 |" },
  ],
}

/** Cold, close intervals that never settle, and a few notes from nowhere. */
const WARD: Score = {
  secondsPerBeat: 0.9,
  beatsPerBar: 6,
  tracks: [
    { instrument: pad, gain: 0.22, notes: "E2+E3+B3:6 | F2+F3+B3:6 | E2+G3+C4:6 | E2+F#3+Bb3:6 |" },
    { instrument: pad, gain: 0.035, notes: "-:3 B5+C6:6 -:6 E5+F5:6" },
    { instrument: oldPiano, gain: 0.3, notes: "-:2 B4:4 | -:1 C5:2 F4:3 | -:3 G4:3 | -:1 Bb4:5 |" },
  ],
}

/** A slow dance, played in a ballroom several floors away. */
const BALLROOM: Score = {
  secondsPerBeat: 0.63,
  beatsPerBar: 4,
  tracks: [
    {
      instrument: oldPiano,
      notes: `
        E5:1.5 B4:0.5 C5 Eb5 | D5:3 -   | C5:1.5 G#4:0.5 A4 F5 | E5:3 - |
        G5:1.5 E5:0.5 C#5 Bb4 | A4:2 F5:2 | Eb5:1.5 C5:0.5 A4 F#4 | G#4:2 -:2 |`,
    },
    {
      instrument: oldPiano,
      gain: 0.3,
      notes: `
        - C4+F#4:3 | - B3+F4:3 | - D4+F4:3 | - B3+G#4:3 | - C#4+G4:3 | - D4+F4:3 | - Eb4+A3:3 | - D4+B3:3 |`,
    },
    {
      instrument: pluck,
      gain: 0.6,
      notes: "A2:2 E2:2 | G#2:2 B2:2 | D3:2 A2:2 | E2:2 G#2:2 | A2:2 C#3:2 | D3:2 A2:2 | F2:2 F#2:2 | E2:4 |",
    },
  ],
}

/** An empty building's steady air, below `hertz`. */
function roomTone(seconds: number, hertz: number, random: Random): Signal {
  const swell = wander(0.3, random)
  const air = normalise(lowPass(noise(seconds + 2, random), (time) => hertz * (1 + 0.3 * swell(time))))
  return overlap(air, seconds)
}

/** A monitor left on in some other ward, and a leaking tap. */
function hospital(random: Random): Signal {
  const seconds = scoreSeconds(WARD)
  const beeps = Array.from({ length: 8 }, (_, beep) => ({
    sound: fade(sine(0.12, pitch("B5")), 0.01, 0.04),
    at: (beep * seconds) / 8,
    gain: 0.05,
  }))
  const drips = [3.4, 8.9, 9.6, 15.2, 19.7].map((at) => ({
    sound: bubble(0.07, random.between(700, 1000)),
    at,
    gain: 0.2,
  }))
  return mix([
    { sound: reverb(mix([{ sound: sequence(WARD) }, ...beeps, ...drips]), TILED_WARD) },
    { sound: roomTone(seconds, 320, random), gain: 0.25 },
  ])
}

/** The dance comes through the walls, over the lobby's clock. */
function hotel(random: Random): Signal {
  const seconds = scoreSeconds(BALLROOM)
  const ticks = Array.from({ length: 16 }, (_, tick) => ({
    sound: strike(0.06, tick % 2 === 0 ? 760 : 640, WOOD),
    at: (tick * seconds) / 16,
    gain: 0.2,
  }))
  return mix([
    { sound: reverb(mix([{ sound: lowPass(sequence(BALLROOM), 1100) }, ...ticks]), CARPETED_LOBBY) },
    { sound: roomTone(seconds, 220, random), gain: 0.3 },
  ])
}

function title(): Signal {
  return reverb(sequence(LULLABY), TILED_WARD)
}

export const MUSIC: Recipes = {
  title: { render: title, seconds: scoreSeconds(LULLABY), loudness: -23, loop: true, kbps: 48 },
  hospital: { render: hospital, seconds: scoreSeconds(WARD), loudness: -31, loop: true, kbps: 48 },
  hotel: { render: hotel, seconds: scoreSeconds(BALLROOM), loudness: -30, loop: true, kbps: 48 },
}
