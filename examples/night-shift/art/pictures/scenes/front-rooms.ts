import {
  ball,
  box,
  drum,
  hash,
  hoop,
  lathe,
  lerp,
  type Model,
  mix,
  pair,
  place,
  rgb,
  scale,
  series,
  tube,
} from "../../../../shared/bake/picture/index.ts"
import {
  AMBER,
  BONE,
  BRASS,
  COPPER,
  EMBER,
  GASLIGHT,
  glowing,
  LINEN,
  MAHOGANY,
  MARBLE,
  MOON,
  OXBLOOD,
  PLUSH,
  SOOT,
  STONE,
} from "../palette.ts"
import { CEILING, column, curtain, type Opening, shell, stairs, swags } from "../props/architecture.ts"
import { coffin, crucifix, painting, shrouded } from "../props/exhibits.ts"
import { armchair, book, fern, fireplace, longcaseClock, pew, shelves, table } from "../props/furniture.ts"
import { candelabrum, candle, chandelier } from "../props/lamps.ts"
import {
  carpet,
  chequer,
  FLOORBOARDS,
  masonry,
  NIGHT_GLASS,
  STAINED_GLASS,
  wallpaper,
} from "../props/surfaces.ts"
import { DUSK, gasLamp, type Room, securityCamera } from "./room.ts"

export function parlour(): Room {
  const teapot = [
    ball(MARBLE, [0, 0.08, 0], [0.1, 0.08, 0.1]),
    hoop(MARBLE, [-0.11, 0.09, 0], 0.045, 0.008),
    tube(
      MARBLE,
      [
        [0.08, 0.06, 0],
        [0.17, 0.14, 0],
      ],
      [0.02, 0.01],
    ),
  ]
  const lamp = gasLamp({ at: [3.8, 2.1, 1.6], turn: -90 }, 1.6)
  return {
    camera: securityCamera([-1.3, 2.1, 6], [0.3, 1.4, 0], 450),
    set: [
      shell({
        style: { face: wallpaper(rgb(0x2f5c50), rgb(0x6f8a62)), trim: MAHOGANY, dado: MAHOGANY },
        floor: FLOORBOARDS,
        back: [{ x: -2.4, width: 1.1, sill: 0.9, top: 2.8, glass: NIGHT_GLASS }],
      }),
      place(
        { at: [-2.4, 0, 0.2] },
        pair(place({ at: [-0.9, 0, 0] }, curtain(PLUSH, 0.75, 3.1))),
        place({ at: [0, 3.2, 0.08] }, swags(1.9, 2)),
      ),
      place(
        { at: [0.3, 0, 0] },
        fireplace(),
        place({ at: [0, 2.25, 0], size: 1.35 }, painting(scale(OXBLOOD, 0.6), -20)),
      ),
      place({ at: [2.7, 0, 0] }, shelves(1.5, [1.2, 1.65, 2.1, 2.55], 0.06, book)),
      place({ at: [1.6, 0, 0.25] }, longcaseClock()),
      carpet([0.3, 0, 2.2], 4, 2.4),
      place({ at: [-1, 0, 1.3], turn: 50, size: 1.15 }, armchair(PLUSH)),
      place({ at: [2.6, 0, 1.6], turn: -55, size: 1.15 }, armchair(PLUSH, 1.2)),
      place(
        { at: [0.1, 0, 2.2] },
        table(MAHOGANY, [0.9, 0.5, 0.6]),
        place({ at: [0.1, 0.5, 0] }, teapot),
        place({ at: [-0.25, 0.5, 0] }, candle(0.16)),
      ),
      lamp.model,
    ],
    lights: [
      { at: [0.3, 0.55, 0.7], colour: mix(AMBER, EMBER, 0.3), power: 4, haze: 0.6 },
      { at: [0.3, 1.8, 0.8], colour: GASLIGHT, power: 1.1, fill: true },
      { at: [-3.4, 3.8, -2.4], colour: MOON, power: 36, haze: 4 },
      { at: [0, 2.8, 3.5], colour: GASLIGHT, power: 1.8, fill: true },
      lamp.light,
    ],
    ambient: DUSK,
    marks: { alderman: { at: [1.3, 0, 2.4], cock: -9 }, dowager: { at: [-1.7, 0, 2.4], cock: 18 } },
  }
}

function ticketBooth(): Model {
  return [
    box(MAHOGANY, [0, 0.5, 0], [1.2, 1, 0.8], 0.02),
    box(BRASS, [0, 1.02, 0.03], [1.3, 0.04, 0.9]),
    box(glowing(AMBER, 0.5), [0, 1.55, -0.3], [1.1, 1.05, 0.02]),
    series(9, (t) => drum(BRASS, [lerp(-0.55, 0.55, t), 1, 0.36], 0.013, 1.1)),
    box(MAHOGANY, [0, 2.18, 0], [1.3, 0.22, 0.9], 0.03),
    place(
      { at: [0, 2.28, 0] },
      lathe(
        COPPER,
        [
          [0.6, 0],
          [0.45, 0.22],
          [0.1, 0.42],
          [0, 0.7],
        ],
        true,
      ),
    ),
  ]
}

