import {
  ball,
  drum,
  hoop,
  lathe,
  type Material,
  type Model,
  oval,
  type Point2,
  pair,
  place,
  type Stroke,
  series,
} from "../../../shared/bake/picture/index.ts"
import { CAST, drape, horns, SLASH, SMASH, strand, ZERO } from "../../../shared/bake/rig/index.ts"
import { glowing, hemmed, mottled, paint, polar } from "../../../shared/bake/sheet/index.ts"
import { dressed, jacket, mantle, necklace, necktie, SLIGHT } from "./bodies.ts"
import type { Figure } from "./clips.ts"
import { BLACK_EYE, BLEEDING_PENTAGRAM, type Face } from "./faces.ts"
import { cleaver, crucifix, fanOfCards, gun, skull, staff, syringe, whip, witchfire } from "./gear.ts"
import { cowl, head, lock, longHair, sweptHair } from "./heads.ts"
import { BLACK, BLOOD, BONE, cloth, GILT, GOLD, INK, IVORY, LEATHER, STEEL } from "./palette.ts"
import { GUNPLAY } from "./styles.ts"

const marked = (face: Omit<Face, "eye">): Face => ({
  ...face,
  eye: BLACK_EYE,
  marks: [...BLEEDING_PENTAGRAM, ...(face.marks ?? [])],
})
const robe = (fabric: Material, radii: Point2, length: number, rags = 0): Model =>
  place({ at: [0, 3, 0] }, drape(fabric, { radii, length, rags }))
const wrinkles = (colour: number): Stroke => [
  colour,
  "M2 -3.6Q3.8 -5 4 -7.6M2.2 -1.5Q4 -2.4 5.6 -1.1M5.9 .1L7 -.5",
  0.2,
]

function sloth(): Figure {
  const [skin, hoodie] = [0xbdb896, 0x7c8088]
  const face = marked({
    skin,
    mouth: "grim",
    lips: 0x7c6c70,
    scowl: -0.2,
    weary: 0.9,
    stubble: 0.4,
    lines: [wrinkles(0x847c60)],
    marks: [[0x8c4038, `${oval(-5, -4, 0.45)}${oval(4.2, -8, 0.35)}`]],
  })
  const outfit = dressed({
    build: { ...SLIGHT, leg: 31, arm: 26 },
    style: { ...SLASH, ready: { mainHand: [-0.35, -0.7, 0.35], mainAim: [20, 0, 25] } },
    head: [
      head(face, { gaunt: 1.5, jaw: 0.85, nose: 1.15 }),
      cowl(cloth(hoodie), cloth(0x585c64)),
      pair(lock(0x8c7c48, 1.1, [4.5, 9, 4], [7.4, 4, 5], [7.6, -4, 4.5], [7, -11, 5])),
    ],
    skin,
    top: hoodie,
    front: [...jacket(0xb4a060, 0x585c64), [0x6c5c30, oval(0.5, 12, 0.8, 1.6)]],
    girth: [4.8, 4.2, 5.8],
    brawn: 0.72,
    forearms: mottled(skin, 0x8c7480, 2),
    trousers: mottled(0x4c5c7c, 0x5c584c, 5),
    shoes: BONE,
    worn: pair(strand(BONE, 0.22, [2.2, 20, 3.4], [2.5, 16, 4.4], [2.2, 12, 4.4])),
    extras: { main: syringe, skirt: robe(cloth(hoodie), [4.8, 6.6], 10, 4) },
  })
  return { outfit, size: 1.45, stoop: 16 }
}

function gluttony(): Figure {
  const [skin, suit] = [0xa47458, 0x3c4058]
  const face = marked({
    skin,
    mouth: "grim",
    lips: 0x74483c,
    scowl: 1.3,
    stubble: 0.3,
    lines: [[0x7c4c3c, "M0 -11.4Q4.5 -11.2 6.6 -8M2.2 -3.4Q4.6 -4.4 5 -7", 0.28]],
  })
  const outfit = dressed({
    build: { leg: 20, arm: 25, back: 26, neck: 7.5, shoulder: 14, hip: 7 },
    style: SMASH,
    head: [
      head(face, { fat: 1, jaw: 1.2 }),
      cowl(cloth(0x40262a), paint(BLOOD), 1.2),
      strand(LEATHER, 0.8, [2, -6.8, 8], [6, -8, 13]),
      ball(glowing(0xff6a18, 3), [6.2, -8.1, 13.4], 0.8, 8),
    ],
    skin,
    top: suit,
    front: [
      [0x8c90a8, "M8 -3V20M10 -3V20M12 -3V20M6 14V20", 0.15],
      [0xdcd4c0, "M0 16H5L6 10L11 6V-4H0Z"],
      [0xdcd4c0, "M4.4 16L4 21", 0.8],
      [0x981418, `M0 12Q3 13 2.6 9.5Q5 8 3 6L2.6 1L1.8 5L0 4Z${oval(6.5, 4, 1.2, 1.6)}${oval(5, 9, 0.5)}`],
    ],
    girth: [14, 16.5, 13.5],
    brawn: 1.9,
    forearms: paint(skin),
    worn: place({ at: [0, 6, 0], size: [1.4, 1, 1] }, necklace(GOLD, 0.75, 14, 9.6)),
    extras: { main: cleaver },
  })
  return { outfit, size: 1.75 }
}

