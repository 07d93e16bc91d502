import type { Attack } from "../../../shared/combat/attacks.ts"
import type { Move } from "../../../shared/combat/enemy.ts"
import { fromBehind } from "../../../shared/combat/senses.ts"

/** What all bosses have. At half health they speed up, and add the moves of phase 2. */
export const BOSS = {
  worth: 40,
  strong: true,
  radius: 0.48,
  boss: { enragesAt: 0.5 },
  regeneration: 0.002,
  weakSpot: { name: "back", factor: 1.5, isOpen: fromBehind },
} as const

export const ARCHFIEND = { ...BOSS, worth: 60 } as const

type Timing = readonly [windUp: number, recovery: number, cooldown: number]

/** A move that is used at any distance, and whether or not the hero hides. */
export function anywhere([windUp, recovery, cooldown]: Timing, ...attacks: Attack[]): Move {
  return { range: [0, Infinity], blind: true, windUp, recovery, cooldown, attacks }
}

/** A move that needs the hero in sight, and between two distances. */
export function within(least: number, most: number, timing: Timing, ...attacks: Attack[]): Move {
  return { ...anywhere(timing, ...attacks), range: [least, most], blind: false }
}

export function enraged(move: Move): Move {
  return { ...move, phase: 2 }
}

/** A move that takes the whole floor, and so waits until all that the boss has begun is over. */
export function setPiece(timing: Timing, ...attacks: Attack[]): Move {
  return {
    ...anywhere(timing, ...attacks),
    when: ({ arena, id }) => ![...arena.zones].some(({ plan }) => plan.owner === id),
  }
}
