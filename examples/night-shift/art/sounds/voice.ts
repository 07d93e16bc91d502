import {
  amplify,
  burst,
  type Curve,
  distort,
  fade,
  line,
  lowPass,
  mix,
  noise,
  normalise,
  type Random,
  resonate,
  reverb,
  type Signal,
  saw,
  thump,
  valueAt,
  wander,
} from "../../../shared/bake/sound/index.ts"
import { CORRIDOR } from "./rooms.ts"

export interface Voice {
  readonly seconds: number
  readonly hertz: Curve
  readonly formants: readonly Curve[]
  /** Flutters a second. From about 30 to 150 the ear hears a scream and not a sung note. */
  readonly rasp: number
}

/** A strained throat: an unsteady buzz and some breath, shaped by a mouth. */
export function cry({ seconds, hertz, formants, rasp }: Voice, random: Random): Signal {
  const jitter = wander(45, random)
  const waver = wander(7, random)
  const cords = saw(seconds, (time) => valueAt(hertz, time) * (1 + 0.03 * jitter(time) + 0.025 * waver(time)))
  const throat = mix([{ sound: cords }, { sound: noise(seconds, random), gain: 0.45 }])
  const rough = amplify(throat, (time) => 1 + 0.7 * Math.sin(2 * Math.PI * rasp * time + 3 * jitter(time)))
  return fade(resonate(rough, formants, 4), 0.01, seconds / 3)
}

export const SCARE = { seconds: 2.2, loudness: -11, kbps: 80 } as const

/** Opens a scream with a slam and squashes it, so that it is at full force from the first frame. */
export function jumpScare(scream: Signal, random: Random): Signal {
  const together = mix([
    { sound: normalise(scream) },
    { sound: thump(0.8, 48), gain: 0.6 },
    { sound: burst(0.5, 2500, random), gain: 0.7 },
  ])
  const squashed = lowPass(distort(reverb(together, CORRIDOR), 5), 8000)
  // The encoder overshoots on a leap from silence to full level, so the first instant ramps up.
  return amplify(squashed, line([0, 0], [0.025, 1], [0.9, 1], [1.8, 0.35]))
}
