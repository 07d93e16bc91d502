import type { EnemyKind } from "./enemies.ts"

export type Theme = "shrine" | "crypt"
export type ObstacleKind = "pillar" | "crate" | "rock" | "statue" | "brazier"

/** Tiles along each side of the floor. With the wall round it, the floor runs from 1 to `FLOOR + 1`. */
export const FLOOR = 13

export const OBSTACLES: Readonly<Record<Theme, readonly ObstacleKind[]>> = {
  shrine: ["pillar", "crate", "rock", "statue"],
  crypt: ["pillar", "pillar", "rock", "statue", "crate"],
}

export interface RoomRow {
  theme: Theme
  /** The threat in each wave. */
  waves: readonly number[]
  /** What the waves are drawn from. The first leads the first wave, so that a new enemy is met early. */
  enemies: readonly EnemyKind[]
  boss?: EnemyKind
}

/** What each room past the first adds to the health and damage of enemies. */
export const GROWTH = { health: 0.11, damage: 0.03 }
/** The next wave comes when this many enemies are left. */
export const STRAGGLERS = 1
/** The least distance from the hero at which a wave appears. */
export const SPAWN_GAP = 4

export const ROOMS: readonly RoomRow[] = [
  { theme: "shrine", waves: [3, 4.5, 5], enemies: ["slime", "skeleton"] },
  { theme: "shrine", waves: [4, 6, 6], enemies: ["bat", "slime", "skeleton"] },
  { theme: "shrine", waves: [5, 6, 7], enemies: ["bowman", "skeleton", "slime"] },
  { theme: "shrine", waves: [5, 7, 8], enemies: ["boar", "bat", "slime", "bowman"] },
  { theme: "shrine", waves: [6, 7, 8, 8], enemies: ["wisp", "skeleton", "bowman", "bat"] },
  { theme: "shrine", waves: [7, 8, 8, 9], enemies: ["boar", "slime", "skeleton", "bowman", "bat", "wisp"] },
  { theme: "shrine", waves: [], enemies: [], boss: "oni" },
  { theme: "crypt", waves: [7, 8, 9], enemies: ["hexer", "skeleton", "bat"] },
  { theme: "crypt", waves: [8, 9, 10], enemies: ["skeleton", "bowman", "wisp"] },
  { theme: "crypt", waves: [8, 9, 9, 10], enemies: ["boar", "hexer", "slime", "bat"] },
  { theme: "crypt", waves: [8, 9, 10, 10], enemies: ["wisp", "bat", "slime", "hexer"] },
  { theme: "crypt", waves: [9, 10, 10, 11], enemies: ["bowman", "boar", "skeleton", "wisp"] },
  {
    theme: "crypt",
    waves: [10, 11, 12, 13],
    enemies: ["hexer", "boar", "skeleton", "bowman", "bat", "wisp"],
  },
  { theme: "crypt", waves: [], enemies: [], boss: "lich" },
]
