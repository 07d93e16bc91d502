import {
  ball,
  blend,
  blob,
  limb,
  type Material,
  type Model,
  mirrored,
  mix,
  noise,
  pair,
  place,
  ramp,
  rgb,
  sculpt,
  series,
} from "../../../../shared/bake/picture/index.ts"
import {
  beast,
  flyer,
  horns,
  type Limb,
  leatherWing,
  type Mood,
  plainLimb,
  strand,
  ZERO,
} from "../../../../shared/bake/rig/index.ts"
import { glowing, paint } from "../../../../shared/bake/sheet/index.ts"
import type { Monster } from "../clips.ts"
import { BLACK, BONE, cloth } from "../palette.ts"
import { flameLick, glare } from "./parts.ts"

/** Bare muscle, whose fibres run along z. */
const SINEW: Material = {
  colour: ([x, y, z]) => mix(rgb(0x580c14), rgb(0xb83030), ramp(0.3, 0.7, noise(x * 0.5, y * 0.6, z * 0.12))),
  gloss: 0.3,
  polish: 30,
}

function houndHead(mood: Mood): Model {
  const fangs = (y: number) =>
    pair([7, 10.5].map((z) => strand(BONE, [0.9, 0.2], [1.9, -1.4, z], [1.9, y, z])))
  return [
    ball(SINEW, ZERO, [5.4, 5, 5.6], 12),
    strand(BONE, [3.4, 2.2], [0, 1, 3], [0, 0, 11]),
    ball(BLACK, [0, 0.8, 12.6], 1.3, 6),
    ball(glowing(0xffa028), [0, -2.6, 5], [2.4, 1.8, 4], 8),
    fangs(-4.4),
    place(
      { at: [0, -2.6, 1], tilt: mood === "calm" ? 14 : 42 },
      strand(SINEW, [2.8, 1.5], ZERO, [0, -0.6, 10]),
    ),
    glare(0xfff060, [3.2, 2.4, 3.8], 1.7),
    horns(SINEW, 2, [3.4, 3, -1], [5, 7, -3], [5.4, 10, -6]),
  ]
}

export function bloodhound(): Monster {
  const trunk = blend(
    4,
    blob([0, 0, 7], [7, 8.4, 9]),
    limb([0, 3, 0], [0, 3, -11], 3.6, 5),
    limb([0, 3, 10], [0, 6, 17], 4.6, 3.8),
  )
  const ribs = series(3, (t) =>
    pair(strand(BONE, 0.8, [3, 7.4, 2 + t * 7], [6.8, 2, 1.5 + t * 7], [5.6, -4.4, 3 + t * 6])),
  )
  const body = [
    sculpt(SINEW, mirrored(trunk), { from: [-10, -11, -19], to: [10, 13, 23], grain: 1 }),
    ribs,
    series(5, (t) => flameLick(2.8 - t, [0, 9 - t * 2.4, 14 - t * 23], [0, 20 - t * 6, 8 - t * 23])),
    strand(BONE, [1.3, 0.7], [0, 5, -15], [0, 6, -21], [0, 11, -24]),
    flameLick(2, [0, 11, -24], [0, 19, -26]),
  ]
  const bare = plainLimb(SINEW, SINEW, [3.9, 1.9, 1.4])
  const leg: Limb = (root, joint, end) => [
    bare(root, joint, end),
    place({ at: end }, ball(BLACK, [0, 0, 1], [2.2, 1.8, 3.2], 8)),
  ]
  const head = (mood: Mood) => place({ size: 1.25, tilt: -8 }, houndHead(mood))
  const build = { leg: 20, shoulder: [4.6, -1, 10], neck: [0, 7, 19] } as const
  return { creature: beast({ build, body, head, leg }), size: 1.05, pit: 19 }
}

export function demonBat(): Monster {
  const fur = cloth(0x54405c)
  const body = (mood: Mood): Model => [
    ball(fur, [0, -4, -1], [4.4, 6.4, 4.2], 10),
    ball(fur, [0, 4, 2], [5, 4.4, 4.4], 12),
    horns(paint(0xd87890), 2.3, [3, 6.5, 1.5], [5.4, 10.5, 1], [6, 15, 0.5]),
    glare(0xffe030, [2.3, 5.2, 5.4], 1.6),
    ball(paint(0x40040c), [0, 1.8, 5.2], [2.8, mood === "calm" ? 1 : 2.2, 1.5], 8),
    pair(
      strand(BONE, [0.8, 0.2], [1.6, 2.4, 6.2], [1.5, -1.4, 6.2]),
      strand(BONE, [1, 0.3], [2, -9, 0], [2.6, -12, 2.5]),
    ),
    strand(fur, [1.2, 0.6], [0, -9, -2], [0, -13, -6], [0, -11, -11]),
    horns(paint(0xe04050), 1.3, [0.4, -11, -11], [0, -8, -13]),
  ]
  const wing = leatherWing(cloth(0xa84058), fur, 26)
  return { creature: flyer({ height: 30, body, wing, shoulder: [3, -1, -1] }), size: 1.15, pit: 14 }
}
