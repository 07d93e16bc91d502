import type { Point } from "@wickwork/kaboom"
import type { Actor } from "../../../shared/combat/actor.ts"
import type { Shape } from "../../../shared/combat/geometry.ts"
import type { Hero } from "../../rules/hero.ts"
import type { Fx } from "./fx.ts"

/** All that an effect is told. What does not apply to the moment is filled in from the hero. */
export interface Cue {
  /** The upgrade's id, which is also its icon. */
  id: string
  color: string
  stacks: number
  hero: Hero
  /** Whom it is about. */
  actor: Actor | undefined
  at: Point
  angle: number
  path: readonly Point[]
  shape: Shape | undefined
  progress: number
}

export type Effect = (fx: Fx, cue: Cue) => void

export const radiusOf = (shape: Shape | undefined): number => (shape && "radius" in shape ? shape.radius : 1)
