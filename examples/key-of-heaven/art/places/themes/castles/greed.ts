import {
  facets,
  hash,
  hoop,
  lathe,
  type Model,
  oval,
  pair,
  place,
  series,
  type Vec,
} from "../../../../../shared/bake/picture/index.ts"
import { drawing, glowing, halo, mottled, paint, trace } from "../../../../../shared/bake/sheet/index.ts"
import { band, blocks, fissures, grain, mark, pebbles, plain, repeated, stains } from "../../coats.ts"
import {
  cluster,
  GOLD,
  IRON,
  lit,
  lump,
  post,
  rod,
  row,
  STEEL,
  sketch,
  skull,
  slab,
  write,
} from "../../kit.ts"
import { litter, type Theme } from "../../theme.ts"
import { crown, dais, harlequin, lozenge, QUALITY, radially, robed, roundel, sconce } from "./fittings.ts"

const BRIGHT_GOLD = paint(0xf8d058, 0.8)
const MALACHITE = paint(0x1c5848, 0.6)
const GEMS = [0x38e090, 0x50a0ff, 0xd070ff]

const coin = (at: Vec, seed: number): Model =>
  place(
    { at, turn: seed * 67, tilt: hash(seed) * 50 },
    post(seed % 3 ? BRIGHT_GOLD : GOLD, [0, 0, 0], 6.4, 1.8),
  )

const hoard = (radius: number, height: number, seed: number): Model => [
  post(mottled(0xd8a030, 0xb88020, 12), [0, 0, 0], radius, height, radius / 6),
  cluster(Math.round(radius * 0.9), radius, (x, z, index) =>
    coin([x, height * (1.06 - Math.hypot(x, z) / radius) + 2, z], index + seed),
  ),
]

const gem = (colour: number, at: Vec, size: number): Model =>
  place(
    { at, size, tilt: -20 },
    series(6, (_, side) =>
      place(
        { turn: side * 60 + 15 },
        facets(glowing(colour, 0.5 + (side % 3) * 0.4), [
          [
            [-0.45, 0.2, 0.78],
            [0, -0.8, 0],
            [0.45, 0.2, 0.78],
          ],
        ]),
        facets(glowing(colour, 2.2 - (side % 3) * 0.6), [
          [
            [-0.45, 0.2, 0.78],
            [0.45, 0.2, 0.78],
            [0, 0.7, 0],
          ],
        ]),
      ),
    ),
  )

const stack = ([x, y, z]: Vec, radius: number, count: number): Model =>
  series(count, (_, index) =>
    post(index % 2 ? GOLD : BRIGHT_GOLD, [x + hash(index, count) * 4 - 2, y + index * 6, z], radius, 5),
  )

const chest = (look: number): Model => [
  slab(0x60341c, [0, 0, 0], [42, 22, 32]),
  place(
    { at: [0, 22, -16], tilt: look ? -105 : 0 },
    slab(0x744024, [0, 0, 16], [42, 12, 32], 5),
    pair(slab(GOLD, [14, -0.5, 16], [5, 13.4, 33], 4)),
  ),
  pair(slab(GOLD, [14, 0, 0], [5, 22, 33])),
  slab(GOLD, [0, 12, 16], [8, 10, 3]),
  look ? [place({ at: [0, 20, 0] }, hoard(16, 12, 3)), gem(0x38e090, [6, 34, 4], 8)] : [],
]

const scales = (): Model => [
  dais(MALACHITE, 130, 96, 2),
  post(GOLD, [0, 16, 0], 18, 18, 6),
  post(GOLD, [0, 16, 0], 5, 124),
  crown(BRIGHT_GOLD, 138, 9),
  rod(GOLD, [2.4, 5, 2.4], [-56, 112, 0], [0, 128, 0], [56, 140, 0]),
  [-1, 1].map((side) =>
    place(
      { at: [side * 56, 58 + side * 14, 4] },
      post(GOLD, [0, -8, 0], 10, 8, 28),
      pair(rod(GOLD, 1, [26, 0, 0], [0, 68, 0])),
      side < 0 ? hoard(22, 26, 1) : skull([0, 10, 2], 11),
    ),
  ),
]

