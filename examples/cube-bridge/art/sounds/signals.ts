import {
  bubble,
  chime,
  fade,
  glide,
  marimba,
  mix,
  phrase,
  pitch,
  pluck,
  type Recipes,
  reverb,
  type Score,
  type Signal,
  sequence,
  strike,
  TINE,
  triangle,
  WOOD,
  whistle,
} from "../../../shared/bake/sound/index.ts"
import { SKY } from "./rooms.ts"

function go(): Signal {
  const call = phrase(whistle, 0.09, "D5 G5 D6:3.5")
  return reverb(mix([{ sound: call }, { sound: phrase(marimba, 0.09, "D4 G4 B4+D5"), gain: 0.6 }]), SKY)
}

function tick(): Signal {
  return mix([{ sound: strike(0.08, pitch("D6"), WOOD) }, { sound: strike(0.25, pitch("D6"), TINE) }])
}

/** The toy winds down. */
function timeUp(): Signal {
  const sag = fade(triangle(0.7, glide(pitch("B4"), pitch("G4"), 0.7)), 0.02, 0.4)
  const layers = [
    { sound: phrase(whistle, 0.2, "D5 C#5 C5") },
    { sound: sag, at: 0.6 },
    { sound: phrase(pluck, 0.2, "D3 C#3 C3 G2:3"), gain: 0.8 },
  ]
  return reverb(mix(layers), SKY)
}

const FANFARE: Score = {
  secondsPerBeat: 0.11,
  beatsPerBar: 4,
  tracks: [
    { instrument: whistle, notes: "G5 B5 D6 B5 | C6 E6 A5 F#6 | G6:8 |", gain: 0.6 },
    { instrument: marimba, notes: "G4+B4:4 | E4+C5:2 F#4+D5:2 | G4+B4+D5:8 |", gain: 0.5 },
    { instrument: pluck, notes: "G2:4 | C3:2 D3:2 | G2:8 |", gain: 0.7 },
    { instrument: chime, notes: "-:8 | G5 B5 D6 G6 | A6 B6 D7:2 |", gain: 0.25 },
  ],
}

export const SIGNALS: Recipes = {
  go: { render: go, seconds: 0.9, loudness: -20 },
  tick: { render: tick, seconds: 0.22, loudness: -23 },
  "time-up": { render: timeUp, seconds: 1.7, loudness: -19 },
  win: { render: () => reverb(sequence(FANFARE), SKY), seconds: 2.7, loudness: -16 },
  denied: { render: () => phrase(pluck, 0.1, "Bb3+B3 F3+F#3:1.5"), seconds: 0.32, loudness: -25 },
  "ui-move": { render: () => bubble(0.08, 700), seconds: 0.1, loudness: -35 },
  "ui-select": { render: () => phrase(marimba, 0.07, "D5 G5"), seconds: 0.5, loudness: -27 },
}
