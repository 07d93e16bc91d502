import {
  fade,
  glide,
  highPass,
  type Layer,
  line,
  lowPass,
  mix,
  noise,
  normalise,
  type Random,
  type Recipes,
  resonate,
  type Signal,
} from "../../../shared/bake/sound/index.ts"
import { approaching, MOVE_LOUDNESS, MOVE_SECONDS, receding } from "./movement.ts"
import { cry, jumpScare, SCARE } from "./voice.ts"

/** The resonances of a mouth, in hertz. */
const MOUTH = {
  ah: [850, 1250, 2800],
  ee: [380, 2600, 3300],
  oo: [400, 900, 2600],
  uh: [680, 1400, 2700],
  s: [5800, 7200, 9000],
  sh: [2600, 3600, 5200],
} as const

type Shape = keyof typeof MOUTH

/** Breath through a mouth that moves from one shape to another. */
type Breath = readonly [from: Shape, to: Shape, seconds: number, gain: number]

const I_SEE_YOU: readonly Breath[] = [
  ["ah", "ee", 0.38, 1],
  ["s", "s", 0.28, 0.55],
  ["ee", "ee", 0.36, 0.9],
  ["ee", "oo", 0.26, 0.8],
  ["oo", "oo", 0.5, 1],
]

const HUSH: readonly Breath[] = [
  ["uh", "uh", 0.3, 1],
  ["sh", "sh", 1.25, 1],
]

function whisper(phrase: readonly Breath[], size: number, random: Random): Signal {
  const blend = 0.07
  const layers: Layer[] = []
  let at = 0
  for (const [from, to, seconds, gain] of phrase) {
    const formants = ([0, 1, 2] as const).map((index) =>
      glide(MOUTH[from][index] / size, MOUTH[to][index] / size, seconds),
    )
    // Filtering twice deepens the gaps between formants, which is what turns hiss into a vowel.
    const breath = resonate(resonate(noise(seconds, random), formants, 5), formants, 5)
    // Higher formants are wider and so pass more noise; this tilts the balance back to the low ones.
    const warm = normalise(lowPass(breath, MOUTH[from][1], 0.5))
    const air = highPass(noise(seconds, random), 4000)
    const sound = fade(mix([{ sound: warm }, { sound: air, gain: 0.04 }]), blend, seconds / 2.5)
    layers.push({ sound, at, gain })
    at += seconds - blend
  }
  return mix(layers)
}

/** She speaks with more than one mouth. */
function chorus(phrase: readonly Breath[], random: Random): Signal {
  return mix([
    { sound: whisper(phrase, 1, random) },
    { sound: whisper(phrase, 1.2, random), at: 0.09, gain: 0.35 },
    { sound: whisper(phrase, 0.87, random), at: 0.17, gain: 0.2 },
  ])
}

function arrive(random: Random): Signal {
  return approaching(chorus(I_SEE_YOU, random))
}

function leave(random: Random): Signal {
  return receding(chorus(HUSH, random))
}

/** A wail of clashing voices. */
function scream(random: Random): Signal {
  const contour = line([0, 520], [0.22, 880], [1.1, 940], [1.8, 480])
  const formants = [line([0, 800], [0.3, 1050], [1.8, 600]), 1750, 3100]
  const wails = [0.75, 1, 1.06].map((ratio) => {
    const hertz = (time: number) => contour(time) * ratio * (1 + 0.03 * Math.sin(2 * Math.PI * 6.5 * time))
    return { sound: cry({ seconds: 1.8, hertz, formants, rasp: 110 }, random) }
  })
  return jumpScare(mix([...wails, { sound: chorus(HUSH, random), gain: 0.8 }]), random)
}

export const DOWAGER: Recipes = {
  "dowager-arrive": { render: arrive, seconds: MOVE_SECONDS, loudness: MOVE_LOUDNESS },
  "dowager-leave": { render: leave, seconds: MOVE_SECONDS, loudness: MOVE_LOUDNESS - 2 },
  "dowager-scream": { render: scream, ...SCARE },
}
