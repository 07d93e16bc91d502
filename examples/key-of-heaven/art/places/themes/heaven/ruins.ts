import {
  type Cutout,
  clouds,
  hash,
  hoop,
  lathe,
  type Material,
  type Model,
  mix,
  oval,
  pair,
  place,
  ramp,
  rgb,
  series,
  type Vec,
} from "../../../../../shared/bake/picture/index.ts"
import { drape } from "../../../../../shared/bake/rig/index.ts"
import { drawing, paint, polygon, trace } from "../../../../../shared/bake/sheet/index.ts"
import { featherWing } from "../../../pictures/heaven/wings.ts"
import { type Coat, fissure, grain, plain, SPAN, wash } from "../../coats.ts"
import { cluster, GOLD, lump, type Pen, post, rod, slab } from "../../kit.ts"
import { crackedGround, spill, type Theme, type Wall } from "../../theme.ts"

// What all of Heaven is built from.

/** Any finish, with tar running down it. */
export function tainted(colour: number, gloss = 0.15): Material {
  const [clean, tar] = [rgb(colour), rgb(0x2c2438)]
  return { colour: (point) => mix(clean, tar, ramp(0.52, 0.72, clouds(point, 0.11, 0.2))), gloss, polish: 24 }
}

export const MARBLE = tainted(0xccc8c8)
export const GILT = tainted(0xd8a038, 0.7)
export const GOLD_LEAF = "#d8b058"

/** Lays what faces +z on its back, at a point. */
export const lying = (at: Vec, ...model: Model[]): Model => place({ at, tilt: -90 }, model)

export const ring = (finish: Material, height: number, radius: number, thickness: number): Model =>
  lying([0, height, 0], hoop(finish, [0, 0, 0], radius, thickness))

export const plinth = (finish: Material, width: number, depth = 40): Model => [
  slab(finish, [0, 0, 0], [width, 6, depth]),
  slab(finish, [0, 6, 0], [width - 8, 10, depth - 8]),
  slab(GOLD, [0, 16, 0], [width - 4, 2, depth - 4]),
]

/** A fluted column, without a capital. */
export const shaft = (finish: Material, height: number, radius = 12): Model => [
  slab(finish, [0, 0, 0], [radius * 3, 7, radius * 3]),
  ring(GOLD, 9, radius + 1, 2.6),
  post(finish, [0, 0, 0], radius - 1, height),
  series(12, (_, index) => place({ turn: index * 30 }, post(finish, [0, 0, radius - 2], 2.8, height))),
]

/** A winged figure 62 high, standing on a plinth's top. `hand` is where it holds both hands. */
export function angel(colour: number, open: number, hand: Vec): Model {
  const stone = tainted(colour)
  return place(
    { at: [0, 18, 0] },
    place({ at: [0, 46, 0] }, drape(stone, { radii: [6, 13], length: 46 })),
    lump(stone, [0, 44, 0], [9, 7, 6]),
    lump(stone, [0, 56, 1], 6.4),
    hoop(GOLD, [0, 59, -4], 10.5, 1.3, [-0.1, 0.68]),
    pair(
      rod(stone, [3.6, 3.4, 2], [8, 46, 0], [12, 39, 6], hand),
      rod(paint(0x18101c), 0.9, [2.6, 57, 6.6], [2.8, 52, 6]),
      place({ at: [4, 44, -6] }, featherWing({ root: colour, tip: 0x585068 }, 44, { open, feathers: 7 })),
    ),
  )
}

/** A wide, shallow dish whose foot is at a height. */
export const bowl = (finish: Material, height: number, radius: number): Model =>
  place(
    { at: [0, height, 0], size: radius },
    lathe(
      finish,
      [
        [0, 0],
        [0.45, 0.05],
        [0.85, 0.28],
        [1, 0.55],
        [0.88, 0.55],
        [0, 0.3],
      ],
      true,
    ),
  )

/** A thunderhead that is too dense to enter. */
export function cloudBank(colour: number): Wall {
  const [under, top] = [rgb(0x383a50), rgb(colour)]
  const vapour: Material = { colour: ([, y]) => mix(under, top, ramp(-0.8, 0.9, y)), sheen: rgb(0x8088a8) }
  const billow = (look: number, x: number, z: number, index: number): Model =>
    place(
      {
        at: [x, 24 - Math.hypot(x, z) * 0.7 + hash(index, look) * 7, z * 1.35],
        size: 12 + hash(look, index, 2) * 9,
      },
      lump(vapour, [0, 0, 0], 1),
    )
  return {
    top: [plain("#4c5068"), grain(0.4)],
    heap: (look) =>
      place(
        { turn: look * 9 - 18 },
        cluster(13, 27, (x, z, index) => billow(look, x, z, index)),
      ),
  }
}

/** Keeps a ragged band of what is there, and lets later coats darken only that. */
const brokenOff: Coat = (pen) => {
  const teeth = series(25, (t, index) => [t * SPAN, (index % 2 ? 32 : 19) + hash(index % 24) * 15] as const)
  pen.globalCompositeOperation = "destination-in"
  trace(pen, "#000000", polygon([[0, 0], ...teeth, [SPAN, 0]]))
  pen.globalCompositeOperation = "source-atop"
}

/** The pit is left clear, for the view to draw the storm below. */
export const openSky = (...underside: Coat[]): NonNullable<Theme["depths"]> => ({
  pit: [],
  cliff: [...underside, grain(0.4, [24, 2]), wash("#ffffff30", "#ffffff10"), brokenOff],
})

function quillOnTheGround(pen: Pen, colour: string): void {
  const vane = "M2 0Q9 -6 21 0Q9 5 2 0Z"
  trace(pen, "#00000050", vane, 2)
  trace(pen, colour, vane)
  trace(pen, "#70687c", "M-3 0H17", 0.8)
}

/** Moulted feathers, rainwater, cracks and tar. */
export function fallout(look: number): Cutout {
  if (look === 2) return spill("#b8d0f038", look)
  if (look === 3) return crackedGround(look)
  return drawing(64, 64, (pen) => {
    for (let index = 0; index < (look === 4 ? 5 : 2); index++) {
      pen.rotate(1 + hash(index, look) * 1.4)
      if (look === 4) trace(pen, "#1c1428b0", fissure(index, 4) + oval(0, 0, 2), 2)
      else quillOnTheGround(pen, look === 5 ? "#302838" : "#d8d4dc")
    }
  })
}

/** A round inlay for the floor. `spoke` is drawn so many times round it. */
export const medallion = (
  radius: number,
  ground: string,
  count: number,
  spoke: (pen: Pen, index: number) => void,
): Cutout =>
  drawing(radius * 2 + 8, radius * 2 + 8, (pen) => {
    trace(pen, ground, oval(0, 0, radius))
    trace(pen, GOLD_LEAF, oval(0, 0, radius), 3.5)
    trace(pen, GOLD_LEAF, oval(0, 0, radius - 8), 1.2)
    for (let index = 0; index < count; index++) {
      spoke(pen, index)
      pen.rotate((Math.PI * 2) / count)
    }
  })
