import type { Canvas } from "@napi-rs/canvas"
import {
  drawSprite,
  type Model,
  multiply,
  place,
  scale,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import {
  type Biped,
  type BipedPose,
  bipedPose,
  type Creature,
  type Moment,
  posed,
  ZERO,
} from "../../../../shared/bake/rig/index.ts"
import { type Monster, poseOf } from "../clips.ts"
import { dramatic } from "../palette.ts"

/** One form of an archfiend. */
export interface Fiend extends Monster {
  /** How it sits for its portrait, with its face at the origin. */
  readonly sitter: Model
  /** Its portrait's pixels to a unit, and the colour of the light behind it. */
  readonly zoom: number
  readonly rim: number
}

type Body = Pick<Fiend, "creature" | "sitter">

const AT_REST: Moment = { action: "idle", t: 0 }

/** A body that poses itself, and whose face is at `face` while it rests. */
export const freeform = (creature: Creature, face: Vec): Body => ({
  creature,
  sitter: place({ at: scale(face, -1) }, creature(AT_REST)),
})

/** A biped whose outfit changes from moment to moment, as wings beat and flames flicker. */
export function upright(outfitAt: (moment: Moment) => Biped, stoop = 0): Body {
  const creature: Creature = (moment) => {
    const outfit = outfitAt(moment)
    const pose = poseOf({ outfit, size: 1, stoop }, moment)
    // A broad back that bends or twists far hides the face and turns wings edge on.
    return posed(outfit, { ...pose, spine: multiply(pose.spine, [0.7, 0.5, 1]) }, moment)
  }
  const outfit = { ...outfitAt(AT_REST), hover: 0, legs: undefined, skirt: undefined }
  const { leg, back, neck } = outfit.build
  const level: BipedPose = { ...bipedPose(outfit.style, AT_REST), hips: ZERO, spine: ZERO, head: [4, -4, 0] }
  return { creature, sitter: place({ at: [0, -leg - back - neck, -2] }, posed(outfit, level, AT_REST)) }
}

/** A portrait with the face at the same height whatever the zoom. */
export function fiendPortrait({ sitter, rim, zoom }: Fiend): Canvas {
  const cell = { width: 360, height: 440, origin: [174, 225], pitch: 2, samples: 4 } as const
  return drawSprite(place({ size: zoom, turn: 15 }, sitter), cell, dramatic(rim, 1.15))
}
