import {
  hash,
  hoop,
  type Material,
  type Model,
  oval,
  pair,
  place,
  series,
  TAU,
} from "../../../../../shared/bake/picture/index.ts"
import {
  drawing,
  fillDown,
  glowing,
  halo,
  mottled,
  paint,
  polar,
  star,
  trace,
} from "../../../../../shared/bake/sheet/index.ts"
import { band, blocks, fissures, grain, mark, pebbles, plain, repeated, stains, tufts } from "../../coats.ts"
import {
  aglow,
  arch,
  blot,
  cluster,
  crag,
  GOLD,
  lit,
  lump,
  post,
  rect,
  rod,
  skull,
  slab,
  table,
} from "../../kit.ts"
import { litter, type Theme } from "../../theme.ts"
import { bowl, fallout, GILT, GOLD_LEAF, MARBLE, openSky, plinth, ring, shaft, tainted } from "./ruins.ts"

const BARK = tainted(0xb0a488)
const IVY = paint(0x487038)
const FOUL_WATER = glowing(0x48b878, 0.7)
const BLOSSOM = mottled(0xf0e0d0, 0xc89890, 0.5)
const LEAVES = [
  mottled(0xc8a838, 0x887828, 0.5),
  mottled(0x78883c, 0x3c5434, 0.5),
  mottled(0xb07830, 0x584030, 0.5),
] as const

/** A dome of leaves round the origin, hung with fruit. */
const crown = (leaves: Material, fruit: Material, radius: number, seed: number): Model =>
  cluster(Math.round(radius * 1.3), radius, (x, z, index) => {
    const y = Math.sqrt(Math.max(0, radius ** 2 - x * x - z * z)) * 0.7 + hash(index, seed) * 7
    return [
      place({ at: [x, y - 6, z], turn: index * 40 }, crag(leaves, [11, 13, 11], index + seed)),
      index % 5 === 3 ? lump(fruit, [x, y + 3, z + 9], 3.4) : [],
    ]
  })

const treeOfLife = (): Model => [
  series(7, (_, index) =>
    place(
      { turn: index * 51 },
      rod(BARK, [3, 9, 12, 10, 7], [0, 0, 66], [6, 10, 30], [10, 46, 10], [-8, 96, 12], [0, 130, 26]),
    ),
  ),
  place({ at: [-58, 130, -6] }, crown(LEAVES[0], lit(0xffe070), 56, 1)),
  place({ at: [4, 150, -44] }, crown(LEAVES[1], lit(0xffe070), 54, 2)),
  // The blight has had the right half.
  series(5, (t, index) => {
    const [x, y] = polar(0.02 + t * 0.16, 118)
    return [
      rod(paint(0x38303c), [9, 5, 0.8], [10, 104, 8], [x * 0.55, 122 + y * 0.3, 10], [x, 116 + y, index * 4]),
      rod(paint(0x38303c), [3.5, 0.6], [x * 0.6, 124 + y * 0.36, 10], [x * 0.66, 152 + y * 0.6, 16]),
      lump(lit(0x90f040), [x * 0.8, 106 + y * 0.62, 16], 5),
    ]
  }),
]

const pool = (look: number) =>
  drawing(244, 152, (pen) => {
    const basin = (inset: number, drop = 0) => {
      const [x, y] = [119 - inset, 68 - inset]
      return `M${22 - x} ${drop - y}H${x - 22}l22 22V${y - 22 + drop}l-22 22H${22 - x}l-22 -22V${22 - y + drop}Z`
    }
    trace(pen, "#20281c", basin(-2, 4))
    trace(pen, "#848c7c", basin(0, 4))
    trace(pen, "#d8dcc8", basin(0, -5))
    trace(pen, GOLD_LEAF, basin(6, -5), 1.5)
    trace(pen, "#48584c", basin(12, -5))
    fillDown(pen, basin(15, -1), [-56, 56], "#0c3c38", "#20846c", "#48b888")
    trace(pen, "#18202890", blot(80, 38, look + 2))
    trace(
      pen,
      "#c8ffe060",
      [8, 16, 26].map((size) => oval(50 - look * 90, 14, size, size * 0.6)).join(""),
      1.2,
    )
    for (let pad = 0; pad < 9; pad++) {
      const [x, y] = polar(pad * 0.382 + look * 0.3, 0.35 + pad * 0.07)
      trace(pen, pad % 2 ? "#88a040" : "#a09040", `M${x * 92} ${y * 42}l11 -3a12 8 0 1 0 0 6Z`)
      if (pad % 3 === 0) halo(pen, [x * 92 - 3, y * 42 - 3], 7, "#ffe080", "#fff0f0", "#f0a8c0", "#f0a8c000")
    }
  })

