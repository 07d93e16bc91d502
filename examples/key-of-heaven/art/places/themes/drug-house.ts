import { type Cutout, type Model, pair, place } from "../../../../shared/bake/picture/index.ts"
import { drawing, glowing, mottled, paint } from "../../../../shared/bake/sheet/index.ts"
import { band, blocks, fissures, grain, mark, pebbles, plain, repeated, stains, tufts } from "../coats.ts"
import {
  blot,
  car,
  cluster,
  fire,
  IRON,
  lit,
  lump,
  post,
  rect,
  ritualRing,
  rod,
  row,
  SOOT,
  STEEL,
  sketch,
  slab,
  table,
  write,
} from "../kit.ts"
import { crackedGround, litter, spill, type Theme } from "../theme.ts"

const BOARDS = blocks({
  size: [96, 12],
  joint: "#30221c",
  colours: ["#86664a", "#785a42", "#8e7052", "#6c523e"],
  stagger: 0.37,
})
const SLOGANS = [
  ["NO WAKING", "#e04040"],
  ["SLEEP", "#70e0a0"],
  ["666", "#f0d050"],
] as const

const bough = (x: number, y: number, z: number): Model => [
  rod(0x54463e, [3.6, 2.2, 0.5], [0, y, 0], [x * 0.7, y + 12, z], [x, y + 38, z]),
  rod(0x54463e, [2, 0.4], [x * 0.7, y + 12, z], [x * 1.4, y + 20, z]),
]

