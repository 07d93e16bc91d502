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
    { at: add(face, [-0.72, 0.24, 0.8]), colour: LIMELIGHT, power: 1.35, spot: { target: face, spread: 42 } },
    { at: add(face, [0.3, -0.75, 0.65]), colour: mix(AMBER, EMBER, heat), power: 0.2 + heat * 0.35 },
    { at: add(face, [1.1, 0.15, -0.25]), colour: MOON, power: 2.6, spot: { target: face, spread: 38 } },
    { at: add(face, [-1.1, 0.3, -0.7]), colour: EMBER, power: 1.6, spot: { target: face, spread: 35 } },
  ]
}

/** Frame 0 closes in, and frame 1 screams. */
export function scare(monster: MonsterName, scream: boolean): Print {
  const { build, face, faceHeight } = FIGURES[monster]
  const target = add(face, [0, scream ? -0.035 : 0.03, 0])
  const eye = add(face, [scream ? 0.05 : -0.08, -0.04, 0.95])
  const camera: Camera = { eye, target, width: 1280, height: 720, focal: (scream ? 490 : 410) / faceHeight }
  const stage = new Stage({ camera, set: [], lights: studio(face, scream ? 1 : 0.2), ambient: GLOOM })
  return develop(stage.layer(build({ lunge: !scream, scream, cock: scream ? -9 : 7 })), {
    // Darkening away from the face draws the eye to it.
    exposure: (u, v) => 0.1 + ramp(0.62, 0.15, Math.hypot((u - 0.5) * 1.35, (v - 0.45) * 0.8)),
  })
}

export function portrait(monster: MonsterName): Print {
  const { build, face, faceHeight } = FIGURES[monster]
  const target = add(face, [0, 0.03, 0])
  const camera: Camera = {
    eye: add(face, [-0.25, 0, 1.4]),
    target,
    width: 192,
    height: 192,
    focal: 225 / faceHeight,
  }
  const backdrop = ([x, y]: Vec) => scale(OXBLOOD, ramp(0.9, 0, Math.hypot(x - 0.25, y - face[1])) + 0.05)
  const set = [build({ cock: 5 }), box({ colour: backdrop, glow: 0.5 }, add(face, [0, 0, -1.5]), [4, 4, 0.1])]
  return develop(new Stage({ camera, set, lights: studio(face, 0.2), ambient: GLOOM }).picture())
}
