import {
  ball,
  box,
  brightness,
  cracks,
  curve,
  flipped,
  hash,
  hoop,
  type Material,
  type Model,
  mix,
  once,
  pair,
  place,
  prism,
  ramp,
  rgb,
  scale,
  series,
  subtract,
  TAU,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import {
  angled,
  type Creature,
  type Keys,
  type Mood,
  moodAt,
  poseAt,
  strand,
  wave,
  ZERO,
} from "../../../../shared/bake/rig/index.ts"
import { glowing, paint, polar } from "../../../../shared/bake/sheet/index.ts"
import { hero } from "../hero.ts"
import { GULLET, glare, HORN, leathery, mouthOpen, spike, toothRing } from "./anatomy.ts"
import { type Fiend, freeform, upright } from "./fiend.ts"

const ENVY = 0x50ff98

/** Keeps the light and shade of a material's pattern, as cracked black-green glass. */
const glazed = once((material: Material): Material => {
  if (material.glow) return glowing(ENVY, 1.4)
  const colour = (point: Vec): Vec => {
    const under = typeof material.colour === "function" ? material.colour(point) : material.colour
    const crack = cracks((point[0] + point[2] * 0.6) * 0.07 + 0.4, point[1] * 0.055 + 0.3)
    const glass = mix(rgb(0x081814), rgb(0x88d0b8), ramp(0.06, 0.6, brightness(under)))
    return mix(glass, scale(rgb(ENVY), 1.8), ramp(0.024, 0.012, crack))
  }
  return { colour, gloss: 0.35, polish: 50, sheen: [0.08, 0.5, 0.28] }
})

export function leviathanMirror(): Fiend {
  const { outfit } = hero()
  const eyes = pair(ball(glowing(ENVY), [2.35, 0.05, 5.1], [1.25, 0.6, 0.6], 8))
  const man = upright(() => ({ ...outfit, head: (mood) => [outfit.head(mood), eyes] }))
  const pane = prism(
    { ...paint(0x68c0a8, 0.8), sheen: [0.3, 0.8, 0.6] },
    [
      [0, 6],
      [-2, -1],
      [0.4, -4],
      [2.2, 0.5],
    ],
    -0.3,
    0.3,
  )
  // A reflection holds its sword in the other hand.
  const reflected = (model: Model) =>
    flipped(model).map((each) => ({ ...each, material: glazed(each.material) }))
  const splinters = (time: number, scatter: number) =>
    series(7, (t, index) => {
      const [x, y] = polar(-0.08 + t * 0.66, 19 + scatter * 10 + wave(time, index * 0.3))
      return place(
        { at: [x, (46 + y) * (1 - scatter * 0.95), -7], roll: t * 238 - 119, size: 0.9 + hash(index) * 0.6 },
        pane,
      )
    })
  const creature: Creature = (moment) => [
    reflected(man.creature(moment)),
    splinters(moment.t, moment.action === "death" ? moment.t : 0),
  ]
  return {
    creature,
    sitter: [reflected(man.sitter), place({ at: [0, -55, 0] }, splinters(0, 0))],
    size: 1.2,
    zoom: 13,
    rim: ENVY,
  }
}

/** The worm's spine, from the ground to its head, and the angles of the head. */
type Coil = Readonly<Record<"low" | "middle" | "high" | "head" | "angles", Vec>>

const REARING: Coil = {
  low: [3, 14, -3],
  middle: [-3, 30, -11],
  high: [0, 47, -9],
  head: [0, 55, 5],
  angles: [-12, 0, 0],
}
const RECOILED: Partial<Coil> = {
  middle: [0, 32, -8],
  high: [0, 50, -18],
  head: [0, 64, -12],
  angles: [-38, 0, 0],
}
const swaying = (by: number): Partial<Coil> => ({
  low: [by * 5, 14, -3],
  middle: [by * -6, 30, -10],
  head: [by * 4, 54, 6],
  angles: [-10, 0, by * -8],
})

const COILS: Keys<Coil> = {
  walk: [swaying(1), { head: [0, 51, 9] }, swaying(-1), {}, swaying(1)],
  "wind-up": [{ head: [0, 60, -4], angles: [-26, 0, 0] }, RECOILED],
  attack: [
    { middle: [0, 30, 0], high: [0, 40, 12], head: [0, 35, 27], angles: [8, 0, 0] },
    { middle: [0, 27, 3], high: [0, 32, 17], head: [0, 20, 30], angles: [24, 0, 0] },
  ],
  hurt: [{ ...RECOILED, head: [7, 58, -10], angles: [-34, 20, 20] }],
  death: [
    RECOILED,
    { middle: [0, 27, 0], high: [4, 36, 10], head: [6, 32, 24], angles: [20, 0, 30] },
    { low: [0, 9, 2], middle: [3, 10, 14], high: [0, 8, 26], head: [0, 9, 38], angles: [10, 0, 70] },
  ],
}

export function leviathan(): Fiend {
  const plate: Material = { ...leathery(0x1c3840, 0x2c5458), gloss: 0.3, sheen: [0.06, 0.24, 0.2] }
  const gum = paint(0x802848, 0.35)
  // A segment runs along z with its back towards +y.
  const segment = [
    ball(plate, [0, 1, 0], [11.5, 10.5, 5.4], 14),
    ball(leathery(0x586850, 0x84906c), [0, -3.4, 0], [8, 7.6, 4.2], 12),
    spike(HORN, 2.4, [0, 10, 0], [0, 15, -1], [0, 18, -5]),
    pair(
      spike(HORN, 1.9, [10, -1, 0], [15, -3, 0], [17, -7, -2]),
      ball(glowing(ENVY, 1.8), [9.2, -4.6, 1], 1.7, 8),
    ),
  ]
  const maw = once((mood: Mood): Model => {
    const open = mouthOpen(mood)
    const wide = 8.5 + open * 3
    const tusk = spike(HORN, 2.9, [0, 12, 2], [0, 17 + open * 5, 9], [0, 10 + open * 12, 19])
    return [
      ball(plate, [0, 1, -4], [15, 15.5, 11]),
      ball(plate, [0, 10, -2], [14.5, 8.5, 7.6]),
      ball(GULLET, [0, -1, 5], [wide, wide, 3]),
      hoop(gum, [0, -1, 7.5], wide + 0.6, 2.1),
      hoop(gum, [0, -1, 7.4], wide * 0.58, 0.9),
      ball(glowing(ENVY, 1.2 + open), [0, -1, 7.4], [wide * 0.26, wide * 0.26, 1.2]),
      place({ at: [0, -1, 9.6] }, toothRing(16, [wide, wide], 4.2)),
      place({ at: [0, -1, 8.4] }, toothRing(10, [wide * 0.56, wide * 0.56], 2.6)),
      pair(
        [-72, -138].map((roll) => place({ roll }, tusk)),
        glare(0xd8ff40, [4.8, 13.6, 4.6], 3.2, 28),
        glare(0xd8ff40, [10.6, 11.4, 3.2], 2, 20),
        strand(plate, [1.4, 2, 0.2], [0.5, 13.6, 6], [6, 17, 4], [14, 22, -3]),
      ),
      spike(plate, 4, [0, 14, -3], [0, 21, -6], [0, 26, -13]),
    ]
  })
  const rubble = series(11, (_, index) =>
    place(
      { turn: index * 33 },
      place(
        { at: [0, 1.5, 15], tilt: -30, roll: hash(index) * 50 },
        box(paint(0x4c5058), ZERO, [7, 4 + hash(index, 1) * 4, 6], 0.8),
      ),
    ),
  )
  const strung = (count: number, girth: (t: number) => number, ...path: Vec[]) =>
    series(count, (t) => {
      const ahead = subtract(curve(path, t * 0.95 + 0.04), curve(path, t * 0.95))
      const tilt = (Math.atan2(-ahead[1], ahead[2]) * 360) / TAU
      return place({ at: curve(path, t * 0.95), tilt, size: girth(t) }, segment)
    })
  const creature: Creature = (moment) => {
    const coil = poseAt(REARING, COILS, moment)
    const flick = wave(moment.t) * 3
    return [
      rubble,
      strung(10, (t) => 1.08 - t * 0.14, [0, 2, 0], coil.low, coil.middle, coil.high, coil.head),
      place(
        { at: [27, 0, -12], turn: 110 },
        strung(7, (t) => 0.62 - t * 0.4, ZERO, [0, 11, 2], [flick, 20, 9], [flick, 29, 7]),
      ),
      place(angled(coil.head, coil.angles), maw(moodAt(moment))),
    ]
  }
  return { ...freeform(creature, [0, 59, 8]), size: 1.75, pit: 24, zoom: 8.8, rim: ENVY }
}
