import {
  bandPass,
  chime,
  crackle,
  distort,
  lowPass,
  mix,
  noise,
  oldPiano,
  overlap,
  pluck,
  type Random,
  type Recipes,
  type Room,
  type Signal,
  times,
  whistle,
} from "../../../shared/bake/sound/index.ts"
import { arrange, each, hits, type Piece } from "./arrange.ts"
import {
  AH,
  acid,
  anvil,
  bell,
  bones,
  CRYPT,
  choir,
  cymbal,
  deepBass,
  electricPiano,
  guitar,
  kick,
  leadGuitar,
  mutedHorn,
  NAVE,
  OH,
  organ,
  snare,
  synthStab,
  tom,
} from "./band.ts"

const STUDIO: Room = { seconds: 0.6, wet: 0.12 }
const BACKBEAT = hits("....x.......x...")

/** A lament in D minor. */
const TITLE: Piece = {
  secondsPerBeat: 0.72,
  beatsPerBar: 4,
  room: NAVE,
  players: [
    [
      oldPiano,
      0,
      "A4 D5 F5:1.5 E5:0.5 | D5:3 F5 | G5:1.5 F5:0.5 D5 Bb4 | C#5:2 E5 A4 | A5:2 F5 D5 | G5:1.5 F5:0.5 Eb5 Bb4 | D5 F5 E5 C#5 | D5:4",
    ],
    [
      oldPiano,
      -5,
      each(
        1,
        "D2 A2 F3 A2 | Bb1 F2 D3 F2 | G2 D3 Bb3 D3 | A1 E2 C#3 E2 | D2 A2 F3 A2 | Eb2 Bb2 G3 Bb2 | A1 A2 G3 A2 | D2 A2 F3 A2",
      ),
    ],
    [choir(OH), -7, each(4, "F3+A3 F3+Bb3 G3+Bb3 E3+A3 A3+F4 Bb3+G4 A3+E4 A3+D4")],
    [bell, -7, "D3:16 D3:16"],
  ],
}

const TRIP_HOP: Piece = {
  secondsPerBeat: 0.81,
  beatsPerBar: 4,
  room: { seconds: 1.6, wet: 0.22, damping: 0.6 },
  players: [
    [kick, -2, times(8, hits("x......x..x....."))],
    [snare, -5, times(8, BACKBEAT)],
    [cymbal(0.08), -18, times(8, "C3:0.5 C3:0.3 C3:0.2 ".repeat(4))],
    [deepBass, -3, times(2, "C2:1.75 C2:0.75 Eb2:1.5 | C2:3 G2 | Ab1:1.75 Ab2:0.75 F2:1.5 | G1:3 B1")],
    [electricPiano, -2, times(2, "Eb3+G3+Bb3+D4:4 | -:1.5 Eb3+G3+D4:2.5 | Eb3+Ab3+C4+G4:4 | F3+Ab3+B3+D4:4")],
    [whistle, -5, "-:14 D5 Eb5 | G5:3 F#5 | G5 Eb5 D5:2 | C5:2 Eb5:1.5 C5:0.5 | B4:3 -"],
  ],
}

const INDUSTRIAL: Piece = {
  secondsPerBeat: 0.54,
  beatsPerBar: 4,
  room: CRYPT,
  players: [
    [kick, 0, times(10, hits("x..x..x.x..x..x."))],
    [() => distort(snare(), 6), -3, times(10, BACKBEAT)],
    [anvil, -4, times(5, "-:0.5 E4:1.25 Bb4:0.75 -:1 F4:0.5 | -:0.5 E4:1.25 Bb4:0.75 E5:0.25 E5:0.25 Bb3")],
    [
      acid,
      -3,
      times(
        5,
        each(0.25, "E2 E2 - E2 E2 - F2 - E2 E2 - E2 Bb2 - E2 - | E2 E2 - E2 E2 - F2 - E2 - G2 - F2 F2 F2 -"),
      ),
    ],
    [cymbal(0.9), -11, times(5, "-:7 C3")],
    [leadGuitar, -7, "-:16 E4:3 F4 | Bb4:4 | E4:3 F4 | Db5:2 Bb4:2 | B4:6 -:2"],
  ],
}

