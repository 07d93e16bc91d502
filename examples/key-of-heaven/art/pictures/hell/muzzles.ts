import {
  ball,
  blend,
  blob,
  carve,
  limb,
  type Material,
  type Model,
  mix,
  once,
  pair,
  place,
  ramp,
  rgb,
  series,
} from "../../../../shared/bake/picture/index.ts"
import { type Mood, strand, ZERO } from "../../../../shared/bake/rig/index.ts"
import { glowing, paint } from "../../../../shared/bake/sheet/index.ts"
import { lock } from "../heads.ts"
import { BONE } from "../palette.ts"
import { carved, fangs, GULLET, glare, mouthOpen } from "./anatomy.ts"

// Inhuman heads, in the same units as human ones.

interface Devil {
  readonly skin: Material
  readonly iris: number
  /** The colour of the fire in its throat. */
  readonly throat: number
  readonly enamel?: Material
}

/** A snarling face with a heavy brow, whose jaw drops with its mood. */
export function devilHead({ skin, iris, throat, enamel = BONE }: Devil): (mood: Mood) => Model {
  const mass = blend(
    1.4,
    blob([0, 2.5, -1], [8, 8, 9]),
    limb([1.2, 1.7, 8], [7, 5, 5], 1.7, 1.5),
    limb([4.6, -2.2, 7], [8, -0.5, 3], 1.5),
    blob([0, -3.4, 5.6], [5.4, 2.4, 4.4]),
    limb([0, 1, 8], [0, -1.6, 10], 1, 1.3),
    blob([1.6, -2, 9.5], 1.1),
    limb([7.5, -1, -1], [14, 3.5, -4], 2, 0.3),
    limb([0, -4, -3], [0, -10, -6], 5.2),
  )
  const brow = carved(skin, carve(0.7, mass, blob([4, 0.7, 8.6], [2.6, 1.5, 2.2])), 21, 0.45)
  const mandible = blend(1.5, limb([6, 0, 0], [3, -3, 7.5], 2, 1.7), limb([0, -3.6, 8], [0, -7, 9], 2.2, 0.6))
  const jaw = [carved(skin, mandible, 13, 0.5), place({ at: [0, -2, 4] }, fangs(enamel, 6, [4.2, 4.6], -1.7))]
  return once((mood: Mood) => [
    brow,
    pair(glare(iris, [3.9, 0.7, 7.2], 2.3, 26), ball(GULLET, [1.3, -2.4, 10.3], [0.6, 0.4, 0.4], 6)),
    place({ at: [0, -4.8, 5] }, fangs(enamel, 8, [4.8, 4.5], 1.8)),
    ball(glowing(throat, mood === "calm" ? 1.2 : 2.5), [0, -7, 2.6], [4.4, 4.2, 4], 12),
    place({ at: [0, -5, 0], tilt: mouthOpen(mood) * 32 }, jaw),
  ])
}

/** A long-faced goat with great eyes and barred pupils. `gape` is how far its jaw hangs, in degrees. */
export function goatHead(fur: Material, beard: number, gape: number): Model {
  const mass = blend(
    2,
    blob([0, 2.5, 0], [7.4, 7, 7.5]),
    limb([0, 0, 4], [0, -7, 11.5], 4.2, 2.7),
    limb([2, 3, 7], [7, 5.6, 3.5], 1.4),
    blob([5, -2.5, 2.5], [2.4, 3, 3]),
    limb([0, -3, -2], [0, -15, -3], 4.4, 5),
  )
  const eye = place(
    { at: [4.7, 1.3, 5.6], turn: 28, roll: 24 },
    ball(GULLET, [0, 0, -0.2], [3.4, 2.5, 1.7], 12),
    ball(
      { colour: ([x, y]) => mix(rgb(0xff70c8), rgb(0xe01080), ramp(0.4, 2.2, Math.hypot(x, y))), glow: 2 },
      ZERO,
      [2.9, 1.95, 1.9],
      12,
    ),
    place({ roll: -24 }, ball(GULLET, [0, -0.1, 1.7], [1.2, 0.4, 0.4], 8)),
    strand(GULLET, [0.3, 0.6, 0.15], [-3.2, 0, 0.8], [0, 1.5, 1.4], [3.8, 1.6, 0]),
  )
  const ear = place(
    { at: [11, 1, -1], roll: -18 },
    ball(fur, ZERO, [5.4, 2.1, 1.2], 10),
    ball(paint(0x8c3860), [0.4, 0, 0.6], [3.8, 1.1, 0.9], 8),
  )
  const jaw = place(
    { at: [0, -5, 2], tilt: gape },
    strand(fur, [3, 2], ZERO, [0, -5, 8]),
    strand(paint(0x8c1438), [2.4, 1.5], [0, 1, 0], [0, -3.8, 7.6]),
    place({ at: [0, -3.8, 7] }, fangs(BONE, 4, [1.9, 2.4], -0.9)),
  )
  return [
    carved(fur, mass, 22, 0.5),
    pair(
      eye,
      ear,
      place({ at: [1.2, -6.4, 13.6], roll: 40 }, ball(GULLET, ZERO, [1.1, 0.45, 0.6], 8)),
      series(3, (t) =>
        lock(beard, 1.7, [5.5, -1 - t * 2, 1], [7.5 - t, -5 - t * 2, 1], [9 - t * 3, -9 - t * 4, 1]),
      ),
    ),
    place({ at: [0, -8.4, 10.6] }, fangs(BONE, 6, [2.4, 2.8], gape * 0.06 + 0.3)),
    jaw,
    [-1, 0, 1].map((x) =>
      lock(beard, 1.6, [x, -11, 7 - gape * 0.1], [x * 1.2, -15, 7], [0, -21 + Math.abs(x) * 3, 8]),
    ),
  ]
}
