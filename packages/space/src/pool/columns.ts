import { checkNumber } from "@wickwork/core"
import type { ItemNumbers } from "./options.ts"

// Where each number is in an item's row. The game's own follow them.
export const X = 0
export const Y = 1
export const VELOCITY_X = 2
export const VELOCITY_Y = 3
export const RADIUS = 4
export const LIFETIME = 5
export const TEAM = 6
export const PIERCE = 7
export const BOUNCES = 8
export const FRAME = 9
export const ROTATION = 10
export const SPIN = 11
export const SCALE = 12
export const TINT = 13
export const OPACITY = 14
/** How far it went and turned in the last step, for drawing between ticks. */
export const MOVED_X = 15
export const MOVED_Y = 16
export const TURNED = 17
export const FIRST_OWN = 18

/** Bounds what a game may write. */
export const LARGEST = 1e15
/** Bounds what a save may hold, which steps can carry past what a game may write. */
const LARGEST_SAVED = 1e100

/** One of the numbers of a row, and what it may be. */
export interface Column {
  readonly name: string
  readonly at: number
  readonly initial: number
  readonly min: number
  readonly max: number
  readonly whole: boolean
}

function column(at: number, initial: number, min = -LARGEST, max = LARGEST, whole = false) {
  return { at, initial, min, max, whole }
}

const BUILT_IN = {
  x: column(X, 0),
  y: column(Y, 0),
  velocityX: column(VELOCITY_X, 0),
  velocityY: column(VELOCITY_Y, 0),
  radius: column(RADIUS, 0, 0),
  lifetime: column(LIFETIME, 10, 0, Infinity),
  team: column(TEAM, 0),
  pierce: column(PIERCE, 0, 0, Infinity, true),
  bounces: column(BOUNCES, 0, 0, Infinity, true),
  frame: column(FRAME, 0, 0),
  rotation: column(ROTATION, 0),
  spin: column(SPIN, 0),
  scale: column(SCALE, 1),
  tint: column(TINT, 0xffffff, 0, 0xffffff, true),
  opacity: column(OPACITY, 1, 0, 1),
} satisfies Record<keyof ItemNumbers, unknown>
const HIDDEN = { movedX: column(MOVED_X, 0), movedY: column(MOVED_Y, 0), turned: column(TURNED, 0) }
const RESERVED = ["alive", "aim", "speed"]

/** Every column of a pool with these fields, in the order of a row. */
export function columnsWith(fields: Record<string, number>): Column[] {
  const columns = Object.entries({ ...BUILT_IN, ...HIDDEN }).map(([name, rule]) => ({ name, ...rule }))
  for (const [name, initial] of Object.entries(fields)) {
    if (name in BUILT_IN || name in HIDDEN || RESERVED.includes(name)) {
      throw new RangeError(`A field cannot be called "${name}": items already use that name`)
    }
    checkNumber(name, initial)
    columns.push({ name, ...column(columns.length, initial, -Number.MAX_VALUE, Number.MAX_VALUE) })
  }
  return columns
}

export function isHidden({ name }: Column): boolean {
  return name in HIDDEN
}

export function fits({ min, max, whole }: Column, value: unknown): value is number {
  return typeof value === "number" && value >= min && value <= max && (!whole || Math.floor(value) === value)
}

/** Copies a number from a game's options to a row, if it fits. */
export function copyNumber(from: Partial<ItemNumbers>, column: Column, row: Float64Array): boolean {
  const { name, at } = column
  let value: number
  // Reading a fraction by a computed name allocates, so those that usually hold one are spelt out.
  if (at === X) value = numberOrNaN(from.x)
  else if (at === Y) value = numberOrNaN(from.y)
  else if (at === VELOCITY_X) value = numberOrNaN(from.velocityX)
  else if (at === VELOCITY_Y) value = numberOrNaN(from.velocityY)
  else if (at === RADIUS) value = numberOrNaN(from.radius)
  else if (at === LIFETIME) value = numberOrNaN(from.lifetime)
  else if (at === ROTATION) value = numberOrNaN(from.rotation)
  else value = numberOrNaN(from[name as keyof ItemNumbers])
  if (!fits(column, value)) return false
  row[at] = value
  return true
}

/** Adding 0 turns -0 into 0, as a save would. */
function numberOrNaN(value: unknown): number {
  return typeof value === "number" ? value + 0 : Number.NaN
}

export function fitsSave(column: Column, value: unknown): boolean {
  return fits(
    column.min === -LARGEST ? { ...column, min: -LARGEST_SAVED, max: LARGEST_SAVED } : column,
    value,
  )
}
