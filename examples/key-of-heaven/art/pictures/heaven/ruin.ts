import {
  add,
  ball,
  blend,
  blob,
  carve,
  hash,
  lerp,
  limb,
  type Material,
  type Model,
  mirrored,
  mix,
  once,
  pair,
  place,
  ramp,
  rgb,
  scale,
  sculpt,
  series,
} from "../../../../shared/bake/picture/index.ts"
import {
  type Biped,
  horns,
  type Limb,
  type Mood,
  type Style,
  strand,
  ZERO,
} from "../../../../shared/bake/rig/index.ts"
import { glowing, mottled, paint } from "../../../../shared/bake/sheet/index.ts"
import { BLOOD, BONE } from "../palette.ts"
import { deathsHead, smouldering, staringEye, talons } from "./anatomy.ts"
import { angel, type Beat, type Form, hinged, wingsOf } from "./form.ts"
import { brokenHalo, morningStar, nimbus, OBSIDIAN, rays } from "./regalia.ts"
import { boneWing, membrane, type Plumage } from "./wings.ts"

const _EMBER = 0xff5018

const CRAWLING: Style = {
  ready: {
    spine: [6, 0, 0],
    mainHand: [-0.48, -0.72, 0.3],
    offHand: [0.48, -0.72, 0.3],
    mainAim: [0, -25, 0],
    offAim: [0, 25, 0],
  },
  wound: {
    spine: [-8, 0, 0],
    head: [-30, 0, 0],
    mainHand: [-0.62, 0.4, 0.25],
    offHand: [0.62, 0.4, 0.25],
    mainAim: [-75, 0, 0],
    offAim: [-75, 0, 0],
  },
  struck: {
    spine: [34, 0, 0],
    head: [-20, 0, 0],
    mainHand: [-0.2, -0.62, 0.66],
    offHand: [0.2, -0.62, 0.66],
    mainAim: ZERO,
    offAim: ZERO,
  },
  spent: { spine: [26, 0, 0], mainHand: [-0.35, -0.66, 0.56], offHand: [0.35, -0.66, 0.56] },
}

/** A chest that has rotted open, with the morning star burning behind its ribs. */
function carcass(hide: Material, bone: Material): Model {
  const mass = blend(
    3,
    blob([0, 2, 0], [8, 9, 6]),
    blob([0, 19, -1], [15, 12, 9]),
    blob([7.5, 24.5, 4.5], [7.5, 4.4, 4.6]),
    blob([17, 26, 0], [6.6, 6.4, 6.4]),
    limb([0, 33, -2], [13, 28, -2], 5, 3),
  )
  const hollowed = carve(1.5, mass, blob([0, 13, 8], [9.6, 9.4, 9]))
  const ribs = series(4, (t) => {
    const [y, x] = [lerp(19.5, 7.5, t), lerp(12, 7.6, t)]
    return strand(
      bone,
      [1.3, 1.1, 0.3],
      [x, y + 1, 3],
      [x * 0.8, y, 8.4 - t * 2],
      [x * 0.3, y - 2, 10.4 - t * 2],
    )
  })
  const gore = series(7, (t, index) => {
    const [x, drop] = [t * 15 - 7.5, 7 + hash(index, 6) * 9]
    return strand(
      paint(BLOOD, 0.8),
      [1.3, 0.5, 0.4, 0.8],
      [x, 6, 6],
      [x * 1.1, 2, 8],
      [x * 1.1, 4 - drop, 8.4],
    )
  })
  const spikes = series(3, (t) =>
    strand(
      bone,
      [2, 1.3, 0.1],
      [13 + t * 7, 30 - t * 2, 0],
      [15 + t * 10, 36 - t * 3, 0],
      [14 + t * 14, 42 - t * 4, 0],
    ),
  )
  return [
    sculpt(hide, mirrored(hollowed), { from: [-26, -9, -13], to: [26, 41, 13], grain: 0.7 }),
    ball(glowing(0xb81408, 1.2), [0, 13, 1], [8.6, 8.6, 2.4]),
    place({ at: [0, 14, 5] }, morningStar(0xffc040, 6)),
    pair(ribs, spikes),
    gore,
  ]
}

