import type { MonsterName } from "./monsters.ts"

/** All that tells one night from another. */
export interface NightPlan {
  /** Each monster's aggression at 22:00, from 0 to 20. */
  readonly levels: Readonly<Record<MonsterName, number>>
  /** What each monster gains an hour. One at level 0 sleeps all night. */
  readonly perHour: number
  /** Whether running out of power opens the doors and kills the light. */
  readonly blackout: boolean
}

export const HOURS = { from: 22, to: 6, duration: 480 } as const

/** Percent of the night's power, a second. */
export const DRAWS = { leftDoor: 0.8, rightDoor: 0.8, light: 0.8 } as const
export const LOW_POWER = 20

/** The chance that a monster gives up after an attack is stopped. */
export const RETREAT = 0.6

export const CLASSIC: NightPlan = {
  levels: { alderman: 6, blink: 5, clapper: 5, dowager: 0 },
  perHour: 0.5,
  blackout: false,
}

export const WEEK: readonly NightPlan[] = [
  { levels: { alderman: 5, blink: 4, clapper: 4, dowager: 0 }, perHour: 0.5, blackout: true },
  { levels: { alderman: 7, blink: 6, clapper: 6, dowager: 0 }, perHour: 0.5, blackout: true },
  { levels: { alderman: 7, blink: 7, clapper: 6, dowager: 2 }, perHour: 0.5, blackout: true },
  { levels: { alderman: 8, blink: 8, clapper: 7, dowager: 5 }, perHour: 0.5, blackout: true },
  { levels: { alderman: 9, blink: 9, clapper: 9, dowager: 7 }, perHour: 0.5, blackout: true },
]

/** A night that the player picks on the title screen. */
export type Mode =
  | { readonly kind: "classic" }
  | { readonly kind: "week"; readonly night: number }
  | { readonly kind: "custom"; readonly levels: NightPlan["levels"] }

export function planOf(mode: Mode): NightPlan {
  if (mode.kind === "classic") return CLASSIC
  if (mode.kind === "custom") return { levels: mode.levels, perHour: 0, blackout: true }
  const plan = WEEK[mode.night - 1]
  if (!plan) throw new RangeError(`The week has nights 1 to ${WEEK.length}, got ${mode.night}`)
  return plan
}

export function nameOf(mode: Mode): string {
  if (mode.kind === "week") return `Night ${mode.night}`
  return mode.kind === "classic" ? "Classic night" : "Custom night"
}
