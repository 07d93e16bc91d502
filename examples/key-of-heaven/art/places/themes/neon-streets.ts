import { type Cutout, hash, hoop, oval, pair, place, series } from "../../../../shared/bake/picture/index.ts"
import { drawing, fillDown, glowing, halo, paint, trace } from "../../../../shared/bake/sheet/index.ts"
import {
  ASPHALT,
  band,
  blocks,
  bricks,
  grain,
  mark,
  paving,
  plain,
  repeated,
  stains,
  TAR_ROOF,
} from "../coats.ts"
import {
  aglow,
  blot,
  candle,
  car,
  cluster,
  GOLD,
  lampPost,
  lit,
  lump,
  post,
  rect,
  rod,
  row,
  SOOT,
  STEEL,
  slab,
  write,
} from "../kit.ts"
import { litter, spill, type Theme } from "../theme.ts"

const VELVET = 0xb02858
const HEART = "M0 16C-30 -6 -10 -22 0 -7C10 -22 30 -6 0 16Z"
const GLASS = "M-14 -14h28L0 2ZM0 2v14M-8 16h16M4 -8l10 -12"
const MOON = "M6 -16A16 16 0 1 0 14 10A14 14 0 0 1 6 -16Z"

function neonSign(colour: string, text: string, emblem: string): Cutout {
  return drawing(144, 96, (pen) => {
    trace(pen, "#1a1024", rect(-68, -44, 136, 76))
    aglow(pen, colour, () => {
      trace(pen, colour, rect(-63, -39, 126, 66), 2)
      write(pen, "#fff0fa", text, [0, 13, 25])
      pen.translate(0, -18)
      trace(pen, colour, emblem, 3)
      trace(pen, "#ffffff", emblem, 1)
      pen.translate(0, 18)
    })
  })
}

const signs =
  (colour: string, ...names: string[]) =>
  (look: number) =>
    neonSign(colour, names[look] ?? "", [HEART, GLASS, MOON][look] ?? "")

