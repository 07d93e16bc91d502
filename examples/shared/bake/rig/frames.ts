import { type Cutout, drawCutout, type Look, place } from "../picture/index.ts"
import { ACTIONS, type Action, type Animation, type Creature, type Moment } from "./actions.ts"

/** How far each drawn direction is turned from the viewer. East stops short of a profile, to show the face. */
export const TURNS = { s: 0, se: 45, e: 76, ne: 135, n: 180 } as const

/** Eight directions, clockwise from the screen's right. The western three are mirror images. */
export const FACINGS: readonly { readonly drawn: keyof typeof TURNS; readonly flip: boolean }[] = [
  { drawn: "e", flip: false },
  { drawn: "se", flip: false },
  { drawn: "s", flip: false },
  { drawn: "se", flip: true },
  { drawn: "e", flip: true },
  { drawn: "ne", flip: true },
  { drawn: "n", flip: false },
  { drawn: "ne", flip: false },
]

export interface Shoot {
  readonly actions: readonly Action[]
  readonly look: Look
  /** How far the camera looks down, in degrees. */
  readonly pitch: number
  readonly size?: number
}

/** How far through an animation each frame is. A loop stops short of its end, which is its start. */
export function timesOf({ frames, loop }: Animation): number[] {
  const steps = loop ? frames : Math.max(1, frames - 1)
  return Array.from({ length: frames }, (_, index) => index / steps)
}

/** The moment that each frame of an action shows. */
export const momentsOf = (action: Action): Moment[] => timesOf(ACTIONS[action]).map((t) => ({ action, t }))

/** Every frame of a creature, by names such as `walk-se-3`, anchored on the ground beneath it. */
export function drawCreature(
  creature: Creature,
  { actions, look, pitch, size }: Shoot,
): Record<string, Cutout> {
  const frames: Record<string, Cutout> = {}
  for (const action of actions) {
    momentsOf(action).forEach((moment, index) => {
      const model = creature(moment)
      for (const [facing, turn] of Object.entries(TURNS)) {
        frames[`${action}-${facing}-${index}`] = drawCutout(place({ turn, size }, model), look, { pitch })
      }
    })
  }
  return frames
}
