import {
  amplify,
  bandPass,
  burst,
  type Curve,
  chime,
  crackle,
  fade,
  glide,
  highPass,
  line,
  lowPass,
  mix,
  oldPiano,
  PLATE,
  phrase,
  pitch,
  type Random,
  type Recipes,
  resonate,
  reverb,
  rubble,
  type Signal,
  saw,
  strike,
  thump,
  triangle,
  valueAt,
  WOOD,
  wander,
  whoosh,
} from "../../../shared/bake/sound/index.ts"
import { CARPETED_LOBBY, NEARBY } from "./rooms.ts"

/** A soft shoe: the heel, then the toe. */
function step(random: Random): Signal {
  const layers = [
    { sound: thump(0.09, 115), gain: 0.7 },
    { sound: burst(0.07, 520, random) },
    { sound: burst(0.05, 1300, random), at: 0.04, gain: 0.3 },
  ]
  return reverb(lowPass(mix(layers), 3000), NEARBY)
}

function jump(random: Random): Signal {
  return mix([{ sound: step(random), gain: 0.6 }, { sound: whoosh(0.22, glide(500, 1900, 0.22), random) }])
}

function land(random: Random): Signal {
  return mix([{ sound: thump(0.22, 80) }, { sound: step(random) }, { sound: step(random), at: 0.03 }])
}

function rung(random: Random): Signal {
  const layers = [{ sound: strike(0.25, 410, PLATE) }, { sound: burst(0.04, 700, random), gain: 0.6 }]
  return reverb(lowPass(mix(layers), 2800), NEARBY)
}

/** Dry wood or a hinge, which sticks and slips `slipsPerSecond` times a second. */
function groan(seconds: number, slipsPerSecond: Curve, random: Random): Signal {
  const unsteady = wander(18, random)
  const slips = saw(seconds, (time) => valueAt(slipsPerSecond, time) * (1 + 0.14 * unsteady(time)))
  return fade(resonate(highPass(slips, 500), [430, 940, 1650], 14), seconds / 6, seconds / 3)
}

function latch(hertz: number, random: Random): Signal {
  return mix([{ sound: burst(0.025, hertz * 4, random) }, { sound: strike(0.1, hertz, PLATE), at: 0.012 }])
}

function door(random: Random): Signal {
  const hinge = groan(0.6, line([0, 70], [0.35, 210], [0.6, 150]), random)
  return reverb(mix([{ sound: latch(480, random) }, { sound: hinge, at: 0.09, gain: 0.6 }]), NEARBY)
}

/** The key turns, a heavy door swings, and something glitters behind it. */
function goldenDoor(random: Random): Signal {
  const layers = [
    { sound: latch(900, random), gain: 0.6 },
    { sound: latch(330, random), at: 0.14 },
    { sound: groan(0.8, glide(40, 120, 0.8), random), at: 0.24, gain: 0.5 },
    { sound: phrase(chime, 0.11, "E5 B5 E6 G#6"), at: 0.35, gain: 0.4 },
  ]
  return reverb(mix(layers), CARPETED_LOBBY)
}

/** The handle is tried three times. */
function locked(random: Random): Signal {
  const tries = [0, 0.11, 0.25].flatMap((at) => [
    { sound: latch(random.between(340, 400), random), at, gain: 0.6 },
    { sound: strike(0.14, 135, WOOD), at: at + 0.02 },
  ])
  return reverb(mix(tries), NEARBY)
}

function creak(random: Random): Signal {
  return reverb(groan(0.5, line([0, 28], [0.3, 75], [0.5, 40]), random), NEARBY)
}

function crumble(random: Random): Signal {
  const layers = [
    { sound: burst(0.06, 2200, random), gain: 0.7 },
    { sound: thump(0.4, 65), gain: 0.6 },
    { sound: rubble(0.85, 240, random), at: 0.02 },
  ]
  return reverb(mix(layers), NEARBY)
}

/** A cell snaps in, and the bulb's whine climbs. */
function charge(seconds: number, random: Random): Signal {
  const whine = fade(triangle(seconds, glide(pitch("E4"), pitch("B5"), seconds * 0.7)), 0.04, seconds / 2)
  return reverb(mix([{ sound: latch(760, random) }, { sound: whine, at: 0.04, gain: 0.4 }]), NEARBY)
}

/** The dead cell comes out before the spare goes in. */
function spare(random: Random): Signal {
  return mix([
    { sound: latch(520, random) },
    { sound: charge(0.5, random), at: 0.16 },
    { sound: chime(pitch("E6")), at: 0.55, gain: 0.25 },
  ])
}

/** The bulb sputters and sinks. */
function dark(random: Random): Signal {
  const sputter = wander(24, random)
  const whine = lowPass(saw(0.9, glide(490, 55, 0.9)), 1400)
  const failing = amplify(whine, (time) => Math.max(0, 0.5 + sputter(time)))
  const layers = [
    { sound: fade(failing, 0.01, 0.5), gain: 0.4 },
    { sound: fade(bandPass(crackle(0.6, 120, random), 3000), 0.01, 0.4) },
    { sound: oldPiano(pitch("E2"), 0.8), at: 0.55, gain: 0.8 },
  ]
  return reverb(mix(layers), CARPETED_LOBBY)
}

function key(random: Random): Signal {
  const jangle = [0, 0.05, 0.12].map((at) => ({ sound: strike(0.25, random.between(1900, 2600), PLATE), at }))
  const notes = { sound: phrase(chime, 0.1, "B5 E6 G#6+B6"), at: 0.1, gain: 0.8 }
  return reverb(mix([...jangle, notes]), CARPETED_LOBBY)
}

export const EFFECTS: Recipes = {
  step: { render: step, seconds: 0.22, loudness: -35 },
  jump: { render: jump, seconds: 0.26, loudness: -31 },
  land: { render: land, seconds: 0.35, loudness: -29 },
  rung: { render: rung, seconds: 0.3, loudness: -33 },
  coin: { render: () => reverb(phrase(chime, 0.05, "G6 B6"), NEARBY), seconds: 0.7, loudness: -27 },
  battery: { render: (random) => charge(0.35, random), seconds: 0.6, loudness: -24 },
  key: { render: key, seconds: 1.3, loudness: -23 },
  door: { render: door, seconds: 0.9, loudness: -26 },
  "golden-door": { render: goldenDoor, seconds: 1.8, loudness: -22 },
  locked: { render: locked, seconds: 0.6, loudness: -26 },
  creak: { render: creak, seconds: 0.65, loudness: -26 },
  crumble: { render: crumble, seconds: 1.1, loudness: -22 },
  spare: { render: spare, seconds: 1.2, loudness: -22 },
  dark: { render: dark, seconds: 2, loudness: -21, kbps: 48 },
}
