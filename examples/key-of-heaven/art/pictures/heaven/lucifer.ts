import {
  ball,
  decal,
  facets,
  flipped,
  fraction,
  hoop,
  type Material,
  type Model,
  noise,
  oval,
  pair,
  place,
  rgb,
  type Stroke,
  series,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import { type Held, horns, SLASH, type Style, strand, ZERO } from "../../../../shared/bake/rig/index.ts"
import { glowing, paint } from "../../../../shared/bake/sheet/index.ts"
import { dressed } from "../bodies.ts"
import { type Face, pentagram } from "../faces.ts"
import { witchfire } from "../gear.ts"
import { head, longHair, type Skull } from "../heads.ts"
import { BLOOD, cloth, GILT } from "../palette.ts"
import { physique, plated, sinewy, sleeved, staringEye, TALL, TAR, talons } from "./anatomy.ts"
import { angel, type Beat, type Form, hinged, wingsOf } from "./form.ts"
import {
  BRASS,
  girdle,
  greatsword,
  morningStar,
  nimbus,
  OBSIDIAN,
  pauldron,
  pennant,
  rays,
  robe,
} from "./regalia.ts"
import { boneWing, membrane, type Plumage } from "./wings.ts"

// Lucifer keeps one face through his forms, so that each is plainly the last one gone further wrong.

const FINE: Skull = { jaw: 0.95, nose: 0.85, gaunt: 0.45 }
const RED_HORN = paint(0xd81820, 0.5)

const BLESSING: Style = {
  ready: { mainHand: [-0.8, -0.3, 0.35], offHand: [0.8, -0.3, 0.35] },
  wound: { spine: [-12, 0, 0], head: [-30, 0, 0], mainHand: [-0.5, 0.8, 0.2], offHand: [0.5, 0.8, 0.2] },
  struck: { spine: [16, 0, 0], mainHand: [-0.55, -0.45, 0.7], offHand: [0.7, 0.1, 0.7] },
  spent: { spine: [10, 0, 0], mainHand: [-0.7, -0.3, 0.6], offHand: [0.7, -0.3, 0.6] },
}

const heldStar =
  (hex: number): Held =>
  (charge) =>
    place({ at: [0, 7, 2] }, morningStar(hex, 4.6, charge))

/** The angel of light, with six white wings and a star in each hand. */
export function lucifer(): Form {
  const [skin, white] = [0xf0ccb0, 0xf8f0e0]
  const face: Face = {
    skin,
    eye: { iris: 0xd88008, burns: true },
    brows: 0x8c5c20,
    mouth: "smirk",
    lips: 0xc07868,
    scowl: 1.2,
    weary: 0.6,
  }
  const outfit = dressed({
    build: { ...TALL, leg: 36 },
    style: BLESSING,
    head: [
      head(face, FINE),
      longHair(0xf0c060, 24),
      place({ at: [0, 7.4, 8], size: 0.9 }, morningStar(0xfff0a0, 3)),
      place(
        { at: [0, 6, -10], tilt: 10 },
        ball(nimbus(0x5c88d8, 0x141c58, 17), ZERO, [17, 17, 0.5]),
        hoop(glowing(0xffd860, 2), ZERO, 17, 1.1),
        place({ at: [0, 0, 1] }, rays(glowing(0xffc838), 8, [2, 38], 2.3)),
      ),
    ],
    skin,
    top: white,
    front: [
      [skin, "M0 11L4 21H0Z"],
      [GILT, "M0 10.4L4.6 21M0 6L7 15", 1.1],
    ],
    girth: [5.2, 4.8, 7.6],
    worn: [girdle(BRASS, 5.4), pair(pauldron(BRASS, paint(white), 8.8, 4))],
    extras: {
      hover: 8,
      legs: undefined,
      arm: sleeved(cloth(white), BRASS, 10),
      hand: talons(paint(skin), paint(skin), 1.6),
      skirt: [
        robe(white, 0xf0b840, { radii: [5.4, 11], length: 39, rags: 3 }),
        place({ at: [0, 3, 5.4] }, pennant(0xe0a028, 0xfff8e0, [2.8, 32], "M0 -8V-20M0 -16H1.2")),
      ],
      main: heldStar(0xffe070),
      off: heldStar(0xffe070),
    },
  })
  const plumage: Plumage = { root: 0xffffff, tip: 0xffd880 }
  const wings = (beat: Beat) =>
    pair(
      wingsOf(
        beat,
        { plumage, span: 50, roll: 24, depth: 0.45, feathers: 9 },
        { plumage, span: 54, roll: -24, depth: 0.45, feathers: 9 },
        { plumage, span: 48, roll: -72, depth: 0.45, feathers: 9 },
      ),
    )
  return angel({ outfit, wings, size: 1.6, aura: 0xffd878, glides: true })
}

const greatHorns = (): Model => horns(RED_HORN, 3.2, [5, 7, 3], [12, 12, 3], [15, 21, 0], [9, 32, 0])

/** Stripped and on foot, with red horns. Two wings have turned black, and four have burnt to the bone. */
export function luciferFallen(): Form {
  const skin = 0xd8c4c4
  const flesh = paint(skin, 0.15)
  const face: Face = {
    skin,
    eye: { iris: 0xff2010, burns: true },
    mouth: "fangs",
    lips: 0x601420,
    scowl: 1.7,
    weary: 0.9,
    lines: [[BLOOD, "M3.6 -.8L3.9 -5.4", 0.4]],
  }
  const brand = decal(skin, 24, [[0xa00c18, pentagram(3.6, 15.6), 0.55]])
  const outfit = dressed({
    build: { ...TALL, leg: 34, shoulder: 9.6 },
    style: {
      ...SLASH,
      ready: {
        hips: [0, -0.08, 0],
        mainFoot: [-0.18, 0, -0.05],
        offFoot: [0.16, 0, 0.15],
        mainHand: [-0.45, -0.7, 0.3],
        mainAim: [0, 20, 122],
        offHand: [0.55, -0.3, 0.5],
      },
      wound: { ...SLASH.wound, mainAim: [-20, 0, 25] },
      struck: { ...SLASH.struck, mainAim: [82, 30, 0] },
    },
    head: [
      head(face, { ...FINE, pointedEars: true }),
      longHair(0x30242c, 21),
      greatHorns(),
      place({ at: [0, 21, 0] }, morningStar(0xff3020, 4.4)),
    ],
    skin,
    top: skin,
    extras: {
      torso: [
        physique({ ...flesh, colour: brand }, 1.12),
        girdle(BRASS, 5.8),
        pauldron(OBSIDIAN, RED_HORN, 10, 5),
        [0, 3].map((x) => strand(RED_HORN, [1.4, 0.1], [9.5 + x, 21.5 - x / 2, 0], [12 + x * 2, 29 - x, 0])),
      ],
      arm: sinewy(flesh, 2.8, OBSIDIAN),
      hand: talons(OBSIDIAN, RED_HORN, 1.9),
      legs: {
        leg: plated(OBSIDIAN, cloth(0x403444), 3.2),
        foot: strand(OBSIDIAN, [2.6, 0.6], ZERO, [0, -2, 6]),
      },
      skirt: [
        robe(0xb81424, TAR, { radii: [6, 14], length: 32, turns: 0.7, rags: 10 }),
        place({ at: [0, 3, 5.4] }, pennant(0xb81424, GILT, [2.8, 21])),
      ],
      main: () => [
        greatsword(glowing(0xff2818), OBSIDIAN, 42),
        strand(OBSIDIAN, [1.7, 1.7, 0.3], [0, 5, 0], [0, 37, 0]),
      ],
      off: heldStar(0xff3020),
    },
  })
  const plumage: Plumage = { root: 0x484058, tip: 0x9c101c }
  const wings = (beat: Beat) =>
    pair(
      wingsOf(beat, { plumage, span: 56, roll: 4, depth: 1, ragged: 0.25, feathers: 14 }),
      [-50, -85].map((roll) => place({ at: [0, -5, -3] }, hinged(beat, roll, boneWing(OBSIDIAN, 22, 0.8)))),
    )
  return angel({ outfit, wings, size: 1.7, aura: 0xff3028, zoom: 8.5 })
}

/** Courses of black stone with fire between them, and an eye on each face. Its tip is at the origin. */
function throne(): Model {
  const stone: Material = {
    colour: ([, y]) => (fraction(y / 6) < 0.12 ? [2.4, 0.16, 0.03] : rgb(0x2c2030)),
    gloss: 0.05,
  }
  const [tip, left, right]: [Vec, Vec, Vec] = [
    [0, 8, 0],
    [-25, -33, 25],
    [25, -33, 25],
  ]
  const side = [
    facets(stone, [[tip, left, right]]),
    strand(BRASS, 0.9, tip, left),
    strand(BRASS, 1.4, left, right),
    place({ at: [0, -18, 16.4], tilt: -31 }, rays(BRASS, 14, [6, 15], 1.2)),
    place({ at: [0, -18, 17], tilt: -31, size: 8 }, staringEye(0xff3010, BRASS)),
  ]
  return series(4, (_, index) => place({ turn: index * 90 - 12 }, side))
}

/** Lucifer, Satan and the Antichrist in one: four arms and odd wings, grown out of the pyramid. */
export function luciferMerged(): Form {
  const skin = 0xb8a4b4
  const flesh = paint(skin, 0.15)
  const scorched = paint(0xa81c24, 0.25)
  const face: Face = {
    skin,
    eye: { white: skin },
    mouth: "fangs",
    lips: 0x38101c,
    scowl: 1.2,
    weary: 0.5,
    marks: [-1, 1].flatMap((side): Stroke[] => [
      [skin, oval(side * 3.6, 0.2, 2.4, 1.1)],
      [TAR, `M${side * 1.6} 0Q${side * 3.6} -1.6 ${side * 5.8} .2`, 0.55],
      [BLOOD, `M${side * 3.7} -1.2V-4.6`, 0.4],
    ]),
  }
  const halved: Material = {
    gloss: 0.2,
    colour: ([x, y, z]) => rgb(x + noise(x, y * 0.5, z) * 3 > 2.5 ? 0xa81c24 : skin),
  }
  const corners: Vec[] = [
    [-33, -12, -12],
    [33, -12, -12],
    [0, 44, -4],
  ]
  const lowerArm = (hide: Material) => [
    sinewy(hide, 2.3, BRASS)([6, 12, 0], [15, 5, 1], [24, 2, 7]),
    place({ at: [24, 2, 7], turn: 50 }, talons(hide, OBSIDIAN, 1.9)),
  ]
  const outfit = dressed({
    build: { ...TALL, leg: 34, shoulder: 10.4, arm: 27 },
    style: { ...BLESSING, ready: { mainHand: [-0.72, 0.1, 0.3], offHand: [0.72, 0.1, 0.3] } },
    head: [
      head(face, { ...FINE, gaunt: 1, pointedEars: true }),
      place({ at: [0, 1.2, -2] }, longHair(0xe8e0e8, 23)),
      place({ at: [0, 1.5, -3] }, greatHorns()),
      horns(OBSIDIAN, 2.4, [7, 4, 0], [15, 4, 0], [21, 10, 1]),
      place({ at: [0, 6, 9], size: 3.9, tilt: -16 }, staringEye(0xff2010, scorched)),
      corners.map((corner, index) =>
        strand(glowing(0xffb830, 2), 1.3, corner, corners[(index + 1) % 3] as Vec),
      ),
    ],
    skin,
    top: skin,
    extras: {
      hover: 6,
      legs: undefined,
      torso: [physique(halved, 1.22), lowerArm(scorched), flipped(lowerArm(flesh)), girdle(BRASS, 6.4)],
      arm: (root, joint, end) => sinewy(root[0] > 0 ? scorched : flesh, 3, BRASS)(root, joint, end),
      hand: talons(OBSIDIAN, RED_HORN, 2),
      skirt: throne(),
      main: heldStar(0xffd060),
      off: (charge) => place({ at: [0, 5, 2] }, witchfire(0xff2030, charge)),
    },
  })
  const plumage: Plumage = { root: 0x38303f, tip: 0xd8d0dc }
  const wings = (beat: Beat) => [
    hinged(beat, -2, boneWing(OBSIDIAN, 62, beat.open, membrane(0x400c1c, 0xd82030, 62))),
    flipped(wingsOf(beat, { plumage, span: 58, roll: -4, depth: 1 })),
  ]
  return angel({ outfit, wings, size: 2, aura: 0xff7030, glides: true, colossal: true, zoom: 8.5 })
}
