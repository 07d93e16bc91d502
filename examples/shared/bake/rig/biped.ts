import { add, along, frameOf, type Model, place, pointIn, type Vec } from "../picture/index.ts"
import { type Creature, chargeAt, type Moment, type Mood, moodAt, wave } from "./actions.ts"
import { type BipedPose, bipedPose, type Style } from "./biped-poses.ts"
import { angled, type Limb, reach } from "./skeleton.ts"

/** The lengths of a biped's bones. */
export interface Build {
  readonly leg: number
  readonly arm: number
  /** From the hips to the shoulders. */
  readonly back: number
  /** From the shoulders to the middle of the head. */
  readonly neck: number
  /** From the spine to each shoulder and hip. */
  readonly shoulder: number
  readonly hip: number
}

export const HUMAN: Build = { leg: 27, arm: 20, back: 19, neck: 14, shoulder: 9, hip: 4.4 }
export const BRUTE: Build = { leg: 24, arm: 29, back: 27, neck: 12, shoulder: 16.5, hip: 7.5 }

/** Something gripped at the origin, pointing up. `charge` grows to 1 during a wind-up. */
export type Held = (charge: number) => Model

export interface Biped {
  readonly build: Build
  readonly style: Style
  /** Centred on the origin. */
  readonly head: (mood: Mood) => Model
  /** With the hips at the origin. */
  readonly torso: Model
  readonly arm: Limb
  readonly hand: Model
  /** Left out under a long robe. */
  readonly legs?: { readonly leg: Limb; readonly foot: Model }
  /** Hangs from the hips, and trails when the creature moves. */
  readonly skirt?: Model
  /** Hangs from the back of the neck, and streams out when the creature moves. */
  readonly cape?: Model
  readonly main?: Held
  readonly off?: Held
  /** Floats this far off the ground. */
  readonly hover?: number
}

const ANKLE = 3

/** How many degrees loose cloth trails behind. */
function drag({ action, t }: Moment): number {
  if (action === "dash") return 45
  if (action === "walk") return 30 + wave(t * 2) * 8
  return action === "death" ? 0 : 8 + wave(t, 0.3) * 4
}

/** Anything with two arms that stands upright. */
export function biped(outfit: Biped): Creature {
  return (moment) => posed(outfit, bipedPose(outfit.style, moment), moment)
}

/** A biped in any pose. The moment gives its mood, its charge and how its clothes trail. */
export function posed(outfit: Biped, pose: BipedPose, moment: Moment): Model {
  const { build, legs, hover = 0 } = outfit
  const hips = along([0, build.leg, 0], pose.hips, build.leg)
  const spine = angled(hips, pose.spine)
  const onSpine = (point: Vec) => pointIn(frameOf(spine), point)

  const arm = (side: number, offset: Vec, aim: Vec, held?: Held): Model => {
    const shoulder = onSpine([side * build.shoulder, build.back - 2, 0])
    const hand = along(shoulder, offset, build.arm)
    return [
      reach(outfit.arm, shoulder, hand, build.arm, [side * 0.7, -0.5, -0.7]),
      place(angled(hand, aim), outfit.hand, held?.(chargeAt(moment)) ?? []),
    ]
  }
  const leg = (side: number, offset: Vec): Model => {
    if (!legs) return []
    const ankle = along([side * build.hip, ANKLE, 0], offset, build.leg)
    return [
      reach(legs.leg, add(hips, [side * build.hip, 0, 0]), ankle, build.leg - ANKLE, [side * 0.25, 0, 1]),
      place({ at: ankle, tilt: offset[1] * 110, turn: side * 12 }, legs.foot),
    ]
  }

  const body = [
    place(spine, outfit.torso, place({ at: [0, build.back, -4], tilt: drag(moment) }, outfit.cape ?? [])),
    place({ at: hips, tilt: drag(moment) * 0.3, turn: pose.spine[1] / 2 }, outfit.skirt ?? []),
    place(angled(onSpine([0, build.back + build.neck, 1]), pose.head), outfit.head(moodAt(moment))),
    arm(-1, pose.mainHand, pose.mainAim, outfit.main),
    arm(1, pose.offHand, pose.offAim, outfit.off),
    leg(-1, pose.mainFoot),
    leg(1, pose.offFoot),
  ]
  // The feet slide forwards in a fall, so that the body comes to lie over the origin.
  const fallen = -pose.topple[0] / 90
  const at: Vec = [0, hover * (1 - fallen) + fallen * 5, fallen * (build.leg + build.back / 3)]
  return place(angled(at, pose.topple), body)
}