export function foyer(): Room {
  const lamp = gasLamp({ at: [2.7, 2.2, 0] }, 1.2)
  return {
    camera: securityCamera([0.4, 2.2, 6.6], [0, 1.5, 0]),
    set: [
      shell({
        style: { face: wallpaper(rgb(0x7c6a48), rgb(0x9c8a62)), trim: MARBLE, dado: MAHOGANY },
        floor: chequer(scale(BONE, 0.6), SOOT, 0.75),
        back: [{ x: 0, width: 2.2, top: 3.1, arched: true }],
        right: [{ x: 1.6, width: 1.1, sill: 1, top: 3, arched: true, glass: NIGHT_GLASS }],
      }),
      place({ at: [0, 0, 0.9] }, stairs(2.2, 13)),
      pair(column(MARBLE, [1.65, 0, 0.6])),
      place({ at: [-2.85, 0, 0.8], turn: 22 }, ticketBooth()),
      place({ at: [2.7, 0, 0.8] }, fern()),
      place({ at: [0, 2.85, 1.4] }, chandelier()),
      lamp.model,
    ],
    lights: [
      { at: [0, 2.45, 1.5], colour: GASLIGHT, power: 2.1, haze: 0.6 },
      { at: [6.4, 3.9, 1.2], colour: MOON, power: 36, haze: 4 },
      { at: [0, 3.4, -1.6], colour: EMBER, power: 2, fill: true },
      { at: [-2.5, 1.6, 1.8], colour: AMBER, power: 0.7, fill: true },
      lamp.light,
    ],
    ambient: DUSK,
    marks: {
      alderman: { at: [-1.9, 0, 2.3], cock: 7 },
      blink: { at: [1, CEILING, 2.5], cock: 160 },
      clapper: { at: [2.15, 0, 2.3], cock: -18 },
      dowager: { at: [-0.2, 0, 2.1], cock: 10 },
    },
  }
}

export function chapel(): Room {
  const lancet = (x: number, width: number, top: number): Opening => ({
    x,
    width,
    sill: 1.35,
    top,
    arched: true,
    glass: STAINED_GLASS,
  })
  const votives = series(13, (t, index) =>
    place(
      { at: [lerp(-0.85, 0.85, t), 0, hash(index, 1) * 0.3], size: 1.3 },
      candle(0.06 + hash(index) * 0.16),
    ),
  )
  return {
    camera: securityCamera([-0.5, 2.1, 6.6], [0, 1.55, 0]),
    set: [
      shell({
        style: { face: masonry(rgb(0x8b9186), [0.6, 0.3]), trim: STONE },
        floor: chequer(rgb(0x7f8378), rgb(0x565c55), 1),
        back: [lancet(-1.35, 0.6, 2.8), lancet(0, 1.2, 3.15), lancet(1.35, 0.6, 2.8)],
      }),
      pair([0.5, 2.4].map((z) => column(STONE, [2.2 + z * 0.35, 0, z]))),
      box(STONE, [0, 0.08, 0.6], [3.6, 0.16, 1.5], 0.02),
      box(LINEN, [0, 0.6, 0.55], [1.9, 0.85, 0.7], 0.03),
      box(PLUSH, [0, 0.68, 0.56], [0.6, 0.7, 0.72]),
      place({ at: [0, 1.03, 0.55] }, votives, crucifix(0.7, [0, 0, -0.1])),
      pair(place({ at: [1.45, 0.16, 0.9], size: 0.85 }, candelabrum())),
      place({ at: [-3.3, 0, 0.7], turn: 30, tilt: -8 }, coffin()),
      place({ at: [3.1, 0, 0.7] }, shrouded()),
      [3.2, 4.1].map((z) => pair(place({ at: [1.9, 0, z] }, pew(2.2)))),
      carpet([0, 0, 3.6], 1.1, 4.4),
    ],
    lights: [
      { at: [0.6, 4.3, -2.6], colour: MOON, power: 60, haze: 3 },
      { at: [0, 1.5, 1.2], colour: AMBER, power: 1.2, haze: 0.8 },
      { at: [-2.4, 1.8, 1.8], colour: AMBER, power: 0.8, fill: true },
      { at: [0, 2.6, 4.4], colour: MOON, power: 1.6, fill: true },
    ],
    ambient: DUSK,
    marks: { clapper: { at: [1.5, 0, 2.5], cock: 26 }, dowager: { at: [-0.9, 0, 2.5], cock: -12 } },
  }
}
