import {
  add,
  ball,
  bent,
  blend,
  blob,
  carve,
  clouds,
  cracks,
  type Field,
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
  tube,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import { BLACK, BRASS, COPPER, glowing, MOON, mottled, OXBLOOD, PLUSH, SOOT } from "../palette.ts"
import { drapery, type Figure, fang, grasp, HEAD_BLOCK } from "./anatomy.ts"

const FACE: Vec = [0, 1.8, 0.1]
const SHEEN = scale(MOON, 0.07)

const CRAPE: Material = {
  colour: mottled(rgb(0x352b36), 9, 0.5, 0.2),
  gloss: 0.08,
  polish: 16,
  sheen: SHEEN,
}
const LACE: Material = {
  colour: ([x, y, z]) => {
    const cell = cracks(Math.atan2(x, z) * 6.5, y * 5)
    const thread = Math.max(ramp(0.12, 0.05, cell), ramp(0.07, 0.02, Math.abs(cell - 0.42)))
    return mix(rgb(0x221e24), rgb(0x66736e), thread)
  },
  sheen: SHEEN,
}
const PALE: Material = { colour: mottled(rgb(0xb9c2b0), 4, 0.45), gloss: 0.2, polish: 40, translucency: 0.2 }
const JET: Material = { colour: SOOT, gloss: 1, polish: 90 }

function complexion(drop: number): Material {
  const colour = (point: Vec) => {
    const x = Math.abs(point[0])
    const y = point[1]
    const skin = mix(rgb(0xe6e6d2), rgb(0x8fa596), ramp(0.3, 0.7, clouds(point, 3, 0.4)))
    const socket = ramp(0.36, 0.2, Math.hypot(x - 0.32, (y - 0.17 + (x - 0.32) * 0.3) * 0.95))
    const run = noise(point[0] * 19 + 3, y * 0.8, 0) * ramp(0.24, 0.05, Math.abs(x - 0.35))
    const tears = y < 0.2 ? ramp(0.3, 0.4, run + y * 0.3) : 0
    const lips = ramp(
      1.45,
      1.1,
      Math.hypot(x / (0.25 + drop * 0.06), (y + 0.74 + drop * 0.5) / (0.12 + drop * 0.46)),
    )
    const crazed = ramp(0.04, 0, cracks(point[0] * 4, y * 3)) * 0.35
    return mix(mix(skin, scale(OXBLOOD, 0.2), lips), [0.002, 0.002, 0.002], Math.max(socket, tears, crazed))
  }
  return {
    colour,
    gloss: 0.14,
    polish: 50,
    translucency: 0.15,
    bump: (point) => clouds(point, 9, 0.3) * 0.014,
  }
}

function skull(drop: number): Field {
  const bones = blend(
    0.16,
    blob([0, 0.35, 0], [0.74, 0.85, 0.8]),
    blob([0, -0.45 - drop * 0.5, 0.2], [0.52, 0.72 + drop * 0.55, 0.58]),
    mirrored(limb([0.4, -0.13, 0.56], [0.62, 0.02, 0.2], 0.14, 0.11)),
    blob([0, -1.08 - drop, 0.5], [0.18, 0.17, 0.2]),
  )
  const gaunt = carve(
    0.14,
    bones,
    mirrored(blob([0.62, -0.58 - drop * 0.2, 0.58], [0.22, 0.33 + drop * 0.2, 0.3])),
  )
  const features = blend(
    0.07,
    gaunt,
    limb([0, 0.25, 0.74], [0, -0.26, 0.96], 0.04, 0.065),
    mirrored(blob([0.09, -0.3, 0.82], 0.06)),
    mirrored(limb([0.1, 0.5, 0.74], [0.56, 0.3, 0.52], 0.06, 0.05)),
  )
  return carve(
    0.06,
    features,
    mirrored(bent(blob([0.32, 0.17, 0.7], [0.21, 0.2 + drop * 0.05, 0.34]), (x) => (0.32 - x) * 0.3)),
    bent(
      blob([0, -0.72 - drop * 0.5, 0.7], [0.26 + drop * 0.06, 0.09 + drop * 0.5, 0.55]),
      (x) => -x * x * 1.2,
    ),
  )
}

/** A torn net hanging over the brow. */
function netting(): Model {
  const at = (across: number, down: number): Vec => {
    const reach = 0.55 + Math.sin(Math.min(1.5, down * 2.4)) * 0.42
    return [Math.sin(across) * reach * 0.92, 1.12 - down * 1.1, Math.cos(across) * reach]
  }
  return pair(
    series(26, (t, index) => {
      const hem = 0.55 + hash(index, 3) * 0.2 + Math.abs(t - 0.4) * 0.7
      return tube(
        BLACK,
        series(5, (down) => at(lerp(-2, 1.4, t) + down * hem * 0.9, down * hem)),
        0.006,
      )
    }),
  )
}

const head = once((scream: boolean): Model => {
  const drop = scream ? 0.95 : 0
  const teeth = series(8, (t, index) => {
    const x = lerp(-0.19, 0.19, t)
    const sag = x * x * (1.4 + drop * 3)
    const reach = 0.08 + drop * (0.1 + hash(index, 2) * 0.14)
    return [
      fang([x, -0.61 - sag, 0.72 - x * x * 2], [0, -reach, 0.02], 0.026),
      fang([x * 0.9, -0.86 - drop + sag * drop * 0.6, 0.64 - x * x * 2], [0, reach * 0.8, 0.02], 0.022),
    ]
  })
  const veil = drapery(
    LACE,
    [
      [0.1, 1.42],
      [0.75, 1.15],
      [1.02, 0.2],
      [1.1, -1.2],
      [1.75, -2.4],
      [2.05, -5],
    ],
    { gap: 0.15, folds: 17, depth: 0.13 },
  )
  const tiara = series(9, (t) => {
    const angle = lerp(-1.2, 1.2, t)
    const root: Vec = [Math.sin(angle) * 0.66, 0.72 + Math.cos(angle) * 0.34, 0.25 + Math.cos(angle) * 0.3]
    const reach = scale([Math.sin(angle) * 0.7, Math.cos(angle), 0], 0.75 - Math.abs(angle) * 0.22)
    return [
      fang(root, reach, 0.06, COPPER),
      ball(JET, add(root, [0, 0, 0.06]), 0.1),
      ball(PALE, add(root, reach), 0.05),
    ]
  })
  return [
    sculpt(complexion(drop), skull(drop), HEAD_BLOCK),
    ball(BLACK, [0, -0.75 - drop * 0.5, 0.25], [0.33, 0.25 + drop * 0.5, 0.25]),
    pair(
      ball(BLACK, [0.32, 0.17, 0.38], [0.24, 0.25, 0.12]),
      ball(glowing(rgb(0xc8fff0), 3), [0.31, 0.16, 0.58], scream ? 0.036 : 0.046),
    ),
    ball(CRAPE, [0, 0.55, -0.12], [0.82, 0.82, 0.8]),
    teeth,
    veil,
    netting(),
    tiara,
  ]
})

const body = once(
  (): Model => [
    place(
      { size: [1, 1, 0.75] },
      lathe(
        CRAPE,
        [
          [0.11, 1.05],
          [0.13, 1.2],
          [0.19, 1.4],
          [0.16, 1.5],
          [0.06, 1.56],
          [0.06, 1.7],
        ],
        true,
      ),
    ),
    drapery(
      CRAPE,
      [
        [0.1, 1.12],
        [0.27, 0.92],
        [0.38, 0.5],
        [0.5, 0],
      ],
      { folds: 18 },
    ),
    place(
      { size: 0.15 },
      drapery(
        LACE,
        [
          [0.75, 7.5],
          [2, 6.2],
          [2.7, 4],
        ],
        { folds: 15, gap: 0.07 },
      ),
    ),
    [0.16, 0.26].map((sag) =>
      series(25, (t) =>
        ball(
          PALE,
          [(t - 0.5) * 0.2, 1.54 - Math.sin(t * Math.PI) * sag, 0.1 + Math.sin(t * Math.PI) ** 0.5 * 0.06],
          0.01,
          8,
        ),
      ),
    ),
    hoop(BRASS, [0, 1.47, 0.15], 0.025, 0.007),
    ball(PLUSH, [0, 1.47, 0.15], 0.024),
  ],
)

function arm(lunge?: boolean): Model {
  const elbow: Vec = lunge ? [0.44, 1.3, 0.2] : [0.28, 1.12, 0.1]
  const wrist: Vec = lunge ? [0.31, 1.52, 0.35] : [0.12, 1.12, 0.28]
  return [
    tube(CRAPE, [[0.18, 1.46, 0], elbow, wrist], [0.075, 0.045, 0.034]),
    grasp(PALE, wrist, lunge ? [-0.25, 1, 0.35] : [-0.35, -1, 0.45], 0.22, 0.04),
  ]
}

/** A widow in full mourning, who has wept her eyes out. */
export const DOWAGER: Figure = {
  face: add(FACE, [0, -0.02, 0.1]),
  faceHeight: 0.48,
  build: ({ lunge, scream = false, cock = 0 }) => [
    body(),
    pair(arm(lunge)),
    place({ at: add(FACE, [0, 0, scream ? 0.08 : 0]), size: 0.18, roll: cock * 0.6, tilt: 3 }, head(scream)),
  ],
}
