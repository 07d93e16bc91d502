import {
  burst,
  type Curve,
  distort,
  glide,
  type Layer,
  mix,
  normalise,
  PLATE,
  pitch,
  type Random,
  type Recipes,
  type Signal,
  strike,
  valueAt,
  WOOD,
} from "../../../shared/bake/sound/index.ts"
import { approaching, MOVE_LOUDNESS, MOVE_SECONDS, receding } from "./movement.ts"
import { cry, jumpScare, SCARE } from "./voice.ts"

const CAP_BELLS = ["D6", "F6", "G#6", "D7"]

function clack(hertz: number, random: Random): Signal {
  return mix([{ sound: strike(0.11, hertz, WOOD) }, { sound: burst(0.02, 4500, random), gain: 0.6 }])
}

/** Loose wooden limbs, knocking high and low by turns. */
function rattle(knocks: number, gap: Curve, random: Random): Signal {
  const layers: Layer[] = []
  let at = 0
  for (let knock = 0; knock < knocks; knock++) {
    const hertz = (knock % 2 === 0 ? 520 : 730) * random.between(0.94, 1.06)
    layers.push({ sound: clack(hertz, random), at, gain: random.between(0.6, 1) })
    at += valueAt(gap, at) * random.between(0.85, 1.15)
  }
  return mix(layers)
}

/** A jester's bell, whose pellet bounces a few times. */
function jingle(note: string, random: Random): Signal {
  const bounces = [1, 0.6, 0.35].map((gain, bounce) => ({
    sound: strike(0.7, pitch(note) * random.between(0.995, 1.005), PLATE),
    at: bounce * random.between(0.03, 0.045),
    gain,
  }))
  return normalise(mix(bounces))
}

function peal(notes: readonly string[], gap: number, random: Random): Signal {
  return mix(notes.map((note, index) => ({ sound: jingle(note, random), at: index * gap })))
}

/** The bells climb and the rattle quickens, up to two claps. */
function arrive(random: Random): Signal {
  const claps = [1.18, 1.36].map((at) => ({ sound: distort(clack(880, random), 3), at }))
  return approaching(
    mix([
      { sound: rattle(14, glide(0.11, 0.05, 1), random) },
      { sound: peal(CAP_BELLS, 0.28, random), at: 0.05, gain: 0.9 },
      ...claps,
    ]),
  )
}

/** The bells tumble and the rattle runs down. */
function leave(random: Random): Signal {
  return receding(
    mix([
      { sound: peal(CAP_BELLS.toReversed(), 0.14, random), gain: 0.9 },
      { sound: rattle(13, glide(0.055, 0.24, 1.3), random), at: 0.12 },
    ]),
  )
}

/** A cackle, in which each "ha" starts high and drops. */
function scream(random: Random): Signal {
  const laughs = [640, 760, 720, 680, 620, 560, 470].flatMap((top, index) => {
    const seconds = index === 6 ? 0.5 : 0.19
    return [1, 1.41].map((ratio) => {
      const hertz = glide(top * ratio, top * ratio * 0.72, seconds)
      return {
        sound: cry({ seconds, hertz, formants: [950, 1550, 3000], rasp: 85 }, random),
        at: index * 0.2,
      }
    })
  })
  const limbs = { sound: rattle(36, 0.042, random), gain: 0.6 }
  const bells = { sound: peal([...CAP_BELLS, ...CAP_BELLS, ...CAP_BELLS], 0.11, random), gain: 0.6 }
  return jumpScare(mix([...laughs, limbs, bells]), random)
}

export const CLAPPER: Recipes = {
  "clapper-arrive": { render: arrive, seconds: MOVE_SECONDS, loudness: MOVE_LOUDNESS },
  "clapper-leave": { render: leave, seconds: MOVE_SECONDS, loudness: MOVE_LOUDNESS - 2 },
  "clapper-scream": { render: scream, ...SCARE },
}
