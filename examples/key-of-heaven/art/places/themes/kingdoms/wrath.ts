import {
  hash,
  lathe,
  type Material,
  type Model,
  pair,
  place,
  prism,
} from "../../../../../shared/bake/picture/index.ts"
import { mottled, paint } from "../../../../../shared/bake/sheet/index.ts"
import { blocks, fissures, grain, pebbles, plain, plates, ripples } from "../../coats.ts"
import { cluster, crag, fire, IRON, lit, lump, post, rod, row, STEEL, skull, slab } from "../../kit.ts"
import { litter, looseBones, type Theme } from "../../theme.ts"
import { around, brazier, castle, crystal, QUALITY, stones } from "./wilds.ts"

const BASALT = mottled(0x38303a, 0x4c4044, 20)
const MAGMA = lit(0xff5a10)
const RUST = 0x7c4838
const SLAG = [plain("#180e10"), grain(0.3)]

const columns = (material: Material, look: number): Model =>
  cluster(5, 21, (x, z, index) =>
    place({ at: [x, 0, z] }, crystal(material, 15, 34 - z * 0.8 + hash(index, look) * 34, 6, 0.01)),
  )

/** Point downwards, about 100 long. */
const sword = (blade: Material): Model => [
  pair(
    prism(
      blade,
      [
        [0, -14],
        [7, 0],
        [8, 68],
        [0, 68],
      ],
      -1.5,
      1.5,
    ),
  ),
  rod(MAGMA, 0.9, [0, 6, 1.6], [0, 62, 1.6]),
  rod(IRON, [1, 3.4, 1], [-22, 63, 0], [0, 70, 0], [22, 63, 0]),
  rod(RUST, 2.4, [0, 70, 0], [0, 92, 0]),
  skull([0, 96, 0], 5, 0, MAGMA),
]

const volcano = (): Model => [
  place(
    { size: [1, 1, 0.8] },
    lathe(BASALT, [
      [108, 0],
      [74, 44],
      [46, 116],
      [36, 116],
      [30, 104],
    ]),
  ),
  around(9, (index) =>
    place({ at: [0, 0, 74], size: [1.2, 1, 0.8] }, crag(BASALT, [26, 34 + hash(index) * 30, 26], index)),
  ),
  lump(lit(0xffa030), [0, 114, 0], [38, 5, 30]),
  place(
    { at: [0, 112, 0] },
    around(9, (index) => place({ at: [0, 0, 34] }, crag(BASALT, [13, 12 + hash(index, 2) * 12, 9], index))),
  ),
  [-42, 6, 50].map((turn) =>
    place(
      { turn },
      rod(MAGMA, [6, 3.5, 6, 3], [0, 120, 34], [5, 84, 52], [-5, 50, 70], [4, 30, 92], [0, 2, 102]),
    ),
  ),
  fire([0, 114, 0], 26),
]

const anvil = (): Model => [
  place({ size: [1.5, 1, 1] }, crag(BASALT, [60, 26, 56], 4)),
  slab(IRON, [0, 16, 0], [104, 18, 62], 4),
  slab(IRON, [0, 30, 0], [54, 40, 40], 6),
  slab(paint(0x6c707c, 0.5), [12, 66, 0], [128, 28, 58], 4),
  rod(IRON, [17, 12, 1], [-44, 78, 0], [-76, 82, 0], [-102, 90, 0]),
  slab(lit(0xff9030), [-6, 94, 8], [76, 4, 13]),
  place(
    { at: [54, 112, -8], roll: -24 },
    slab(IRON, [0, -18, 0], [30, 44, 30], 4),
    rod(RUST, 4.5, [0, 4, 0], [-104, 4, -6]),
  ),
]

export const WRATH: Theme = {
  quality: QUALITY,
  floors: [
    { coats: [plain("#484650"), grain(0.26), pebbles("#2c282e", 44, 2.4), pebbles("#6c6068", 20, 1.6)] },
    { coats: [plain("#3c3840"), plates(5, 0.45, 0.3), grain(0.16)] },
    { coats: [plain("#642c34"), ripples(0.13, [3, 7]), grain(0.2), fissures("#e06828", 5)] },
    {
      coats: [
        blocks({
          size: [64, 32],
          joint: "#301418",
          colours: ["#686470", "#5c5868", "#6c6870"],
          stagger: 0.5,
          round: 3,
        }),
        grain(0.22),
      ],
    },
  ],
  walls: [
    { top: SLAG, heap: (look) => columns(BASALT, look) },
    {
      top: SLAG,
      heap: (look) => [
        crag(0x682828, [33, 44, 35], look),
        row(2 + (look % 2), 16, (x) =>
          rod(IRON, [7, 4, 0.4], [x, 20, 4], [x * 1.5, 50, 8], [x * 1.3, 72 + look * 3, 2]),
        ),
      ],
    },
  ],
  banks: { lip: 0x282028, cliff: 0x301c20 },
  decal: (look) =>
    look < 3 ? stones(BASALT, look) : look < 5 ? litter("#f08030", 3, look) : looseBones(look),
  props: {
    volcano,
    anvil,
    "great-sword": () => [
      place({ roll: -9, size: 2.3, at: [0, 26, 0] }, sword(STEEL)),
      cluster(6, 30, (x, z, index) =>
        place({ at: [x, 0, z] }, crag(BASALT, [20, 30 - index * 3, 20], index)),
      ),
    ],
    pikes: (look) => [
      crag(BASALT, [20, 14, 18], look),
      row(3, 9, (x, index) =>
        place(
          { at: [x, 0, 0], roll: -x * 1.6 },
          post(RUST, [0, 0, 0], 1.8, 78),
          post(STEEL, [0, 76, 0], 4, 20, 0),
          index === 1 && look
            ? prism(
                paint(0xa02020),
                [
                  [0, 74],
                  [0, 44],
                  [30, 54],
                ],
                0,
                1,
              )
            : skull([0, 62 - index * 6, 1], 6.5),
        ),
      ),
    ],
    "war-gear": (look) => [
      place({ at: [0, 8, 0], roll: look * 36 - 18, size: 0.5 }, sword(look ? STEEL : paint(RUST))),
      crag(BASALT, [12, 12, 12], look),
    ],
    fumarole: () => [post(BASALT, [0, 0, 0], 16, 15, 8), lump(lit(0xff8020), [0, 15, 0], [6, 1.5, 6])],
    brazier: () => brazier(0xff6020),
    castle: () =>
      castle(
        mottled(0x482428, 0x6c302c, 26),
        0xff5018,
        [
          crystal(BASALT, 42, 130, 6, 0.01),
          around(6, () => post(IRON, [0, 124, 34], 7, 40, 0)),
          fire([0, 130, 0], 28),
        ],
        [skull([0, 36, 24], 30, 0, MAGMA), pair(place({ at: [20, 0, 0], roll: -38 }, sword(STEEL)))],
      ),
  },
}
