import { type Recipes, times, whistle } from "../../../shared/bake/sound/index.ts"
import { arrange, each, figured, hits, type Piece } from "./arrange.ts"
import { AH, bell, choir, cymbal, kick, NAVE, OH, organ, snare, tom } from "./band.ts"
import { brass, glass, gong, HALL, harp, pizzicato, reed, strings } from "./orchestra.ts"

const HERALD_CHORDS = "Bb2+F3+D4 Bb2+F3+D4 Ab2+Eb3+C4 Bb2+F3+D4 Eb2+Bb2+Gb3 Ab2+Eb3+C4 Bb2+F3+D4"

/** Gabriel's wing: a trumpet call and its answer, in B flat major with the sixth and seventh soured. */
const HERALD: Piece = {
  secondsPerBeat: 0.225,
  beatsPerBar: 6,
  room: HALL,
  players: [
    [
      brass,
      0,
      "Bb4:2 Bb4:0.5 Bb4:0.5 F5:3 | D5 Bb4 D5 F5:3 | Ab5:3 Eb5:2 C5 | F5:6 | Gb5:2 F5 Eb5:2 Bb4 | C5 Eb5 Ab5 Gb5:2 Eb5 | F5:5 - | F4 Bb4 D5 F5:2 F5 | Bb5:5 F5 | Ab5:2 Gb5 Eb5:3 | F5:2 D5 Bb4:3 | Eb5 Gb5 Bb5 Gb5:3 | Eb5:2 C5 Ab4:2 C5 | Bb4:4 -:2",
    ],
    [strings, -4, times(2, figured("0:2 1 2:2 1", HERALD_CHORDS))],
    [choir(AH), -7, `-:42 ${figured("1+2:6", HERALD_CHORDS)}`],
    [tom, -4, times(7, "Bb1:5 F2 | Bb1:3 F2 F2 F2")],
    [cymbal(1.6), -14, "C3:42 C3:42"],
  ],
}

/** Raphael's wing: a pastoral in A Dorian, which sickens in its sixth bar. */
const INFIRMARY: Piece = {
  secondsPerBeat: 0.3,
  beatsPerBar: 9,
  room: NAVE,
  kbps: 24,
  players: [
    [
      whistle,
      0,
      "E5:1.5 F#5:0.5 E5 A5:2 G5 E5:3 | F#5:1.5 G5:0.5 F#5 D5:2 B4 A4:3 | C5:1.5 D5:0.5 E5 G5:2 E5 C6:3 | B5:2 A5 G5:2 D5 B4:3 | A5:1.5 B5:0.5 A5 E5:2 C5 E5:3 | Ab5:1.5 G5:0.5 F5 C5:3 Ab4:3 | Bb4:2 Eb5 Gb5:3 F5:2 Eb5 | E5:3 B4:4 -:2",
    ],
    [
      harp,
      -3,
      figured(
        "0 1 2 3 2 1 2 3 1",
        "A2+E3+A3+C4 D3+A3+D4+F#4 C3+G3+C4+E4 G2+D3+G3+B3 A2+E3+A3+C4 F2+C3+F3+Ab3 Eb2+Bb2+Eb3+Gb3 E2+B2+E3+G3",
      ),
    ],
    [reed, -8, "-:18 E4:6 G4:3 | D4:9 | C4:6 A3:3 | Ab3:6 C4:3 | Bb3:9 | G3:6 B3:3"],
    [glass, -14, "-:45 C6:9 Bb5:9 B5:9"],
  ],
}

/** Azrael's wing: monks in bare fifths, in E Phrygian, with a bell and a slow heart. */
const REQUIEM: Piece = {
  secondsPerBeat: 0.75,
  beatsPerBar: 5,
  room: { seconds: 4.2, wet: 0.46, damping: 0.5 },
  kbps: 24,
  players: [
    [
      choir(OH),
      0,
      "E3+B3 E3+B3 F3+C4 E3+B3:2 | G3+D4 A3+E4 G3+D4 F3+C4:2 | E3+B3 D3+A3 E3+B3:2 - | A3+E4 C4+G4:2 A3+E4 G3+D4 | A3+E4 F3+C4 G3+D4 D3+A3:2 | F3+C4:2 E3+B3:2 -",
    ],
    [choir(AH), -7, "-:12 B4 C5 D5 | E5:3 C5:2 | C5:3 A4:2 | A4:2 G#4:3"],
    [organ, -10, "E2:15 A1:5 D2:5 E2:5"],
    [bell, -4, "E3:10 E3:10 E3:10"],
    [kick, -9, times(6, "C3:0.4 C3:2.1 C3:0.4 C3:2.1")],
  ],
}

