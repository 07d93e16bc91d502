import {
  ball,
  box,
  clouds,
  hash,
  type Light,
  lathe,
  lerp,
  type Material,
  mix,
  noise,
  pair,
  place,
  rgb,
  scale,
  series,
  sheet,
  tube,
} from "../../../../shared/bake/picture/index.ts"
import {
  AMBER,
  BONE,
  BRASS,
  COPPER,
  DEAL,
  EMBER,
  FLAME,
  GASLIGHT,
  glowing,
  LIMELIGHT,
  MAHOGANY,
  MARBLE,
  MOON,
  PLUSH,
  VERDIGRIS,
  WAX,
} from "../palette.ts"
import { CEILING, column, curtain, shell, swags } from "../props/architecture.ts"
import { bust, hangingArm, painting, pedestal, ropes, shrouded, vat, waxHead } from "../props/exhibits.ts"
import { armchair, bottle, crate, shelves, table } from "../props/furniture.ts"
import { carpet, FLOORBOARDS, masonry, NIGHT_GLASS, wallpaper } from "../props/surfaces.ts"
import { DUSK, type Room, securityCamera } from "./room.ts"

export function workshop(): Room {
  const stock = (index: number) =>
    hash(index, 5) > 0.3 ? place({ turn: hash(index) * 70 - 20 }, waxHead()) : bottle(index)
  const shade = lathe(COPPER, [
    [0.3, 0],
    [0.06, 0.16],
    [0.01, 0.2],
    [0.01, 1],
  ])
  return {
    camera: securityCamera([1.2, 2.15, 6.2], [-0.2, 1.5, 0]),
    set: [
      shell({
        style: { face: masonry(rgb(0x8a5038), [0.3, 0.11]), trim: DEAL },
        floor: FLOORBOARDS,
        left: [{ x: 1.7, width: 1.2, sill: 1.5, top: 2.9, glass: NIGHT_GLASS }],
      }),
      place({ at: [1.4, 0, 0] }, shelves(3.4, [1.45, 2, 2.55], 0.36, stock)),
      place({ at: [-1.7, 0, 1.2] }, vat()),
      tube(
        COPPER,
        [
          [-2.4, 0.9, 1],
          [-2.7, 1, 0.5],
          [-2.7, 1.6, 0.2],
          [-2.7, 2.5, 0.2],
          [-2.7, 3.4, 0.2],
        ],
        0.09,
      ),
      series(5, (t, index) =>
        place(
          { at: [lerp(-2.2, -0.6, t), CEILING, 0.9], turn: index * 40 },
          hangingArm(0.3 + hash(index) * 0.4),
        ),
      ),
      place(
        { at: [2, 0, 1.3] },
        table(DEAL, [2.2, 0.85, 0.85]),
        place({ at: [0.9, 1, 0], roll: 90, size: 0.9 }, place({ turn: 90 }, shrouded())),
        place({ at: [-0.9, 0.85, 0.2] }, bottle(1)),
        place({ at: [0, 2.4, 0] }, shade, ball(FLAME, [0, 0, 0], 0.05)),
      ),
      place({ at: [-3.1, 0, 2.4], turn: 20 }, crate(0.8), place({ at: [0, 0.8, 0], turn: 40 }, bust(WAX))),
      place({ at: [3.2, 0, 2.6], turn: -15 }, crate(0.7)),
    ],
    lights: [
      { at: [-1.7, 1.7, 1.3], colour: AMBER, power: 2, haze: 1.2 },
      { at: [-1.6, 0.2, 2], colour: EMBER, power: 1.4, fill: true },
      { at: [2, 2.3, 1.3], colour: GASLIGHT, power: 2.4, haze: 1.5, spot: { target: [2, 0, 1], spread: 85 } },
      { at: [-6.2, 3.9, 1.4], colour: MOON, power: 26, haze: 5 },
    ],
    ambient: DUSK,
    marks: {
      alderman: { at: [-0.2, 0, 2], cock: 8 },
      blink: { at: [1.7, CEILING, 2.3], cock: 24, size: 1.15 },
    },
  }
}

