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
  sheet,
} from "../../../../../shared/bake/picture/index.ts"
import { drawing, fillDown, paint, polar, star, trace } from "../../../../../shared/bake/sheet/index.ts"
import { featherWing } from "../../../pictures/heaven/wings.ts"
import { band, blocks, fissures, grain, mark, pebbles, plain, repeated, stains } from "../../coats.ts"
import { crag, fire, GOLD, IRON, lit, lump, post, rect, rod, row, SOOT, STEEL, slab } from "../../kit.ts"
import type { Theme } from "../../theme.ts"
import {
  bowl,
  cloudBank,
  fallout,
  GILT,
  GOLD_LEAF,
  MARBLE,
  medallion,
  openSky,
  plinth,
  ring,
  tainted,
} from "./ruins.ts"

const CRIMSON = paint(0xa82034)
const SANDSTONE = tainted(0xc8b088)
const OAK = 0x785434
const KITE = "M-13 -16H13V0Q12 14 0 22Q-12 14 -13 0Z"
const PLUMAGE = { root: 0xf0c050, tip: 0xa87828 }

const wings = (span: number): Model =>
  pair(place({ at: [3, 0, 0] }, featherWing(PLUMAGE, span, { feathers: 7, depth: 0.7 })))

const spear = (height: number): Model => [
  post(OAK, [0, 0, 0], 1.6, height),
  post(STEEL, [0, height, 0], 4, 18, 0.2),
  lump(GOLD, [0, height, 0], 3),
]

const shield = (face: Material): Model => [
  prism(
    GOLD,
    [
      [0, -21],
      [13, -4],
      [13, 15],
      [-13, 15],
      [-13, -4],
    ],
    0,
    2,
  ),
  prism(
    face,
    [
      [0, -17],
      [10, -3],
      [10, 12],
      [-10, 12],
      [-10, -3],
    ],
    0,
    3,
  ),
  lump(GOLD, [0, 1, 3], 4),
]

const wheel = (radius: number): Model => [
  hoop(GILT, [0, 0, 0], radius, 3),
  series(4, (_, index) => place({ roll: index * 45 }, rod(GOLD, 1.4, [-radius, 0, 0], [radius, 0, 0]))),
]

const pavilion = (): Model => [
  series(12, (_, gore) => {
    const cloth = tainted(gore % 2 ? 0xd8d0c0 : 0xc0b8a8)
    const panel = (shape: (v: number) => readonly [radius: number, y: number]) =>
      sheet(cloth, [2, 5], (u, v) => {
        const [radius, y] = shape(v)
        const [x, z] = polar((gore + u - 0.5) / 12, radius)
        return [x, y, z * 0.85]
      })
    return [panel((v) => [v * 70, 52 + (1 - v) ** 1.6 * 58]), panel((v) => [66 - v * 4, v * 54])]
  }),
  place({ size: [1, 1, 0.85] }, ring(GOLD, 53, 70, 2.4), ring(CRIMSON, 46, 67, 5)),
  prism(
    SOOT,
    [
      [-17, 0],
      [17, 0],
      [0, 46],
    ],
    54,
    57,
  ),
  post(GOLD, [0, 106, 0], 1.8, 32),
  prism(
    CRIMSON,
    [
      [0, 124],
      [30, 130],
      [0, 138],
    ],
    0,
    1,
  ),
]