function greed(): Figure {
  const [skin, suit] = [0xdca884, 0xf0ece4]
  const face = marked({
    skin,
    mouth: "grin",
    lips: 0xa06858,
    scowl: 1.1,
    lines: [wrinkles(0xac785c)],
    marks: [[GILT, `${oval(3.6, 0, 2.3)}M5.6 -1.2Q6.6 -5 5.4 -9`, 0.3]],
  })
  const outfit = dressed({
    style: { ...GUNPLAY, ready: { ...GUNPLAY.ready, offHand: [0.35, -0.3, 0.55] } },
    head: [
      head(face, { jaw: 1.05, fat: 0.2 }),
      place({ at: [0, 0.6, -0.8], size: 0.95 }, sweptHair(0xb8b4ac)),
      cowl(cloth(0x1c4c40), GOLD, 1.05),
    ],
    skin,
    top: suit,
    front: [
      ...jacket(0x24202a, 0xd4ccbc),
      necktie(GILT),
      [BLOOD, "M4.8 12H6.8L5.8 13.6Z"],
      [GILT, oval(0.9, 2, 0.5)],
    ],
    girth: [6, 5.8, 7.8],
    shoes: GOLD,
    extras: { main: () => gun(GOLD, 11), off: fanOfCards, skirt: robe(cloth(suit), [6, 7.4], 8) },
  })
  return { outfit, size: 1.5 }
}

function lust(): Figure {
  const [skin, gown] = [0xe8bca8, 0x9c1c54]
  const face = marked({
    skin,
    mouth: "smirk",
    lips: 0x8c1048,
    scowl: 0.7,
    weary: 0.2,
    brows: 0x34144c,
    lines: [
      [0x8c48a0, "M1.8 .2Q3.6 2.6 6.8 1.3L5.4 0Z"],
      [INK, "M5 .4L6.7 1.2", 0.35],
    ],
  })
  const outfit = dressed({
    build: { ...SLIGHT, leg: 30 },
    style: {
      ...SLASH,
      ready: { mainHand: [-0.6, -0.55, 0.2], mainAim: [10, 0, 30], offHand: [0, -0.68, 0.1] },
    },
    head: [
      head(face, { jaw: 0.72, nose: 0.6 }),
      longHair(0x54207c, 30),
      place({ at: [0, 1, -2] }, cowl(cloth(0x30203c), paint(0xc42468), 1.14)),
    ],
    skin,
    top: gown,
    front: [
      [skin, "M0 13.4Q2.6 16 6 15L8 21H0Z"],
      [0x30203c, "M0 3H7V9L0 11Z"],
      [GILT, "M0 4L1 5L0 6L1 7L0 8L1 9", 0.25],
    ],
    girth: [6, 3.8, 6.2],
    brawn: 0.72,
    sleeves: paint(skin),
    forearms: BLACK,
    trousers: BLACK,
    worn: necklace(GOLD, 0.3, 17, 4.1),
    extras: {
      main: (charge) => whip(glowing(0xff58c0), charge),
      skirt: place({ turn: -35 }, drape(cloth(gown), { radii: [5.8, 10], length: 27, turns: 0.84 })),
    },
  })
  return { outfit, size: 1.45 }
}

function envy(): Figure {
  const [skin, green] = [0xb8b088, 0x2f7040]
  const face = marked({
    skin,
    mouth: "grin",
    lips: 0x6c6448,
    brows: 0xe0e0d8,
    scowl: 1.5,
    weary: 0.7,
    lines: [wrinkles(0x746c48), [0x746c48, "M3.4 4.2L6 4.6M3.4 5.6L5.6 6M5 -3Q5.8 -6 4.8 -9", 0.2]],
  })
  const outfit = dressed({
    build: { ...SLIGHT, leg: 21, neck: 8 },
    style: CAST,
    // His hood has slipped back, to show that he is bald.
    head: place(
      { size: 1.1 },
      head(face, { gaunt: 1.3, jaw: 0.8, nose: 1.6 }),
      place({ at: [0, -4, -4], tilt: -28 }, cowl(cloth(green), cloth(0x1c5030), 1.15)),
      lock(0xd8d8cc, 1.4, [0, -10.5, 6.5], [0, -14, 8], [0.6, -20, 9]),
    ),
    skin,
    top: 0x38482c,
    sleeves: cloth(green),
    worn: [
      mantle(cloth(green), 10.5, 1.6),
      necklace(BONE, 0.45, 13, 5.6),
      place({ at: [0, 11.6, 6] }, skull(1.7)),
    ],
    extras: {
      legs: undefined,
      skirt: robe(cloth(green), [6, 12], 22, 4),
      main: (charge) =>
        staff(LEATHER, 24, [skull(3.4), place({ at: [0, 4.5, 0] }, witchfire(0x58ff70, charge))]),
    },
  })
  return { outfit, size: 1.5, stoop: 18 }
}