const roots = () =>
  drawing(336, 336, (pen) => {
    for (let root = 0; root < 13; root++) {
      let [x, y] = [0, 0]
      for (let step = 0; step < 7; step++) {
        const from = `M${x} ${y}`
        x += 21
        y += hash(root, step) * 24 - 12
        trace(pen, "#282430a0", `${from}L${x} ${y}`, 9 - step * 1.15)
        trace(pen, "#28243090", `M${x} ${y}l12 ${step % 2 ? 13 : -13}`, 1.5)
      }
      pen.rotate(TAU / 13)
    }
  })

const vine = (height: number, radius: number, finish: Material, thickness: number): Model =>
  rod(
    finish,
    thickness,
    ...series(14, (t) => {
      const [x, z] = polar(t * 2.25, radius)
      return [x, 8 + t * height, z] as const
    }),
  )

export const SOUTH_WING: Theme = {
  floors: [
    {
      coats: [
        plain("#708050"),
        stains("#988c4850", 9, 34),
        tufts("#90a060", 130),
        tufts("#4c5c3c", 90),
        pebbles("#d8c8b8", 12, 1.6),
        grain(0.2),
      ],
    },
    {
      coats: [
        plain("#605860"),
        stains("#483c5470", 12, 26),
        tufts("#847868", 60),
        fissures("#98c04880", 8),
        grain(0.26),
      ],
    },
    {
      coats: [
        blocks({
          size: [32, 32],
          joint: "#4c603c",
          colours: ["#989c88", "#8c9480", "#a0a08c"],
          stagger: 0.5,
          round: 7,
        }),
        stains("#58783848", 9, 24),
        grain(0.2),
      ],
    },
    {
      coats: [
        blocks({
          size: [48, 48],
          joint: "#445448",
          colours: ["#648878", "#789484"],
          chequered: true,
          round: 12,
        }),
        stains("#48582c40", 7, 26),
        grain(0.18),
      ],
      trim: "#d0d4c0",
    },
  ],
  walls: [
    {
      top: [
        blocks({ size: [12, 24], joint: "#142420", colours: ["#28483c", "#244038"], round: 4 }),
        grain(0.3),
      ],
      rim: "#c0c8b0",
      face: [
        plain("#c4c8b4"),
        repeated([48, 96], mark("#28483c", arch(24, 16, 16, 68)), mark(GOLD_LEAF, arch(24, 16, 16, 68), 2)),
        band("#687860", 84, 12),
        stains("#48702cc0", 12, 17),
        pebbles("#80a040", 90, 2.6),
        grain(0.24, [14, 2]),
      ],
    },
    {
      top: [plain("#242c1c"), pebbles("#38401f", 120, 8), grain(0.4)],
      heap: (look) => [
        rod(BARK, [7, 4], [0, 0, 8], [3, 30, 4]),
        place(
          { at: [0, 12 + (look % 3) * 7, 4] },
          crown(LEAVES[look % 3] ?? BLOSSOM, paint(0x481c48, 0.6), 27, look),
        ),
      ],
    },
  ],
  depths: openSky(
    plain("#78644c"),
    pebbles("#988c74", 60, 5),
    fissures("#e0d8b8", 40),
    band("#586c3c", 0, 6),
  ),
  decal: (look) => (look < 2 ? litter(look ? "#c8a038" : "#e0c8c0", 4, look) : fallout(look - 1)),
  props: {
    "tree-of-life": () => place({ size: 1.4 }, treeOfLife()),
    pool,
    roots,
    fountain: () => [
      place({ size: [1, 0.6, 0.95] }, bowl(MARBLE, 0, 68)),
      post(FOUL_WATER, [0, 19, 0], 57, 1),
      post(MARBLE, [0, 0, 0], 7, 88, 4),
      bowl(MARBLE, 46, 32),
      post(FOUL_WATER, [0, 62, 0], 27, 1),
      bowl(GILT, 82, 15),
      series(6, (_, index) =>
        place({ turn: index * 60 + 30 }, rod(lit(0x78e8a0), 1.5, [0, 64, 28], [0, 54, 38], [0, 20, 43])),
      ),
    ],
    "fruit-tree": (look) => [
      rod(BARK, [9, 5, 5], [0, 0, 0], [5, 26, 0], [-2, 56, 0]),
      pair(rod(BARK, [4, 2], [2, 32, 0], [22, 62, 4]), rod(BARK, [5, 1], [2, 6, 2], [17, 0, 10])),
      place({ at: [0, 68, -4] }, crown(look ? BLOSSOM : LEAVES[0], paint(0x481c48, 0.6), 30, look)),
    ],
    toadstools: (look) =>
      cluster(4, 14, (x, z, index) => {
        const size = 11 - index * 2
        return [
          post(paint(0xd8d8b0), [x, 0, z], size / 4, size * 1.8),
          lump(
            look ? glowing(0xa8e050, 0.9) : paint(0x9058a0, 0.4),
            [x, size * 1.8, z],
            [size, size / 2, size],
          ),
          lump(lit(0xe8ffb0), [x + 2, size * 2.3, z + 2], 1.5),
        ]
      }),
    "broken-column": (look) => [
      shaft(MARBLE, 54 + look * 36),
      place(
        { at: [0, 54 + look * 36, 0] },
        look ? slab(MARBLE, [0, 0, 0], [34, 8, 34]) : crag(MARBLE, [12, 13, 12], 3),
      ),
      vine(44 + look * 34, 14, IVY, 2.6),
    ],
    "serpent-staff": () => [
      plinth(MARBLE, 42),
      post(GILT, [0, 18, 0], 3, 92),
      hoop(GOLD, [0, 120, 0], 11, 2),
      place({ at: [0, 14, 0] }, vine(74, 10, paint(0x38a868, 0.6), 4)),
      lump(paint(0x38a868, 0.6), [0, 98, 14], [7, 5, 9]),
      pair(lump(lit(0xffe040), [3.5, 101, 19], 1.6)),
    ],
    sickbed: () => [
      table(GILT, GILT, [88, 18, 40]),
      slab(paint(0xd8d8c8), [0, 18, 0], [84, 5, 36], 2),
      rod(tainted(0x88b090), [9, 10, 6], [-16, 24, 0], [34, 24, 0]),
      skull([-30, 30, 0], 7),
      hoop(GOLD, [-32, 36, -6], 11, 1.2),
    ],
    censer: () => [
      post(MARBLE, [-8, 0, 0], 8, 8, 4),
      rod(GOLD, 1.8, [-8, 0, 0], [-9, 52, 0], [0, 70, 0], [10, 60, 0]),
      place(
        { at: [10, 0, 0] },
        lump(lit(0xd0ff80), [0, 47, 0], 7),
        bowl(GOLD, 38, 10),
        ring(GOLD, 50, 7, 1.2),
        post(GOLD, [0, 52, 0], 5, 8, 1),
      ),
    ],
    flowers: (look) =>
      drawing(96, 96, (pen) => {
        for (let bloom = 0; bloom < 13; bloom++) {
          const [x, y] = polar(bloom * 0.382, Math.sqrt(bloom) * 10.5)
          pen.setTransform(1, 0, 0, 0.8, 48 + x, 48 + y)
          trace(pen, "#384c28", star(3, 10, 3))
          trace(pen, bloom % 4 === 1 ? "#40304c" : look ? "#e0d0e0" : "#e0c860", star(5, 4.4, 2), 2.6)
          trace(pen, "#785020", oval(0, 0, 1.6))
        }
      }),
    spout: () =>
      drawing(96, 96, (pen) => {
        trace(pen, "#d8dcc8", arch(0, -46, 36, 94))
        trace(pen, "#1c3c34", arch(0, -38, 28, 86))
        trace(pen, GOLD_LEAF, "M-18 -14Q0 -32 14 -14l9 -8v16l-9 -8Q0 4 -18 -14Z")
        aglow(pen, "#60f0a0", () => trace(pen, "#78e8a8", "M-17 -12Q-24 6 -12 32M-15 -10Q-14 10 -4 32", 2.4))
        fillDown(pen, rect(-40, 30, 80, 18), [30, 48], "#e0e4d0", "#788070")
      }),
  },
}
