import {
  ball,
  decal,
  facets,
  lerp,
  type Material,
  type Model,
  mix,
  type Point2,
  pair,
  place,
  rgb,
  type Stroke,
  series,
  sheet,
  TAU,
  type Vec,
} from "../picture/index.ts"
import { strand, ZERO } from "./skeleton.ts"

/** Skin with features on its front. The strokes are drawn as given and mirrored across x = 0. */
export function facePaint(skin: number, reach: number, half: readonly Stroke[]): Material {
  const features = decal(skin, reach, half)
  return { colour: ([x, y, z]) => (z > 0 ? features([Math.abs(x), y, z]) : rgb(skin)) }
}

/** A pair of horns or tusks, from the path of the one at +x. */
export const horns = (material: Material, radius: number, ...path: Vec[]): Model =>
  pair(strand(material, [radius, radius * 0.75, radius * 0.12], ...path))

/** A closed hand round a grip that runs along y. */
export const fist = (skin: Material, radius: number): Model =>
  place(
    { size: radius },
    ball(skin, ZERO, 0.95, 12),
    [-0.55, 0, 0.55].map((y) => strand(skin, 0.33, [-0.5, y, 0.35], [0, y, 0.75], [0.5, y, 0.4])),
  )

/** A cowl round a head of the given radius, open at the front. */
export function hood(cloth: Material, trim: Material, radius: number): Model {
  const at = (u: number, v: number): Vec => {
    const angle = lerp(0.98, Math.PI, v)
    const peak = Math.max(0, Math.cos(u * TAU)) ** 6 * 0.16
    const ring = Math.sin(angle) * radius
    return [Math.sin(u * TAU) * ring, Math.cos(u * TAU) * ring * (1.08 + peak), Math.cos(angle) * radius]
  }
  return [
    sheet(cloth, [28, 12], at),
    strand(trim, radius * 0.09, ...series(17, (u) => at(u, 0))),
    strand(
      cloth,
      [radius * 0.55, radius * 0.3, 0.6],
      [0, radius * 0.45, -radius * 0.4],
      [0, radius * 0.55, -radius * 1.1],
      [0, 0, -radius * 1.5],
    ),
  ]
}

export interface Drape {
  /** Radii at the top and the hem. */
  readonly radii: Point2
  readonly length: number
  /** How deep the points of a ragged hem are. */
  readonly rags?: number
  /** How far round it goes, in turns centred on the back. All the way, unless given. */
  readonly turns?: number
}

/** Pleated cloth that hangs from the origin: a robe, a kilt, a mantle or a cape. */
export function drape(cloth: Material, { radii, length, rags = 0, turns = 1 }: Drape): Model {
  return sheet(cloth, [54, 6], (u, v) => {
    const angle = (u - 0.5) * turns * TAU
    const pleat = Math.cos(angle * 9)
    const radius = lerp(radii[0], radii[1], v ** 0.75) * (1 + pleat * v * 0.06)
    return [
      Math.sin(angle) * radius,
      -v * (length + Math.asin(pleat) * rags * 0.32),
      -Math.cos(angle) * radius * 0.86,
    ]
  })
}

/** A spine, ribs and pelvis, with the hips at the origin. */
export function ribcage(bone: Material, hollow: Material, height: number, width: number): Model {
  const ribs = series(3, (t) => {
    const [y, x] = [height * lerp(0.48, 0.9, t), width * lerp(0.78, 1, t)]
    return pair(strand(bone, 1.3, [0, y + 1, -4], [x, y + 0.5, -1], [x * 0.75, y - 0.6, 4], [0, y, 5.6]))
  })
  return [
    ribs,
    ball(hollow, [0, height * 0.7, 0], [width * 0.8, height * 0.3, 4.2]),
    strand(bone, 1.8, ZERO, [0, height / 2, -2.5], [0, height + 4, 0]),
    ball(bone, ZERO, [width * 0.85, 3.2, 4]),
  ]
}

/** A bat's or a devil's wing, which spreads along +x. */
export function leatherWing(skin: Material, bone: Material, span: number): Model {
  const at = (x: number, y: number, z = 0): Vec => [x * span, y * span, z * span]
  const wrist = at(0.42, 0.3, 0.08)
  const tips = [at(1, 0.08), at(0.74, -0.3, -0.08), at(0.38, -0.38, -0.1), at(0, -0.24)]
  const panels = tips
    .slice(1)
    .map((tip, index) =>
      sheet(skin, [8, 1], (u, v) =>
        mix(wrist, mix(tips[index] as Vec, tip, u), v * (1 - Math.sin(u * Math.PI) * 0.22)),
      ),
    )
  return [
    panels,
    facets(skin, [[ZERO, wrist, at(0, -0.24)]]),
    strand(bone, [span * 0.06, span * 0.045], ZERO, wrist),
    strand(bone, [span * 0.04, 0.2], wrist, at(0.44, 0.44, 0.1)),
    tips.slice(0, 3).map((tip) => strand(bone, [span * 0.035, span * 0.018], wrist, tip)),
  ]
}
