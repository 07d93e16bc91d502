import type { Platformer, Point, Space, TilePosition } from "@wickwork/space"
import { BODY, TICK_RATE, TILE } from "../content/tuning.ts"
import { moveBody, type PlayerInput } from "../rules/input.ts"
import { feetOf, isSameTile, isSpot, spotOf } from "./spots.ts"

/** A short move from one spot to another. */
export interface Manoeuvre {
  /** The column to steer for, counted from where it begins. */
  readonly across: number
  /** Jump at once, or from the far edge of the tile. */
  readonly jump?: "now" | "late"
  readonly climb?: -1 | 1
}

/** A manoeuvre as it turned out. */
export interface Attempt {
  readonly to: TilePosition
  /** About how many ticks it takes to the middle of `to`. */
  readonly cost: number
  /** Each tick's input, and where the body was when it was given. */
  readonly steps: readonly (Point & { readonly input: PlayerInput })[]
}

const LONGEST_JUMP = 4
const MOST_TICKS = 3 * TICK_RATE
/** Ticks added to a jump's cost, so that the bot walks when that is as good. */
const JUMP_COST = 8

/** The manoeuvres that could lead somewhere new from a spot. */
export function manoeuvresFrom(space: Space, { column, row }: TilePosition): Manoeuvre[] {
  const manoeuvres: Manoeuvre[] = []
  const below = space.tile(column, row + 1)
  if (space.tile(column, row) === "ladder") manoeuvres.push({ across: 0, climb: -1 })
  if (below === "ladder" || below === "oneWay") manoeuvres.push({ across: 0, climb: 1 })
  const hasLedge = (across: number) =>
    [1, 2].some((up) => {
      const tile = { column: column + across, row: row - up }
      return isSpot(space, tile) && space.tile(tile.column, tile.row) !== "ladder"
    })
  if (hasLedge(0)) manoeuvres.push({ across: 0, jump: "now" })

  for (const side of [-1, 1]) {
    manoeuvres.push({ across: side })
    const next = { column: column + side, row }
    const atEdge = !isSpot(space, next) && space.tile(next.column, row) !== "solid"
    for (let tiles = 1; tiles <= LONGEST_JUMP; tiles++) {
      const across = side * tiles
      if (atEdge && tiles > 1) manoeuvres.push({ across }, { across, jump: "late" })
      if (hasLedge(across) || (atEdge && tiles > 1)) manoeuvres.push({ across, jump: "now" })
    }
  }
  return manoeuvres
}

/** The tilt of the stick that brings a body to rest in the middle of a column. */
export function steer(body: Platformer, column: number): number {
  const braking = (body.velocityX * Math.abs(body.velocityX)) / (2 * BODY.acceleration)
  const gap = (column + 0.5) * TILE - body.x - braking
  return Math.abs(gap) < 0.5 ? 0 : Math.max(-1, Math.min(gap / 8, 1))
}

/** Plays a manoeuvre on a stand-in body, with the game's own movement. It is `undefined` if it goes nowhere. */
export function attempt(body: Platformer, from: TilePosition, manoeuvre: Manoeuvre): Attempt | undefined {
  const { across, jump, climb = 0 } = manoeuvre
  const steps: Attempt["steps"][number][] = []
  const pastMiddle = () => (body.x - (from.column + 0.5) * TILE) * Math.sign(across)
  let jumped = false

  while (steps.length < MOST_TICKS) {
    const takesOff = !jumped && (jump === "now" || (jump === "late" && pastMiddle() >= TILE / 2))
    if (takesOff) jumped = true
    const move = body.climbing && climb !== 0 ? 0 : steer(body, from.column + across)
    const input: PlayerInput = { move, climb, jump: takesOff, jumpHeld: jumped }
    const { x, y } = body
    steps.push({ x, y, input })
    moveBody(body, input)

    const to = spotOf(body)
    if (!to) continue
    if (isSameTile(to, from)) {
      if (body.landed || (body.x === x && body.y === y && !body.climbing)) return undefined
      continue
    }
    // Going down, it is in the next tile long before it is level with that tile's floor.
    const aboveFloor = (to.row + 1) * TILE - feetOf(body)
    if (body.climbing && climb > 0 && aboveFloor > BODY.climbSpeed / TICK_RATE) continue
    const toMiddle = (Math.abs((to.column + 0.5) * TILE - body.x) / BODY.speed) * TICK_RATE
    return { to, steps, cost: steps.length + toMiddle + (jumped ? JUMP_COST : 0) }
  }
  return undefined
}