/** Twelve bars of minor blues, swung. */
const LOUNGE: Piece = {
  secondsPerBeat: 0.495,
  beatsPerBar: 4,
  room: { seconds: 1.2, wet: 0.2 },
  players: [
    [
      pluck,
      -2,
      "F2 Ab2 C3 E2 | F2 G2 Ab2 C3 | F3 Eb3 C3 Ab2 | F2 Ab2 A2 B2 | Bb2 Db3 F3 A2 | Bb2 Ab2 G2 Gb2 | F2 Ab2 C3 E3 | F3 C3 Ab2 D3 | Db3 B2 Ab2 Db3 | C3 Bb2 G2 E2 | F2 Ab2 C3 Db3 | C3 G2 Gb2 E2",
    ],
    [cymbal(0.35), -14, times(12, "C3 C3:0.66 C3:0.34 C3 C3:0.66 C3:0.34")],
    [bones, -13, times(12, "- A4 - A4")],
    [
      chime,
      -6,
      [
        times(4, "-:0.66 Ab4+C5+E5:1.34 -:0.66 Ab4+D5+G5:1.34"),
        times(2, "-:1.66 Ab4+Db5+F5:2.34"),
        times(2, "-:1.66 Ab4+C5+E5:2.34"),
        "Ab4+B4+F5:4 Bb4+E5+Ab5:4 Ab4+C5+G5:4 Bb4+Db5+E5:4",
      ].join(""),
    ],
    [
      mutedHorn,
      -1,
      "-:2 C5:0.66 B4:0.34 C5 | Ab4:3 - | -:2 F4:0.66 Ab4:0.34 B4 | C5:3 - | Db5:1.66 F5:0.34 Eb5 Db5 | Bb4:3 - | C5:0.66 B4:0.34 Bb4 Ab4 G4 | F4:3 - | F5:2 Eb5 B4 | E5:2 Db5 Bb4 | Ab4:0.66 G4:0.34 F4:3 | -:4",
    ],
  ],
}

const CLUB: Piece = {
  secondsPerBeat: 0.45,
  beatsPerBar: 4,
  room: STUDIO,
  players: [
    [kick, 1, `${times(11, "C3 C3 C3 C3")} ${hits("x...x...x.x.xxxx")}`],
    [cymbal(0.18), -11, times(12, hits("..x...x...x...x."))],
    [snare, -6, times(12, BACKBEAT)],
    [
      acid,
      -4,
      times(
        3,
        ["A1", "A1", "F2", "G2"].map((root) => each(0.25, `- ${root} ${root} ${root} `.repeat(4))).join("| "),
      ),
    ],
    [
      synthStab,
      -3,
      `-:16 ${times(2, ["A3+C4+E4", "A3+C4+E4", "A3+C4+F4", "B3+D4+G4"].map((chord) => `${each(0.75, `${chord} `.repeat(4))} ${chord}`).join(" | "))}`,
    ],
    [
      pluck,
      -6,
      times(
        3,
        each(
          0.5,
          "A5 E5 C5 E5 B5 E5 C6 E5 | A5 E5 C5 E5 G5 E5 A5 E5 | A5 F5 C5 F5 C6 F5 A5 F5 | B5 G5 D5 G5 D6 B5 G#5 E5",
        ),
      ),
    ],
  ],
}

/** Drums and chanting, seven beats to the bar. */
const RITUAL: Piece = {
  secondsPerBeat: 0.36,
  beatsPerBar: 7,
  room: { seconds: 2.4, wet: 0.3, damping: 0.55 },
  players: [
    [tom, 1, times(4, "B1 F#2:0.5 F#2:0.5 B1 B2 B1 F#2 F#2 | B1 F#2 B1 B2:0.5 B2:0.5 D3:0.5 B2:0.5 F#2 C2")],
    [bones, -9, times(8, each(0.5, "- B5 F5 - B5 - F5 F5 - B5 - F5 B5 B5"))],
    [choir(OH), -4, times(4, "B2+F#3:4 B2+F#3:3 | C3+G3:2 B2+F#3:5")],
    [
      whistle,
      -5,
      "-:14 B4:2 C5:2 D#5:3 | E5 D#5 C5 B4:4 | -:7 | F#5:2 G5 F#5 E5:3 | D#5:2 C5:2 D#5 C5 A4 | B4:5 -:2",
    ],
  ],
}

const STORM_ROCK: Piece = {
  secondsPerBeat: 0.36,
  beatsPerBar: 4,
  room: STUDIO,
  players: [
    [kick, -2, times(16, hits("x.....x.x......."))],
    [snare, -3, times(4, `${times(3, BACKBEAT)} ${hits("....x...x.x.xxxx")}`)],
    [cymbal(0.15), -14, times(16, hits("x.x.x.x.x.x.x.x."))],
    [cymbal(1.8), -10, times(4, "C3:16")],
    [
      guitar,
      0,
      times(
        4,
        `${each(0.5, "F#2 F#2 F#2 A2 F#2 F#2 B2 A2 | F#2 F#2 F#2 A2 F#2 C#3 B2 A2")} | D3:1.5 D3:1.5 D3 | E3:1.5 E3:1.5 C#3`,
      ),
    ],
    [deepBass, -6, times(4, each(1, "F#2 F#2 F#2 F#2 F#2 F#2 F#2 F#2 D2 D2 D2 D2 E2 E2 E2 C#2"))],
    [
      leadGuitar,
      -2,
      "-:32 C#5:3 B4:0.5 A4:0.5 | B4 C#5 F#4:2 | A4:1.5 B4:1.5 D5 | E5:2 G#4:2 | F#5:3 E5:0.5 C#5:0.5 | E5 F#5 A5:2 | F#5:1.5 E5:1.5 D5 | B4:2 C#5:2",
    ],
  ],
}

