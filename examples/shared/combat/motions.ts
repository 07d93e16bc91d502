// The ways in which a zone moves, or moves the one that it is meant for.
import type { Point } from "@wickwork/space"
import type { Actor } from "./actor.ts"
import { ahead, angleTo, distance, type Shape, signedTurn, spot, stepOf, touches } from "./geometry.ts"

/** Speeds are in tiles a second, and `turns` in radians a second. */
export type Motion =
  /** These two keep a set course, and only while the zone hurts. */
  | { kind: "drifts"; angle: number; speed: number }
  | { kind: "orbits"; about: Point; turns: number }
  /** It stays on its prey, or keeps its prey on it. */
  | { kind: "clings" | "holds" }
  | { kind: "flees"; speed: number }
  /** It goes along with a prey that walks into it. */
  | { kind: "rolls" }
  /** It stays opposite its prey. */
  | { kind: "mirrors"; about: Point }
  /** A cone or lane turns after its prey. */
  | { kind: "tracks"; turns: number }
  /** It bends its owner's charge after its prey, until that is as near as `commitsAt`. */
  | { kind: "steers"; turns: number; commitsAt: number }
  /** Ice: its prey gains and loses speed slowly, by the share `grip` each second. */
  | { kind: "slips"; grip: number }
  /** A lane is a ridge: its prey slides off at `speed`, and faster by `steepens` for each tile. */
  | { kind: "tilts"; speed: number; steepens: number }

/** What a zone keeps from tick to tick. */
export interface ZoneState {
  shape: Shape
  struck: number[]
  slide?: Point
  committed?: boolean
  /** How far its trigger has come, and what that last saw. */
  tally?: number
  seen?: number | string
}

/** One tick of a zone, as a motion or a trigger meets it. */
export interface Moment {
  state: ZoneState
  prey: Actor
  owner: Actor | undefined
  seconds: number
  /** Whether its warning is over. */
  isLive: boolean
}

/** The size of a zone that moves over the floor, as walls meet it. */
const FOOT = 0.35

/** Where a set course takes a place in so many seconds. */
export function courseOf(motion: Motion | undefined, from: Point, seconds: number): Point {
  if (motion?.kind === "drifts") return ahead(from, motion.angle, motion.speed * seconds)
  if (motion?.kind !== "orbits") return spot(from)
  const { about, turns } = motion
  return ahead(about, angleTo(about, from) + turns * seconds, distance(about, from))
}

/** Plays a tick of a motion that answers to its prey. */
export function react(motion: Motion, moment: Moment): void {
  const { state, prey, seconds, isLive } = moment
  const { shape } = state
  const { kind } = motion
  if (kind === "clings") Object.assign(shape, spot(prey))
  if (kind === "holds") prey.footing.move(prey, { x: shape.x - prey.x, y: shape.y - prey.y })
  if (kind === "flees") shove(moment, stepOf(angleTo(prey, shape), motion.speed * seconds))
  if (kind === "rolls" && touches(shape, prey)) shove(moment, strideOf(prey, seconds))
  if (kind === "mirrors")
    Object.assign(shape, ahead(motion.about, angleTo(prey, motion.about), distance(prey, motion.about)))
  if (kind === "tracks" && "angle" in shape) turnAfter(shape, angleTo(shape, prey), motion.turns * seconds)
  if (kind === "steers") steer(motion, moment)
  if (kind === "slips" && isLive) slip(motion.grip, moment)
  if (kind === "tilts" && isLive) tilt(motion, moment)
}

function strideOf({ heading, stats }: Actor, seconds: number): Point {
  const length = stats.get("speed") * seconds
  return { x: heading.x * length, y: heading.y * length }
}

function shove({ state: { shape }, prey }: Moment, step: Point): void {
  const body = { ...spot(shape), radius: FOOT }
  prey.arena.terrain.safe.move(body, step)
  Object.assign(shape, spot(body))
}

function turnAfter(turner: { angle: number }, wanted: number, most: number): void {
  turner.angle += Math.max(-most, Math.min(most, signedTurn(turner.angle, wanted)))
}

function steer(
  { turns, commitsAt }: Motion & { kind: "steers" },
  { state, prey, owner, seconds }: Moment,
): void {
  // A wall has ended the charge, so its horns must not go on hurting.
  if (!owner?.travel) {
    state.struck = [prey.id]
    return
  }
  state.committed ||= distance(owner, prey) <= commitsAt
  if (state.committed) return
  turnAfter(owner.travel, angleTo(owner, prey), turns * seconds)
  owner.facing = owner.travel.angle
  Object.assign(state.shape, { angle: owner.facing })
}

function slip(grip: number, { state, prey, seconds }: Moment): void {
  if (prey.travel) return
  const wish = strideOf(prey, 1)
  const { x, y } = state.slide ?? wish
  const slide = { x: x + (wish.x - x) * grip * seconds, y: y + (wish.y - y) * grip * seconds }
  state.slide = slide
  // The prey has already walked as it wished, so this takes that back.
  prey.footing.move(prey, { x: (slide.x - wish.x) * seconds, y: (slide.y - wish.y) * seconds })
}

function tilt(
  { speed, steepens }: Motion & { kind: "tilts" },
  { state: { shape }, prey, seconds }: Moment,
): void {
  if (shape.kind !== "lane") return
  const aside = Math.sin(angleTo(shape, prey) - shape.angle) * distance(shape, prey)
  const slope = speed + steepens * Math.min(Math.abs(aside), shape.width / 2)
  prey.footing.move(prey, stepOf(shape.angle + Math.PI / 2, (aside < 0 ? -slope : slope) * seconds))
}
