import {
  ball,
  clamp,
  curve,
  decal,
  drum,
  hash,
  hoop,
  lerp,
  type Material,
  type Model,
  mix,
  noise,
  type Point2,
  pair,
  place,
  prism,
  ramp,
  rgb,
  scale,
  series,
  sheet,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import { type Drape, drape, strand, ZERO } from "../../../../shared/bake/rig/index.ts"
import { glowing, paint } from "../../../../shared/bake/sheet/index.ts"
import { cloth } from "../palette.ts"

const metal = (hex: number): Material => ({ ...paint(hex, 0.7), sheen: scale(rgb(hex), 0.35) })

export const SILVER = metal(0xb4c4dc)
export const BRASS = metal(0xc88c28)
export const OBSIDIAN = metal(0x2c2434)

/** Spikes round the origin that face +z, long and short in turn. */
export const rays = (material: Material, count: number, [from, to]: Point2, width: number): Model =>
  series(count, (_, index) => {
    const tip = index % 2 ? lerp(from, to, 0.6) : to
    const blade: Point2[] = [
      [-width, from],
      [width, from],
      [0, tip],
    ]
    return place({ roll: (index * 360) / count }, prism(material, blade, -0.3, 0.3))
  })

/** A halo that faces +z and has snapped, with one piece adrift. */
export const brokenHalo = (hex: number, radius: number, thickness = 0.9): Model => [
  hoop(glowing(hex), ZERO, radius, thickness, [0.24, 1.06]),
  hoop(glowing(hex), [radius * 0.14, radius * 0.16, 0], radius, thickness, [0.1, 0.2]),
]

/** Light for a disc, which changes colour from its middle to its edge. */
export const nimbus = (middle: number, edge: number, radius: number): Material => ({
  colour: ([x, y]) => mix(rgb(middle), rgb(edge), ramp(0.45, 1.1, Math.hypot(x, y) / radius)),
  glow: 1.3,
})

/** A band with points, which stands on the origin. */
export const diadem = (material: Material, radius: number, height: number): Model => [
  drum(material, ZERO, radius, height * 0.25, radius * 1.05),
  series(8, (_, index) =>
    place(
      { turn: index * 45 },
      strand(material, [radius * 0.22, 0.15], [0, height * 0.2, radius * 0.9], [0, height, radius * 1.25]),
    ),
  ),
  ball(glowing(0xff2030), [0, height * 0.2, radius * 1.08], radius * 0.2, 8),
]

/** Overlapping plates for the shoulder at +x. */
export const pauldron = (plate: Material, trim: Material, x: number, size: number): Model =>
  place(
    { at: [x, 20, 0], size },
    series(3, (t) =>
      place(
        { at: [t * 0.55, -t * 0.6, 0], roll: -12 - t * 26, size: 1 - t * 0.2 },
        ball(plate, ZERO, [1, 0.6, 0.95], 14),
        place({ tilt: 90 }, hoop(trim, ZERO, 0.97, 0.1)),
      ),
    ),
  )

/** A strip of cloth that hangs from the origin to a point. `emblem` is painted on both its halves. */
export function pennant(hex: number, trim: number, [half, length]: Point2, emblem = ""): Model {
  const edge = `M${half} 0V${-length * 0.85}L0 ${-length}`
  const pattern = decal(hex, length + 1, [
    [trim, edge, 1.5],
    [trim, emblem || edge, 0.9],
  ])
  return sheet({ ...cloth(hex), colour: ([x, y, z]) => pattern([Math.abs(x), y, z]) }, [4, 8], (u, v) => {
    const across = u * 2 - 1
    return [across * half, -v * length * (1 - Math.abs(across) * 0.15), v * length * 0.2 - across * across]
  })
}

/** A robe that hangs from the waist, and is stained with another colour towards its hem. */
export function robe(hex: number, stain: number, shape: Drape): Model {
  const [from, to] = [rgb(hex), rgb(stain)]
  const colour = ([x, y, z]: Vec) => {
    const fold = 0.8 + Math.cos(Math.atan2(x, -z) * 9) * 0.2
    return scale(
      mix(from, to, ramp(0.5, 0.95, -y / shape.length + (noise(x * 0.5, 0, z * 0.5) - 0.5) * 0.3)),
      fold,
    )
  }
  return place({ at: [0, 4, 0] }, drape({ ...cloth(hex), colour }, shape))
}

export const girdle = (material: Material, radius: number): Model =>
  place(
    { at: [0, 3.6, 0] },
    place({ tilt: 90, size: [1, 0.8, 1] }, hoop(material, ZERO, radius, 1.2)),
    ball(material, [0, 0, radius * 0.85], [2.2, 2.2, 1.2], 10),
  )

/** A tongue of fire that rises from the origin. `seed` gives it its own lean. */
export function flame(radius: number, height: number, seed = 0): Model {
  const lean = (hash(seed, 3) - 0.5) * radius * 3
  const colour = ([, y]: Vec) => curve([rgb(0xffc040), rgb(0xff5c10), rgb(0xd81808)], clamp(y / height))
  return strand(
    { colour, glow: 1.7 },
    [radius * 0.8, radius, radius * 0.5, 0.1],
    ZERO,
    [lean, height / 2, 0],
    [-lean / 2, height, 0],
  )
}

/** A broad, flat blade above a winged guard. */
export const greatsword = (blade: Material, guard: Material, length: number): Model => [
  strand(guard, 1, [0, -6, 0], [0, 3, 0]),
  pair(strand(guard, [1.6, 1.3, 0.3], [0, 3, 0], [4.5, 3.4, 0], [7.5, 7, 0])),
  place({ size: [1, 1, 0.5] }, strand(blade, [2.2, 2.8, 2.8, 2.2, 0.1], [0, 5, 0], [0, length, 0])),
]

/** A point of light with rays, which swells with the charge of a spell. */
export const morningStar = (hex: number, radius: number, charge = 0): Model =>
  place(
    { size: radius * (1 + charge * 0.6) },
    ball(glowing(0xffffff, 3), ZERO, 0.4, 10),
    place({ size: [0.1, 0.1, 0.1] }, rays(glowing(hex, 2), 8, [1, 14], 2.4)),
  )
