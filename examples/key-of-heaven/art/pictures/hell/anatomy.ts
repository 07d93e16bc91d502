import {
  add,
  aim,
  ball,
  blend,
  blob,
  clouds,
  cracks,
  curve,
  drum,
  type Field,
  hash,
  hoop,
  limb,
  type Material,
  type Model,
  mirrored,
  mix,
  noise,
  type Point2,
  pair,
  place,
  ramp,
  rgb,
  scale,
  sculpt,
  series,
  sheet,
  subtract,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import { type Limb, type Mood, strand, wave, ZERO } from "../../../../shared/bake/rig/index.ts"
import { glowing, paint, polar } from "../../../../shared/bake/sheet/index.ts"
import { BONE } from "../palette.ts"

export const GULLET = paint(0x24060c, 0)
export const HORN = paint(0xcdb890, 0.2)
export const EBONY: Material = { ...paint(0x302838, 0.3), sheen: [0.12, 0.1, 0.18] }

/** A symmetrical body from the fields of its +x half, which must lie within `extent` of the origin. */
export const carved = (material: Material, field: Field, extent: number, grain = 0.8): Model =>
  sculpt(material, mirrored(field), {
    from: [-extent, -extent, -extent],
    to: [extent, extent, extent],
    grain,
  })

/** Hide that is veined with light. The veins are about `spacing` apart, and fade out in patches. */
export function veined(ground: number, light: Vec, spacing: number, width = 0.07) {
  const dye = rgb(ground)
  const colour = ([x, y, z]: Vec) => {
    const vein = cracks(
      (x + z * 0.7) / spacing + noise(x * 0.3, y * 0.3, z * 0.3) * 0.4,
      (y + z * 0.4) / spacing,
    )
    const open = ramp(0.4, 0.62, noise(x / spacing + 3, y / spacing, z / spacing))
    return mix(dye, light, ramp(width, width * 0.4, vein) * open)
  }
  return { colour, gloss: 0.1, polish: 20 }
}

/** Skin that is blotched and pitted, so that a broad body is not one flat colour. */
export function leathery(dark: number, light: number): Material {
  return {
    colour: (point) => mix(rgb(dark), rgb(light), ramp(0.3, 0.7, clouds(point, 0.22, 0.6))),
    bump: ([x, y, z]) => noise(x * 0.9, y * 0.9, z * 0.9) * 0.2,
    gloss: 0.08,
    polish: 18,
  }
}

export const spike = (material: Material, radius: number, ...path: Vec[]): Model =>
  strand(material, [radius, radius * 0.62, 0.08], ...path)

/** A horn with growth rings. */
export const ringedHorn = (material: Material, radius: number, ...path: Vec[]): Model =>
  strand(
    material,
    series(25, (t, index) => radius * (1.02 - t ** 1.5) * (index % 2 && t < 0.8 ? 0.86 : 1)),
    ...path,
  )

/** A limb that swells between its joints. */
export const brawny =
  (skin: Material, upper: number, lower: number): Limb =>
  (root, joint, end) => [
    strand(skin, [upper * 0.95, upper, lower * 0.72], root, joint),
    strand(skin, [lower * 0.75, lower, lower * 0.8, lower * 0.6], joint, end),
  ]

/** A leg that bends back at the hock, as a goat's does. */
export const hocked =
  (skin: Material, thigh: number): Limb =>
  (root, joint, end) => {
    const knee = add(mix(root, joint, 0.85), [0, 0, thigh * 0.5])
    const hock = add(mix(joint, end, 0.5), [0, 0, -thigh])
    return [
      strand(skin, [thigh, thigh * 1.05, thigh * 0.65], root, knee),
      strand(skin, [thigh * 0.65, thigh * 0.42], knee, hock),
      strand(skin, [thigh * 0.42, thigh * 0.45], hock, end),
    ]
  }

export const hoof = (material: Material, size: number): Model =>
  place({ size }, pair(ball(material, [0.42, -0.3, 0.3], [0.52, 0.7, 1], 8)))

/** An open hand with hooked nails, which also serves as a foot. */
export const talons = (skin: Material, nail: Material, size: number): Model =>
  place(
    { size: size / 4 },
    ball(skin, ZERO, [4, 3.4, 4], 10),
    [-1, 0, 1].map((side) => [
      strand(skin, [1.7, 1.3], [side * 2, 0.6, 2], [side * 3.4, 0, 5.4]),
      spike(nail, 1.25, [side * 3.4, 0, 5.6], [side * 3.9, -1.6, 8], [side * 3.6, -4.4, 9]),
    ]),
  )

/** Half a ring of teeth round the front of a jaw. They hang down, or stand up if `long` is negative. */
export const fangs = (enamel: Material, count: number, [wide, deep]: Point2, long: number): Model =>
  series(count, (t, index) => {
    const [x, z] = polar(0.04 + t * 0.42, 1)
    const canine = index === 1 || index === count - 2 ? 1.8 : 1
    const root: Vec = [x * wide, 0, z * deep]
    return spike(enamel, (wide / count) * 1.25, root, add(root, [0, -long * canine, 0.3]))
  })

/** Teeth round an oval mouth that faces +z, pointing at its middle. */
export const toothRing = (count: number, [wide, tall]: Point2, long: number): Model =>
  series(count, (_, index) => {
    const [x, y] = polar((index + 0.5) / count, 1)
    const bite = long * (index % 2 ? 0.65 : 1)
    return spike(
      BONE,
      long * 0.27,
      [x * wide, y * tall, 0],
      [x * (wide - bite * 0.7), y * (tall - bite), 1.5],
    )
  })

/** The slanted, slit-pupilled eye at +x. */
export const glare = (iris: number, at: Vec, size: number, slant = 22): Model =>
  place(
    { at, size, roll: slant, turn: 20 },
    ball(GULLET, [0, 0, -0.12], [1.16, 0.62, 0.56], 10),
    ball(
      { colour: ([x, y]) => scale(rgb(iris), ramp(1.5, 0.1, Math.hypot(x, y * 1.7))), glow: 3 },
      ZERO,
      [1, 0.48, 0.55],
      10,
    ),
    strand(GULLET, [0.1, 0.2, 0.05], [-1.1, -0.02, 0.3], [-0.1, 0.36, 0.46], [1.25, 0.42, 0.1]),
    place({ roll: -slant }, ball(GULLET, [-0.05, 0, 0.45], [0.1, 0.36, 0.16], 8)),
  )

export const chain = (metal: Material, link: number, count: number, ...path: Vec[]): Model => {
  const ring = place({ size: [1, 1, 1.45] }, place({ tilt: 90 }, hoop(metal, ZERO, link * 0.7, link * 0.3)))
  return series(count, (t, index) => {
    const ahead = subtract(curve(path, Math.min(1, t + 0.02)), curve(path, Math.max(0, t - 0.02)))
    return aim(curve(path, t), ahead, place({ roll: index % 2 ? 65 : -25 }, ring))
  })
}

/** Tongues of fire round a hot heart, about three times as tall as `size`. `t` makes them flicker. */
export function flame(size: number, t = 0, [outer, inner] = [0xff4a10, 0xffc840]): Model {
  const heat: Material = { colour: ([, y]) => mix(rgb(inner), rgb(outer), ramp(0, 1.7, y)), glow: 2 }
  const tongues = series(6, (_, index) => {
    const [x, z] = polar(index / 5, index < 5 ? 0.55 : 0)
    const tall = (index < 5 ? 1.5 + hash(index) : 3.1) + wave(t, index * 0.3) * 0.3
    const sway = wave(t, index * 0.37) * 0.3
    return spike(
      heat,
      0.6,
      [x * 0.6, 0, z * 0.6],
      [x * 1.4 + sway, tall * 0.45, z * 1.4],
      [x - sway, tall, z],
    )
  })
  return place({ size }, tongues)
}

/** A crown of `points` tines, standing on the origin. */
export const circlet = (metal: Material, radius: number, tall: number, points = 8): Model => [
  drum(metal, ZERO, radius, tall * 0.32, radius * 1.08),
  series(points, (_, index) =>
    place(
      { turn: (index * 360) / points },
      spike(
        metal,
        radius * 0.24,
        [0, tall * 0.25, radius * 0.92],
        [0, index % 2 ? tall * 0.75 : tall, radius * 1.3],
      ),
      ball(glowing(0xff2040), [0, tall * 0.17, radius * 1.08], radius * 0.12, 6),
    ),
  ),
]

/** An insect's veined wing, which spreads along +x. */
export function glassWing(tint: number, vein: number, span: number): Model {
  const edge = (u: number, v: number): Vec => [u, Math.sin(u ** 1.5 * Math.PI) ** 0.6 * (0.1 - v * 0.36), 0]
  const film: Material = { colour: ([x]) => scale(rgb(tint), 0.35 + x * 0.65), glow: 0.8 }
  return place(
    { size: span },
    sheet(film, [16, 2], edge),
    [0, 0.36, 0.7].map((v) => strand(paint(vein), v ? 0.009 : 0.02, ...series(7, (u) => edge(u * 0.99, v)))),
  )
}

/** The V-shaped trunk of a fighter, with the hips at the origin and the shoulders at y = 24. */
export const TITAN_TRUNK: Field = blend(
  1.6,
  blob([0, 1, 0], [8.5, 6, 6.5]),
  blob([0, 10, 0], [8, 9, 6]),
  blob([0, 19, -2], [13.5, 9, 8]),
  blob([6, 19.5, 4.4], [6.4, 4.6, 4.4]),
  blob([15, 23, 0], [5.8, 5.4, 5.6]),
  blob([5, 22, -6.5], [5.5, 6.5, 4]),
  limb([0, 29, -2], [11, 24.5, -2], 4.6, 3),
  ...[4.5, 8.6, 12.6].map((y) => blob([2.7, y, 4.8], [2.7, 2, 2.2])),
)

export const mouthOpen = (mood: Mood): number => ({ calm: 0.45, fierce: 1, pained: 0.8 })[mood]
