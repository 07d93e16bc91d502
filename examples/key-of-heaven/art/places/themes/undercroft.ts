import {
  hash,
  hoop,
  type Material,
  type Model,
  oval,
  pair,
  place,
  prism,
  series,
} from "../../../../shared/bake/picture/index.ts"
import { leatherWing } from "../../../../shared/bake/rig/index.ts"
import { drawing, paint, polar, trace } from "../../../../shared/bake/sheet/index.ts"
import { band, blocks, fissures, grain, mark, pebbles, plain, repeated, stains } from "../coats.ts"
import {
  arch,
  BONE,
  fire,
  GOLD,
  IRON,
  lit,
  lump,
  post,
  ritualRing,
  rod,
  row,
  SOOT,
  STEEL,
  sketch,
  skull,
  slab,
  solid,
  table,
} from "../kit.ts"
import { crackedGround, looseBones, spill, type Theme } from "../theme.ts"

const TIMBER = 0x64442c
const CRIMSON = 0xa81828
const OBSIDIAN = paint(0x38303e, 0.5)

function pyramid(): Model {
  const tier = (index: number): Model =>
    slab(index % 2 ? 0xb08c48 : 0x9c783c, [0, index * 13, 0], [226 - index * 27, 13, 170 - index * 20])
  return [
    series(7, (_, index) => tier(index)),
    place(
      { at: [0, 100, 14] },
      prism(
        GOLD,
        [
          [-34, 0],
          [34, 0],
          [0, 60],
        ],
        -8,
        8,
      ),
      lump(lit(0xfff4d8), [0, 20, 8], [17, 10, 2]),
      lump(lit(0xe01020), [0, 20, 10], [7, 8, 2]),
      lump(SOOT, [0, 20, 12], [2, 7, 1]),
    ),
  ]
}

