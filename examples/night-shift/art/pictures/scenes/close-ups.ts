import {
  add,
  box,
  type Camera,
  type Colour,
  develop,
  type Light,
  mix,
  type Print,
  ramp,
  Stage,
  scale,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import type { MonsterName } from "../../../content/monsters.ts"
import { FIGURES } from "../figures/figures.ts"
import { AMBER, EMBER, LIMELIGHT, MOON, OXBLOOD } from "../palette.ts"

const GLOOM: Colour = [0.012, 0.018, 0.018]

function studio(face: Vec, heat: number): Light[] {
  return [
    { at: add(face, [-0.75, 0.2, 1]), colour: LIMELIGHT, power: 1.7 },
    { at: add(face, [0.35, -0.8, 0.75]), colour: mix(AMBER, EMBER, heat), power: 0.35 + heat * 0.7 },
    { at: add(face, [1.1, 0.4, -0.5]), colour: MOON, power: 3.4 },
    { at: add(face, [-1.1, 0.3, -0.7]), colour: EMBER, power: 2, fill: true },
  ]
}

/** Frame 0 closes in, and frame 1 screams. */
export function scare(monster: MonsterName, scream: boolean): Print {
  const { build, face, faceHeight } = FIGURES[monster]
  const target = add(face, [0, scream ? -0.05 : 0.02, 0])
  const eye = add(face, [scream ? 0.05 : -0.08, -0.04, 0.95])
  const camera: Camera = { eye, target, width: 1280, height: 720, focal: (scream ? 430 : 370) / faceHeight }
  const stage = new Stage({ camera, set: [], lights: studio(face, scream ? 1 : 0.2), ambient: GLOOM })
  return develop(stage.layer(build({ lunge: true, scream, cock: scream ? -9 : 7 })), {
    // Darkening away from the face draws the eye to it, and hides where the crop cuts the arms.
    exposure: (u, v) => 0.1 + ramp(0.62, 0.15, Math.hypot((u - 0.5) * 1.35, (v - 0.45) * 0.8)),
    mask: (x) => ramp(500, 450, Math.abs(x - 640)),
  })
}

export function portrait(monster: MonsterName): Print {
  const { build, face, faceHeight } = FIGURES[monster]
  const target = add(face, [0, 0.05, 0])
  const camera: Camera = {
    eye: add(face, [-0.25, 0, 1.4]),
    target,
    width: 192,
    height: 192,
    focal: 195 / faceHeight,
  }
  const backdrop = ({ 0: x, 1: y }: Vec) =>
    scale(OXBLOOD, ramp(0.9, 0, Math.hypot(x - 0.25, y - face[1])) + 0.05)
  const set = [build({ cock: 5 }), box({ colour: backdrop, glow: 0.5 }, add(face, [0, 0, -1.5]), [4, 4, 0.1])]
  return develop(new Stage({ camera, set, lights: studio(face, 0.2), ambient: GLOOM }).picture())
}
