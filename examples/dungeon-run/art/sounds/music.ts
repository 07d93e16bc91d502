import {
  pad,
  pluck,
  type Recipe,
  type Recipes,
  reverb,
  type Score,
  scoreSeconds,
  sequence,
  times,
} from "../../../shared/bake/sound/index.ts"
import { clapper, flute, HALL, koto, shamisen, taiko, templeBell } from "./band.ts"

/** A bar of eighth notes for each line. */
const eighths = (...bars: string[]) => bars.map((bar) => `${bar.replace(/\S+/g, "$&:0.5")} | `).join("")

/** A slow air on the scale D, E flat, G, A, B flat. */
const TITLE: Score = {
  secondsPerBeat: 0.72,
  beatsPerBar: 4,
  tracks: [
    {
      instrument: flute,
      gain: 0.5,
      notes: `D5:1.5 G5:0.5 A5:2 | Bb5 A5:0.5 G5:0.5 A5:2 | G5:1.5 Eb5:0.5 D5 Bb4 | D5:3 - |
        G5:1.5 A5:0.5 D6:2 | Eb6 D6:0.5 Bb5:0.5 A5:2 | G5 A5:0.5 G5:0.5 Eb5:2 | D5:3 - |`,
    },
    {
      instrument: koto,
      gain: 0.36,
      notes: times(
        2,
        eighths(
          "D3 A3 D4 Eb4 A4 - D4 -",
          "G3 D4 G4 A4 Bb4 - G4 -",
          "Eb3 Bb3 Eb4 G4 Bb4 - G4 Eb4",
          "D3 A3 D4 G4 A4 - - -",
        ),
      ),
    },
    { instrument: pad, gain: 0.1, notes: times(2, "D3+A3:4 | G2+D3:4 | Eb3+Bb3:4 | D3+A3:4") },
    { instrument: taiko, gain: 0.4, notes: times(4, "D2:4 | -:3 D2:0.5 D2:0.5") },
    { instrument: templeBell, gain: 0.2, notes: "D4:16 D4:16" },
  ],
}

/** Brisk, on the open scale D, F, G, A, C. */
const DAY: Score = {
  secondsPerBeat: 0.45,
  beatsPerBar: 4,
  tracks: [
    {
      instrument: flute,
      gain: 0.42,
      notes: `A5:1.5 G5:0.5 A5 C6 | D6:2 C6 A5 | G5:1.5 F5:0.5 G5 A5 | D5:3 - |
        F5:1.5 G5:0.5 A5 C6 | A5 G5:0.5 F5:0.5 G5:2 | F5 D5 C5 F5 | D5:3 - | -:32`,
    },
    {
      instrument: koto,
      gain: 0.55,
      notes: `-:32 ${eighths("D5 - D5 F5 G5 A5 G5 F5", "G5 - F5 D5 F5 - - -", "C5 - C5 D5 G5 F5 D5 C5", "D5 - A4 C5 D5 - - -", "A5 - A5 C6 D6 C6 A5 G5", "F5 G5 A5 F5 D5 - - -", "G5 - G5 A5 G5 F5 D5 C5", "D5 - D5 - D4 F4 G4 A4")}`,
    },
    {
      instrument: shamisen,
      gain: 0.34,
      notes: times(
        4,
        eighths(
          "D3 - A3 D4 - A3 D4 C4",
          "Bb2 - F3 D4 - F3 D4 F3",
          "C3 - G3 C4 - G3 C4 G3",
          "D3 - A3 D4 - A3 G3 F3",
        ),
      ),
    },
    { instrument: pad, gain: 0.09, notes: times(4, "D3+A3:4 | Bb2+F3:4 | C3+G3:4 | D3+A3:4") },
    { instrument: taiko, gain: 0.5, notes: times(8, eighths("D2 - - D2 A2 - - -", "D2 - - D2 A2 - A2 A2")) },
    { instrument: clapper, gain: 0.13, notes: times(16, eighths("- A5 D6 - - A5 D6 A5")) },
  ],
}

