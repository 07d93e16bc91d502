import { ball, hoop, lathe, type Model, pair, place } from "../../../../shared/bake/picture/index.ts"
import { fist, type Style, strand, ZERO } from "../../../../shared/bake/rig/index.ts"
import { glowing, paint } from "../../../../shared/bake/sheet/index.ts"
import { dressed } from "../bodies.ts"
import { head, sweptHair } from "../heads.ts"
import { cloth } from "../palette.ts"
import { plated, possessed, TALL, TAR } from "./anatomy.ts"
import { angel, type Beat, type Form, wingsOf } from "./form.ts"
import { BRASS, brokenHalo, girdle, pauldron, pennant, robe, SILVER } from "./regalia.ts"
import { featherWing, type Plumage } from "./wings.ts"

const SOUNDING = { mainHand: [0.3, 0.22, 0.5], offHand: [-0.2, 0.1, 0.85], head: [-20, 20, 0] } as const

const HERALD: Style = {
  ready: {
    mainHand: [-0.6, -0.35, 0.5],
    mainAim: [-6, 0, 58],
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
  place({ at: [0, 37, 0], tilt: 90 }, hoop(BRASS, ZERO, 7.2, 0.8)),
  ball(glowing(0x58c8ff, 1 + charge * 2), [0, 35, 0], 2.4 + charge * 2, 10),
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
      [0x24305c, "M0 8L6 13M0 11V19M0 16.4H2.4", 0.7],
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
  const wings = (beat: Beat) => pair(wingsOf(beat, { plumage, span: 50, roll: 17, depth: 0.6, open: 0.95 }))
  return angel({ outfit, wings, size: 1.6, aura: 0x60b8ff, glides: true })
}
