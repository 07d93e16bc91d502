import { Path2D } from "@napi-rs/canvas"
import {
  hash,
  type Model,
  oval,
  pair,
  place,
  prism,
  series,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import { drawing, fillDown, glowing, mottled, paint, trace } from "../../../../shared/bake/sheet/index.ts"
import {
  band,
  blocks,
  fissures,
  grain,
  mark,
  pebbles,
  plain,
  repeated,
  SPAN,
  stains,
  tufts,
} from "../coats.ts"
import {
  arch,
  blot,
  candle,
  cluster,
  crag,
  GOLD,
  IRON,
  lampPost,
  lump,
  pentagram,
  post,
  rect,
  rod,
  row,
  skull,
  slab,
} from "../kit.ts"
import { crackedGround, litter, looseBones, spill, type Theme } from "../theme.ts"

const STONE = 0x9c9ca4
const OAK = 0x74482c
const GLASSES = [
  ["#d03040", "#f0b040", "#802890", "#e86838"],
  ["#3868d8", "#48b8c8", "#8848c8", "#e8d070"],
] as const

function hedge(look: number): Model {
  const leaves = (index: number) => paint([0x3c6838, 0x487840, 0x305834][index % 3] as number)
  return [
    slab(0x284828, [0, 0, 0], [52, 38, 72], 8),
    series(64, (_, index) => {
      const [x, along] = [hash(index, look) * 46 - 23, hash(look, index, 2)]
      const at: Vec = index % 3 ? [x, 35, along * 66 - 33] : [x, along * 30 + 4, 33]
      return lump(leaves(index + (index >> 2)), at, 5 + hash(index, look, 4) * 2.5)
    }),
    look === 0 ? row(2, 11, (x) => lump(paint(0xc02038), [x, 42, x * 1.6], 2.8)) : [],
  ]
}

const roofed = (width: number, y: number, depth: number): Model =>
  prism(
    mottled(0x5c6070, 0x747888, 9),
    [
      [-width, y],
      [width, y],
      [0, y + width * 0.5],
    ],
    -depth,
    depth,
  )

const cross = (y: number, z = 0): Model => [
  slab(STONE, [0, y, z], [7, 40, 6]),
  slab(STONE, [0, y + 23, z], [24, 7, 6.4]),
]

export const CHURCH_GROUNDS: Theme = {
  floors: [
    { coats: [plain("#5c7050"), stains("#6c644870", 9, 22), grain(0.32), tufts("#7c9464", 100)] },
    {
      coats: [
        blocks({
          size: [24, 16],
          joint: "#5c6050",
          colours: ["#948e80", "#888478", "#9c9484", "#7c7c70"],
          stagger: 0.4,
          round: 7,
        }),
        stains("#54684460", 8, 18),
        grain(0.22),
      ],
    },
    {
      coats: [
        plain("#a8a4a8"),
        repeated([48, 48], mark("#686474", "M24 0l24 24l-24 24l-24 -24Z")),
        fissures("#ffffff28", 20),
        grain(0.16),
      ],
      trim: "#544c58",
    },
    {
      coats: [plain("#8c2030"), repeated([48, 48], mark("#b8783c", "M24 14v20M18 28h12", 2)), grain(0.18)],
      trim: "#d0a048",
    },
  ],
  walls: [
    {
      top: [
        blocks({ size: [16, 12], joint: "#14141c", colours: ["#303444", "#2a2c3c"], stagger: 0.5, round: 4 }),
        grain(0.3),
      ],
      rim: "#8c8894",
      face: [
        blocks({
          size: [32, 16],
          joint: "#44404c",
          colours: ["#94909c", "#888490", "#7c7888"],
          stagger: 0.5,
        }),
        repeated(
          [48, SPAN],
          mark("#403c5090", arch(24, 34, 14, 86)),
          mark("#b0acb8", arch(24, 34, 14, 86), 2.5),
        ),
        band("#a8a4b0", 16, 4),
        band("#645e6c", 128, 16),
        grain(0.3, [12, 2]),
      ],
    },
    { top: [plain("#101c14"), pebbles("#18281c", 90, 7)], heap: hedge },
  ],
  decal: (look) =>
    look < 3
      ? litter(["#a86830", "#84402c", "#b89040"][look] as string, 4, look)
      : look === 3
        ? looseBones(2)
        : look === 4
          ? crackedGround(5)
          : spill("#601018a0", 1),
  props: {
    gravestone: (look) => [
      lump(0x5c4c3c, [0, 0, 10], [14, 4, 18]),
      place(
        { at: [0, 0, -8], roll: look * 7 - 6 },
        slab(0x80808c, [0, 0, 0], [28, 5, 13]),
        look === 0
          ? cross(4)
          : look === 1
            ? [
                slab(STONE, [0, -8, 0], [25, 48, 8], 4),
                [14, 20, 26].map((y) => slab(IRON, [0, y, 4], [14, 1.6, 1])),
              ]
            : [post(STONE, [0, 4, 0], 9, 42, 5), post(STONE, [0, 46, 0], 5, 9, 0)],
      ),
    ],
    tomb: () => [
      slab(0x80808c, [0, 0, 0], [82, 20, 36]),
      place(
        { turn: 5 },
        slab(STONE, [0, 20, 0], [88, 5, 42], 2),
        rod(0xb8b8c0, [7, 6, 4], [-18, 28, 0], [32, 27, 0]),
        lump(0xb8b8c0, [-30, 30, 0], 6),
      ),
    ],
    angel: () => [
      slab(0x80808c, [0, 0, 0], [36, 20, 34], 2),
      post(0xbcbcc4, [0, 20, 0], 13, 42, 6),
      lump(0xbcbcc4, [0, 68, 3], 7),
      pair(
        rod(0xbcbcc4, 2.8, [7, 58, 0], [9, 50, 8], [2, 65, 10]),
        series(5, (t) =>
          rod(0xacacb8, [3.6, 4, 1], [5 + t * 14, 58 + t * 22, -6], [10 + t * 17, 26 + t * 26, -7]),
        ),
      ),
    ],
    mausoleum: () => [
      slab(0x80808c, [0, 0, 0], [138, 7, 96]),
      slab(STONE, [0, 7, -6], [116, 56, 74]),
      roofed(70, 63, 46),
      slab(glowing(0x48b888, 0.5), [0, 7, 31], [30, 42, 1]),
      row(5, 12, (x) => post(IRON, [x, 7, 33], 1.2, 42)),
      pair([28, 54].map((x) => post(0xb8b8c0, [x, 7, 39], 6, 56))),
      skull([0, 76, 47], 8),
      cross(92, 38),
    ],
    lantern: () => lampPost(0xffd080, 44),
    yew: () => [
      post(0x54463e, [0, 0, 0], 6, 20),
      series(6, (t, index) =>
        place({ at: [0, 12 + t * 78, 0] }, crag(0x34583c, [25 - t * 17, 34, 25 - t * 17], index)),
      ),
    ],
    fountain: () => [
      post(STONE, [0, 0, 0], 70, 18),
      post(paint(0x901020, 0.8), [0, 18, 0], 61, 1),
      post(STONE, [0, 18, 0], 11, 34, 7),
      post(STONE, [0, 48, 0], 10, 12, 32),
      post(paint(0xb01828, 0.8), [0, 60, 0], 28, 1),
      cross(60),
      series(6, (_, index) =>
        place(
          { turn: index * 60 + 30 },
          rod(paint(0xd02838, 0.8), 1.6, [0, 60, 30], [0, 50, 40], [0, 18, 44]),
        ),
      ),
    ],
    pew: () => [
      slab(OAK, [0, 12, -2], [182, 4, 26]),
      slab(OAK, [0, 6, 12], [182, 26, 4]),
      row(8, 77, (x) => slab(0x543420, [x, 11, 14], [16, 16, 1])),
      pair(slab(0x603c24, [91, 0, 0], [6, 34, 32], 3)),
    ],
    column: () => [
      slab(STONE, [0, 0, 0], [42, 10, 40], 2),
      cluster(7, 10, (x, z) => post(0xacaab4, [x, 10, z], 6.5, 96)),
      post(STONE, [0, 100, 0], 15, 12, 21),
      slab(STONE, [0, 112, 0], [42, 6, 40]),
    ],
    altar: () => [
      slab(0x484450, [0, 0, 0], [134, 30, 42], 3),
      slab(0xa01c2c, [0, 8, 0], [50, 23, 44]),
      place(
        { at: [0, 92, -8], roll: 180 },
        slab(GOLD, [0, 0, 0], [7, 62, 6]),
        slab(GOLD, [0, 40, 0], [34, 7, 6.4]),
      ),
      pair(candle([38, 30, 0], 20), candle([55, 30, 4], 13), skull([18, 37, 10], 6)),
    ],
    candelabra: () => [
      post(GOLD, [0, 0, 0], 9, 6, 2),
      post(GOLD, [0, 0, 0], 1.6, 50),
      rod(GOLD, 1.4, [-13, 46, 0], [-9, 37, 0], [9, 37, 0], [13, 46, 0]),
      row(3, 13, (x) => candle([x, x ? 46 : 50, 0], 9)),
    ],
    "stained-glass": (look) =>
      drawing(96, 144, (pen) => {
        const frame = arch(0, -66, 34, 118)
        pen.save()
        pen.clip(new Path2D(frame))
        for (let pane = 0; pane < 96; pane++) {
          const [x, y] = [
            (pane % 6) * 16 - 40 + (Math.floor(pane / 6) % 2) * 8,
            Math.floor(pane / 6) * 9 - 76,
          ]
          const diamond = `M${x} ${y}l8 9l-8 9l-8 -9Z`
          trace(pen, GLASSES[look]?.[Math.floor(hash(pane) * 4)] ?? "", diamond)
          trace(pen, "#20182c", diamond, 1)
        }
        pen.restore()
        trace(pen, "#f8e0a0", oval(0, -26, 17))
        trace(pen, "#b8b4c0", `${frame + oval(0, -26, 18)}M0 -8V52`, 5)
        pen.translate(0, -26)
        trace(pen, "#801828", pentagram(14), 1.6)
      }),
    "open-grave": () =>
      drawing(56, 96, (pen) => {
        trace(pen, "#64503c", blot(34, 56, 3) + rect(-20, -40, 40, 80))
        fillDown(pen, rect(-14, -35, 28, 70), [-35, 0], "#403024", "#281c18")
        trace(pen, "#84603c", "M-6 -22h12l5 14l-5 40h-12l-5 -40Z")
        trace(pen, "#c8b890", "M0 -12v22M-6 -5h12", 2)
      }),
  },
}
