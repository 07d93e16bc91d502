import {
  ball,
  blend,
  blob,
  carve,
  hash,
  lerp,
  limb,
  type Material,
  type Model,
  mirrored,
  noise,
  pair,
  rgb,
  scale,
  sculpt,
  series,
  sheet,
  TAU,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import { strand } from "../../../shared/bake/rig/index.ts"
import { glowing, paint, polar } from "../../../shared/bake/sheet/index.ts"
import { complexion, type Face } from "./faces.ts"
import { BLACK, BLOOD, BONE } from "./palette.ts"

// Heads and what they wear are about 23 units tall, and are scaled down to fit a body.

/** How a skull differs from an ordinary one, for which `jaw` and `nose` are 1 and the rest 0. */
export interface Skull {
  readonly jaw?: number
  readonly nose?: number
  readonly fat?: number
  readonly gaunt?: number
  readonly pointedEars?: boolean
}

export function head(face: Face, { jaw = 1, nose = 1, fat = 0, gaunt = 0, pointedEars }: Skull = {}): Model {
  const mass = blend(
    2,
    blob([0, 2.6, -0.6], [7.9, 8.6, 9]),
    blob([0, -3.6 - fat * 2.5, 1.6], [5.4 + jaw * 0.6 + fat * 3.8, 7 + fat, 6.5]),
    limb([4.2 * jaw, -5.6, 0.8], [1.1 * jaw * jaw, -9 - jaw, 5.4], 1.3 * jaw, 1.6),
    blob([4.7 + fat, -2.2 - fat, 5], [2, 1.3 + fat * 1.5, 2]),
    limb([0.8, 2, 7.2], [5.2, 2.5, 5.6], 0.9 * jaw * jaw),
  )
  const socket = blob([3.5, 0, 9.2], [2.4, 1.3, 1.7])
  const hollow = blob([7.9 + fat * 9, -5.4, 7.8 - gaunt * 1.6], [2.4, 2.6, 2.6])
  const tip: Vec = [0, -2 - nose * 1.1, 8.2 + nose * 1.5]
  const field = blend(
    0.8,
    carve(1.3, mass, socket, hollow),
    limb([0, 0.8, 7.4 + nose * 0.2], tip, 0.55, 0.6 + nose * 0.3),
    blob([1 + fat * 0.5, -3.7, 8.2], 0.6 + nose * 0.2),
    blob([0, -6.7, 7], [2.6, 1.3, 1.2]),
    limb([7.6, -1.8, 0], pointedEars ? [11.5, 4.5, -2.5] : [8.4, 0.6, -0.6], 1.2, pointedEars ? 0.3 : 1.2),
    limb([0, -6, -1.5], [0, -17, -2], 3.2 + jaw + fat * 3),
  )
  return sculpt(complexion(face), mirrored(field), { from: [-14, -23, -12], to: [14, 13, 15], grain: 0.5 })
}

const tresses = (hex: number): Material => ({
  colour: ([x, y, z]) => scale(rgb(hex), 0.55 + noise(x * 1.8, y * 0.2, z * 0.5) * 0.9),
  gloss: 0.08,
  polish: 18,
})

export const lock = (hex: number, radius: number, ...path: Vec[]): Model =>
  strand(tresses(hex), [radius * 0.7, radius, radius * 0.8, 0.15], ...path)

const scalp = (hex: number): Model => ball(tresses(hex), [0, 3.6, -2], [8.5, 8.6, 8.9])

/** Hair combed back from a peak. `wild` lifts its ends. */
export function sweptHair(hex: number, wild = 0): Model {
  const locks = series(11, (t, index) => {
    const [x, y] = polar(0.02 + t * 0.46, 1)
    const lift = 8.4 + wild * hash(index) * 3.5
    const peak = index === 5 ? 0.9 : 0
    const root: Vec = [x * 7, 2.5 + y * 6.4 - peak, 2.6 + y * 2.4 + peak]
    return lock(
      hex,
      2.3,
      root,
      [x * 7.2, 3 + y * 8, 0.5],
      [x * lift * 0.9, 1 + y * lift, -6.5],
      [x * 7, -6 + y * lift * (0.6 + wild), -11],
    )
  })
  return [scalp(hex), locks]
}

/** Hair that falls from a parting, down to `length` below the eyes. */
export function longHair(hex: number, length: number): Model {
  const locks = series(8, (t, index) => {
    const [x, z] = polar(0.085 - t * 0.32, 1)
    const end = length * (0.8 + hash(index) * 0.3)
    const wavy = index % 2 ? 1 : -0.4
    return lock(
      hex,
      2.4,
      [0.6, 10, 4.5 - t * 8],
      [x * 7.4, 7.4, z * 8],
      [x * 9.6, -1, z * 9.6],
      [x * (9 + wavy), -end * 0.55, z * 11],
      [x * 11, -end, z * 15],
    )
  })
  return [scalp(hex), pair(locks)]
}

/** A deep hood, pushed back far enough to show the brow. */
export function cowl(fabric: Material, trim: Material, width = 1): Model {
  const at = (u: number, v: number): Vec => {
    const [up, across] = polar(u, 1)
    const angle = lerp(1.05, Math.PI, v)
    const ring = Math.sin(angle) * (1 + Math.sin(u * TAU * 8 + v * 5) * 0.045 * Math.sin(v * Math.PI))
    // The lower half hangs wide and slack on the shoulders.
    const slack = Math.max(0, -up)
    return [
      across * ring * 11.8 * width * (1 + slack * 0.32),
      up * ring * (13.6 + slack ** 6 * 1.5),
      Math.cos(angle) * 12.5 - 1.6 + slack * 0.6,
    ]
  }
  return [sheet(fabric, [48, 12], at), strand(trim, 0.55, ...series(21, (u) => at(u, 0)))]
}

export function wolfHead(fur: number, mane: number): Model {
  const coat = tresses(fur)
  const skull = blend(
    2.5,
    blob([0, 1, 0], [8.4, 7.6, 8.6]),
    limb([0, -1, 5], [0, -2, 17], 4.4, 2.8),
    limb([0, -6, 3], [0, -10.5, 14], 3, 1.8),
    limb([5.5, 6, -2], [8.5, 16, -4], 3, 0.5),
  )
  const ruff = series(12, (_, index) => {
    const [x, y] = polar(index / 12, 1)
    return lock(mane, 3.4, [x * 5, y * 4 - 2, -2], [x * 10, y * 7 - 3, -6], [x * 14, y * 9 - 6, -11])
  })
  return [
    sculpt(coat, mirrored(skull), { from: [-12, -15, -11], to: [12, 19, 22], grain: 0.8 }),
    ruff,
    ball(BLACK, [0, -0.6, 19], 2, 8),
    ball(paint(BLOOD), [0, -6, 9], [2.6, 2, 5], 8),
    pair(
      ball(glowing(0xffc020, 3), [4.2, 3, 7.4], [1.9, 1.2, 1.4], 8),
      [11, 14, 17].map((z) => strand(BONE, [0.9, 0.2], [2.3, -4, z], [2.2, -7.6, z])),
    ),
  ]
}
