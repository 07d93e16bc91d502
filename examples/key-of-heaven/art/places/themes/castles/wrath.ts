import {
  hash,
  hoop,
  lathe,
  type Model,
  oval,
  pair,
  place,
  prism,
  series,
} from "../../../../../shared/bake/picture/index.ts"
import { drawing, fillDown, paint, star, trace } from "../../../../../shared/bake/sheet/index.ts"
import { band, blocks, grain, mark, plain, plates, repeated, stains } from "../../coats.ts"
import {
  aglow,
  arch,
  BONE,
  fire,
  IRON,
  lit,
  lump,
  post,
  rect,
  rod,
  row,
  SOOT,
  STEEL,
  sketch,
  skull,
  slab,
} from "../../kit.ts"
import { crackedGround, litter, spill, type Theme } from "../../theme.ts"
import { dais, harlequin, QUALITY, radially, roundel, spire } from "./fittings.ts"

const GUNMETAL = paint(0x60606c, 0.6)
const BRONZE = paint(0xb87038, 0.6)
const WAR_PAINT = paint(0xa02420, 0.4)
const WHITE_HOT = lit(0xff9028)
const TIMBER = 0x583c2c

const rivets = (colour: string, width: number, height: number) =>
  repeated(
    [width, height],
    mark(
      colour,
      series(6, (t) => oval(6 + t * (width - 12), 6, 1.8) + oval(6 + t * (width - 12), height - 6, 1.8)).join(
        "",
      ),
    ),
  )

/** It stands on its point. */
const sword = (blade = STEEL): Model => [
  place({ at: [0, 44, 0], roll: 180 }, spire(blade, 3.6, 46, 1)),
  slab(BRONZE, [0, 44, 0], [20, 3.4, 4]),
  post(WAR_PAINT, [0, 47, 0], 1.8, 11),
  lump(BRONZE, [0, 59, 0], 3),
]

const axe = (): Model => [
  post(TIMBER, [0, 0, 0], 1.8, 60),
  pair(
    prism(
      STEEL,
      [
        [1, 48],
        [13, 38],
        [17, 50],
        [13, 62],
        [1, 54],
      ],
      -1,
      1,
    ),
  ),
]

const anvil = (): Model => [
  slab(IRON, [0, 0, 0], [34, 7, 26], 2),
  slab(GUNMETAL, [0, 7, 0], [16, 13, 15], 2),
  slab(GUNMETAL, [-3, 19, 0], [36, 11, 21], 1.5),
  rod(GUNMETAL, [5.4, 4, 0.6], [14, 24, 0], [30, 28, 0]),
]

const warHelm = (): Model => [
  dais(IRON, 236, 160, 2),
  lathe(
    GUNMETAL,
    [
      [70, 14],
      [62, 50],
      [64, 100],
      [48, 138],
      [0, 156],
    ],
    true,
  ),
  slab(WAR_PAINT, [0, 84, 8], [13, 80, 116], 6),
  pair(
    place({ at: [29, 88, 57], roll: 18, turn: 26 }, slab(WHITE_HOT, [0, 0, 0], [40, 11, 6])),
    rod(BONE, [17, 14, 8, 1], [52, 112, 0], [96, 120, 6], [112, 160, 10], [96, 196, 14]),
    fire([96, 16, 46], 15),
  ),
  row(5, 30, (x) => slab(lit(0xff6018), [x, 26, 65 - (x * x) / 130], [7, 38, 5])),
]

