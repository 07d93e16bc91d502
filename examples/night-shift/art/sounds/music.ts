import {
  BELL,
  burst,
  fade,
  lowPass,
  mix,
  pitch,
  Random,
  type Recipes,
  reverb,
  type Score,
  type Signal,
  saw,
  scoreSeconds,
  sequence,
  strike,
  TINE,
} from "../../../shared/bake/sound/index.ts"
import { HALL } from "./rooms.ts"

/** Each tooth is out of tune by its own fixed amount, as on an old comb. */
function musicBox(hertz: number): Signal {
  const tooth = new Random(hertz.toFixed(1))
  const tuned = hertz * 2 ** (tooth.between(-16, 16) / 1200)
  return mix([
    { sound: strike(2.6, tuned, TINE) },
    { sound: strike(2.2, tuned * 1.003, TINE), gain: 0.3 },
    { sound: burst(0.012, 4200, tooth), gain: 0.12 },
  ])
}

function bell(hertz: number): Signal {
  return strike(4, hertz, BELL)
}

function harmonium(hertz: number, seconds: number): Signal {
  const reeds = mix([0.998, 1.002].map((detune) => ({ sound: saw(seconds + 0.4, hertz * detune) })))
  return fade(lowPass(reeds, hertz * 3), seconds / 3, seconds / 2)
}

/** D minor, soured by G sharps and E flats. It ends on the dominant, which leads back to the start. */
const WALTZ: Score = {
  secondsPerBeat: 0.54,
  beatsPerBar: 3,
  tracks: [
    {
      instrument: musicBox,
      notes: `
        A5:1.5 G#5:0.5 A5 | F6:2 D6          | C#6:1.5 D6:0.5 Bb5 | G#5 A5:2     |
        G5:1.5 F#5:0.5 G5 | Eb6:2 Bb5        | A5 G5:0.5 F5:0.5 E5 | C#5:2 -     |
        A5:1.5 G#5:0.5 A5 | F6 A6 G#6        | G6:1.5 D6:0.5 Bb5  | Eb6:2 G5     |
        F5 A5:0.5 D6:0.5 F6 | E6:1.5 D6:0.5 G#5 | A5 Bb5:0.5 A5:0.5 C#6 | E5:2 - |`,
    },
    {
      instrument: musicBox,
      gain: 0.36,
      notes: `
        D4 F4+A4 F4+A4 | A3 F4+A4 F4+A4    | Bb3 D4+G4 D4+G4 | D4 F4+A4 F4+A4   |
        G3 D4+Bb4 D4+Bb4 | G3 Eb4+Bb4 Eb4+Bb4 | A3 E4+G4 E4+G4 | A3 G4+Bb4 E4   |
        D4 F4+A4 F4+A4 | C#4 F4+A4 F4+A4   | Bb3 D4+G4 D4+G4 | G3 Eb4+Bb4 Eb4+Bb4 |
        A3 F4+A4 F4+A4 | Bb3 F4+G#4 F4+G#4 | A3 E4+G4 E4+G4  | A3 G4+Bb4 C#4    |`,
    },
    {
      instrument: harmonium,
      gain: 0.05,
      notes: "D3:6 | G2:3 | D3:3 | G2:6 | A2:6 | D3:3 | C#3:3 | G2:6 | A2:3 | Bb2:3 | A2:6 |",
    },
  ],
}

/** The waltz's key turned to the major. */
const DAYBREAK: Score = {
  secondsPerBeat: 0.4,
  beatsPerBar: 3,
  tracks: [
    { instrument: bell, notes: "D4 A4 G4 | B4 A4 D5 |", gain: 0.8 },
    { instrument: musicBox, notes: "-:6 | D5:0.5 F#5:0.5 A5:0.5 D6:0.5 F#6 | A5+D6+F#6:3 |", gain: 0.3 },
    { instrument: harmonium, notes: "D3+A3:3 | G3+B3:3 | D3+A3+D4+F#4:6 |", gain: 0.07 },
  ],
}

/** One low stroke, far beneath Clapper's bells and short enough not to hide a monster. */
function hour(random: Random): Signal {
  const hammer = { sound: burst(0.04, 1500, random), gain: 0.25 }
  return reverb(mix([{ sound: bell(pitch("D4")) }, hammer]), HALL)
}

export const MUSIC: Recipes = {
  hour: { render: hour, seconds: 2.8, loudness: -22, kbps: 48 },
  dawn: { render: () => reverb(sequence(DAYBREAK), HALL), seconds: 5.6, loudness: -17, kbps: 48 },
  title: {
    render: () => reverb(sequence(WALTZ), HALL),
    seconds: scoreSeconds(WALTZ),
    loudness: -21,
    loop: true,
    kbps: 48,
  },
}
