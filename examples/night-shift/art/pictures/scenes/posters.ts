import {
  along,
  box,
  type Camera,
  clouds,
  develop,
  fraction,
  hash,
  type Light,
  lerp,
  type Material,
  type Model,
  mix,
  type Print,
  pair,
  place,
  ramp,
  rgb,
  Stage,
  scale,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import { MONSTER_NAMES, type MonsterName } from "../../../content/monsters.ts"
import { FIGURES, facing, type Mark } from "../figures/figures.ts"
import { AMBER, BONE, EMBER, GASLIGHT, LIMELIGHT, MAHOGANY, MARBLE, MOON, SOOT, STONE } from "../palette.ts"
import { CEILING, column, type Opening, shell } from "../props/architecture.ts"
import { ropes, shrouded } from "../props/exhibits.ts"
import { fern } from "../props/furniture.ts"
import { carpet, chequer, NIGHT_GLASS, wallpaper } from "../props/surfaces.ts"
import { DUSK, vignette } from "./room.ts"

const screen = (eye: Vec, target: Vec, focal: number): Camera => ({
  eye,
  target,
  width: 1280,
  height: 720,
  focal,
})

function cast(camera: Camera, marks: Record<MonsterName, Mark>): Model {
  return MONSTER_NAMES.map((monster) => {
    return place(facing(camera, marks[monster]), FIGURES[monster].build({ cock: marks[monster].cock }))
  })
}

/** The four gather on the right, leaving the left dark for the menu. */
export function title(): Print {
  const camera = screen([0, 1.55, 7], [0, 1.9, 0], 1150)
  const set = [
    shell({
      style: { face: wallpaper(rgb(0x6a1a1c), rgb(0x933a2c)), trim: MAHOGANY, dado: MAHOGANY },
      floor: chequer(BONE, SOOT, 0.75),
      halfWidth: 4.5,
      back: [-2.4, 1.9].map(
        (x): Opening => ({ x, width: 1.3, sill: 0.9, top: 3.1, arched: true, glass: NIGHT_GLASS }),
      ),
    }),
    place({ at: [-0.7, 0, 0.8] }, shrouded()),
    place({ at: [-3.4, 0, 1.4] }, ropes(4)),

    cast(camera, {
      alderman: { at: [0.66, -0.27, 4.6], cock: 6, turn: -10 },
      blink: { at: [0.2, 3.02, 3.7], cock: 28 },
      clapper: { at: [1.4, -0.02, 3.95], cock: 16, turn: -10 },
      dowager: { at: [0.1, -0.36, 4.35], cock: 14 },
    }),
  ]
  const lights: Light[] = [
    { at: [-0.5, 1.3, 5.9], colour: LIMELIGHT, power: 2.7, spot: { target: [0.5, 1.75, 4.4], spread: 40 } },
    { at: [0.66, 2.25, 4.75], colour: AMBER, power: 0.4, haze: 2.5, fill: true },
    { at: [2, 2.1, 3.5], colour: MOON, power: 3.5 },
    { at: [-0.8, 2, 3.9], colour: MOON, power: 0.9, fill: true },
    { at: [1.5, 1.25, 5.1], colour: GASLIGHT, power: 1, spot: { target: [1.4, 1.8, 4], spread: 28 } },
    { at: [0.9, 0.7, 5.4], colour: EMBER, power: 0.22, fill: true },
    { at: [-3.2, 4, -2.5], colour: MOON, power: 40, haze: 3 },
    { at: [1.6, 4, -2.5], colour: MOON, power: 30, haze: 2.5 },
    { at: [0.6, 1.2, 1.2], colour: EMBER, power: 0.9, haze: 0.6, fill: true },
  ]
  const shade = vignette(0.6)
  return develop(new Stage({ camera, set, lights, ambient: scale(DUSK, 0.6) }).picture(), {
    exposure: (u, v) => shade(u, v) * lerp(0.11, 1, ramp(0.36, 0.54, u)),
  })
}

/** The view through a window that is `offset` to the right of the sun. */
function sunrise(offset: number): Material {
  const colour = (point: Vec) => {
    const x = point[0] + offset
    const y = point[1]
    const sky = mix(rgb(0xffb060), rgb(0x9cc4b8), ramp(1.2, 3.3, y + clouds([x, y * 5, 0], 2) * 0.5))
    const gable = 1.05 + hash(Math.floor(x * 4.5)) * 0.3 - Math.abs(fraction(x * 4.5) - 0.5) * 0.22
    const fromSun = Math.hypot(x, y - 1.42)
    if (y < gable) return scale(rgb(0xb0704c), 0.1 + ramp(1.3, 0, fromSun) * 0.5)
    return along(sky, AMBER, ramp(0.2, 0.17, fromSun) * 6 + ramp(0.9, 0, fromSun))
  }
  return { colour, glow: 1.1 }
}

/** Morning, with everything back behind its rope. */
export function dawn(): Print {
  const camera = screen([0, 1.45, 7], [0, 1.55, 0], 900)

  const set = [
    shell({
      style: { face: wallpaper(rgb(0x7c6a48), rgb(0x9c8a62)), trim: MARBLE, dado: MAHOGANY },
      floor: chequer(BONE, SOOT, 0.75),
      halfWidth: 4.4,
      back: [-2.3, 0, 2.3].map(
        (x): Opening => ({
          x,
          width: x ? 1.1 : 1.7,
          sill: x ? 1 : 0,
          top: 3.1,
          arched: true,
          glass: sunrise(x),
        }),
      ),
    }),
    pair(
      column(MARBLE, [1.35, 0, 0.4]),
      place({ at: [3.7, 0, 0.8] }, fern()),
      place({ at: [1.5, 0, 3.1] }, ropes(3, 0.9)),
      box(STONE, [2.6, 0.08, 2.2], [2.2, 0.16, 1.2], 0.02),
    ),
    carpet([0, 0, 3.5], 1.5, 6.6),
    cast(camera, {
      alderman: { at: [-2.55, 0.16, 2.1], turn: 15 },
      blink: { at: [-1.45, CEILING, 1.5], cock: 20 },
      clapper: { at: [2.9, 0.16, 2.1], cock: 35, turn: -20 },
      dowager: { at: [1.85, 0.16, 2.1], cock: 10, turn: -15 },
    }),
  ]
  const lights: Light[] = [
    { at: [0.6, 3.7, -4.5], colour: AMBER, power: 300, haze: 0.42 },
    { at: [0, 1.2, 3.8], colour: GASLIGHT, power: 5.5 },
  ]
  return develop(new Stage({ camera, set, lights, ambient: [0.13, 0.14, 0.13] }).picture(), {
    exposure: vignette(0.55),
    bloom: 0.3,
  })
}
