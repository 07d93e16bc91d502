import type { PlaceName } from "./building.ts"

export interface Monster {
  readonly name: string
  /** One line for the menus. */
  readonly hint: string
  /** What a caption calls its sound. */
  readonly noise: string
  readonly start: PlaceName
  readonly places: readonly PlaceName[]
  readonly attacksFrom: readonly PlaceName[]
  /** Seconds between chances to move. */
  readonly period: number
  /** Seconds from arriving, or from a failed attack, to the next attack. */
  readonly windUp: number
}

const monsters = {
  alderman: {
    name: "The Alderman",
    hint: "Slow and heavy. Comes to the left door.",
    noise: "Heavy steps",
    start: "gallery",
    places: ["gallery", "workshop", "parlour", "foyer", "westDoor"],
    attacksFrom: ["westDoor"],
    period: 4.97,
    windUp: 7,
  },
  blink: {
    name: "Blink",
    hint: "Uses the entrance. Only light stops it.",
    noise: "Skittering",
    start: "workshop",
    places: ["workshop", "gallery", "theatre", "foyer", "entrance"],
    attacksFrom: ["entrance"],
    period: 5.31,
    windUp: 6,
  },
  clapper: {
    name: "Clapper",
    hint: "Quick. Comes to the right door.",
    noise: "Rattling bells",
    start: "theatre",
    places: ["theatre", "gallery", "chapel", "foyer", "eastDoor"],
    attacksFrom: ["eastDoor"],
    period: 4.13,
    windUp: 5,
  },
  dowager: {
    name: "The Dowager",
    hint: "Wakes midweek. Tries either door.",
    noise: "Whispering",
    start: "chapel",
    places: ["chapel", "theatre", "gallery", "foyer", "parlour", "westDoor", "eastDoor"],
    attacksFrom: ["westDoor", "eastDoor"],
    period: 6.07,
    windUp: 8,
  },
} as const

export type MonsterName = keyof typeof monsters

export const MONSTERS: Readonly<Record<MonsterName, Monster>> = monsters
export const MONSTER_NAMES = Object.keys(monsters) as MonsterName[]
