import {
  add,
  ball,
  blend,
  blob,
  box,
  type Colour,
  carve,
  clouds,
  cracks,
  flipped,
  frontOf,
  hash,
  hoop,
  lathe,
  lerp,
  limb,
  type Material,
  type Model,
  mirrored,
  mix,
  noise,
  once,
  type Point2,
  pair,
  place,
  prism,
  ramp,
  rgb,
  scale,
  sculpt,
  series,
  sheet,
  TAU,
  tube,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import { BLACK, BONE, BRASS, glowing, LINEN, OXBLOOD, SOOT, velvet } from "../palette.ts"
import { type Figure, glassEye, grasp, HEAD_BLOCK, IVORY } from "./anatomy.ts"

const FACE: Vec = [0, 1.74, 0.1]
const RED = rgb(0x8c211f)
const GREEN = rgb(0x336d60)

const LIMEWOOD: Material = {
  colour: ([x, y, z]) => scale(rgb(0xb08c5c), 0.5 + noise(x * 45, y * 45, z * 3) * 0.5),
  gloss: 0.15,
  polish: 40,
}
const MOTLEY: Material = {
  colour: (point) => {
    const [x, y] = point
    const odd = (Math.floor(x * 11 + y * 6.5) + Math.floor(x * 11 - y * 6.5)) & 1
    return scale(odd ? RED : rgb(0xb99a62), 0.35 + clouds(point, 12) * 0.8)
  },
  bump: (point) => clouds(point, 22, 0.3) * 0.02,
}

/** The height of the grin's upper edge. */
const smile = (x: number) => -0.5 + x * x * 0.72

const GREASEPAINT: Material = {
  colour: (point) => {
    const x = Math.abs(point[0])
    const y = point[1]
    let paint = mix(BONE, RED, ramp(0.17, 0.14, Math.hypot(x - 0.56, y + 0.03)))
    paint = mix(
      paint,
      point[0] < 0 ? GREEN : RED,
      ramp(1.02, 0.96, Math.abs(x - 0.35) / 0.2 + Math.abs(y - 0.35) / 0.62),
    )
    paint = mix(paint, SOOT, ramp(0.3, 0.25, Math.hypot(x - 0.35, y - 0.3)))
    const lips = Math.abs(y - smile(x) + 0.14 - x * x * 0.2) < 0.25 - x * x * 0.3
    if (lips || point[2] > 1.25) paint = RED
    const grain = noise(point[0] * 42, y * 2.5, point[2] * 42)
    const chipped = ramp(0.57, 0.6, clouds(point, 4.5, 0.5))
    const splits = ramp(0.025, 0, cracks(point[0] * 2.2 + grain * 0.04, y * 0.55 + 7))
    return scale(mix(paint, rgb(0x80552e), chipped), (0.65 + grain * 0.35) * (1 - splits * 0.9))
  },
  gloss: 0.3,
  polish: 50,
  bump: ([x, y, z]) => noise(x * 30, y * 2.5, z * 30) * 0.006,
}

const BLOCK = blend(
  0.1,
  blob([0, 0.25, 0], [0.8, 0.92, 0.8]),
  blob([0, -0.4, 0.1], [0.72, 0.72, 0.72]),
  mirrored(blob([0.52, -0.02, 0.5], [0.27, 0.2, 0.26])),
  limb([0, -0.85, 0.45], [0, -1.3, 0.85], 0.3, 0.09),
)

const carving = once(() => {
  const skull = blend(
    0.06,
    carve(0.05, BLOCK, mirrored(blob([0.35, 0.3, 0.76], [0.24, 0.25, 0.26]))),
    limb([0, 0.25, 0.76], [0, 0.05, 1.15], 0.08, 0.11),
    limb([0, 0.05, 1.15], [0, -0.24, 1.42], 0.11, 0.03),
  )
  const above = (x: number, y: number, z: number) => Math.max(skull(x, y, z), (smile(x) - y) * 0.7)
  const below = (x: number, y: number, z: number) => {
    return Math.max(BLOCK(x, y, z), (y - smile(x) + 0.26 - x * x * 0.45) * 0.6, -z - 0.1)
  }
  const teeth = (jaw: boolean) =>
    series(12, (t, index) => {
      const x = lerp(-0.58, 0.58, t)
      const root = add(frontOf(BLOCK, x, smile(x)), [0, jaw ? -0.28 + x * x * 0.45 : 0.02, -0.07])
      const height = 0.17 + hash(index, 8) * 0.08 - x * x * 0.2
      const peg: Point2[] = [
        [-0.05, 0],
        [-0.045, height * 0.65],
        [0, height],
        [0.045, height * 0.65],
        [0.05, 0],
      ]
      return place({ at: root, turn: x * 65, roll: jaw ? 0 : 180 }, prism(IVORY, peg, -0.04, 0.03))
    })
  return {
    skull: [sculpt(GREASEPAINT, above, HEAD_BLOCK), teeth(false)],
    jaw: [sculpt(GREASEPAINT, below, HEAD_BLOCK), teeth(true)],
  }
})

function bell(at: Vec, radius: number): Model {
  return place(
    { at, size: radius },
    ball(BRASS, [0, 0, 0], 1),
    box(BLACK, [0, -0.55, 0.45], [0.18, 0.7, 0.9]),
    place({ tilt: 90 }, hoop(BRASS, [0, 0, 0], 1, 0.1)),
  )
}

function cap(): Model {
  const horn = (colour: Colour, path: Vec[]) => [
    tube({ ...velvet(colour), bump: (point) => clouds(point, 4) * 0.12 }, path, [0.46, 0.36, 0.2, 0.05]),
    bell(add(path.at(-1) as Vec, [0, -0.2, 0]), 0.2),
  ]
  return [
    horn(RED, [
      [-0.35, 0.8, -0.1],
      [-1, 1.45, 0],
      [-1.65, 1.3, 0.15],
      [-1.85, 0.6, 0.3],
    ]),
    horn(RED, [
      [0.35, 0.8, -0.1],
      [1, 1.35, 0],
      [1.6, 1.05, 0.15],
      [1.7, 0.35, 0.3],
    ]),
    horn(GREEN, [
      [0, 0.9, 0],
      [0, 1.7, -0.1],
      [0.25, 2.15, 0.3],
      [0.45, 1.85, 0.8],
    ]),
    place({ at: [0, 0.78, 0], tilt: 78 }, hoop(BRASS, [0, 0, 0], 0.68, 0.08)),
  ]
}

const head = once((scream: boolean): Model => {
  const drop = scream ? 0.72 : 0.04
  return [
    carving().skull,
    place({ at: [0, -drop, 0.02], roll: scream ? 6 : 0 }, carving().jaw),
    ball(glowing(OXBLOOD, 0.06), [0, -0.5 - drop / 2, 0], [0.6, 0.4 + drop / 2, 0.42]),
    pair(
      glassEye([0.35, 0.3, 0.58], 0.21, rgb(0xff6a3a), scream ? 0.1 : 0.2),
      tube(
        { colour: SOOT, gloss: 0.2 },
        [
          [0.08, 0.42, 0.82],
          [0.36, 0.64, 0.72],
          [0.66, 0.66, 0.42],
        ],
        [0.04, 0.075, 0.02],
      ),
      tube(
        BRASS,
        [
          [0.76, -0.15, 0.28],
          [0.66, -0.4 - drop, 0.32],
        ],
        0.04,
      ),
      ball(BRASS, [0.76, -0.15, 0.28], 0.1),
      ball(BRASS, [0.66, -0.4 - drop, 0.32], 0.08),
    ),
    cap(),
  ]
})

function jointed(top: Vec, middle: Vec, end: Vec, cloth: Material): Model {
  return [
    tube(cloth, [top, mix(top, middle, 0.75)], [0.06, 0.085, 0.045]),
    ball(LIMEWOOD, middle, 0.05),
    tube(LIMEWOOD, [mix(middle, end, 0.15), mix(middle, end, 0.9)], [0.04, 0.036, 0.024]),
    ball(BRASS, end, 0.03),
  ]
}

function arm(elbow: Vec, wrist: Vec, fingers: Vec): Model {
  return [
    jointed([0.22, 1.42, 0], elbow, wrist, velvet(GREEN)),
    grasp(LIMEWOOD, wrist, fingers, 0.2),
    tube(LINEN, [wrist, add(wrist, [-0.03, 0.9, -0.1])], [0.002, 0.002, 0.0005]),
  ]
}

const body = once((): Model => {
  const ruff = sheet(LINEN, [160, 4], (u, v) => {
    const reach = 0.05 + v * 0.24
    return [
      Math.sin(u * TAU) * reach,
      1.52 + Math.sin(u * TAU * 20) * 0.035 * v - Math.cos(u * TAU) * 0.07 * v,
      Math.cos(u * TAU) * reach,
    ]
  })
  const skirt = series(8, (_, index) => {
    const point = tube(
      velvet(index % 2 ? GREEN : RED),
      [
        [0, 1, 0.07],
        [0, 0.88, 0.17],
        [0, 0.76, 0.21],
      ],
      [0.06, 0.05, 0.008],
    )
    return place({ turn: index * 45 }, point, bell([0, 0.73, 0.21], 0.028))
  })
  const leg = (colour: Colour, knee: Vec, ankle: Vec) => [
    jointed([0.09, 0.92, 0], knee, ankle, velvet(colour)),
    place(
      { at: ankle, turn: 25 },
      tube(
        velvet(colour),
        [
          [0, -0.04, -0.02],
          [0, -0.08, 0.14],
          [0, 0.02, 0.26],
        ],
        [0.05, 0.04, 0.008],
      ),
      bell([0, 0.04, 0.27], 0.025),
    ),
  ]
  return [
    place(
      { size: [1, 1, 0.72] },
      lathe(
        MOTLEY,
        [
          [0.14, 0.92],
          [0.12, 1.05],
          [0.2, 1.28],
          [0.22, 1.42],
          [0.03, 1.52],
        ],
        true,
      ),
    ),
    tube(
      LIMEWOOD,
      [
        [0, 1.45, 0],
        [0, 1.65, 0.05],
      ],
      0.04,
    ),
    ruff,
    skirt,
    leg(RED, [0.22, 0.55, 0.16], [0.14, 0.13, -0.02]),
    flipped(leg(GREEN, [0.08, 0.52, 0.1], [0.24, 0.13, 0])),
  ]
})

/** A jester marionette that nobody is working. */
export const CLAPPER: Figure = {
  face: add(FACE, [0, 0, 0.1]),
  faceHeight: 0.5,
  build: ({ lunge, scream = false, cock = 0 }) => [
    body(),
    lunge
      ? pair(arm([0.52, 1.28, 0.18], [0.33, 1.48, 0.38], [-0.3, 1, 0.4]))
      : [
          arm([0.52, 1.42, 0.05], [0.56, 1.72, 0.2], [0.2, -0.3, 1]),
          flipped(arm([0.48, 1.3, 0], [0.46, 1, 0.12], [0, -1, 0.3])),
        ],
    place({ at: add(FACE, [0, 0, scream ? 0.1 : 0]), size: 0.19, roll: cock, tilt: 5 }, head(scream)),
  ],
}
