import { chime, marimba, pad, pluck, type Recipes, times } from "../../../shared/bake/sound/index.ts"
import { arrange, each, figured, hits, type Piece } from "./arrange.ts"
import { AH, bones, CRYPT, choir, cymbal, deepBass, kick, NAVE, snare, tom } from "./band.ts"
import {
  accordion,
  blowfly,
  brass,
  bronze,
  coins,
  drip,
  fiddle,
  glass,
  gong,
  HALL,
  harp,
  harpsichord,
  OPEN_AIR,
  oud,
  pizzicato,
  reed,
  strings,
  wind,
} from "./orchestra.ts"

/** Sloth's desert: a pipe over a drone, in the Phrygian dominant on D. */
const CARAVAN: Piece = {
  secondsPerBeat: 0.945,
  beatsPerBar: 4,
  room: OPEN_AIR,
  kbps: 24,
  players: [
    [
      reed,
      0,
      "D4:1.5 Eb4:0.25 F#4:0.25 G4:2 | F#4:0.5 G4:0.25 F#4:0.25 Eb4 D4:1.5 -:0.5 | A4:2 Bb4:0.5 A4:0.5 G4:0.5 A4:0.5 | C5:1.5 Bb4:0.5 A4:1.5 -:0.5 | G4 Bb4:0.5 A4:0.25 G4:0.25 F#4 Eb4 | C4:0.5 Eb4:0.5 D4:2 -",
    ],
    [strings, -9, each(8, "D2+A2 D2+A2 C2+G2")],
    [
      oud,
      -6,
      figured(
        "0:1.5 0:0.5 -:0.5 1:0.5 2:0.5 1:0.5",
        "D3+A3+Bb3 D3+F#3+G3 D3+A3+C4 C3+G3+A3 C3+Eb3+G3 D3+Eb3+F#3",
      ),
    ],
    [tom, -5, times(6, "D2:1.5 A2:0.5 -:0.5 D2:0.5 A2")],
    [wind, -14, "D5:12 A5:12"],
  ],
}

/** Sloth's castle: a music box's lullaby in E flat minor, over a clock and a snore. */
const LULLABY: Piece = {
  secondsPerBeat: 0.48,
  beatsPerBar: 6,
  room: NAVE,
  kbps: 24,
  players: [
    [
      chime,
      0,
      "Bb5:2 Gb5 Bb5:2 Gb5 | Ab5 Gb5 F5 Eb5:3 | Cb6:2 Ab5 Cb6:2 Eb6 | D6:2 Bb5 F5:3 | Gb5:2 Bb5 Eb6:2 Db6 | Cb6 Bb5 Ab5 Fb5:3 | Gb5:2 Eb5 F5:2.4 D5:0.6 | Eb5:4 -:2",
    ],
    [
      harp,
      -6,
      figured(
        "0 1 2:4",
        "Eb3+Bb3+Gb4 Cb3+Gb3+Eb4 Ab2+Eb3+Cb4 Bb2+F3+D4 Eb3+Bb3+Gb4 Fb3+Cb4+Ab4 Bb2+F3+Ab3 Eb3+Bb3+Gb4",
      ),
    ],
    [reed, -7, figured("-:2 0:3 -", "Eb2 Cb2 Ab1 Bb1 Eb2 Fb2 Bb1 Eb2")],
    [bones, -15, times(8, "Bb4:3 F4:3")],
  ],
}

/** Gluttony's kingdom: a swamp shuffle on the blues scale of G, sung by a fly. */
const CARRION: Piece = {
  secondsPerBeat: 0.27,
  beatsPerBar: 12,
  room: OPEN_AIR,
  players: [
    [
      blowfly,
      -1,
      "-:3 G3:2 Bb3 Db4:5 C4 | Bb3:2 G3 F3:2 G3:5 -:2 | -:2 G4 Gb4:2 F4 Eb4:3 C4:3 | Db4 D4 Db4 C4:2 Bb3 G3:4 -:2 | Bb4:5 G4 Eb4:2 F4 Gb4:3 | F4 Eb4 D4 Db4 D4 Ab3 F#3:4 -:2",
    ],
    [
      pluck,
      -2,
      figured(
        "0:2 0 -:2 1 2:3 3:2 1",
        "G2+Bb2+Db3+C3 G2+Bb2+D3+F2 C2+Eb2+Gb2+G2 G2+Bb2+Db3+C3 Eb2+G2+Bb2+Db3 D2+F#2+Ab2+A2",
      ),
    ],
    [marimba, -8, figured("-:3 0+1:5 0+1:4", "F4+Bb4 F4+Bb4 Eb4+Bb4 F4+Bb4 Db4+G4 C4+F#4")],
    [kick, -4, times(6, hits("x....xx.....", 1))],
    [snare, -9, times(6, hits("...x.....x..", 1))],
    [drip, -9, times(3, "-:7 G3:4 Db4:6 F3:2 Bb3:5")],
  ],
}