/** Sparse and watchful, on the scale A, B flat, D, E, F. */
const NIGHT: Score = {
  secondsPerBeat: 0.54,
  beatsPerBar: 4,
  tracks: [
    {
      instrument: flute,
      gain: 0.36,
      notes:
        "-:16 | E5:3 F5 | D5:2 Bb4:2 | D5 F5 E5 Bb4 | A4:3 - | A5:3 Bb5 | F5:2 E5 D5 | Bb4:2 D5 F5 | E5:3 - |",
    },
    {
      instrument: koto,
      gain: 0.42,
      notes: times(
        3,
        eighths(
          "A3 - E4 A4 - Bb4 A4 -",
          "Bb3 - F4 - D4 - F4 -",
          "D3 - A3 D4 - F4 E4 -",
          "A3 - E4 - Bb3 - A3 -",
        ),
      ),
    },
    { instrument: pad, gain: 0.14, notes: times(3, "A2+E3:4 | Bb2+F3:4 | D3+A3:4 | A2+E3:4") },
    { instrument: taiko, gain: 0.45, notes: times(12, "A1:0.5 A1:2.5 E2") },
    { instrument: clapper, gain: 0.09, notes: times(6, "-:4 | -:2 E6:0.5 E6:1.5") },
    { instrument: templeBell, gain: 0.22, notes: "A3:16 A3:16 A3:16" },
  ],
}

/** Drums to the fore, on the scale E, F, A, B, C. */
const BOSS: Score = {
  secondsPerBeat: 0.36,
  beatsPerBar: 4,
  tracks: [
    {
      instrument: flute,
      gain: 0.42,
      notes: `-:16 | E5:1.5 F5:1.5 A5 | B5:3 C6 | A5:1.5 F5:1.5 A5 | B5:4 |
        E6:1.5 C6:1.5 B5 | C6 B5 A5:2 | F5:1.5 A5:1.5 F5 | E5:4 | -:16`,
    },
    {
      instrument: koto,
      gain: 0.5,
      notes: `-:48 ${eighths("E5 E5 B5 E5 C6 B5 A5 B5", "E5 E5 B5 E5 F5 E5 C5 B4", "F5 F5 C6 F5 E6 C6 A5 C6", "B5 A5 F5 E5 C5 B4 A4 F4")}`,
    },
    {
      instrument: shamisen,
      gain: 0.5,
      notes: times(
        4,
        eighths(
          "E3 E3 B3 E3 E3 C4 B3 E3",
          "E3 E3 B3 E3 F3 E3 A3 B3",
          "F3 F3 C4 F3 F3 E4 C4 A3",
          "E3 E3 B3 E3 C4 B3 A3 F3",
        ),
      ),
    },
    {
      instrument: pluck,
      gain: 0.3,
      notes: times(4, "E2:1.5 E2:1.5 E2 | E2:1.5 E2:1.5 E2 | F2:1.5 F2:1.5 F2 | E2:2 B1:2"),
    },
    {
      instrument: taiko,
      gain: 0.7,
      notes: times(8, eighths("E2 - B2 E2 - B2 E2 -", "E2 - B2 E2 B2 B2 E3 E3")),
    },
    { instrument: clapper, gain: 0.14, notes: times(16, "B5:0.5 B5:0.25 B5:0.25 E6:0.5 B5:0.5 B5 E6") },
    { instrument: templeBell, gain: 0.3, notes: "E3:16 E3:16 E3:16 E3:16" },
  ],
}

function loop(score: Score, loudness: number): Recipe {
  return {
    render: () => reverb(sequence(score), HALL),
    seconds: scoreSeconds(score),
    loudness,
    loop: true,
    kbps: 48,
  }
}

export const MUSIC: Recipes = {
  title: loop(TITLE, -22),
  day: loop(DAY, -26),
  night: loop(NIGHT, -27),
  boss: loop(BOSS, -24),
}
