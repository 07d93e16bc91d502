import { ball, hoop, type Model, oval, pair, place, series } from "../../../../shared/bake/picture/index.ts"
import { fist, SMASH, strand, ZERO } from "../../../../shared/bake/rig/index.ts"
import { glowing, paint } from "../../../../shared/bake/sheet/index.ts"
import { dressed, necklace } from "../bodies.ts"
import { head } from "../heads.ts"
import { cloth, GILT } from "../palette.ts"
import { physique, possessed, sinewy, smouldering, TALL } from "./anatomy.ts"
import { angel, type Beat, type Form, wingsOf } from "./form.ts"
import {
  BRASS,
  flame,
  girdle,
  greatsword,
  nimbus,
  OBSIDIAN,
  pauldron,
  pennant,
  rays,
  robe,
} from "./regalia.ts"
import type { Plumage } from "./wings.ts"

const flamingSword = (charge: number): Model => [
  greatsword(glowing(0xffe8a0, 1.8), BRASS, 46),
  strand(OBSIDIAN, [1.7, 1.7, 0.3], [0, 5, 0], [0, 38, 0]),
  series(10, (t, index) => {
    const side = index % 2 ? 1 : -1
    return place({ at: [side * 2.4, 7 + t * 30, -2], roll: side * -28 }, flame(1.9, 12 + charge * 4, index))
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
        { at: [0, 7, -10], tilt: 6 },
        ball(nimbus(0x14060c, 0x801808, 19), ZERO, [19, 19, 1]),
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
        pair(pauldron(OBSIDIAN, BRASS, 11.4, 4.8)),
      ],
      arm: sinewy(flesh, 3.6, BRASS),
      hand: fist(flesh, 2.8),
      legs: { leg: sinewy(cloth(0x58201c), 4, BRASS), foot: ball(BRASS, [0, -1, 2], [2.8, 2, 4.8], 10) },
      skirt: [
        robe(0xf07818, 0x781808, { radii: [7, 12], length: 18, rags: 3 }),
        place({ at: [0, 3, 7] }, pennant(0x40141c, GILT, [3.4, 21], oval(0, -9, 1.6))),
      ],
      main: flamingSword,
    },
  })
  const plumage: Plumage = { root: 0x6c2814, tip: 0xff6410, burning: true }
  const wings = (beat: Beat) => pair(wingsOf(beat, { plumage, span: 49, roll: -26, depth: 0.9 }))
  return angel({ outfit, wings, size: 1.65, aura: 0xff8828, zoom: 8 })
}
