import { hash, hoop, type Model, pair, place, type Vec } from "../../../../shared/bake/picture/index.ts"
import { glowing, paint } from "../../../../shared/bake/sheet/index.ts"
import { blocks, fissures, grain, pebbles, plain, scattered, stains, tufts, wash } from "../coats.ts"
import {
  BONE,
  candle,
  cluster,
  crag,
  fire,
  GOLD,
  IRON,
  lit,
  lump,
  post,
  ritualRing,
  rod,
  row,
  skull,
  solid,
} from "../kit.ts"
import { crackedGround, looseBones, spill, type Theme } from "../theme.ts"

const ROCK = 0x6c686c
const WITCHFIRE = lit(0x60f878)
const EARTH = [
  plain("#7a6e60"),
  stains("#5c524c70", 14, 26),
  grain(0.3),
  pebbles("#908678", 34, 2.6),
  fissures("#443a38", 7),
]
const DARKNESS = [plain("#100e14"), pebbles("#18151c", 24, 14)]

const longBone = (at: Vec, turn: number, roll: number): Model =>
  place({ at, turn, roll }, rod(BONE, 1.9, [-12, 0, 0], [12, 0, 0]), pair(lump(BONE, [13, 0, 0], [3, 3, 4])))

export const BONE_CAVE: Theme = {
  floors: [
    { coats: EARTH },
    {
      coats: [
        plain("#8c8068"),
        grain(0.3),
        scattered(46, (pen, index) => pen.drawImage(looseBones(index).canvas, -16, -16, 32, 32)),
        wash("#8c806860", "#8c806860"),
      ],
    },
    { coats: [plain("#54705c"), stains("#3c585090", 16, 22), grain(0.35), tufts("#78a078", 60)] },
    {
      coats: [
        blocks({
          size: [32, 24],
          joint: "#34483c",
          colours: ["#747c70", "#68746a", "#7c8274"],
          stagger: 0.4,
          round: 8,
        }),
        grain(0.28),
      ],
    },
  ],
  walls: [
    {
      top: DARKNESS,
      heap: (look) => [
        crag(ROCK, [33, 46 + (look % 3) * 9, 36], look),
        place({ at: [look * 9 - 18, 0, 24] }, crag(0x7c7470, [15, 22, 14], look + 7)),
      ],
    },
    {
      top: DARKNESS,
      heap: (look) => [
        crag(0x544a44, [32, 40, 35], look),
        cluster(9, 27, (x, z, index) => {
          const at: Vec = [x, 46 - index * 4, z]
          return (index + look) % 3
            ? skull(at, 8, hash(index, look) * 90 - 45)
            : longBone(at, index * 70 + look * 40, 20)
        }),
      ],
    },
  ],
  decal: (look) =>
    look < 3
      ? looseBones(look)
      : look === 3
        ? solid(skull([0, 5, 0], 6, 30))
        : look === 4
          ? crackedGround(3)
          : spill("#28383860", 2),
  props: {
    candles: (look) => [
      lump(0xd8c8a0, [0, 0, 0], [15, 2, 13]),
      look === 2
        ? [skull([0, 8, 0], 8), candle([0, 14, 0], 9), candle([13, 0, 4], 7)]
        : cluster(4 + look * 2, 12, (x, z, index) => candle([x, 0, z], 19 - index * 2.4)),
    ],
    stalagmite: (look) => [
      crag(0x8c8480, [16, 30, 16], look),
      post(0x8c8480, [0, 10, 0], 12, 60 + look * 14, 1),
      post(0x7c7474, [14 - look * 28, 0, 8], 8, 34, 1),
    ],
    "skull-pile": () => cluster(10, 17, (x, z, index) => skull([x, 30 - index * 2.6, z], 7.5, x * 2)),
    ribcage: () => [
      row(15, 88, (x) => lump(BONE, [x, 5, 0], [6, 6, 8])),
      row(7, 66, (x) =>
        [-1, 1].map((side) => {
          const size = 1 - (x / 120) ** 2
          return rod(
            BONE,
            [4, 3.6, 1],
            [x, 5, 0],
            [x + 4, 14, side * 36 * size],
            [x + 10, 46 * size, side * 38 * size],
            [x + 16, 70 * size, side * 14],
          )
        }),
      ),
    ],
    "giant-skull": () => [
      skull([0, 36, 0], 36, 0, WITCHFIRE),
      pair(rod(0x746450, [10, 7, 0.6], [26, 54, -4], [48, 66, -4], [42, 100, 0])),
    ],
    totem: () => [
      crag(ROCK, [16, 12, 15], 1),
      post(0x6c5038, [0, 0, 0], 3, 70),
      rod(0x6c5038, 2, [-18, 52, 0], [18, 52, 0]),
      skull([0, 70, 2], 9, 0, WITCHFIRE),
      skull([0, 34, 4], 7),
      pair(rod(0x40a060, [1, 3, 0.5], [16, 52, 0], [17, 28, 0])),
    ],
    cauldron: () => [
      row(3, 20, (x) => fire([x, 2, 28], 8)),
      lump(IRON, [0, 26, 0], [38, 25, 38]),
      post(IRON, [0, 40, 0], 33, 11, 36),
      post(glowing(0x48d858, 1), [0, 51, 0], 31, 1),
      cluster(6, 22, (x, z) => lump(paint(0xb0ffa0, 0.6), [x, 52, z], 4)),
      longBone([14, 60, -6], 20, 50),
    ],
    mushrooms: () =>
      cluster(5, 14, (x, z, index) => [
        post(0xc0d8c8, [x, 0, z], 1.6, 20 - index * 3),
        lump(glowing(0x48e8c0, 1), [x, 20 - index * 3, z], [8 - index, 3, 8 - index]),
      ]),
    skeleton: (look) =>
      place(
        { turn: look * 170 - 10 },
        skull([-32, 6, 0], 7, 40),
        rod(BONE, 1.6, [-26, 2, 0], [6, 2, 0]),
        row(4, 7, (x) => rod(BONE, 1.2, [x - 15, 1, -9], [x - 16, 7, 0], [x - 15, 1, 9])),
        lump(BONE, [6, 2, 0], [4, 3, 8]),
        longBone([24, 2, 8], -14, 0),
        longBone([25, 2, -8], 18, 0),
        longBone([-14, 2, 18], -30, 0),
      ),
    "ritual-ring": () => ritualRing("#78f09890", 114),
    mirror: () => [
      crag(ROCK, [18, 12, 14], 4),
      place(
        { at: [0, 44, 2], size: [1, 1.8, 1] },
        hoop(GOLD, [0, 0, 0], 17, 2.4),
        lump(glowing(0x68b8a0, 0.7), [0, 0, 0], [16, 16, 1]),
      ),
      rod(lit(0xe0fff0), 0.8, [-8, 40, 4], [6, 62, 4]),
      skull([0, 80, 3], 6),
    ],
  },
}
