import {
  along,
  distance,
  dot,
  type Material,
  type Model,
  mix,
  type Placement,
  subtract,
  tube,
  unit,
  type Vec,
} from "../picture/index.ts"
import { wave } from "./actions.ts"

/** Clothes an arm or a leg, given its three joints. */
export type Limb = (root: Vec, joint: Vec, end: Vec) => Model

export const ZERO: Vec = [0, 0, 0]

/** Poses write their angles as [tilt, turn, roll] in degrees, so that they blend like positions. */
export const angled = (at: Vec, [tilt, turn, roll]: Vec): Placement => ({ at, tilt, turn, roll })

/** A limb of two equal bones, `span` long in all, whose joint points towards `pole`. */
export function reach(limb: Limb, root: Vec, end: Vec, span: number, pole: Vec): Model {
  const axis = unit(subtract(end, root))
  const outward = unit(along(pole, axis, -dot(pole, axis)))
  const bend = Math.sqrt(Math.max(0, span ** 2 - distance(root, end) ** 2)) / 2
  return limb(root, along(mix(root, end, 0.5), outward, bend), end)
}

/** Where a walking foot is, in leg lengths. It is lifted while it swings forwards. */
export const stride = (t: number, lag: number): Vec => [
  0,
  Math.max(0, wave(t, lag - 0.2)) * 0.3,
  wave(t, lag) * 0.5,
]

/** A rounded rod through the points, with its radii spread along it: a bone, a horn or a lock of hair. */
export const strand = (material: Material, radii: number | readonly number[], ...path: Vec[]): Model =>
  tube(material, path, radii)

/** A plain limb, with a radius for each of its three joints. */
export function plainLimb(upper: Material, lower: Material, [first, second, third]: Vec): Limb {
  return (root, joint, end) => [
    strand(upper, [first, second], root, joint),
    strand(lower, [second * 0.92, third], joint, end),
  ]
}
