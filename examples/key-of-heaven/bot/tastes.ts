import type { Enemy } from "../../shared/combat/enemy.ts"
import { distance } from "../../shared/combat/geometry.ts"
import { DASH } from "../content/tuning.ts"
import type { WeaponId } from "../content/weapons/index.ts"
import type { Hero } from "../rules/hero.ts"

interface Scene {
  target: Enemy
  gap: number
  /** How many who are alert and can move are within a distance. */
  crowd(within: number): number
  /** Whether a weapon has a level to earn, and so is worth a poorer occasion. */
  isLearning(id: WeaponId): boolean
}

/** When each gun is worth its faith, best first. */
const OCCASIONS: readonly [WeaponId, (scene: Scene) => boolean][] = [
  ["freeze", ({ crowd }) => crowd(5) >= 4],
  ["protection", ({ crowd, isLearning }) => crowd(3) >= (isLearning("protection") ? 2 : 3)],
  ["prayer", ({ target, gap, crowd }) => (target.row.boss ? gap < 3 : crowd(4) >= 2)],
  ["death-penalty", ({ target, gap }) => target.strong && gap > 2.5],
]

/** The gun to have in hand. It keeps enough faith back for two dashes. */
export function chooseGun(hero: Hero, target: Enemy): WeaponId {
  const active = hero.arena.enemies.filter((enemy) => enemy.alert && !enemy.statuses.has("frozen"))
  const scene: Scene = {
    target,
    gap: distance(hero, target),
    crowd: (within) => active.filter((enemy) => distance(hero, enemy) <= within).length,
    isLearning: (id) => hero.arsenal.arms[id].experience.progress < 1,
  }
  const [choice] = OCCASIONS.find(([id, suits]) => {
    const { owned, weapon } = hero.arsenal.arms[id]
    return (
      owned &&
      !weapon.blockedBy &&
      hero.faith.canSpend(weapon.stats.get("cost") + DASH.cost * 2) &&
      suits(scene)
    )
  }) ?? ["holy"]
  return choice
}

/** The scythe is for the strong, while it leaves faith for a dash. */
export function chooseBlade(hero: Hero, target: Enemy): WeaponId {
  const { owned, weapon } = hero.arsenal.arms["soul-reaper"]
  const isWorthIt = owned && target.strong && hero.faith.canSpend(weapon.stats.get("cost") + DASH.cost)
  return isWorthIt ? "soul-reaper" : "living-word"
}
