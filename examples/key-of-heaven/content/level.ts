// Every length and position here is in tiles.

export type Sin = "sloth" | "gluttony" | "greed" | "lust" | "envy" | "wrath" | "pride"

export type BossId =
  | "sloth-disciple"
  | "gluttony-disciple"
  | "greed-disciple"
  | "lust-disciple"
  | "envy-disciple"
  | "wrath-disciple"
  | "high-priest"
  | "dracula"
  | "belphegor"
  | "beelzebub"
  | "mammon"
  | "baphomet"
  | "leviathan-mirror"
  | "apollyon"
  | "possessed-sister"
  | "gabriel"
  | "raphael"
  | "azrael"
  | "michael"
  | "lucifer"

/** The capital letter that places each enemy on a map. */
export const ENEMY_SYMBOLS = {
  Z: "zombie",
  L: "lycan",
  V: "vampire",
  G: "goon",
  H: "bloodhound",
  K: "skeleton",
  T: "demon-bat",
  O: "ghoul",
  I: "ifrit",
  N: "serpent",
  U: "slug",
  D: "greater-demon",
  A: "corrupted-angel",
  C: "cherub",
  E: "eyed-angel",
  F: "four-headed-beast",
} as const

export type EnemyId = (typeof ENEMY_SYMBOLS)[keyof typeof ENEMY_SYMBOLS]

/** How many of each enemy an ambush brings. */
export type Wave = Readonly<Partial<Record<EnemyId, number>>>

/** A storm is rain with lightning. */
export type Weather =
  | "none"
  | "dust"
  | "mist"
  | "rain"
  | "storm"
  | "neon"
  | "embers"
  | "sandstorm"
  | "flies"
  | "drips"
  | "glitter"
  | "purple-storm"
  | "petals"
  | "white-lightning"
  | "black-mist"
  | "cinders"
  | "snow"
  | "heaven-storm"

export interface Atmosphere {
  /** The light where no lamp reaches, as 0xRRGGBB. The art is multiplied by it. */
  readonly ambient: number
  readonly weather: Weather
}

export interface Area {
  readonly column: number
  readonly row: number
  readonly columns: number
  readonly rows: number
}

/** A named part of a level, with light or weather of its own. */
export interface Region extends Partial<Atmosphere> {
  readonly name: string
  readonly area: Area
}

export interface Glow {
  /** 0xRRGGBB. */
  readonly colour: number
  readonly radius: number
  /** How much of its brightness comes and goes, from 0 (the default) to 1. */
  readonly flicker?: number
}

/** On the map, a prop's letter fills its whole footprint. */
export interface PropKind {
  /** Also the name of its frames. */
  readonly name: string
  /** Columns and rows. One tile, unless given. */
  readonly size?: readonly [number, number]
  /**
   * - `flat` lies on the floor and `loose` stands on it. Neither stops anything.
   * - `low` stops walking, and `tall` also stops shots and sight.
   * - `wall` hangs on a wall, and its tiles are wall.
   */
  readonly build: "flat" | "loose" | "low" | "tall" | "wall"
  readonly light?: Glow
  /** How many looks it has, of which each place picks one. One, unless given. */
  readonly looks?: number
}

/** How one of a level's two kinds of wall is drawn: as masonry with a face so many tiles high, or as heaps. */
export type WallStyle = 1 | 2 | 3 | "heaped"

export interface Level extends Atmosphere {
  /** Also the name of its sheet in assets/places. */
  readonly id: string
  readonly name: string
  readonly sin: Sin
  /** A level has a boss exactly if its map has a `B`. */
  readonly boss?: BossId
  /** One for each seal. The first seal to be broken springs the first, whichever seal that is. */
  readonly ambushes: readonly Wave[]
  /** Where two overlap, the earlier counts. */
  readonly regions: readonly Region[]
  /** Its stop on the world map, in that picture's pixels. */
  readonly stop: { readonly x: number; readonly y: number }
  /** For `#` and for `&`. */
  readonly walls: readonly [WallStyle, WallStyle]
  /** Open country: its floors blend, its shores curve and its heaps stray from the grid. */
  readonly natural?: boolean
  /** Its ground is black, so figures need a pale edge to be seen. */
  readonly black?: boolean
  /** By lower-case letter. */
  readonly props: Readonly<Record<string, PropKind>>
  /** See `SYMBOLS` in rules/map.ts. */
  readonly map: string
}

export const covers = ({ column, row, columns, rows }: Area, x: number, y: number): boolean =>
  x >= column && x < column + columns && y >= row && y < row + rows

export function regionAt({ regions }: Level, x: number, y: number): Region | undefined {
  return regions.find(({ area }) => covers(area, x, y))
}

export function atmosphereAt(level: Level, x: number, y: number): Atmosphere {
  const region = regionAt(level, x, y)
  return { ambient: region?.ambient ?? level.ambient, weather: region?.weather ?? level.weather }
}
