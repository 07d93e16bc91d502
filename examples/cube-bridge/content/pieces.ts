import type { DecayRules } from "@wickwork/platforms"
import { MADE, SEA_LEVEL } from "./tuning.ts"

/** x runs right, y up and z ahead. */
export interface Vector {
  x: number
  y: number
  z: number
}

export interface Box {
  readonly min: Readonly<Vector>
  readonly max: Readonly<Vector>
}

/** A platform that belongs to the course, and comes back after it goes. */
export interface Ledge extends DecayRules {
  readonly box: Box
  readonly duration: number
}

/** A block that slides from side to side, and pushes the cube. */
export interface Piston {
  readonly box: Box
  /** How far it goes to each side. */
  readonly reach: number
  /** Seconds there and back. */
  readonly period: number
  /** How far through its period it begins, from 0 to 1. */
  readonly phase: number
}

/** A wall across the course, with one way through. */
export interface Wall {
  readonly opening: Box
  /** What is solid: the left side, the lintel and the right side. */
  readonly pieces: readonly Box[]
}

/** A place on the map: x, z, and a height, which is 0 if left out. */
export type Spot = readonly [x: number, z: number, y?: number]

/** A box whose top is centred on a spot. */
export function under([x, z, y = 0]: Spot, width: number, depth: number, height: number): Box {
  return {
    min: { x: x - width / 2, y: y - height, z: z - depth / 2 },
    max: { x: x + width / 2, y, z: z + depth / 2 },
  }
}

/** A pillar that rises out of the sea. */
export function island(spot: Spot, width: number, depth = width): Box {
  return under(spot, width, depth, (spot[2] ?? 0) - SEA_LEVEL)
}

export function slab(spot: Spot): Box {
  return under(spot, MADE.width, MADE.width, MADE.thickness)
}

/** Goes soon after it is touched. */
export function brittle(spot: Spot): Ledge {
  return { box: slab(spot), duration: 1.2, respawn: 2 }
}

/** Wears away only while the cube stands on it. */
export function soft(spot: Spot): Ledge {
  return { box: slab(spot), duration: 2.4, respawn: 2, decay: "standing" }
}

/** Comes and goes on its own. */
export function tidal(spot: Spot, duration: number): Ledge {
  return { box: slab(spot), duration, respawn: 1.2, decay: "creation" }
}

export function piston([x, z, y = 0]: Spot, period: number, phase = 0): Piston {
  return { box: under([x, z, y + 2], 2.6, 1.6, 2), reach: 3.2, period, phase }
}

const WALL = { halfWidth: 15, depth: 1.2, height: 3 }

/** Its opening is square, with the sill at the spot. */
export function wall([x, z, y = 0]: Spot, opening: number): Wall {
  const piece = (left: number, right: number, bottom: number): Box => ({
    min: { x: left, y: bottom, z: z - WALL.depth / 2 },
    max: { x: right, y: y + WALL.height, z: z + WALL.depth / 2 },
  })
  const left = x - opening / 2
  const right = x + opening / 2
  return {
    opening: under([x, z, y + opening], opening, WALL.depth, opening),
    pieces: [
      piece(-WALL.halfWidth, left, SEA_LEVEL),
      piece(left, right, y + opening),
      piece(right, WALL.halfWidth, SEA_LEVEL),
    ],
  }
}

/** The ground through a wall's opening, with room to stand on each side. */
export function sill([x, z, y = 0]: Spot, opening: number): Box[] {
  const porch = (side: number): Box => island([x, z + side * (WALL.depth / 2 + 1.2), y], 4, 2.4)
  return [porch(-1), island([x, z, y], opening, WALL.depth), porch(1)]
}
