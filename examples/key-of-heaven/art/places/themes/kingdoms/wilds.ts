import {
  ball,
  type Cutout,
  facets,
  hash,
  type Material,
  type Model,
  pair,
  place,
  prism,
  series,
  type Vec,
} from "../../../../../shared/bake/picture/index.ts"
import { glowing, paint, polar, withPlainEdges } from "../../../../../shared/bake/sheet/index.ts"
import { BONE, cluster, crag, IRON, lit, lump, post, rod, row, SOOT, skull, slab, solid } from "../../kit.ts"

// What more than one kingdom is built from.

/** Of each kingdom's sheet, which holds more than most. */
export const QUALITY = 74

/** Makes `count` things round the y axis, each turned to face outwards. */
export const around = (count: number, make: (index: number) => Model): Model =>
  series(count, (_, index) => place({ turn: (index * 360) / count }, make(index)))

/** A pointed column with flat sides. */
export function crystal(material: Material, radius: number, height: number, sides = 5, point = 0.3): Model {
  const corner = (side: number, y: number): Vec => {
    const [x, z] = polar(side / sides + 0.07, radius)
    return [x, y, z]
  }
  const shoulder = height * (1 - point)
  const faces = series(sides, (_, side): Vec[][] => [
    [corner(side, 0), corner(side + 1, 0), corner(side + 1, shoulder), corner(side, shoulder)],
    [corner(side, shoulder), corner(side + 1, shoulder), [0, height, 0]],
  ])
  return facets(material, faces.flat())
}

/** Crystals that lean out from the tallest. */
export const crystals = (
  material: Material,
  count: number,
  [radius, height]: readonly [number, number],
  seed: number,
) =>
  cluster(count, radius * 1.5, (x, z, index) =>
    place(
      {
        at: [x, -2, z],
        roll: -x * (14 / radius) + hash(seed, index) * 16 - 8,
        tilt: z * 0.6,
        turn: hash(index, seed) * 30,
      },
      crystal(
        material,
        radius * (1 - index * 0.08),
        height * (1 - index * 0.1) * (0.7 + hash(index, seed, 2) * 0.4),
      ),
    ),
  )

/** Sand or snow that has banked up round something. */
export const banked = (material: Material, at: Vec, [across, up, deep]: Vec): Model =>
  place(
    { at },
    cluster(9, 0.72, (x, z, index) =>
      place(
        { at: [x * across, 0, z * deep] },
        crag(material, [across * 0.42, up * (0.6 + hash(index, across) * 0.7), deep * 0.45], index),
      ),
    ),
  )

/** A few stones, to lie on the ground. */
export const stones = (finish: number | Material, seed: number): Cutout =>
  withPlainEdges(
    solid(
      cluster(3, 13, (x, z, index) =>
        place({ at: [x, 0, z] }, crag(finish, [7 - index * 2, 7 - index, 7 - index * 2], seed + index)),
      ),
    ),
  )

/** A bare, crooked tree, with whatever `fruit` hangs at the end of each bough. */
export function tree(
  bark: number,
  seed: number,
  fruit: (tip: Vec, bough: number) => Model = () => [],
): Model {
  const lean = (hash(seed, 1) - 0.5) * 36
  const boughs = series(5, (t, index) => {
    const side = index % 2 ? 1 : -1
    const reach = side * (56 - t * 32 + hash(index, seed) * 12)
    const fork: Vec = [lean * (0.3 + t * 0.7), 46 + t * 48, 0]
    const elbow: Vec = [fork[0] + reach * 0.6, fork[1] + 8 + hash(seed, index) * 14, side * 6]
    const tip: Vec = [fork[0] + reach, fork[1] + 26 + t * 14, (hash(index, seed, 2) - 0.5) * 30]
    return [
      rod(bark, [5.5 - t * 2, 3, 0.8], fork, elbow, tip),
      rod(
        bark,
        [2.4, 0.6],
        elbow,
        [elbow[0] - side * 2, elbow[1] + 16, 0],
        [elbow[0] + side * 5, elbow[1] + 30, 0],
      ),
      fruit(tip, index),
    ]
  })
  return [
    rod(bark, [13, 8.5, 7, 3], [0, 0, 0], [-lean * 0.2, 28, 0], [lean * 0.6, 64, 0], [lean, 100, 0]),
    around(5, () => rod(bark, [6, 4, 1], [0, 16, 3], [2, 4, 14], [-3, 0, 28])),
    lump(SOOT, [-lean * 0.2, 30, 7], [3.4, 7, 3]),
    boughs,
  ]
}

export const hornedSkull = (at: Vec, size: number, turn: number): Model =>
  place(
    { at, size, turn },
    lump(paint(BONE), [0, 0, 0], [0.9, 0.7, 0.9]),
    rod(paint(BONE), [0.65, 0.5, 0.36], [0, 0, 0.3], [0, -0.3, 1.9]),
    pair(
      lump(SOOT, [0.5, 0.3, 0.6], 0.26),
      lump(SOOT, [0.16, 0.02, 1.75], 0.12),
      rod(paint(0x6c5844), [0.32, 0.24, 0.03], [0.6, 0.3, -0.2], [1.7, 0.5, -0.2], [2, 1.6, 0.2]),
    ),
  )

