import { Path2D } from "@napi-rs/canvas"
import {
  ball,
  clouds,
  curve,
  decal,
  lerp,
  type Material,
  type Model,
  pair,
  place,
  rgb,
  type Stroke,
  scale,
  series,
  sheet,
  TAU,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import {
  type Biped,
  type Build,
  type Drape,
  drape,
  plainLimb,
  type Style,
  strand,
  ZERO,
} from "../../../shared/bake/rig/index.ts"
import { paint } from "../../../shared/bake/sheet/index.ts"
import { BLACK, BONE, cloth, INK } from "./palette.ts"

export const PERSON: Build = { leg: 28, arm: 22, back: 19, neck: 9, shoulder: 8, hip: 3.6 }
export const SLIGHT: Build = { ...PERSON, shoulder: 6.6, hip: 3.2 }
const HEAD_SIZE = 0.66

/** Half the width of a trunk at the hips, waist and chest. */
type Girth = Vec

/** What someone looks like. Anything in `extras` replaces the part that would be made. */
export interface Costume {
  readonly build?: Build
  readonly style: Style
  readonly head: Model
  readonly skin: number
  readonly top: number
  /** Painted on both sides of the chest, with the hips at y = 0 and the collar at 20. */
  readonly front?: readonly Stroke[]
  readonly girth?: Girth
  /** Multiplies the thickness of the limbs. */
  readonly brawn?: number
  readonly sleeves?: Material
  readonly forearms?: Material
  readonly trousers?: Material
  readonly shoes?: Material
  readonly claws?: boolean
  /** Worn on the trunk. */
  readonly worn?: Model
  readonly extras?: Partial<Biped>
}

function trunk({ top, front = [], girth = [5.8, 5.4, 7.4], build = PERSON }: Costume): Model {
  const [hips, waist, chest] = girth
  const pattern = decal(
    top,
    14,
    front.map(([colour, path, width]) => [
      colour,
      new Path2D(path).transform({ a: 1, b: 0, c: 0, d: 1, e: 0, f: -10 }).toSVGString(),
      width,
    ]),
  )
  const fabric: Material = {
    ...cloth(top),
    colour: ([x, y, z]) =>
      scale(z > 0 ? pattern([Math.abs(x), y - 10, z]) : rgb(top), 0.75 + clouds([x, y, z], 0.45, 0.3) * 0.5),
  }
  const outline: Vec[] = [
    [0, -3, 0],
    [hips, -1, 0],
    [waist, 6, 0],
    [chest, 13, 0],
    [chest * 0.98, 17.4, 0],
    [3.4, 20, 0],
    [0, 20.6, 0],
  ]
  const shape = sheet(fabric, [24, 24], (u, v) => {
    const [radius, y] = curve(outline, v)
    return [-Math.sin(u * TAU) * radius, y, -Math.cos(u * TAU) * radius * 0.66]
  })
  return place({ size: [1, build.back / 19, 1] }, shape)
}

export function dressed(costume: Costume): Biped {
  const { build = PERSON, style, brawn = 1, top, worn = [], shoes = BLACK } = costume
  const { sleeves = cloth(top), forearms = sleeves, trousers = sleeves } = costume
  const skin = paint(costume.skin)
  const claws = series(3, (t) =>
    strand(BONE, [0.8, 0.15], [t * 3 - 1.5, 0, 1], [t * 5 - 2.5, -1, 4.5], [t * 6 - 3, -4, 6.5]),
  )
  const yoke = strand(
    sleeves,
    [1.6 * brawn, 2.65 * brawn],
    [2, build.back - 0.4, -1],
    [build.shoulder - 0.4, build.back - 2.2, 0],
  )
  const scaledHead = place({ size: HEAD_SIZE }, costume.head)
  return {
    build,
    style,
    head: () => scaledHead,
    torso: [trunk(costume), pair(yoke), worn],
    arm: plainLimb(sleeves, forearms, scale([2.7, 2.3, 1.9], brawn)),
    hand: [ball(skin, ZERO, 1 + brawn * 1.1, 8), costume.claws ? claws : []],
    legs: {
      leg: plainLimb(trousers, trousers, scale([3.3, 2.6, 2], brawn)),
      foot: ball(shoes, [0, -1, 1.6], scale([2.2, 2, 4.2], Math.sqrt(brawn)), 10),
    },
    ...costume.extras,
  }
}

/** The front of an open jacket, over a shirt. */
export const jacket = (shirt: number, lapel: number): Stroke[] => [
  [lapel, "M0 3L5.4 15L4.2 16L5.2 17.2L3.2 21H0Z"],
  [INK, "M0 3L5.4 15L4.2 16L5.2 17.2L3.2 21M0 3V-3", 0.2],
  [shirt, "M0 6L2.8 17L2.6 21H0Z"],
  [INK, "M0 6L2.8 17L2.6 21", 0.2],
]

export const necktie = (colour: number): Stroke => [colour, "M0 19.6H.9L.5 18L1.2 11L0 8Z"]

/** A collar that stands up round the back of the neck. */
export const collar = (fabric: Material, height: number, flare: number): Model =>
  sheet(fabric, [24, 4], (u, v) => {
    const angle = (u - 0.5) * TAU * 0.66
    const radius = lerp(4.2, flare, v ** 1.5)
    return [
      Math.sin(angle) * radius,
      18.5 + v * height * (0.8 + Math.abs(u - 0.5) * 0.5),
      -Math.cos(angle) * radius * 0.8 - 0.5,
    ]
  })

/** A short cape over the shoulders, open at the front. */
export const mantle = (fabric: Material, radius: number, rags = 0): Model =>
  sheet(fabric, [54, 8], (u, v) => {
    const angle = (u - 0.5) * TAU * 0.86
    const pleat = Math.cos(angle * 11)
    const out = lerp(3, radius, Math.sin((v * Math.PI) / 2)) * (1 + pleat * v * 0.035)
    return [Math.sin(angle) * out, 21.6 - v ** 2.4 * (8.5 + pleat * rags), -Math.cos(angle) * out * 0.62]
  })

/** A string of beads round the neck, hanging to the height `low` and `depth` in front of the spine. */
export const necklace = (bead: Material, radius: number, low: number, depth: number): Model =>
  series(17, (t) => {
    const sag = Math.sin(t * Math.PI)
    return ball(
      bead,
      [-Math.cos(t * Math.PI) * 4.2, lerp(20, low, sag), lerp(2, depth, sag ** 0.45)],
      radius,
      8,
    )
  })

/** A cape with a lining of another colour. */
export function linedCape(outside: Material, inside: Material, shape: Drape): Model {
  return place(
    { at: [0, 0, 2.5] },
    drape(outside, shape),
    place({ at: [0, 0, 0.5], size: [0.95, 0.99, 0.95] }, drape(inside, shape)),
  )
}
