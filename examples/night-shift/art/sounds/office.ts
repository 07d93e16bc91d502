import {
  amplify,
  bandPass,
  burst,
  decay,
  distort,
  fade,
  glide,
  highPass,
  line,
  lowPass,
  mix,
  noise,
  PLATE,
  pitch,
  type Random,
  type Recipes,
  reverb,
  type Signal,
  sine,
  square,
  strike,
  TINE,
  triangle,
  WOOD,
  wander,
} from "../../../shared/bake/sound/index.ts"
import { buzz, relay, roll, slam, sparks } from "./machinery.ts"
import { CORRIDOR, HALL, OFFICE } from "./rooms.ts"
import { cry } from "./voice.ts"

function doorClose(random: Random): Signal {
  const falling = { sound: roll(0.18, glide(35, 70, 0.18), random), gain: 0.35 }
  const bounce = { sound: strike(0.2, 240, PLATE), at: 0.3, gain: 0.25 }
  return reverb(mix([falling, { sound: slam(104, random), at: 0.18 }, bounce]), OFFICE)
}

function doorOpen(random: Random): Signal {
  const layers = [
    { sound: relay(260, random) },
    { sound: roll(0.5, glide(18, 42, 0.5), random), at: 0.07, gain: 0.5 },
    { sound: fade(buzz(0.55, glide(55, 120, 0.5)), 0.08, 0.1), at: 0.04, gain: 0.3 },
    { sound: strike(0.25, 210, PLATE), at: 0.58, gain: 0.7 },
  ]
  return reverb(mix(layers), OFFICE)
}

/** Three blows from outside, each of which shakes the slats. */
function blockedDoor(random: Random): Signal {
  const blows = [0, 0.3, 0.66].flatMap((at) => [
    { sound: lowPass(slam(random.between(72, 84), random), 3500), at },
    { sound: amplify(roll(0.25, 40, random), decay(0.5)), at: at + 0.04, gain: 0.5 },
  ])
  return reverb(mix(blows), CORRIDOR)
}

/** Wax sizzles, and Blink yelps. */
function blockedLight(random: Random): Signal {
  const yelp = cry({ seconds: 0.55, hertz: glide(1900, 650, 0.55), formants: [1500, 3200], rasp: 34 }, random)
  const layers = [
    { sound: yelp },
    { sound: amplify(highPass(noise(1.1, random), 3500), decay(1.1, 0.08)), gain: 0.5 },
    { sound: fade(sparks(1.1, glide(900, 60, 1.1), random), 0.01, 0.8), gain: 0.8 },
  ]
  return reverb(mix(layers), CORRIDOR)
}

function lightOn(random: Random): Signal {
  const flicker = line([0, 0], [0.02, 1], [0.05, 0.1], [0.09, 0.9], [0.3, 0])
  const layers = [
    { sound: relay(620, random) },
    { sound: amplify(buzz(0.3, 100), flicker), at: 0.03, gain: 0.4 },
    { sound: sparks(0.12, 200, random), at: 0.03, gain: 0.3 },
  ]
  return reverb(mix(layers), OFFICE)
}

function lightOff(random: Random): Signal {
  const dying = amplify(buzz(0.22, glide(100, 55, 0.22)), decay(0.22))
  return reverb(mix([{ sound: relay(410, random) }, { sound: dying, gain: 0.4 }]), OFFICE)
}

function camera(random: Random): Signal {
  return mix([
    { sound: relay(900, random) },
    { sound: burst(0.2, 3200, random), at: 0.02, gain: 0.6 },
    { sound: fade(sine(0.04, 1850), 0.004, 0.015), at: 0.06, gain: 0.15 },
  ])
}

/** A picture breaking up. The frame buzz keeps it apart from the Dowager's hiss. */
function interference(random: Random): Signal {
  const dropout = wander(28, random)
  const snow = amplify(bandPass(noise(0.7, random), 2600, 0.4), (time) => 0.7 + 0.3 * dropout(time))
  const layers = [
    { sound: snow },
    { sound: buzz(0.7, 50), gain: 0.35 },
    { sound: sparks(0.7, 90, random), gain: 0.6 },
  ]
  return fade(mix(layers), 0.005, 0.2)
}

function denied(): Signal {
  const clash = mix([{ sound: square(0.11, 131) }, { sound: square(0.11, 139) }])
  const sound = fade(lowPass(clash, 1500), 0.004, 0.02)
  return mix([{ sound }, { sound, at: 0.16 }])
}

function lowPower(): Signal {
  const beeps = [0, 0.3, 0.6].map((at, index) => {
    const hertz = index === 2 ? glide(740, 480, 0.4) : 740
    return { sound: fade(lowPass(square(index === 2 ? 0.4 : 0.16, hertz), 2400), 0.006, 0.06), at }
  })
  return reverb(mix(beeps), OFFICE)
}

/** The breaker trips and the dynamo runs down. */
function blackout(random: Random): Signal {
  const layers = [
    { sound: relay(300, random) },
    { sound: slam(62, random), at: 0.02 },
    { sound: sparks(0.6, glide(700, 10, 0.6), random), gain: 0.6 },
    { sound: fade(buzz(2.7, glide(100, 14, 2.7)), 0.01, 2), gain: 0.6 },
    { sound: fade(triangle(2.7, glide(1300, 50, 2.7)), 0.01, 2.2), gain: 0.25 },
  ]
  return reverb(distort(mix(layers), 2.5), HALL)
}

function uiMove(): Signal {
  return strike(0.1, pitch("A5"), WOOD)
}

function uiSelect(): Signal {
  return mix([
    { sound: strike(0.35, pitch("A5"), TINE) },
    { sound: strike(0.5, pitch("D6"), TINE), at: 0.07 },
  ])
}

export const OFFICE_SOUNDS: Recipes = {
  "blocked-door": { render: blockedDoor, seconds: 1.5, loudness: -14 },
  "blocked-light": { render: blockedLight, seconds: 1.2, loudness: -16 },
  "door-close": { render: doorClose, seconds: 1, loudness: -18 },
  "door-open": { render: doorOpen, seconds: 1, loudness: -23 },
  "light-on": { render: lightOn, seconds: 0.4, loudness: -26 },
  "light-off": { render: lightOff, seconds: 0.3, loudness: -29 },
  camera: { render: camera, seconds: 0.22, loudness: -30 },
  static: { render: interference, seconds: 0.7, loudness: -30 },
  denied: { render: denied, seconds: 0.3, loudness: -26 },
  "low-power": { render: lowPower, seconds: 1.2, loudness: -24 },
  blackout: { render: blackout, seconds: 3, loudness: -16 },
  "ui-move": { render: uiMove, seconds: 0.1, loudness: -36 },
  "ui-select": { render: uiSelect, seconds: 0.5, loudness: -29 },
}
