import { chime, oldPiano, type Recipes, times, whistle } from "../../../shared/bake/sound/index.ts"
import { arrange, each, figured, hits, type Piece } from "./arrange.ts"
import {
  AH,
  anvil,
  bell,
  CRYPT,
  choir,
  cymbal,
  guitar,
  kick,
  leadGuitar,
  NAVE,
  OH,
  organ,
  snare,
  tom,
} from "./band.ts"
import { brass, HALL, harp, strings } from "./orchestra.ts"

/** The lords of Hell: seven-time on C, built on the tritone. */
const ARCHFIEND: Piece = {
  secondsPerBeat: 0.18,
  beatsPerBar: 7,
  room: CRYPT,
  players: [
    [
      guitar,
      -1,
      times(
        2,
        figured("0 0 1:2 0 2:2", "C2+Eb2+F#2 C2+Eb2+Db2 C2+G2+F#2 C2+Eb2+Db2 Ab1+C2+D2 F2+Ab2+B1 G1+Db2+B1"),
      ),
    ],
    [kick, -2, times(14, hits("xx..x..", 1))],
    [snare, -4, times(7, hits("..x..x...x..xx", 1))],
    [anvil, -11, times(7, "C4:14")],
    [brass, -1, "C4:4 G4:3 | F#4:7 | Eb4:2 F#4:2 G4:3 | Db4:7 | C4:2 Eb4:2 Ab4:3 | B4:4 Ab4:3 | G4:7 | -:49"],
    [
      choir(OH),
      -1,
      "-:49 G4+C5:2 G4+C5:2 G4+Eb5:3 | F#4+Db5:7 | G4+Eb5:2 C5+G5:2 C5+F#5:3 | G4+Eb5:4 Ab4+Db5:3 | C5+Ab5:7 | Ab4+F5:4 B4+F5:3 | B4+G5:7",
    ],
  ],
}

const ARCHANGEL_CHORDS =
  "F#2+F#4+A4+C#5 D2+F#4+A4+D5 B1+F#4+B4+D5 C#2+E#4+G#4+C#5 A1+E4+A4+C#5 C2+E4+G4+C5 G2+G4+B4+D5 C#2+E#4+G#4+B4"

/** The archangels: strings at a gallop under a choir, in F sharp minor. */
const ARCHANGEL: Piece = {
  secondsPerBeat: 0.18,
  beatsPerBar: 12,
  room: HALL,
  players: [
    [strings, -3, figured("1 2 3 1 2 3 3 2 1 3 2 1", ARCHANGEL_CHORDS)],
    [brass, -4, figured("0:3 0:2 0 0:3 0:3", ARCHANGEL_CHORDS)],
    [
      choir(AH),
      0,
      "C#5:6 F#5:3 G#5:3 | A5:9 F#5:3 | B5:3 A5:3 F#5:3 D5:3 | G#5:6 E#5:6 | E5:3 A5:3 C#6:6 | C6:6 G5:3 E5:3 | D5:3 G5:3 B5:6 | G#5:6 C#5:6",
    ],
    [tom, -2, times(8, "F#1:3 C#2:2 C#2 F#1:3 C#2 C#2 C#2")],
    [snare, -8, times(8, hits("...x.....x.x", 1))],
    [cymbal(1.6), -12, times(4, "C3:24")],
    [bell, -8, "F#4:48 A4:48"],
  ],
}

const MORNING_STAR_CHORDS =
  "D2+D4+F4+A4 Bb1+D4+F4+Bb4 G2+D4+G4+Bb4 A1+C#4+E4+A4 D2+D4+F4+A4 Eb2+Eb4+G4+Bb4 A1+C#4+G4+A4 D2+D4+F4+A4 Ab1+Eb4+Ab4+Cb5 B1+D4+F#4+B4 F2+C4+F4+Ab4 A1+C#4+E4+Bb4"

/** Lucifer: the title's lament at twice the speed, and then four bars in which it is torn apart. */
const MORNING_STAR: Piece = {
  secondsPerBeat: 0.39,
  beatsPerBar: 4,
  room: HALL,
  players: [
    [
      leadGuitar,
      0,
      "A4 D5 F5:1.5 E5:0.5 | D5:3 F5 | G5:1.5 F5:0.5 D5 Bb4 | C#5:2 E5 A4 | A5:2 F5 D5 | G5:1.5 F5:0.5 Eb5 Bb4 | D5 F5 E5 C#5 | D5:4 | Eb5:1.5 Ab5:1.5 Cb6 | B5:1.5 F#5:1.5 D5 | F5:1.5 Ab5:1.5 C6 | C#6:2 Bb5 E5",
    ],
    [guitar, -2, figured("0:0.75 0:0.75 0:0.5 0:0.75 0:0.75 0:0.5", MORNING_STAR_CHORDS)],
    [organ, -7, figured(each(0.25, "3 2 1 2 ".repeat(4)), MORNING_STAR_CHORDS)],
    [choir(AH), -4, figured("1+3:4", MORNING_STAR_CHORDS)],
    [kick, -2, `${times(8, hits("x..x..x.x..x..x."))} ${times(4, hits("xxxxxxxxxxxxxxxx"))}`],
    [snare, -5, times(12, "- C3 - C3")],
    [cymbal(1.5), -12, "C3:16 C3:16 C3:4 C3:4 C3:4 C3:4"],
  ],
}

const DAWN_CHORDS =
  "D2+A2+F#3+A3 G2+D3+G3+B3 E2+B2+G3+B3 A1+E2+E3+C#4 B1+F#2+F#3+D4 G2+D3+G3+B3 A1+A2+E3+G3 D2+A2+F#3+A3"

/** The title's lament, at last in D major. */
const DAWN: Piece = {
  secondsPerBeat: 0.81,
  beatsPerBar: 4,
  room: NAVE,
  kbps: 24,
  players: [
    [
      oldPiano,
      0,
      "A4 D5 F#5:1.5 E5:0.5 | D5:3 F#5 | G5:1.5 F#5:0.5 E5 B4 | C#5:2 E5 A4 | A5:2 F#5 D5 | B5:1.5 A5:0.5 G5 D5 | D5 F#5 E5 C#5 | D5:4",
    ],
    [harp, -5, figured(each(0.5, "0 1 2 3 2 3 2 1"), DAWN_CHORDS)],
    [strings, -9, figured("1+2+3:4", DAWN_CHORDS)],
    [whistle, -9, "-:16 D5:2 B4:2 | G4:2 B4:2 | A4:2 G4:2 | F#4:4"],
    [chime, -13, "-:6 B5:0.5 D6:1.5 -:21 A5:0.5 D6:0.5 F#6:2"],
  ],
}

export const FINALE_MUSIC: Recipes = {
  "boss-hell": arrange(ARCHFIEND),
  "boss-heaven": arrange(ARCHANGEL),
  "boss-final": arrange(MORNING_STAR),
  ending: arrange(DAWN),
}
