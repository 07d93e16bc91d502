import {
  type Camera,
  type Colour,
  frameOf,
  type Light,
  type Model,
  type Picture,
  type Placement,
  place,
  pointIn,
  ramp,
  type Scene,
  type Stage,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import type { MonsterName } from "../../../content/monsters.ts"
import { FIGURES, faceAt, facing, followSpots, type Mark } from "../figures/figures.ts"
import { GASLIGHT, glowing } from "../palette.ts"
import { SCONCE_GLOBE, sconce } from "../props/lamps.ts"

/** What one security camera sees. */
export interface Room extends Scene {
  /** Marks are far enough apart for every monster to show at once. */
  readonly marks: Partial<Record<MonsterName, Mark>>
  /** Attack places only: where each stands when about to strike. */
  readonly strikes?: Partial<Record<MonsterName, Mark>>
}

export const DUSK: Colour = [0.05, 0.075, 0.075]

export function securityCamera(eye: Vec, target: Vec, focal = 430): Camera {
  return { eye, target, width: 640, height: 360, focal }
}

export function vignette(strength: number): (u: number, v: number) => number {
  return (u, v) => 1 - strength * ramp(0.25, 0.75, Math.hypot(u - 0.5, v - 0.5))
}

/** A lit wall bracket and its light. */
export function gasLamp(mark: Placement, power: number, colour = GASLIGHT): { model: Model; light: Light } {
  return {
    model: place(mark, sconce(glowing(colour, 4))),
    light: { at: pointIn(frameOf(mark), SCONCE_GLOBE), colour, power, haze: 0.3 },
  }
}

export function roomLayer(stage: Stage, room: Room, monster: MonsterName, lunge: boolean): Picture {
  const spot = (lunge ? room.strikes : room.marks)?.[monster]
  if (!spot) throw new Error(`This room has no ${lunge ? "striking " : ""}mark for ${monster}`)
  const mark = facing(room.camera, spot)
  const model = place(mark, FIGURES[monster].build({ lunge, scream: lunge, cock: mark.cock }))
  // Grey cameras have no colour to tell a monster from the wall, so it needs more light.
  return stage.layer(model, {
    lights: followSpots(room.camera, faceAt(monster, mark), room.strikes ? 1.25 : 1),
    shadow: 0.55,
  })
}
