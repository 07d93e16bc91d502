import {
  amplify,
  BELL,
  bandPass,
  burst,
  decay,
  fade,
  glide,
  line,
  lowPass,
  mix,
  noise,
  normalise,
  Random,
  type Room,
  type Signal,
  saw,
  sine,
  strike,
  thump,
  triangle,
  WOOD,
} from "../../../shared/bake/sound/index.ts"

export const CHAMBER: Room = { seconds: 0.7, wet: 0.16, damping: 0.45 }
export const HALL: Room = { seconds: 2.2, wet: 0.32, damping: 0.4 }

/** A silk string, plucked hard near the bridge, so that it starts a little sharp. */
export function koto(hertz: number): Signal {
  const partials = [1, 2, 3, 4, 5, 6, 7].map((partial) => {
    const life = 1.7 / partial ** 0.7
    const tone = sine(life, glide(hertz * partial * 1.012, hertz * partial, 0.05))
    return { sound: amplify(tone, decay(life, 0.002)), gain: Math.sin(partial * 0.42) / partial ** 1.2 }
  })
  return normalise(mix(partials))
}

/** A short, buzzing lute with a slap on its skin. */
export function shamisen(hertz: number): Signal {
  const string = amplify(lowPass(saw(0.5, hertz), glide(hertz * 14, hertz * 3, 0.2), 1.6), decay(0.5, 0.002))
  return normalise(mix([{ sound: string }, { sound: strike(0.04, 420, WOOD), gain: 0.4 }]))
}

/** A bamboo flute, which scoops up into each note. */
export function flute(hertz: number, seconds: number): Signal {
  const scoop = glide(hertz * 0.955, hertz, 0.08)
  const bent = (time: number) => scoop(time) * (1 + 0.01 * Math.min(1, time) * Math.sin(time * 32))
  const breath = amplify(
    bandPass(noise(seconds, new Random("flute")), hertz * 2, 3),
    line([0, 1], [0.2, 0.4]),
  )
  const layers = [
    { sound: triangle(seconds, bent) },
    { sound: sine(seconds, (time) => bent(time) * 2), gain: 0.15 },
    { sound: breath, gain: 0.6 },
  ]
  return fade(mix(layers), Math.min(0.06, seconds / 4), seconds / 3)
}

export function taiko(hertz: number): Signal {
  const skin = { sound: burst(0.12, hertz * 6, new Random("taiko")), gain: 0.45 }
  return normalise(mix([{ sound: thump(0.6, hertz) }, { sound: thump(0.3, hertz * 1.6), gain: 0.5 }, skin]))
}

export const clapper = (hertz: number): Signal => strike(0.08, hertz, WOOD)
export const templeBell = (hertz: number): Signal => strike(4, hertz, BELL)
