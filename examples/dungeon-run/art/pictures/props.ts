import {
  ball,
  box,
  drum,
  facets,
  hash,
  hoop,
  type Material,
  type Model,
  multiply,
  pair,
  place,
  series,
  TAU,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import { drape, strand, ZERO } from "../../../shared/bake/rig/index.ts"
import { glowing, mottled, paint, polar, type Sprites } from "../../../shared/bake/sheet/index.ts"
import { block, fourWays, onGrid, rope, streamer } from "./kit.ts"
import { CRIMSON, DARK, GOLD, IRON, LACQUER, QUIET, VERMILION } from "./palette.ts"
import { stone, type Theme } from "./themes.ts"

const plinth = (theme: Theme, height: number): Model => [
  block(stone(theme.masonry, 1), ZERO, [46, 7, 46], 2),
  block(stone(theme.masonry, 2), [0, 7, 0], [37, height - 7, 37], 2),
]

const ropeRing = (y: number, radius: number): Model => [
  rope((t) => [Math.cos(t * TAU) * radius, y, Math.sin(t * TAU) * radius], 16, 2.1),
  [-100, -45, 10].map((turn) => place({ turn }, streamer([0, y - 1, radius + 2]))),
]

function pillar(theme: Theme): Model {
  const shaft = theme.plaster ? theme.timber : stone(theme.masonry, 5)
  return [
    plinth(theme, 13),
    drum(shaft, [0, 13, 0], 14, 68, 13),
    drum(LACQUER, [0, 13, 0], 15.4, 9),
    [22, 74].map((y) => drum(theme.metal, [0, y, 0], 15, 2.6)),
    ropeRing(58, 14.6),
    block(theme.timber, [0, 79, 0], [29, 6, 29]),
    block(theme.roof, [0, 85, 0], [36, 5, 36], 2),
    block(theme.roof, [0, 90, 0], [22, 3, 22], 1.5),
  ]
}

function crate({ plaster, metal }: Theme): Model {
  const boards = plaster ? mottled(0x9a6236, 0xb47c48, 12) : mottled(0x6c5048, 0x806054, 12)
  const frame = plaster ? paint(0x70442a) : paint(0x483438)
  return [
    series(4, (t) => [
      block(boards, [0, t * 27, 0], [39, 8.8, 39], 1),
      block(boards, [(t - 0.5) * 28.5, 35, 0], [9.2, 2, 38], 0.8),
    ]),
    fourWays(
      block(frame, [18.5, 0, 18.5], [6, 38, 6]),
      [0, 33].map((y) => block(frame, [0, y, 19], [38, 5, 4.4])),
      place({ at: [0, 19, 19.6], roll: 41 }, box(frame, ZERO, [44, 5, 2], 0.6)),
      block(metal, [18.5, 32.6, 18.5], [7.4, 6.4, 7.4]),
    ),
  ]
}

/** A rough stone made of flat faces. */
export function boulder(material: Material, radii: Vec, seed: number): Model {
  const corner = (column: number, row: number): Vec => {
    const rough = 0.86 + hash(column % 7, row, seed) * 0.28
    const [x, z] = polar((column + row / 2) / 7, ([0.9, 1, 0.72][row] ?? 0) * rough)
    return multiply([x, row === 3 ? 1 : row * 0.43 * rough, z], radii)
  }
  const faces = series(21, (_, index) => {
    const [column, row] = [index % 7, Math.floor(index / 7)]
    return [
      [corner(column, row), corner(column + 1, row), corner(column, row + 1)],
      [corner(column + 1, row), corner(column + 1, row + 1), corner(column, row + 1)],
    ]
  })
  return facets(material, faces.flat())
}

function rock(theme: Theme): Model {
  return [
    boulder(stone(theme.masonry, 3), [25, 46, 24], 1),
    place({ at: [-4, 0, 21] }, boulder(stone(theme.masonry, 4), [11, 15, 10], 2)),
    place({ at: [-22, 0, 2] }, boulder(stone(theme.masonry, 5), [8, 9, 8], 3)),
    theme.plaster
      ? ropeRing(24, 24)
      : [-24, 0, 28].map((roll) =>
          place(
            { at: [-17, 2, 15], roll, tilt: 14 },
            drum(paint(0x48d8b8, 0.6), ZERO, 3.6, 24 - Math.abs(roll) / 3, 0.6),
          ),
        ),
  ]
}

/** A seated guardian fox in a bib. */
export function statue(theme: Theme): Model {
  const carved = theme.plaster ? mottled(0xb0b0a4, 0xc8c4b4, 9) : mottled(0x7c8098, 0x9498ac, 9)
  const fox = [
    strand(carved, [11, 8.6, 6.4], [0, 10, -4], [0, 31, 2]),
    ball(carved, [0, 42, 4], [9, 8, 8.4]),
    strand(carved, [4.4, 1.8], [0, 40, 9], [0, 39.6, 17]),
    ball(DARK, [0, 40.4, 18.4], 1.3, 8),
    strand(carved, [3, 7, 6, 0.5], [5, 4, -11], [13, 14, -13], [14, 28, -11], [11, 40, -11]),
    pair(
      strand(carved, [3.8, 2.8, 0.3], [5, 47, 2], [8, 59, 2]),
      strand(carved, [3.2, 2.6], [4.6, 24, 7], [4.6, 2, 10]),
      ball(carved, [9, 7, -1], [5, 7.4, 9]),
      ball(carved, [4.8, 2, 12], [3.2, 2.4, 4], 10),
      strand(theme.plaster ? DARK : glowing(theme.beyond), 0.9, [2.8, 43.6, 11.6], [6.4, 45.4, 9.4]),
    ),
    place({ at: [0, 35, 3], turn: 180 }, drape(CRIMSON, { radii: [7, 11], length: 11, turns: 0.55 })),
  ]
  return [plinth(theme, 19), place({ at: [0, 19, 0], turn: -30 }, fox)]
}

function brazier(theme: Theme): Model {
  return [
    block(stone(theme.masonry, 1), ZERO, [40, 6, 40], 2),
    fourWays(
      strand(IRON, [2.8, 2, 2.8], [15, 7, 0], [10, 15, 0], [14, 27, 0]),
      hoop(theme.metal, [0, 27, 18.6], 3.2, 0.9),
    ),
    place({ at: [0, 22, 0] }, drum(IRON, ZERO, 9, 7, 17), drum(IRON, [0, 7, 0], 17, 7, 19)),
    place({ at: [0, 36, 0], tilt: 90 }, hoop(theme.metal, ZERO, 19, 1.9)),
    ball(glowing(0xff7020), [0, 36, 0], [17, 1.6, 17]),
    series(11, (t, index) => {
      const [x, z] = polar(index * 0.382, Math.sqrt(t) * 13)
      return ball(paint(0x482828), [x, 38, z], [3.8, 2.6, 3.4], 6)
    }),
  ]
}

export function propSprites(theme: Theme): Sprites {
  const props = Object.entries({ pillar, crate, rock, statue, brazier })
  return Object.fromEntries(props.map(([name, build]) => [name, onGrid(build(theme), QUIET)]))
}

export const CHEST: Model = [
  block(VERMILION, ZERO, [32, 14, 21]),
  block(glowing(0xffe890, 2.5), [0, 14, 0], [30, 2.4, 19.6], 0.3),
  block(VERMILION, [0, 16.4, 0], [33, 10, 22], 4.4),
  pair(block(GOLD, [11, 0, 0], [4, 14.2, 22.4], 0.8), block(GOLD, [11, 16.2, 0], [4, 11, 23.4], 2)),
  box(GOLD, [0, 15, 11.4], [7, 9, 2], 1),
  ball(DARK, [0, 14.6, 12.4], [1.2, 2, 0.6], 8),
]

const RUBY = paint(0xf03050, 0.6)
export const HEART: Model = place(
  { at: [0, 6, 0], tilt: -24, size: [1, 1, 0.65] },
  pair(strand(RUBY, [1.6, 5.6, 6.8], [0, 1, 0], [5.4, 13, 0])),
)

export function rockFist(): Model {
  const granite = mottled(0xa07c54, 0xc09c6c, 10)
  return [
    series(7, (_, index) =>
      place(
        { turn: index * 51 },
        place({ at: [0, 0, 25] }, boulder(paint(0x80644c), [11, 9 + (index % 3) * 5, 9], index)),
      ),
    ),
    boulder(granite, [20, 62, 17], 5),
    block(granite, [0, 36, -2], [42, 34, 24], 6),
    series(4, (t) => block(granite, [(t - 0.5) * 33, 54 + Math.sin(t * Math.PI) * 3, 6], [11, 23, 28], 3.6)),
    place({ at: [-9, 47, 17], roll: 10 }, box(granite, ZERO, [30, 11, 13], 4)),
    block(granite, [-22, 38, 7], [11, 16, 22], 4),
    strand(glowing(0xffb030), 1.1, [2, 6, 19], [-3, 15, 19], [4, 23, 18.4], [0, 33, 16]),
  ]
}
