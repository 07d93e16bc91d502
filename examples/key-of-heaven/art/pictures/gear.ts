import {
  ball,
  box,
  drum,
  type Material,
  type Model,
  noise,
  pair,
  place,
  prism,
  rgb,
  series,
} from "../../../shared/bake/picture/index.ts"
import { strand, ZERO } from "../../../shared/bake/rig/index.ts"
import { glowing, paint } from "../../../shared/bake/sheet/index.ts"
import { BLACK, BLOOD, BONE, GOLD, INK, LEATHER, STEEL } from "./palette.ts"

// Whatever is held is gripped at the origin and points up.

export const crucifix = (material: Material, size: number): Model =>
  place(
    { size },
    box(material, ZERO, [0.16, 1, 0.12], 0.03),
    box(material, [0, 0.2, 0], [0.62, 0.16, 0.12], 0.03),
  )

export const sword = (blade: Material, length: number): Model => [
  strand(LEATHER, 0.9, [0, -4, 0], [0, 3, 0]),
  box(GOLD, [0, 3, 0], [9, 1.5, 1.6], 0.5),
  place({ size: [1, 1, 0.55] }, strand(blade, [1.6, 1.7, 1.5, 0.2], [0, 4, 0], [0, length, 0])),
]

export const gun = (metal: Material, length: number): Model => [
  box(metal, [0, length / 2, -1.8], [1.9, length, 2.4], 0.4),
  box(LEATHER, [0, 0.4, 0.6], [1.7, 2.2, 4.4], 0.4),
]

export const cleaver = (): Model => {
  const stained: Material = {
    ...STEEL,
    colour: ([x, y]) => rgb(noise(x * 0.4, y * 0.5, 0) * 9 - x > 12.5 ? BLOOD : 0xc4d0dc),
  }
  return [
    strand(LEATHER, 1.3, [0, -4, 0], [0, 8, 0]),
    prism(
      stained,
      [
        [1.5, 6],
        [1.5, 26],
        [-11, 27],
        [-11.5, 16],
        [-10, 7],
      ],
      -0.6,
      0.6,
    ),
  ]
}

export const syringe = (): Model => [
  strand(glowing(0xb8e84a, 1.2), 1.7, [0, 2, 0], [0, 11, 0]),
  strand(STEEL, [0.7, 0.25], [0, 11, 0], [0, 22, 0]),
  strand(STEEL, 0.6, [0, -5, 0], [0, 2, 0]),
  [-5, 1.5, 11].map((y) => drum(STEEL, [0, y, 0], 2.4, 0.9)),
]

export const fanOfCards = (): Model =>
  series(4, (t, index) =>
    place(
      { roll: (t - 0.5) * 80, at: [0, 0, 1 + t] },
      box(BONE, [0, 5, 0], [4, 7, 0.3], 0.1),
      ball(index % 2 ? BLACK : paint(BLOOD), [0, 6.5, 0], [1, 1.3, 0.4], 6),
    ),
  )

export const skull = (size: number): Model =>
  place(
    { size },
    ball(BONE, ZERO, 1, 12),
    box(BONE, [0, -0.9, 0.3], [1, 0.7, 0.9], 0.2),
    pair(ball(paint(INK, 0), [0.4, -0.1, 0.78], 0.3, 8)),
  )

/** A flame of one colour round a pale heart, which swells with the charge of a spell. */
export const witchfire = (hex: number, charge: number): Model =>
  place(
    { size: 1 + charge * 0.8 },
    strand(glowing(hex, 2), [2.6, 1.8, 0.2], ZERO, [0.8, 3.5, 0], [-0.5, 7, 0]),
    ball(glowing(0xffffff, 2), ZERO, [1.3, 1.6, 2.9], 8),
  )

export const staff = (shaft: Material, height: number, top: Model): Model => [
  strand(shaft, 0.85, [0, -22, 0], [0, height, 0]),
  place({ at: [0, height + 2, 0] }, top),
]

export const whip = (material: Material, charge: number): Model =>
  strand(
    material,
    [0.9, 0.7, 0.4],
    [0, -2, 0],
    [0, 8, 0],
    [-3, 16, 2],
    [3, 19 + charge * 6, 5],
    [7, 12 + charge * 16, 3],
    [4, 6 + charge * 26, 0],
  )
