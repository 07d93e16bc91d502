import { chime, oldPiano, pad, type Recipes, times } from "../../../shared/bake/sound/index.ts"
import { arrange, each, figured, hits, type Piece } from "./arrange.ts"
import {
  anvil,
  CRYPT,
  choir,
  cymbal,
  deepBass,
  guitar,
  kick,
  leadGuitar,
  NAVE,
  OH,
  organ,
  snare,
  tom,
} from "./band.ts"
import {
  backwardsPiano,
  brass,
  fiddle,
  glass,
  gong,
  HALL,
  OPEN_AIR,
  pizzicato,
  strings,
  thunderclap,
  wind,
} from "./orchestra.ts"

/** Envy's kingdom: something creeps behind, in eleven-time on the octatonic scale. */
const STALKER: Piece = {
  secondsPerBeat: 0.225,
  beatsPerBar: 11,
  room: HALL,
  kbps: 24,
  players: [
    [
      pizzicato,
      -1,
      times(2, figured("0 - 1 0 - 2 0 - 3 2 1", "A2+Bb2+C3+Eb3 A2+C3+Eb3+E3 F#2+G2+A2+C3 Eb2+F#2+G2+Bb2")),
    ],
    [
      fiddle,
      -2,
      "-:6 E5:3 Eb5:2 | Bb5:9 A5:2 | F#5:6 G5:3 Eb5:2 | C5:8 -:3 | -:3 A5:3 Bb5:3 C6:2 | Eb6:6 C#6:5 | C6:3 A5:3 F#5:3 G5:2 | Bb4:8 -:3",
    ],
    [strings, -9, times(2, "A1+E3:22 F#2+C3:11 Eb2+Bb2:11")],
    [tom, -6, times(8, "A1:9 A1 A1")],
    [thunderclap, -5, "-:41 C3:36 C3:11"],
  ],
}

const REFLECTED =
  "F5:2 Db5 Bb4 C5 Db5 Gb5:2 Eb5 A4 C5 F5 Db5:1.5 Eb5:0.5 F5 Bb5:2 F5 Eb5 C5 A4 Bb4 Eb5 Gb5 F5:1.5 Db5:1.5 Bb4:3"
const mirrored = (notes: string): string => notes.split(" ").reverse().join(" ")
const MIRROR_CHORDS = "Bb2+F3+Db4 Gb2+Db3+Bb3 Eb2+Bb2+Gb3 F2+C3+A3 Bb2+F3+Db4"

/** Envy's castle: a crab canon in B flat minor. The second piano plays the first's tune backwards. */
const MIRRORS: Piece = {
  secondsPerBeat: 0.72,
  beatsPerBar: 3,
  room: NAVE,
  kbps: 24,
  players: [
    [oldPiano, 0, REFLECTED],
    [backwardsPiano, -4, mirrored(REFLECTED)],
    [pizzicato, -5, figured("0 1+2 1+2", `${MIRROR_CHORDS} ${mirrored(MIRROR_CHORDS)}`)],
    [choir(OH), -10, "Bb2:6 Eb3:3 F3:3 Bb2:6 F3:3 Eb3:3 Bb2:6"],
  ],
}

/** Wrath's kingdom: war drums and horns in F Phrygian, with a limp at the end of each bar. */
const WAR_PATH: Piece = {
  secondsPerBeat: 0.24,
  beatsPerBar: 9,
  room: OPEN_AIR,
  players: [
    [tom, 0, times(4, "F1:2 C2 C2 F1:2 F2 C2 C2 | F1:2 C2 C2 F1 F1 Ab2:0.5 Ab2:0.5 F2 C2")],
    [
      brass,
      0,
      "F3+C4:4 F3+C4:2 Gb3+Db4:3 | F3+C4:6 -:3 | Ab3+Eb4:4 Gb3+Db4:2 Eb3+Bb3:3 | F3+C4:6 -:2 C4 | F4:4 Gb4:2 Ab4:3 | Bb4:2 Ab4:2 Gb4:2 Db4:3 | Eb4:2 Gb4:2 F4:2 Eb4 Db4 Eb4 | C4+F4:7 -:2",
    ],
    [strings, -5, figured("0 0 - 0 0 - 1 0 1", "F2+Gb2 F2+Gb2 Ab2+Eb2 F2+Gb2 F2+Ab2 Gb2+Bb2 Eb2+Gb2 F2+C2")],
    [anvil, -10, times(8, "-:6 F4:3")],
    [gong, -7, "F2:36 F2:36"],
  ],
}

