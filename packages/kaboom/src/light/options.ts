import { checkNumber } from "@wickwork/core"
import type { Space } from "@wickwork/space"
import type { Point } from "../engine.ts"
import type { Paint } from "../hud/style.ts"
import { checkPaint } from "./rgb.ts"

/** What feeds a light. A `Battery` or a `Meter` is one, and so is plain data from a server. */
export interface Charge {
  /** How full it is, from 0 to 1. */
  readonly fraction: number
  /** False puts the light out. */
  readonly powered?: boolean
}

/** Options of `k.flashlight` and `k.lamp`. Lengths are in world pixels, and angles in radians. */
export interface LampOptions {
  /** What casts shadows. Default: nothing does. */
  space?: Space<string>
  /** What feeds it. A flashlight defaults to its object's `k.battery`. With none, it never runs low. */
  battery?: Charge
  /** Where it shines from, in the world: a point, or a function that gives one. Default: its object. */
  at?: Point | (() => Point)
  /** Where the cone points, clockwise on screen from the right. Default 0. */
  aim?: number
  /** How far it reaches on a good battery. Default 420 for a flashlight, and 160 for a lamp. */
  range?: number
  /** The whole angle of the cone. Default 1.1 for a flashlight, and 2π for a lamp. */
  spread?: number
  /** Default: a warm white for a flashlight, and amber for a lamp. */
  color?: Paint
  /** From 0 to 4. Default 1. */
  brightness?: number
  /** The radius of a faint light all round the holder. Default 72 for a flashlight, and 0 for a lamp. */
  glow?: number
  /** Its height as a share of its width, from 0.01 to 1. An isometric floor takes 0.5. Default 1. */
  squash?: number
  /** How far light soaks into the wall that it lands on. Default: three quarters of a tile. */
  wallDepth?: number
  /** The share of charge under which it shrinks and flickers. Default 0.3. */
  lowAt?: number
  /** How much it wavers like a flame, from 0 to 1. Default 0. */
  waver?: number
  /** False holds it steady: it neither flickers nor wavers. Default true. */
  flicker?: boolean
}

/** Options of `k.darkness`. */
export interface DarknessOptions {
  /** The light where no lamp reaches: a colour, or a grey from 0 to 1. Default 0, which is black. */
  ambient?: Paint | number
  /** False holds every light steady, for players who want no flashes. Default true. */
  flicker?: boolean
}

export const FULL_TURN = 2 * Math.PI
const LONGEST = 1e6

const LIMITS = {
  aim: [],
  range: [0, LONGEST],
  spread: [0, FULL_TURN],
  brightness: [0, 4],
  glow: [0, LONGEST],
  squash: [0.01, 1],
  wallDepth: [0, LONGEST],
  lowAt: [0, 1],
  waver: [0, 1],
} satisfies Record<string, [min?: number, max?: number]>

export function checkLampOptions(options: LampOptions): void {
  // A game may set a light in every frame, so this makes no lists.
  for (const name in LIMITS) {
    const value = options[name as keyof typeof LIMITS]
    const limits: number[] = LIMITS[name as keyof typeof LIMITS]
    if (value !== undefined) checkNumber(name, value, limits[0], limits[1])
  }
  const { space, battery, at, color } = options
  if (space !== undefined && typeof space?.canSee !== "function") {
    throw new TypeError(`space must be a Space, got ${space}`)
  }
  if (battery !== undefined && typeof battery?.fraction !== "number") {
    throw new TypeError(`battery must be a Battery or have a fraction, got ${JSON.stringify(battery)}`)
  }
  if (at !== undefined && typeof at !== "function") checkPoint("at", at)
  if (color !== undefined) checkPaint("color", color)
}

export function checkPoint(name: string, point: Point): Point {
  if (point && Number.isFinite(point.x) && Number.isFinite(point.y)) return point
  throw new RangeError(`${name} must have a finite x and y, got ${point?.x} and ${point?.y}`)
}

/** Passes over the options that are `undefined`, so that they do not hide defaults. */
export function assignGiven<Options extends object>(settings: Options, options: Options): void {
  for (const name in options) {
    const value = options[name]
    if (value !== undefined && Object.hasOwn(options, name)) settings[name] = value
  }
}
