import { charge, leap, swipe, volley } from "../../shared/combat/attacks.ts"
import type { EnemyRow } from "../../shared/combat/enemy.ts"
import { fromBehind, whileRecovering, whileWindingUp } from "../../shared/combat/senses.ts"
import type { Status } from "../../shared/combat/statuses.ts"
import { chase, followScent, goToLastSeen, orbit, returnToPost } from "../../shared/combat/steering.ts"
import { HERO } from "./tuning.ts"

export interface Monster extends EnemyRow {
  /** The points that its death gives towards the hero's levels. */
  worth: number
  /** The form that rises where this one falls. */
  becomes?: string
  /** For a copy, the kind whose sprite it borrows. */
  copyOf?: string
  /** What the hero suffers for as long as he fights this form. */
  curse?: Status
  /** Whether the level turns black as this form rises, and stays so. */
  blackens?: boolean
  /** Whether the lesser enemies of its level borrow the hero's weapons. */
  spreadsEnvy?: boolean
}

/** A speed, as a share of the hero's. */
export const pace = (share: number): number => HERO.speed * share

export const POISON = { status: "poisoned", seconds: 10 } as const

export const EARTH_ENEMIES = {
  zombie: {
    name: "Zombie",
    worth: 2,
    health: 50,
    speed: pace(0.42),
    radius: 0.36,
    steering: chase(1),
    senses: { sight: 8, memory: 6, whenLost: goToLastSeen },
    weakSpot: { name: "spine", factor: 2, isOpen: fromBehind },
    moves: {
      claw: {
        range: [0, 1.6],
        windUp: 0.5,
        recovery: 0.55,
        cooldown: 0.8,
        attacks: [swipe({ reach: 1.9, arc: 120, damage: 11 })],
      },
      lurch: {
        range: [2, 3.6],
        windUp: 0.55,
        recovery: 0.8,
        cooldown: 4,
        attacks: [charge({ length: 3.6, speed: 9, damage: 9 })],
      },
    },
  },
  lycan: {
    name: "Lycan",
    worth: 5,
    strong: true,
    health: 80,
    speed: pace(0.95),
    radius: 0.42,
    steering: chase(1.2),
    senses: { sight: 11, memory: 12, whenLost: followScent },
    weakSpot: { name: "belly", factor: 2, isOpen: whileRecovering },
    moves: {
      pounce: {
        range: [2.2, 6],
        windUp: 0.4,
        recovery: 1,
        cooldown: 2.6,
        attacks: [leap({ length: 6, radius: 1.2, airTime: 0.3, damage: 16, knockback: 1.4 })],
      },
      maul: {
        range: [0, 1.7],
        windUp: 0.42,
        recovery: 0.5,
        cooldown: 1,
        attacks: [swipe({ reach: 2, arc: 100, damage: 12 })],
      },
    },
  },
  vampire: {
    name: "Vampire",
    worth: 5,
    strong: true,
    health: 95,
    speed: pace(0.6),
    radius: 0.36,
    steering: chase(1.4),
    senses: { sight: 10, memory: 9, whenLost: goToLastSeen },
    weakSpot: { name: "heart", factor: 2, isOpen: whileWindingUp },
    moves: {
      bite: {
        range: [0, 4.4],
        windUp: 0.5,
        recovery: 0.8,
        cooldown: 1.4,
        attacks: [charge({ length: 4.8, speed: 15, damage: 9, afflicts: [POISON] })],
      },
    },
  },
  goon: {
    name: "Satanic goon",
    worth: 3,
    health: 45,
    speed: pace(0.55),
    radius: 0.34,
    steering: orbit(3.5, 7.5, 0.6),
    senses: { sight: 10, memory: 4, whenLost: returnToPost },
    weakSpot: { name: "back", factor: 2, isOpen: fromBehind },
    moves: {
      shoot: {
        range: [0, 9],
        windUp: 0.55,
        recovery: 0.6,
        cooldown: 1.4,
        attacks: [
          volley({ look: "bullet", count: 3, spread: 16, stagger: 0.1, speed: 10, shown: 4, damage: 9 }),
        ],
      },
    },
  },
} satisfies Record<string, Monster>
