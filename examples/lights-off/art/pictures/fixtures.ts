import type { Canvas } from "@napi-rs/canvas"
import {
  ball,
  box,
  type Cell,
  drawSprite,
  hash,
  hoop,
  type Material,
  type Model,
  oval,
  type Point2,
  pair,
  place,
  prism,
  series,
} from "../../../shared/bake/picture/index.ts"
import { block, disc, drawTile, numbered, panel, rod, type Sprites, surround, TILE } from "./kit.ts"
import { BOLD, BRASS, BURGUNDY, CREAM, GOLD, glowing, INK, paint, SLATE, STEEL, wood } from "./palette.ts"

function ladder(): Canvas {
  const rail = block(paint(0xd8964a), [15, -6, 0], [5, TILE + 12, 5])
  const rungs = [8, 24, 40].map((y) => [
    rod(paint(0xf6c678), 2.1, [-14, y, -1], [14, y, -1]),
    pair(ball(SLATE, [15, y, 2.3], 1)),
  ])
  return drawTile([pair(rail), rungs], TILE, BOLD, "both")
}

function doorway(material: Material): Model {
  return [pair(block(material, [20.5, 0, 0], [4.5, 92, 8])), block(material, [0, 88, 0], [46, 7, 10])]
}

function plainLeaf(): Model {
  const planks = wood(0xd0803c)
  return [
    block(planks, [0, 0.5, 0], [37, 88, 3]),
    disc(glowing(0x6cb4d8, 1), [0, 68, 1], 8),
    rod(glowing(0xd8f4ff), 0.7, [-4, 67, 2], [1, 72, 2]),
    hoop(BRASS, [0, 68, 2], 9, 1.8),
    surround(wood(0x985426), [0, 28, 0.4], [19, 22], 2.4),
    block(STEEL, [0, 2, 1.5], [34, 8, 1.5]),
    block(SLATE, [12, 41, 2], [5.5, 13, 1.5]),
    rod(CREAM, 1.6, [12.5, 49, 5], [4, 49, 5]),
    [16, 74].map((y) => block(SLATE, [-16, y, 2], [5, 6, 2])),
  ]
}

function goldenLeaf(): Model {
  const studs = series(7, (t) => pair(ball(paint(0xfff0a0), [14.8, 6 + t * 77, 1.6], 1.5)))
  const inlay = (y: number) => [
    surround(paint(0xd88a18, 0.4), [0, y, 0], [18, 14], 2),
    place({ at: [0, y, 2], roll: 45 }, box(BURGUNDY, [0, 0, 0], [7, 7, 3], 1.5)),
  ]
  const hole = glowing(INK)
  return [
    block(GOLD, [0, 0.5, 0], [37, 88, 3]),
    studs,
    inlay(15),
    inlay(75),
    disc(paint(0xfff0a8), [0, 45, 1], 13, 1.5),
    hoop(paint(0xd88a18, 0.4), [0, 45, 2.5], 13.5, 1.7),
    disc(hole, [0, 49, 2.5], 5),
    prism(
      hole,
      [
        [-1.6, 47],
        [-4.6, 35.5],
        [4.6, 35.5],
        [1.6, 47],
      ],
      2,
      3.5,
    ),
  ]
}

function doors(name: string, posts: Material, leaf: Model): Sprites {
  const draw = (model: Model) =>
    drawSprite([doorway(posts), model], { width: 48, height: 96, origin: [24, 96] }, BOLD)
  const swung = place({ at: [-18, 0, 0], turn: -75 }, place({ at: [18, 0, 0] }, leaf))
  return { [`${name}-shut`]: draw(leaf), [`${name}-open`]: draw(swung) }
}

