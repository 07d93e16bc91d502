import { Path2D } from "@napi-rs/canvas"
import {
  hash,
  hoop,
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
import { drawing, halo, paint, trace } from "../../../../../shared/bake/sheet/index.ts"
import { band, blocks, fissure, fissures, mark, plain, plates, repeated, scattered } from "../../coats.ts"
import { arch, cluster, crag, lit, lump, type Pen, post, rod, SOOT, slab } from "../../kit.ts"
import { crackedGround, type Theme } from "../../theme.ts"
import {
  chalice,
  dais,
  harlequin,
  lancet,
  QUALITY,
  radially,
  robed,
  sconce,
  spire,
  tintedFire,
} from "./fittings.ts"

const SILVER = paint(0xa8bcb8, 0.8)
const JET = paint(0x283030, 0.7)
const WITCHFIRE = 0x30e878

/** Pale at the top, with a slanting streak of light. */
const GLASS: Material = {
  colour: ([x, y]) => {
    const streak = ramp(0.7, 0.9, Math.sin((y - x * 1.2) / 7))
    return mix(mix(rgb(0x387068), rgb(0xa8e0d4), ramp(-30, 60, y)), rgb(0xf0fffc), streak * 0.6)
  },
  glow: 1.1,
}

const gleam = scattered(7, (pen) => trace(pen, "#d8fff012", "M0 0l50 -60h16l-50 60ZM24 0l50 -60h4l-50 60Z"))

function splinters(pen: Pen, count: number, reach: number): void {
  radially(pen, count, (index) => {
    const shard = `M${hash(index, count) * reach} 0l${6 + (index % 4) * 3} -3l-4 ${5 + (index % 3) * 2}Z`
    trace(pen, "#18282880", shard, 2)
    trace(pen, index % 2 ? "#d0f4ec" : "#88c0b8", shard)
  })
}

/** What is seen in the glass: nothing, a crack, or someone who is not in the room. */
const REFLECTIONS: readonly Model[] = [
  [],
  series(7, (_, index) =>
    place({ at: [3, 6, 3], roll: index * 53 }, rod(SOOT, 0.6, [0, 0, 0], [2, 8, 0], [0, 14, 0])),
  ),
  [
    lump(SOOT, [0, 8, 3], [5, 7, 1]),
    place({ at: [0, 2, 3], roll: 180 }, spire(SOOT, 8, 34, 0.5)),
    pair(rod(SOOT, [2.4, 1.6, 0.4], [7, 0, 3], [12, -8, 3], [10, -22, 3])),
    pair(lump(lit(WITCHFIRE), [2.6, 9, 4], 1.5)),
  ],
]

const mirror = (look: number): Model => [
  pair(
    post(JET, [22, 0, 0], 2.6, 60),
    rod(JET, 3, [22, 2, -12], [22, 7, 0], [22, 2, 14]),
    post(SILVER, [22, 60, 0], 3.4, 12, 0.3),
  ),
  place(
    { at: [0, 52, 2], tilt: -14 },
    lump(GLASS, [0, 0, 0], [18, 40, 2]),
    place({ size: [1, 2.15, 1] }, hoop(SILVER, [0, 0, 1], 19, 2.2)),
    post(SILVER, [0, 42, 0], 5, 14, 0.3),
    REFLECTIONS[look] as Model,
  ),
]

const greatMirror = (): Model => [
  dais(JET, 236, 104, 2),
  [0, 1, 2].map((rank) =>
    pair(
      place(
        { at: [rank * 50 - rank * rank * 2, 16, rank * 12 - 28], turn: rank * -16 },
        spire(SILVER, 29 - rank * 4, 180 - rank * 36, 3),
        place({ at: [0, 6, 3] }, spire(GLASS, 24 - rank * 4, 164 - rank * 36, 1)),
      ),
    ),
  ),
  place({ at: [0, 76, -24], size: 2.6 }, REFLECTIONS[2] as Model),
]

const wallMirror = (look: number) =>
  drawing(96, 144, (pen) => {
    const pane = lancet(pen, [36, 126], "#b8ccc8", "#d8fff4", "#70b0a4", "#285450")
    pen.clip(new Path2D(pane))
    trace(pen, "#ffffff50", "M-40 10l80 -70v18l-80 70ZM-40 38l80 -70v5l-80 70Z")
    if (look) radially(pen, 9, (index) => trace(pen, "#102424", fissure(index, 12), 1.3))
    else {
      trace(pen, "#0c2020d0", `${oval(0, -4, 10, 12)}M-22 64q-2 -56 22 -58q24 2 22 58Z`)
      trace(pen, "#70ffa8", oval(-4, -5, 2.4, 1.5) + oval(4, -5, 2.4, 1.5))
    }
  })

export const ENVY_CASTLE: Theme = {
  quality: QUALITY,
  floors: [
    { coats: [...harlequin([64, 96], "#94a0a0", "#5c6868", "#b0c8c0"), gleam] },
    {
      coats: [
        blocks({ size: [48, 48], joint: "#98b4ac", colours: ["#748484", "#6c7c7c"] }),
        repeated([48, 48], mark("#243430", "M0 0h9l-9 9ZM48 0h-9l9 9ZM0 48h9l-9 -9ZM48 48h-9l9 -9Z")),
        gleam,
      ],
      trim: "#283030",
    },
    { coats: [plain("#647c78"), plates(5, 1.7), gleam] },
    {
      coats: [
        blocks({ size: [96, 96], joint: "#a8c8c0", colours: ["#84949c", "#647478"], chequered: true }),
        gleam,
        fissures("#d8fff030", 9),
      ],
      trim: "#b8ccc8",
    },
  ],
  walls: [
    {
      top: harlequin([32, 48], "#080c0c", "#0c1212", "#141c1c"),
      rim: "#647874",
      face: [
        plain("#242e2e"),
        repeated(
          [48, 144],
          mark("#386058", arch(24, 14, 15, 108)),
          mark("#78b0a060", "M9 80l30 -30v12l-30 30Z"),
          mark("#788c88", arch(24, 14, 15, 108), 2),
        ),
        band("#141a1a", 130, 14),
        band("#788c88", 129, 2),
      ],
    },
    {
      top: [plain("#080c0c"), plates(5, 3.6)],
      heap: (look) => [
        crag(JET, [33, 30, 35], look),
        cluster(4, 20, (x, z, index) =>
          place(
            { at: [x, 8, z], roll: hash(index, look) * 60 - 30, turn: hash(look, index, 1) * 80 - 40 },
            spire((index + look) % 3 ? GLASS : JET, 10, 72 - index * 10, 1.5),
          ),
        ),
      ],
    },
  ],
  depths: { pit: [plain("#010303")], cliff: [plain("#70b0a4"), plates(8, 0.2)] },
  decal: (look) => (look < 3 ? crackedGround(look) : drawing(48, 48, (pen) => splinters(pen, look - 1, 8))),
  props: {
    mirror,
    "great-mirror": greatMirror,
    "wall-mirror": wallMirror,
    sconce: () => sconce(SILVER, tintedFire(WITCHFIRE, 3, 9)),
    witchfire: () => [chalice(SILVER), tintedFire(WITCHFIRE, 34, 14)],
    watcher: () => [
      slab(JET, [0, 0, 0], [38, 20, 36], 2),
      place(
        { at: [0, 20, 0], size: 1.1 },
        robed(paint(0x78a890, 0.4), [4, 54, 10]),
        lump(lit(0xe0ffe8), [0, 64, 7], [6, 4.4, 3]),
        lump(SOOT, [0, 64, 10], [1.6, 3.6, 1]),
        series(7, (t) => place({ at: [0, 62, -5], roll: t * 160 - 80 }, spire(GLASS, 3, 26, 1))),
      ),
    ],
    "still-pool": () => [
      slab(JET, [0, 0, 0], [138, 12, 122], 4),
      slab(SILVER, [0, 11, 0], [128, 2, 112]),
      place(
        { at: [0, 14, 0], tilt: -90 },
        slab(GLASS, [0, -50, 0], [116, 100, 1]),
        [14, 28].map((radius) => hoop(SILVER, [14, 0, 1], radius, 0.8)),
      ),
      rod(SOOT, [4, 3, 3], [14, 12, 0], [17, 40, 0]),
      series(4, (t) => rod(SOOT, [1.6, 0.6], [17, 40, 0], [8 + t * 18, 50, 0], [9 + t * 18, 56, 4])),
    ],
    splinters: () => drawing(96, 96, (pen) => splinters(pen, 15, 32)),
    "eye-inlay": () =>
      drawing(432, 240, (pen) => {
        const lids = "M-208 0Q0 -220 208 0Q0 220 -208 0Z"
        trace(pen, "#94aca4", lids)
        trace(pen, "#304440", lids, 8)
        halo(pen, [0, 0], 96, "#90b878", "#58a070", "#386858")
        radially(pen, 36, (index) => trace(pen, "#b0e0b060", `M0 ${40 + (index % 3) * 12}V92`, 1.5))
        trace(pen, "#304440", oval(0, 0, 96), 4)
        trace(pen, "#405854", "M0 -88Q36 0 0 88Q-36 0 0 -88Z")
      }),
  },
}
