// Lengths are in tiles, and times in seconds.
import type { Modifiers } from "@wickwork/stats"
import type { Power } from "../../shared/combat/enemy.ts"

export const TICK_RATE = 60

export const HERO = {
  radius: 0.32,
  speed: 5.4,
  health: 100,
  regeneration: 0.8,
  /** Safety after each hit, and on coming back at a checkpoint. */
  invulnerability: 0.6,
  secondChance: 2,
  /** A blow that would push him this far is heavy. A lighter one does not move him. */
  heavy: 1,
  smokesAfter: 5,
  /** A shot bends by up to this many degrees towards an enemy, so that eight directions are enough. */
  aimAssist: 10,
}

/** `famished` multiplies its recovery, in the hold of Beelzebub. */
export const FAITH = { max: 100, recovery: 30, delay: 0.6, famished: 0.5 }

/** What multiplies his speed, from each share of faith upwards. */
export const FAITH_BANDS = {
  spent: { from: 0, speed: 0.88 },
  failing: { from: "10%", speed: 0.91 },
  shaken: { from: "30%", speed: 0.94 },
  steady: { from: "50%", speed: 0.97 },
  strong: { from: "75%", speed: 1 },
  perfect: { from: "100%", speed: 1.04 },
} as const

/** `grace` is how long he stays untouchable after it. */
export const DASH = { length: 3.2, speed: 19, cost: 16, cooldown: 0.45, grace: 0.08 }

export const SHARD_HEALTH = 5
export const MINES = { chance: 0.02, most: 10 }

/** How near he must come. `touch` is for a seal, a drop and the exit. */
export const REACH = { touch: 0.85, shard: 1.35, checkpoint: 2.5 }

/** A larger ambush than `atOnce` rises in equal rounds, each when only `stragglers` are left of the last. */
export const AMBUSH = { atOnce: 16, stragglers: 2 }

/** For `safety` seconds after a climb, nothing hits him. The way back opens once he is `clear` of it. */
export const STAIRS = { safety: 1, clear: 2.5 }

/** Half the sides of the ground in view. Enemies are built a little outside it, and put away well outside. */
export const VIEW = { x: 16, y: 10, wake: 1, sleep: 5 }

export interface Track {
  /** The points from a level to the next. */
  curve(level: number): number
  maxLevel: number
  perLevel: Modifiers<"strength" | "maxHealth" | "maxFaith">
}

/** The first three grow with the worth of his kills, at different paces. `time` counts the seconds played. */
export const TRACKS = {
  strength: { curve: (level) => 30 + 22 * level, maxLevel: 50, perLevel: { strength: 1 } },
  health: { curve: (level) => 15 + 26 * level, maxLevel: 50, perLevel: { maxHealth: 6 } },
  faith: { curve: (level) => 55 + 24 * level, maxLevel: 50, perLevel: { maxFaith: 5 } },
  time: { curve: () => 600, maxLevel: 19, perLevel: { strength: 0.25, maxHealth: 1, maxFaith: 1 } },
} as const satisfies Record<string, Track>

export type TrackName = keyof typeof TRACKS

/** The percent that each point of strength adds to damage. */
export const STRENGTH_PERCENT = { blade: 4, other: 2 }

/** The kills from each level of a weapon's hidden mastery to the next, and what each takes off its cost. */
export const MASTERY = { kills: [10, 20, 40, 80, 120, 160], percent: 8 }

/** What multiplies enemies' health in each level. It leaps where an archfiend's upgrade makes the hero's damage leap. */
const TOUGHNESS = [
  ...[1, 1.2, 1.4, 1.6, 1.8, 2, 2.2, 2.4],
  ...[2.6, 2.8, 3, 3.2, 3.4, 3.6],
  // Greed has doubled the pistols' rate.
  ...[5.6, 6, 6.4, 6.8],
  // Envy has given him a second image.
  ...[9.2, 9.4, 9.6, 9.8],
  ...[10, 10.3, 10.6, 10.9, 11.2],
]

/** What multiplies their damage. It is higher in a level where fewer blows land, so that the harm done rises evenly. */
const FEROCITY = [
  ...[0.75, 1, 1.15, 1.4, 1.5, 1.7, 2.2, 2],
  // A kingdom, and then its castle.
  ...[3.4, 2.7, 4, 2.8, 3.9, 4.4, 4.6, 3.8, 5.8, 4.4, 4.9, 4.8, 6.4, 5.7],
  ...[6, 5.2, 4.8, 6.5, 7.4],
]

/** What multiplies the health and damage of all that lives in a level. */
export function powerOf(level: number): Power {
  const [health, damage] = [TOUGHNESS[level - 1], FEROCITY[level - 1]]
  if (!health || !damage) throw new RangeError(`There is no level ${level}`)
  return { health, damage }
}
