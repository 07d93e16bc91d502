import {
  amplify,
  burst,
  crackle,
  decay,
  distort,
  fade,
  glide,
  line,
  mix,
  type Random,
  type Recipes,
  resonate,
  reverse,
  type Signal,
  sine,
  strike,
  thump,
  WOOD,
  wander,
} from "../../../shared/bake/sound/index.ts"
import { approaching, MOVE_LOUDNESS, MOVE_SECONDS, receding } from "./movement.ts"
import { cry, jumpScare, SCARE } from "./voice.ts"

/** Soft wax under a boot: a sticky crackle, and bubbles that rise in pitch as they burst. */
function squelch(seconds: number, random: Random): Signal {
  const sticky = crackle(seconds, 900, random)
  const smear = resonate(sticky, [glide(450, 1500, seconds), glide(1500, 3800, seconds), 6500], 4)
  const bubbles = Array.from({ length: 7 }, () => {
    const hertz = random.between(300, 1100)
    const sound = amplify(sine(0.06, glide(hertz, hertz * 2.4, 0.06)), decay(0.06, 0.004))
    return { sound, at: random.between(0.02, seconds * 0.8), gain: random.between(0.1, 0.35) }
  })
  return mix([{ sound: fade(smear, 0.02, seconds * 0.7) }, ...bubbles])
}

function step(random: Random): Signal {
  const layers = [
    { sound: thump(0.45, random.between(48, 56)) },
    // The floorboard carries the weight on speakers too small for the thump.
    { sound: strike(0.3, random.between(125, 150), WOOD), gain: 0.7 },
    { sound: burst(0.12, 1800, random), gain: 0.5 },
    { sound: squelch(0.34, random), at: 0.03, gain: 0.8 },
  ]
  return distort(mix(layers), 2)
}

function arrive(random: Random): Signal {
  const steps = [0, 0.52, 1.04].map((at) => ({ sound: step(random), at }))
  const grunt = cry({ seconds: 0.5, hertz: glide(62, 80, 0.5), formants: [380, 750, 2300], rasp: 24 }, random)
  return approaching(mix([...steps, { sound: grunt, at: 1.2, gain: 0.7 }]))
}

/** He peels himself off the floor, then limps away. */
function leave(random: Random): Signal {
  const steps = [0.36, 0.64, 1.06, 1.34].map((at) => ({ sound: step(random), at }))
  return receding(mix([{ sound: reverse(squelch(0.36, random)), gain: 0.9 }, ...steps]))
}

function scream(random: Random): Signal {
  const contour = line([0, 85], [0.2, 135], [1, 115], [1.8, 55])
  const formants = [line([0, 500], [0.2, 720], [1.8, 380]), line([0, 900], [0.2, 1150], [1.8, 700]), 2500]
  const bellows = [0.5, 1, 1.41].map((ratio) => ({
    sound: cry({ seconds: 1.8, hertz: (time) => contour(time) * ratio, formants, rasp: 31 }, random),
  }))
  const gurgle = wander(22, random)
  const drowned = amplify(mix(bellows), (time) => 1 + 0.5 * gurgle(time))
  return jumpScare(mix([{ sound: drowned }, { sound: squelch(1.8, random), gain: 1.2 }]), random)
}

export const ALDERMAN: Recipes = {
  "alderman-arrive": { render: arrive, seconds: MOVE_SECONDS, loudness: MOVE_LOUDNESS },
  "alderman-leave": { render: leave, seconds: MOVE_SECONDS, loudness: MOVE_LOUDNESS - 2 },
  "alderman-scream": { render: scream, ...SCARE },
}
