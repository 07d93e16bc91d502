import {
  amplify,
  bandPass,
  burst,
  type Curve,
  distort,
  fade,
  glide,
  type Layer,
  line,
  mix,
  type Random,
  type Recipes,
  type Signal,
  saw,
  valueAt,
} from "../../../shared/bake/sound/index.ts"
import { approaching, MOVE_LOUDNESS, MOVE_SECONDS, receding } from "./movement.ts"
import { cry, jumpScare, SCARE } from "./voice.ts"

/** Many nails on tile: dry, high and unpitched, so that it is never taken for Clapper's rattle. */
function scurry(seconds: number, tapsPerSecond: Curve, random: Random): Signal {
  const taps: Layer[] = []
  for (let at = 0; at < seconds; at += random.between(0.55, 1.45) / valueAt(tapsPerSecond, at)) {
    const nail = burst(random.between(0.02, 0.04), random.between(2500, 7000), random)
    taps.push({ sound: nail, at, gain: random.between(0.5, 1) })
    taps.push({ sound: burst(0.025, 900, random), at, gain: 0.25 })
  }
  return distort(mix(taps), 2)
}

function chitter(seconds: number, hertz: Curve): Signal {
  const trill = amplify(saw(seconds, hertz), (time) => Math.sin(Math.PI * 34 * time) ** 4)
  return fade(bandPass(trill, 3500), 0.02, seconds / 3)
}

/** Three darts, then a rising chitter. */
function arrive(random: Random): Signal {
  return approaching(
    mix([
      { sound: scurry(0.2, 38, random) },
      { sound: scurry(0.26, 44, random), at: 0.36 },
      { sound: scurry(0.42, 52, random), at: 0.78 },
      { sound: chitter(0.34, glide(1500, 2700, 0.34)), at: 1.24, gain: 0.6 },
    ]),
  )
}

/** A falling chitter, then one unbroken dash. */
function leave(random: Random): Signal {
  return receding(
    mix([
      { sound: chitter(0.24, glide(2700, 1200, 0.24)), gain: 0.6 },
      { sound: scurry(1.35, glide(60, 20, 1.35), random), at: 0.16 },
    ]),
  )
}

function scream(random: Random): Signal {
  const contour = line([0, 900], [0.1, 1500], [0.9, 1750], [1.8, 1000])
  const formants = [1600, 2900, 4600]
  const shrieks = [0.53, 1, 1.07].map((ratio) => ({
    sound: cry({ seconds: 1.8, hertz: (time) => contour(time) * ratio, formants, rasp: 68 }, random),
  }))
  const stutter = amplify(mix(shrieks), (time) => 0.3 + Math.sin(Math.PI * 17 * time) ** 2)
  return jumpScare(mix([{ sound: stutter }, { sound: scurry(1.4, 60, random), gain: 0.7 }]), random)
}

export const BLINK: Recipes = {
  "blink-arrive": { render: arrive, seconds: MOVE_SECONDS, loudness: MOVE_LOUDNESS },
  "blink-leave": { render: leave, seconds: MOVE_SECONDS, loudness: MOVE_LOUDNESS - 2 },
  "blink-scream": { render: scream, ...SCARE },
}
