import type { Material } from "./material.ts"
import { add, cross, scale, TAU, unit, type Vec } from "./vector.ts"

export interface Mesh {
  readonly points: readonly Vec[]
  readonly normals: readonly Vec[]
  /** Three indices into `points` for each triangle. Both sides are drawn. */
  readonly triangles: readonly number[]
  /** How open each point is to light, from 0 in a crevice to 1. */
  readonly openness?: readonly number[]
}

/** Where a mesh's axes and origin end up. */
export interface Frame {
  readonly x: Vec
  readonly y: Vec
  readonly z: Vec
  readonly origin: Vec
}

export interface Part {
  readonly mesh: Mesh
  readonly material: Material
  readonly frame: Frame
}

/** Parts in arrays nested to any depth, so grouping needs no function. */
export type Model = Part | readonly Model[]

/** Applied in the order size, roll, tilt, turn, at. Angles are in degrees. */
export interface Placement {
  readonly at?: Vec
  /** About y. Positive turns the front (+z) towards +x. */
  readonly turn?: number
  /** About x. Positive bows the top forwards. */
  readonly tilt?: number
  /** About z. Positive is anticlockwise from the front. */
  readonly roll?: number
  readonly size?: number | Vec
}

const UNMOVED: Frame = { x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1], origin: [0, 0, 0] }

export const part = (mesh: Mesh, material: Material): Part => ({ mesh, material, frame: UNMOVED })

export function partsOf(model: Model): Part[] {
  return "mesh" in model ? [model] : model.flatMap(partsOf)
}

export function directionIn({ x, y, z }: Frame, v: Vec): Vec {
  return [
    x[0] * v[0] + y[0] * v[1] + z[0] * v[2],
    x[1] * v[0] + y[1] * v[1] + z[1] * v[2],
    x[2] * v[0] + y[2] * v[1] + z[2] * v[2],
  ]
}

export const pointIn = (frame: Frame, point: Vec): Vec => add(directionIn(frame, point), frame.origin)

/** The frame that keeps normals square to a surface that `frame` stretches. */
export function normalFrame({ x, y, z, origin }: Frame): Frame {
  return { x: cross(y, z), y: cross(z, x), z: cross(x, y), origin }
}

function nest(outer: Frame, inner: Frame): Frame {
  return {
    x: directionIn(outer, inner.x),
    y: directionIn(outer, inner.y),
    z: directionIn(outer, inner.z),
    origin: pointIn(outer, inner.origin),
  }
}

export function frameOf({ at = [0, 0, 0], turn = 0, tilt = 0, roll = 0, size = 1 }: Placement): Frame {
  const sin = (degrees: number) => Math.sin((degrees * TAU) / 360)
  const cos = (degrees: number) => Math.cos((degrees * TAU) / 360)
  const [wide, tall, deep] = typeof size === "number" ? [size, size, size] : size
  const steps: Frame[] = [
    { ...UNMOVED, x: [cos(turn), 0, -sin(turn)], z: [sin(turn), 0, cos(turn)], origin: at },
    { ...UNMOVED, y: [0, cos(tilt), sin(tilt)], z: [0, -sin(tilt), cos(tilt)] },
    { ...UNMOVED, x: [cos(roll), sin(roll), 0], y: [-sin(roll), cos(roll), 0] },
    { ...UNMOVED, x: [wide, 0, 0], y: [0, tall, 0], z: [0, 0, deep] },
  ]
  return steps.reduce(nest)
}

function move(frame: Frame, model: Model): Part[] {
  return partsOf(model).map((each) => ({ ...each, frame: nest(frame, each.frame) }))
}

/** A moved copy that shares the model's meshes. */
export function place(placement: Placement, ...model: Model[]): Part[] {
  return move(frameOf(placement), model)
}

/** Puts a model at `at`, with its front (+z) pointing along `direction`. */
export function aim(at: Vec, direction: Vec, model: Model): Part[] {
  const z = unit(direction)
  const x = unit(cross(Math.abs(z[1]) > 0.999 ? [0, 0, 1] : [0, 1, 0], z))
  return move({ x, y: cross(z, x), z, origin: at }, model)
}

/** The model's reflection across x = 0. */
export function flipped(model: Model): Part[] {
  return move({ ...UNMOVED, x: scale(UNMOVED.x, -1) }, model)
}

/** The model and its reflection. */
export const pair = (...model: Model[]): Model => [model, flipped(model)]

export function repaint(material: Material, model: Model): Part[] {
  return partsOf(model).map((each) => ({ ...each, material }))
}
