import {
  add,
  ball,
  blend,
  blob,
  box,
  carve,
  hash,
  hoop,
  limb,
  type Material,
  type Model,
  mix,
  noise,
  pair,
  place,
  ramp,
  rgb,
  series,
  sheet,
} from "../../../../shared/bake/picture/index.ts"
import {
  type Biped,
  beast,
  drape,
  type Held,
  type Limb,
  type Moment,
  strand,
  ZERO,
} from "../../../../shared/bake/rig/index.ts"
import { glowing, hemmed, paint, polar } from "../../../../shared/bake/sheet/index.ts"
import type { Face } from "../faces.ts"
import { head } from "../heads.ts"
import { cloth, GILT, INK, STEEL } from "../palette.ts"
import {
  brawny,
  carved,
  circlet,
  EBONY,
  flame,
  GULLET,
  glare,
  hoof,
  spike,
  talons,
  veined,
} from "./anatomy.ts"
import { type Fiend, freeform, upright } from "./fiend.ts"

const BULLION: Material = {
  colour: rgb(0xd89828),
  metal: true,
  gloss: 1,
  polish: 9,
  sheen: [0.6, 0.34, 0.06],
}
const MELT = glowing(0xff8018, 2)

/** A coin that faces +z. */
const coin = (radius: number): Model =>
  place(
    { size: radius },
    ball(BULLION, ZERO, [1, 1, 0.16], 12),
    hoop(paint(0xffe080, 0.5), ZERO, 0.92, 0.13),
    box(paint(0x6c3808), ZERO, [0.45, 0.45, 0.36]),
  )

const GRIN = "M-6.2 -3.4Q0 -7.6 6.2 -3.4Q5 -9.7 0 -9.8Q-5 -9.7 -6.2 -3.4Z"
const GAPS = series(
  7,
  (t) => `M${t * 9 - 4.5} ${-5.5 + (t - 0.5) ** 2 * 4}V${-9.7 + (t - 0.5) ** 2 * 9}`,
).join("")

function mammonsHead(skin: number): Model {
  const face: Face = {
    skin,
    eye: { iris: 0xffc820, burns: true },
    mouth: "grin",
    scowl: 1.3,
    weary: 0.7,
    lines: [[0x8c4c38, "M5.6 0L7 -.8M2 -1.8Q4 -2.6 5.8 -1.4M2.2 -3.4Q5.6 -2.4 7 -3.2", 0.25]],
    marks: [
      [0x7c2030, GRIN, 0.8],
      [0xfff0c0, GRIN],
      [GILT, "M1.5 -5.4H3V-7.3H1.5Z"],
      [0x401018, `M-5.8 -4.2Q0 -10.6 5.8 -4.2${GAPS}`, 0.22],
    ],
  }
  return [
    head(face, { fat: 1.15, nose: 1.1, pointedEars: true }),
    ball(paint(skin), [0, -12.5, 1.5], [10, 4, 7.4]),
    pair(
      place({ at: [10, -4.6, 0], turn: 40 }, hoop(BULLION, ZERO, 2.4, 0.5)),
      spike(EBONY, 1.9, [7, 6, 0], [12, 8, 0], [13.5, 13, 0]),
    ),
    ball(cloth(0x70208c), [0, 11, -0.6], [7, 6.5, 7]),
    place({ at: [0, 6.4, -0.6] }, circlet(BULLION, 8.2, 12, 10)),
  ]
}

export function mammon(): Fiend {
  const [skin, velvet] = [0xc89468, 0x501c74]
  const ermine: Material = {
    colour: ([x, y, z]) => rgb(noise(x * 0.7, y * 0.5, z * 0.7) > 0.76 ? INK : 0xf0ece4),
  }
  const face = place({ at: [0, -1, 3], size: [0.98, 0.88, 0.88] }, mammonsHead(skin))
  const hoard = series(11, (t) => {
    const [x, y] = polar(-0.04 + t * 0.58, 21)
    return place({ at: [x, 31 + y, -10], tilt: -15 }, coin(3.3))
  })
  const torso = [
    ball(cloth(velvet), [0, 9, -1], [21, 18, 15]),
    ball({ ...cloth(0xd09c28), gloss: 0.3 }, [0, 6, 5], [15, 14, 13.5]),
    strand(ermine, [3, 3.6, 3], [-10, 24, 3], [0, 20.5, 10], [10, 24, 3]),
    pair(
      strand(
        ermine,
        [4.4, 4.2, 2.6, 2.4, 2.6],
        [0, 26, -7],
        [11, 24, 1],
        [11, 15, 11.5],
        [13, 3, 12],
        [14, -15, 13],
      ),
    ),
    series(9, (t) => {
      const sag = Math.sin(t * Math.PI)
      return place({ at: [-Math.cos(t * Math.PI) * 8.5, 20 - sag * 7, 11.5 + sag * 6], tilt: -35 }, coin(1.7))
    }),
    strand(cloth(0xa81830), 2.2, [-13, 3, 11], [-8, 1, 16], [0, 0.5, 17.6], [8, 1, 16], [13, 3, 11]),
    place({ at: [0, 1, 20] }, coin(3.8)),
    hoard,
  ]
  const sleeve: Limb = (root, joint, end) => [
    strand(cloth(velvet), [5, 4.6, 5], root, joint, mix(joint, end, 0.5)),
    ball(ermine, mix(joint, end, 0.62), 4.8, 10),
  ]
  const offered = { mainHand: [-0.62, -0.25, 0.4], offHand: [0.62, -0.25, 0.4] } as const
  const flung = { spine: [12, 0, 0], mainHand: [-0.1, -0.1, 0.95], offHand: [0.1, -0.1, 0.95] } as const
  const outfit = ({ t }: Moment): Biped => {
    const burning: Held = (charge) => [
      place({ at: [0, 8, 2], tilt: -15 }, coin(4.6)),
      place({ at: [0, 7, -3] }, flame(5 + charge * 2, t)),
    ]
    return {
      build: { leg: 18, arm: 21, back: 24, neck: 10, shoulder: 15, hip: 7 },
      style: {
        ready: offered,
        wound: { spine: [-12, 0, 0], mainHand: [-0.6, 0.55, 0.1], offHand: [0.95, 0.9, 0.15] },
        struck: flung,
        spent: { ...flung, ...offered },
      },
      head: () => face,
      torso,
      arm: sleeve,
      hand: talons(paint(skin), BULLION, 2.8),
      legs: { leg: brawny(cloth(velvet), 4, 4), foot: spike(BULLION, 3, [0, 0, 2], [0, -1, 10], [0, 3, 14]) },
      skirt: place({ at: [0, 4, 0] }, drape(hemmed(velvet, GILT, -16), { radii: [19, 23], length: 20 })),
      main: burning,
      off: burning,
    }
  }
  return { ...upright(outfit), size: 1.7, pit: 25, zoom: 9.6, rim: 0xffc040 }
}