export function gallery(): Room {
  const bays = [-2.7, -0.9, 0.9, 2.7]
  const exhibit = (x: number, index: number) => [
    place(
      { at: [x, 2.1, 0], size: 1.25, roll: index === 2 ? 7 : 0 },
      painting(scale(index % 2 ? VERDIGRIS : AMBER, 0.25), index * 20 - 30),
    ),
    place(
      { at: [x + 0.9, 0, 0.5] },
      index < 3 ? pedestal(1, index === 1 ? bust(WAX, PLUSH) : bust(MARBLE)) : [],
    ),
  ]
  return {
    camera: securityCamera([-0.5, 2.15, 6.5], [0, 1.5, 0]),
    set: [
      shell({
        style: { face: wallpaper(rgb(0x6a1a1c), rgb(0x933a2c)), trim: MAHOGANY, dado: MAHOGANY },
        floor: FLOORBOARDS,
        right: [{ x: 1.6, width: 1.2, top: 2.7, arched: true }],
      }),
      bays.map(exhibit),
      place({ at: [-3.8, 2.1, 1.6], turn: 90, size: 1.3 }, painting(scale(VERDIGRIS, 0.3), 20)),
      place({ at: [-3, 0, 1.15] }, ropes(6)),
      carpet([0, 0, 2.4], 7, 1.6),
    ],
    lights: [
      ...bays.map(
        (x): Light => ({
          at: [x, 3.25, 1.5],
          colour: GASLIGHT,
          power: 5.5,
          haze: 2,
          spot: { target: [x, 1.6, 0], spread: 40 },
        }),
      ),
      { at: [5.5, 2, 1.2], colour: MOON, power: 14, haze: 0.6 },
      { at: [0, 2.4, 3], colour: mix(MOON, GASLIGHT, 0.5), power: 2.2, fill: true },
    ],
    ambient: DUSK,
    marks: {
      alderman: { at: [-2.1, 0, 2.2], cock: -6 },
      blink: { at: [-0.85, CEILING, 2.5], cock: -30 },
      clapper: { at: [1.75, 0, 2.3], cock: 20 },
      dowager: { at: [0.35, 0, 2.2], cock: -14 },
    },
  }
}

export function theatre(): Room {
  const sky: Material = {
    colour: ([x, y]) => {
      const hills = y < 1.1 + noise(x * 1.3, 0, 0) * 0.6
      const star = hash(Math.floor(x * 40), Math.floor(y * 40)) > 0.994
      return hills
        ? scale(VERDIGRIS, 0.1)
        : star
          ? BONE
          : scale(VERDIGRIS, 0.2 + clouds([x, y * 3, 0], 1.2) * 0.5)
    },
  }
  const crescent = sheet(glowing(BONE, 1.1), [20, 2], (u, v) => [
    Math.sin(u * Math.PI) * lerp(0.14, 0.36, v),
    Math.cos(u * Math.PI) * 0.36,
    0,
  ])
  const seat = place({ turn: 180, size: 0.82 }, armchair(PLUSH))
  return {
    camera: securityCamera([0.6, 2.1, 6.8], [0, 1.55, 0]),
    set: [
      shell({
        style: { face: wallpaper(rgb(0x2a211c), rgb(0x6a4c26)), trim: MAHOGANY, dado: MAHOGANY },
        floor: FLOORBOARDS,
      }),
      box(sky, [0, 1.9, 0.12], [5, 3, 0.02]),
      place({ at: [1, 2.35, 0.2], roll: -25 }, crescent),
      box({ ...FLOORBOARDS, mirror: 0 }, [0, 0.5, 1], [5.8, 0.06, 2.1]),
      box(MAHOGANY, [0, 0.24, 1], [5.7, 0.48, 2]),
      pair(place({ at: [-2.65, 0.53, 1.6] }, curtain(PLUSH, 1.4, 2.85)), column(BRASS, [2.8, 0, 1.85])),
      place({ at: [0, 3.3, 1.75] }, swags(5.4, 5)),
      series(9, (t) => ball(glowing(AMBER, 5), [lerp(-2.3, 2.3, t), 0.57, 2], 0.04)),
      [3.3, 4.1].map((z) => pair(series(4, (_, index) => place({ at: [0.7 + index * 0.66, 0, z] }, seat)))),
      place({ at: [0.9, 0.53, 0.7], turn: -25 }, crate(0.5), place({ at: [0, 0.5, 0] }, waxHead())),
    ],
    lights: [
      {
        at: [2, 3.2, 4.6],
        colour: LIMELIGHT,
        power: 26,
        haze: 2.2,
        spot: { target: [-0.3, 1.1, 1], spread: 17 },
      },
      { at: [-1.7, 0.75, 2.2], colour: AMBER, power: 1.6, haze: 0.6 },
      { at: [1.7, 0.75, 2.2], colour: AMBER, power: 1.6, haze: 0.6 },
      { at: [0.5, 2.6, 1], colour: MOON, power: 1.2, fill: true },
      { at: [0, 2.4, 4.4], colour: GASLIGHT, power: 2.2, fill: true },
    ],
    ambient: DUSK,
    marks: {
      blink: { at: [1.75, CEILING, 2.7], cock: 35 },
      clapper: { at: [-0.1, 0.53, 1.7], cock: -22, size: 1.08 },
      dowager: { at: [-1.75, 0, 2.7], cock: 12 },
    },
  }
}
