import {
  add,
  box,
  type Cutout,
  drawCutout,
  type Look,
  type Material,
  type Model,
  place,
  series,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import { strand, ZERO } from "../../../shared/bake/rig/index.ts"
import { PAPER, STRAW } from "./palette.ts"

// Every model in this folder is measured in the game's pixels, with y upwards.

/** Looking down by 30 degrees makes a square twice as wide as it is tall. */
export const PITCH = 30
/** The side of a tile whose diagonal is 80 pixels. */
export const TILE = 80 / Math.SQRT2

/** Draws a model square to the room's grid. Its front faces down to the right, or with -45 to the left. */
export const onGrid = (model: Model, look: Look, turn = 45): Cutout =>
  drawCutout(place({ turn }, model), look, { pitch: PITCH })

/** A rounded box that stands on the point `foot`. */
export function block(material: Material, foot: Vec, size: Vec, bevel = 1.2): Model {
  return box(material, [foot[0], foot[1] + size[1] / 2, foot[2]], size, bevel)
}

/** A copy for each side of a square. */
export const fourWays = (...model: Model[]): Model => [0, 90, 180, 270].map((turn) => place({ turn }, model))

/** A zigzag of paper that hangs from a sacred rope. */
export const streamer = (at: Vec): Model =>
  place(
    { at },
    series(3, (t, fold) =>
      place(
        { at: [(fold % 2) * 2 - 1, -3 - t * 8, fold * 0.3], roll: 20 },
        box(PAPER, ZERO, [4, 5, 0.8], 0.2),
      ),
    ),
  )

/** A twisted straw rope along a path. */
export function rope(path: (t: number) => Vec, twists: number, radius: number): Model {
  return series(twists, (_, index) =>
    strand(
      STRAW,
      radius,
      add(path(index / twists), [0, -radius / 2, 0]),
      add(path((index + 1) / twists), [0, radius / 2, 0]),
    ),
  )
}
