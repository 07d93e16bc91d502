import {
  add,
  aim,
  type Block,
  ball,
  type Colour,
  clamp,
  cracks,
  curve,
  lerp,
  type Material,
  type Model,
  mix,
  noise,
  type Point2,
  place,
  ramp,
  rgb,
  scale,
  series,
  sheet,
  TAU,
  tube,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import { BLACK, BONE, mottled } from "../palette.ts"

export interface Pose {
  /** Arms out to seize the viewer. */
  readonly lunge?: boolean
  /** Jaws wide. */
  readonly scream?: boolean
  /** Degrees that the head is cocked to one side. */
  readonly cock?: number
}

/** A monster, facing +z with its origin where it meets the floor or ceiling. */
export interface Figure {
  readonly build: (pose: Pose) => Model
  /** The middle of the face, for cameras and lights to aim at. */
  readonly face: Vec
  /** Chin to crown, without any hat. */
  readonly faceHeight: number
}

/** Holds any head, which is sculpted with a radius of about 1. */
export const HEAD_BLOCK: Block = { from: [-1.6, -2.8, -1.4], to: [1.6, 1.6, 2], grain: 0.02 }

export const IVORY: Material = { colour: mottled(rgb(0xd6c596), 8, 0.75, 0.4), gloss: 0.4, polish: 60 }

const EYEBALL: Material = {
  colour: (point) => {
    const vein = ramp(0.1, 0, cracks(point[0] * 3.5 + noise(...scale(point, 7)) * 0.5, point[1] * 3.5))
    return mix(scale(BONE, 0.6), rgb(0x701410), clamp(vein * 0.6 + ramp(0.85, 0.1, point[2])))
  },
  gloss: 0.9,
  polish: 160,
}

/** A glass eye whose iris shines, so that it shows in the darkest room. */
export function glassEye(at: Vec, radius: number, iris: Colour, pupil = 0.17): Model {
  const fibres = ([x, y]: Vec) => {
    const streak = noise(Math.atan2(y, x) * 7, 0, 0)
    return scale(iris, (0.5 + streak * 0.7) * ramp(0.52, 0.28, Math.hypot(x, y)))
  }
  return place(
    { at, size: radius },
    ball(EYEBALL, [0, 0, 0], 1),
    ball({ colour: fibres, glow: 1.5 }, [0, 0, 0.84], [0.5, 0.5, 0.22]),
    ball({ ...BLACK, gloss: 0.3, polish: 200 }, [0, 0, 1.03], [pupil, pupil, 0.06]),
  )
}

/** A pointed tooth or claw from `root`, `reach` long. */
export function fang(root: Vec, reach: Vec, width: number, material = IVORY): Model {
  return tube(material, [root, add(root, reach)], [width, width * 0.8, width * 0.1])
}

/** A long-fingered hand at `wrist`, its fingers along `direction` and its palm down. */
export function grasp(material: Material, wrist: Vec, direction: Vec, size: number, girth = 0.055): Model {
  const fingers = series(4, (t) => {
    const across = t - 0.5
    const span = 1 - Math.abs(across) * 0.3
    const knuckle: Vec = [across * 0.42, 0.02, 0.48]
    const joint: Vec = [across * 0.8, 0.08, 0.48 + 0.42 * span]
    const tip: Vec = [across * 0.95, -0.42, 0.48 + 0.86 * span]
    const last: Vec = [across * 0.95, -0.1, 0.48 + 0.72 * span]
    const radii = [1.5, 1.1, 1.35, 0.95, 1.2, 0.85, 0.95, 0.7, 0.2].map((each) => each * girth)
    return tube(material, [[across * 0.12, 0, 0], knuckle, joint, last, tip], radii)
  })
  const thumb = tube(
    material,
    [
      [-0.05, 0, 0.08],
      [-0.4, -0.08, 0.3],
      [-0.58, -0.3, 0.6],
    ],
    [girth * 1.7, girth * 1.2, girth * 0.5],
  )
  return aim(
    wrist,
    direction,
    place({ size }, ball(material, [0, -0.01, 0.26], [0.22, girth * 1.5, 0.3]), fingers, thumb),
  )
}

/** A run of wax that ends in a bead. */
export function drip(material: Material, from: Vec, drop: number, width: number): Model {
  return tube(material, [from, add(from, [0, -drop, 0])], [width * 1.6, width * 0.7, width * 0.5, width])
}

/** Hanging cloth: an outline of [radius, height] pairs, turned about y and gathered into folds. */
export function drapery(
  material: Material,
  outline: readonly Point2[],
  { folds = 14, depth = 0.1, gap = 0 } = {},
): Model {
  const points = outline.map(([radius, height]): Vec => [radius, height, 0])
  return sheet(material, [folds * 8, 36], (u, v) => {
    const angle = lerp(gap, 1 - gap, u) * TAU
    const [radius, height] = curve(points, v)
    const wander = noise(Math.sin(angle) * 2 + 4, Math.cos(angle) * 2, v * 2.5) * 7
    const reach = radius * (1 + Math.sin(angle * folds + wander) * depth * (0.15 + v * 0.85))
    return [Math.sin(angle) * reach, height, Math.cos(angle) * reach]
  })
}
