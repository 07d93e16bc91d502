import {
  ball,
  box,
  clamp,
  decal,
  drum,
  hoop,
  type Material,
  type Model,
  mix,
  multiply,
  oval,
  pair,
  place,
  ramp,
  rgb,
  series,
  sheet,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import { strand, ZERO } from "../../../shared/bake/rig/index.ts"
import { glowing, mottled, paint, polar, type Sprites } from "../../../shared/bake/sheet/index.ts"
import { block, onGrid, rope, streamer, TILE } from "./kit.ts"
import { DARK, IRON, IVORY, LACQUER, LEATHER, SEAMLESS, VERMILION } from "./palette.ts"
import { stone, type Theme } from "./themes.ts"

// A wall is built with its face at z = 0, and then moved to the back edge of its tile.

const HEIGHT = 88
const THICKNESS = 14
const COURSE = 14
const FOOTING = 28

/** Courses of stone from the height `from`, in a wall one tile long. */
function masonry(theme: Theme, from: number, courses: number, seed: number): Model {
  const height = courses * COURSE
  return [
    block(paint(theme.grout, 0), [0, from, -THICKNESS / 2], [TILE + 1, height - 0.6, THICKNESS - 2], 0.1),
    series(courses, (_, row) => {
      const joints = row % 2 ? [0, 0.5, 1] : [0, 0.28, 0.72, 1]
      return joints.slice(1).map((end, index) => {
        const start = joints[index] as number
        const foot: Vec = [((start + end) / 2 - 0.5) * TILE, from + row * COURSE, -THICKNESS / 2]
        return block(
          stone(theme.masonry, seed + row * 3 + index),
          foot,
          [(end - start) * TILE - 0.8, COURSE - 0.8, THICKNESS],
          1.5,
        )
      })
    }),
  ]
}

function post({ timber, metal, masonry: tones }: Theme): Model {
  return [
    block(stone(tones, 4), [0, 0, -5], [11, 8, 17]),
    block(timber, [0, 8, -5.5], [7.5, HEIGHT - 8, 17]),
    [34, HEIGHT - 9].map((y) => ball(metal, [0, y, 3.2], [2, 2, 1.2], 10)),
  ]
}

/** A little pitched roof of round tiles. */
function coping({ roof }: Theme): Model {
  const slope = [
    box(roof, [0, 0, 7.5], [TILE + 0.6, 2.4, 16], 0.3),
    series(6, (_, index) => {
      const x = ((index + 0.5) / 6 - 0.5) * TILE
      return strand(roof, 2.3, [x, 1.4, 1], [x, 1.4, 14.5])
    }),
  ]
  return place(
    { at: [0, HEIGHT + 8, -THICKNESS / 2] },
    [0, 180].map((turn) => place({ turn, tilt: 28 }, slope)),
    box(roof, [0, 3, 0], [TILE + 1, 5, 5], 0.6),
  )
}

function wall(theme: Theme, seed: number): Model {
  const { plaster, timber } = theme
  return [
    masonry(theme, 0, plaster ? 2 : 6, seed),
    plaster
      ? [
          block(plaster, [0, 28, -THICKNESS / 2], [TILE, HEIGHT - 28, THICKNESS - 3]),
          block(timber, [0, 28, -6], [TILE, 5, THICKNESS + 1]),
        ]
      : [],
    block(timber, [0, HEIGHT - 12, -6], [TILE, 12, THICKNESS + 1]),
    pair(place({ at: [TILE / 2, 0, 0] }, post(theme))),
    coping(theme),
  ]
}

function banner({ banner: cloth, metal }: Theme): Model {
  const emblem = decal(cloth, 32, [
    [IVORY, oval(0, 5, 9.5), 1.8],
    [IVORY, `${oval(0, 9.2, 3)} ${oval(-3.6, 2.9, 3)} ${oval(3.6, 2.9, 3)}`],
    [0xeab034, "M-16 -15 H16 M-16 21 H16", 2.4],
  ])
  const hanging = sheet({ colour: emblem }, [12, 6], (u, v) => [
    (u - 0.5) * 29,
    24 - v * (54 - Math.abs(u - 0.5) * 16),
    Math.sin(u * 9) * v * 0.9,
  ])
  return place({ at: [0, 48, 3.6] }, hanging, strand(metal, 1.4, [-17, 24, 0], [17, 24, 0]))
}

function roundWindow({ beyond, timber, plaster, metal }: Theme): Model {
  const bars = plaster ? LEATHER : DARK
  return place(
    { at: [0, 54, 0.6] },
    ball(glowing(beyond, 1.2), ZERO, [16, 16, 0.6], 24),
    hoop(plaster ? timber : metal, ZERO, 16.5, 2.2),
    [-8, 0, 8].map((offset) => {
      const half = Math.sqrt(256 - offset ** 2)
      return [0, 90].map((roll) => place({ roll }, strand(bars, 0.9, [offset, -half, 1], [offset, half, 1])))
    }),
  )
}

/** Where a wall's torch burns, from the foot of the wall's face. */
const TORCH: Vec = [0, 58, 12]

const bracket = ({ metal }: Theme): Model => [
  box(LACQUER, [0, 46, 0.6], [9, 18, 2.4], 1),
  strand(IRON, 1.6, [0, 42, 1], [0, 43, 9], [0, 52, 12]),
  place({ at: TORCH }, drum(IRON, [0, -7, 0], 2.6, 7, 6.4), place({ tilt: 90 }, hoop(metal, ZERO, 6.4, 1))),
]

/** A shrine gateway, as wide as it is tall, standing on the origin. */
export function torii({ timber, roof, metal }: Theme, frame = timber): Model {
  const beam = (material: Material, y: number, half: number, size: number) =>
    sheet(material, [16, 8], (u, v) => {
      const [depth, rise] = polar(Math.floor(v * 4 + 0.25) / 4 + 0.125, size)
      const across = clamp((u - 0.5) * 2.3, -1, 1)
      const closed = u === 0 || u === 1 ? 0 : 1
      return [across * half, y + Math.abs(across) ** 2.6 * 8 + rise * closed * 0.7, depth * closed * 1.3]
    })
  return [
    pair(
      drum(frame, [48, 0, 0], 7, 108, 6),
      drum(LACQUER, [48, 0, 0], 8.4, 15, 8),
      drum(metal, [48, 15, 0], 7.8, 2.4),
    ),
    box(frame, [0, 88, 0], [128, 8, 6], 1),
    beam(frame, 108, 70, 6.4),
    beam(roof, 114, 77, 7.4),
    box(metal, [0, 97, 5], [15, 19, 3], 1),
    box(LACQUER, [0, 97, 6], [11, 15, 2.4], 0.6),
    ball(metal, [0, 97, 7], [2.6, 4, 1], 10),
    rope((t) => [(t - 0.5) * 88, 82 - Math.sin(t * Math.PI) * 8, 7], 14, 2.3),
    [-26, 0, 26].map((x) => streamer([x, 72 + Math.abs(x) / 8, 8])),
  ]
}

/** Stands in front of three lengths of plain wall. */
function gate(theme: Theme, open: boolean): Model {
  const planks = theme.plaster ? mottled(0x6c4028, 0x845030, 9) : mottled(0x384050, 0x485064, 9)
  const leaf = [
    series(4, (t) => block(planks, [-5.5 - t * 31.5, 0, 0], [10.3, 84, 4])),
    [14, 58].map((y) => [
      box(LACQUER, [-21, y, 2], [42, 6, 2], 0.6),
      series(4, (t) => ball(theme.metal, [-5.5 - t * 31.5, y, 3], 1.6, 8)),
    ]),
    hoop(theme.metal, [-34, 36, 3.4], 4.4, 1.2),
  ]
  const light = {
    glow: 1.3,
    colour: ([, y]: Vec) =>
      multiply(rgb(theme.beyond), mix([1.6, 1.5, 1.2], [0.22, 0.07, 0.1], ramp(-30, 70, y))),
  }
  return [
    block(stone(theme.masonry, 2), [0, 0, 9], [92, 2.4, 14]),
    open
      ? [block(light, [0, 2, 4], [92, 84, 0.6]), pair(place({ at: [43, 2, 6], size: [0.25, 1, 1] }, leaf))]
      : pair(place({ at: [42.4, 2, 5] }, leaf)),
    place({ at: [0, 0, 8] }, torii(theme, theme.plaster ? VERMILION : paint(0x7c2848, 0.1))),
  ]
}

/** A low edging, over the footing that the room stands on. */
const kerb = (theme: Theme): Model =>
  place(
    { at: [0, 0, TILE / 2 + THICKNESS] },
    masonry(theme, -FOOTING, 2, 11),
    block(stone(theme.masonry, 6), [0, 0, -THICKNESS / 2 + 1], [TILE - 0.6, 8, THICKNESS + 2], 2),
  )

function cornerPost(theme: Theme, height: number): Model {
  return [
    block(stone(theme.masonry, 8), [0, -FOOTING, 0], [20, FOOTING + 12, 20], 2),
    block(theme.timber, [0, 12, 0], [15, height - 12, 15]),
    block(theme.roof, [0, height, 0], [22, 4, 22], 1.6),
    ball(theme.metal, [0, height + 8, 0], 5),
    strand(theme.metal, [2.4, 0.3], [0, height + 11, 0], [0, height + 16, 0]),
  ]
}

export function wallSprites(theme: Theme): Sprites {
  const atBack = (...model: Model[]) => place({ at: [0, 0, -TILE / 2] }, model)
  const pieces = {
    wall: atBack(wall(theme, 0)),
    "wall-banner": atBack(wall(theme, 20), banner(theme)),
    "wall-window": atBack(wall(theme, 40), roundWindow(theme)),
    "wall-torch": atBack(wall(theme, 60), bracket(theme)),
    "gate-shut": atBack(gate(theme, false)),
    "gate-open": atBack(gate(theme, true)),
  }
  const sprites: Sprites = {}
  for (const [name, model] of Object.entries(pieces)) {
    sprites[`${name}-left`] = onGrid(model, SEAMLESS, 45)
    sprites[`${name}-right`] = onGrid(model, SEAMLESS, -45)
  }
  const out = (TILE + THICKNESS) / 2
  const corner = (x: number, z: number, height: number) =>
    onGrid(place({ at: [x * out, 0, z * out] }, cornerPost(theme, height)), SEAMLESS)
  return {
    ...sprites,
    "kerb-left": onGrid(kerb(theme), SEAMLESS, -45),
    "kerb-right": onGrid(kerb(theme), SEAMLESS, 45),
    "corner-top": corner(1, -1, HEIGHT + 18),
    "corner-left": corner(-1, -1, HEIGHT + 18),
    "corner-right": corner(1, 1, HEIGHT + 18),
    "corner-bottom": corner(-1, 1, 16),
  }
}