function ruinedHead(hide: Material, bone: Material): (mood: Mood) => Model {
  const horn: Material = {
    colour: ([x, y]) =>
      scale(mix(rgb(0x1c1418), rgb(0x70585c), ramp(10, 30, y)), 0.8 + Math.sin(Math.abs(x) + y * 1.6) * 0.2),
    gloss: 0.4,
  }
  const crown = [
    horns(horn, 3.7, [5, 7, 0], [15, 10, 0], [21, 15, -1], [21, 23, 0], [16, 30, 2]),
    horns(horn, 1.7, [3, 9, 4], [5, 15, 5], [4, 21, 4]),
    place({ at: [0, 6.8, 7.6], size: 2.7, tilt: -20, roll: 90 }, staringEye(0xff2010, hide)),
    // The last of his flesh clings to one side of the skull.
    ball(hide, [-2.4, 5, -1.6], [7, 7, 8.4]),
    strand(hide, [2.4, 1.6, 0.6], [-6.4, 3, 4], [-6.2, -3, 5], [-5, -12, 5.6]),
    // His halo has become a red sun, which sets off the skull.
    place(
      { at: [0, 8, -9], tilt: 12 },
      ball(nimbus(0x280206, 0xf02808, 21), ZERO, [21, 21, 0.5]),
      brokenHalo(0xffc040, 21.5, 1),
      rays(OBSIDIAN, 18, [22, 31], 1.8),
    ),
  ]
  return once((mood: Mood) => {
    const gape = mood === "calm" ? 2.6 : 6
    const fangs = pair(strand(BONE, [1, 0.1], [3, -5.6, 7.4], [3.2, -11, 8]))
    const throat = ball(glowing(0xe01808, 1.4), [0, -7.6 - gape / 2, 5], [2.2, gape / 2, 1.4], 10)
    return place({ size: 1.28, at: [0, 3, 6] }, deathsHead(bone, 0xff3010, gape), crown, fangs, throat)
  })
}

/** Below the waist he has come apart into coils, in a pool of fire. */
function coils(hide: Material): Model {
  return series(9, (_, index) => {
    const [reach, curl] = [27 + hash(index, 4) * 9, index % 2 ? 6 : -6]
    return place(
      { turn: index * 40 + 20 },
      strand(
        hide,
        [5, 4.4, 2.8, 1.6, 0.2],
        [0, 0, 2],
        [0, -10, 8],
        [curl, -15, reach * 0.6],
        [0, -15, reach],
        [-curl, -7, reach + 3],
      ),
      ball(glowing(0x980c08, 1.2), [0, -18, 15], [13, 0.4, reach * 0.55], 12),
      ball(glowing(0xff4010), [0, -17.6, 11], [8, 0.4, reach * 0.4], 12),
    )
  })
}

/** The last form: a rotting giant who drags himself on his hands, under what remains of six wings. */
export function luciferRuin(): Form {
  const hide = smouldering(0x281c28, 0x881420, 7.5)
  const bone = mottled(0xf0e0c4, 0xb89880, 4)
  const arm: Limb = (root, joint, end) => [
    strand(hide, [5.4, 5.6, 3.4], root, joint),
    strand(hide, [3.8, 4.6, 2], joint, mix(joint, end, 0.55)),
    [-1.4, 1.4].map((x) => strand(bone, 1.3, add(joint, [x, 0, 0]), add(end, [x, 0, 0]))),
    strand(bone, [2.2, 0.1], joint, add(joint, [Math.sign(root[0]) * 9, 6, -3])),
  ]
  const outfit: Biped = {
    build: { leg: 22, arm: 49, back: 28, neck: 12, shoulder: 17.5, hip: 6 },
    style: CRAWLING,
    head: ruinedHead(hide, bone),
    torso: carcass(hide, bone),
    arm,
    hand: talons(hide, bone, 4.6),
    skirt: coils(smouldering(0x201820, 0x401820, 7)),
  }
  const plumage: Plumage = { root: 0x30222c, tip: 0xe02410, burning: true }
  const wings = (beat: Beat) =>
    pair(
      place(
        { at: [4, 4, -10] },
        hinged(beat, 8, boneWing(OBSIDIAN, 76, beat.open, membrane(0x180c14, 0xb01420, 76))),
      ),
      place(
        { at: [4, -2, -1] },
        wingsOf(beat, { plumage, span: 58, roll: -34, depth: 0.6, ragged: 0.7, feathers: 11 }),
      ),
      place({ at: [2, -8, -8] }, hinged(beat, -58, boneWing(OBSIDIAN, 40, beat.open))),
    )
  return angel({ outfit, wings, size: 2.08, aura: 0xff3818, colossal: true, zoom: 5.4 })
}
