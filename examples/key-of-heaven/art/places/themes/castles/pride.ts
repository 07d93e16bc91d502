import {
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
} from "../../../../../shared/bake/picture/index.ts"
import { leatherWing } from "../../../../../shared/bake/rig/index.ts"
import { drawing, paint, polar, trace } from "../../../../../shared/bake/sheet/index.ts"
import {
  band,
  blocks,
  type Coat,
  fissure,
  fissures,
  mark,
  pebbles,
  plain,
  plates,
  repeated,
  ripples,
} from "../../coats.ts"
import { cluster, GOLD, lit, lump, post, rod, sketch, slab } from "../../kit.ts"
import { spill, type Theme } from "../../theme.ts"
import {
  chalice,
  crown,
  dais,
  lancet,
  lozenge,
  QUALITY,
  radially,
  robed,
  roundel,
  spire,
  tintedFire,
} from "./fittings.ts"

const SNOW = paint(0xe0f0ff)
const SILVER = paint(0xb0ccf8, 0.8)
const SAPPHIRE = paint(0x2850c0, 0.6)
const ICE: Material = {
  colour: ([, y]) => mix(rgb(0x68b0f8), rgb(0xd0f4ff), ramp(0, 80, y)),
  gloss: 0.9,
  polish: 30,
}

const crystal = (half: number, height: number): Model =>
  place({ turn: 38 }, spire(ICE, half, height, half * 0.7))

const crystals = (count: number, radius: number, height: number, seed: number): Model =>
  cluster(count, radius, (x, z, index) =>
    place(
      { at: [x, 0, z], roll: -x * 0.9 + hash(index, seed) * 16 - 8, tilt: z / 2, turn: seed * 9 },
      crystal(9 - index * 0.6, height * (1 - index / (count + 3))),
    ),
  )

const icicles: Coat = (pen) => {
  for (let index = 0; index < 24; index++) {
    const length = 12 + hash(index, 9) ** 2 * 46
    trace(pen, "#28488860", `M${index * 8 + 2} 8h7l-3 ${length}Z`)
    trace(pen, "#e8f8ff", `M${index * 8} 8h7l-3 ${length}Z`)
  }
  trace(pen, "#ffffff", "M0 4h192", 12)
}

/** The lord of the castle as he sees himself, with his one wing. */
const idol = (): Model => [
  dais(SILVER, 92, 96, 2),
  slab(SAPPHIRE, [0, 16, -4], [46, 16, 44], 2),
  place(
    { at: [0, 32, -4], size: 1.6 },
    robed(SNOW, [20, 62, 8]),
    crown(GOLD, 67, 6),
    pair(lump(lit(0x50b0ff), [2.8, 63, 7.4], 1.3)),
    place({ at: [4, 52, -7], roll: 40 }, leatherWing(ICE, SNOW, 50)),
    post(GOLD, [-20, 0, 9], 1.2, 78),
    lump(lit(0x90d8ff), [-20, 80, 9], 3.4),
  ),
]

const peacock = (): Model => [
  slab(SILVER, [0, 0, 0], [70, 8, 36], 2),
  series(11, (t) =>
    place(
      { at: [0, 18, -8], roll: t * 170 - 85 },
      lump(ICE, [0, 28, 0], [7.4, 27, 2]),
      lump(GOLD, [0, 44, 2], [4.6, 6, 1]),
      lump(SAPPHIRE, [0, 44, 3], [3, 4, 1]),
    ),
  ),
  rod(SAPPHIRE, [10, 8, 3.4, 4.4], [0, 16, 4], [0, 28, 12], [0, 40, 8], [0, 48, 12]),
  rod(GOLD, [2, 0.3], [0, 48, 15], [0, 45, 23]),
]

const throne = (): Model => [
  dais(SILVER, 236, 170, 4),
  series(13, (t) =>
    place({ at: [t * 150 - 75, 24, -50], roll: 26 - t * 52 }, crystal(11, 190 - Math.abs(t - 0.5) * 190)),
  ),
  slab(ICE, [0, 32, -16], [64, 22, 50], 3),
  slab(SAPPHIRE, [0, 54, -14], [46, 6, 42], 3),
  place({ at: [0, 56, -32] }, spire(SAPPHIRE, 21, 92, 3)),
  hoop(GOLD, [0, 136, -30], 30, 2.4),
  pair(slab(SILVER, [30, 32, -12], [11, 40, 50], 3), place({ at: [96, 8, 46] }, crystals(4, 12, 56, 2))),
]

