import type { Modifiers } from "@wickwork/stats"
import type { PartRecipe, WeaponStat } from "@wickwork/weapons"

export type PartSlot =
  "blade" | "guard" | "grip" | "limbs" | "string" | "arrowhead" | "crystal" | "shaft" | "charm"
export type Rarity = "common" | "rare" | "epic"
export type ExtraStat = "reach" | "projectileSpeed" | "spellPower"
export type PartStat = WeaponStat | ExtraStat

/** A part in a weapon or on the floor. Its slot is also its icon. */
export interface Part {
  slot: PartSlot
  name: string
  rarity: Rarity
  modifiers: Modifiers<PartStat>
}

export const PART_STATS: Readonly<Record<PartStat, { label: string; lowerIsBetter?: true }>> = {
  damage: { label: "Damage" },
  rate: { label: "Attacks a second" },
  cost: { label: "Energy cost", lowerIsBetter: true },
  knockback: { label: "Knockback" },
  reach: { label: "Reach" },
  projectiles: { label: "Projectiles" },
  projectileSpeed: { label: "Projectile speed" },
  spread: { label: "Spread", lowerIsBetter: true },
  spellPower: { label: "Spell power" },
}

type Recipe = PartRecipe<PartStat, Rarity>

interface SlotRow {
  first: { name: string; modifiers: Modifiers<PartStat> }
  /** What can drop, by name. */
  drops: Readonly<Record<string, Recipe>>
}

const common = (modifiers: Recipe["modifiers"]): Recipe => ({ rarity: "common", modifiers })
const rare = (modifiers: Recipe["modifiers"]): Recipe => ({ rarity: "rare", modifiers })
const epic = (modifiers: Recipe["modifiers"]): Recipe => ({ rarity: "epic", modifiers })