const BANQUET_CHORDS =
  "C2+G1+Eb3+G3 C2+G1+Eb3+G3 Ab1+C2+Eb3+F#3 G1+D2+D3+B3 C2+G1+Eb3+G3 F2+C2+F3+Ab3 G1+D2+F3+B3 C2+G1+Eb3+G3"

/** Gluttony's castle: a polka for the feast, in the Hungarian minor on C. */
const BANQUET: Piece = {
  secondsPerBeat: 0.54,
  beatsPerBar: 2,
  room: CRYPT,
  players: [
    [brass, -1, times(2, figured("0:0.5 -:0.5 1:0.5 -:0.5", BANQUET_CHORDS))],
    [accordion, -7, times(2, figured("-:0.5 2+3:0.5 -:0.5 2+3:0.5", BANQUET_CHORDS))],
    [
      accordion,
      0,
      "G4:0.5 F#4:0.25 G4:0.25 C5:0.5 G4:0.5 | Eb5:0.5 D5:0.5 C5 | Ab4:0.5 G4:0.25 Ab4:0.25 C5:0.5 F#4:0.5 | G4 G3 | Eb4:0.25 F#4:0.25 G4:0.25 Ab4:0.25 G4:0.5 C5:0.5 | Ab4:0.75 C5:0.25 F5 | Eb5:0.25 D5:0.25 C5:0.25 B4:0.25 Ab4:0.5 B4:0.5 | C5 - | -:16",
    ],
    [
      reed,
      -1,
      "-:16 C4:1.5 Eb4:0.5 | G4:0.5 F#4:0.5 G4 | F#4:0.75 Eb4:0.25 C4 | D4:0.5 B3:0.5 G3 | C4:0.5 Eb4:0.5 G4:0.5 C5:0.5 | B4:0.5 C5:0.5 Ab4 | G4:0.5 F4:0.5 Eb4:0.5 D4:0.5 | C4:0.5 G3:0.5 C3",
    ],
    [snare, -11, times(8, hits("..x...x...x.x.xx"))],
    [drip, -7, times(4, "-:7 C4:0.25 G3:0.25 Eb4:0.5")],
  ],
}

/** Greed's kingdom: interlocking bronze on five notes, marked off by a gong. */
const HOARD: Piece = {
  secondsPerBeat: 0.45,
  beatsPerBar: 8,
  room: OPEN_AIR,
  kbps: 24,
  players: [
    [
      bronze,
      0,
      "F#4:2 G4 A4 C#5:2 A4:2 | D5 C#5 A4 G4 F#4:4 | A4:2 C#5 D5 F#5:3 D5 | C#5:2 D5 A4 G4:4 | G5:2 F#5 D5 C#5 D5 A4:2 | G4 A4 G4 D4 F#4:4",
    ],
    [
      bronze,
      -8,
      figured(
        each(0.5, "0 1 - 0 2 - 1 2 0 - 1 0 - 2 1 -"),
        "F#5+A5+C#6 F#5+G5+A5 A5+C#6+D6 G5+A5+D6 G5+C#6+D6 F#5+G5+C#6",
      ),
    ],
    [
      marimba,
      -4,
      each(2, "F#3 C#3 F#3 A3 D3 A3 F#3 C#3 A3 F#3 D3 A3 G3 D3 G3 A3 G3 D3 A3 C#3 D3 G3 F#3 C#3"),
    ],
    [gong, -5, "F#2:16 A2:16 G2:8 C#2:8"],
    [tom, -8, times(6, "F#2:1.5 C#3:1.5 C#3 F#2:0.5 F#2 C#3:0.5 A2:2")],
  ],
}

/** Greed's castle: a two-part invention in B minor, down the circle of fifths. */
const COUNTING_HOUSE: Piece = {
  secondsPerBeat: 0.63,
  beatsPerBar: 4,
  room: HALL,
  players: [
    [
      harpsichord,
      0,
      [
        figured(
          "0:0.5 1:0.25 2:0.25 3:0.5 0:0.5 4:0.75 3:0.25 2:0.5 1:0.5",
          "B4+C#5+D5+F#5+B5 G4+B4+E5+F#5+G5 A4+B4+C#5+E5+A5 F#4+A4+D5+E5+F#5",
        ),
        each(
          0.25,
          "G5 F#5 E5 D5 B4 D5 G5 B5 A5 G5 F#5 E5 D5 C#5 B4 D5 | E5 D5 C#5 B4 G4 B4 E5 G5 F#5 E5 D5 C#5 B4 A#4 B4 C#5",
        ),
        "D5:0.5 F#5:0.5 B5:0.5 D5:0.5 E#5:0.5 G#5:0.5 B5 | A#5:0.25 B5:0.25 A#5:0.25 G#5:0.25 F#5 E5:0.5 C#5:0.5 A#4",
      ].join(" | "),
    ],
    [
      harpsichord,
      -3,
      figured(
        each(0.5, "0 2 1 2 3 2 1 2"),
        "B2+D3+F#3+B3 E2+G2+B2+E3 A2+C#3+E3+A3 D2+F#2+A2+D3 G2+B2+D3+G3 C#3+E3+G3+B3 B2+D3+G#3+B3 F#2+A#2+C#3+F#3",
      ),
    ],
    [strings, -10, each(4, "B2 E3 A2 D3 G2 C#3 B2 F#2")],
    [coins, -13, times(4, "-:3 B6:3.5 F#6:0.25 B6:0.25 D7")],
  ],
}

