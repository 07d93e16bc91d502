import {
  add,
  ball,
  bent,
  blend,
  blob,
  box,
  carve,
  clouds,
  distance,
  drum,
  type Field,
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
  pair,
  place,
  ramp,
  rgb,
  scale,
  sculpt,
  series,
  TAU,
  tube,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import {
  AMBER,
  BONE,
  BRASS,
  IRON,
  LINEN,
  mottled,
  OXBLOOD,
  PLUSH,
  SOOT,
  VERDIGRIS,
  velvet,
  WAX,
} from "../palette.ts"
import { candle } from "../props/lamps.ts"
import { drapery, drip, type Figure, glassEye, grasp, HEAD_BLOCK, IVORY } from "./anatomy.ts"

const FACE: Vec = [0, 1.74, 0.16]
const EYES: readonly Vec[] = [
  [-0.36, 0.26, 0.66],
  [0.4, 0.02, 0.7],
]

/** The grin rises at the corners, and the right side has melted downwards. */
const grin = (x: number) => x * x * 0.62 - x * 0.14

const TALLOW: Material = {
  colour: (point) => {
    const socket = Math.min(...EYES.map((centre) => distance(point, centre)))
    const skin = mix(rgb(0xd6c298), rgb(0x8f6a42), ramp(0.4, 0.75, clouds(point, 2.6, 0.25)))
    const flushed = mix(skin, rgb(0x84342a), ramp(0.42, 0.05, distance(point, [0, -0.16, 1.25])) * 0.8)
    const veined = ramp(0.035, 0, Math.abs(clouds(point, 4, 0.3) - 0.5)) * 0.35
    return mix(flushed, rgb(0x220806), Math.max(veined, ramp(0.47, 0.24, socket)))
  },
  gloss: 0.35,
  polish: 55,
  translucency: 0.3,
  bump: (point) => clouds(point, 7, 0.2) * 0.045,
}

function flesh(drop: number): Field {
  const mass = blend(
    0.2,
    blob([0, 0.3, 0], [0.86, 0.9, 0.88]),
    blob([0, -0.55 - drop * 0.45, 0.12], [0.98, 0.72 + drop * 0.5, 0.86]),
    blob([0.04, -1.05 - drop, 0.6], [0.42, 0.26, 0.36]),
    blob([0, -1.25 - drop * 0.8, 0.1], [0.85, 0.36, 0.66]),
  )
  const features = blend(
    0.1,
    mass,
    blob([-0.56, -0.08, 0.6], [0.33, 0.22, 0.3]),
    blob([0.6, -0.28, 0.6], [0.32, 0.2, 0.3]),
    blob([-0.84, -0.85, 0.25], [0.27, 0.5, 0.36]),
    blob([0.86, -1.05, 0.25], [0.28, 0.62, 0.36]),
    limb([0, 0.35, 0.82], [0.02, -0.12, 1.14], 0.08, 0.17),
    mirrored(blob([0.18, -0.19, 0.98], 0.11)),
    mirrored(blob([0.9, 0.15, -0.05], [0.13, 0.3, 0.18])),
  )
  const hollowed = carve(
    0.07,
    features,
    ...EYES.map((centre) => blob(add(centre, [0, 0, 0.14]), [0.26, 0.24, 0.3])),
    bent(blob([0, -0.62 - drop * 0.5, 0.75], [0.72, 0.19 + drop * 0.52, 0.72]), grin),
    mirrored(blob([0.13, -0.29, 1.07], 0.045)),
  )
  const runs = series(13, (t, index) => {
    const x = lerp(-0.85, 0.85, t)
    const low = index % 4 === 1 ? 0.62 : 0.5 - hash(index, 4) * (Math.abs(x) > 0.62 ? 0.7 : 0.1)
    return limb(add(frontOf(features, x * 0.9, 0.85), [0, 0, -0.02]), frontOf(features, x, low), 0.035, 0.055)
  })
  const brows = [
    limb([-0.1, 0.4, 0.88], [-0.62, 0.62, 0.6], 0.11, 0.08),
    limb([0.12, 0.3, 0.9], [0.66, 0.3, 0.66], 0.11, 0.09),
  ]
  return blend(0.07, hollowed, ...brows, ...runs)
}

function hat(): Model {
  const felt: Material = {
    colour: mottled(rgb(0x2b2523), 3),
    gloss: 0.1,
    polish: 14,
    sheen: scale(AMBER, 0.04),
  }
  const candles = series(7, (_, index) => {
    const angle = (index / 7) * TAU + 0.2
    const foot: Vec = [Math.sin(angle) * 0.68, 1.25, Math.cos(angle) * 0.68]
    const rim: Vec = [Math.sin(angle) * 0.88, 1.26, Math.cos(angle) * 0.88]
    return [
      place({ at: foot, size: 5.2 }, candle(0.05 + hash(index, 2) * 0.09)),
      ball(WAX, mix(foot, rim, 0.4), [0.24, 0.08, 0.24]),
      drip(WAX, rim, 0.3 + hash(index, 7) * 0.7, 0.05),
      drip(WAX, add(rim, [0.12, 0, -0.02]), 0.15 + hash(index, 8) * 0.3, 0.04),
    ]
  })
  return [
    lathe(felt, [
      [0.8, 0],
      [1.25, 0.02],
      [1.36, 0.14],
      [1.2, 0.1],
      [0.84, 0.12],
      [0.78, 0.7],
      [0.88, 1.25],
      [0, 1.25],
    ]),
    drum(PLUSH, [0, 0.12, 0], 0.86, 0.26, 0.83),
    candles,
  ]
}

const head = once((scream: boolean): Model => {
  const drop = scream ? 0.75 : 0
  const field = flesh(drop)
  const teeth = series(11, (t, index) => {
    const x = lerp(-0.58, 0.58, t)
    const z = 0.9 - x * x * 0.75
    const size: Vec = [0.1, 0.2 + hash(index, 5) * (0.07 + drop * 0.2), 0.07]
    const sag = x * x * (0.25 + drop * 0.75)
    const tooth = (y: number) =>
      place(
        { at: [x, y + grin(x), z], turn: x * 60, roll: hash(index, 3) * 20 - 10 },
        box(IVORY, [0, 0, 0], size, 0.035),
      )
    return [tooth(-0.5 - sag * 0.8), index === 3 ? [] : tooth(-0.79 - drop + sag * 1.1)]
  })
  const runs = series(9, (t, index) => {
    const x = lerp(-0.9, 0.92, t)
    const from = add(frontOf(field, x, -1.15 - drop * (1 - Math.abs(x))), [0, 0, -0.05])
    return drip(TALLOW, from, 0.25 + hash(index, 9) * 0.6, 0.055)
  })
  const strands = [-0.42, 0.2, 0.47].map((x) => {
    const z = 0.97 - x * x * 0.7
    return tube(
      TALLOW,
      [
        [x, grin(x) - 0.42, z],
        [x + 0.03, grin(x) - 0.8 - drop * (1 - x * x), z],
      ],
      [0.055, 0.014, 0.012, 0.05],
    )
  })
  const furnace: Material = {
    colour: (point) =>
      mix(
        scale(OXBLOOD, 0.02),
        rgb(0xff5a1a),
        (ramp(0.85, 0, Math.hypot(point[0], point[1] + 0.8 + drop * 0.9)) * clouds(point, 6, 0.3) * 1.5) ** 3,
      ),
    glow: scream ? 2.5 : 0.4,
  }
  return [
    sculpt(TALLOW, field, HEAD_BLOCK),
    ball(furnace, [0, -0.6 - drop * 0.5, 0.25], [0.74, 0.4 + drop * 0.5, 0.25]),
    EYES.map((centre, index) => glassEye(centre, 0.19 - index * 0.03, AMBER, scream ? 0.1 : 0.18)),
    hoop(BRASS, [-0.36, 0.26, 0.95], 0.25, 0.02),
    tube(
      BRASS,
      [
        [-0.6, 0.2, 0.95],
        [-0.95, -0.4, 0.8],
        [-1.1, -1.4, 0.6],
      ],
      0.012,
    ),
    teeth,
    runs,
    strands,
    place({ at: [0, 0.76, 0.02], roll: -7, tilt: -4 }, hat()),
  ]
})

const body = once((): Model => {
  const waistcoat: Material = {
    colour: ([x, y]) => scale(VERDIGRIS, Math.sin(x * 110) * Math.sin(y * 80) > 0.3 ? 0.45 : 0.2),
    gloss: 0.08,
  }
  const ermine: Material = {
    colour: ([x, y, z]) => mix(scale(BONE, 0.45), SOOT, ramp(0.72, 0.8, noise(x * 38, y * 20, z * 38))),
    bump: (point) => clouds(point, 70, 0.3) * 0.012,
  }
  const trunk = blend(0.15, blob([0, 0.98, 0.08], [0.42, 0.42, 0.4]), blob([0, 1.36, 0], [0.4, 0.26, 0.28]))
  const links = series(23, (t, index) => {
    const angle = lerp(-1.5, 1.5, t)
    const at = add(frontOf(trunk, Math.sin(angle) * 0.24, 1.5 - Math.cos(angle) * 0.33), [0, 0, 0.03])
    return place(
      { at, tilt: -25 },
      index % 2 ? hoop(BRASS, [0, 0, 0], 0.024, 0.007) : ball(BRASS, [0, 0, 0], [0.03, 0.03, 0.014]),
    )
  })
  return [
    sculpt(waistcoat, trunk, { from: [-0.6, 0.4, -0.5], to: [0.6, 1.8, 0.6], grain: 0.02 }),
    place(
      { size: [1, 1, 0.8] },
      drapery(
        PLUSH,
        [
          [0.2, 1.64],
          [0.46, 1.48],
          [0.52, 1.1],
          [0.55, 0.6],
          [0.6, 0.1],
        ],
        { gap: 0.1, depth: 0.07 },
      ),
    ),
    pair(
      tube(
        ermine,
        [
          [0, 1.66, -0.2],
          [0.27, 1.6, 0.02],
          [0.33, 1.35, 0.25],
          [0.33, 0.95, 0.36],
          [0.36, 0.14, 0.4],
        ],
        [0.1, 0.075, 0.055, 0.06],
      ),
      tube(
        velvet(rgb(0x35302c)),
        [
          [0.17, 0.75, 0.08],
          [0.19, 0.4, 0.12],
          [0.19, 0.1, 0.08],
        ],
        [0.17, 0.12, 0.08],
      ),
      ball(IRON, [0.2, 0.06, 0.18], [0.09, 0.07, 0.18]),
    ),
    links,
    hoop(BRASS, [0, 1.06, 0.5], 0.07, 0.018),
    ball({ colour: rgb(0xb02420), gloss: 1, polish: 90 }, [0, 1.06, 0.5], [0.06, 0.06, 0.025]),
    series(3, (t) => ball(BRASS, frontOf(trunk, 0, 0.72 + t * 0.2), 0.018)),
    series(6, (t, index) => {
      const x = lerp(-0.17, 0.19, t)
      const run = series(4, (down) => frontOf(trunk, x, 1.52 - down * (0.12 + hash(index, 6) * 0.2)))
      return tube(WAX, run, [0.03, 0.012, 0.016])
    }),
  ]
})

function arm(lunge?: boolean): Model {
  const elbow: Vec = lunge ? [0.58, 1.22, 0.2] : [0.6, 1.1, 0.02]
  const wrist: Vec = lunge ? [0.38, 1.46, 0.42] : [0.58, 0.84, 0.2]
  return [
    tube(PLUSH, [[0.38, 1.45, 0], elbow, mix(elbow, wrist, 0.75)], [0.14, 0.125, 0.1]),
    tube(LINEN, [mix(elbow, wrist, 0.8), wrist], [0.085, 0.055]),
    grasp(WAX, wrist, lunge ? [-0.35, 1, 0.4] : [-0.1, -1, 0.4], 0.19, 0.075),
    drip(WAX, wrist, 0.2, 0.012),
  ]
}

/** A wax mayor, melting under his own candles. */
export const ALDERMAN: Figure = {
  face: add(FACE, [0, 0, 0.1]),
  faceHeight: 0.52,
  build: ({ lunge, scream = false, cock = 0 }) => [
    body(),
    pair(arm(lunge)),
    place(
      { at: add(FACE, [0, 0.03, scream ? 0.1 : 0]), size: 0.2, roll: cock, tilt: scream ? -4 : 6 },
      head(scream),
    ),
  ],
}
