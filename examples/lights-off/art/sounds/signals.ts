import {
  chime,
  glide,
  marimba,
  mix,
  oldPiano,
  PLATE,
  pad,
  phrase,
  pitch,
  pluck,
  type Random,
  type Recipes,
  reverb,
  type Score,
  type Signal,
  sequence,
  strike,
  WOOD,
  whistle,
  whoosh,
} from "../../../shared/bake/sound/index.ts"
import { CARPETED_LOBBY, NEARBY } from "./rooms.ts"

function lowBattery(): Signal {
  return reverb(phrase(whistle, 0.13, "Bb5 -:0.5 E5:1.5"), NEARBY)
}

/** Outside air comes in at the door. */
function exit(random: Random): Signal {
  const air = { sound: whoosh(1, glide(350, 2200, 1), random), gain: 0.7 }
  return reverb(mix([air, { sound: phrase(chime, 0.14, "- B4 E5 B5"), gain: 0.6 }]), CARPETED_LOBBY)
}

/** The lullaby's opening, which at last finds the major. */
const WAY_OUT: Score = {
  secondsPerBeat: 0.24,
  beatsPerBar: 3,
  tracks: [
    { instrument: chime, notes: "B5 E6 F#6 | G#6+B5:6 |", gain: 0.5 },
    { instrument: oldPiano, notes: "A3+C#4:1.5 B3+D#4:1.5 | E3+B3+G#4:6 |", gain: 0.4 },
    { instrument: pad, notes: "-:2 E4+G#4+B4:6", gain: 0.15 },
  ],
}

/** The same opening, turned downwards and left unresolved. */
const LOST: Score = {
  secondsPerBeat: 0.36,
  beatsPerBar: 3,
  tracks: [
    { instrument: oldPiano, notes: "B4 G4 F4 | E2+E3+Bb3:4" },
    { instrument: pad, notes: "-:2 E3+F3:4", gain: 0.2 },
  ],
}

/** Coins on the counter, and the bell of the till. */
function buy(random: Random): Signal {
  const coins = [0, 0.06, 0.1].map((at) => ({ sound: strike(0.15, random.between(2200, 3000), PLATE), at }))
  return reverb(mix([...coins, { sound: phrase(chime, 0.1, "- B5+E6"), at: 0.06, gain: 0.6 }]), NEARBY)
}

export const SIGNALS: Recipes = {
  "low-battery": { render: lowBattery, seconds: 0.65, loudness: -26 },
  exit: { render: exit, seconds: 1.6, loudness: -23, kbps: 48 },
  win: { render: () => reverb(sequence(WAY_OUT), CARPETED_LOBBY), seconds: 3.2, loudness: -20, kbps: 48 },
  lose: { render: () => reverb(sequence(LOST), CARPETED_LOBBY), seconds: 3.4, loudness: -21, kbps: 48 },
  buy: { render: buy, seconds: 0.9, loudness: -25 },
  denied: { render: () => phrase(pluck, 0.12, "E3+F3 E3+F3"), seconds: 0.32, loudness: -28 },
  "ui-move": { render: () => strike(0.08, pitch("E5"), WOOD), seconds: 0.1, loudness: -37 },
  "ui-select": { render: () => phrase(marimba, 0.08, "E5 B5"), seconds: 0.5, loudness: -30 },
}