export function goldenCalf(): Fiend {
  const idol: Material = { ...BULLION, colour: veined(0xb87c20, [5, 0.12, 0.01], 9, 0.13).colour }
  const lapis = paint(0x2048a0, 0.4)
  const barrel = blend(
    3,
    blob([0, 2, 9], [13, 14, 14]),
    blob([0, 13, 8], [8, 7, 10]),
    blob([0, 0, -6], [11, 11, 17]),
    blob([6, 1, -16], [6.5, 10, 9]),
    blob([9.5, -1, 11], [5, 10, 7]),
    limb([0, 4, 14], [0, 7, 24], 9, 7),
  )
  const mask = blend(
    2,
    blob([0, 2, 0], [8.4, 7.5, 7]),
    limb([0, 0, 3], [0, -6, 9], 5.2, 4),
    blob([0, -7, 10], [5.4, 3.6, 3.8]),
    limb([2, 2.6, 6.6], [7.4, 5.4, 3.6], 1.5),
    limb([8, 1, -1], [13.5, -0.5, 0], 2.2, 1),
  )
  const face = [
    carved(
      { ...BULLION, colour: rgb(0xc88824) },
      carve(0.7, mask, blob([5, 1.2, 6], [2.8, 1.8, 2]), blob([0, -8.8, 12], [5, 0.6, 4])),
      17,
      0.45,
    ),
    pair(
      glare(0xff3810, [4.9, 1.2, 5.2], 2.6, 30),
      ball(GULLET, [2.4, -6, 13], [1.2, 1, 0.8], 8),
      strand(paint(0xfff0c8, 0.4), [3, 2.7, 1.9, 0.1], [6, 6, 0], [15, 7, 1], [20, 13, 4], [17, 23, 7]),
      place({ at: [9.5, 6.2, 0.3], turn: 90 }, hoop(lapis, ZERO, 2.9, 0.8)),
      strand(MELT, [0.5, 0.3, 0.7], [4.4, -9, 11], [4.5, -15, 11]),
      place({ at: [3.6, 6, 5.4], tilt: -25 }, ball(lapis, ZERO, [1.2, 1.2, 0.8], 8)),
    ),
    hoop(STEEL, [0, -9.4, 14], 2.7, 0.55),
    place(
      { at: [0, 15.5, -1] },
      ball(
        { colour: ([x, y]) => mix(rgb(0xffe070), rgb(0xe02808), ramp(0, 6, Math.hypot(x, y))), glow: 2 },
        ZERO,
        [6.4, 6.4, 1.2],
      ),
      series(9, (t) => place({ roll: t * 240 - 120 }, spike(BULLION, 1.2, [0, 7, 0], [0, 11.5, 0]))),
    ),
    hoop(BULLION, [0, 15.5, -1], 6.6, 0.9),
  ]
  const body = [
    carved(idol, barrel, 34),
    series(4, (t) => place({ at: [0, 19 - t * 7, 10 - t * 26], tilt: -25 }, flame(3.6 - t, t))),
    pair(
      series(3, (t, index) =>
        strand(
          MELT,
          [1, 0.5, 1.1],
          [12.5 - t * 3, -2, 13 - t * 28],
          [12.5 - t * 3, -13 - hash(index) * 6, 13 - t * 28],
        ),
      ),
    ),
    place({ at: [0, 5, 19], tilt: -12 }, hoop(lapis, ZERO, 11.4, 1.9), hoop(BULLION, [0, 0, 2], 10.6, 1)),
    sheet({ colour: ([, y]) => rgb(y < -3 ? 0x2048a0 : 0xa81828) }, [16, 2], (u, v) => {
      const [x, y] = polar(-0.08 + u * 0.66, 12.6 + v)
      return [x, y + 0.4, -13 + v * 11]
    }),
    strand(BULLION, [1.6, 1], [0, 8, -22], [0, 10, -28], [0, 16, -31]),
    place({ at: [0, 16, -31] }, flame(3)),
  ]
  const leg: Limb = (root, joint, end) => [
    brawny(idol, 5.2, 3.8)(root, joint, end),
    place({ at: add(end, [0, 1, 0]) }, hoof(paint(0x5c3410, 0.4), 4)),
  ]
  const creature = beast({
    build: { leg: 23, shoulder: [10.5, -5, 14], neck: [0, 13, 28] },
    body,
    head: () => place({ size: 1.15, tilt: -8 }, face),
    leg,
  })
  return { ...freeform(creature, [0, 42, 30]), size: 1.8, pit: 27, zoom: 7.2, rim: 0xff8020 }
}
