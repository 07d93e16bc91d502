import {
  add,
  along,
  ball,
  blend,
  blob,
  carve,
  clamp,
  clouds,
  cracks,
  curve,
  fraction,
  frontOf,
  hash,
  hoop,
  lerp,
  limb,
  type Material,
  type Model,
  mirrored,
  mix,
  noise,
  once,
  type Placement,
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
import { BLACK, glowing, MOON, mottled, OXBLOOD, SOOT } from "../palette.ts"
import { type Figure, fang, glassEye, grasp, HEAD_BLOCK, type Pose } from "./anatomy.ts"

const FACE: Vec = [0, -0.72, 0.45]

/** Each eye's x, y and radius. */
const EYES: readonly Vec[] = [
  [-0.37, 0.08, 0.21],
  [0.37, 0.08, 0.21],
  [0.02, 0.52, 0.17],
  [-0.43, 0.58, 0.115],
  [0.45, 0.55, 0.13],
  [-0.54, -0.31, 0.095],
  [0.52, -0.33, 0.11],
  [-0.18, 0.88, 0.08],
  [0.25, 0.87, 0.07],
]

const PITCH: Material = {
  colour: mottled(rgb(0x2c2a2c), 30),
  gloss: 0.12,
  polish: 36,
  sheen: scale(MOON, 0.07),
  bump: (point) => clouds(point, 45) * 0.008,
}
const CHINA: Material = { colour: mottled(rgb(0xbdbbae), 3, 0.5), gloss: 0.4, polish: 80 }

const PORCELAIN: Material = {
  colour: (point) => {
    const [x, y] = point
    const wobble = noise(x * 9, y * 9, 0) * 0.22
    const broken = ramp(0.04, 0.012, cracks(x * 1.7 + wobble + 3, y * 1.3 + wobble))
    const crazed = ramp(0.05, 0, cracks(x * 7 + wobble, y * 7)) * 0.3
    let soot = Math.max(broken, crazed)
    for (const [eyeX, eyeY, radius] of EYES) {
      const ring = ramp(1.55, 1.05, Math.hypot((x - eyeX) * 0.9, y - eyeY) / radius)
      const tears =
        ramp(radius, 0, Math.abs(x - eyeX)) * ramp(eyeY - radius * 4.5, eyeY, y) * noise(x * 30, y, 0)
      soot = Math.max(soot, ring, y < eyeY ? clamp(tears * 1.8) : 0)
    }
    const glaze = mix(rgb(0xe4dfd0), rgb(0x7f8a7c), ramp(0.35, 0.8, clouds(point, 3, 0.6)))
    const lips = ramp(1.1, 0.9, Math.hypot(x / 0.22, (y + 0.66) / 0.13))
    return mix(mix(glaze, OXBLOOD, lips), scale(SOOT, 0.4), soot)
  },
  gloss: 0.5,
  polish: 120,
}

const SHELL = blend(
  0.16,
  blob([0, 0.22, 0], [0.88, 0.95, 0.72]),
  blob([0, -0.42, 0.08], [0.62, 0.7, 0.6]),
  mirrored(blob([0.38, -0.3, 0.38], 0.27)),
  limb([0, 0.1, 0.62], [0, -0.3, 0.76], 0.03, 0.07),
  blob([0, -0.95, 0.32], 0.2),
)

/** The jagged line along which the mask breaks open. */
const split = (x: number) => -0.66 + x * x * 0.35 + Math.abs(fraction(x * 4 + 0.5) - 0.5) * 0.12

function eyesOf(scream: boolean): Model {
  return EYES.map(([x, y, radius]) => {
    return glassEye(
      add(frontOf(SHELL, x, y), [0, 0, -radius * 0.7]),
      radius,
      rgb(0x8cffd8),
      scream ? 0.11 : 0.22,
    )
  })
}

const head = once((scream: boolean): Model => {
  const sockets = EYES.map(([x, y, radius]) =>
    blob(frontOf(SHELL, x, y), [radius * 1.15, radius * 0.9, radius]),
  )
  const mask = carve(0.04, SHELL, ...sockets)
  const drop = scream ? 0.85 : 0.13
  const piece = (side: number) => {
    return sculpt(PORCELAIN, (x, y, z) => Math.max(mask(x, y, z), (split(x) - y) * side * 0.8), HEAD_BLOCK)
  }
  const needles = series(15, (t, index) => {
    const x = lerp(-0.52, 0.52, t)
    const root = add(frontOf(SHELL, x, split(x)), [0, 0.02, -0.06])
    const reach = (0.25 + hash(index, 1) * 0.3) * (drop * 0.7 + 0.3)
    return [
      fang(root, [-x * 0.1, -reach, 0.05], 0.03),
      fang(add(root, [0.03, -drop - 0.04, 0]), [-x * 0.1, reach * 0.8, 0.05], 0.028),
    ]
  })
  const hair = series(34, (t, index) => {
    const outward: Vec = [Math.cos(lerp(-0.9, 4, t)), Math.sin(lerp(-0.9, 4, t)), 0]
    const root = along([0, 0.15, -0.2], outward, 0.8)
    const bend = along(root, outward, 0.3 + hash(index, 2) * 0.3)
    return tube(
      PITCH,
      [root, bend, add(along(bend, outward, 0.3), [hash(index, 3) - 0.5, -hash(index, 4) * 0.9, 0.2])],
      [0.09, 0.04, 0.004],
    )
  })
  return [
    piece(1),
    place({ at: [0, -drop, 0] }, piece(-1)),
    ball(glowing(OXBLOOD, 0.12), [0, -0.6 - drop / 2, 0.05], [0.55, 0.3 + drop / 2, 0.3]),
    pair(
      tube(
        PITCH,
        [
          [0.66, -0.4, 0.1],
          [0.58, -0.5 - drop / 2, 0.15],
          [0.55, -0.55 - drop, 0.15],
        ],
        [0.09, 0.05, 0.08],
      ),
    ),
    needles,
    eyesOf(scream),
    hair,
  ]
})

function leg(hip: Vec, knee: Vec, wrist: Vec, fingers: Vec): Model {
  return [
    tube(PITCH, [hip, knee], [0.065, 0.035, 0.045]),
    tube(PITCH, [knee, wrist], [0.042, 0.032, 0.018]),
    ball(CHINA, knee, 0.05),
    grasp(CHINA, wrist, fingers, 0.2, 0.045),
  ]
}

const body = once((): Model => {
  const spine: Vec[] = [
    [0, -0.62, 0.36],
    [0, -0.38, 0.15],
    [0, -0.34, -0.2],
    [0, -0.28, -0.6],
    [0, -0.3, -0.9],
  ]
  const ribs = series(7, (t) =>
    hoop(PITCH, curve(spine, 0.25 + t * 0.35), 0.17 + Math.sin(t * 3) * 0.03, 0.022),
  )
  return [
    tube(PITCH, spine, [0.06, 0.16, 0.17, 0.09, 0.17]),
    ribs,
    pair(
      leg([0.12, -0.35, 0], [0.62, -0.66, 0.1], [0.88, -0.12, 0.2], [1, 0.5, 0.3]),
      leg([0.1, -0.3, -0.7], [0.6, -0.6, -0.6], [0.8, -0.1, -0.8], [1, 0.5, -0.4]),
    ),
  ]
})

const headPlacement = (cock: number): Placement => ({ at: FACE, size: 0.24, roll: cock, tilt: 6 })

/** All that shows of Blink in the dark. */
export function blinkEyes({ cock = 0 }: Pose): Model {
  const lit = EYES.map(([x, y, radius]) => {
    const at = frontOf(SHELL, x, y)
    return [
      ball(glowing(rgb(0x8cffd8), 2.6), at, [radius, radius * 0.7, 0.02]),
      ball(BLACK, add(at, [0, 0, 0.03]), [radius * 0.3, radius * 0.5, 0.02]),
    ]
  })
  return place(headPlacement(cock), lit)
}

/** A soot-black crawler behind a doll's mask. It hangs from its origin. */
export const BLINK: Figure = {
  face: add(FACE, [0, -0.02, 0.1]),
  faceHeight: 0.56,
  build: ({ lunge, scream = false, cock = 0 }) => [
    body(),
    pair(
      lunge
        ? leg([0.12, -0.42, 0.15], [0.66, -0.5, 0.35], [0.38, -0.92, 0.62], [-0.1, 0.5, 0.6])
        : leg([0.12, -0.42, 0.15], [0.45, -0.8, 0.3], [0.5, -0.14, 0.62], [0.3, 0.5, 1]),
      leg([0.1, -0.4, -0.2], [0.36, -0.95, -0.1], [0.3, -1.2, 0.3], [-0.1, -1, 0.6]),
    ),
    place(headPlacement(cock), head(scream)),
  ],
}
