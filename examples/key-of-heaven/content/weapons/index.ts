import { DEATH_PENALTY, HOLY, LAMP, LIVING_WORD, SOUL_REAPER } from "./arms.ts"
import { FREEZE, PRAYER, PROTECTION, SCAPEGOAT } from "./miracles.ts"
import type { WeaponRow } from "./weapon.ts"

export const WEAPON_IDS = [
  "holy",
  "living-word",
  "lamp",
  "protection",
  "freeze",
  "scapegoat",
  "death-penalty",
  "prayer",
  "soul-reaper",
] as const

export type WeaponId = (typeof WEAPON_IDS)[number]

export const WEAPONS: Readonly<Record<WeaponId, WeaponRow>> = {
  holy: HOLY,
  "living-word": LIVING_WORD,
  lamp: LAMP,
  protection: PROTECTION,
  freeze: FREEZE,
  scapegoat: SCAPEGOAT,
  "death-penalty": DEATH_PENALTY,
  prayer: PRAYER,
  "soul-reaper": SOUL_REAPER,
}

/** What the number keys select, from 1. */
export const NUMBER_KEYS: readonly WeaponId[] = [
  "holy",
  "protection",
  "freeze",
  "death-penalty",
  "prayer",
  "living-word",
  "soul-reaper",
]

/** What is in each hand at the start of a level. */
export const FIRST_IN_HAND = {
  gun: "holy",
  blade: "living-word",
  mine: "lamp",
  dash: "scapegoat",
} as const satisfies Record<WeaponRow["hand"], WeaponId>
