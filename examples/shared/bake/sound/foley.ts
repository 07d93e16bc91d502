import { decay, type Envelope, fade, glide } from "./envelopes.ts"
import { bandPass, distort, resonate } from "./filters.ts"
import { noise, wander } from "./noise.ts"
import { saw, sine } from "./oscillators.ts"
import { burst, strike, WOOD } from "./percussion.ts"
import type { Random } from "./random.ts"
import { amplify, type Curve, mix, normalise, type Signal } from "./signal.ts"

/** Air rushing past, around `hertz`. */
export function whoosh(seconds: number, hertz: Curve, random: Random): Signal {
  return normalise(fade(bandPass(noise(seconds, random), hertz, 2), seconds * 0.3, seconds * 0.7))
}

/** A bubble or a drip, which rises in pitch as it bursts. */
export function bubble(seconds: number, hertz: number): Signal {
  return amplify(sine(seconds, glide(hertz, hertz * 2.5, seconds)), decay(seconds, 0.004))
}

/** Something breaks, and its pieces knock together around `hertz` as they fall away. */
export function rubble(seconds: number, hertz: number, random: Random): Signal {
  const pieces = Array.from({ length: 26 }, () => {
    const progress = random.between(0, 1) ** 1.5
    const knock = strike(0.1, hertz * random.between(0.6, 1.7) * (1 - progress / 3), WOOD)
    const sound = mix([{ sound: knock }, { sound: burst(0.05, hertz * 4, random), gain: 0.7 }])
    return { sound, at: progress * seconds, gain: random.between(0.2, 0.5) * (1 - 0.85 * progress) }
  })
  return normalise(mix([{ sound: burst(seconds, glide(hertz * 4, hertz, seconds), random) }, ...pieces]))
}

/** A rough throat, whose pitch follows `hertz`. */
export function growl(seconds: number, hertz: Envelope, vowel: readonly number[], random: Random): Signal {
  const rasp = wander(45, random)
  const cords = saw(seconds, (time) => hertz(time) * (1 + rasp(time) * 0.12))
  const voice = resonate(mix([{ sound: cords }, { sound: noise(seconds, random), gain: 0.35 }]), vowel, 4)
  return fade(distort(voice, 2.5), seconds * 0.1, seconds * 0.5)
}
