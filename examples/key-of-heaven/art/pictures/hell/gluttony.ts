import {
  add,
  ball,
  bent,
  blend,
  blob,
  carve,
  clouds,
  hash,
  limb,
  type Material,
  type Model,
  mix,
  noise,
  once,
  pair,
  place,
  ramp,
  rgb,
  scale,
  series,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import {
  type Biped,
  flyer,
  type Moment,
  type Mood,
  moodAt,
  strand,
  wave,
  ZERO,
} from "../../../../shared/bake/rig/index.ts"
import { glowing, paint, polar } from "../../../../shared/bake/sheet/index.ts"
import { descending } from "../grunts/parts.ts"
import { BONE, GOLD, IRON, STEEL } from "../palette.ts"
import {
  brawny,
  carved,
  circlet,
  EBONY,
  fangs,
  GULLET,
  glare,
  glassWing,
  HORN,
  mouthOpen,
  spike,
  talons,
  toothRing,
} from "./anatomy.ts"
import { type Fiend, freeform, upright } from "./fiend.ts"

const TONGUE = paint(0xb03850, 0.4)
const BILE = glowing(0xc0f040, 1.1)

function toadHead(skin: Material): Model {
  const mass = blend(
    1.6,
    blob([0, 1, 0], [9, 6, 8]),
    blob([0, -4, 2], [12, 4.6, 9]),
    blob([0, -8, 1], [13, 3.6, 9.4]),
    blob([5, 4.4, 4], 3.6),
    limb([2, 5, 7], [8, 8, 4], 1.3),
  )
  const mouth = bent(blob([0, -3.4, 9], [9.6, 1.7, 5.5]), (x) => x * x * 0.022)
  return [
    carved(skin, carve(0.6, mass, mouth), 16, 0.45),
    ball(GULLET, [0, -3, 2.6], [9.6, 2.6, 5.6]),
    place({ at: [0, -4.4, 4] }, fangs(BONE, 10, [8, 6.4], -1.9)),
    pair(
      glare(0xffd820, [5, 4.1, 6.6], 2.7, 16),
      ball(GULLET, [1.3, 0.8, 7.9], 0.55, 6),
      spike(HORN, 1.9, [7, 5, -1], [11.5, 8, -1], [12, 13, 0]),
    ),
    series(5, (t) => spike(HORN, 1, [t * 8 - 4, 6, 1], [t * 11 - 5.5, 11 - Math.abs(t - 0.5) * 3, 0])),
    strand(BILE, [0.5, 0.3, 0.7], [5, -4.6, 10], [5.2, -10.5, 10.6]),
  ]
}

export function beelzebub(): Fiend {
  const skin: Material = {
    colour: (point) =>
      mix(
        mix(rgb(0x2c5028), rgb(0x587c34), ramp(0.3, 0.7, clouds(point, 0.25))),
        rgb(0x98a060),
        ramp(8, 24, point[2]) * 0.7,
      ),
    bump: ([x, y, z]) => noise(x * 0.8, y * 0.8, z * 0.8) * 0.3,
    gloss: 0.16,
  }
  const bulk = blend(
    2,
    blob([0, 10, 2], [25, 18, 21]),
    blob([0, 27, -3], [19, 11, 13]),
    blob([9, 27, 7], [9, 5, 7]),
    blob([18, 30, -2], 7),
    blob([13, -1, 0], [13, 6, 15]),
  )
  const boils = series(26, (_, index) => {
    const [x, z] = polar(0.37 + hash(index, 1) * 0.76, 1)
    const y = 8 + hash(index, 2) * 13
    const out = Math.sqrt(1 - ((y - 10) / 18) ** 2)
    return ball(paint(0xc8c058, 0.4), [x * 25 * out, y, 2 + z * 21 * out], 1 + hash(index, 3) * 1.3, 8)
  })
  const belly = once((mood: Mood): Model => {
    const tall = 4 + mouthOpen(mood) * 6
    const rim = series(21, (t): Vec => {
      const [x, y] = polar(t, 1)
      return [x * 17, 12 + y * tall, 22 - x * x * 4.5]
    })
    return [
      carved(skin, carve(1, bulk, blob([0, 12, 22], [17, tall, 12])), 42),
      ball(GULLET, [0, 12, 11], [16.5, tall + 1, 5]),
      strand(paint(0x8c3858, 0.4), 1.5, ...rim),
      place({ at: [0, 12, 20] }, toothRing(18, [15.5, tall - 0.4], 5.4)),
      place(
        { size: [1.7, 1, 1] },
        strand(TONGUE, [2.6, 2.8, 1.2], [0, 9, 14], [0.6, 14 - tall, 25], [2, 4 - tall, 27]),
      ),
    ]
  })
  const face = place({ at: [0, -1, 6], size: 1.02 }, toadHead(skin))
  const fork = [
    strand(IRON, 1.2, [0, -20, 0], [0, 20, 0]),
    pair(spike(STEEL, 1.5, [0, 19, 0], [4, 23, 0], [4, 36, 0])),
    ball(paint(0x9c3438), [0, 27, 0], [6, 3.4, 3.4]),
  ]

  const warts = pair(
    series(5, (t) => spike(HORN, 1.5, [13 + t * 9, 36 - t * t * 5, -2], [14.5 + t * 12, 41 - t * t * 6, -2])),
  )
  const wing = glassWing(0xd0e8f0, 0x384038, 17)
  const sway = { mainAim: [0, 0, 10], hips: [0, -0.04, 0] } as const
  const outfit = (moment: Moment): Biped => ({
    build: { leg: 15, arm: 23, back: 33, neck: 8, shoulder: 21, hip: 12 },
    style: {
      ready: { ...sway, mainHand: [-0.5, -0.4, 0.4], offHand: [0.45, -0.62, 0.4] },
      wound: { ...sway, spine: [-16, 0, 0], mainHand: [-0.5, 0.4, 0.1], offHand: [0.9, 0.7, 0.2] },
      struck: {
        spine: [8, 0, 0],
        mainHand: [-0.4, -0.3, 0.8],
        mainAim: [70, 0, 0],
        offHand: [0.8, -0.2, 0.4],
      },
      spent: {
        spine: [12, 0, 0],
        mainHand: [-0.4, -0.4, 0.8],
        mainAim: [95, 0, 0],
        offHand: [0.7, -0.4, 0.4],
      },
    },
    head: () => face,
    torso: [
      belly(moodAt(moment)),
      boils,
      warts,
      pair(place({ at: [11, 37, -9], roll: 42 + wave(moment.t) * 16 }, wing)),
    ],
    arm: brawny(skin, 5.6, 5),
    hand: talons(skin, HORN, 3.6),
    legs: { leg: brawny(skin, 8, 7.5), foot: talons(skin, HORN, 5) },
    main: () => fork,
  })
  return { ...upright(outfit), size: 1.85, pit: 30, zoom: 9.6, rim: 0xb0f050 }
}

export function lordOfFlies(): Fiend {
  const chitin: Material = { ...paint(0x2c5458, 0.5), sheen: [0.1, 0.3, 0.2] }
  const facetted: Material = {
    colour: ([x, y, z]) =>
      scale(rgb(0xe82418), 0.7 + 0.9 * ramp(-0.3, 0.3, Math.sin(x * 3.4 + z) * Math.sin(y * 3.4))),
    gloss: 0.6,
    polish: 40,
  }
  const banded: Material = {
    colour: ([, , z]) => (Math.sin(z * 1.05) > 0.8 ? scale(rgb(0x80f040), 2) : rgb(0x24484c)),
    gloss: 0.4,
  }
  const pallor = paint(0xc8c8a0, 0.2)
  const leg = (t: number): Model => {
    const knee: Vec = [17 + t * 3, -5 - t * 2, 10 - t * 17]
    const ankle: Vec = [11 + t * 11, -19, 15 - t * 22]
    return [
      strand(chitin, [2, 1.4], [6, -5, 4 - t * 7], knee),
      strand(chitin, [1.6, 1], knee, ankle),
      spike(pallor, 1.1, ankle, add(ankle, [-3, -6, 2])),
      spike(pallor, 0.8, knee, add(knee, [3, 3, 0])),
    ]
  }
  const bristles = series(18, (_, index) => {
    const [x, y] = polar(index / 18, 1)
    return spike(EBONY, 1.5, [x * 9, y * 9 + 1, 3], [x * 15, y * 14.5 + 1, 1])
  })
  const trunk = [
    ball(chitin, ZERO, [11, 11, 12]),
    place(
      { at: [0, -4, -8], tilt: -38 },
      ball(banded, [0, 0, -13], [14, 12.5, 18]),
      spike(pallor, 2.4, [0, 0, -28], [0, -3, -37]),
    ),
    bristles,
    pair(series(3, leg)),
  ]
  const body = once((mood: Mood): Model => {
    const open = mouthOpen(mood)
    const face = [
      ball(chitin, ZERO, [8, 8, 7]),
      ball(pallor, [0, -3, 4], [4.8, 6.4, 4]),
      ball(GULLET, [0, -5, 7], [3.4, 1.6 + open * 1.6, 1.6]),
      place({ at: [0, -5, 7.8] }, toothRing(10, [3.3, 1.5 + open * 1.6], 1.8)),
      pair(
        place({ at: [6, 2, 3.5], roll: -24 }, ball(facetted, ZERO, [5, 6.2, 5])),
        strand(chitin, [1.2, 1.4, 0.4], [0.6, 1.5, 7.8], [4, 6, 7.4], [10, 9, 3]),
        ball(GULLET, [0.8, -0.8, 7.7], [0.5, 1, 0.5], 6),
        spike(pallor, 1.7, [4.4, -6, 4], [5 + open * 4, -11, 8], [1 + open * 4, -16, 10]),
      ),
      strand(BILE, [0.6, 0.3, 0.9], [0.5, -7.5, 8], [0.5, -14, 9]),
      place({ at: [0, 7.4, -0.5] }, circlet(GOLD, 5.6, 11)),
    ]
    return [trunk, place({ at: [0, 4, 14], tilt: -10 }, face)]
  })
  const wing = [
    place({ roll: 6 }, glassWing(0xb8e0d8, 0x203838, 42)),
    place({ at: [0, 0, -2], roll: -24 }, glassWing(0x98b8c8, 0x203838, 29)),
  ]
  const creature = flyer({ height: 38, body, wing, shoulder: [6, 8, -3] })
  return {
    ...freeform(creature, [0, 45, 16]),
    size: 1.75,
    arrival: descending(creature, 0x90f080),
    zoom: 10.4,
    rim: 0x90f080,
  }
}
