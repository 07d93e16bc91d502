import {
  add,
  ball,
  curve,
  flipped,
  hash,
  hoop,
  type Material,
  type Model,
  mix,
  once,
  pair,
  place,
  series,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import {
  type Biped,
  CAST,
  chargeAt,
  drape,
  type Held,
  type Limb,
  leatherWing,
  type Moment,
  type Mood,
  reach,
  strand,
  wave,
  ZERO,
} from "../../../../shared/bake/rig/index.ts"
import { glowing, hemmed, paint, polar } from "../../../../shared/bake/sheet/index.ts"
import { collar, dressed, linedCape, mantle } from "../bodies.ts"
import { lock } from "../heads.ts"
import { BONE, cloth, GILT, GOLD, IRON } from "../palette.ts"
import { CLAW } from "../styles.ts"
import {
  brawny,
  carved,
  circlet,
  EBONY,
  flame,
  glare,
  HORN,
  hocked,
  hoof,
  mouthOpen,
  ringedHorn,
  spike,
  TITAN_TRUNK,
  talons,
} from "./anatomy.ts"
import { type Fiend, upright } from "./fiend.ts"
import { goatHead } from "./muzzles.ts"

const ROSE: [number, number] = [0xa010c0, 0xff50a0]

const torch = (t: number, size: number): Model => [
  strand(IRON, 0.9, [0, 8, 0], [0, 14, 0]),
  place({ at: [0, 13, 0] }, circlet(GOLD, 2.6, 5, 6)),
  place({ at: [0, 16, 0], size: [1, 1.25, 1] }, flame(size, t, ROSE)),
]

const sigil = (radius: number): Model =>
  strand(
    glowing(0xff50b8, 2),
    radius * 0.1,
    ...series(21, (t): Vec => {
      const corner = (step: number): Vec => [...polar(0.75 + step * 0.4, radius), 0]
      return mix(corner(Math.floor(t * 5)), corner(Math.floor(t * 5) + 1), (t * 5) % 1)
    }),
  )

export function baphomet(): Fiend {
  const fur = cloth(0xc8c0bc)
  const [dark, lining] = [0x38204c, 0xa02064]
  const face = [
    goatHead(fur, 0xd8d0d0, 4),
    pair(
      ringedHorn(paint(0x6c5470, 0.3), 3, [3.8, 7, 1], [7, 16, -2], [13, 23, -3], [20, 24, -1], [23, 19, 2]),
    ),
    place({ at: [0, 6, 6.9], tilt: -25 }, sigil(2.2)),
  ]
  const moon =
    (material: Material): Held =>
    (charge) =>
      place(
        { at: [0, 9, 1], size: 1 + charge * 0.4 },
        strand(material, [0.1, 1.5, 1.5, 0.1], ...series(7, (t): Vec => [...polar(0.37 + t * 0.76, 4.4), 0])),
      )
  const sleeve: Limb = (root, joint, end) => [
    strand(cloth(dark), [3, 3.2, 3.8], root, joint, mix(joint, end, 0.4)),
    strand(fur, 1.6, joint, end),
    place(
      { at: mix(joint, end, 0.3) },
      drape(hemmed(dark, lining, -9), { radii: [3.6, 2.4], length: 13, rags: 2 }),
    ),
  ]
  const body = dressed({
    build: { leg: 30, arm: 23, back: 20, neck: 10, shoulder: 10, hip: 4 },
    style: { ...CAST, ready: { mainHand: [-0.62, 0.15, 0.3], offHand: [0.7, -0.55, 0.25] } },
    head: [],
    skin: 0xe0d8d4,
    top: dark,
    front: [
      [lining, "M0 -3H2.6L4 21H0Z"],
      [GILT, "M2.6 -3L4 21M0 3H8", 0.7],
    ],
    worn: [
      mantle(cloth(lining), 13, 2),
      collar(cloth(dark), 13, 13),
      place(
        { at: [0, 36, -11], tilt: -12 },
        hoop(GOLD, ZERO, 19, 0.8),
        series(12, (_, index) =>
          place({ roll: index * 30 + 15 }, ball(glowing(0xff50b8), [0, 19, 0.6], [1.9, 1.2, 1], 8)),
        ),
      ),
      place({ at: [0, 10, 6] }, hoop(GOLD, ZERO, 3.4, 0.45), sigil(3)),
    ],
    extras: {
      arm: sleeve,
      hand: talons(fur, EBONY, 2),
      legs: undefined,
      hover: 3,
      cape: linedCape(cloth(dark), cloth(lining), { radii: [10, 23], length: 44, rags: 4, turns: 0.5 }),
      skirt: place(
        { at: [0, 3, 0] },
        drape(hemmed(dark, GILT, -26), { radii: [6, 15], length: 28 }),
        place({ turn: 180 }, drape(cloth(lining), { radii: [6.6, 16.4], length: 28, turns: 0.12 })),
      ),
      main: moon(glowing(0xfff0ff)),
      off: moon(glowing(0xc040ff)),
    },
  })
  const outfit = ({ t }: Moment): Biped => ({
    ...body,
    head: () => place({ size: 0.82 }, face, torch(t, 3.6)),
  })
  return { ...upright(outfit), size: 1.55, zoom: 9, rim: 0xff60c0 }
}

function thornWhip(charge: number, t: number): Model {
  const sway = wave(t) * 2
  const slack: Vec[] = [
    ZERO,
    [-4, 6, 2],
    [-11, 1, 4],
    [-8 + sway, -12, 6],
    [-14, -22, 8],
    [-6 - sway, -28, 10],
  ]
  const path = slack.map((point, index) => mix(point, [(index % 2) * -6, index * 6, 0], charge))
  return [
    strand(paint(0xd83888, 0.3), [1.2, 1, 0.5], ...path),
    series(9, (v, index) => {
      const root = curve(path, 0.15 + v * 0.85)
      return spike(BONE, 0.7, root, add(root, [index % 2 ? 3 : -3, 1.2, 0.5]))
    }),
  ]
}

export function blackGoat(): Fiend {
  const fur: Material = { ...cloth(0x3c3644), sheen: [0.42, 0.2, 0.42] }
  const face = once((mood: Mood) => [
    goatHead(cloth(0x686070), 0x2c2834, mouthOpen(mood) * 36),
    pair(
      ringedHorn(HORN, 2.8, [3.6, 7, 1], [7, 15, -1], [6.5, 23, -2], [11, 31, 0]),
      ringedHorn(HORN, 3.2, [6, 6, -2], [13, 10, -3], [19, 5, -2], [18, -3, 2], [13, -5, 6]),
    ),
    glare(0xff40b0, [0, 6, 6.4], 1.9, 90),
  ])
  const torn: Material = { ...cloth(0x70245c), translucency: 0.6 }
  const wing = [
    leatherWing(torn, EBONY, 42),
    series(5, (t, index) =>
      place(
        { at: [9 + t * 20, -6 + t * 2, -2], size: [1, 1, 0.2] },
        spike(torn, 2.2, ZERO, [1, -12 - hash(index) * 8, 0]),
      ),
    ),
  ]
  const [arm, hand] = [brawny(fur, 2.9, 2.8), talons(fur, BONE, 2.6)]
  const ruff = series(12, (_, index) => {
    const [x, z] = polar(index / 12, 1)
    return lock(0x6c5c7c, 2.4, [x * 3, 27, z * 3], [x * 8, 24.5, z * 6], [x * 11, 19.5, z * 7.5])
  })
  const torso = [
    place({ size: [0.72, 1, 0.8] }, carved(fur, TITAN_TRUNK, 36)),
    ruff,
    place({ at: [0, 13, 7] }, sigil(4.2)),
  ]
  const outfit = (moment: Moment): Biped => {
    const { t, action } = moment
    const lash: Held = (charge) => thornWhip(action === "attack" ? 1 : charge, t)
    const claw: Vec = [19 + chargeAt(moment) * 4, 1 + chargeAt(moment) * 10 + wave(t), 7]
    return {
      build: { leg: 33, arm: 25, back: 25, neck: 10, shoulder: 11, hip: 5.4 },
      style: {
        ...CLAW,
        ready: {
          mainHand: [-0.8, -0.15, 0.25],
          offHand: [0.8, -0.15, 0.25],
          mainFoot: [-0.14, 0, 0],
          offFoot: [0.14, 0, 0.1],
        },
        struck: { ...CLAW.struck, mainAim: [90, -15, 0], offAim: [90, 15, 0] },
        spent: { ...CLAW.spent, mainAim: [100, 30, 0], offAim: [100, -30, 0] },
      },
      head: (mood) => place({ at: [0, 0, 2], size: 0.88 }, face(mood), torch(t, 3)),
      torso: [
        torso,
        pair(
          reach(arm, [7, 14, 0], claw, 20, [1, -0.3, -0.6]),
          place({ at: claw }, hand),
          place({ at: [3, 23, -6], turn: 4, roll: 32 + wave(t) * 7 + chargeAt(moment) * 14 }, wing),
        ),
      ],
      arm,
      hand,
      legs: { leg: hocked(fur, 5.2), foot: hoof(HORN, 3.6) },
      skirt: place(
        { turn: 180, at: [0, 3, 0] },
        drape(cloth(0xc02878), { radii: [7, 9], length: 19, rags: 8, turns: 0.24 }),
      ),
      main: lash,
      off: (charge) => flipped(lash(charge)),
    }
  }
  return { ...upright(outfit), size: 1.6, pit: 22, zoom: 8.4, rim: 0xff40a0 }
}