const LEGION_CHORDS =
  "G#2+D#3+B3 G#2+D#3+B3 E2+B2+G#3 F#2+C#3+A#3 G#2+D#3+B3 B2+F#3+D#4 C#3+G#3+E4 E2+B2+G#3 D#2+A#2+G3 D#2+A#2+G3"

/** Michael's wing: a quick march in G sharp minor, for horns, fife and side drum. */
const LEGION: Piece = {
  secondsPerBeat: 0.45,
  beatsPerBar: 4,
  room: HALL,
  players: [
    [
      brass,
      0,
      "G#3 D#4:0.75 D#4:0.25 D#4:1.5 C#4:0.5 | B3:0.75 C#4:0.25 D#4 G#3:2 | E4 G#4:0.75 F#4:0.25 E4 B3 | C#4:0.75 D#4:0.25 F#4:3 | G#4 D#4:0.75 G#4:0.25 B4:1.5 A#4:0.5 | F#4:0.75 D#4:0.25 F#4 B4:2 | C#5:1.5 B4:0.5 G#4 E4 | B4 G#4:0.75 F#4:0.25 E4 G#4 | A#4:3 G4 | D#4:0.75 D#4:0.25 D#4 -:2",
    ],
    [
      whistle,
      -7,
      `-:16 ${figured("0:0.5 1:0.25 0:0.25 2 -:0.5 1:0.5 0", "G#5+B5+D#6 F#5+B5+D#6 G#5+C#6+E6 G#5+B5+E6 G5+A#5+D#6 A#5+C#6+D#6")}`,
    ],
    [pizzicato, -4, figured("0 1+2 0 1+2", LEGION_CHORDS)],
    [strings, -9, figured("0+1:4", LEGION_CHORDS)],
    [snare, -6, times(5, `${hits("x..xx.x.x..xx...")} ${hits("x..xx.x.xxxxx.x.")}`)],
    [kick, -4, times(10, "C3:2 C3:2")],
  ],
}

const SANCTUARY_CHORDS = "Db2+Ab3+Db4+F4 A1+A3+C#4+E4 F2+A3+C4+F4 Db2+Ab3+Db4+Fb4 G1+G3+B3+D4 Ab1+Ab3+C4+Eb4"

/** The Holy of Holies: a hymn in D flat, whose chords keep wrenching it into other keys. */
const SANCTUARY: Piece = {
  secondsPerBeat: 0.63,
  beatsPerBar: 6,
  room: NAVE,
  kbps: 24,
  players: [
    [
      choir(AH),
      0,
      "Ab4+F5:3 Db5+F5:2 Db5+Ab5 | C#5+A5:4 A4+E5:2 | A4+F5:2 C5+G5 C5+A5:3 | Db5+Ab5:3 Ab4+Fb5:3 | B4+D5:2 B4+G5:2 D5+B5:2 | Eb5+C6:4 C5+Gb5:2",
    ],
    [organ, -4, figured("0+1+2+3:6", SANCTUARY_CHORDS)],
    [harp, -5, figured(`${each(0.25, "1 2 3 1 2 3 2 3")} 1 2 3 2`, SANCTUARY_CHORDS)],
    [brass, -7, "-:18 Db3:6 | D3:4 G3:2 | Ab3:6"],
    [gong, -7, "Db2:18 Db2:18"],
    [tom, -7, `-:34 ${each(0.25, "Ab1 ".repeat(8))}`],
  ],
}

export const HEAVEN_MUSIC: Recipes = {
  "level-23": arrange(HERALD),
  "level-24": arrange(INFIRMARY),
  "level-25": arrange(REQUIEM),
  "level-26": arrange(LEGION),
  "level-27": arrange(SANCTUARY),
}
