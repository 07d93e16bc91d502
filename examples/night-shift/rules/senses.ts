import { PLACES, type PlaceName } from "../content/building.ts"
import type { MonsterName } from "../content/monsters.ts"
import type { Shift } from "./shift.ts"

export interface Sighting {
  readonly monster: MonsterName
  /** How far it has wound up, from 0 to 1. */
  readonly windUp: number
}

/** What the monitor shows: the monsters on the chosen camera, or nothing in a blackout. */
export function onCamera(shift: Shift): Sighting[] {
  if (shift.power.blackedOut) return []
  return shift.monsters
    .at(shift.camera)
    .map((monster) => ({ monster, windUp: shift.monsters.windUpOf(monster) }))
}

export interface Bearing {
  readonly direction: "left" | "ahead" | "right"
  readonly distance: "close" | "near" | "far"
}

/** Where a sound from a place seems to come from. No two places sound alike. */
export function bearingOf(place: PlaceName): Bearing {
  const { x, y } = PLACES[place].at
  const metres = Math.hypot(x, y)
  return {
    direction: x === 0 ? "ahead" : x < 0 ? "left" : "right",
    distance: metres < 5 ? "close" : metres < 12 ? "near" : "far",
  }
}
