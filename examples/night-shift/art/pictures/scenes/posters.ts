import {
  box,
  type Camera,
  develop,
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
import { AMBER, BONE, EMBER, GASLIGHT, MAHOGANY, MARBLE, MOON, SOOT, STONE, VERDIGRIS } from "../palette.ts"
import { CEILING, column, type Opening, shell } from "../props/architecture.ts"
import { painting, ropes, shrouded } from "../props/exhibits.ts"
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
  const camera = screen([0, 1.6, 7], [0, 1.85, 0], 1150)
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
    place({ at: [0, 2.3, 0] }, painting(VERDIGRIS, 20)),
    cast(camera, {
      alderman: { at: [0.6, -0.25, 4.95], cock: 6, turn: -6 },
      blink: { at: [0.25, 3.3, 3.5], cock: 28 },
      clapper: { at: [1.2, -0.05, 4.3], cock: -20 },
      dowager: { at: [0.09, -0.2, 4.2], cock: 14 },
    }),
  ]
  const lights: Light[] = [
    { at: [-0.3, 1.3, 6.3], colour: GASLIGHT, power: 3.2, spot: { target: [0.7, 1.7, 4.6], spread: 55 } },
    { at: [0.6, 2.45, 4.9], colour: AMBER, power: 0.9, haze: 2, fill: true },
    { at: [2.2, 2.3, 3.4], colour: MOON, power: 6 },
    { at: [-0.8, 2, 3.6], colour: MOON, power: 1.6, fill: true },
    { at: [1, 0.8, 5.8], colour: EMBER, power: 0.7, fill: true },
    { at: [-3.2, 4, -2.5], colour: MOON, power: 40, haze: 3 },
    { at: [1, 1.5, 1.6], colour: EMBER, power: 2, haze: 1.5, fill: true },
  ]
  const shade = vignette(0.6)
  return develop(new Stage({ camera, set, lights, ambient: scale(DUSK, 0.6) }).picture(), {
    exposure: (u, v) => shade(u, v) * lerp(0.14, 1, ramp(0.36, 0.54, u)),
  })
}

/** Morning, with everything back behind its rope. */
export function dawn(): Print {
  const camera = screen([0, 1.45, 7], [0, 1.55, 0], 900)
  const sunrise: Material = { colour: ([, y]) => mix(rgb(0xffd08a), rgb(0xd88a6a), ramp(1, 3, y)), glow: 2.4 }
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
          glass: sunrise,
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
      alderman: { at: [-2.5, 0.16, 2.3], turn: 15 },
      blink: { at: [-3.1, CEILING, 1.2], cock: 20 },
      clapper: { at: [3, 0.16, 2.3], cock: 35, turn: -20 },
      dowager: { at: [2, 0.16, 2.2], cock: 10, turn: -15 },
    }),
  ]
  const lights: Light[] = [
    { at: [0.6, 3.7, -4.5], colour: AMBER, power: 260, haze: 1.1 },
    { at: [0, 1.4, 3.6], colour: GASLIGHT, power: 5 },
  ]
  return develop(new Stage({ camera, set, lights, ambient: [0.2, 0.17, 0.14] }).picture(), {
    exposure: vignette(0.55),
    bloom: 0.3,
  })
}
