import type { MonsterName } from "../../../examples/night-shift/content/monsters.ts"
import { planOf } from "../../../examples/night-shift/content/nights.ts"
import {
  Shift,
  type ShiftEvent,
  type ShiftInput,
  TICK_RATE,
} from "../../../examples/night-shift/rules/shift.ts"

export const ASLEEP = { alderman: 0, blink: 0, clapper: 0, dowager: 0 }

/** A night in which only the given monsters are awake. */
export function shiftWith(
  levels: Partial<Record<MonsterName, number>> = {},
  { seed = 1, blackout = true } = {},
) {
  return new Shift({ ...planOf({ kind: "custom", levels: { ...ASLEEP, ...levels } }), blackout }, seed)
}

export function play(shift: Shift, seconds: number, input: ShiftInput = {}): ShiftEvent[] {
  return Array.from({ length: Math.round(seconds * TICK_RATE) }, () => shift.tick(input)).flat()
}

export function playUntil(shift: Shift, done: () => boolean, input: ShiftInput = {}): ShiftEvent[] {
  const events: ShiftEvent[] = []
  while (!done()) {
    if (shift.outcome !== "playing") throw new Error(`The night was ${shift.outcome} first`)
    events.push(...shift.tick(input))
  }
  return events
}

/** Plays a whole night behind shut doors and a lit entrance, with power that never fails. */
export function playInSafety(levels: Partial<Record<MonsterName, number>>, seed: number) {
  const shift = shiftWith(levels, { seed, blackout: false })
  shift.tick({ leftDoor: true, rightDoor: true, light: true })
  return playUntil(shift, () => shift.outcome === "won", { light: true })
}
