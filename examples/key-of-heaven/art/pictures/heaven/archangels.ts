import {
  ball,
  decal,
  drum,
  hash,
  hoop,
  lathe,
  lerp,
  type Model,
  oval,
  pair,
  place,
  series,
  sheet,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import { CAST, fist, SLASH, SMASH, type Style, strand, ZERO } from "../../../../shared/bake/rig/index.ts"
import { glowing, paint } from "../../../../shared/bake/sheet/index.ts"
import { dressed, mantle, necklace } from "../bodies.ts"
import { head, lock, longHair, sweptHair } from "../heads.ts"
import { cloth, GILT } from "../palette.ts"
import {
  physique,
  plated,
  possessed,
  sinewy,
  sleeved,
  smouldering,
  staringEye,
  TALL,
  TAR,
} from "./anatomy.ts"
import { angel, type Beat, type Form, wingsOf } from "./form.ts"
import {
  BRASS,
  brokenHalo,
  flame,
  girdle,
  greatsword,
  OBSIDIAN,
  pauldron,
  pennant,
  rays,
  robe,
  SILVER,
} from "./regalia.ts"
import { featherWing, type Plumage } from "./wings.ts"

// Each archangel is possessed: black-eyed, and stained from the hem and the wing tips inwards.

const SOUNDING = { mainHand: [0.3, 0.22, 0.5], offHand: [-0.2, 0.1, 0.85], head: [-20, 20, 0] } as const

const HERALD: Style = {
  ready: {
    mainHand: [-0.6, -0.35, 0.5],
    mainAim: [14, 0, 42],
    offHand: [0.55, -0.6, 0.2],
    mainFoot: [0.04, 0.02, -0.1],
    offFoot: [0, 0.34, -0.12],
  },
  wound: {
    ...SOUNDING,
    spine: [-18, 0, 0],
    head: [-38, 20, 0],
    mainHand: [0.35, 0.5, 0.3],
    mainAim: [30, 50, 0],
  },
  struck: { ...SOUNDING, spine: [12, 30, 0], mainHand: [0.42, 0.25, 0.4], mainAim: [74, 42, 0] },
  spent: { ...SOUNDING, spine: [2, 30, 0], mainHand: [0.42, 0.28, 0.4], mainAim: [62, 42, 0] },
}

const trumpet = (charge: number): Model => [
  strand(SILVER, [0.7, 1.2], [0, -6, 0], [0, 26, 0]),
  lathe(
    SILVER,
    [
      [1.2, 22],
      [1.8, 29],
      [3.6, 34],
      [7.4, 37],
    ],
    true,
  ),
  drum(glowing(0x58c8ff, 1 + charge * 2), [0, 36.6, 0], 6.4, 0.5),
  [5, 20].map((y) => ball(BRASS, [0, y, 0], 1.8, 8)),
  place({ at: [-0.8, 13, 0], roll: -75 }, pennant(0x2858d0, 0xe8f0ff, [6, 13], "M0 -3V-9M0 -5H2.4")),
]

/** A lean herald who hovers on a swift's wings, in a winged cap. */
export function gabriel(): Form {
  const [skin, blue] = [0xd0d4e4, 0x2858d0]
  const plumage: Plumage = { root: 0xdce8ff, tip: 0x1c38a8 }
  const mail = cloth(0x24305c)
  const outfit = dressed({
    build: { ...TALL, shoulder: 7.6 },
    style: HERALD,
    head: [
      head({ ...possessed(skin, 0x50d0ff), mouth: "gaping" }, { jaw: 0.85, nose: 0.8, gaunt: 0.6 }),
      sweptHair(0x30488c, 0.7),
      place({ at: [0, 6, 0], tilt: 80 }, hoop(SILVER, ZERO, 8.4, 1)),
      ball(glowing(0x50d0ff), [0, 7.4, 8.8], [1.3, 2, 1], 8),
      pair(place({ at: [8, 3, 1], roll: 30 }, featherWing(plumage, 14, { feathers: 5, depth: 0.5 }))),
      place({ at: [0, 20, -3], tilt: -48 }, brokenHalo(0x90e0ff, 10)),
    ],
    skin,
    top: blue,
    front: [
      [0xc4d0e4, "M0 8L6 13L7 21H0Z"],
      [0x24305c, "M0 8L6 13M0 12L4 15.5M0 12V20", 0.5],
    ],
    girth: [5, 4.3, 6.8],
    worn: [pair(pauldron(SILVER, paint(blue), 8, 3.8)), girdle(SILVER, 5)],
    extras: {
      hover: 9,
      arm: plated(SILVER, mail, 2.1),
      hand: fist(paint(skin), 2),
      legs: { leg: plated(SILVER, mail, 2.6), foot: strand(SILVER, [2, 0.5], ZERO, [0, -5, 3]) },
      skirt: [
        robe(blue, TAR, { radii: [5.2, 11], length: 28, turns: 0.62, rags: 6 }),
        place({ at: [0, 3, 4.6] }, pennant(blue, 0xe8f0ff, [3, 19])),
      ],
      main: trumpet,
    },
  })
  const wings = (beat: Beat) => pair(wingsOf(beat, { plumage, span: 46, roll: 27, depth: 0.6, open: 0.95 }))
  return angel({ outfit, wings, size: 1.5, aura: 0x60b8ff, glides: true })
}

const flamingSword = (charge: number): Model => [
  greatsword(glowing(0xffe8a0, 1.8), BRASS, 44),
  series(10, (t, index) => {
    const side = index % 2 ? 1 : -1
    return place({ at: [side * 1.6, 7 + t * 31, -0.6], roll: side * -20 }, flame(2.2, 11 + charge * 4, index))
  }),
]

/** A bare-chested giant with a burning sword, whose sun has gone into eclipse. */
export function uriel(): Form {
  const skin = 0xa86844
  const flesh = paint(skin, 0.2)
  const outfit = dressed({
    build: { ...TALL, leg: 30, shoulder: 11.4, hip: 4.8 },
    style: {
      ...SMASH,
      ready: {
        hips: [0, -0.1, 0],
        mainFoot: [-0.24, 0, 0],
        offFoot: [0.24, 0, 0.1],
        mainHand: [-0.4, -0.6, 0.45],
        mainAim: [18, 0, 58],
        offHand: [0.4, -0.7, 0.3],
      },
      struck: { ...SMASH.struck, mainAim: [96, 40, 0] },
      spent: { ...SMASH.spent, mainAim: [104, 56, 0] },
    },
    head: [
      head({ ...possessed(skin, 0xffc030), mouth: "fangs" }, { jaw: 1.2 }),
      series(7, (t, index) =>
        place(
          { at: [(t - 0.5) * 12, 9 - Math.abs(t - 0.5) * 6, 2], roll: (0.5 - t) * 50 },
          flame(2.4, 11, index),
        ),
      ),
      place(
        { at: [0, 7, -11], tilt: -8 },
        ball(glowing(0x240a10, 1), ZERO, [19, 19, 1]),
        hoop(glowing(0xffe070, 2), ZERO, 19, 1.5),
        rays(glowing(0xff9420), 20, [19, 35], 3.2),
      ),
    ],
    skin,
    top: skin,
    extras: {
      torso: [
        physique({ ...smouldering(skin, 0x40201c, 5), sheen: undefined }, 1.32),
        girdle(BRASS, 6.8),
        necklace(BRASS, 1, 16, 7.4),
      ],
      arm: sinewy(flesh, 3.6, BRASS),
      hand: fist(flesh, 2.8),
      legs: { leg: sinewy(flesh, 4, BRASS), foot: ball(BRASS, [0, -1, 2], [2.8, 2, 4.8], 10) },
      skirt: [
        robe(0xf07818, 0x781808, { radii: [7, 12], length: 18, rags: 3 }),
        place({ at: [0, 3, 7] }, pennant(0x40141c, GILT, [3.4, 21], oval(0, -9, 1.6))),
      ],
      main: flamingSword,
    },
  })
  const plumage: Plumage = { root: 0x6c2814, tip: 0xff6410, burning: true }
  const wings = (beat: Beat) => pair(wingsOf(beat, { plumage, span: 47, roll: -22, depth: 0.8 }))
  return angel({ outfit, wings, size: 1.55, aura: 0xff8828, zoom: 8 })
}

const PLAGUE = 0xa8f040

const serpentStaff = (charge: number): Model => [
  strand(paint(0x7c5c38), [0.9, 1, 1.4], [0, -34, 0], [0, 32, 0]),
  strand(
    paint(0x78c040, 0.4),
    [0.5, 1.3, 1.5, 1.4],
    ...series(13, (t): Vec => [Math.sin(t * 15) * 3, 6 + t * 26, Math.cos(t * 15) * 3]),
    [-2, 38, 0],
    [2, 41, 1],
  ),
  ball(paint(0x78c040, 0.4), [4, 40.5, 1.5], [3.4, 2, 2.2], 10),
  ball(glowing(PLAGUE, 2), [4.4, 35, 1.5], 2 + charge * 2.5, 10),
]

const censer = (charge: number): Model => [
  series(6, (t) => ball(BRASS, [0, -2 - t * 9, 0], [0.7, 1.1, 0.7], 6)),
  place(
    { at: [0, -16, 0] },
    ball(glowing(PLAGUE, 2), ZERO, 3.8, 10),
    [0, 60, 120].map((turn) => place({ turn }, hoop(BRASS, ZERO, 4, 0.6))),
    drum(BRASS, [0, 2, 0], 3.8, 3.4, 0.6),
    drum(BRASS, [0, -5, 0], 1.4, 2.8, 3.8),
    series(7, (t) =>
      ball(
        glowing(0x78b838, 0.7 + t * 0.4),
        [5 + t * 5 + Math.sin(t * 8) * 2, t * 15, -1],
        (2.8 - t * 1.8) * (1 + charge * 0.5),
        8,
      ),
    ),
  ),
]

/** A bent old pilgrim in a wide hat, who has caught what he used to cure. His wings moult and drag. */
export function raphael(): Form {
  const [skin, green] = [0xb4bc94, 0x3c8c50]
  const felt = cloth(0x46603c)
  const beard = series(7, (t) => {
    const x = t * 2 - 1
    return lock(
      0xd8dcc4,
      1.9,
      [x * 5.4, -9.4 + x * x * 4, 7 - x * x * 3],
      [x * 4.4, -14, 9],
      [x * 2, -27 + x * x * 9, 11],
    )
  })
  const boils = series(5, (t, index) =>
    ball(paint(0xc8d048, 0.6), [-6 + hash(index) * 1.6, 3.6 - t * 8, 6.2], 0.6 + hash(index, 2) * 0.5, 8),
  )
  const outfit = dressed({
    build: { ...TALL, leg: 28, neck: 8 },
    style: {
      ...CAST,
      ready: {
        spine: [16, 0, 0],
        mainHand: [-0.65, -0.3, 0.4],
        mainAim: [0, 0, 5],
        offHand: [0.6, -0.2, 0.55],
      },
      wound: { ...CAST.wound, offAim: [0, 0, 70] },
      struck: { ...CAST.struck, offHand: [0.5, 0, 0.8], offAim: [-70, 30, 0] },
    },
    head: [
      head(possessed(skin, PLAGUE), { gaunt: 1.2, nose: 1.5 }),
      longHair(0xb0b8a0, 13),
      beard,
      pair(lock(0xd8dcc4, 0.9, [0.4, -5, 9], [3, -5.6, 8.6], [4.6, -10, 8.4])),
      boils,
      place(
        { at: [0, 7.5, -1], tilt: -20, roll: -5 },
        lathe(
          felt,
          [
            [21, -1.4],
            [15, 0],
            [9.6, 1],
            [8, 8],
            [0, 10],
          ],
          true,
        ),
        drum(BRASS, [0, 1.4, 0], 9.8, 1.8, 9.3),
        place({ at: [0, 15, -2], tilt: -60, roll: 150 }, brokenHalo(PLAGUE, 11)),
      ),
    ],
    skin,
    top: green,
    girth: [7, 7, 8],
    worn: [place({ at: [0, 2, 0] }, mantle(felt, 13, 1.6)), girdle(paint(0xb8a070), 7.2)],
    extras: {
      legs: undefined,
      arm: sleeved(cloth(green), BRASS, 7),
      hand: fist(paint(skin), 2.1),
      skirt: [
        robe(green, 0x1c2410, { radii: [7.2, 15], length: 30, rags: 4 }),
        pair(place({ at: [3, 3, 7] }, pennant(0xd0c898, 0x46603c, [1.8, 24]))),
      ],
      main: serpentStaff,
      off: censer,
    },
  })
  const plumage: Plumage = { root: 0xb8d0a0, tip: 0x28541c }
  const wings = (beat: Beat) =>
    pair(wingsOf(beat, { plumage, span: 52, roll: 2, open: 0.3, depth: 1.3, ragged: 0.6 }))
  return angel({ outfit, wings, size: 1.6, aura: 0x90e050, glides: true, zoom: 8.5 })
}

const GUARDED = { offHand: [0.15, -0.45, 0.6], offAim: [-6, 8, 0] } as const

const LANCER: Style = {
  ready: {
    ...GUARDED,
    mainFoot: [-0.18, 0, 0],
    offFoot: [0.16, 0, 0.1],
    mainHand: [-0.5, -0.5, 0.35],
    mainAim: [0, 0, 6],
  },
  wound: { ...SLASH.wound, ...GUARDED, mainHand: [-0.6, 0.45, -0.4], mainAim: [66, 34, 0] },
  struck: {
    ...SLASH.struck,
    offHand: [0.6, -0.4, 0],
    offAim: [0, 20, 0],
    mainHand: [0.2, -0.2, 0.9],
    mainAim: [88, 30, 0],
  },
  spent: {
    ...SLASH.struck,
    offHand: [0.6, -0.4, 0],
    offAim: [0, 20, 0],
    mainHand: [0, -0.35, 0.7],
    mainAim: [94, 30, 0],
  },
}

function towerShield(): Model {
  const arms = decal(0xa81424, 22, [
    [GILT, "M0 18L9.4 15V-11L0 -20", 2.4],
    [GILT, "M0 13V-14M0 5H5.6", 2.4],
    [TAR, "M0 5L3 0L2.4 -5L5 -9M3 0L6 -1M0 5L3.4 10L7 12", 0.6],
  ])
  const face = sheet({ colour: ([x, y, z]) => arms([Math.abs(x), y, z]), gloss: 0.3 }, [8, 2], (u, v) => {
    const x = u * 2 - 1
    return [x * 10, lerp(18.6 - Math.abs(x) * 3, -20.6 + Math.abs(x) * 9, v), 5 - x * x * 2.5]
  })
  return place({ at: [0, -3, 0] }, face, place({ at: [0, 5, 5.4], size: 3 }, staringEye(0xff2010, OBSIDIAN)))
}

const lance = (charge: number): Model => [
  strand(paint(0x8c1420, 0.4), 1.2, [0, -26, 0], [0, 4, 0]),
  lathe(BRASS, [
    [5, 3],
    [2.6, 8],
    [1.5, 34],
    [0.8, 38],
  ]),
  place(
    { size: [1, 1, 0.6] },
    strand(charge ? glowing(0xff5040, 2) : SILVER, [1, 3, 1.6, 0.1], [0, 36, 0], [0, 54, 0]),
  ),
]

/** A wall of gold plate, crested and cloaked, behind a shield that has grown an eye. */
export function michael(): Form {
  const [skin, crimson] = [0xd0a890, 0xb01428]
  const mail = cloth(0x701020)
  const helm = [
    ball(BRASS, [0, 5.6, -1.4], [9.4, 7.4, 10.2]),
    ball(BRASS, [0, -2, -4], [9.2, 9, 7.4]),
    pair(
      strand(BRASS, [2.6, 2.4, 0.6], [8, 2, 2], [7.4, -5, 4], [5, -11.5, 7]),
      strand(BRASS, [0.9, 1.3], [0, 3, 9.4], [7.6, 5.6, 5]),
    ),
    series(11, (t) =>
      place(
        { at: [0, 4, -2], roll: (t - 0.5) * 130 },
        lock(0xe02030, 2.6, [0, 8, 0], [0, 15, 0], [0, 21, -1]),
      ),
    ),
  ]
  const outfit = dressed({
    build: { ...TALL, leg: 31, shoulder: 11.6, hip: 5 },
    style: LANCER,
    head: [head(possessed(skin, 0xff3020), { jaw: 1.25 }), helm],
    skin,
    top: GILT,
    extras: {
      torso: [physique(BRASS, 1.36), pair(pauldron(BRASS, paint(crimson), 12, 6.2)), girdle(mail, 7)],
      arm: plated(BRASS, mail, 3.2),
      hand: fist(BRASS, 2.8),
      legs: { leg: plated(BRASS, mail, 3.9), foot: ball(BRASS, [0, -1, 2], [3, 2.2, 5.2], 10) },
      skirt: series(9, (_, index) =>
        place({ turn: index * 40 }, place({ at: [0, 3, 7] }, pennant(crimson, GILT, [2.8, 15]))),
      ),
      cape: robe(crimson, TAR, { radii: [8, 19], length: 50, turns: 0.5, rags: 4 }),
      main: lance,
      off: towerShield,
    },
  })
  const plumage: Plumage = { root: 0xf4dca4, tip: 0x980c1c }
  const wings = (beat: Beat) => pair(wingsOf(beat, { plumage, span: 47, roll: 22, open: 0.62, depth: 1.15 }))
  return angel({ outfit, wings, size: 1.55, aura: 0xff4838, zoom: 8.5 })
}
