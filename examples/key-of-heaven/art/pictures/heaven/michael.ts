import {
  ball,
  cracks,
  decal,
  drum,
  lathe,
  lerp,
  type Material,
  type Model,
  pair,
  place,
  rgb,
  series,
  sheet,
} from "../../../../shared/bake/picture/index.ts"
import { fist, SLASH, type Style, strand } from "../../../../shared/bake/rig/index.ts"
import { glowing, paint } from "../../../../shared/bake/sheet/index.ts"
import { dressed } from "../bodies.ts"
import { head, lock } from "../heads.ts"
import { cloth, GILT } from "../palette.ts"
import { physique, plated, possessed, staringEye, TALL, TAR } from "./anatomy.ts"
import { angel, type Beat, type Form, wingsOf } from "./form.ts"
import { BRASS, girdle, OBSIDIAN, pauldron, pennant, robe, SILVER } from "./regalia.ts"
import type { Plumage } from "./wings.ts"

const GUARDED = { offHand: [0.15, -0.45, 0.6], offAim: [-6, 8, 0] } as const

const LANCER: Style = {
  ready: {
    ...GUARDED,
    mainFoot: [-0.18, 0, 0],
    offFoot: [0.16, 0, 0.1],
    mainHand: [-0.5, -0.5, 0.35],
    mainAim: [0, 0, 6],
  },
  wound: { ...SLASH.wound, ...GUARDED, mainHand: [-0.6, 0.45, -0.4], mainAim: [38, 40, 0] },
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
  const tarnished: Material = {
    ...BRASS,
    colour: ([x, y]) => rgb(cracks(x / 5, y / 7) < 0.075 - Math.hypot(x, y - 15) * 0.006 ? TAR : 0xc88c28),
  }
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
      torso: [
        physique(tarnished, 1.36),
        drum(mail, [0, 20, -0.5], 6, 4.4, 5),
        pair(pauldron(BRASS, paint(crimson), 12, 6.2)),
        girdle(mail, 7),
      ],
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
  const wings = (beat: Beat) => pair(wingsOf(beat, { plumage, span: 52, roll: 14, open: 0.55, depth: 1.15 }))
  return angel({ outfit, wings, size: 1.65, aura: 0xff4838, zoom: 8.5 })
}
