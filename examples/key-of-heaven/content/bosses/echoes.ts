import { type Attack, barrage, burst, charge, summon, swipe, volley } from "../../../shared/combat/attacks.ts"
import type { Enemy, Move } from "../../../shared/combat/enemy.ts"
import type { Arm } from "../../rules/arm.ts"
import { Hero } from "../../rules/hero.ts"
import { HERO } from "../tuning.ts"
import { WEAPON_IDS, type WeaponId } from "../weapons/index.ts"
import { anywhere, within } from "./boss.ts"

/** A weapon as an enemy uses it. Its size is a reach, or for the pistol a count of shots. */
type Echo = (size?: number) => Move

const FLAMES = { look: "ground-flames", damage: 6, lasts: 5 }
/** The chance, at each of its decisions, that a lesser enemy thinks of each weapon. */
const WHIM = 0.012
/** The reach that an echo's wind-up gives time to leave. A wider one lands later. */
const ESCAPABLE = 3

const ECHOES: Readonly<Record<WeaponId, Echo>> = {
  holy: (count = 6) =>
    within(
      2,
      12,
      [0.5, 0.7, 4],
      volley({
        look: "holy-bullet",
        count,
        spread: 14,
        stagger: 0.6 / count,
        speed: 13,
        shown: 5,
        damage: 9,
      }),
    ),
  "living-word": (reach = 2.7) =>
    within(0, 2.4, [0.45, 0.5, 2], swipe({ look: "slash", reach, arc: 150, damage: 15 })),
  lamp: (radius = 1.8) =>
    anywhere(
      [0.6, 0.4, 10],
      barrage({ look: "mine", count: 5, scatter: 5, radius, after: 1.4, damage: 20, knockback: 2 }),
    ),
  protection: (radius = 3.6) =>
    within(0, 3.4, [0.7, 0.6, 6], burst({ look: "sphere", radius, damage: 13, knockback: 3.5 })),
  freeze: (radius = 5.2) =>
    within(
      0,
      4.5,
      [0.95, 0.4, 11],
      burst({ look: "ice", radius, damage: 5, afflicts: [{ status: "hobbled", seconds: 3 }] }),
    ),
  scapegoat: () => anywhere([0.6, 0.4, 20], summon(["envy-image"], 3)),
  "death-penalty": (radius = 2) =>
    within(
      3,
      12,
      [0.85, 0.7, 8],
      barrage({ look: "explosion", radius, damage: 20, knockback: 1.5 }),
      barrage({ ...FLAMES, radius }),
    ),
  prayer: (radius = 3) =>
    anywhere([0.9, 0.5, 14], barrage({ look: "prayer-circle", radius, damage: 6, lasts: 10 })),
  "soul-reaper": (reach = 3.4) =>
    within(0, 3, [0.75, 0.9, 5], swipe({ look: "scythe", reach, arc: 220, damage: 32 })),
}

/** All but the one that needs a dash. */
const HELD = WEAPON_IDS.filter((id) => id !== "scapegoat")

export const ECHOED_DASH = within(3, 9, [0.45, 0.4, 5], charge({ length: 6, speed: 19, damage: 11 }))

/** Moves named after the hero's weapons, each of which is used only if he has that weapon. */
export function echoes(ids: readonly WeaponId[] = WEAPON_IDS): Record<string, Move> {
  return movesOf(ids, () => ({}))
}

/** Echoes that a lesser enemy uses now and then, at random. */
export function borrowed(): Record<string, Move> {
  return movesOf(HELD, (id) => ({ when: (enemy) => heroHas(enemy, id) && enemy.arena.random.chance(WHIM) }))
}

/** Echoes that are as wide, or fire as fast, as his upgrades and levels have made his own weapons. */
export function mirrored(ids: readonly WeaponId[] = HELD): Record<string, Move> {
  const trueTo = (id: WeaponId): Attack => ({
    warn(enemy, seconds) {
      const size = armOf(enemy, id)?.weapon.stats.get(id === "holy" ? "rate" : "reach") ?? ESCAPABLE
      const later = id === "holy" ? 0 : Math.max(0, size - ESCAPABLE) / HERO.speed
      for (const attack of ECHOES[id](size).attacks) attack.warn?.(enemy, seconds + later)
    },
  })
  return movesOf(ids, (id) => ({ attacks: [trueTo(id)] }))
}

function movesOf(ids: readonly WeaponId[], changes: (id: WeaponId) => Partial<Move>): Record<string, Move> {
  return Object.fromEntries(
    ids.map((id) => [id, { ...ECHOES[id](), when: (enemy: Enemy) => heroHas(enemy, id), ...changes(id) }]),
  )
}

function armOf({ arena }: Enemy, id: WeaponId): Arm | undefined {
  return arena.heroes.find((hero) => hero instanceof Hero)?.arsenal.arms[id]
}

function heroHas(enemy: Enemy, id: WeaponId): boolean {
  return armOf(enemy, id)?.owned ?? false
}
