export interface Key {
  name: string
  /** The id of the level that yields it. */
  wing: string
  /** The boss form whose death gives it. */
  keeper: string
}

export const KEYS: readonly Key[] = [
  { name: "The western key", wing: "west-wing", keeper: "uriel" },
  { name: "The southern key", wing: "south-wing", keeper: "greatest-beast" },
  { name: "The eastern key", wing: "east-wing", keeper: "death" },
  { name: "The northern key", wing: "north-wing", keeper: "abaddon" },
]

/** The id of the level that needs all four. */
export const LOCKED_LEVEL = "holy-of-holies"
