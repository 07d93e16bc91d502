import {
  ball,
  blend,
  blob,
  hoop,
  limb,
  type Model,
  mirrored,
  pair,
  place,
  sculpt,
  series,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import {
  angled,
  beast,
  type Creature,
  chargeAt,
  horns,
  type Keys,
  type Limb,
  type Mood,
  moodAt,
  plainLimb,
  poseAt,
  strand,
  wave,
  ZERO,
} from "../../../../shared/bake/rig/index.ts"
import { glowing, paint, polar } from "../../../../shared/bake/sheet/index.ts"
import type { Monster } from "../clips.ts"
import { head, lock, sweptHair } from "../heads.ts"
import { featherWing } from "../heaven/wings.ts"
import { BLACK, BLOOD, BONE } from "../palette.ts"
import { descending, eyeball, glare, wingAngles } from "./parts.ts"

/** `wheels` is how far the two rings lean, and `wings` how far the upper and lower pairs are raised. */
type Hovering = Readonly<Record<"at" | "body" | "wheels" | "wings", Vec>>

const ALOFT: Hovering = { at: [0, 34, 0], body: [-16, 0, 0], wheels: [-30, 42, 0], wings: [22, -38, 0] }
const JOLTED: Partial<Hovering> = {
  at: [0, 37, -5],
  body: [-40, 0, 20],
  wheels: [30, 80, 0],
  wings: [50, -10, 0],
}
const HOVERS: Keys<Hovering> = {
  "wind-up": [
    { wheels: [-16, 24, 0], wings: [38, -24, 0] },
    { at: [0, 38, -3], wheels: [6, 6, 0], wings: [50, -8, 0] },
  ],
  attack: [{ at: [0, 33, 7], wheels: [14, 14, 0], wings: [2, -56, 0] }, {}],
  hurt: [JOLTED],
  death: [
    JOLTED,
    { ...JOLTED, at: [0, 22, 0], wings: [-10, -50, 0] },
    { at: [0, 4, 0], body: [-86, 0, 0], wheels: [4, 12, 0] },
  ],
}

const wheel = (radius: number, spin: number): Model => [
  hoop(paint(0xa87828, 0.4), ZERO, radius, 1.7),
  series(6, (_, index) =>
    place(
      { roll: (index + spin) * 60 },
      place({ at: [0, radius + 0.6, 0], tilt: -40 }, eyeball(0x1860b0, 3.2)),
    ),
  ),
]

export function eyedAngel(): Monster {
  const wing = [
    featherWing({ root: 0xc8c0d8, tip: 0x686090 }, 23, { feathers: 7 }),
    [1, -1].map((side) => place({ at: [10, 3, side * 0.6], turn: 90 - side * 90 }, eyeball(0xe02030, 2.7))),
  ]
  const creature: Creature = (moment) => {
    const { at, body, wheels, wings } = poseAt(ALOFT, HOVERS, moment)
    const cruising = moodAt(moment) === "calm"
    const [spin, beat] = cruising ? [moment.t, wave(moment.t)] : [0, 0]
    const dead = moment.action === "death" && moment.t > 0.5
    return place(
      { at: [0, beat * -1.5, 0] },
      place(
        angled(at, body),
        dead
          ? ball(paint(0x807880), ZERO, 8)
          : eyeball(cruising ? 0xe02030 : 0xff5010, 9.4 + chargeAt(moment) * 2),
        ball(paint(0xa03848), [0, 0, -2.6], 8.6, 12),
        place({ roll: 38 }, place({ tilt: wheels[0] }, wheel(16, spin))),
        place({ roll: -38 }, place({ tilt: wheels[1] }, wheel(21, -spin))),
        pair(
          [wings[0], wings[1]].map((roll) =>
            place({ roll: roll + beat * 12, at: [0, 0, -6] }, place({ at: [12, 0, 0], turn: 20 }, wing)),
          ),
        ),
      ),
    )
  }
  return { creature, size: 1, arrival: descending(creature) }
}

const TAWNY = paint(0xa87c48)
const MADNESS = 0xff3020

function lion(mood: Mood): Model {
  const mane = series(11, (_, index) => {
    const [x, y] = polar(index / 11, 1)
    return lock(0x7c3818, 2.8, [x * 3, y * 3, 0], [x * 6, y * 6, -1], [x * 9, y * 9, -4])
  })
  return [
    mane,
    ball(TAWNY, [0, 0, 1], 5, 10),
    ball(paint(0xe8d0a0), [0, -1.2, 5.4], [3, 2, 2.6], 8),
    ball(BLACK, [0, 0, 7.4], 1.1, 6),
    ball(paint(BLOOD), [0, -3.6, 4.6], [2.2, mood === "calm" ? 1 : 3, 2], 8),
    glare(MADNESS, [2.2, 1.8, 4.8], 1.3),
  ]
}

const ox = (): Model => [
  strand(paint(0x504048), [4.8, 3.2], ZERO, [0, -2.6, 6]),
  ball(paint(0xb08c88), [0, -3, 8], [2.8, 2.2, 1.8], 8),
  horns(BONE, 1.7, [3, 3, 0], [8, 4, 1], [9, 10, 3]),
  glare(MADNESS, [2.8, 1.4, 3.6], 1.3),
]

const eagle = (): Model => [
  ball(paint(0xf0ece4), ZERO, [4.4, 4.8, 5.2], 10),
  strand(paint(0xf0b020, 0.3), [2.6, 1.9, 0.2], [0, 0, 4], [0, 0, 9], [0, -4, 10.4]),
  series(3, (t) => lock(0xf0ece4, 2, [t * 4 - 2, 2, -1], [t * 6 - 3, 4, -5], [t * 8 - 4, 6, -9])),
  glare(MADNESS, [2.9, 1.6, 3], 1.3),
]

export function fourHeadedBeast(): Monster {
  const man = place(
    { size: 0.58, tilt: -12 },
    head({ skin: 0xd8a888, eye: { iris: MADNESS, burns: true }, mouth: "grim", stubble: 0.8 }),
    sweptHair(0x403028),
  )
  const necked = (at: Vec, turn: number, face: Model): Model => [
    strand(TAWNY, [5, 3], [0, -3, -8], at),
    place({ at, turn }, face),
  ]
  const heads = (mood: Mood): Model => [
    necked([0, -2, 5], 0, lion(mood)),
    necked([-13, 2, 0], -35, ox()),
    necked([13, 3, 0], 35, eagle()),
    necked([0, 16, 1], 0, man),
  ]
  const trunk = blend(5, blob([0, 1, 8], [10, 10, 11]), limb([0, 1, 0], [0, 1, -12], 6.6, 7.6))
  const body = [
    sculpt(TAWNY, mirrored(trunk), { from: [-13, -12, -23], to: [13, 14, 22], grain: 1.2 }),
    strand(TAWNY, 1.3, [0, 4, -19], [0, 4, -25], [0, 11, -28]),
    ball(glowing(0xff6020, 1), [0, 13, -28], [2.2, 3.4, 2.2], 8),
  ]
  const plain = plainLimb(TAWNY, TAWNY, [5.4, 3.2, 2.6])
  const leg: Limb = (root, joint, end) => [
    plain(root, joint, end),
    place({ at: end }, ball(paint(0x7c3818), [0, 0.4, 1.4], [3.4, 2.4, 4.4], 8)),
  ]
  const wing = featherWing({ root: 0xb09478, tip: 0x6c5c74 }, 27, { feathers: 7 })
  const build = { leg: 21, shoulder: [6.6, -2, 11], neck: [0, 8, 19] } as const
  const creature: Creature = (moment) => {
    const [, sweep, lift] = wingAngles(moment)
    const folded = moment.action === "death" ? moment.t * 35 : 0
    const wings = pair(place(angled([5, 9, 4], [0, sweep + 44 + folded, lift + 18 - folded]), wing))
    return beast({ build, body: [body, wings], head: heads, leg })(moment)
  }
  return { creature, size: 1.1, arrival: descending(creature) }
}
