/** Lengths are in ground tiles, and times in seconds. */
export const TICK_RATE = 60

export const HERO = { radius: 0.3, speed: 4.2, invulnerability: 0.6 }
export const DASH = { length: 3, speed: 18, cooldown: 0.9, grace: 0.08 }
export const ENERGY = { max: 100, rate: 24, regenDelay: 0.6 }
export const SWING = { arc: 130, seconds: 0.1 }
export const SHOT_RADIUS = 0.2

/** The percent of damage that each point of strength, dexterity or intelligence adds. */
export const PERCENT_PER_POINT = 5

export const ABILITY_SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const
export type AbilitySlot = (typeof ABILITY_SLOTS)[number]
export const SPELL_LIMIT = 3
export const OFFERS = 3

export const PICKUP_REACH = 0.75
export const HEART = { heals: 12, chance: 0.03, fromBoss: 3 }
/** The wait between the end of a fight and what comes next, so that the last blow can be seen. */
export const BREATHER = 1

export const TIMES = {
  day: {
    name: "Day",
    description: "A fair fight.",
    crowd: 1,
    health: 1,
    damage: 1,
    rarities: { common: 60, rare: 32, epic: 8 },
  },
  night: {
    name: "Night",
    description: "Torch-lit rooms with more and harder enemies, and better parts.",
    crowd: 1.2,
    health: 1.1,
    damage: 1.15,
    rarities: { common: 25, rare: 50, epic: 25 },
  },
} as const

export type TimeOfDay = keyof typeof TIMES
export const TIMES_OF_DAY = Object.keys(TIMES) as TimeOfDay[]