const vaultDoor = () =>
  drawing(144, 144, (pen) => {
    trace(pen, "#20282c", "M-68 -68h136v140h-136Z")
    trace(pen, "#c89c38", "M-66 -66h132v136h-132Z", 3)
    halo(pen, [0, 2], 62, "#c8d0d4", "#909ca4", "#b0b8c0", "#606c78")
    pen.translate(0, 2)
    trace(pen, "#303840", oval(0, 0, 62) + oval(0, 0, 44), 2)
    radially(pen, 12, () => trace(pen, "#e8c050", "M0 50v13", 6))
    for (const [colour, width] of [
      ["#403014", 8],
      ["#f0c850", 5],
    ] as const) {
      trace(pen, colour, oval(0, 0, 23), width)
      radially(pen, 6, () => trace(pen, colour, "M0 0l34 8", width))
    }
    trace(pen, "#30c888", oval(0, 0, 7))
  })

export const GREED_CASTLE: Theme = {
  quality: QUALITY,
  floors: [
    {
      coats: [
        ...harlequin([96, 96], "#3c7464", "#2c5c54", "#c8a448"),
        repeated([96, 96], mark("#c8a448", lozenge(48, 48, 7))),
        fissures("#a0e0c828", 8),
        grain(0.1),
      ],
    },
    {
      coats: [
        blocks({ size: [64, 64], joint: "#343c44", colours: ["#78848c", "#707c88"] }),
        repeated(
          [64, 64],
          mark("#c8a850", oval(7, 7, 2) + oval(57, 7, 2) + oval(7, 57, 2) + oval(57, 57, 2)),
          mark("#606c78", oval(32, 32, 17), 2),
        ),
      ],
      trim: "#d8b048",
    },
    {
      coats: [
        plain("#5c4820"),
        stains("#6c5424", 12, 34),
        pebbles("#8c6c28", 170, 5.6),
        pebbles("#b09038", 40, 5.4),
      ],
    },
    {
      coats: [
        blocks({ size: [96, 96], joint: "#b8943c", colours: ["#3c586c", "#345064"], chequered: true }),
        repeated([96, 96], mark("#7c7c58", "M10 10h76v76h-76Z", 1.5), mark("#7c7c58", lozenge(48, 48, 9))),
        fissures("#ffffff20", 8),
      ],
      trim: "#d8b048",
    },
  ],
  walls: [
    {
      top: harlequin([48, 48], "#0c1614", "#101c18", "#242410"),
      rim: "#c09834",
      face: [
        blocks({
          size: [24, 20],
          joint: "#34280c",
          colours: ["#c09838", "#b08830", "#c8a448", "#a07c2c", "#b89038", "#504018"],
        }),
        repeated([24, 20], mark("#34280c", `${oval(12, 9, 2)}M11 9h2v6h-2Z`)),
        band("#1c4c40", 0, 20),
        band("#1c4c40", 120, 24),
        mark("#e8c458", "M0 20h192M0 120h192", 3),
        repeated([24, 144], mark("#e8c458", lozenge(12, 132, 5) + lozenge(12, 10, 4))),
      ],
    },
    {
      top: [plain("#181206"), pebbles("#281e0a", 40, 6)],
      heap: (look) => [
        hoard(36, 40 + look * 4, look * 9),
        look < 3
          ? gem(GEMS[look] as number, [look * 12 - 12, 32, 18], 10)
          : look < 4
            ? crown(BRIGHT_GOLD, 52, 9)
            : skull([8, 34, 20], 8, -20),
      ],
    },
  ],
  decal: (look) =>
    look < 4
      ? sketch(24, 24, ["#403010", oval(1, 1, 5, 4)], ["#e8c050", oval(0, 0, 5, 4) + oval(look * 2, 7, 4, 3)])
      : litter("#c8d0b0", 9, look),
  props: {
    "vault-door": vaultDoor,
    chest,
    scales,
    lamp: () => sconce(GOLD, lump(lit(0xffe8a8), [0, 10, 6], 9)),
    ingots: (look) => [
      slab(0x60401c, [0, 0, 0], [92, 5, 46]),
      series(3 + look, (_, tier) =>
        row(4 - tier, 33 - tier * 11, (x) =>
          slab((tier + look) % 2 ? BRIGHT_GOLD : GOLD, [x, 5 + tier * 11, 0], [18, 11, 42], 3.6),
        ),
      ),
    ],
    "coin-column": () => [
      slab(MALACHITE, [0, 0, 0], [42, 10, 42]),
      stack([0, 10, 0], 16, 15),
      stack([15, 10, 16], 7, 4),
    ],
    "gilded-miser": () => [
      slab(MALACHITE, [0, 0, 0], [38, 18, 36], 2),
      place(
        { at: [0, 18, 0] },
        robed(BRIGHT_GOLD, [18, 72, 8]),
        skull([0, 62, 4], 6.4),
        lump(GOLD, [0, 84, 6], [19, 10, 12]),
      ),
    ],
    jewel: (look) => [
      lathe(GOLD, [
        [16, 0],
        [16, 5],
        [8, 9],
        [8, 24],
        [16, 30],
        [0, 30],
      ]),
      lump(0x602058, [0, 32, 0], [15, 5, 15]),
      gem(GEMS[look] as number, [0, 54, 0], 20),
    ],
    "coin-press": () => [
      slab(IRON, [0, 0, 0], [88, 20, 84], 3),
      pair(slab(MALACHITE, [32, 20, 0], [14, 66, 22], 2), stack([28, 20, 30], 9, 4)),
      slab(MALACHITE, [0, 76, 0], [84, 16, 26], 4),
      stack([0, 46, 0], 7, 11),
      post(STEEL, [0, 38, 0], 17, 10),
      post(lit(0xffc040), [0, 20, 0], 19, 4),
      rod(STEEL, 3, [-42, 110, 0], [42, 110, 0]),
      pair(lump(GOLD, [42, 110, 0], 9)),
    ],
    throne: () => [
      dais(MALACHITE, 140, 104, 2),
      slab(GOLD, [0, 16, 0], [76, 22, 50], 4),
      slab(0x602058, [0, 38, 2], [58, 7, 42], 3),
      place({ at: [0, 88, -26], tilt: 90 }, post(GOLD, [0, 0, 0], 50, 6), post(0x602058, [0, 6, 0], 34, 2)),
      hoop(BRIGHT_GOLD, [0, 88, -19], 48, 4),
      series(7, (t, index) =>
        place({ at: [0, 88, -16], roll: t * 200 - 100 }, gem(GEMS[index % 3] as number, [0, 41, 0], 8)),
      ),
      pair(stack([42, 16, 12], 11, 7), place({ at: [62, 0, 34] }, hoard(18, 18, 2))),
    ],
    coins: (look) =>
      drawing(96, 96, (pen) =>
        radially(pen, 17 + look * 6, (index) => {
          const reach = hash(index, look) ** 2 * 40
          trace(pen, "#503810", oval(reach, 0, 5.4))
          trace(pen, index % 3 ? "#d8b040" : "#f8dc78", oval(reach, 0, 4.2))
        }),
      ),
    "great-coin": () =>
      drawing(336, 336, (pen) => {
        roundel(pen, "#74683c", "#b89c4c", 162)
        trace(pen, "#b89c4c", oval(0, 0, 108), 3)
        const motto = "MORE·AND·MORE·AND·MORE·AND·"
        radially(pen, motto.length, (index) => write(pen, "#c0a454", motto.charAt(index), [0, -130, 34]))
        const coronet = "M-62 44L-80 -40L-38 -2L0 -70L38 -2L80 -40L62 44ZM-62 52h124v14h-124Z"
        trace(pen, "#50482c", coronet, 7)
        trace(pen, "#a89048", coronet)
        trace(pen, "#3c7464", lozenge(0, 16, 12, 17) + lozenge(-40, 24, 8, 11) + lozenge(40, 24, 8, 11))
      }),
  },
}
