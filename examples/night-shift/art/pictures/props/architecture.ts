import {
  add,
  ball,
  box,
  drum,
  flipped,
  hoop,
  lathe,
  lerp,
  type Material,
  type Model,
  noise,
  type Point2,
  pair,
  place,
  prism,
  ramp,
  rgb,
  series,
  sheet,
  TAU,
  tube,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import { BRASS, glowing, IRON, MAHOGANY, MARBLE, mottled, PLUSH, SOOT } from "../palette.ts"

export interface Opening {
  readonly x: number
  readonly width: number
  readonly top: number
  /** Height of the bottom edge. Doorways have none. */
  readonly sill?: number
  readonly arched?: boolean
  readonly glass?: Material
}

export interface WallStyle {
  readonly face: Material
  readonly trim: Material
  /** Panelling up to waist height. */
  readonly dado?: Material
}

export const CEILING = 3.4
const THICKNESS = 0.14

function panelling(dado: Material, from: number, to: number): Model {
  const middle = (from + to) / 2
  const count = Math.max(1, Math.round((to - from) / 0.55))
  const step = (to - from) / count
  return [
    box(dado, [middle, 0.5, 0.01], [to - from, 1, 0.02]),
    [0.09, 0.92].map((y) => box(dado, [middle, y, 0.025], [to - from, 0.17, 0.05])),
    box(dado, [middle, 1.01, 0.04], [to - from, 0.04, 0.08], 0.018),
    series(count, (_, index) =>
      box(dado, [from + (index + 0.5) * step, 0.5, 0.02], [step * 0.75, 0.52, 0.06], 0.025),
    ),
  ]
}

/** The wall over and under an opening, and its frame, about x = 0. */
function surround({ trim, face }: WallStyle, { x, width, top, sill = 0, arched, glass }: Opening): Model {
  const half = width / 2
  const spring = arched ? top - half : top
  const spandrel = (side: number) => {
    const arc = series(
      14,
      (t): Point2 => [x + side * half * Math.cos((t * TAU) / 4), spring + half * Math.sin((t * TAU) / 4)],
    )
    return prism(face, [[x + side * half, top], ...arc], -THICKNESS, 0)
  }
  const rise = spring - sill
  const frame = [
    pair(
      box(trim, [half + 0.05, sill + rise / 2, -0.04], [0.11, rise, 0.22], 0.025),
      box(trim, [half + 0.06, spring, 0], [0.15, 0.1, 0.2], 0.015),
    ),
    arched
      ? [
          hoop(trim, [0, spring, 0.01], half + 0.05, 0.055, [0, 0.5]),
          hoop(trim, [0, spring, 0], half + 0.13, 0.03, [0, 0.5]),
        ]
      : [
          box(trim, [0, top + 0.07, -0.04], [width + 0.2, 0.15, 0.22], 0.02),
          box(trim, [0, top + 0.17, 0], [width + 0.34, 0.05, 0.26], 0.02),
        ],
    sill > 0 ? box(trim, [0, sill, 0], [width + 0.3, 0.07, 0.26]) : [],
  ]
  const glazing = glass && [
    box(glass, [0, (sill + top) / 2, -0.13], [width, top - sill, 0.01]),
    pair(box(IRON, [width / 6, (sill + top) / 2, -0.08], [0.04, top - sill, 0.04])),
    series(4, (t) => box(IRON, [0, lerp(sill, spring, t), -0.08], [width, 0.04, 0.04])),
  ]
  return [
    slab(face, [x - half, top], [x + half, CEILING]),
    sill > 0 ? slab(face, [x - half, 0], [x + half, sill]) : [],
    arched ? [spandrel(-1), spandrel(1)] : [],
    place({ at: [x, 0, 0] }, frame, glazing ?? []),
  ]
}

function slab(material: Material, [left, low]: Point2, [right, high]: Point2): Model {
  return prism(
    material,
    [
      [left, low],
      [right, low],
      [right, high],
      [left, high],
    ],
    -THICKNESS,
    0,
  )
}

/** A wall along x that faces +z. Openings go from left to right. */
export function wall(style: WallStyle, [from, to]: Point2, openings: readonly Opening[] = []): Model {
  const edges = [from, ...openings.flatMap(({ x, width }) => [x - width / 2, x + width / 2]), to]
  const piers = series(openings.length + 1, (_, index) => {
    const [left, right] = edges.slice(index * 2) as [number, number]
    return [
      slab(style.face, [left, 0], [right, CEILING]),
      style.dado ? panelling(style.dado, left, right) : [],
    ]
  })
  return [
    piers,
    openings.map((opening) => surround(style, opening)),
    box(style.trim, [(from + to) / 2, CEILING - 0.06, 0.03], [to - from, 0.2, 0.16], 0.05),
  ]
}

export interface Shell {
  readonly style: WallStyle
  readonly floor: Material
  readonly halfWidth?: number
  readonly back?: readonly Opening[]
  /** On the side walls, an opening's `x` is its distance from the back wall. */
  readonly left?: readonly Opening[]
  readonly right?: readonly Opening[]
}

export const ground = (floor: Material): Model => box(floor, [0, -0.05, 0], [16, 0.1, 20])

/** Floor, ceiling and three walls, with the back wall at z = 0. */
export function shell({ style, floor, halfWidth = 3.8, back, left, right }: Shell): Model {
  const night = glowing(SOOT, 0.2)
  const side = (openings?: readonly Opening[]) =>
    place({ at: [halfWidth, 0, 0], turn: -90 }, wall(style, [0, 8], openings))
  return [
    ground(floor),
    box(
      { colour: mottled(rgb(0x575248), 1.5, 0.35) },
      [0, CEILING + 0.05, 3.9],
      [halfWidth * 2 + 0.2, 0.1, 8],
    ),
    [0.9, 3.4].map((z) => box(style.trim, [0, CEILING - 0.04, z], [halfWidth * 2, 0.14, 0.18], 0.02)),
    wall(style, [-halfWidth, halfWidth], back),
    side(right),
    flipped(side(left)),
    // Closes off whatever the doorways look into.
    box(night, [0, 2, -5], [30, 8, 0.1]),
    pair(box(night, [7, 2, 0], [0.1, 8, 20])),
  ]
}

export function column(material: Material, at: Vec): Model {
  const outline: Point2[] = [
    [0.26, 0.2],
    [0.26, 0.27],
    [0.19, 0.33],
    [0.16, 2.95],
    [0.2, 3],
    [0.17, 3.04],
    [0.28, 3.25],
  ]
  return place(
    { at },
    lathe(material, outline),
    [0.1, 3.33].map((y) => box(material, [0, y, 0], [0.58, 0.2, 0.58], 0.02)),
  )
}

/** A curtain hanging from y = `height`, from x = 0 to `width`, tied back towards x = 0. */
export function curtain(material: Material, width: number, height: number, tied = 0.6): Model {
  return sheet(material, [90, 30], (u, v) => {
    const gather = 1 - tied * (ramp(0, 0.66, v) - 0.2 * ramp(0.66, 0.9, v))
    return [
      u * width * gather,
      height * (1 - v),
      Math.sin(u * width * 30 + noise(u * 6, v * 2, 0) * 4) * 0.06,
    ]
  })
}

/** A scalloped valance about x = 0, hanging from y = 0. */
export function swags(width: number, count: number): Model {
  const at = (u: number, v: number): Vec => {
    const droop = 0.18 + 0.3 * Math.abs(Math.sin(u * count * Math.PI))
    return [(u - 0.5) * width, -v * droop, Math.sin(v * 22) * 0.025 + v * 0.08]
  }
  return [
    sheet(PLUSH, [count * 16, 24], at),
    tube(
      BRASS,
      series(count * 8 + 1, (t) => at(t, 1)),
      0.018,
    ),
  ]
}

/** A flight that climbs towards -z from the origin. */
export function stairs(width: number, steps: number): Model {
  const rail = (t: number): Vec => [width / 2 - 0.06, 1.1 + t * steps * 0.17, -t * steps * 0.26]
  return [
    series(steps, (_, step) => [
      box(MARBLE, [0, (step + 0.5) * 0.17, -step * 0.26 - 0.4], [width, 0.17, 0.8], 0.015),
      box(PLUSH, [0, (step + 0.55) * 0.17, -step * 0.26 - 0.39], [width * 0.6, 0.17, 0.8], 0.015),
      box(BRASS, [0, step * 0.17 + 0.03, -step * 0.26 + 0.02], [width * 0.64, 0.02, 0.02]),
      pair(
        tube(MAHOGANY, [rail(step / steps), add(rail(step / steps), [0, -1, 0])], [0.015, 0.02, 0.04, 0.02]),
      ),
    ]),
    pair(
      tube(MAHOGANY, [rail(0), rail(1)], 0.045),
      drum(MAHOGANY, [width / 2 - 0.06, 0, 0.05], 0.09, 1.2, 0.07),
      ball(BRASS, add(rail(0), [0, 0.18, 0.05]), 0.09),
    ),
  ]
}
