import type { Random } from "@wickwork/core"
import type { Point } from "@wickwork/space"
import { rollPart } from "@wickwork/weapons"
import { PARTS, type Part, type PartSlot, type Rarity } from "../content/parts.ts"
import { OFFERS } from "../content/tuning.ts"
import { UPGRADE_IDS, UPGRADES, type UpgradeId } from "../content/upgrades/index.ts"
import type { Category } from "../content/upgrades/upgrade.ts"
import type { Hero } from "./hero.ts"

export type Loot = { kind: "heart" } | { kind: "part"; part: Part }

/** Something on the floor. While it is `underfoot`, the hero must step off before he can touch it again. */
export type Pickup = Loot & Point & { id: number; underfoot: boolean }

const SHARED: readonly Category[] = ["defensive", "movement"]

export function drawPart(random: Random, slots: readonly PartSlot[], weights: Record<Rarity, number>): Part {
  const slot = random.pick(slots)
  const { kind: name, rarity, modifiers } = rollPart(random, weights, PARTS[slot].drops)
  return { slot, name, rarity, modifiers }
}

/** Upgrades that the hero can still take. The first is from his own category, while any of that is left. */
export function drawOffers(random: Random, { role, powers }: Hero): UpgradeId[] {
  const isOwn = (id: UpgradeId) => UPGRADES[id].category === role.category
  const open = random.shuffle(
    UPGRADE_IDS.filter((id) => (isOwn(id) || SHARED.includes(UPGRADES[id].category)) && powers.canGain(id)),
  )
  return [...new Set([...open.filter(isOwn).slice(0, 1), ...open])].slice(0, OFFERS)
}

export function drawSpells(random: Random, count: number): UpgradeId[] {
  return random.shuffle(UPGRADE_IDS.filter((id) => UPGRADES[id].spell)).slice(0, count)
}
