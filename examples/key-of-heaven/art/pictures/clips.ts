import { createCanvas, Path2D } from "@napi-rs/canvas"
import {
  add,
  type Cutout,
  drawCutout,
  drum,
  lerp,
  type Model,
  once,
  oval,
  place,
  ramp,
  scale,
  TAU,
} from "../../../shared/bake/picture/index.ts"
import {
  type Action,
  type Animation,
  type Biped,
  type BipedPose,
  bipedPose,
  type Moment,
  posed,
  TURNS,
  timesOf,
  ZERO,
} from "../../../shared/bake/rig/index.ts"
import {
  glowing,
  mapValues,
  type Sheet,
  type Sprites,
  withPlainEdges,
} from "../../../shared/bake/sheet/index.ts"
import { IN_PLAY, PITCH } from "./palette.ts"

export type Facing = keyof typeof TURNS

/** For each facing, the one that is drawn in its place. */
export type Views = Readonly<Record<Facing, Facing>>

export const FIVE_VIEWS: Views = { s: "s", se: "se", e: "e", ne: "ne", n: "n" }
export const THREE_VIEWS: Views = { s: "s", se: "se", e: "se", ne: "ne", n: "ne" }
export const oneView = (only: Facing): Views => ({ s: only, se: only, e: only, ne: only, n: only })

export interface Clip extends Animation {
  readonly views: Views
  /** `t` runs from 0 to 1. */
  readonly model: (figure: Figure, t: number) => Model
  /** The radius of a hole at the origin. What is underground shows only through it. */
  readonly cutAt?: number
}

export type Clips = Readonly<Record<string, Clip>>

export interface Figure {
  readonly outfit: Biped
  readonly size: number
  /** Degrees that the back is bent forwards. */
  readonly stoop?: number
}

const PIT_RADIUS = 17
const QUALITY = 56

export function poseOf({ outfit, stoop = 0 }: Figure, moment: Moment): BipedPose {
  const pose = bipedPose(outfit.style, moment)
  // A raised free arm stays bent, ready to claw or cast.
  const offHand = scale(pose.offHand, lerp(1, 0.6, ramp(0, 0.5, pose.offHand[1])))
  return moment.action === "death" ? pose : { ...pose, spine: add(pose.spine, [stoop, 0, 0]), offHand }
}

export const acting =
  (action: Action, time = (t: number) => t): Clip["model"] =>
  (figure, t) => {
    const moment = { action, t: time(t) }
    return posed(figure.outfit, poseOf(figure, moment), moment)
  }

/** Climbs out of a burning hole, which closes behind it. */
function rising(figure: Figure, t: number): Model {
  const radius = PIT_RADIUS * Math.min(1, 2.2 - t * 1.5)
  return [
    place({ at: [0, lerp(-46, -3, t), 0] }, acting("wind-up")(figure, 1 - t)),
    drum(glowing(0xff3a20), [0, -0.4, 0], radius, 0.2),
    drum(glowing(0x28040c, 1), ZERO, radius - 1.5, 0.2),
  ]
}

/** What every enemy can do. A boss is larger, so it gets fewer views and steps. */
export function enemySheet(make: () => Figure, rank: "grunt" | "boss"): Sheet {
  const [views, steps, breaths] = rank === "boss" ? [THREE_VIEWS, 4, 1] : [FIVE_VIEWS, 6, 2]
  return creatureSheet(make, {
    spawn: { frames: 4, fps: 7, loop: false, views: oneView("s"), model: rising, cutAt: PIT_RADIUS },
    idle: { frames: breaths, fps: 2, loop: true, views, model: acting("idle", (t) => t + 0.25) },
    walk: { frames: steps, fps: steps * 1.5, loop: true, views, model: acting("walk") },
    "wind-up": { frames: 2, fps: 7, loop: false, views, model: acting("wind-up") },
    attack: { frames: 2, fps: 10, loop: false, views, model: acting("attack", (t) => t / 2) },
    hurt: { frames: 1, fps: 6, loop: false, views, model: acting("hurt") },
    death: { frames: 4, fps: 8, loop: false, views: oneView("e"), model: acting("death") },
  })
}

function drawFrame(figure: Figure, clip: Clip, t: number, facing: Facing): Cutout {
  const { size } = figure
  const model = place({ turn: TURNS[facing], size }, clip.model(figure, t))
  const { canvas, anchor } = withPlainEdges(drawCutout(model, IN_PLAY, { pitch: PITCH }))
  if (clip.cutAt === undefined) return { canvas, anchor }
  const depth = clip.cutAt * size * Math.sin((PITCH * TAU) / 360)
  const cut = createCanvas(canvas.width, Math.ceil(anchor[1] + depth))
  const pen = cut.getContext("2d")
  pen.clip(new Path2D(`M0 0V${anchor[1]}H${canvas.width}V0Z${oval(...anchor, clip.cutAt * size + 1, depth)}`))
  pen.drawImage(canvas, 0, 0)
  return { canvas: cut, anchor }
}

/** A creature's sheet. Every clip has a name for all five facings, however few of them are drawn. */
export function creatureSheet(make: () => Figure, clips: Clips, quality = QUALITY): Sheet {
  const draw = () => {
    const figure = make()
    const sprites: Sprites = {}
    for (const [name, clip] of Object.entries(clips)) {
      timesOf(clip).forEach((t, index) => {
        const view = once((facing: Facing) => drawFrame(figure, clip, t, facing))
        for (const [facing, drawn] of Object.entries(clip.views))
          sprites[`${name}-${facing}-${index}`] = view(drawn)
      })
    }
    return sprites
  }
  const animations = mapValues(clips, ({ frames, fps, loop }) => ({ frames, fps, loop }))
  return { draw, animations, quality }
}
