import {
  amplify,
  bandPass,
  bubble,
  burst,
  chime,
  decay,
  fade,
  glide,
  line,
  marimba,
  mix,
  noise,
  phrase,
  pitch,
  type Random,
  type Recipes,
  reverb,
  rubble,
  type Signal,
  sine,
  strike,
  thump,
  triangle,
  WOOD,
  whoosh,
} from "../../../shared/bake/sound/index.ts"
import { SKY } from "./rooms.ts"

function jump(random: Random): Signal {
  const spring = amplify(triangle(0.22, glide(290, 780, 0.13)), decay(0.45, 0.005))
  const air = whoosh(0.18, glide(1200, 3500, 0.18), random)
  return mix([{ sound: fade(spring, 0.001, 0.08) }, { sound: air, gain: 0.15 }])
}

function land(random: Random): Signal {
  return mix([
    { sound: thump(0.16, 140) },
    { sound: strike(0.12, 330, WOOD), gain: 0.6 },
    { sound: burst(0.03, 1800, random), gain: 0.2 },
  ])
}

/** A toy brick popping into place. */
function build(): Signal {
  return mix([
    { sound: bubble(0.1, 380) },
    { sound: marimba(pitch("D5")), at: 0.04, gain: 0.7 },
    { sound: chime(pitch("D6")), at: 0.04, gain: 0.15 },
  ])
}

/** Pitched enough that playing it faster is heard as a rise. */
function stage(random: Random): Signal {
  const snaps = [0, 0.014, 0.033].map((at) => ({ sound: burst(0.02, 3600, random), at, gain: 0.5 }))
  return mix([{ sound: strike(0.16, pitch("G5"), WOOD) }, ...snaps])
}

function crumble(random: Random): Signal {
  return mix([{ sound: rubble(0.6, 620, random) }, { sound: thump(0.2, 120), gain: 0.4 }])
}

function restore(random: Random): Signal {
  const gathering = whoosh(0.25, glide(700, 4000, 0.25), random)
  const notes = phrase(chime, 0.06, "G5 B5 D6")
  return reverb(
    mix([
      { sound: gathering, gain: 0.5 },
      { sound: notes, at: 0.08, gain: 0.6 },
    ]),
    SKY,
  )
}

function splash(random: Random): Signal {
  const spray = amplify(bandPass(noise(1.1, random), glide(3600, 1300, 0.9), 0.6), decay(1.3, 0.04))
  const drops = Array.from({ length: 16 }, (_, drop) => ({
    sound: bubble(0.08, random.between(450, 1400)),
    at: 0.12 + drop * 0.045 + random.between(0, 0.04),
    gain: 0.3 * 0.88 ** drop,
  }))
  return mix([{ sound: bubble(0.25, 150) }, { sound: spray, at: 0.02, gain: 1.2 }, ...drops])
}

/** A slide whistle, up and back to where it began. */
function spin(random: Random): Signal {
  const slide = line([0, 520], [0.3, 1150], [0.65, 520])
  const air = whoosh(0.65, (time) => 2 * slide(time), random)
  const both = mix([{ sound: fade(sine(0.65, slide), 0.05, 0.25), gain: 0.4 }, { sound: air }])
  return amplify(both, (time) => 0.7 + 0.3 * Math.sin(2 * Math.PI * 14 * time))
}

function paint(random: Random): Signal {
  return mix([
    { sound: burst(0.14, glide(900, 4500, 0.1), random), gain: 0.7 },
    { sound: bubble(0.12, 300) },
    { sound: bubble(0.1, 520), at: 0.06, gain: 0.8 },
    { sound: phrase(chime, 0.05, "E6 B6"), at: 0.11, gain: 0.25 },
  ])
}

export const EFFECTS: Recipes = {
  jump: { render: jump, seconds: 0.24, loudness: -23 },
  land: { render: land, seconds: 0.18, loudness: -26 },
  build: { render: build, seconds: 0.5, loudness: -21 },
  stage: { render: stage, seconds: 0.16, loudness: -26 },
  crumble: { render: crumble, seconds: 0.75, loudness: -22 },
  restore: { render: restore, seconds: 0.9, loudness: -26 },
  splash: { render: splash, seconds: 1.1, loudness: -19 },
  spin: { render: spin, seconds: 0.68, loudness: -24 },
  paint: { render: paint, seconds: 0.6, loudness: -24 },
}