/** A dead beast four tiles long, whose ribs stand out of what is left of its hide. */
export const carcass = (hide: number, flesh: number, girth: number): Model => [
  lump(flesh, [0, 2, 0], [64, girth * 0.4, 40]),
  lump(hide, [50, girth * 0.3, -4], [40, girth * 0.7, 42]),
  lump(hide, [-44, girth * 0.25, -6], [24, girth * 0.6, 34]),
  rod(
    BONE,
    [4, 5, 4, 1],
    [-66, 20, 0],
    [-30, girth + 8, -10],
    [40, girth + 4, -10],
    [86, 18, 0],
    [96, 2, 30],
  ),
  row(5, 27, (x) =>
    [-1, 1].map((side) =>
      rod(
        BONE,
        [3.6, 3.2, 1.2],
        [x, girth + 8, -10],
        [x - 3, girth * 0.85, side * 30 - 6],
        [x - 6, 4, side * 46],
      ),
    ),
  ),
  [-42, 46, 66].map((x) => [
    rod(hide, [11, 5], [x, 14, 24], [x + 10, 8, 52]),
    rod(BONE, [3, 2.4, 4], [x + 10, 8, 50], [x - 12, 3, 66]),
  ]),
  hornedSkull([-76, 18, 12], 17, -28),
]

/** An open hand that reaches up, about 100 high. */
export const hand = (finish: number): Model => [
  rod(finish, [15, 12, 15], [0, -6, 0], [0, 36, 0]),
  lump(finish, [0, 50, 0], [21, 22, 11]),
  row(4, 15, (x) => {
    const length = 104 - Math.abs(x) * 1.1
    return rod(finish, [6, 5.4, 4], [x, 60, 0], [x * 1.45, length - 14, 0], [x * 1.55, length, 14])
  }),
  rod(finish, [8, 6, 4.5], [-12, 40, 3], [-31, 50, 10], [-35, 66, 16]),
]

/** A head of radius 1, with a crown if given a metal. Its eyes are shut unless given a colour. */
export function head(skin: Material, crown?: Material, eyes?: Material): Model {
  const eye = eyes
    ? lump(eyes, [0.36, 0.1, 0.84], [0.19, 0.09, 0.08])
    : rod(SOOT, 0.028, [0.17, 0.1, 0.93], [0.36, 0.01, 0.92], [0.56, 0.1, 0.78])
  return [
    ball(skin, [0, 0, 0], [0.9, 1.05, 0.92]),
    ball(skin, [0, -0.62, 0.3], [0.58, 0.55, 0.55]),
    rod(skin, [0.08, 0.12, 0.17], [0, 0.25, 0.88], [0, -0.22, 1.03]),
    rod(SOOT, 0.03, [-0.3, -0.62, 0.78], [0, -0.54, 0.88], [0.3, -0.62, 0.78]),
    pair(
      eye,
      rod(skin, [0.1, 0.07], [0.1, 0.26, 0.87], [0.4, 0.33, 0.8], [0.66, 0.24, 0.62]),
      lump(skin, [0.9, 0, 0], [0.1, 0.26, 0.16]),
    ),
    crown
      ? [
          post(crown, [0, 0.55, 0], 0.84, 0.3, 0.92),
          around(9, () => post(crown, [0, 0.8, 0.78], 0.17, 0.6, 0)),
        ]
      : [],
  ]
}

export const brazier = (colour: number): Model => [
  around(3, () => rod(IRON, [2.4, 1.8], [0, 0, 12], [0, 16, 4], [0, 30, 9])),
  post(IRON, [0, 28, 0], 7, 9, 15),
  row(3, 6, (x) => rod(lit(colour), [6, 5, 0.4], [x, 36, 0], [x * 1.4, 64 - Math.abs(x) * 2, 0])),
]

const doorway = (material: Material, half: number, height: number, front: number): Model =>
  prism(
    material,
    [
      [-half, 0],
      [half, 0],
      [half, height * 0.62],
      [half * 0.6, height * 0.86],
      [0, height],
      [-half * 0.6, height * 0.86],
      [-half, height * 0.62],
    ],
    0,
    front,
  )

/** The front of an archfiend's castle, nine tiles wide. `tower` is put at each end, and `crest` over the door. */
export function castle(stone: Material, glow: number, tower: Model, crest: Model): Model {
  return [
    slab(stone, [0, 0, 20], [340, 104, 110], 3),
    slab(stone, [0, 0, 30], [136, 164, 124], 3),
    row(3, 50, (x) => slab(stone, [x, 164, 80], [26, 16, 22])),
    doorway(SOOT, 46, 128, 94),
    doorway(glowing(glow, 0.8), 36, 114, 95),
    row(5, 28, (x) => slab(IRON, [x, 34, 96], [3.4, 80 - Math.abs(x), 2])),
    slab(stone, [0, 0, 100], [120, 6, 30]),
    pair(
      row(2, 18, (x) => [
        slab(stone, [x + 104, 104, 64], [22, 16, 22]),
        place({ at: [x + 104, 42, 0] }, doorway(lit(glow), 6, 40, 76)),
      ]),
      skull([58, 110, 94], 9, 0, lit(glow)),
      place({ at: [172, 0, 44] }, tower),
    ),
    place({ at: [0, 164, 40] }, crest),
  ]
}
