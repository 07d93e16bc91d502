import {
  add,
  ball,
  curve,
  drum,
  lerp,
  type Material,
  type Model,
  mix,
  pair,
  place,
  rgb,
  series,
  TAU,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import {
  angled,
  type Creature,
  horns,
  type Keys,
  type Mood,
  moodAt,
  poseAt,
  strand,
  wave,
  ZERO,
} from "../../../../shared/bake/rig/index.ts"
import { glowing, mottled, paint } from "../../../../shared/bake/sheet/index.ts"
import type { Monster } from "../clips.ts"
import { BONE } from "../palette.ts"
import { eyeball, glare } from "./parts.ts"

const SCALES = paint(0x582878, 0.3)
const BANDS = paint(0xe070a8, 0.3)

/** Where the neck bends, where the head is, and the head's angles. */
type Rearing = Readonly<Record<"neck" | "head" | "aim", Vec>>

const REARED: Rearing = { neck: [0, 20, 2], head: [0, 35, 8], aim: [-6, 0, 0] }
const FLUNG: Rearing = { neck: [-3, 20, 2], head: [5, 34, -7], aim: [-50, 20, 0] }
const STRIKES: Keys<Rearing> = {
  idle: [{}, { neck: [-2, 20, 2], head: [2, 36, 8] }, {}, { neck: [2, 19, 2], head: [-2, 33, 9] }, {}],
  walk: [{ neck: [0, 16, 8], head: [0, 29, 14] }],
  "wind-up": [{ head: [0, 38, 1] }, { neck: [0, 23, 4], head: [0, 41, -8], aim: [-24, 0, 0] }],
  attack: [
    { neck: [0, 17, 16], head: [0, 20, 33], aim: ZERO },
    { neck: [0, 16, 12], head: [0, 15, 26], aim: [14, 0, 0] },
    {},
  ],
  hurt: [FLUNG],
  death: [
    FLUNG,
    { neck: [4, 16, 8], head: [-4, 24, 17], aim: [40, 0, 30] },
    { neck: [5, 3, 15], head: [-5, 4, 26], aim: [0, -30, 80] },
  ],
}

function cobraHead(mood: Mood): Model {
  const gape = mood === "calm" ? 8 : 55
  return [
    place(
      { at: [0, -6, -4], tilt: 14 },
      ball(SCALES, ZERO, [10, 10.5, 2.4], 14),
      ball(BANDS, [0, -0.5, 1], [7.6, 8.6, 2], 12),
      pair(ball(paint(0x381048), [4.6, 0.5, 0.2], [1.9, 2.8, 2.9], 8)),
    ),
    ball(SCALES, [0, 1, 2], [4.6, 3.2, 7], 12),
    place(
      { at: [0, -1, -1], tilt: gape },
      ball(paint(0xf8d8c0), [0, -0.6, 4], [3.4, 1.5, 5.4], 8),
      pair(strand(paint(0xff2030), 0.5, [0, 0.6, 6], [0, 0, 11], [1.2, -1, 14])),
    ),
    pair(strand(BONE, [0.9, 0.2], [2.2, 0, 6.4], [2.2, -5, 6.8])),
    glare(0xb0ff40, [3, 2.8, 4.8], 1.6),
  ]
}

const slithering: Creature = (moment) => {
  const { neck, head, aim } = poseAt(REARED, STRIKES, moment)
  const phase = moment.action === "walk" ? moment.t : 0.2
  const trail = series(
    7,
    (t): Vec => [wave(t * 1.25, phase) * lerp(9, 4, t * t), lerp(1.5, 4.2, t), lerp(-33, 5, t)],
  )
  const spine = [...trail, neck, add(head, [0, -1, -3])]
  const girth = (t: number) => lerp(0.7, 4.3, Math.min(1, t * 2)) - Math.max(0, t - 0.75) * 4
  const length = (from: number, to: number) => series(4, (t) => lerp(from, to, t))
  const bands = series(14, (_, index) => {
    const steps = length(index / 14, (index + 1) / 14)
    const thick = index % 2 ? 1.04 : 1
    return strand(
      index % 3 === 1 ? BANDS : SCALES,
      steps.map((t) => girth(t) * thick),
      ...steps.map((t) => curve(spine, t)),
    )
  })
  return [bands, place(angled(head, aim), cobraHead(moodAt(moment)))]
}

export const serpent = (): Monster => ({ creature: slithering, size: 1.15 })

/** `front` is where the mouth is, and `size` stretches the whole. */
type Oozing = Readonly<Record<"front" | "size", Vec>>

const AT_REST: Oozing = { front: [0, 15, 16], size: [1, 1, 1] }
const OOZES: Keys<Oozing> = {
  idle: [{}, { front: [0, 17, 16] }, {}, { size: [1.05, 0.95, 1] }, {}],
  walk: [
    { size: [1.08, 1.1, 0.84] },
    { front: [0, 12, 19], size: [0.93, 0.92, 1.12] },
    { size: [1.08, 1.1, 0.84] },
  ],
  "wind-up": [{ front: [0, 22, 13] }, { front: [0, 31, 8], size: [1.12, 1.05, 0.9] }],
  attack: [{ front: [0, 17, 26], size: [0.92, 1, 1.1] }, { front: [0, 9, 24], size: [1.1, 0.9, 1.05] }, {}],
  hurt: [{ front: [4, 19, 10], size: [1.15, 0.9, 0.85] }],
  death: [{ front: [0, 28, 10] }, { size: [1.15, 0.65, 1] }, { front: [0, 9, 18], size: [1.35, 0.25, 1.05] }],
}

const SLIME: Material = { ...mottled(0x909058, 0x4c5830, 5), gloss: 0.6, polish: 40 }
const HUMP: Material = {
  colour: ([, , z]) => mix(rgb(0x302430), rgb(0x5c4048), 0.5 + Math.sin(z * 1.3) / 2),
  gloss: 0.4,
}

function slugFace(mood: Mood): Model {
  const gape = mood === "calm" ? 3.6 : 5.6
  const teeth = series(8, (_, index) => {
    const [x, y] = [Math.cos((index / 8) * TAU), Math.sin((index / 8) * TAU)]
    return strand(BONE, [1, 0.2], [x * gape, y * gape, 6.4], [x * gape * 0.5, y * gape * 0.5, 8.8])
  })
  return [
    ball(paint(0x500c18), [0, 0, 5.6], [gape + 0.8, gape + 0.8, 2.6], 10),
    teeth,
    horns(SLIME, 1.7, [6, -3, 3], [9, -4, 6], [10, -7, 8]),
    pair(
      strand(SLIME, [2, 1.1], [3, 5, 0], [5, 11, 0], [7, 16, 2]),
      place({ at: [7, 17, 2] }, eyeball(0xff5010, 2.8)),
    ),
  ]
}

const oozing: Creature = (moment) => {
  const { front, size } = poseAt(AT_REST, OOZES, moment)
  const boils = series(7, (t, index) =>
    ball(
      glowing(0xc8f040, 1.2),
      [((index % 3) - 1) * 5.6, 21 - Math.abs((index % 3) - 1) * 2.4 - (t - 0.6) ** 2 * 9, -11 + t * 14],
      2.2,
      8,
    ),
  )
  return place(
    { size },
    place({ size: [0.55, 1, 1], at: [0, 0, -5] }, drum(paint(0x508428, 0.6), ZERO, 24, 1.6, 23)),
    strand(SLIME, [1.5, 6, 9.5, 9, 7.4], [0, 2, -27], [0, 6, -15], [0, 9, -2], [0, 9, 9], front),
    ball(HUMP, [0, 13, -3], [10.4, 8.4, 13], 14),
    boils,
    place({ at: front, tilt: -12 }, slugFace(moodAt(moment))),
  )
}

export const slug = (): Monster => ({ creature: oozing, size: 1.08, pit: 20 })
