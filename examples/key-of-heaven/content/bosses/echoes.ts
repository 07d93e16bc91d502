import { barrage, burst, charge, summon, swipe, volley } from "../../../shared/combat/attacks.ts"
import type { Enemy, Move } from "../../../shared/combat/enemy.ts"
import { Hero } from "../../rules/hero.ts"
import { WEAPON_IDS, type WeaponId } from "../weapons/index.ts"
import { anywhere, within } from "./boss.ts"

const FLAMES = { look: "ground-flames", damage: 6, lasts: 5 }

/** Each of the hero's weapons, as an enemy uses it. */
const ECHOES: Readonly<Record<WeaponId, Move>> = {
  holy: within(
    2,
    12,
    [0.5, 0.7, 4],
    volley({ look: "holy-bullet", count: 6, spread: 14, stagger: 0.1, speed: 13, shown: 5, damage: 9 }),
  ),
  "living-word": within(0, 2.4, [0.45, 0.5, 2], swipe({ look: "slash", reach: 2.7, arc: 150, damage: 15 })),
  lamp: anywhere(
    [0.6, 0.4, 10],
    barrage({ look: "mine", count: 5, scatter: 5, radius: 1.8, after: 1.4, damage: 20, knockback: 2 }),
  ),
  protection: within(
    0,
    3.4,
    [0.7, 0.6, 6],
    burst({ look: "sphere", radius: 3.6, damage: 13, knockback: 3.5 }),
  ),
  freeze: within(
    0,
    4.5,
    [0.95, 0.4, 11],
    burst({ look: "ice", radius: 5.2, damage: 5, afflicts: [{ status: "hobbled", seconds: 3 }] }),
  ),
  scapegoat: anywhere([0.6, 0.4, 20], summon(["envy-image"], 3)),
  "death-penalty": within(
    3,
    12,
    [0.85, 0.7, 8],
    barrage({ look: "explosion", radius: 2, damage: 20, knockback: 1.5 }),
    barrage({ ...FLAMES, radius: 2 }),
  ),
  prayer: anywhere([0.9, 0.5, 14], barrage({ look: "prayer-circle", radius: 3, damage: 6, lasts: 10 })),
  "soul-reaper": within(0, 3, [0.75, 0.9, 5], swipe({ look: "scythe", reach: 3.4, arc: 220, damage: 32 })),
}

export const ECHOED_DASH = within(3, 9, [0.45, 0.4, 5], charge({ length: 6, speed: 19, damage: 11 }))

/** Moves named after the hero's weapons, each of which is used only if he has that weapon. */
export function echoes(ids: readonly WeaponId[] = WEAPON_IDS): Record<string, Move> {
  const heroHas = ({ arena }: Enemy, id: WeaponId) =>
    arena.heroes.some((hero) => hero instanceof Hero && hero.arsenal.arms[id].owned)
  return Object.fromEntries(
    ids.map((id) => [id, { ...ECHOES[id], when: (enemy: Enemy) => heroHas(enemy, id) }]),
  )
}
