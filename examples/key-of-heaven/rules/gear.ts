import type { Experience } from "@wickwork/stats"
import { KEYS, type Key } from "../content/story/keys.ts"
import type { WeaponId } from "../content/weapons/index.ts"

/** All that the hero carries from level to level. It holds totals, so it outlives a change of balance. */
export interface Gear {
  /** The boss forms that he has killed, from which his weapons and upgrades follow. */
  defeated: string[]
  /** Each is a level's id and the shard's place in its map, as "drug-house 0". */
  shards: string[]
  /** The worth of all his kills. */
  worth: number
  seconds: number
  weapons: { [Id in WeaponId]?: { hits: number; kills: number } | undefined }
}

export function newGear(): Gear {
  return { defeated: [], shards: [], worth: 0, seconds: 0, weapons: {} }
}

/** Those that he holds of the four keys to the Holy of Holies. */
export function keysOf({ defeated }: Pick<Gear, "defeated">): Key[] {
  return KEYS.filter(({ keeper }) => defeated.includes(keeper))
}

/** All the points that an experience with this curve has taken in. */
export function totalOf({ level, points }: Experience, curve: (level: number) => number): number {
  let total = points
  for (let passed = 1; passed < level; passed++) total += curve(passed)
  return total
}
