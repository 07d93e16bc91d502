import {
  add,
  ball,
  bent,
  blend,
  blob,
  carve,
  clouds,
  cracks,
  decal,
  limb,
  type Material,
  type Model,
  mirrored,
  mix,
  noise,
  oval,
  pair,
  place,
  ramp,
  rgb,
  scale,
  sculpt,
  series,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import { type Build, type Limb, strand, ZERO } from "../../../../shared/bake/rig/index.ts"
import { glowing, polar } from "../../../../shared/bake/sheet/index.ts"
import type { Face } from "../faces.ts"
import { BONE } from "../palette.ts"

export const TALL: Build = { leg: 33, arm: 25, back: 21, neck: 9, shoulder: 8.6, hip: 3.8 }
export const TAR = 0x0c0610

/** A bare, muscled trunk with its hips at the origin. `bulk` multiplies its width. */
export function physique(skin: Material, bulk = 1): Model {
  const frame = blend(
    3,
    blob([0, 0, 0], [5.4, 4, 3.8]),
    blob([0, 7, 0], [4.6, 6, 3.5]),
    blob([0, 15, -0.5], [7.4, 6, 4.4]),
    limb([0, 21.5, -1.2], [7, 19.4, -0.6], 1.8),
  )
  const muscles = blend(
    0.7,
    frame,
    blob([3.4, 16.6, 2.6], [4.3, 2.7, 1.9]),
    blob([8.3, 18.6, 0], [2.9, 2.9, 3]),
    blob([3.6, 15, -3.4], [3, 4.4, 2]),
    ...[4.6, 7.8, 11].map((y) => blob([1.6, y, 2.9 + y * 0.03], [1.7, 1.6, 1.4])),
  )
  const trunk = sculpt(skin, mirrored(muscles), { from: [-13, -6, -8], to: [13, 26, 8], grain: 0.5 })
  return place({ size: [bulk, 1, bulk] }, trunk)
}

/** A limb that swells between its joints. `cuff` is worn on its lower half. */
export const sinewy =
  (skin: Material, girth: number, cuff?: Material): Limb =>
  (root, joint, end) => [
    strand(skin, [girth, girth * 1.12, girth * 0.72], root, joint),
    strand(skin, [girth * 0.7, girth * 0.88, girth * 0.6, girth * 0.5], joint, end),
    cuff ? strand(cuff, [girth * 0.98, girth * 0.66], mix(joint, end, 0.42), mix(joint, end, 0.85)) : [],
  ]

export const plated =
  (plate: Material, mail: Material, girth: number): Limb =>
  (root, joint, end) => [
    strand(mail, [girth, girth * 0.8], root, joint),
    strand(plate, [girth * 0.85, girth, girth * 0.65], mix(joint, end, 0.25), end),
    ball(plate, joint, girth * 1.05, 10),
  ]

/** An arm in a sleeve that flares and hangs below the wrist. */
export const sleeved =
  (fabric: Material, trim: Material, hang: number): Limb =>
  (root, joint, end) => {
    const wrist = mix(joint, end, 0.72)
    const fall = add(wrist, [0, -hang, -1])
    return [
      strand(fabric, [2.7, 2.4, 3], root, joint, wrist),
      strand(trim, 2.4, mix(joint, end, 0.8), mix(joint, end, 0.82)),
      strand(fabric, [2.6, 2.2, 0.4], mix(joint, end, 0.5), fall),
    ]
  }

/** An open hand, with its fingers along +z. */
export const talons = (skin: Material, nail: Material, size: number): Model =>
  place(
    { size },
    ball(skin, ZERO, [1.05, 0.65, 1.1], 10),
    series(4, (t) => {
      const x = t * 2 - 1
      const joint: Vec = [x * 1.4, 0.15, 2 - x * x * 0.5]
      return [
        strand(skin, 0.32, [x * 0.6, 0, 0.5], [x * 1.1, 0.45, 1.3 - x * x * 0.2], joint),
        strand(nail, [0.3, 0.04], joint, add(joint, [x * 0.15, -0.8, 0.8])),
      ]
    }),
  )

/** Black eyes with a spark in them, which weep tar, in a web of dark veins. */
export const possessed = (skin: number, spark: number): Face => ({
  skin,
  eye: { white: TAR },
  mouth: "grim",
  lips: 0x3c2838,
  scowl: 1.4,
  weary: 1,
  lines: [
    [TAR, "M2.4 -.4L5 -.3L4.5 -2L4.2 -8.4L3.7 -8.4L3.4 -2.2Z"],
    [0x382444, "M5.6 1L6.6 3L6 5M6.6 3L7.6 3.8M2.6 3L3.2 5.2L2.4 7M3.2 5.2L4.6 6.4M5 -1L6.2 -3L5.8 -5", 0.2],
  ],
  burning: [[spark, "M2.2 -.25L5.1 .6Q4.2 -1.1 2.2 -.25ZM-2.2 -.25L-5.1 .6Q-4.2 -1.1 -2.2 -.25Z"]],
})

/** A lidded eye of radius 1 that faces +z, with a slit pupil. */
export function staringEye(iris: number, lid: Material): Model {
  const colour = decal(0xfff0d8, 1.2, [
    [iris, oval(0, 0, 0.56)],
    [TAR, oval(0, 0, 0.15, 0.48)],
  ])
  const rim = (side: number) =>
    strand(lid, [0.06, 0.15, 0.06], [-1.2, 0, 0], [0, side * 0.6, 0.25], [1.2, 0, 0])
  return [ball({ colour, glow: 1.4 }, ZERO, [1.05, 0.62, 0.45], 12), rim(1), rim(-1)]
}

/** Hide of one colour, split by cracks that burn. `size` is that of the plates between them. */
export function smouldering(dark: number, light: number, size: number): Material {
  const [from, to] = [rgb(dark), rgb(light)]
  return {
    colour: ([x, y, z]) => {
      const patch = clouds([x, y, z], 0.7 / size)
      const crack = cracks(x / size + noise(x / size, y / size, z / size), (y + z * 0.6) / size / 1.4)
      const heat = ramp(0.07, 0.02, crack) * ramp(0.42, 0.55, patch)
      return mix(mix(from, to, ramp(0.38, 0.62, patch)), [5, 0.6, 0.06], heat)
    },
    gloss: 0.2,
    sheen: scale(to, 0.35),
  }
}

/** A bare skull, of the same size as a head. Its jaw drops by `gape`. */
export function deathsHead(bone: Material, spark: number, gape = 0): Model {
  const mass = blend(
    1.6,
    blob([0, 3.4, -0.4], [8, 7.8, 8.8]),
    blob([0, -3.6, 4.2], [4.3, 3.6, 4.2]),
    limb([4, -2.6, 6], [6.8, -1.8, 2.6], 1.5, 1.1),
    limb([0.8, 1.9, 7.8], [5.8, 3.6, 5.8], 1.1),
  )
  const hollows = [
    bent(blob([3.7, 0, 7.6], [2.8, 1.8, 4.4]), (x) => (x - 3.7) * 0.42),
    blob([6.6, -5.4, 6], 2.2),
    limb([0, -1.6, 8.4], [0.6, -3.6, 8.2], 0.6, 1.1),
  ]
  const teeth = (y: number, length: number) =>
    series(8, (t) => {
      const [z, x] = polar((t - 0.5) * 0.36, 3.7)
      return strand(BONE, [0.62, 0.12], [x, y, z + 4.2], [x, y + length, z + 4.3])
    })
  const dark = glowing(TAR, 1)
  return [
    sculpt(bone, mirrored(carve(0.7, mass, ...hollows)), {
      from: [-11, -10, -11],
      to: [11, 13, 12],
      grain: 0.45,
    }),
    pair(
      ball(dark, [3.5, 0.2, 4.8], [2.9, 2.4, 1.8], 10),
      place({ at: [3.5, 0, 6.6], roll: 24 }, ball(glowing(spark, 1.8), ZERO, [1.6, 0.7, 0.7], 8)),
    ),
    ball(dark, [0, -2.8, 6.6], [1.2, 1.8, 1.2], 8),
    ball(dark, [0, -7 - gape / 2, 3], [4, 2 + gape / 2, 3], 10),
    teeth(-6, -1.5),
    teeth(-9.8 - gape, 1.2),
    pair(strand(bone, [0.9, 1.2, 1.5], [6, -3, 1], [4.8, -8.6 - gape, 3], [0.6, -11 - gape, 6.8])),
  ]
}