/** Lust's kingdom: whole tones in five-time, which never come to rest. */
const WHIRLWIND: Piece = {
  secondsPerBeat: 0.54,
  beatsPerBar: 5,
  room: NAVE,
  kbps: 24,
  players: [
    [
      harp,
      -3,
      figured(
        each(0.5, "0 1 2 3 4 3 2 3 2 1"),
        "Ab2+Gb3+C4+D4+Bb4 Ab2+Gb3+C4+E4+Bb4 E2+D3+Ab3+C4+Gb4 E2+D3+Ab3+Bb3+Gb4 Db3+B3+F4+G4+Eb5 Db3+B3+F4+A4+Eb5 Bb2+Ab3+D4+E4+C5 D3+C4+Gb4+Ab4+E5",
      ),
    ],
    [
      choir(AH),
      0,
      "C5:3 D5 E5 | Gb5:3 E5:2 | D5:2 C5 Ab4:2 | Bb4:4 - | F5:3 G5 F5 | Eb5:2 B4:3 | D5:1.5 E5:0.5 Ab5 Gb5:2 | E5 D5 Bb4:2 -",
    ],
    [glass, -10, "-:8 Bb5:2 -:7 C6 D6 E6 -:8 A5:2 -:8 C6:2"],
    [deepBass, -6, figured("0:3 0:2", "Ab1 Ab1 E2 E2 Db2 Db2 Bb1 D2")],
    [pad, -12, each(10, "C4+Gb4 D4+Ab4 B3+F4 D4+Ab4")],
  ],
}

const TANGO_CHORDS =
  "E2+B2+G3+B3 E2+B2+G3+B3 A2+E3+A3+C4 B1+F#2+A3+D#4 E2+B2+G#3+D4 A2+E3+A3+C4 F2+C3+A3+C4 E2+B2+G3+B3 B1+F#2+A3+D#4 E2+B2+G3+B3"

/** Lust's castle: a tango in E harmonic minor. */
const TANGO: Piece = {
  secondsPerBeat: 0.495,
  beatsPerBar: 4,
  room: HALL,
  players: [
    [
      fiddle,
      0,
      "B4:2.5 A#4:0.5 B4:0.5 E5:0.5 | G5:1.5 F#5:0.5 E5 B4 | C5:2.5 E5:0.5 A5:0.5 G5:0.5 | F#5:0.5 D#5 B4:1.5 - | B5:1.5 A5:0.5 G#5:0.5 F5:0.5 E5:0.5 D5:0.5 | C5:0.5 E5 A5:2.5 | C6:1.5 A5:0.5 F5:1.5 A5:0.5 | G5:0.5 B5 E5:1.5 G5 | F#5:0.5 F5:0.5 F#5:0.5 C5:0.5 B4 D#5 | E5:0.5 -:0.5 B4:0.5 -:0.5 E4 -",
    ],
    [pluck, -2, figured("0:1.5 1:0.5 0 1", TANGO_CHORDS)],
    [accordion, -4, figured("2+3:0.5 - 2+3:0.5 - 2+3", TANGO_CHORDS)],
    [bones, -11, times(5, "-:3 E6:0.25 E6:0.25 E6:0.5 | B5:1.5 E6:1.5 B5")],
    [cymbal(0.12), -17, times(10, hits("x.....x.....x..."))],
    [pizzicato, -9, figured("-:3.5 3:0.5", TANGO_CHORDS)],
  ],
}

/** The kingdom and the castle of Sloth, Gluttony, Greed and Lust. */
export const UPPER_HELL_MUSIC: Recipes = {
  "level-9": arrange(CARAVAN),
  "level-10": arrange(LULLABY),
  "level-11": arrange(CARRION),
  "level-12": arrange(BANQUET),
  "level-13": arrange(HOARD, -20.5),
  "level-14": arrange(COUNTING_HOUSE),
  "level-15": arrange(WHIRLWIND),
  "level-16": arrange(TANGO),
}