export const UNDERCROFT: Theme = {
  floors: [
    {
      coats: [
        blocks({
          size: [48, 32],
          joint: "#383238",
          colours: ["#847c7c", "#787274", "#8c8280", "#706a70"],
          stagger: 0.5,
          round: 4,
        }),
        fissures("#383238", 9),
        grain(0.3),
      ],
    },
    {
      coats: [
        blocks({
          size: [16, 16],
          joint: "#383c40",
          colours: ["#707880", "#646c74", "#787c80"],
          stagger: 0.5,
          round: 6,
        }),
        stains("#38503840", 8, 22),
        grain(0.26),
      ],
      trim: "#544e54",
    },
    { coats: [plain("#584a4c"), pebbles("#645456", 40, 9), grain(0.4), fissures("#e86828", 8)] },
    {
      coats: [
        blocks({ size: [48, 48], joint: "#94703c", colours: ["#646070", "#4c4458"], chequered: true }),
        fissures("#ffffff1c", 20),
        grain(0.18),
      ],
      trim: "#b08c48",
    },
  ],
  walls: [
    {
      top: [plain("#18141a"), grain(0.4)],
      rim: "#6c6468",
      face: [
        blocks({
          size: [32, 16],
          joint: "#28222a",
          colours: ["#585464", "#484654", "#524c58"],
          stagger: 0.5,
          round: 3,
        }),
        stains("#38482840", 6, 20),
        band("#2c2832", 86, 10),
        band("#706878", 85, 2),
        grain(0.4, [12, 2]),
      ],
    },
    {
      top: [plain("#160e16"), grain(0.4)],
      rim: "#846434",
      face: [
        blocks({ size: [48, 24], joint: "#181018", colours: ["#4c4054", "#443848"], stagger: 0.5 }),
        repeated([48, 96], mark("#601424", arch(24, 14, 15, 68)), mark("#b08c48", arch(24, 14, 15, 68), 2)),
        band("#b08c48", 84, 2),
        grain(0.25),
      ],
    },
  ],
  decal: (look) => (look < 2 ? looseBones(look) : look < 4 ? spill("#701018a0", look) : crackedGround(look)),
  props: {
    bars: () => [
      slab(0x645c64, [0, 0, 0], [48, 5, 14]),
      row(5, 19, (x) => post(IRON, [x, 0, 0], 1.8, 62)),
      [20, 54].map((y) => slab(IRON, [0, y, 0], [48, 3.4, 5])),
    ],
    torch: () =>
      solid(
        place(
          { at: [0, 8, 0] },
          slab(IRON, [0, -4, -3], [9, 14, 2]),
          post(TIMBER, [0, -6, 3], 1.8, 20, 3),
          post(IRON, [0, 12, 3], 4, 6, 6),
          fire([0, 19, 3], 9),
        ),
      ),
    chains: () =>
      solid([
        pair(
          series(6, (t) => hoop(STEEL, [13 - t * 4, 44 - t * 26, 0], 2.6, 0.9)),
          rod(BONE, 1.5, [9, 16, 1], [11, 4, 2], [4, -2, 2]),
        ),
        skull([0, 6, 4], 6, 20),
        series(3, (t) => rod(BONE, 1.2, [-6, -4 - t * 9, 2], [0, -5 - t * 9, 5], [6, -4 - t * 9, 2])),
      ]),
    banner: () =>
      sketch(
        48,
        96,
        ["#981424", "M-17 -42h34v66l-17 14l-17 -14Z"],
        ["#d8a848", "M-21 -42h42M-13 -36v58l13 11l13 -11v-58M0 -20l10 22h-20Z", 1.8],
        ["#f8e8c0", oval(0, -5, 3.4, 2)],
      ),
    "iron-maiden": () => [
      slab(TIMBER, [0, 0, 0], [38, 5, 32]),
      rod(paint(0x686470, 0.5), [12, 15, 17, 10], [0, 12, 0], [0, 54, 0]),
      lump(STEEL, [0, 68, 2], 10),
      pair(
        lump(lit(0xff2020), [4, 70, 11], 1.6),
        series(4, (t) => lump(GOLD, [6, 16 + t * 32, 13 + t * 2], 1.8)),
      ),
      lump(paint(0x781018), [0, 5, 14], [12, 1, 8]),
    ],
    rack: () => [
      table(TIMBER, TIMBER, [132, 22, 38]),
      pair(
        rod(0x846040, 6, [56, 28, -20], [56, 28, 20]),
        hoop(IRON, [56, 28, 24], 11, 1.6),
        [-8, 8].map((z) => rod(BONE, 1.6, [54, 30, z], [14, 24, z / 2])),
      ),
      row(4, 9, (x) => rod(BONE, 1.4, [x, 23, -9], [x, 30, 0], [x, 23, 9])),
      skull([-21, 29, 0], 7),
    ],
    cage: () => [
      post(IRON, [0, 0, 0], 19, 4),
      skull([2, 11, 2], 7, 20),
      series(9, (_, index) =>
        place({ turn: index * 40 + 20 }, rod(IRON, 1.3, [0, 0, 18], [0, 34, 18], [0, 56, 14], [0, 66, 0])),
      ),
      place({ at: [0, 34, 0], tilt: 90 }, hoop(IRON, [0, 0, 0], 18, 1.4)),
    ],
    coffin: (look) => {
      const shell = (finish: Material, size: number, top: number) =>
        place(
          { tilt: -90, size: [size, size, 1] },
          prism(
            finish,
            [
              [-12, -54],
              [12, -54],
              [21, 24],
              [12, 54],
              [-12, 54],
              [-21, 24],
            ],
            0,
            top,
          ),
        )
      return [
        shell(paint(0x54302c, 0.3), 1, 18),
        shell(paint(look ? CRIMSON : 0x6c4038), 0.84, 19),
        look
          ? skull([0, 22, -30], 7)
          : [slab(GOLD, [0, 19, -6], [4, 1.5, 54]), slab(GOLD, [0, 19, -18], [20, 1.6, 5])],
      ]
    },
    brazier: () => [
      post(IRON, [0, 0, 0], 14, 8, 5),
      post(IRON, [0, 0, 0], 4, 24),
      post(0x846434, [0, 22, 0], 7, 12, 19),
      post(lit(0xc83808), [0, 34, 0], 16, 1),
      fire([0, 36, 0], 15),
    ],
    gargoyle: () => [
      slab(0x645c68, [0, 0, 0], [38, 26, 36], 2),
      lump(0x88828c, [0, 42, 0], [11, 17, 11]),
      lump(0x88828c, [0, 60, 8], 8),
      pair(
        rod(0x88828c, [4, 3], [9, 50, 4], [8, 28, 14]),
        rod(BONE, [2.4, 0.3], [5, 65, 8], [10, 78, 5]),
        lump(lit(0xff3020), [3.4, 62, 15], 1.6),
        place({ at: [6, 54, -6], roll: 32 }, leatherWing(paint(0x68626e), paint(0x88828c), 32)),
      ),
    ],
    throne: () => [
      slab(OBSIDIAN, [0, 0, 0], [94, 8, 90]),
      slab(OBSIDIAN, [0, 8, -6], [60, 20, 52]),
      slab(CRIMSON, [0, 28, -2], [42, 6, 42], 3),
      slab(CRIMSON, [0, 30, -24], [38, 58, 6], 3),
      row(7, 30, (x) => post(GOLD, [x, 8, -31], 6, 132 - Math.abs(x) * 1.6, 0.6)),
      pair(
        slab(OBSIDIAN, [28, 8, -4], [11, 36, 50], 2),
        skull([28, 50, 18], 7),
        place({ at: [22, 76, -32], roll: 14 }, leatherWing(paint(0x581420), GOLD, 54)),
      ),
    ],
    pyramid,
    straw: () =>
      drawing(96, 48, (pen) => {
        for (let stalk = 0; stalk < 90; stalk++) {
          const [x, y] = polar(stalk * 0.382, Math.sqrt(stalk / 90))
          trace(
            pen,
            stalk % 3 ? "#b0944c" : "#786434",
            `M${x * 34} ${y * 15}l${hash(stalk) * 22 - 11} ${hash(stalk, 1) * 10 - 5}`,
            1.3,
          )
        }
      }),
    sigil: () => ritualRing("#c8a050a0", 114),
  },
}