export const PRIDE_CASTLE: Theme = {
  quality: QUALITY,
  floors: [
    {
      coats: [
        blocks({ size: [64, 64], joint: "#e0f0ff", colours: ["#88b0d8", "#80a8d4", "#94b8dc"] }),
        repeated([64, 64], mark("#5880c0", lozenge(32, 32, 8)), mark("#c0dcf4", lozenge(32, 32, 22), 1.3)),
        fissures("#e8f8ff70", 8),
      ],
    },
    {
      coats: [plain("#c0d0e8"), ripples(0.06, [1, 4]), pebbles("#f0f8ff", 30, 1.2)],
    },
    {
      coats: [
        plain("#a8c4e4"),
        repeated([192, 24], band("#e4f0fc", 0, 3), band("#6c90c4", 15, 9), band("#5074ac", 22, 2)),
        fissures("#e8f8ff70", 9),
      ],
      trim: "#e8f4ff",
    },
    {
      coats: [plain("#98b8dc"), plates(3, 1.3), fissures("#e8f8ff50", 14)],
      trim: "#e8f4ff",
    },
  ],
  walls: [
    {
      top: [plain("#243860"), plates(4, 1.5)],
      rim: "#e4f0fc",
      face: [
        blocks({
          size: [48, 24],
          joint: "#b8dcf8",
          colours: ["#5888c8", "#6494d0", "#4c7cc0"],
          stagger: 0.5,
          round: 3,
        }),
        fissures("#e0f4ff80", 12),
        repeated([96, 144], mark("#e8f0fc", "M0 144v-9q24 -12 48 -2t48 2v9Z")),
        icicles,
      ],
    },
    {
      top: [plain("#243860"), plates(4, 1.3)],
      heap: (look) => [
        lump(SNOW, [0, 2, 0], [34, 18, 33]),
        crystals(3 + look, 19, 62 + (look % 3) * 14, look),
      ],
    },
  ],
  depths: {
    pit: [plain("#02040c")],
    cliff: [blocks({ size: [16, 48], joint: "#203868", colours: ["#5888c8", "#406cb0"] }), icicles],
  },
  decal: (look) => (look < 3 ? spill("#e8f4ff70", look) : sketch(64, 64, ["#f0faffa0", fissure(look), 1.3])),
  props: {
    idol,
    peacock,
    throne,
    crystals: (look) => [lump(SNOW, [0, 0, 0], [22, 7, 19]), crystals(5, 12, 52, look + 3)],
    "cold-fire": () => [chalice(SILVER), tintedFire(0x3890ff, 34, 14)],
    "ice-pillar": () => [
      lathe(SILVER, [
        [21, 0],
        [21, 8],
        [14, 14],
        [0, 14],
      ]),
      series(6, (_, index) => place({ turn: index * 60 }, post(ICE, [0, 12, 8], 6, 92))),
      post(SILVER, [0, 100, 0], 13, 8, 19),
      lump(SNOW, [0, 109, 0], [19, 6, 19]),
      series(9, (_, index) =>
        place({ turn: index * 40 }, rod(SNOW, [2.4, 0.3], [0, 106, 18], [0, 92 - (index % 3) * 7, 18])),
      ),
    ],
    "frozen-king": (look) => [
      lump(SNOW, [0, 0, 0], [25, 7, 21]),
      place(
        { tilt: look * 24 },
        robed(paint(look ? 0x6870b8 : 0x4878a8, 0.5), look ? [3, 50, 18] : [17, 70, 6]),
        crown(GOLD, 67, 6.4),
        pair(lump(lit(0xd0f0ff), [2.8, 62, 7.4], 1.3)),
      ),
      series(7, (_, index) => {
        const [x, z] = polar(index / 7, 15)
        return place({ at: [x, 0, z], roll: -x / 2 }, crystal(6, 40 - z * 1.2))
      }),
    ],
    window: () =>
      drawing(96, 144, (pen) => {
        lancet(pen, [33, 120], "#e8f4ff", "#183080", "#4890e8", "#c8f0ff")
        trace(
          pen,
          "#e8f4ff",
          `M-11 60V12M11 60V12M-33 22q11 -22 22 0q11 -22 22 0q11 -22 22 0${oval(0, -18, 22)}`,
          2.4,
        )
        pen.translate(0, -18)
        radially(pen, 6, () => trace(pen, "#ffffff", lozenge(0, 11, 4, 10)))
      }),
    banner: () =>
      sketch(
        48,
        144,
        ["#1c2c78", "M-17 -60h34v98l-17 18l-17 -18Z"],
        ["#e8d088", "M-21 -60h42M-13 -54v90l13 14l13 -14v-90M0 4v26", 1.8],
        ["#e8d088", oval(0, -12, 9, 16)],
        ["#38b0c8", oval(0, -10, 6, 10)],
        ["#101850", oval(0, -8, 3, 5)],
      ),
    drift: (look) =>
      drawing(160, 104, (pen) => {
        for (const [index, colour] of ["#7c9cd0", "#c8dcf4", "#e0ecfc", "#f4f8ff"].entries()) {
          const size = 1 - Math.max(0, index - 1) * 0.28
          const mounds = series(4, (t, mound) =>
            oval(
              (t * 84 - 42) * size,
              hash(mound, look) * 26 - 8 - index * 4,
              30 * size,
              (14 + hash(look, mound) * 10) * size,
            ),
          )
          trace(pen, colour, mounds.join(""))
        }
      }),
    snowflake: () =>
      drawing(432, 432, (pen) => {
        roundel(pen, "#7498cc", "#e0f0ff", 210)
        radially(pen, 6, () => {
          const barbs = series(
            4,
            (t) => `M${-44 + t * 24} ${-96 - t * 84}L0 ${-66 - t * 96}L${44 - t * 24} ${-96 - t * 84}`,
          )
          trace(pen, "#c4dcf4", `M0 -34V-190${barbs.join("")}M0 -40L35 -20`, 6)
          trace(pen, "#a0c0e8", lozenge(170, 0, 20, 11))
        })
      }),
  },
}
