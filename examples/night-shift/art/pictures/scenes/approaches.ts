import {
  hoop,
  type Model,
  pair,
  place,
  rgb,
  scale,
  series,
  tube,
} from "../../../../shared/bake/picture/index.ts"
import {
  BONE,
  COPPER,
  DEAL,
  GASLIGHT,
  IRON,
  LIMELIGHT,
  MAHOGANY,
  MARBLE,
  MOON,
  SOOT,
  STONE,
  VERDIGRIS,
  WAX,
} from "../palette.ts"
import { CEILING, column, shell, stairs } from "../props/architecture.ts"
import { bust, painting, pedestal, ropes, waxHead } from "../props/exhibits.ts"
import { bottle, crate, fern, longcaseClock, shelves } from "../props/furniture.ts"
import { carpet, chequer, FLOORBOARDS, masonry, NIGHT_GLASS, wallpaper } from "../props/surfaces.ts"
import { DUSK, gasLamp, type Room, securityCamera } from "./room.ts"

const AMBIENT = scale(DUSK, 1.3)

function pipes(): Model {
  return [2.55, 2.8].map((y) => [
    tube(
      COPPER,
      [
        [0, y, 0],
        [0, y, 7],
      ],
      0.06,
    ),
    series(6, (t) => hoop(IRON, [0, y, 0.4 + t * 6], 0.07, 0.02)),
  ])
}

/** The service passage outside the left door. */
export function westDoor(): Room {
  const lamps = [1.2, 4].map((z) => gasLamp({ at: [-1.6, 2.1, z], turn: 90 }, 1.5))
  return {
    camera: securityCamera([-0.3, 2.15, 6.6], [0.15, 1.4, 0], 400),
    set: [
      shell({
        style: { face: masonry(rgb(0x8a7a68), [0.3, 0.11]), trim: DEAL },
        floor: FLOORBOARDS,
        halfWidth: 1.6,
        back: [{ x: 0, width: 1.3, top: 2.7, arched: true }],
        right: [{ x: 3.9, width: 1, top: 2.2 }],
      }),
      place({ at: [-1.48, 0, 0] }, pipes()),
      place(
        { at: [-1.15, 0, 1.2], turn: 10 },
        crate(0.75),
        place({ at: [0, 0.75, 0], turn: 25 }, crate(0.5)),
      ),
      place({ at: [1.15, 0, 0.6], turn: -20 }, pedestal(0.9, bust(WAX))),
      place(
        { at: [-1.6, 0, 3.4], turn: 90 },
        shelves(1.3, [1.1], 0.3, (index) => (index % 2 ? waxHead() : bottle(index))),
      ),
      lamps.map((lamp) => lamp.model),
    ],
    lights: [
      ...lamps.map((lamp) => lamp.light),
      { at: [2.8, 1.8, 4.2], colour: GASLIGHT, power: 5, haze: 0.25 },
      { at: [0.3, 2.4, -2], colour: MOON, power: 5, haze: 0.9 },
    ],
    ambient: AMBIENT,
    marks: { alderman: { at: [0.6, 0, 2.6], cock: 8 }, dowager: { at: [-0.75, 0, 2.8], cock: -14 } },
    strikes: {
      alderman: { at: [0.5, 0.12, 4.6], tilt: 8, cock: -10 },
      dowager: { at: [-0.85, 0.14, 4.7], tilt: 8, cock: 16 },
    },
  }
}

/** The portrait corridor outside the right door. */
export function eastDoor(): Room {
  const lamps = [1, 3.5].map((z) => gasLamp({ at: [1.6, 2.2, z], turn: -90 }, 1.7))
  return {
    camera: securityCamera([0.3, 2.15, 6.6], [-0.15, 1.4, 0], 400),
    set: [
      shell({
        style: { face: wallpaper(rgb(0x555046), rgb(0x8a8270)), trim: MAHOGANY, dado: MAHOGANY },
        floor: FLOORBOARDS,
        halfWidth: 1.6,
        back: [{ x: 0, width: 1.1, sill: 0.9, top: 2.9, arched: true, glass: NIGHT_GLASS }],
        left: [{ x: 3.9, width: 1, top: 2.2 }],
      }),
      carpet([0, 0, 3.5], 1.4, 6.4),
      [2.3, 4.4].map((z) => place({ at: [1.6, 1.9, z], turn: -90 }, painting(VERDIGRIS, 30))),
      place({ at: [-1.6, 1.9, 2.2], turn: 90 }, painting(VERDIGRIS, -30)),
      place({ at: [-1.2, 0, 0.5], turn: 20 }, longcaseClock()),
      place({ at: [1.1, 0, 0.6] }, fern()),
      lamps.map((lamp) => lamp.model),
    ],
    lights: [
      ...lamps.map((lamp) => lamp.light),
      { at: [-2.8, 1.8, 4.2], colour: GASLIGHT, power: 5, haze: 0.25 },
      { at: [-0.3, 3.8, -2.4], colour: MOON, power: 24, haze: 2 },
    ],
    ambient: AMBIENT,
    marks: { clapper: { at: [-0.6, 0, 2.8], cock: 24 }, dowager: { at: [0.75, 0, 2.8], cock: 12 } },
    strikes: {
      clapper: { at: [-0.45, 0.18, 4.7], tilt: 8, cock: 18 },
      dowager: { at: [0.85, 0.14, 4.7], tilt: 8, cock: -16 },
    },
  }
}

/** The colonnade that leads to the office's open arch. */
export function entrance(): Room {
  return {
    camera: securityCamera([0, 1.9, 6.6], [0, 1.7, 0], 400),
    set: [
      shell({
        style: { face: masonry(rgb(0x8b9186), [0.6, 0.3]), trim: STONE },
        floor: chequer(BONE, SOOT, 0.75),
        halfWidth: 2.6,
        back: [{ x: 0, width: 2, top: 3, arched: true }],
      }),
      pair(
        [0.5, 2, 3.7].map((z) => column(MARBLE, [1.9, 0, z])),
        place({ at: [1.2, 0, 0.6], turn: -90 }, ropes(4)),
        place({ at: [2.1, 0, 2.9], turn: -60 }, pedestal(1.1, bust(MARBLE))),
      ),
      place({ at: [0, 0, -1.5] }, stairs(2.2, 12)),
    ],
    lights: [
      { at: [0.4, 2.9, -1], colour: LIMELIGHT, power: 5, haze: 0.8 },
      { at: [0, 0.9, 6.4], colour: LIMELIGHT, power: 3.6 },
    ],
    ambient: AMBIENT,
    marks: { blink: { at: [0.2, CEILING, 2.7], cock: 28, size: 1.3 } },
    strikes: { blink: { at: [0, 3.1, 3.9], cock: -12, size: 1.45 } },
  }
}
