import {
  hash,
  hoop,
  lathe,
  type Material,
  type Model,
  oval,
  pair,
  place,
  series,
} from "../../../../../shared/bake/picture/index.ts"
import { drawing, fillDown, paint, star, trace } from "../../../../../shared/bake/sheet/index.ts"
import { band, blocks, fissures, grain, mark, plain, repeated, scattered } from "../../coats.ts"
import { arch, cluster, GOLD, lit, lump, post, rect, rod, row, SOOT, STEEL, slab } from "../../kit.ts"
import type { Theme } from "../../theme.ts"
import {
  angel,
  cloudBank,
  fallout,
  GILT,
  GOLD_LEAF,
  MARBLE,
  medallion,
  openSky,
  plinth,
  ring,
  shaft,
  tainted,
} from "./ruins.ts"

const SILVER = tainted(0x90a8d0, 0.7)
const LAPIS = paint(0x3458b0, 0.3)

/** Hangs from the origin, and is as wide as it is tall. */
const bell = (finish: Material, size: number): Model =>
  place(
    { size },
    lathe(
      finish,
      [
        [0, 0],
        [0.2, -0.04],
        [0.29, -0.22],
        [0.33, -0.6],
        [0.43, -0.87],
        [0.54, -1],
      ],
      true,
    ),
    ring(GOLD, -1, 0.54, 0.035),
    ring(LAPIS, -0.62, 0.335, 0.025),
    post(SOOT, [0, -0.97, 0], 0.49, 0.01),
    lump(GOLD, [0, -1.05, 0], 0.1),
    hoop(GOLD, [0, 0.05, 0], 0.09, 0.03),
  )

/** Points up from its mouthpiece at the origin. */
const trumpet = (size: number): Model =>
  place(
    { size },
    lathe(
      GILT,
      [
        [0.02, 0],
        [0.018, 0.4],
        [0.035, 0.7],
        [0.075, 0.89],
        [0.18, 1],
      ],
      true,
    ),
    post(paint(0x483010), [0, 0.99, 0], 0.14, 0.005),
    [0, 0.3, 0.58].map((y) => ring(STEEL, y, 0.028, 0.016)),
  )

const organ = () =>
  drawing(240, 144, (pen) => {
    trace(pen, "#141c38", rect(-116, -70, 232, 142))
    for (let pipe = -8; pipe <= 8; pipe++) {
      const [x, top] = [pipe * 13, -66 + Math.abs(Math.sin(pipe * 0.39)) * 44]
      fillDown(pen, rect(x - 5.5, top, 11, 44 - top), [-70, 44], "#e8f0ff", "#a0b0d0", "#606c90")
      trace(pen, "#ffffffa0", `M${x - 2} ${top + 2}V40`, 1.6)
      trace(pen, "#10142c", arch(x, 14 + top / 5, 3, 11))
    }
    trace(pen, "#2c4488", rect(-116, 40, 232, 32))
    trace(pen, "#e8e4dc", rect(-60, 48, 120, 13))
    trace(pen, "#10142c", series(20, (t) => `M${t * 112 - 56} 49v7`).join(""), 2.4)
    trace(pen, GOLD_LEAF, `${rect(-116, -70, 232, 142)}M-116 40h232M-116 -6h232`, 3)
  })