const FURNACE_RIFF = figured("0:0.5 0:0.25 0:0.25 1:0.5 0:0.5 0:0.5 2:0.5 3", "B1+C2+F2+E2 B1+D2+G2+F2")

/** Wrath's castle: thrash in B Locrian, which drops to half speed. */
const FURNACE: Piece = {
  secondsPerBeat: 0.315,
  beatsPerBar: 4,
  room: CRYPT,
  players: [
    [guitar, 0, `${times(5, FURNACE_RIFF)} G2:3 F2:3 C2:2 | D2:3 C2:3 F2:2`],
    [kick, -2, `${times(10, hits("x...x.x.x...x.x."))} ${times(4, hits("x.x.x.x.x.x.x.x."))}`],
    [snare, -3, `${times(10, "- C3 - C3")} ${times(3, "-:2 C3:2")} ${hits("x.x.x.x.xxxxxxxx")}`],
    [cymbal(1), -12, `${times(5, "C3:8")} ${times(4, "C3:2 C3:2")}`],
    [
      leadGuitar,
      -3,
      `-:16 ${each(0.5, "B4 F5 E5 D5 F5 E5 C5 D5")} | B4:3 F4 | ${each(0.5, "B4 D5 F5 A5 G5 F5 E5 F5")} | B5:4 | C6 B5 G5 F5 | E5:2 F5:2 | D5:3 C5:3 G5:2 | A5:3 G5:3 F5:2`,
    ],
  ],
}

/** Pride's kingdom: glass and falling snow, in A Lydian. */
const SNOWFIELD: Piece = {
  secondsPerBeat: 1.125,
  beatsPerBar: 4,
  room: { seconds: 4, wet: 0.45, damping: 0.25 },
  kbps: 24,
  players: [
    [
      glass,
      0,
      "E5:1.5 B5:0.5 G#5:2 | D#5:1.5 F#5:0.5 B4:2 | C#5 G#5 C#6:1.5 B5:0.5 | A5 G#5 E5 C#5 | D#5:3 -",
    ],
    [
      chime,
      -8,
      figured(
        "-:0.5 0:0.25 1:0.5 2:0.75 -:0.25 1:0.5 2:0.25 3",
        "G#6+E6+B5+A5 F#6+D#6+B5+F#5 G#6+E6+C#6+G#5 E6+C#6+A5+F#5 D#6+B5+G#5+D#5",
      ),
    ],
    [pad, -4, each(4, "A2+E3+C#4 A2+F#3+D#4 C#3+G#3+E4 F#2+C#3+A3 G#2+D#3+B3")],
    [wind, -11, "E5:7 B5:6 G#5:7"],
  ],
}

const THRONE_CHORDS =
  "F2+F3+Ab3+C4 E2+G3+Bb3+C4 Eb2+F3+A3+C4 Db2+F3+Bb3+Db4 Bb1+G3+Bb3+Db4 C2+F3+Ab3+C4 B1+F3+Ab3+D4 C2+E3+G3+C4"

/** Pride's castle: a haughty sarabande in F minor, on a bass that falls by semitones. */
const THRONE: Piece = {
  secondsPerBeat: 0.9,
  beatsPerBar: 3,
  room: HALL,
  kbps: 24,
  players: [
    [
      strings,
      0,
      "C5 F5:1.75 Ab5:0.25 | G5 C5:1.75 Bb4:0.25 | A4 Eb5:1.75 F5:0.25 | Db5:0.75 C5:0.25 Bb4:1.5 Db5:0.25 F5:0.25 | Bb5 G5:1.75 Db5:0.25 | C5:0.75 F5:0.25 Ab5:1.75 G5:0.25 | F5 D5:0.75 B4:0.25 F5 | E5:0.25 F5:0.25 E5:0.25 D5:0.25 C5:2",
    ],
    [strings, -4, figured("1+2+3:0.75 -:0.25 1+2+3:1.5 -:0.5", THRONE_CHORDS)],
    [organ, -5, figured("0:3", THRONE_CHORDS)],
    [tom, -4, times(4, "F2 C2:4.5 C2:0.25 C2:0.25")],
    [chime, -11, times(2, "-:10 F6:0.25 C6:0.25 G6:1.5")],
    [deepBass, -9, figured("0 0:2", THRONE_CHORDS)],
  ],
}

/** The kingdom and the castle of Envy, Wrath and Pride. */
export const LOWER_HELL_MUSIC: Recipes = {
  "level-17": arrange(STALKER),
  "level-18": arrange(MIRRORS),
  "level-19": arrange(WAR_PATH),
  "level-20": arrange(FURNACE, -23),
  "level-21": arrange(SNOWFIELD),
  "level-22": arrange(THRONE),
}