export const DRUG_HOUSE: Theme = {
  floors: [
    { coats: [BOARDS, grain(0.25, [3, 18]), stains("#20140c20", 6, 24)] },
    {
      coats: [
        blocks({ size: [24, 24], joint: "#484838", colours: ["#a8a484", "#74846c"], chequered: true }),
        stains("#4c381430", 9, 20),
        fissures("#302818", 6),
        grain(0.22),
      ],
      trim: "#54402e",
    },
    {
      coats: [
        plain("#70644e"),
        stains("#58603c90", 13, 26),
        grain(0.3),
        tufts("#868a54", 50),
        pebbles("#8c8474", 30, 2),
      ],
    },
    {
      coats: [
        plain("#62545c"),
        repeated([32, 32], mark("#80705c", "M16 4l12 12l-12 12l-12 -12ZM14 16h4", 1.4)),
        stains("#28181028", 8, 24),
        grain(0.3),
      ],
      trim: "#54402e",
    },
  ],
  walls: [
    {
      top: [plain("#241c1e"), grain(0.4)],
      rim: "#7c6c5c",
      face: [
        plain("#9c9868"),
        repeated([12, 48], mark("#7c8458", rect(0, 0, 5, 48))),
        mark("#7c4838", "M20 6l22 -3l9 12l-8 13l-19 -3ZM124 16l26 -6l12 14l-6 14h-28Z"),
        mark("#40281e", "M20 12h28M22 19h26M34 12v7M125 22h35M127 30h31M142 22v8", 1),
        band("#54402e", 39, 9),
        band("#7c6044", 39, 2),
        grain(0.5, [14, 2]),
      ],
    },
    {
      top: [plain("#1c2018"), tufts("#30382a", 160)],
      rim: "#6c6458",
      face: [
        blocks({ size: [12, 96], joint: "#1c1814", colours: ["#847868", "#70665a", "#908470"] }),
        band("#544a40", 10, 4),
        band("#544a40", 34, 4),
        grain(0.4, [18, 3]),
      ],
    },
  ],
  decal: (look) =>
    [
      litter("#c8c0a4", 9, 1),
      spill("#30201460", 2),
      litter("#6c9c6c", 3, 3),
      crackedGround(4),
      spill("#601414a0", 5),
      sketch(32, 24, ["#d8e4e8", "M-8 4L4 -2", 3.4], ["#d8e4e8", "M4 -2l8 -4M-11 5.5l3 -1.5M-9 1l3 6", 1]),
    ][look] as Cutout,
  props: {
    mattress: (look) =>
      place(
        { turn: look * 14 - 6 },
        slab(0xb4a888, [0, 0, 0], [84, 8, 50], 4),
        row(7, 33, (x) => slab(0x7c8494, [x, 7.4, 0], [2, 1, 44])),
        lump(0x785430, [10, 7.6, 4], [16, 1.4, 12]),
        look ? lump(0x5c6848, [20, 9, -2], [20, 6, 22]) : slab(0xccc4ac, [-28, 8, 0], [18, 6, 32], 3),
      ),
    couch: (look) => {
      const cloth = look ? 0x8c5838 : 0x62744c
      return [
        slab(cloth, [0, 2, 0], [86, 13, 40], 3),
        slab(cloth, [0, 10, -16], [84, 32, 11], 5),
        pair(slab(cloth, [40, 4, 0], [11, 24, 42], 5)),
        row(3, 23, (x, index) =>
          index === look * 2
            ? lump(0xd8c890, [x, 15, 4], [7, 3, 7])
            : slab(cloth, [x, 14, 5], [22, 7, 30], 3),
        ),
      ]
    },
    television: () => [
      slab(0x6c5840, [0, 0, 0], [34, 12, 28]),
      slab(0x54463c, [0, 12, 0], [38, 30, 26], 3),
      slab(glowing(0x90b8e0, 0.9), [-3, 16, 13], [25, 22, 2]),
      pair(rod(STEEL, 0.7, [0, 42, 0], [12, 62, 0])),
    ],
    "burning-barrel": () => [
      post(0x8c4c2c, [0, 0, 0], 16, 36),
      [8, 22, 34].map((y) => post(0x54382c, [0, y, 0], 17, 2.4)),
      post(lit(0xc83808), [0, 36, 0], 14, 1),
      fire([0, 38, 0], 14),
    ],
    rubbish: (look) => [
      cluster(4, 13, (x, z, index) => [
        lump(paint(0x34383c, 0.5), [x, 10 + (index ? 0 : 12), z], 12),
        post(0x44484c, [x, 20 + (index ? 0 : 12), z], 1.5, 6, 4),
      ]),
      look
        ? place({ turn: 20 }, slab(0xa88454, [2, 0, 16], [20, 14, 14]))
        : post(0x508c50, [14, 0, 18], 3, 13, 1.4),
    ],
    lamp: () => [
      post(IRON, [0, 0, 0], 8, 2),
      place({ roll: 5 }, post(IRON, [0, 0, 0], 1.4, 46), post(glowing(0xffc070, 1), [0, 42, 0], 13, 16, 7)),
    ],
    "cook-table": () => [
      table(0x988c74, IRON, [88, 26, 38]),
      row(5, 33, (x, index) => [
        lump(glowing(index % 2 ? 0x70f060 : 0xe0a040, 0.9), [x, 32, (index % 2) * 12 - 6], 6),
        post(paint(0xb8d0d0), [x, 36, (index % 2) * 12 - 6], 2, 10),
      ]),
      rod(0xb04030, 1, [-33, 46, -6], [-24, 54, 0], [-16, 46, 6]),
    ],
    fridge: () => [
      slab(0xc0bca0, [0, 0, 0], [36, 66, 30], 4),
      slab(SOOT, [0, 43, 15], [34, 1.4, 1]),
      [24, 48].map((y) => slab(STEEL, [-12, y, 16], [2.4, 12, 3])),
      lump(0x84502c, [8, 9, 14.6], [9, 8, 1]),
    ],
    bathtub: () => [
      slab(0xd0ccb8, [0, 3, 0], [88, 22, 42], 9),
      slab(paint(0x586028, 0.6), [0, 23, 0], [72, 2.6, 28], 8),
      rod(STEEL, 1.6, [-40, 24, 0], [-39, 36, 0], [-31, 33, 0]),
    ],
    wreck: () =>
      place(
        { turn: 7, roll: -2 },
        car(mottled(0x8c4c28, 0x5c7c80, 14), SOOT, IRON),
        place({ at: [46, 36, 0], roll: 28 }, slab(0x84502c, [0, 0, 0], [40, 2, 56])),
      ),
    "dead-tree": () => [
      rod(0x54463e, [11, 6, 5, 1], [0, 0, 0], [3, 35, 0], [-3, 70, 0], [2, 108, 0]),
      bough(-28, 38, 4),
      bough(30, 50, -4),
      bough(-18, 68, -6),
      bough(16, 76, 6),
    ],
    "boarded-window": () =>
      sketch(
        48,
        48,
        ["#403024", rect(-17, -20, 34, 34)],
        ["#6c88b8", rect(-14, -17, 28, 28)],
        ["#281c14", "M-19 -12l38 4M-19 1l38 -4M-18 7l36 3", 8],
        ["#a07c54", "M-19 -13l38 4M-19 0l38 -4M-18 6l36 3", 6],
      ),
    graffiti: (look) =>
      drawing(96, 48, (pen) => {
        const [text, colour] = SLOGANS[look] ?? SLOGANS[0]
        pen.rotate(-0.06)
        write(pen, "#181014", text, [1.5, -2.5, 22 + look * 5], "scrawl")
        write(pen, colour, text, [0, -4, 22 + look * 5], "scrawl")
      }),
    pentagram: () => ritualRing("#d8c8a890", 68),
    rug: () =>
      sketch(
        140,
        92,
        ["#34444c", rect(-66, -42, 132, 84)],
        ["#a08858", rect(-59, -35, 118, 70), 3],
        ["#843830", "M-46 0L0 -28L46 0L0 28Z"],
        ["#a08858", "M-22 0L0 -13L22 0L0 13Z", 3],
        ["#18100c60", blot(50, 34, 3)],
      ),
  },
}
