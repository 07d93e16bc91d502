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
  partsOf,
  place,
  pointIn,
  ramp,
  scale,
  TAU,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import {
  type Action,
  type Animation,
  type Biped,
  type BipedPose,
  bipedPose,
  type Creature,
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

export interface Clip<Actor = Figure> extends Animation {
  readonly views: Views
  /** `t` runs from 0 to 1. */
  readonly model: (figure: Actor, t: number) => Model
  /** The radius of a hole at the origin, if there is one. What is underground shows only through it. */
  readonly cutAt?: (figure: Actor) => number | undefined
}

export type Clips<Actor = Figure> = Readonly<Record<string, Clip<Actor>>>

export interface Figure {
  readonly outfit: Biped
  readonly size: number
  /** Degrees that the back is bent forwards. */
  readonly stoop?: number
}

/** A creature of any shape, which poses itself. */
export interface Monster {
  readonly creature: Creature
  readonly size: number
  /** Where its portrait is centred, before `size` is applied. */
  readonly face?: Vec
  /** The radius of the hole that it climbs out of, if not the usual one. */
  readonly pit?: number
  /** How it arrives if it does not climb out of a hole. `t` runs from 0 to 1. */
  readonly arrival?: (t: number) => Model
}

export type Enemy = Figure | Monster

type ClipName = "spawn" | Exclude<Action, "dash">

/** What a sheet does differently from others of its rank. */
export interface SheetOptions {
  readonly quality?: number
  readonly views?: Views
  readonly clips?: Readonly<Partial<Record<ClipName, Partial<Clip<Enemy>>>>>
}

const PIT_RADIUS = 17
const PIT_DEPTH = 46
const QUALITY = 56

export function poseOf({ outfit, stoop = 0 }: Figure, moment: Moment): BipedPose {
  const pose = bipedPose(outfit.style, moment)
  // A raised free arm stays bent, ready to claw or cast.
  const offHand = scale(pose.offHand, lerp(1, 0.6, ramp(0, 0.5, pose.offHand[1])))
  return moment.action === "death" ? pose : { ...pose, spine: add(pose.spine, [stoop, 0, 0]), offHand }
}

/** Poses an enemy of either kind. A monster can start from a biped's creature and add wings or a tail. */
export const creatureOf = (enemy: Enemy): Creature =>
  "creature" in enemy ? enemy.creature : (moment) => posed(enemy.outfit, poseOf(enemy, moment), moment)

export const acting =
  (action: Action, time = (t: number) => t): Clip<Enemy>["model"] =>
  (enemy, t) =>
    creatureOf(enemy)({ action, t: time(t) })

const heightOf = (model: Model): number =>
  partsOf(model)
    .flatMap(({ mesh, frame }) => mesh.points.map((point) => pointIn(frame, point)[1]))
    .reduce((highest, y) => Math.max(highest, y))

function pitOf(enemy: Enemy): number | undefined {
  if ("outfit" in enemy) return PIT_RADIUS
  return enemy.arrival ? undefined : (enemy.pit ?? PIT_RADIUS)
}

/** Climbs out of a burning hole, which closes behind it, unless it has a way of its own. */
function arriving(enemy: Enemy, t: number): Model {
  if ("creature" in enemy && enemy.arrival) return enemy.arrival(t)
  const radius = (pitOf(enemy) as number) * Math.min(1, 2.2 - t * 1.5)
  const body = acting("wind-up")(enemy, 1 - t)
  const depth = "outfit" in enemy ? PIT_DEPTH : heightOf(body) * 0.7
  return [
    place({ at: [0, lerp(-depth, -3, t), 0] }, body),
    drum(glowing(0xff3a20), [0, -0.4, 0], radius, 0.2),
    drum(glowing(0x28040c, 1), ZERO, radius - 1.5, 0.2),
  ]
}

/** What every enemy can do. A boss is larger, so it gets fewer views and steps. */
export function enemySheet(make: () => Enemy, rank: "grunt" | "boss", options: SheetOptions = {}): Sheet {
  const [usualViews, steps, breaths] = rank === "boss" ? [THREE_VIEWS, 4, 1] : [FIVE_VIEWS, 6, 2]
  const { views = usualViews, quality } = options
  const usual: Record<ClipName, Clip<Enemy>> = {
    spawn: { frames: 4, fps: 7, loop: false, views: oneView("s"), model: arriving, cutAt: pitOf },
    idle: { frames: breaths, fps: 2, loop: true, views, model: acting("idle", (t) => t + 0.25) },
    walk: { frames: steps, fps: steps * 1.5, loop: true, views, model: acting("walk") },
    "wind-up": { frames: 2, fps: 7, loop: false, views, model: acting("wind-up") },
    attack: { frames: 2, fps: 10, loop: false, views, model: acting("attack", (t) => t / 2) },
    hurt: { frames: 1, fps: 6, loop: false, views, model: acting("hurt") },
    death: { frames: 4, fps: 8, loop: false, views: oneView("e"), model: acting("death") },
  }
  const clips = mapValues(usual, (clip, name) => ({ ...clip, ...options.clips?.[name as ClipName] }))
  return creatureSheet(make, clips, quality)
}

function drawFrame<Actor extends Enemy>(figure: Actor, clip: Clip<Actor>, t: number, facing: Facing): Cutout {
  const { size } = figure
  const model = place({ turn: TURNS[facing], size }, clip.model(figure, t))
  const { canvas, anchor } = withPlainEdges(drawCutout(model, IN_PLAY, { pitch: PITCH }))
  const hole = clip.cutAt?.(figure)
  if (hole === undefined) return { canvas, anchor }
  const depth = hole * size * Math.sin((PITCH * TAU) / 360)
  const cut = createCanvas(canvas.width, Math.ceil(anchor[1] + depth))
  const pen = cut.getContext("2d")
  pen.clip(new Path2D(`M0 0V${anchor[1]}H${canvas.width}V0Z${oval(...anchor, hole * size + 1, depth)}`))
  pen.drawImage(canvas, 0, 0)
  return { canvas: cut, anchor }
}

/** A creature's sheet. Every clip has a name for all five facings, however few of them are drawn. */
export function creatureSheet<Actor extends Enemy>(
  make: () => Actor,
  clips: Clips<Actor>,
  quality = QUALITY,
): Sheet {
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