/** A doorway onto the night, standing on the origin. */
export function exitDoor(): Model {
  const stone = paint(0xe4dcc8)
  const night = panel([0, 45, -2], [66, 90], 0x3c62c0, [
    [0x5484d8, oval(8, 12, 40)],
    [0x78acec, oval(10, 18, 24)],
    [0xb0d8fa, oval(10, 20, 15)],
    [0xffffe8, oval(10, 20, 11)],
    [0xe0e8dc, `${oval(6, 23, 2.4)} ${oval(13, 15, 3)}`],
    [
      0xffffff,
      [oval(-22, 34, 1), oval(-14, 20, 0.8), oval(-26, 8, 1), oval(26, 39, 0.9), oval(-8, 39, 0.7)].join(" "),
    ],
    [0x34649c, "M-40 -12 Q-15 4 6 -12 Q22 -2 40 -8 V-50 H-40Z"],
    [0x1c4468, "M-30 -20 l7 26 l7 -26Z M20 -20 l5 18 l5 -18Z"],
    [0x3c9490, "M-40 -20 Q0 -12 40 -22 V-50 H-40Z"],
    [0xe0f4f0, "M-20 -46 Q12 -30 2 -17 h4 Q24 -30 20 -46Z"],
  ])
  const sign = panel([0, 106, 5], [54, 20], 0x10b058, [
    [0xffffff, oval(-8.5, 6, 2.3)],
    [
      0xffffff,
      "M-11 2.6 L-13.5 -2 L-9 -4 L-9.5 -8 M-13.5 -2 L-16 -6 H-20.5 M-18 1 L-15 3.4 L-11 2.6 L-8 0 L-4.5 1",
      2.1,
    ],
    [0xffffff, "M3 2 h10 v5 l9 -7 l-9 -7 v5 h-10Z"],
  ])
  return [
    night,
    pair(
      series(6, (_, index) =>
        block(stone, [index % 2 ? 38 : 39.5, index * 14.6, 0], [index % 2 ? 11 : 14, 14.4, 8]),
      ),
    ),
    block(stone, [0, 87, 0], [93, 8, 11]),
    block(CREAM, [0, 94, 2], [59, 24, 5], 2),
    sign,
  ]
}

/** Rotten boards, from whole at stage 0 to hanging by a nail at stage 3. */
function crumble(stage: number): Model {
  const boards = series(4, (_, row) => {
    const timber = wood([0xe8b468, 0xc48c4c, 0xd49c54, 0xb07c44][row] as number, "level")
    const middle = 42.4 - row * 11.9
    const split = [2, -7, 6, -2][row] as number
    return [-1, 1].map((side) => {
      if (stage === 3 && row > 1 && row % 2 === (side + 1) / 2) return []
      const tip = 21 - side * split - 0.9 - stage * (0.5 + row * 0.5)
      const splinters = series(
        5,
        (t, index): Point2 => [-side * (tip + (index % 2 ? 1.8 : -1.8) * side), 4.4 - t * 8.8],
      )
      const outline: Point2[] = [[side * 2, 0], [side * 2, 4.4], ...splinters, [side * 2, -4.4]]
      return place(
        { at: [side * 21, middle, 0], roll: side * stage * (2 + row * 1.3) * (row === 3 ? -0.4 : 1) },
        prism(timber, outline, 0, 3),
        ball(SLATE, [-side * 2.5, 0, 3], 1.2),
        disc(paint(0x6c4424), [-side * (6 + hash(row, side) * 6), hash(side, row) * 4 - 2, 2.2], 0.9),
      )
    })
  })
  return [pair(block(wood(0x6c4428), [18.5, 1, -5], [6, 45, 4])), boards]
}

function splinter(index: number): Model {
  const outline: Point2[] = [
    [-4, -1.6],
    [-3, 1.8],
    [4.2, 1.6],
    [2, 0],
    [3.4 - index, -1.8],
  ]
  return place({ roll: 30 + index * 55 }, prism(wood(0xd8a058, "level"), outline, 0, 2))
}

export function fixtureSprites(): Sprites {
  const tile: Cell = { width: TILE, height: TILE, origin: [24, 48] }
  return {
    ladder: ladder(),
    ...doors("door", wood(0x74452a), plainLeaf()),
    ...doors("golden-door", paint(0xc07c1c, 0.4), goldenLeaf()),
    exit: drawSprite(exitDoor(), { width: 96, height: 120, origin: [48, 120] }, BOLD),
    ...numbered(
      "crumble",
      series(4, (_, stage) => drawSprite(crumble(stage), tile, BOLD)),
    ),
    ...numbered(
      "debris",
      series(3, (_, index) => drawSprite(splinter(index), { width: 12, height: 12 }, BOLD)),
    ),
  }
}
