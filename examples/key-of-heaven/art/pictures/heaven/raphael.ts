import {
  ball,
  drum,
  hash,
  hoop,
  lathe,
  type Model,
  pair,
  place,
  series,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import { CAST, fist, strand, ZERO } from "../../../../shared/bake/rig/index.ts"
import { glowing, paint } from "../../../../shared/bake/sheet/index.ts"
import { dressed, mantle } from "../bodies.ts"
import { head, lock, longHair } from "../heads.ts"
import { cloth } from "../palette.ts"
import { possessed, sleeved, TALL } from "./anatomy.ts"
import { angel, type Beat, type Form, wingsOf } from "./form.ts"
import { BRASS, brokenHalo, girdle, pennant, robe } from "./regalia.ts"
import type { Plumage } from "./wings.ts"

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
  const felt = cloth(0x70583c)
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
      struck: { ...CAST.struck, mainAim: [30, 0, -36], offHand: [0.6, 0, 0.7], offAim: [0, 0, 80] },
      spent: { ...CAST.spent, mainAim: [24, 0, -24], offHand: [0.6, 0, 0.6], offAim: [0, 0, 40] },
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
            [24, -1.6],
            [16, 0],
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
    front: [
      [0xd0c898, "M3 3V20", 3],
      [0x46603c, "M3 6V11M2 9.4H4", 0.6],
    ],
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
  const plumage: Plumage = { root: 0xd0dcb0, tip: 0x3c7418 }
  const wings = (beat: Beat) =>
    pair(wingsOf(beat, { plumage, span: 58, roll: -6, open: 0.05, depth: 1.3, ragged: 0.6 }))
  return angel({ outfit, wings, size: 1.7, aura: 0x90e050, glides: true, zoom: 8.5 })
}