export const WEST_WING: Theme = {
  floors: [
    {
      coats: [
        blocks({
          size: [96, 48],
          joint: "#444c68",
          colours: ["#78849c", "#707c98", "#808ca0"],
          stagger: 0.5,
        }),
        fissures("#ffffff30", 16),
        fissures("#38405c", 5),
        grain(0.16),
      ],
      trim: "#d8dce8",
    },
    {
      coats: [
        plain("#787c90"),
        scattered(64, (pen, index) => {
          const size = 13 + hash(index) * 13
          trace(pen, "#48507030", oval(1, 4, size + 1, size * 0.72))
          fillDown(pen, oval(0, 0, size, size * 0.7), [-size, size], "#a8acbc", "#888ca0", "#70748800")
        }),
      ],
    },
    {
      coats: [
        blocks({ size: [12, 12], joint: "#38487c", colours: ["#546cac", "#4c64a4", "#5c74b0"] }),
        repeated([96, 96], (pen) => {
          pen.translate(48, 48)
          trace(pen, "#b8c4e080", star(4, 15, 4))
        }),
        grain(0.18),
      ],
      trim: GOLD_LEAF,
    },
    {
      coats: [
        plain("#586890"),
        repeated(
          [96, 96],
          mark("#687aa0", "M48 0L96 48L48 96L0 48Z"),
          mark("#8c9cbc", "M48 0L96 48L48 96L0 48Z", 1.2),
        ),
        fissures("#ffffff20", 14),
        grain(0.16),
      ],
      trim: GOLD_LEAF,
    },
  ],
  walls: [
    {
      top: [
        blocks({ size: [16, 12], joint: "#182038", colours: ["#283458", "#243050"], stagger: 0.5, round: 5 }),
      ],
      rim: "#c0c8dc",
      face: [
        blocks({ size: [48, 24], joint: "#707c98", colours: ["#c0c8d8", "#b4bcd0"], stagger: 0.5 }),
        repeated(
          [96, 144],
          mark("#283c7c", arch(48, 22, 22, 100)),
          mark(GOLD_LEAF, `${arch(48, 22, 22, 100)}M48 22v100M26 70h44`, 2),
        ),
        band("#48588c", 128, 16),
        grain(0.3, [14, 2]),
      ],
    },
    cloudBank(0x686c88),
  ],
  depths: openSky(
    plain("#7884a8"),
    band("#c0c8dc", 0, 9),
    repeated([24, 48], mark("#38446c", arch(12, 13, 6, 34))),
  ),
  decal: fallout,
  props: {
    belfry: () => [
      pair(place({ at: [74, 0, 0] }, shaft(MARBLE, 104, 11)), post(LAPIS, [74, 112, 0], 15, 34, 1)),
      slab(MARBLE, [0, 102, 0], [182, 11, 28]),
      hoop(MARBLE, [0, 82, 0], 68, 5, [0.08, 0.42]),
      hoop(GOLD, [0, 130, 0], 11, 2),
      place({ at: [0, 98, 10], roll: 9 }, bell(SILVER, 74)),
    ],
    "fallen-bell": () => [
      place({ at: [-22, 50, -34], tilt: -68, roll: 28 }, bell(GILT, 82)),
      cluster(6, 46, (x, z, index) =>
        place({ at: [x, 0, z], turn: index * 50 }, slab(MARBLE, [0, 0, 0], [14, 7, 10])),
      ),
    ],
    trumpet: () => [
      place({ at: [-54, 0, 0] }, plinth(MARBLE, 34)),
      place({ at: [36, 0, 0] }, shaft(MARBLE, 34, 10)),
      place({ at: [-90, 18, -14], roll: -79, turn: -14 }, trumpet(184)),
      slab(LAPIS, [-8, 4, 10], [40, 30, 2]),
      hoop(GOLD, [-8, 18, 12], 8, 1.4),
    ],
    herald: () => [
      plinth(MARBLE, 42),
      angel(0xd8e0f0, 0.75, [3, 54, 12]),
      place({ at: [0, 72, 6], tilt: 40, roll: -28 }, trumpet(52)),
    ],
    lamp: () => [
      post(MARBLE, [0, 0, 0], 9, 10, 4),
      post(STEEL, [0, 0, 0], 2, 54),
      hoop(GOLD, [0, 66, 0], 12, 1.6),
      lump(lit(0xb8dcff), [0, 66, 0], 7),
    ],
    organ,
    stave: () =>
      medallion(160, "#344884", 20, (pen, index) => {
        if (index === 0) {
          trace(pen, "#c8d4f0a0", series(5, (t) => oval(0, 0, 96 + t * 40)).join(""), 1.3)
          trace(pen, "#d8b058a0", star(8, 76, 22), 2)
        }
        const y = -96 - Math.floor(hash(index, 4) * 5) * 7
        trace(pen, GOLD_LEAF, oval(0, y, 7, 5))
        trace(pen, GOLD_LEAF, `M6 ${y}v-24${index % 3 ? "" : "q9 5 7 14"}`, 2)
      }),
    balustrade: (look) => [
      slab(MARBLE, [0, 0, 0], [48, 5, 14]),
      row(3, 16, (x, index) =>
        look && index === 1 ? [] : rod(MARBLE, [3, 5, 2.4, 3], [x, 6, 0], [x, 26, 0]),
      ),
      slab(MARBLE, [0, 27, 0], [48, 5, 12]),
    ],
    lilies: (look) =>
      cluster(4 + look, 12, (x, z, index) => {
        const height = 16 + hash(index, look) * 14
        return [
          rod(paint(0x4c7070), 1.1, [x / 3, 0, z / 3], [x, height, z]),
          place(
            { at: [x, height, z], tilt: 30, roll: -x * 3 },
            post(paint(index % 3 ? 0xf0f0ff : 0x403858), [0, 0, 0], 1, 8, 5),
            lump(GOLD, [0, 8, 0], 1.6),
          ),
        ]
      }),
    harp: () => [
      plinth(MARBLE, 86),
      rod(GILT, [5, 4, 6], [-32, 18, 0], [-34, 106, 0]),
      rod(GILT, 4.5, [-34, 102, 0], [-10, 102, 0], [12, 82, 0], [36, 84, 0]),
      rod(LAPIS, [8, 4], [-24, 20, 0], [36, 82, 0]),
      series(7, (t) => post(lit(0xb8dcff), [t * 46 - 24, 22 + t * 46, 0], 0.6, 80 - t * 66)),
    ],
    chimes: () => [
      pair(place({ at: [62, 0, 0] }, shaft(MARBLE, 68, 6)), lump(GOLD, [62, 76, 0], 6)),
      rod(LAPIS, 4, [-62, 68, 0], [62, 68, 0]),
      [
        [-36, 36],
        [0, 28],
        [26, 20],
        [45, 14],
      ].map(([x = 0, size = 0]) => place({ at: [x, 63, 4] }, bell(GILT, size))),
    ],
  },
}
