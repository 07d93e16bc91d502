import {
  along,
  ball,
  decal,
  drum,
  facets,
  flipped,
  hoop,
  type Material,
  type Model,
  oval,
  pair,
  place,
  rgb,
  scale,
  series,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import {
  type Biped,
  CAST,
  chargeAt,
  drape,
  leatherWing,
  type Moment,
  SLASH,
  strand,
  wave,
  ZERO,
} from "../../../../shared/bake/rig/index.ts"
import { glowing, hemmed, paint, polar } from "../../../../shared/bake/sheet/index.ts"
import { dressed, jacket, mantle, necktie, PERSON } from "../bodies.ts"
import { BLACK_EYE, type Face, pentagram } from "../faces.ts"
import { descending } from "../grunts/parts.ts"
import { head, lock, longHair, sweptHair } from "../heads.ts"
import { sister } from "../hero.ts"
import { cloth, IRON, STEEL } from "../palette.ts"
import { CLAW } from "../styles.ts"
import {
  brawny,
  carved,
  chain,
  hocked,
  hoof,
  leathery,
  ringedHorn,
  spike,
  TITAN_TRUNK,
  talons,
  veined,
} from "./anatomy.ts"
import { type Fiend, upright } from "./fiend.ts"
import { devilHead } from "./muzzles.ts"

const FROST = 0x90dcff
const ICE: Material = { ...paint(0x98d0f0, 0.7), sheen: [0.3, 0.5, 0.7] }

/** A four-sided crystal that stands on the origin. */
function icicle(wide: number, tall: number): Model {
  const corner = (index: number): Vec => {
    const [x, z] = polar(index / 4, wide)
    return [x, tall * 0.25, z]
  }
  const faces = series(4, (_, index) =>
    [ZERO, [0, tall, 0] as const].map((tip) => [corner(index), corner(index + 1), tip]),
  )
  return facets(ICE, faces.flat())
}

export function possessedSister(): Fiend {
  const skin = 0xc0c4d4
  const face: Face = {
    skin,
    eye: BLACK_EYE,
    brows: 0x3a2620,
    scowl: 0.2,
    mouth: "grim",
    lips: 0x485078,
    weary: 0.8,
    lines: [[0x181428, "M3 -.8V-4.2M4.3 -.8L4.6 -3L4.2 -5.6M5.6 .6L6.8 2L6.4 4.4", 0.3]],
  }
  const bare = [head(face, { jaw: 0.72, nose: 0.55, fat: 0.08 }), longHair(0x402618, 24)]
  const adrift = (t: number) =>
    pair(
      series(6, (v, index) => {
        const drift = wave(t, index * 0.3) * 1.5
        const [out, low] = [13 + Math.sin(v * 2.2 + 0.5) * 9, -12 - v * 17]
        return lock(
          0x402618,
          2.3,
          [4, 7 - v * 6, -5],
          [9.5, 2 - v * 7, -6],
          [out * 0.66 + drift * 0.5, low * 0.6, -8],
          [out * 0.85, low * 0.9, -9],
          [out * 1.2 + drift, low, -10],
        )
      }),
    )
  const nimbus = series(9, (t, index) =>
    place(
      { at: [0, 25, -8], roll: t * 200 - 100 },
      place({ at: [0, 17, 0] }, icicle(2.2, index % 2 ? 10 : 16)),
    ),
  )
  const { outfit: girl } = sister()
  const gown = [
    place({ at: [0, 3, 0] }, drape(hemmed(0xe4dcd0, 0x88b8e0, -21), { radii: [5, 13], length: 26, rags: 7 })),
    chain(IRON, 1.2, 8, [-5.5, 4, 1], [-3, 2.5, 5], [2, 0, 6], [6.5, -1, 1]),
  ]
  const outfit = ({ t }: Moment): Biped => {
    const fetter = [
      drum(IRON, [0, -1, 0], 2.4, 2),
      chain(paint(0x9ca4bc, 0.5), 1.8, 9, ZERO, [-3, -10, 0], [wave(t) * 2, -20, -1], [-5, -30, -3]),
    ]
    return {
      ...girl,
      style: {
        ...CLAW,
        ready: {
          head: [-18, 0, 8],
          mainHand: [-0.85, -0.3, 0.1],
          offHand: [0.85, -0.3, 0.1],
          mainFoot: [0.04, 0.1, -0.1],
          offFoot: [-0.04, 0.16, -0.2],
        },
      },
      hover: 11 + wave(t) * 1.5,
      head: () => place({ size: 0.7 }, bare, adrift(t)),
      torso: [girl.torso, nimbus, mantle(hemmed(0xe4dcd0, 0x88b8e0, 15), 9.5, 2)],
      hand: ball(paint(skin), ZERO, 1.9, 8),
      legs: undefined,
      skirt: [gown, pair(strand(paint(skin), [1.8, 1.3, 1], [2, -18, 0], [1.8, -27, -1], [1.6, -31, 1]))],
      main: () => fetter,
      off: () => flipped(fetter),
    }
  }
  const body = upright(outfit)
  return { ...body, arrival: descending(body.creature, FROST), size: 1.35, zoom: 13, rim: FROST }
}

export function satan(): Fiend {
  const [skin, suit, hair] = [0xb8c4dc, 0x2c3048, 0x1c1c2c]
  const face: Face = {
    skin,
    eye: { iris: 0x50c8ff, burns: true },
    mouth: "smirk",
    lips: 0x584868,
    scowl: 1.5,
    weary: 0.55,
  }
  const wool: Material = { ...cloth(suit), sheen: [0.26, 0.36, 0.58] }
  const wing = leatherWing({ ...cloth(0x8c1830), translucency: 0.5 }, wool, 46)
  const cane = [
    strand(STEEL, [0.8, 0.55], ZERO, [0, -28, 0]),
    place({ at: [0, 3.4, 0] }, ball(glowing(0xff2038), ZERO, 2.2), hoop(STEEL, ZERO, 2.4, 0.45)),
  ]
  const pointing = { ...SLASH.struck, mainAim: [-92, 0, 0] } as const
  const body = dressed({
    build: { ...PERSON, leg: 32, back: 20, shoulder: 8.4, neck: 9.5 },
    style: {
      ready: {
        mainHand: [-0.45, -0.75, 0.3],
        mainAim: [0, 0, -10],
        offHand: [0.1, -0.62, -0.1],
        head: [-17, 0, -4],
        mainFoot: [0, 0, 0.1],
        offFoot: [0.1, 0, -0.05],
      },
      wound: { ...CAST.wound, mainAim: [0, 0, -150] },
      struck: pointing,
      spent: { ...pointing, mainAim: [-60, 0, 0] },
    },
    head: place(
      { size: 1.02 },
      head(face, { gaunt: 0.9, jaw: 0.92, nose: 1.1, pointedEars: true }),
      sweptHair(hair),
      lock(hair, 1.3, [0, -9, 7.2], [0, -12, 7.6], [0, -15.5, 8.6]),
      pair(spike(ICE, 1.6, [4.6, 6.5, 5], [7, 11, 6], [6, 17, 4])),
    ),
    skin,
    top: suit,
    front: [...jacket(0xf0f4ff, 0x14141e), necktie(0xd01830), [0xd01830, "M4.6 12.4H6.4L5.6 13.8Z"]],
    girth: [5.2, 4.6, 7.4],
    brawn: 0.88,
    sleeves: wool,
    worn: pair(spike(wool, 2.3, [6, 18.6, 0], [12, 20.4, 0])),
    extras: {
      skirt: place({ at: [0, 2, 0] }, drape(wool, { radii: [5.6, 7.5], length: 19, rags: 8, turns: 0.45 })),
      main: () => cane,
    },
  })
  const outfit = (moment: Moment): Biped => ({
    ...body,
    torso: [
      body.torso,
      place({ at: [2, 14, -8], turn: -14, roll: 24 + wave(moment.t) * 6 + chargeAt(moment) * 16 }, wing),
    ],
  })
  return { ...upright(outfit), size: 1.6, zoom: 13.5, rim: 0x70b8ff }
}

export function satanUnbound(): Fiend {
  const rimLight: Vec = [0.24, 0.42, 0.72]
  const pitch = 0x242230
  const cracked = veined(pitch, [0.5, 2.2, 4], 11, 0.05)
  const hide: Material = { ...cracked, sheen: rimLight }
  const smooth: Material = { ...leathery(0x2c2a3c, 0x48465c), sheen: scale(rimLight, 0.6) }
  const face = devilHead({ skin: smooth, iris: 0xff3020, throat: 0x38a8ff })
  const pale = paint(0x98a0b8, 0.2)
  const crown = [
    pair(
      ringedHorn(pale, 4.4, [6, 6, 0], [16, 6, -1], [26, 11, 0], [28, 22, 2], [21, 31, 3]),
      spike(pale, 1.7, [5, -9, 5], [9, -8, 10], [10, -1, 12]),
    ),
    [-32, -16, 0, 16, 32].map((roll) =>
      place(
        { at: [0, -3, 5], roll: 180 + roll },
        place({ at: [0, 8, 0] }, icicle(1.4, 11 - Math.abs(roll) * 0.15)),
      ),
    ),
    [-26, -13, 0, 13, 26].map((roll) =>
      place({ at: [0, 0, 3], roll }, place({ at: [0, 7.5, 0] }, icicle(1.5, 13 - Math.abs(roll) * 0.22))),
    ),
  ]
  const brand = decal(0, 9, [[0xff2030, `${pentagram(6)}${oval(0, 0, 6.2)}`, 0.7]])
  const branded: Material = {
    ...hide,
    colour: ([x, y, z]) =>
      z > 3 && Math.abs(x) < 8 ? along(rgb(pitch), brand([x, y - 14, z]), 6) : cracked.colour([x, y, z]),
  }
  const torso = [
    place({ size: [1.35, 1.15, 1.35] }, carved(branded, TITAN_TRUNK, 36, 0.6)),
    pair(
      series(4, (t) =>
        place({ at: [15 + t * 9, 30 - t * 2, -2], roll: -12 - t * 55 }, icicle(2.8, 15 - t * 4)),
      ),
    ),
    series(4, (t) => place({ at: [0, 12 + t * 18, -10], tilt: -70 + t * 20 }, icicle(3, 12))),
  ]
  const hand = [
    talons(smooth, pale, 6),
    drum(IRON, [0, 4, 0], 5.8, 3.4),
    chain(STEEL, 1.7, 4, [0, 5, -6], [0, -1, -9], [0, -7, -9]),
  ]
  const raised = {
    mainHand: [-0.25, 0.7, 0.2],
    offHand: [0.4, 1.15, 0.3],
    mainAim: [-70, 0, 0],
    offAim: [-70, 0, 0],
  } as const
  const pounded = {
    hips: [0, -0.25, 0.15],
    spine: [30, 0, 0],
    mainHand: [0.15, -0.85, 0.55],
    offHand: [-0.15, -0.85, 0.55],
  } as const
  const outfit: Biped = {
    build: { leg: 26, arm: 35, back: 29, neck: 8, shoulder: 21, hip: 8.5 },
    style: {
      ready: {
        mainHand: [-0.3, -0.78, 0.3],
        offHand: [0.3, -0.78, 0.3],
        mainFoot: [-0.16, 0, 0],
        offFoot: [0.16, 0, 0.1],
      },
      wound: { ...raised, spine: [-14, 0, 0], head: [-28, 0, 0] },
      struck: { ...pounded, spine: [20, 0, 0], mainHand: [0.1, -0.3, 0.9], offHand: [-0.1, -0.3, 0.9] },
      spent: pounded,
    },
    head: (mood) => place({ at: [0, 2, 7], size: 1.05 }, face(mood), crown),
    torso,
    arm: brawny(hide, 6.4, 7),
    hand,
    legs: { leg: hocked(hide, 7.4), foot: hoof(pale, 5.4) },
    skirt: place({ at: [0, 3, 0] }, drape(cloth(0x8c1428), { radii: [11.5, 15], length: 13, rags: 9 })),
  }
  return { ...upright(() => outfit, 5), size: 1.75, pit: 30, zoom: 7.4, rim: 0x70c0ff }
}
