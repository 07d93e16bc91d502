import {
  add,
  along,
  brightness,
  type Colour,
  clamp,
  clouds,
  decal,
  type Material,
  mix,
  multiply,
  noise,
  oval,
  ramp,
  rgb,
  type Stroke,
  scale,
  series,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import { polar, polygon } from "../../../shared/bake/sheet/index.ts"
import { BLOOD, INK } from "./palette.ts"

// Faces are painted in a head's own units: the eyes are at y = 0, the mouth at -6.6 and the chin at -12.

export interface Eye {
  readonly iris?: number
  readonly white?: number
  /** The iris burns, and so shows even on a small sprite. */
  readonly burns?: boolean
}

export interface Face {
  readonly skin: number
  /** The eye at +x, and the other if it differs. */
  readonly eye: Eye
  readonly otherEye?: Eye
  readonly brows?: number
  /** How far the brows dip towards the nose. Below 0 they plead. */
  readonly scowl?: number
  readonly mouth: keyof typeof MOUTHS
  readonly lips?: number
  /** How dark the eye sockets are, from 0 to 1. */
  readonly weary?: number
  /** How dark the jaw is, from 0 to 1. */
  readonly stubble?: number
  /** Painted on both sides. */
  readonly lines?: readonly Stroke[]
  readonly marks?: readonly Stroke[]
  readonly burning?: readonly Stroke[]
}

const GULLET = 0x2c0810
const ENAMEL = 0xf2ecd8

const MOUTHS = {
  grim: (lips: number): Stroke[] => [
    [lips, "M0 -6.1L.8 -5.9L2.6 -6.8Q1.4 -7.6 0 -7.6Z"],
    [GULLET, "M0 -6.65Q1.4 -6.5 2.8 -6.95", 0.26],
  ],
  smirk: (lips: number): Stroke[] => [
    [lips, "M0 -5.9L.8 -5.55L2.8 -6.2Q1.7 -7.9 0 -7.9Z"],
    [GULLET, "M0 -6.7Q1.7 -6.7 3 -6", 0.24],
  ],
  grin: (lips: number): Stroke[] => [
    [lips, "M0 -6.1Q2.2 -6.1 3.9 -5.3Q2.8 -8.1 0 -8.1", 0.6],
    [GULLET, "M0 -6.1Q2.2 -6.1 3.9 -5.3Q2.8 -8.1 0 -8.1Z"],
    [ENAMEL, "M0 -6.3Q2 -6.3 3.4 -5.7Q2.3 -7.4 0 -7.4Z"],
    [0x6a5040, "M0 -6.2V-7.4M1 -6.2V-7.3M1.9 -6.1V-7M2.7 -5.9V-6.5", 0.12],
  ],
  fangs: (lips: number): Stroke[] => [
    [lips, "M0 -6.1L2 -5.7L3.2 -6.3Q2.2 -8.6 0 -8.6", 0.6],
    [GULLET, "M0 -6.1L2 -5.7L3.2 -6.3Q2.2 -8.6 0 -8.6Z"],
    [ENAMEL, "M0 -6.2L2.5 -5.9L1.9 -8.7L1.3 -6.8H0Z"],
  ],
  gaping: (lips: number): Stroke[] => [
    [lips, oval(0, -7.6, 2.9, 2.5)],
    [GULLET, oval(0, -7.6, 2.4, 2)],
    [ENAMEL, "M.1 -5.8H.9V-6.7H.1ZM1.1 -6H1.7V-6.8H1.1Z"],
  ],
}

export const BLACK_EYE: Eye = { white: 0x030205 }

const LIDS = "M1.7 -.3Q3.2 1.5 5.5 .4Q4 -1.5 1.7 -.3Z"

function half(face: Face, { iris, white = 0xe8e0d8 }: Eye): Stroke[] {
  const { brows = INK, scowl = 0.8, lips = 0x8c5450, lines = [] } = face
  const coloured: Stroke[] = iris
    ? [
        [iris, oval(3.55, 0.05, 0.82)],
        [INK, oval(3.55, 0.05, 0.36)],
      ]
    : []
  return [
    ...lines,
    [white, LIDS],
    ...coloured,
    [0xffffff, oval(3.2, 0.25, 0.17)],
    [INK, "M1.6 -.35Q3.2 1.55 5.8 .4", 0.36],
    [brows, `M1 ${2 - scowl}L4.6 2.3L6.3 ${1.2 + scowl / 2}L4.6 3.05L1.1 ${2.9 - scowl}Z`],
    [GULLET, oval(0.95, -4.35, 0.45, 0.22)],
    ...MOUTHS[face.mouth](lips),
  ]
}

/** The path of a five-pointed star that points towards -y. */
export const pentagram = (radius: number, y = 0): string =>
  polygon(series(5, (_, index) => polar(0.75 + index * 0.4, radius)).map(([across, up]) => [across, up + y]))

/** Cut into every disciple's brow. */
export const BLEEDING_PENTAGRAM: readonly Stroke[] = [
  [BLOOD, `${pentagram(2.6, 5.5)}${oval(0, 5.5, 2.7)}`, 0.4],
  [BLOOD, "M0 2.8V.6Q.1 -.8 .9 -2.2M-1.7 3.4V1.9M2 3.6V2.4", 0.42],
]

export function complexion(face: Face): Material {
  const { skin, eye, otherEye = eye, weary = 0.4, stubble = 0, marks = [], burning = [] } = face
  const side = (each: Eye) => ({
    features: decal(skin, 13, half(face, each)),
    fire: decal(
      0,
      13,
      each.burns
        ? [
            [each.iris ?? 0, LIDS],
            [0, oval(3.55, 0.05, 0.22, 0.6)],
          ]
        : [],
    ),
  })
  const [left, right] = [side(eye), side(otherEye)]
  const [marked, lit, bare] = [decal(0, 13, marks), decal(0, 13, burning), rgb(skin)]
  const colour = (point: Vec): Colour => {
    const [x, y, z] = point
    if (z < 1) return bare
    const { features, fire } = x > 0 ? left : right
    const folded: Vec = [Math.abs(x), y, z]
    const mark = marked(point)
    const socket = weary * ramp(3, 1.3, Math.hypot((folded[0] - 3.5) * 0.85, y + 0.2))
    const beard = stubble * ramp(-4.2, -5.6, y - x * x * 0.04) * (0.6 + noise(x * 4, y * 3, 0) * 0.6)
    const base = brightness(mark) > 0 ? mark : features(folded)
    const shaded = multiply(base, mix([1, 1, 1], [0.16, 0.11, 0.16], clamp(socket + beard)))
    return along(scale(shaded, 0.85 + clouds(point, 0.6) * 0.3), add(fire(folded), lit(point)), 7)
  }
  return { colour, gloss: 0.07, polish: 24, translucency: 0.2 }
}
