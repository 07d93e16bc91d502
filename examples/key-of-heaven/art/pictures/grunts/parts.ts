import {
  add,
  ball,
  hoop,
  lerp,
  type Model,
  mix,
  pair,
  place,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import {
  angled,
  type Creature,
  type Keys,
  type Moment,
  poseAt,
  strand,
  wave,
  ZERO,
} from "../../../../shared/bake/rig/index.ts"
import { glowing, paint } from "../../../../shared/bake/sheet/index.ts"
import { creatureOf, type Figure } from "../clips.ts"
import { INK } from "../palette.ts"

const SPREAD: Keys<{ wing: Vec }> = {
  "wind-up": [{ wing: [0, 8, 20] }, { wing: [0, 6, 34] }],
  attack: [{ wing: [0, 62, 12] }, { wing: [0, 48, -12] }],
  hurt: [{ wing: [0, -12, 26] }],
  death: [{ wing: [0, -12, 26] }, { wing: [0, 0, -14] }],
}

/** The angles of a wing on something that stands: lifted, flung wide for a blow, and flat in death. */
export const wingAngles = (moment: Moment): Vec =>
  poseAt({ wing: [0, 10, 2 + wave(moment.t) * 9] as Vec }, SPREAD, moment).wing

/** A biped with a pair of wings between its shoulders. */
export const winged =
  (figure: Figure, wing: Model): Creature =>
  (moment) => {
    const { outfit } = figure
    const wings = pair(place(angled([2, outfit.build.back - 4, -4], wingAngles(moment)), wing))
    return creatureOf({ ...figure, outfit: { ...outfit, torso: [outfit.torso, wings] } })(moment)
  }

/** An arrival from above, down through a ring of light. */
export const descending =
  (creature: Creature, light = 0xffe8a0) =>
  (t: number): Model => [
    place(
      { at: [0, (1 - t) ** 2 * 34, 0], size: lerp(0.4, 1, t) },
      creature({ action: "wind-up", t: 1 - t }),
    ),
    place({ tilt: 90 }, hoop(glowing(light), ZERO, lerp(8, 19, t), lerp(1.8, 0.7, t))),
  ]

/** An open eye that looks along +z. */
export const eyeball = (iris: number, radius: number): Model =>
  place(
    { size: radius },
    ball(glowing(0xf4ece0, 1), ZERO, 1, 10),
    ball(glowing(iris, 1.4), [0, 0, 0.62], [0.62, 0.62, 0.45], 8),
    ball(paint(INK, 0), [0, 0, 0.92], [0.26, 0.4, 0.2], 6),
  )

/** A tongue of flame that rises from `root` to `tip`, yellow at its foot. */
export const flameLick = (radius: number, root: Vec, tip: Vec): Model => [
  strand(
    glowing(0xff5a14),
    [radius, radius * 0.8, 0.15],
    root,
    add(mix(root, tip, 0.5), [0, 0, radius * 0.5]),
    tip,
  ),
  strand(glowing(0xffd050), [radius * 1.1, radius * 0.7], root, mix(root, tip, 0.22)),
]

/** A pair of burning slits, from the place of the one at +x. */
export const glare = (hex: number, at: Vec, radius: number): Model =>
  pair(place({ at, roll: 22 }, ball(glowing(hex, 3), ZERO, [radius, radius * 0.62, radius * 0.8], 8)))
