import {
  add,
  ball,
  drum,
  hoop,
  type Material,
  type Model,
  mix,
  once,
  pair,
  place,
  ramp,
  rgb,
  scale,
  series,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import { type Held, strand, ZERO } from "../../../shared/bake/rig/index.ts"
import { glowing } from "../../../shared/bake/sheet/index.ts"
import { CRIMSON, GOLD, INDIGO, IRON, LEATHER, PAPER, STRAW } from "./palette.ts"

export function katana(blade: Material, length: number): Held {
  const edge = strand(blade, [2.1, 2.2, 2, 1.8, 0.3], [0, 5, 0], [0, length * 0.6, 0.4], [0, length, -3])
  return once(() => [
    strand(INDIGO, 1.5, [0, -5.5, 0], [0, 3, 0]),
    ball(GOLD, [0, -6, 0], 1.8, 10),
    ball(GOLD, [0, 4, 0], [3.8, 1.1, 4.2], 12),
    place({ size: [0.7, 1, 1] }, edge),
  ])
}

/** A bow that shoots along +z. It bends and gains an arrow as it is drawn. */
export function bow(limbs: Material, head: Material): Held {
  return (charge) => {
    const tip: Vec = [0, 24 - charge * 3, -7 - charge * 3]
    const nock: Vec = [0, 0, -7 - charge * 13]
    const half = [
      strand(limbs, [1.9, 1.7, 1.3, 1], ZERO, [0, 10, -0.6], add(tip, [0, -4, 1]), add(tip, [0, 2, 1.5])),
      strand(PAPER, 0.35, tip, nock),
      ball(CRIMSON, [0, 4.5, 0], [2.2, 1.4, 2.2], 10),
    ]
    const arrow = [strand(STRAW, 0.8, ZERO, [0, 0, 28]), strand(head, [2.2, 0.2], [0, 0, 28], [0, 0, 34])]
    return [half, place({ size: [1, -1, 1] }, half), charge > 0 ? place({ at: nock }, arrow) : []]
  }
}

/** A ball of light, white-hot at the top. */
export function orb(light: number, at: Vec, radius: number): Model {
  const colour = ([, y]: Vec) => mix(scale(rgb(light), 0.45), [1.4, 1.4, 1.4], ramp(-0.6, 1.1, y) ** 2.5)
  return place({ at, size: radius }, ball({ colour, glow: 2 }, ZERO, 1))
}

/** A monk's ringed staff, round a light that swells as a spell is gathered. */
export function staff(shaft: Material, light: number): Held {
  return (charge) => [
    strand(shaft, 1.4, [0, -26, 0], [0, 24, 0]),
    ball(GOLD, [0, 23, 0], [2.4, 2.8, 2.4], 10),
    place({ turn: -35 }, hoop(GOLD, [0, 32, 0], 7, 1.1)),
    strand(GOLD, [1.5, 0.3], [0, 39, 0], [0, 43, 0]),
    orb(light, [0, 32, 0], 4.2 + charge * 4.5),
    pair(strand(PAPER, [0.6, 1.4], [2, 22, 0], [4.5, 18, 0], [4, 13, 0])),
  ]
}

export const ironClub: Held = once(() => [
  strand(CRIMSON, 1.9, [0, -7, 0], [0, 8, 0]),
  hoop(GOLD, [0, -10, 0], 2.6, 0.8),
  strand(IRON, [2.8, 4.6, 5.8], [0, 9, 0], [0, 42, 0]),
  series(5, (t, row) =>
    series(6, (_, stud) => {
      const [y, radius] = [17 + t * 26, 3.6 + t * 2]
      return place(
        { turn: stud * 60 + row * 30 },
        strand(GOLD, [1.3, 0.3], [0, y, radius], [0, y, radius + 2.4]),
      )
    }),
  ),
])

/** A tongue of fire that stands on the origin. `lean` bends its tip. */
export function fire(outer: number, inner: number, size: number, lean = 0): Model {
  return place(
    { size },
    strand(
      glowing(outer, 1.2),
      [0.85, 0.7, 0.3, 0.05],
      [0, 0.7, 0],
      [-lean * 0.3, 1.7, 0],
      [lean * 0.6, 2.9, 0],
    ),
    [0, 90, 180, 270].map((turn) =>
      place({ turn }, strand(glowing(inner, 2), [0.5, 0.35, 0.05], [0, 0.7, 0.45], [0, 1.7, 0.45])),
    ),
  )
}

export const quiver = (): Model =>
  place(
    { at: [0, 12, -8.5], roll: 32 },
    drum(LEATHER, [0, -9, 0], 3, 20, 3.6),
    drum(GOLD, [0, 9, 0], 3.9, 2),
    [-2, 0, 2].map((x) =>
      strand(x ? PAPER : CRIMSON, [0.6, 1.6, 1], [x, 12, 0], [x * 1.6, 20, x ? 0 : -1.5]),
    ),
  )
