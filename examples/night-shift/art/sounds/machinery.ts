import {
  bandPass,
  burst,
  type Curve,
  crackle,
  distort,
  fade,
  type Layer,
  mix,
  noise,
  PLATE,
  type Random,
  resonate,
  type Signal,
  saw,
  strike,
  thump,
  valueAt,
} from "../../../shared/bake/sound/index.ts"

/** The two halves of a heavy switch's throw. */
export function relay(hertz: number, random: Random): Signal {
  return mix([
    { sound: burst(0.015, hertz * 4, random), gain: 0.5 },
    { sound: burst(0.03, hertz * 3, random), at: 0.022, gain: 0.8 },
    { sound: strike(0.09, hertz, PLATE), at: 0.022 },
  ])
}

/** The buzz of a lamp or a motor. */
export function buzz(seconds: number, hertz: Curve): Signal {
  return resonate(saw(seconds, hertz), [200, 620, 2400], 2)
}

export function sparks(seconds: number, perSecond: Curve, random: Random): Signal {
  return resonate(crackle(seconds, perSecond, random), [2200, 5000], 2)
}

/** A blow on the iron shutter. */
export function slam(hertz: number, random: Random): Signal {
  const layers = [
    { sound: thump(0.5, 52) },
    { sound: strike(0.9, hertz, PLATE) },
    { sound: burst(0.22, 1300, random), gain: 0.7 },
  ]
  return distort(mix(layers), 2)
}

/** The shutter's slats running over their roller. */
export function roll(seconds: number, slatsPerSecond: Curve, random: Random): Signal {
  const slats: Layer[] = []
  for (let at = 0; at < seconds; at += 1 / valueAt(slatsPerSecond, at)) {
    slats.push({ sound: strike(0.08, random.between(300, 380), PLATE), at, gain: random.between(0.5, 1) })
  }
  const scrape = fade(bandPass(noise(seconds, random), 1100), 0.03, 0.05)
  return mix([...slats, { sound: scrape, gain: 0.6 }])
}