export const PARTS: Readonly<Record<PartSlot, SlotRow>> = {
  blade: {
    first: { name: "Worn Blade", modifiers: { damage: 9, knockback: 0.2, cost: 4, rate: 2.4, reach: 1.7 } },
    drops: {
      "Steel Blade": common({ damage: [10, 12], knockback: 0.2, cost: 4, rate: 2.4, reach: 1.75 }),
      "Short Blade": common({ damage: [7, 9], knockback: 0.1, cost: 2, rate: 3.2, reach: 1.5 }),
      "Field Blade": rare({ damage: [18, 21], knockback: 0.6, cost: 7, rate: 1.7, reach: 2.3 }),
      "Folded Blade": rare({ damage: [13, 15], knockback: 0.2, cost: 4, rate: 2.5, reach: 1.8 }),
      "Moonlit Blade": epic({ damage: [15, 18], knockback: 0.3, cost: 4, rate: 2.7, reach: 2.1 }),
    },
  },
  guard: {
    first: { name: "Plain Guard", modifiers: { damage: 1, knockback: 0.2, cost: 1 } },
    drops: {
      "Iron Guard": common({ damage: [2, 3], knockback: 0.5, cost: 2 }),
      "Pierced Guard": common({ damage: [1, 2], knockback: 0.1, cost: 0 }),
      "Horned Guard": rare({ damage: [3, 5], knockback: 0.3, cost: 1 }),
      "Dragon Guard": epic({ damage: { add: 3, percent: [20, 30] }, knockback: 0.4, cost: 1 }),
    },
  },
  grip: {
    first: { name: "Cloth Grip", modifiers: { damage: 1, knockback: 0.1, cost: 1 } },
    drops: {
      "Cord Grip": common({ damage: 1, knockback: 0.1, cost: 1, rate: { percent: [8, 14] } }),
      "Long Grip": common({ damage: 2, knockback: 0.2, cost: 1, reach: 0.25 }),
      "Rayskin Grip": rare({ damage: 2, knockback: 0.1, cost: 0, rate: { percent: [12, 20] } }),
      "Master's Grip": epic({ damage: 3, knockback: 0.1, cost: -1, rate: { percent: [20, 28] }, reach: 0.2 }),
    },
  },
  limbs: {
    first: { name: "Ash Limbs", modifiers: { damage: 6, knockback: 0.15, cost: 3, rate: 2.6 } },
    drops: {
      "Yew Limbs": common({ damage: [7, 9], knockback: 0.15, cost: 3, rate: 2.6 }),
      "Short Limbs": common({ damage: [4, 5], knockback: 0.05, cost: 2, rate: 3.5 }),
      "War Limbs": rare({ damage: [17, 20], knockback: 0.6, cost: 6, rate: 1.8 }),
      "Horn Limbs": rare({ damage: [10, 12], knockback: 0.2, cost: 3, rate: 2.7 }),
      "Twin Limbs": epic({ damage: [4, 6], knockback: 0.1, cost: 5, rate: 2.6, projectiles: 1, spread: 8 }),
    },
  },
  string: {
    first: { name: "Hemp String", modifiers: { damage: 1, knockback: 0.05, cost: 1, projectileSpeed: 14 } },
    drops: {
      "Gut String": common({ damage: [2, 3], knockback: 0.1, cost: 1, projectileSpeed: 16 }),
      "Waxed String": common({ damage: 1, cost: 0, projectileSpeed: 15, rate: { percent: [5, 10] } }),
      "Silk String": rare({ damage: 2, cost: 0, projectileSpeed: 18, rate: { percent: [12, 20] } }),
      "Storm String": epic({ damage: 3, cost: 0, projectileSpeed: 22, rate: { percent: [22, 30] } }),
    },
  },
  arrowhead: {
    first: { name: "Flint Head", modifiers: { damage: 4, knockback: 0.15, cost: 1, spread: 2 } },
    drops: {
      "Iron Head": common({ damage: [5, 6], knockback: 0.15, cost: 1, spread: 2 }),
      "Blunt Head": common({ damage: [4, 5], knockback: 0.7, cost: 1, spread: 3 }),
      "Barbed Head": rare({ damage: [7, 9], knockback: 0.15, cost: 1, spread: 2 }),
      "Star-iron Head": epic({ damage: { add: 7, percent: [20, 30] }, knockback: 0.3, cost: 1 }),
    },
  },
  crystal: {
    first: { name: "Cloudy Crystal", modifiers: { damage: 4, knockback: 0.1, cost: 3, rate: 2.4 } },
    drops: {
      Quartz: common({
        damage: [5, 6],
        knockback: 0.1,
        cost: 3,
        rate: 2.4,
        spellPower: { percent: [5, 10] },
      }),
      Amethyst: rare({
        damage: [5, 7],
        knockback: 0.1,
        cost: 3,
        rate: 2.4,
        spellPower: { percent: [20, 30] },
      }),
      Prism: rare({ damage: [2, 3], cost: 5, rate: 2.2, projectiles: 2, spread: 26 }),
      Sunstone: epic({
        damage: [8, 9],
        knockback: 0.2,
        cost: 3,
        rate: 2.5,
        spellPower: { percent: [35, 45] },
      }),
    },
  },
  shaft: {
    first: {
      name: "Pine Shaft",
      modifiers: { damage: 1, knockback: 0.1, cost: 1, reach: 8, projectileSpeed: 11 },
    },
    drops: {
      "Oak Shaft": common({ damage: [2, 3], knockback: 0.3, cost: 1, reach: 8, projectileSpeed: 12 }),
      "Bamboo Shaft": common({
        damage: 1,
        cost: 0,
        reach: 9,
        projectileSpeed: 13,
        rate: { percent: [10, 18] },
      }),
      "Ebony Shaft": rare({
        damage: 3,
        cost: 1,
        reach: 10,
        projectileSpeed: 14,
        spellPower: { percent: [10, 16] },
      }),
      "Sacred Shaft": epic({
        damage: 4,
        cost: 0,
        reach: 12,
        projectileSpeed: 16,
        spellPower: { percent: [20, 28] },
      }),
    },
  },
  charm: {
    first: { name: "Paper Charm", modifiers: { damage: 1, knockback: 0.05, cost: 1 } },
    drops: {
      "Bell Charm": common({ damage: 1, knockback: 0.4, cost: 0 }),
      "Bone Charm": common({ damage: 2, knockback: 0.05, cost: 1, spellPower: { percent: [5, 10] } }),
      "Fox Charm": rare({
        damage: 2,
        cost: 0,
        rate: { percent: [10, 15] },
        spellPower: { percent: [12, 18] },
      }),
      "Jade Charm": epic({ damage: 3, knockback: 0.1, cost: 0, spellPower: { percent: [28, 36] } }),
    },
  },
}
