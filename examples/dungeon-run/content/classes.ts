import type { PartSlot } from "./parts.ts"
import type { Category } from "./upgrades/upgrade.ts"

export interface HeroClass {
  name: string
  description: string
  weapon: string
  /** A swing is a hitbox in front, an arrow flies to the point of aim, and a bolt flies its weapon's reach. */
  attack: "swing" | "arrow" | "bolt"
  /** Its own upgrades. Every class is offered defensive and movement too. */
  category: Category
  /** The stat that its weapon's damage grows with. */
  attribute: Attribute
  slots: readonly [PartSlot, PartSlot, PartSlot]
  health: number
  attributes: Record<Attribute, number>
  /** Mana's `rate` is what returns in each second of combat. */
  mana?: { max: number; rate: number }
  /** How many random spells it starts with. */
  spells?: number
}

export type Attribute = "strength" | "dexterity" | "intelligence"
export type ClassName = "sword" | "archer" | "mage"

export const CLASSES: Readonly<Record<ClassName, HeroClass>> = {
  sword: {
    name: "Sword",
    description: "Tough, and cuts down a crowd at close quarters.",
    weapon: "Sword",
    attack: "swing",
    category: "melee",
    attribute: "strength",
    slots: ["blade", "guard", "grip"],
    health: 200,
    attributes: { strength: 10, dexterity: 4, intelligence: 2 },
  },
  archer: {
    name: "Archer",
    description: "Keeps away, and picks enemies off one by one.",
    weapon: "Bow",
    attack: "arrow",
    category: "ranged",
    attribute: "dexterity",
    slots: ["limbs", "string", "arrowhead"],
    health: 100,
    attributes: { strength: 4, dexterity: 10, intelligence: 2 },
  },
  mage: {
    name: "Mage",
    description: "Frail, with a weak staff and two mighty spells.",
    weapon: "Staff",
    attack: "bolt",
    category: "magic",
    attribute: "intelligence",
    slots: ["crystal", "shaft", "charm"],
    health: 90,
    attributes: { strength: 2, dexterity: 4, intelligence: 10 },
    mana: { max: 100, rate: 7 },
    spells: 2,
  },
}

export const CLASS_NAMES = Object.keys(CLASSES) as ClassName[]
