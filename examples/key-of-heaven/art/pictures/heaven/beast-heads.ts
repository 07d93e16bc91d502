import {
  add,
  type Block,
  ball,
  blend,
  blob,
  hoop,
  lerp,
  limb,
  type Material,
  type Model,
  mirrored,
  pair,
  place,
  sculpt,
  series,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import { horns, strand, ZERO } from "../../../../shared/bake/rig/index.ts"
import { glowing, paint, polar } from "../../../../shared/bake/sheet/index.ts"
import { lock } from "../heads.ts"
import { BLACK, BONE } from "../palette.ts"
import { TAR } from "./anatomy.ts"
import { BRASS, diadem } from "./regalia.ts"
import { feather, type Plumage } from "./wings.ts"

// These heads are the size of a person's, with their eyes near y = 2.

const BLOCK: Block = { from: [-16, -18, -12], to: [16, 16, 28], grain: 0.6 }
const GULLET = paint(0x600c18)

/** Slanted, burning eyes under heavy brows. */
const glare = (hex: number, brow: Material, at: Vec): Model =>
  pair(
    place(
      { at, roll: 22, turn: 28 },
      ball(glowing(TAR, 1), ZERO, [2.7, 1.6, 1], 10),
      ball(glowing(hex, 3), [0, 0, 0.5], [1.9, 0.95, 0.9], 10),
      ball(glowing(TAR, 1), [0, 0, 1.2], [0.3, 0.85, 0.3], 6),
      strand(brow, [0.8, 1.1, 0.4], [-2.6, 1.3, 0.8], [0, 1.7, 0.8], [3.4, 1.6, -0.4]),
    ),
  )

export function lionHead(coat: Material, mane: number): Model {
  const skull = blend(
    2,
    blob([0, 1, 0], [8.4, 8, 8]),
    limb([0, 1.5, 6], [0, -1, 11], 2.6),
    blob([2.4, -3.4, 10], [3, 2.5, 3.2]),
    limb([2, -7, 2], [0.8, -11, 8.6], 2.6, 2),
    blob([7, 7.6, 1], [2.4, 2.6, 1.4]),
  )
  const ruff = (count: number, reach: number, z: number) =>
    series(count, (_, index) => {
      const [x, y] = polar(index / count + z, 1)
      return lock(
        mane,
        3.8,
        [x * 7, y * 7, z],
        [x * reach * 0.7, y * reach * 0.7, z],
        [x * reach, y * reach - 4, z - 2],
      )
    })
  return [
    sculpt(coat, mirrored(skull), BLOCK),
    ruff(13, 15, 0.2),
    ruff(15, 20, -4),
    glare(0xff3018, coat, [4, 2.6, 6.8]),
    ball(BLACK, [0, -0.8, 13], [2.3, 1.3, 1.2], 8),
    ball(GULLET, [0, -6.8, 7.4], [3.8, 3.2, 3.6], 10),
    pair(
      strand(BONE, [0.9, 0.1], [2.8, -5, 11.4], [2.6, -9, 11.8]),
      strand(BONE, [0.7, 0.1], [1.4, -9.6, 10.2], [1.4, -7.4, 11]),
    ),
  ]
}

export function oxHead(coat: Material): Model {
  const skull = blend(
    3,
    blob([0, 2, 0], [7.6, 7.4, 7.4]),
    limb([0, 0, 4], [0, -6, 11], 5, 4),
    limb([7, 2, -1], [13, 0, -1], 2, 0.9),
  )
  return [
    sculpt(coat, mirrored(skull), BLOCK),
    glare(0xff3018, coat, [4.6, 2.4, 6.2]),
    ball(paint(0x4c3840, 0.4), [0, -6.8, 13], [4.6, 3.4, 3]),
    pair(ball(glowing(TAR, 1), [2, -5.8, 15.3], 1, 6)),
    hoop(BRASS, [0, -9.4, 16], 2.8, 0.6),
    horns(BRASS, 2.6, [5, 6, 0], [13, 7, 1], [17, 12, 3], [15, 20, 4]),
  ]
}

export function eagleHead(coat: Material, plumage: Plumage): Model {
  const plume = feather(plumage)
  const hackles = series(12, (_, index) =>
    place({ roll: index * 30 }, place({ at: [4, 0, 0], turn: 40, size: [14, 6, 1] }, plume)),
  )
  return [
    ball(coat, [0, 1, 0], [7, 7.4, 8.4]),
    hackles,
    glare(0xff3018, coat, [4, 2.6, 6.6]),
    strand(BRASS, [3.4, 3.2, 2, 0.2], [0, 0, 6], [0, 0.4, 12], [0, -2.6, 16.4], [0, -8.4, 16.4]),
    strand(BRASS, [2.4, 0.5], [0, -4, 5], [0, -8, 11.4]),
    ball(GULLET, [0, -4, 8], [2, 2, 3], 8),
  ]
}

/** A dragon's head, whose jaw hangs open by `gape` degrees on a throat full of fire. */
export function dragonHead(hide: Material, horn: Material): (gape: number) => Model {
  const skull = blend(
    2,
    blob([0, 1.6, 0], [7.4, 6, 8]),
    limb([1.6, 0, 6], [1.2, -1, 19], 3.6, 2.3),
    blob([2, 1.4, 19], 1.5),
    limb([4, -2, 2], [8, -1, -4], 2.6, 1.4),
  )
  const teeth = (y: number, length: number) =>
    pair(
      series(5, (t, index) => {
        const root: Vec = [lerp(4.4, 2.2, t), y, lerp(8, 19.5, t)]
        return strand(BONE, [0.85, 0.1], root, add(root, [0, length * (index === 3 ? 1.5 : 1), 0.3]))
      }),
    )
  const upper = [
    sculpt(hide, mirrored(skull), BLOCK),
    glare(0xffe030, horn, [4.7, 3.6, 6.2]),
    teeth(-2.6, -3),
    pair(ball(glowing(0xff8020, 2), [2, 1.8, 20.2], 0.7, 6)),
    horns(horn, 2.6, [4, 5, -1], [9, 10, -5], [11, 17, -8], [8, 25, -8]),
    horns(horn, 1.8, [7, 1, -2], [13, 3, -5], [18, 8, -7]),
    horns(horn, 1.4, [6, -3, -1], [11, -4, -3], [15, -3, -6]),
    strand(horn, [1.4, 0.1], [0, 2, 16], [0, 7, 16.6]),
    place({ at: [0, 6.4, 0.5] }, diadem(BRASS, 3.8, 6)),
  ]
  const jaw = [
    pair(strand(hide, [2.8, 2, 1.6], [4, -1, 0], [2.8, -1.4, 10], [1, -1, 18.6])),
    ball(glowing(0xff9020, 2), [0, 0.2, 8], [3, 1.6, 9], 10),
    teeth(0, 2.4),
    strand(horn, [1.4, 0.1], [0, -2, 15], [0, -7, 13]),
  ]
  return (gape) => [upper, place({ at: [0, -4, 0], tilt: gape }, jaw)]
}
