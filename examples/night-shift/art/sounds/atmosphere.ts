import {
  amplify,
  distort,
  lowPass,
  mix,
  noise,
  normalise,
  overlap,
  pitch,
  type Random,
  type Recipes,
  resonate,
  reverb,
  type Signal,
  sine,
  strike,
  thump,
  toSamples,
  WOOD,
  wander,
} from "../../../shared/bake/sound/index.ts"
import { buzz, sparks } from "./machinery.ts"
import { HALL } from "./rooms.ts"

const AMBIENCE_SECONDS = 14.4
const HUM_SECONDS = 1.8
const PULSE_SECONDS = 0.72

/** A tone nudged to a whole number of cycles, so that it meets itself at the loop point. */
function drone(hertz: number): Signal {
  return sine(AMBIENCE_SECONDS, Math.round(hertz * AMBIENCE_SECONDS) / AMBIENCE_SECONDS)
}

/** Draughts, a drone and a distant clock. Nothing here steps, rattles or hisses like a monster. */
function ambience(random: Random): Signal {
  const seconds = AMBIENCE_SECONDS + 2
  const gust = wander(0.35, random)
  const rumble = normalise(lowPass(noise(seconds, random), 150))
  const draught = [(time: number) => 330 + 90 * gust(time), (time: number) => 560 + 170 * gust(time)]
  const wind = lowPass(resonate(noise(seconds, random), draught, 12), 1200)
  const air = mix([{ sound: rumble }, { sound: amplify(wind, (time) => 0.4 + 0.25 * gust(time)) }])
  const ticks = Array.from({ length: 14 }, (_, tick) => ({
    sound: strike(0.05, tick % 2 === 0 ? 1050 : 880, WOOD),
    at: ((tick + 0.5) * AMBIENCE_SECONDS) / 14,
  }))
  return mix([
    { sound: overlap(air, AMBIENCE_SECONDS) },
    { sound: drone(pitch("D2")), gain: 0.16 },
    { sound: drone(pitch("D2") + 0.3), gain: 0.1 },
    { sound: drone(pitch("G#2")), gain: 0.07 },
    { sound: drone(pitch("Eb3")), gain: 0.03 },
    { sound: reverb(lowPass(mix(ticks), 2200), HALL), gain: 0.35 },
  ])
}

function lightHum(random: Random): Signal {
  // The first cycle is dropped, because the filters are still settling in it.
  const steady = buzz(2 * HUM_SECONDS, 100).slice(toSamples(HUM_SECONDS))
  const sound = amplify(steady, (time) => 1 + 0.08 * Math.sin((2 * Math.PI * 7 * time) / HUM_SECONDS))
  return mix([{ sound }, { sound: sparks(HUM_SECONDS, 40, random), gain: 0.15 }])
}

function heartbeat(): Signal {
  // Distortion adds the overtones that let a laptop play it.
  const beat = (seconds: number, hertz: number) => lowPass(distort(thump(seconds, hertz), 2.5), 320)
  const beats = [0, PULSE_SECONDS].flatMap((at) => [
    { sound: beat(0.26, 50), at: at + 0.05 },
    { sound: beat(0.2, 62), at: at + 0.29, gain: 0.7 },
  ])
  return mix(beats)
}

export const ATMOSPHERE: Recipes = {
  ambience: { render: ambience, seconds: AMBIENCE_SECONDS, loudness: -35, loop: true, kbps: 48 },
  "light-hum": { render: lightHum, seconds: HUM_SECONDS, loudness: -32, loop: true },
  heartbeat: { render: heartbeat, seconds: 2 * PULSE_SECONDS, loudness: -27, loop: true, kbps: 48 },
}
