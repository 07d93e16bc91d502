import {
  add,
  along,
  type Camera,
  cross,
  frameOf,
  type Light,
  type Placement,
  pointIn,
  subtract,
  TAU,
  unit,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import type { MonsterName } from "../../../content/monsters.ts"
import { AMBER, LIMELIGHT, MOON } from "../palette.ts"
import { ALDERMAN } from "./alderman.ts"
import type { Figure } from "./anatomy.ts"
import { BLINK } from "./blink.ts"
import { CLAPPER } from "./clapper.ts"
import { DOWAGER } from "./dowager.ts"

export const FIGURES: Readonly<Record<MonsterName, Figure>> = {
  alderman: ALDERMAN,
  blink: BLINK,
  clapper: CLAPPER,
  dowager: DOWAGER,
}

/** Where a monster stands in a scene. */
export interface Mark extends Placement {
  readonly at: Vec
  readonly cock?: number
}

export const faceAt = (monster: MonsterName, mark: Mark): Vec => pointIn(frameOf(mark), FIGURES[monster].face)

/** Stands a monster on its mark. It faces the camera, and `mark.turn` is counted from there. */
export function facing(camera: Camera, mark: Mark): Mark {
  const [x, , z] = subtract(camera.eye, mark.at)
  return { ...mark, turn: (Math.atan2(x, z) * 360) / TAU + (mark.turn ?? 0) }
}

/** A monster's own lights, which make it stand out wherever the room's lamps happen to fall. */
export function followSpots(camera: Camera, face: Vec, power = 1): Light[] {
  const front = unit(subtract(camera.eye, face))
  const side = cross([0, face[0] > camera.eye[0] ? -1 : 1, 0], front)
  const from = (forward: number, across: number, up: number) =>
    add(along(along(face, front, forward), side, across), [0, up, 0])
  return [
    { at: from(1.4, 1.4, 0.1), colour: LIMELIGHT, power: 4 * power, spot: { target: face, spread: 40 } },
    { at: from(-0.9, -1.4, 0.3), colour: MOON, power: 5 * power, fill: true },
    { at: from(1.3, -0.5, -1), colour: AMBER, power: 0.55 * power, fill: true },
  ]
}
