import {
  add,
  aim,
  along,
  ball,
  curve,
  drum,
  frameOf,
  hoop,
  type Material,
  mix,
  pair,
  place,
  pointIn,
  ramp,
  rgb,
  series,
  subtract,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import {
  angled,
  type Biped,
  type Creature,
  chargeAt,
  drape,
  type Keys,
  type Limb,
  leatherWing,
  type Moment,
  moodAt,
  poseAt,
  reach,
  SLASH,
  type Style,
  strand,
  stride,
  wave,
  ZERO,
} from "../../../../shared/bake/rig/index.ts"
import { glowing, paint } from "../../../../shared/bake/sheet/index.ts"
import { skull } from "../gear.ts"
import { STEEL } from "../palette.ts"
import {
  brawny,
  carved,
  circlet,
  EBONY,
  flame,
  glassWing,
  HORN,
  hocked,
  hoof,
  leathery,
  ringedHorn,
  spike,
  TITAN_TRUNK,
  talons,
  veined,
} from "./anatomy.ts"
import { type Fiend, freeform, upright } from "./fiend.ts"
import { devilHead } from "./muzzles.ts"

const EMBER: Vec = [5, 0.9, 0.05]
const FURNACE = glowing(0xffa020, 2.2)
const SOOT: Material = { ...paint(0x3c343c, 0.4), sheen: [0.2, 0.08, 0.04] }

const SPEWING = {
  ...SLASH.struck,
  spine: [22, 0, 0],
  head: [-8, 0, 0],
  mainHand: [-0.7, -0.3, -0.4],
  offHand: [0.7, -0.3, -0.4],
  mainAim: ZERO,
} as const

/** Leans back to fill his chest, then forwards to empty it. */
const BREATHE: Style = {
  ready: {
    mainHand: [-0.42, -0.68, 0.3],
    offHand: [0.42, -0.68, 0.3],
    mainFoot: [-0.14, 0, -0.05],
    offFoot: [0.14, 0, 0.1],
  },
  wound: { spine: [-20, 0, 0], head: [-40, 0, 0], mainHand: [-0.85, -0.1, 0.1], offHand: [0.85, -0.1, 0.1] },
  struck: SPEWING,
  spent: { ...SPEWING, spine: [28, 0, 0] },
}

export function apollyon(): Fiend {
  const skin = leathery(0x841818, 0xc02c20)
  const face = devilHead({ skin, iris: 0xffe040, throat: 0xffa020 })
  const crest = pair(
    ringedHorn(paint(0x8c7868, 0.2), 3.3, [5.5, 7, 1], [13, 10, 0], [16, 16, 3], [12, 23, 7]),
    spike(EBONY, 1.2, [2.4, 8, 5], [3, 13, 7]),
  )
  const grate = [
    ball(
      { colour: ([, y]) => mix(rgb(0xffd040), rgb(0xf03808), ramp(13, 23, y)), glow: 2.2 },
      [0, 18, 6.4],
      [5.6, 7, 3.4],
    ),
    place({ at: [0, 18, 8], size: [0.82, 1, 1] }, hoop(SOOT, ZERO, 6.8, 1.1)),
    [-2.6, 0, 2.6].map((x) => strand(SOOT, 0.55, [x, 12, 8.4], [x, 18, 10.2], [x, 24, 8.4])),
  ]
  const torso = [
    carved(skin, TITAN_TRUNK, 36),
    grate,
    pair(ball(SOOT, [15.5, 25, 0], [6.4, 4.4, 6.2]), spike(HORN, 1.7, [17, 27, 0], [22, 33, 0])),
    place({ at: [0, 2, 0], size: [1, 1, 0.8] }, drum(SOOT, ZERO, 9, 3)),
    place({ at: [0, 3, 7.6] }, skull(2.6)),
  ]
  const wing = leatherWing(
    { colour: ([, y]) => mix(rgb(0xf07820), rgb(0x701418), ramp(-12, 8, y)), translucency: 0.6 },
    SOOT,
    45,
  )
  const limbOf = brawny(skin, 4.6, 4.8)
  const outfit = (moment: Moment): Biped => {
    const { t, action } = moment
    const fire = action === "attack" ? place({ at: [0, -8, 13], tilt: 105 }, flame(7, t)) : []
    const tip: Vec = [15 + wave(t) * 4, -6, -22]
    return {
      build: { leg: 27, arm: 26, back: 25, neck: 10, shoulder: 15, hip: 6 },
      style: BREATHE,
      head: (mood) =>
        place(
          { at: [0, 0, 3], size: 0.9 },
          face(mood),
          crest,
          fire,
          place({ at: [0, 8, -3], tilt: -20 }, flame(4.4 + chargeAt(moment) * 2, t)),
        ),
      torso: [
        torso,
        pair(place({ at: [4, 24, -7], turn: 2, roll: 24 + wave(t) * 8 + chargeAt(moment) * 22 }, wing)),
        strand(skin, [3, 2, 0.9], [0, 1, -5], [2, -12, -14], [10, -15, -21], tip),
        place({ at: tip }, flame(2.4, t)),
      ],
      arm: (root, joint, end) => [
        limbOf(root, joint, end),
        strand(SOOT, [4.4, 3.8], mix(joint, end, 0.55), mix(joint, end, 0.75)),
      ],
      hand: talons(skin, EBONY, 3.6),
      legs: { leg: hocked(skin, 5.6), foot: hoof(SOOT, 4.2) },
      skirt: place({ at: [0, 2, 0] }, drape(SOOT, { radii: [9, 12], length: 11, rags: 6 })),
    }
  }
  return { ...upright(outfit), size: 1.6, pit: 21, zoom: 10, rim: 0xff9030 }
}

/** Offsets of the body, the pincers and the sting, and the body's angles. */
type Stance = Readonly<Record<"at" | "angles" | "pincer" | "sting", Vec>>

const POISED: Stance = { at: [0, 17, 0], angles: ZERO, pincer: [22, -2, 27], sting: [0, 50, -10] }
const REARED: Partial<Stance> = {
  at: [0, 20, -3],
  angles: [-14, 0, 0],
  pincer: [28, 14, 20],
  sting: [0, 54, -20],
}

const STANCES: Keys<Stance> = {
  walk: [
    { sting: [4, 50, -10] },
    { at: [0, 18, 0], pincer: [20, 0, 29] },
    { sting: [-4, 50, -10] },
    { at: [0, 18, 0] },
    { sting: [4, 50, -10] },
  ],
  "wind-up": [{ angles: [-7, 0, 0], pincer: [26, 7, 23] }, REARED],
  attack: [
    { at: [0, 15, 6], angles: [8, 0, 0], pincer: [14, 0, 34], sting: [0, 39, 24] },
    { at: [0, 14, 7], angles: [10, 0, 0], pincer: [12, 0, 35], sting: [0, 32, 32] },
  ],
  hurt: [{ ...REARED, angles: [-10, 8, 10] }],
  death: [
    REARED,
    { at: [0, 14, 0], angles: [0, 0, 30], sting: [12, 36, -22] },
    { at: [0, 13, 0], angles: [0, 0, 84], pincer: [12, -12, 28], sting: [-6, 30, -52] },
  ],
}

export function apollyonDestroyer(): Fiend {
  const brass: Material = { ...paint(0xa87430, 0.5), sheen: [0.25, 0.1, 0.02] }
  const shell = { ...veined(0x403840, EMBER, 10, 0.06), gloss: 0.35, sheen: SOOT.sheen }
  const crimson = { ...leathery(0x701818, 0xa82820), gloss: 0.3 }
  const face = devilHead({
    skin: leathery(0x981c18, 0xd03424),
    iris: 0xffe040,
    throat: 0xffa020,
    enamel: STEEL,
  })
  const helm = [
    ball(SOOT, [0, 5.5, -1.5], [9, 7, 9.6]),
    place({ at: [0, 7, -0.5] }, circlet(brass, 8.4, 9)),
    pair(
      spike(brass, 2.2, [8, -2, 2], [11, -9, 8], [5, -14, 13]),
      strand(brass, [0.9, 0.3], [6, 9, 2], [12, 19, 3], [22, 22, -2]),
    ),
  ]
  const carapace = [
    series(5, (t) => {
      const [wide, z] = [14 - t * 5, 8 - t * 30]
      return [
        ball(shell, [0, 0, z], [wide, 8 - t * 2, 7], 14),
        place(
          { at: [0, 1.5, z - 1], tilt: 14 },
          ball(SOOT, [0, 2, 0], [wide * 0.92, 7 - t * 2, 5], 14),
          hoop(brass, [0, -3, 2], wide * 0.95, 0.9, [0.05, 0.45]),
        ),
      ]
    }),
    ball(SOOT, [0, 6, 14], [11, 11, 9]),
    ball(FURNACE, [0, 1, 19], [5, 4, 2.6]),
    pair(ball(brass, [11, 10, 12], [5.5, 4.4, 5.5]), spike(HORN, 1.8, [12, 12, 12], [18, 19, 10])),
  ]
  const pincer = [
    ball(crimson, [0, 0, 2], [7, 5.5, 8]),
    spike(brass, 3.4, [3, 0, 6], [5, 0, 14], [-1, 0, 21]),
    spike(brass, 2.5, [-3, 0, 6], [-6.5, 0, 12], [-4, 0, 17]),
  ]
  const wing = [0, -24].map((roll) => place({ roll }, glassWing(0xc89860, 0x381410, 42 + roll * 0.4)))
  const shank: Limb = (root, joint, end) => [
    strand(shell, [2.8, 3, 2], root, joint),
    ball(brass, joint, 2.7, 8),
    strand(crimson, [2.4, 2.7, 0.5], joint, end),
  ]
  const vertebra = [ball(crimson, ZERO, [5.6, 5.6, 7], 12), hoop(SOOT, [0, 0, 2], 5.3, 1.2)]
  const creature: Creature = (moment) => {
    const { action, t } = moment
    const pose = poseAt(POISED, STANCES, moment)
    const trunk = angled(pose.at, pose.angles)
    const legs = [-1, 1].map((side) =>
      series(3, (v, index) => {
        const step = action === "walk" ? stride(t, (index + (side + 1) / 2) / 2) : ZERO
        const root = pointIn(frameOf(trunk), [side * 10, -2, 5 - v * 20])
        const planted = along([side * 30, 0, 13 - v * 38], step, 13)
        const curled = pointIn(frameOf(trunk), [side * 7, -24, 8 - v * 26])
        return reach(shank, root, mix(planted, curled, action === "death" ? t : 0), 38, [side * 0.3, 1, 0])
      }),
    )
    const tail: Vec[] = [
      [0, 2, -25],
      [0, 14, -35],
      mix([0, 34, -42], pose.sting, 0.3),
      add(pose.sting, [0, 2, -11]),
      pose.sting,
    ]
    const body = [
      carapace,
      place({ at: [0, 16, 19], tilt: -14, size: 1.08 }, face(moodAt(moment)), helm),
      pair(
        reach(brawny(SOOT, 3.4, 3.6), [10, 4, 13], pose.pincer, 25, [1, 0, -0.5]),
        place({ at: pose.pincer, turn: -18, roll: 25 }, pincer),
        place({ at: [5, 9, 2], turn: 14, roll: 42 + chargeAt(moment) * 14 + wave(t) * 4 }, wing),
      ),
      series(12, (v) =>
        aim(
          curve(tail, v * 0.92),
          subtract(curve(tail, v * 0.92 + 0.05), curve(tail, v * 0.92)),
          place({ size: 1.1 - v * 0.3 }, vertebra),
        ),
      ),
      place(
        { at: pose.sting },
        ball(glowing(0xff5810), [0, 0, 2], [4.8, 4.8, 6]),
        spike(HORN, 3, [0, 0, 6], [0, -1, 13], [0, -8, 17]),
      ),
    ]
    return [place(trunk, body), legs]
  }
  return { ...freeform(creature, [0, 34, 22]), size: 1.6, pit: 34, zoom: 9.6, rim: 0xff6020 }
}
