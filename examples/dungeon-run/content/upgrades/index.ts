import { DEFENSIVE } from "./defensive.ts"
import { MAGIC } from "./magic.ts"
import { MELEE } from "./melee.ts"
import { MOVEMENT } from "./movement.ts"
import { RANGED } from "./ranged.ts"
import type { Category, Upgrade } from "./upgrade.ts"

export type UpgradeId = keyof (typeof MELEE &
  typeof RANGED &
  typeof MAGIC &
  typeof DEFENSIVE &
  typeof MOVEMENT)

export interface UpgradeRow extends Upgrade {
  id: UpgradeId
  icon: UpgradeId
  category: Category
  limit: number
}

const BY_CATEGORY = { melee: MELEE, ranged: RANGED, magic: MAGIC, defensive: DEFENSIVE, movement: MOVEMENT }

export const UPGRADES = Object.fromEntries(
  Object.entries(BY_CATEGORY).flatMap(([category, entries]) =>
    Object.entries<Upgrade>(entries).map(([id, entry]) => [
      id,
      { id, icon: id, category, limit: 1, ...entry },
    ]),
  ),
) as Readonly<Record<UpgradeId, UpgradeRow>>

export const UPGRADE_IDS = Object.keys(UPGRADES) as UpgradeId[]