export const NEON_STREETS: Theme = {
  floors: [
    { coats: [...ASPHALT, stains("#b070d018", 9, 30)] },
    { coats: paving("#8c8494", "#847c90"), trim: "#aca4b4" },
    {
      coats: [
        blocks({
          size: [48, 48],
          joint: "#140c20",
          colours: ["#b04898", "#4c84b8", "#7048b0", "#40306c", "#40306c"],
          round: 4,
        }),
        repeated([48, 48], (pen) => halo(pen, [24, 24], 23, "#ffffff48", "#ffffff00")),
      ],
      trim: "#f0c0f8",
    },
    {
      coats: [
        plain("#54305c"),
        repeated(
          [32, 32],
          mark("#744080", `${oval(16, 16, 11)}M0 0l5 5M32 0l-5 5M0 32l5 -5M32 32l-5 -5`, 1.4),
        ),
        grain(0.2),
      ],
      trim: "#c8a050",
    },
  ],
  walls: [
    {
      top: TAR_ROOF,
      rim: "#645870",
      face: [
        bricks("#74506c", "#684860", "#805874"),
        repeated(
          [48, 96],
          mark("#241c30", rect(11, 10, 26, 34)),
          mark("#384068", rect(13, 12, 22, 30)),
          mark("#988ca0", rect(9, 44, 30, 3)),
        ),
        mark("#f088b0", rect(61, 12, 22, 30)),
        mark("#241c30", "M0 27h192", 1),
        mark("#c8b890", rect(20, 58, 16, 22)),
        mark("#50a0a8", rect(130, 56, 18, 24)),
        band("#443c50", 84, 12),
        grain(0.3, [12, 2]),
      ],
    },
    {
      top: [plain("#1a1224"), grain(0.3)],
      rim: "#7c4890",
      face: [
        plain("#64204c"),
        repeated([24, 24], mark("#401434", "M0 0l24 24M24 0L0 24", 1.5), mark("#d0a060", oval(12, 12, 1.5))),
        band("#ff60d060", 14, 9),
        band("#ffc0f0", 17, 3),
        band("#20142c", 78, 18),
        band("#70e8ff", 78, 2),
      ],
    },
  ],
  decal: (look) =>
    look < 2
      ? litter(look ? "#f090c0" : "#c8c4d0", 7, look)
      : look < 4
        ? litter(look === 2 ? "#d03050" : "#80e0f0", 3, look)
        : spill("#18102850", look),
  props: {
    "neon-sign": signs("#ff48b8", "DESIRE", "LAST CALL", "MOTEL"),
    "blue-sign": signs("#38d0ff", "TATTOO", "LIQUOR", "ALL NIGHT"),
    marquee: () =>
      drawing(336, 96, (pen) => {
        trace(pen, "#28102c", rect(-164, -44, 328, 80))
        aglow(pen, "#ffc060", () =>
          trace(
            pen,
            "#fff0c0",
            series(26, (t) => oval(t * 312 - 156, -37, 2.4) + oval(t * 312 - 156, 29, 2.4)).join(""),
          ),
        )
        aglow(pen, "#ff30c0", () => write(pen, "#ffd8f4", "CLUB LILITH >", [0, -4, 44]))
      }),
    "street-lamp": () => lampPost(0xe0b0ff, 86),
    car: (look) => car(paint(look ? 0xc83878 : 0x30909c, 0.6)),
    dumpster: () => [
      slab(0x40745c, [0, 3, 0], [86, 32, 40], 2),
      row(4, 33, (x) => slab(0x345c4c, [x, 5, 20], [4, 28, 3])),
      place({ at: [-21, 39, 0], tilt: -14 }, slab(0x30343c, [0, 0, 0], [42, 3, 42])),
      cluster(4, 11, (x, z) => lump(paint(0x34383c, 0.5), [x + 21, 36, z], 10)),
    ],
    "vending-machine": () => [
      slab(0x306c88, [0, 0, 0], [42, 68, 28], 2),
      slab(glowing(0x90f8e8, 0.9), [-5, 20, 14], [26, 42, 1]),
      [24, 37, 50].map((y) =>
        row(3, 8, (x, index) => post(index % 2 ? 0xe04060 : 0xf0b030, [x - 5, y, 15], 2.6, 8)),
      ),
      slab(SOOT, [-5, 6, 14], [24, 8, 1]),
    ],
    "velvet-rope": () => [
      pair(post(GOLD, [21, 0, 0], 6, 3), post(GOLD, [21, 0, 0], 1.8, 30), lump(GOLD, [21, 32, 0], 3.4)),
      rod(VELVET, 2.4, [-21, 28, 0], [0, 17, 0], [21, 28, 0]),
    ],
    bar: () => [
      slab(0x3c2448, [0, 0, 0], [186, 28, 36], 3),
      slab(paint(0x30283c, 0.8), [0, 28, 0], [190, 4, 42], 2),
      slab(lit(0xff60c0), [0, 12, 18], [180, 3, 1]),
      row(11, 82, (x, index) => [
        post(glowing([0xffa040, 0x60e090, 0x70b0ff][index % 3] as number, 0.8), [x, 32, -8], 3.4, 12),
        post(STEEL, [x, 44, -8], 1.3, 6),
      ]),
    ],
    speaker: () => [
      slab(0x302c3a, [0, 0, 0], [42, 72, 32], 2),
      [20, 52].map((y) => [
        hoop(lit(0x50d8ff), [0, y, 16], 13, 1.2),
        lump(SOOT, [0, y, 16], [12, 12, 1.4]),
        lump(STEEL, [0, y, 17], 3.4),
      ]),
    ],
    booth: () => [
      slab(VELVET, [0, 0, -2], [88, 15, 34], 5),
      row(7, 38, (x) => slab(VELVET, [x, 8, -17 + (x * x) / 130], [14, 32, 11], 5)),
      post(GOLD, [0, 0, 16], 2, 22),
      post(0x302838, [0, 22, 16], 14, 2),
      candle([0, 24, 16], 5),
    ],
    podium: () => [
      post(0x38284c, [0, 0, 0], 44, 16),
      post(lit(0xff58d8), [0, 16, 0], 44, 2),
      post(paint(0x584070, 0.7), [0, 17, 0], 40, 2),
      series(10, (_, index) =>
        place({ turn: index * 36 + 18 }, rod(GOLD, 1.1, [0, 18, 30], [0, 60, 30], [0, 88, 24], [0, 102, 0])),
      ),
    ],
    turntables: () => [
      slab(0x282434, [0, 0, 0], [138, 30, 40], 3),
      row(13, 60, (x, index) =>
        slab(lit(index % 2 ? 0x50d8ff : 0xff58d8), [x, 3, 20], [6, 5 + hash(index) * 18, 1]),
      ),
      pair(
        post(STEEL, [38, 30, 0], 17, 2),
        post(SOOT, [38, 32, 0], 15, 1),
        post(0xe04060, [38, 33, 0], 5, 1),
      ),
    ],
    puddle: (look) =>
      drawing(96, 48, (pen) => {
        fillDown(pen, blot(48, 24, look + 4), [-16, 18], look ? "#f058c0b0" : "#48c8f0b0", "#282444b0")
        trace(pen, "#ffffff70", "M-14 -5h18M-4 0h20M-18 5h10", 1.2)
      }),
  },
}