/** A chorale in G minor. */
const CHORALE: Piece = {
  secondsPerBeat: 0.9,
  beatsPerBar: 3,
  room: NAVE,
  players: [
    [
      organ,
      -2,
      each(
        0.5,
        "G3 Bb3 D4 G4 D4 Bb3 | F#3 A3 D4 F#4 D4 A3 | G3 Bb3 Eb4 G4 Eb4 Bb3 | F3 Bb3 D4 F4 D4 Bb3 | G3 C4 Eb4 G4 Eb4 C4 | Ab3 C4 Eb4 Ab4 Eb4 C4 | G3 A3 D4 G4 D4 A3 | F#3 A3 C4 F#4 Eb4 D4",
      ),
    ],
    [organ, -5, each(3, "G2 D2 Eb2 Bb1 C2 C2 D2 D2")],
    [
      choir(AH),
      0,
      "Bb4+D5:3 | A4+D5:2 A4+C5 | G4+Bb4:2 G4+Eb5 | F4+D5:3 | G4+Eb5:2 C5+G5 | C5+Ab5:2 C5+Eb5 | G4+D5:3 | F#4+A4:3",
    ],
    [bell, -9, "G3:12 G3:12"],
  ],
}

const DOOM: Piece = {
  secondsPerBeat: 1.08,
  beatsPerBar: 4,
  room: { seconds: 2.6, wet: 0.26, damping: 0.6 },
  players: [
    [
      guitar,
      0,
      "C#2:2.5 D2:0.5 C#2 | E2:1.5 D2:1.5 A1 | C#2:2.5 D2:0.5 G2 | F#2:1.5 E2:0.5 D2:2 | A1:2 G#1:2",
    ],
    [kick, -2, times(5, hits("x.....x.......x."))],
    [snare, -4, times(5, "-:2 C3:2")],
    [cymbal(2), -14, times(5, "C3:2 C3:2")],
    [tom, -5, "-:18 C#3:0.5 A2:0.5 F#2:0.5 C#2:0.5"],
    [bell, -5, "C#4:8 C#4:8 G3:4"],
    [choir(OH), -6, "-:8 G#3+C#4:4 | A3+D4:4 | A3+E4:2 G#3+D#4:2"],
  ],
}

const BOSS: Piece = {
  secondsPerBeat: 0.405,
  beatsPerBar: 4,
  room: CRYPT,
  players: [
    [kick, -1, times(12, hits("x.xxx.xxx.xxx.xx"))],
    [snare, -4, times(12, BACKBEAT)],
    [cymbal(1.5), -11, times(6, "C3:8")],
    [
      guitar,
      -1,
      times(
        3,
        ["D2", "Eb2", "Bb1", "A1"]
          .map((root) => `${root}:0.5 ${root}:0.25 ${root}:0.25 `.repeat(4))
          .join("| "),
      ),
    ],
    [
      organ,
      -4,
      times(
        3,
        each(
          0.25,
          [
            "D5 A4 F4 A4 D5 F5 E5 D5 ",
            "Eb5 Bb4 G4 Bb4 Eb5 G5 F5 Eb5 ",
            "D5 Bb4 F4 Bb4 D5 F5 G5 F5 ",
            "E5 C#5 Bb4 G4 E4 G4 A4 C#5 ",
          ]
            .map((run) => run + run)
            .join("| "),
        ),
      ),
    ],
    [
      choir(AH),
      -2,
      `-:16 ${each(4, "D4+A4 Eb4+Bb4 F4+D5 E4+C#5")} ${each(2, "A4+F5 A4+D5 Bb4+G5 Bb4+Eb5 D5+F5 D5+Bb5 C#5+A5 A4+E5")}`,
    ],
  ],
}

const RAIN_SECONDS = 5.4

function rain(random: Random): Signal {
  const seconds = RAIN_SECONDS + 1
  const layers = [
    { sound: bandPass(noise(seconds, random), 2600, 0.4), gain: 0.35 },
    { sound: lowPass(noise(seconds, random), 400), gain: 0.5 },
    { sound: bandPass(crackle(seconds, 260, random), 2200, 2), gain: 4 },
  ]
  return overlap(mix(layers), RAIN_SECONDS)
}

export const MUSIC: Recipes = {
  title: arrange(TITLE),
  boss: arrange(BOSS),
  "level-1": arrange(TRIP_HOP),
  "level-2": arrange(INDUSTRIAL),
  "level-3": arrange(LOUNGE),
  "level-4": arrange(CLUB),
  "level-5": arrange(RITUAL),
  "level-6": arrange(STORM_ROCK, -23),
  "level-7": arrange(CHORALE),
  "level-8": arrange(DOOM),
  rain: { render: rain, seconds: RAIN_SECONDS, loudness: -32, loop: true, kbps: 32 },
}