export const WRATH_CASTLE: Theme = {
  quality: QUALITY,
  floors: [
    {
      coats: [
        blocks({
          size: [96, 48],
          joint: "#201c20",
          colours: ["#706e78", "#66646e", "#78747c"],
          stagger: 0.5,
        }),
        rivets("#9c9498", 96, 48),
        stains("#70402038", 8, 26),
        stains("#18141830", 6, 30),
        grain(0.14),
      ],
    },
    {
      coats: [
        plain("#4c3028"),
        repeated([16, 16], mark("#282024", rect(0, 0, 16, 16), 6), mark("#78747c", rect(0, 0, 16, 16), 3.6)),
        repeated([96, 96], mark("#68646c", rect(0, 0, 96, 96), 12)),
        grain(0.2),
      ],
      trim: "#b07838",
    },
    { coats: [plain("#6c666c"), plates(6, 0.3), grain(0.16)] },
    {
      coats: [
        ...harlequin([96, 96], "#74727c", "#62606c", "#302428"),
        repeated(
          [96, 96],
          mark("#a87848", oval(48, 10, 2.4) + oval(48, 86, 2.4) + oval(10, 48, 2.4) + oval(86, 48, 2.4)),
        ),
        stains("#18141828", 9, 34),
        grain(0.14),
      ],
      trim: "#b07838",
    },
  ],
  walls: [
    {
      top: [blocks({ size: [48, 48], joint: "#280c08", colours: ["#161216", "#1a1418"] })],
      rim: "#7c3428",
      face: [
        blocks({ size: [48, 48], joint: "#140c10", colours: ["#58343a", "#483840", "#503036"] }),
        rivets("#98787c", 48, 48),
        mark("#201418", "M0 22h192", 15),
        mark("#a06030", "M0 21h192", 10),
        mark("#e8a060", "M0 18h192", 2),
        repeated(
          [48, 144],
          mark("#603818", rect(20, 13, 8, 17)),
          mark("#ff8828", "M12 122v10M24 122v10M36 122v10", 4),
        ),
        grain(0.3, [12, 2]),
      ],
    },
    {
      top: [plain("#160e10")],
      rim: "#584448",
      face: [
        blocks({
          size: [48, 24],
          joint: "#180c10",
          colours: ["#783430", "#642c2c", "#6c3834"],
          stagger: 0.5,
          round: 4,
        }),
        band("#28202c", 0, 14),
        repeated([24, 96], mark("#28202c", "M2 14h20l-10 24Z"), mark("#88808c", "M2 14l10 24", 1.3)),
        grain(0.4),
      ],
    },
  ],
  decal: (look) =>
    look < 2 ? spill("#14101460", look) : look < 4 ? litter("#302828", 4, look) : crackedGround(look),
  props: {
    "war-helm": warHelm,
    anvil: () => [anvil(), slab(WHITE_HOT, [-4, 30, 1], [24, 2.4, 6])],
    "great-anvil": () => [
      place({ at: [-10, 0, 0], size: [3.6, 2.6, 5] }, anvil()),
      place({ at: [-18, 62, 0], roll: -10, size: 2.3 }, sword(WHITE_HOT)),
      row(5, 56, (x) => skull([x - 10, 12, 72], 9, x / 2)),
    ],
    crucible: () => [
      slab(IRON, [0, 0, 0], [88, 8, 80], 2),
      pair(slab(WAR_PAINT, [40, 8, 0], [9, 58, 18], 2), lump(BRONZE, [42, 56, 8], 7)),
      place(
        { at: [0, 22, 0], tilt: 12 },
        lathe(GUNMETAL, [
          [0, 0],
          [22, 0],
          [33, 24],
          [35, 54],
          [29, 54],
          [28, 44],
        ]),
        post(WHITE_HOT, [0, 46, 0], 29, 5),
        post(BRONZE, [0, 26, 0], 34.6, 6),
      ),
      rod(WHITE_HOT, [5, 3, 3], [0, 68, 40], [0, 52, 50], [0, 8, 48]),
      lump(lit(0xff6018), [0, 6, 46], [17, 3, 10]),
    ],
    "trip-hammer": () => [
      slab(IRON, [0, 0, 0], [138, 9, 96], 2),
      place({ at: [38, 9, 6], size: 1.2 }, anvil(), slab(WHITE_HOT, [0, 30, 0], [22, 4, 12])),
      slab(WAR_PAINT, [-14, 9, 0], [18, 66, 26], 2),
      place(
        { at: [-14, 70, 0], roll: 16 },
        slab(TIMBER, [6, -6, 0], [112, 13, 15]),
        slab(GUNMETAL, [56, -26, 0], [30, 46, 32], 3),
      ),
      place(
        { at: [-40, 42, 24] },
        hoop(BRONZE, [0, 0, 0], 24, 4.4),
        series(10, (_, index) =>
          place({ roll: index * 36 }, slab(BRONZE, [0, index % 2 ? 0 : 22, 0], [6, index % 2 ? 34 : 12, 6])),
        ),
      ),
    ],
    "weapon-rack": () => [
      pair(slab(TIMBER, [43, 0, -4], [6, 52, 20])),
      [8, 36].map((y) => slab(TIMBER, [0, y, -6], [88, 6, 6])),
      row(4, 31, (x, index) => place({ at: [x, 2, 4], tilt: -8, size: 1.1 }, index % 2 ? axe() : sword())),
    ],
    cannon: () => [
      slab(WAR_PAINT, [10, 8, 0], [56, 13, 26], 2),
      place(
        { at: [38, 24, 0], roll: 78 },
        lathe(GUNMETAL, [
          [0, -5],
          [13, 0],
          [10, 72],
          [13, 74],
          [13, 82],
          [7, 82],
        ]),
        [14, 44].map((y) => post(BRONZE, [0, y, 0], 13.4, 4)),
      ),
      [-16, 16].map((z) => [
        hoop(BRONZE, [10, 16, z], 14, 2.6),
        series(3, (_, index) =>
          place({ at: [10, 16, z], roll: index * 60 }, rod(IRON, 1.6, [-13, 0, 0], [13, 0, 0])),
        ),
      ]),
    ],
    stakes: () => [
      row(4, 15, (x, index) =>
        rod(GUNMETAL, [4, 0.4], [-x / 2, 0, 0], [x * 1.5, 52 + (index % 2) * 14, x / 3]),
      ),
      skull([-6, 48, 2], 8, 15),
      lump(SOOT, [0, 0, 0], [19, 7, 16]),
    ],
    blades: (look) =>
      series(2, (_, index) =>
        place(
          { at: [index * 16 - 8, -4, index * 8], roll: hash(index, look) * 60 - 30, size: 0.8 },
          look && index ? axe() : sword(),
        ),
      ),
    furnace: () =>
      drawing(144, 144, (pen) => {
        trace(pen, "#282028", `M-66 72V-22l22 -26v-24h88v24l22 26v94Z`)
        trace(pen, "#a06030", "M-64 72V-21l22 -26h84l22 26v93", 4)
        fillDown(pen, arch(0, -14, 46, 84), [-14, 70], "#781408", "#ff6818", "#fff0a0")
        trace(pen, "#201418", "M-30 8v62M-15 -4v74M0 -12v82M15 -4v74M30 8v62M-46 40h92", 5)
        aglow(pen, "#ff6018", () => trace(pen, "#ffc040", "M-42 -38l30 12l-24 6ZM42 -38l-30 12l24 6Z"))
      }),
    shield: () =>
      sketch(
        48,
        96,
        ["#b8bcc8", "M-20 -36L20 34M20 -36L-20 34", 3.4],
        ["#a82420", "M-17 -20h34v20q0 18 -17 26q-17 -8 -17 -26Z"],
        ["#d89050", "M-17 -20h34v20q0 18 -17 26q-17 -8 -17 -26Z", 2.4],
        ["#181014", "M-12 -15q2 8 7 8h10q5 0 7 -8q4 12 -4 16l-4 15h-8l-4 -15q-8 -4 -4 -16Z"],
        ["#ffb040", "M-6 -2l5 3l-4 2ZM6 -2l-5 3l4 2Z"],
      ),
    vent: () =>
      drawing(96, 48, (pen) => {
        trace(pen, "#28222a", rect(-40, -17, 80, 34))
        trace(pen, "#8c848c", rect(-40, -17, 80, 34), 2.4)
        trace(pen, "#d88030", series(7, (t) => `M${t * 60 - 30} -9v18`).join(""), 3)
      }),
    cog: () =>
      drawing(336, 336, (pen) => {
        radially(pen, 16, () => trace(pen, "#84603c", "M-17 -134l5 -28h24l5 28Z"))
        roundel(pen, "#4c484e", "#a07444", 138)
        trace(pen, "#84603c", oval(0, 0, 118), 14)
        radially(pen, 24, () => trace(pen, "#c8a070", oval(0, 118, 3)))
        trace(pen, "#7c7880", star(8, 108, 36))
        trace(pen, "#302a30", star(8, 108, 36), 2)
        roundel(pen, "#4c484e", "#a07444", 30)
      }),
  },
}