export const NORTH_WING: Theme = {
  floors: [
    {
      coats: [
        blocks({
          size: [64, 32],
          joint: "#48444c",
          colours: ["#848488", "#787880", "#8c8888"],
          stagger: 0.5,
          round: 3,
        }),
        fissures("#483c3c", 8),
        grain(0.24),
      ],
      trim: "#d8c8a8",
    },
    {
      coats: [
        plain("#7c7064"),
        stains("#584c4860", 9, 32),
        stains("#a8b8d030", 4, 22),
        pebbles("#948878", 60, 3),
        grain(0.26),
      ],
    },
    {
      coats: [
        blocks({ size: [48, 48], joint: "#383840", colours: ["#5c6478", "#545c74"] }),
        repeated(
          [48, 48],
          mark("#c0a060", oval(6, 6, 1.8) + oval(42, 6, 1.8) + oval(6, 42, 1.8) + oval(42, 42, 1.8)),
          mark("#888c98", "M12 30l12 -12l12 12", 3),
        ),
        grain(0.2),
      ],
      trim: GOLD_LEAF,
    },
    {
      coats: [
        blocks({ size: [96, 96], joint: "#b09058", colours: ["#8c847c", "#7c7470"], chequered: true }),
        repeated([96, 96], mark("#00000020", rect(12, 12, 72, 72), 2)),
        fissures("#484040", 7),
        grain(0.2),
      ],
      trim: GOLD_LEAF,
    },
  ],
  walls: [
    {
      top: [blocks({ size: [48, 24], joint: "#201a1c", colours: ["#383030", "#342c2c"], stagger: 0.5 })],
      rim: "#c8b898",
      face: [
        blocks({
          size: [48, 24],
          joint: "#645448",
          colours: ["#c8b898", "#b8a888", "#c0ac90"],
          stagger: 0.5,
          round: 3,
        }),
        repeated([48, 144], mark("#302828", rect(14, 0, 20, 20))),
        band("#982030", 28, 11),
        repeated([24, 144], mark(GOLD_LEAF, "M0 38l12 -9l12 9", 2)),
        repeated([96, 144], mark("#282020", "M24 62v36M16 74h16", 4)),
        band("#786858", 128, 16),
        grain(0.34, [14, 2]),
      ],
    },
    cloudBank(0xb8a8a8),
  ],
  depths: openSky(
    blocks({ size: [32, 16], joint: "#483c38", colours: ["#b8a888", "#a09078"], stagger: 0.5 }),
  ),
  decal: fallout,
  props: {
    ballista: () =>
      place(
        { turn: 24 },
        post(SANDSTONE, [0, 0, 0], 40, 8),
        post(IRON, [0, 8, 0], 16, 22, 8),
        slab(OAK, [0, 28, 0], [14, 9, 104]),
        pair(
          rod(GILT, [6, 5, 2], [4, 36, 34], [34, 38, 30], [58, 38, 6]),
          rod(paint(0xe8e0d0), 1, [58, 38, 6], [0, 39, -36]),
          place({ at: [12, 30, -42], turn: 90 }, wheel(12)),
        ),
        place({ at: [0, 41, -36], tilt: 90, size: [1.7, 1.4, 1.7] }, spear(66)),
      ),
    "great-sword": () =>
      place({ size: 1.3 }, [
        crag(SANDSTONE, [46, 24, 30], 2),
        place(
          { roll: -7 },
          prism(
            tainted(0xa0acc8, 0.8),
            [
              [-11, 0],
              [11, 0],
              [16, 132],
              [-16, 132],
            ],
            -3,
            3,
          ),
          slab(lit(0xffb050), [0, 20, 3], [3.5, 104, 1.5], 0.4),
          place({ at: [0, 136, 2] }, wings(54)),
          rod(CRIMSON, 5, [0, 134, 0], [0, 172, 0]),
          hoop(GOLD, [0, 184, 0], 10, 3.4),
          lump(lit(0xff4030), [0, 136, 6], 7),
        ),
      ]),
    "spear-rack": () => [
      pair(slab(OAK, [66, 0, -4], [7, 56, 26])),
      [10, 46].map((y) => slab(OAK, [0, y, -4], [136, 5, 8])),
      row(8, 55, (x, index) =>
        place({ at: [x, 0, 2], roll: hash(index) * 10 - 5 }, spear(62 + (index % 2) * 10)),
      ),
      row(3, 42, (x, index) => place({ at: [x, 21, 14], tilt: -16 }, shield(index === 1 ? MARBLE : CRIMSON))),
    ],
    armour: () => [
      plinth(SANDSTONE, 42),
      pair(
        rod(GILT, [4, 5.5], [6, 20, 0], [5, 46, 0]),
        lump(GILT, [13, 69, 0], [8, 6, 7]),
        rod(STEEL, 3.4, [14, 66, 0], [17, 50, 6]),
      ),
      post(CRIMSON, [0, 38, 0], 13, 14, 8),
      lump(GILT, [0, 62, 0], [11, 13, 8]),
      lump(STEEL, [0, 81, 1], 7),
      slab(SOOT, [0, 80, 7], [9, 2.4, 2], 0.4),
      lump(CRIMSON, [0, 90, -1], [2.4, 7, 10]),
      place({ at: [-19, 18, 8] }, spear(76)),
      place({ at: [14, 44, 13] }, shield(CRIMSON)),
    ],
    standard: () => [
      post(IRON, [0, 0, 0], 8, 6, 3),
      post(GOLD, [0, 0, 0], 1.8, 108),
      rod(GOLD, 1.6, [-19, 96, 2], [19, 96, 2]),
      sheet(CRIMSON, [8, 6], (u, v) => [
        u * 32 - 16 + v * v * 6,
        95 - v * (44 + hash(Math.round(u * 8)) * 18),
        4 + Math.sin(u * 7 + v * 3) * 2,
      ]),
      hoop(GOLD, [1, 76, 8], 7, 1.6),
      place({ at: [0, 107, 0] }, wings(20)),
    ],
    pavilion,
    forge: () => [
      slab(SANDSTONE, [-22, 0, -6], [92, 30, 80], 3),
      slab(lit(0xe85010), [-22, 30, 2], [70, 1, 48]),
      slab(SANDSTONE, [-22, 30, -36], [80, 62, 20], 3),
      place({ at: [-22, 74, -24] }, shield(CRIMSON)),
      row(3, 20, (x) => fire([x - 22, 32, 4], 13)),
      post(OAK, [48, 0, 22], 16, 16),
      slab(IRON, [48, 16, 22], [14, 12, 12]),
      slab(STEEL, [48, 27, 22], [40, 9, 17], 3),
      rod(lit(0xffa040), [2.4, 1], [34, 38, 22], [68, 38, 26]),
    ],
    beacon: () => [slab(SANDSTONE, [0, 0, 0], [30, 26, 30], 2), bowl(GILT, 26, 21), fire([0, 38, 0], 15)],
    merlon: () => [
      slab(SANDSTONE, [0, 0, 10], [46, 32, 30], 2),
      slab(MARBLE, [0, 32, 10], [50, 5, 34], 2),
      slab(SOOT, [0, 9, 25], [4, 17, 1], 0.3),
    ],
    shield: (look) =>
      drawing(96, 96, (pen) => {
        trace(pen, "#302828", "M-38 36L38 -42M38 36L-38 -42", 7)
        trace(pen, "#d8dce8", "M-38 36L38 -42M38 36L-38 -42", 4)
        trace(pen, GOLD_LEAF, "M-38 20l16 15M38 20l-16 15", 4)
        pen.scale(1.8, 1.8)
        fillDown(pen, KITE, [-16, 22], look ? "#f0e8d8" : "#c02840", look ? "#a8a090" : "#701424")
        trace(pen, GOLD_LEAF, KITE, 2)
        trace(
          pen,
          look ? "#a82034" : GOLD_LEAF,
          look ? "M0 -11v22M-8 -7h16M-11 2l3 -9l3 9ZM5 2l3 -9l3 9Z" : star(8, 9, 4),
          1.5,
        )
      }),
    chariot: () => [
      place(
        { at: [-20, 0, 0], roll: -7 },
        slab(OAK, [0, 20, 0], [70, 5, 60]),
        [-30, 30].map((z) => [
          prism(
            CRIMSON,
            [
              [-35, 20],
              [35, 20],
              [38, 68],
              [6, 58],
              [-35, 36],
            ],
            z - 2,
            z + 2,
          ),
          rod(GOLD, 2.6, [-35, 36, z], [6, 58, z], [38, 68, z]),
        ]),
        slab(GILT, [36, 20, 0], [5, 48, 60]),
        place({ at: [-4, 27, 37] }, wheel(27)),
        rod(GILT, 3, [36, 24, 0], [66, 18, 0], [92, 14, 6]),
      ),
      place({ at: [44, 5, 36], tilt: -80 }, wheel(22)),
    ],
    sunburst: () =>
      medallion(160, "#585054", 16, (pen, ray) => {
        trace(pen, ray % 2 ? "#b8bcc8a0" : "#d8b058b0", `M-7 -52V${ray % 2 ? -104 : -128}l7 -16l7 16V-52Z`)
        trace(pen, GOLD_LEAF, "M-10 -50h20M0 -50v16", 3.4)
      }),
    "fallen-arms": (look) =>
      drawing(96, 56, (pen) => {
        pen.scale(1, 0.75)
        pen.rotate(look * 2.7 - 0.4)
        trace(pen, "#282020", "M-32 4H32", 5)
        trace(pen, "#c0c4d0", look === 1 ? "M-30 4H6M14 6L30 12" : "M-32 4H32", 3)
        trace(pen, GOLD_LEAF, "M-22 -4v16", 3)
        if (look === 1) return
        trace(pen, look ? "#b0a898" : "#784048", KITE)
        trace(pen, "#b09050", KITE + oval(0, 0, 3), 2.2)
      }),
    chain: () =>
      drawing(288, 48, (pen) => {
        for (const [colour, width] of [
          ["#201c24", 8],
          ["#848898", 4],
        ] as const) {
          const links = series(10, (t, index) => {
            const [x, y] = [t * 230 - 106, Math.sin(t * 6) * 7]
            return index % 2 ? `M${x - 16} ${y}h32` : oval(x, y, 17, 9)
          })
          trace(pen, colour, oval(-122, 0, 16) + links.join(""), width)
        }
      }),
  },
}