function wrath(): Figure {
  const [skin, habit] = [0xe4d8d4, 0x3c3a4c]
  const tears: Stroke = [
    BLOOD,
    "M2.2 -.7Q3.6 -1.4 5 -.4M3.2 -1V-4Q3.9 -7 3.5 -10M4.5 -.9Q4.9 -3 4.7 -5.4",
    0.7,
  ]
  const face = marked({ skin, mouth: "gaping", lips: 0x6c3c48, scowl: 1.6, weary: 0.55, lines: [tears] })
  const wimple = place({ at: [0, -0.8, 3], size: [0.8, 1.08, 2] }, hoop(BONE, ZERO, 10.6, 1.6))
  const outfit = dressed({
    build: SLIGHT,
    style: SMASH,
    head: [
      head(face, { jaw: 0.8, nose: 0.75, gaunt: 0.5 }),
      wimple,
      cowl(cloth(habit), cloth(habit)),
      place({ at: [0, 5, -2] }, drape(cloth(habit), { radii: [10, 17], length: 30, turns: 0.56 })),
    ],
    skin,
    top: habit,
    front: [
      [0xf0ece4, oval(0, 20, 6, 7.5)],
      [BLOOD, "M2 20V15.4M3.1 19V17", 0.55],
      [IVORY, "M0 4H8", 0.8],
    ],
    girth: [5.6, 5, 6.6],
    worn: [
      necklace(paint(BLOOD, 0.5), 0.4, 11, 4.6),
      place({ at: [0, 8.6, 4.4], roll: 180 }, crucifix(STEEL, 4.5)),
    ],
    extras: {
      legs: undefined,
      hover: 2,
      skirt: robe(hemmed(habit, 0x901420, -24), [5.4, 12], 30, 4),
      main: (charge) => [
        place({ at: [0, 13, 0] }, crucifix(STEEL, 30)),
        place({ at: [0, 19, 1] }, witchfire(0xff4818, charge)),
      ],
    },
  })
  return { outfit, size: 1.45 }
}

function highPriest(): Figure {
  const [skin, crimson] = [0xc8b0a0, 0xa81828]
  const face = marked({
    skin,
    mouth: "grim",
    lips: 0x7c5858,
    brows: 0xc8c8c8,
    scowl: 1.3,
    weary: 0.7,
    lines: [wrinkles(0x8c7064)],
  })
  const mitre = [
    place(
      { size: [1, 1, 0.8] },
      lathe(
        cloth(crimson),
        [
          [7.6, 9.5],
          [9, 16],
          [5.4, 23],
          [0, 29],
        ],
        true,
      ),
      drum(GOLD, [0, 9, 0], 8.4, 1.8),
    ),
    place({ at: [0, 16.5, 7.2], roll: 180 }, crucifix(GOLD, 9)),
    horns(BONE, 2.8, [7, 10, 0], [14, 14, -1], [18, 8, 0], [15, 2, 4]),
  ]
  const beard = series(5, (t) =>
    lock(
      0xc8c8c8,
      1.6,
      [(t - 0.5) * 9, -9.8 + Math.abs(t - 0.5) * 3, 6.6 - Math.abs(t - 0.5) * 4],
      [(t - 0.5) * 6, -14, 8],
      [(t - 0.5) * 2, -21, 9],
    ),
  )
  const sigil = [
    hoop(GOLD, [0, 3, 0], 5.5, 0.7),
    series(5, (_, index) =>
      strand(
        glowing(0xff3828, 2),
        0.5,
        [...polar(0.75 + index * 0.4, 5), 0],
        [...polar(1.15 + index * 0.4, 5), 0],
      ),
    ).map((bar) => place({ at: [0, 3, 0] }, bar)),
  ]
  const outfit = dressed({
    style: CAST,
    head: [head(face, { gaunt: 0.9, nose: 1.25 }), cowl(cloth(0x30242c), GOLD), mitre, beard],
    skin,
    top: crimson,
    front: [
      [GILT, "M0 -3H3V21H0Z"],
      [0x30242c, "M0 -3H2.2V21H0Z"],
    ],
    brawn: 1.2,
    worn: [mantle(cloth(0x30242c), 12.6), necklace(GOLD, 0.55, 11, 5.6)],
    extras: {
      legs: undefined,
      skirt: robe(hemmed(crimson, GILT, -26), [6, 13], 29),
      main: (charge) => staff(GOLD, 28, place({ size: 1 + charge * 0.3 }, sigil)),
    },
  })
  return { outfit, size: 1.45 }
}

export const DISCIPLES = {
  "sloth-disciple": sloth,
  "gluttony-disciple": gluttony,
  "greed-disciple": greed,
  "lust-disciple": lust,
  "envy-disciple": envy,
  "wrath-disciple": wrath,
  "high-priest": highPriest,
}
