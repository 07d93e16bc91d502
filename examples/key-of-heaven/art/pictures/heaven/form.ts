import {
  add,
  along,
  frameOf,
  type Model,
  multiply,
  place,
  pointIn,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import {
  angled,
  type Biped,
  type BipedPose,
  bipedPose,
  type Creature,
  type Moment,
  type Mood,
  poseAt,
  posed,
  wave,
} from "../../../../shared/bake/rig/index.ts"
import { STILL } from "../story.ts"
import { featherWing, type Plumage, type WingShape } from "./wings.ts"

/** One shape that a boss of Heaven takes. */
export interface Form {
  readonly creature: Creature
  readonly size: number
  /** The colour of the light that it arrives in, and that lies behind its portrait. */
  readonly aura: number
  /** Where its face is while it stands still, and how large its portrait draws it. */
  readonly face: Vec
  readonly zoom: number
  /** How many degrees it is turned from the viewer on its sheet, if not the usual few. */
  readonly turn?: number
  /** So large that its sheet has room for no view from behind. */
  readonly colossal?: boolean
}

/** How wings are held: `lift` and `sweep` are degrees up and back, and `open` multiplies their spread. */
export interface Beat {
  readonly lift: number
  readonly sweep: number
  readonly open: number
}

export function beatAt({ action, t }: Moment): Beat {
  if (action === "walk") return { lift: wave(t) * -11, sweep: 12 - wave(t) * 6, open: 0.96 + wave(t) * 0.04 }
  if (action === "wind-up") return { lift: 4 + t * 8, sweep: 2, open: 1.1 }
  if (action === "attack") return { lift: -12 - t * 16, sweep: 14, open: 1 }
  if (action === "hurt") return { lift: 10, sweep: -6, open: 0.6 }
  if (action === "death") return { lift: -24 * t, sweep: 0, open: 0.6 }
  // No boss of Heaven dashes, so that action stands for the dive that it arrives in.
  if (action === "dash") return { lift: 0, sweep: 10, open: 0.1 + t * 0.5 }
  return { lift: wave(t, -0.25) * 4, sweep: 12, open: 1 }
}

/** A wing on the +x side. `roll` is how many degrees it is raised at rest. */
export interface Pinion extends WingShape {
  readonly plumage: Plumage
  readonly span: number
  readonly roll: number
}

export const hinged = (beat: Beat, roll: number, wing: Model): Model =>
  place({ at: [2.5, 0, 0], turn: beat.sweep, roll: roll + beat.lift }, wing)

/** The wings of the +x side, each a little behind the last. */
export const wingsOf = (beat: Beat, ...pinions: Pinion[]): Model =>
  pinions.map(({ plumage, span, roll, open = 1, ...shape }, index) =>
    place(
      { at: [0, 0, -index * 2] },
      hinged(beat, roll, featherWing(plumage, span, { ...shape, open: open * beat.open })),
    ),
  )

export interface Angel extends Pick<Form, "size" | "aura" | "colossal"> {
  readonly outfit: Biped
  /** Grows from between the shoulder blades. */
  readonly wings: (beat: Beat) => Model
  readonly zoom?: number
  /** The feet, or what stands for them, keep their place while it moves. */
  readonly glides?: boolean
}

/** How a form dies if it has no feet to be knocked off. */
const SLUMPED: Partial<BipedPose> = {
  hips: [0, -0.4, 0],
  spine: [30, 0, 22],
  head: [18, 0, 42],
  mainHand: [-0.8, -0.45, 0.3],
  offHand: [0.7, -0.5, 0.45],
}

function poseFor({ outfit, glides, colossal }: Angel, moment: Moment): BipedPose {
  const rest = bipedPose(outfit.style, STILL)
  if (moment.action === "dash") return rest
  if (colossal && moment.action === "death") return poseAt(rest, { death: [{}, SLUMPED] }, moment)
  const pose = bipedPose(outfit.style, moment)
  // Wings turn with the back, and would be seen edge on if it twisted far.
  const spine = multiply(pose.spine, [0.8, 0.4, 1])
  if (moment.action === "death") return { ...pose, spine }
  const moving = moment.action === "walk"
  const stance = glides ? { mainFoot: rest.mainFoot, offFoot: rest.offFoot } : {}
  const drift = glides && moving ? { ...rest, hips: add(rest.hips, [0, wave(moment.t) * 0.06, 0]) } : {}
  return { ...pose, ...stance, ...drift, spine: moving ? add(rest.spine, [2, 0, 0]) : spine }
}

/** An upright form whose wings beat as it acts. */
export function angel(spec: Angel): Form {
  const { outfit, wings, zoom = 9 } = spec
  const { leg, back, neck } = outfit.build
  // A raised chin would push the neck out through the chest.
  const seated = (mood: Mood) => place({ at: [0, 0.8, -1.6] }, outfit.head(mood))
  const creature: Creature = (moment) => {
    const torso = [outfit.torso, place({ at: [0, back - 4, -7], tilt: -14 }, wings(beatAt(moment)))]
    return posed(
      { ...outfit, torso, head: seated },
      poseFor(spec, moment),
      moment.action === "dash" ? STILL : moment,
    )
  }
  const { hips, spine } = poseFor(spec, STILL)
  const waist = along([0, leg + (outfit.hover ?? 0), 0], hips, leg)
  return { ...spec, creature, zoom, face: pointIn(frameOf(angled(waist, spine)), [0, back + neck, 1]) }
}
