import cinzel from "@fontsource/cinzel/files/cinzel-latin-700-normal.woff2?url"
import type { Engine } from "../../shared/game.ts"
import { byName, Download, type Loading } from "../../shared/ui/loading.ts"
import { SheetAssets } from "../../shared/view/sheet-assets.ts"
import type { AtlasIndex, Picture } from "../../shared/view/sheets.ts"
import creatures from "../assets/pictures/atlas.json"
import LOOPS from "../assets/sounds/loops.json"
import { BESTIARY, formsOf } from "../content/bestiary.ts"
import type { Atmosphere, EnemyId } from "../content/level.ts"
import type { Mission } from "../rules/mission.ts"
import { COMMON } from "../scenery.ts"

export { LOOPS }
export type Music = keyof typeof LOOPS

export const FONT = "CinzelPlain"
export const OUTLINED_FONT = "CinzelOutlined"

const PICTURES = byName(
  import.meta.glob("../assets/*/*.webp", { eager: true, query: "?url", import: "default" }),
)
const SOUNDS = byName(
  import.meta.glob("../assets/sounds/*.mp3", { eager: true, query: "?url", import: "default" }),
)
/** The creatures that a boss form calls up, besides copies of itself. */
const CALLS: Readonly<Record<string, readonly EnemyId[]>> = {
  "sloth-disciple": ["zombie"],
  "high-priest": ["goon", "vampire"],
  dracula: ["vampire"],
  "lord-of-flies": ["demon-bat"],
  baphomet: ["serpent"],
  "greatest-beast": ["cherub"],
  azrael: ["cherub"],
}
/** Each piece is for the bosses up to a level. */
const BOSS_MUSIC = [
  [8, "boss"],
  [22, "boss-hell"],
  [26, "boss-heaven"],
] as const
const SPECKS = Object.keys(creatures.sheets.projectiles.frames)

export const effect = (frame: string): Picture => ({ sheet: "effects", frame })
export const icon = (frame: string): Picture => ({ sheet: "icons", frame })
export const speck = (frame: string): Picture => ({ sheet: "projectiles", frame })
/** The number by which a pool knows a frame of the projectiles' sheet. */
export const speckNumber = (frame: string): number => SPECKS.indexOf(frame)
export const urlOf = (picture: string): string => PICTURES.get(picture) ?? ""
export const hasSound = (name: string): boolean => SOUNDS.has(name)
export const sheetOf = (kind: string): string => BESTIARY[kind]?.copyOf ?? kind
export const musicOf = ({ setup }: Mission): Music => `level-${setup.level}` as Music
export const bossMusicOf = ({ setup }: Mission): Music =>
  BOSS_MUSIC.find(([last]) => setup.level <= last)?.[1] ?? "boss-final"
export const isRainy = ({ weather }: Partial<Atmosphere>): boolean =>
  weather === "rain" || weather === "storm" || weather === "heaven-storm"

/** Every kind of enemy that can appear in a level. A copy shares the sheet of its original. */
export function kindsIn({ level, map }: Mission): string[] {
  return [
    ...map.enemies.map(({ kind }) => kind),
    ...level.ambushes.flatMap(Object.keys),
    ...formsOf(level.boss).flatMap((form) => [form, ...(CALLS[form] ?? [])]),
  ]
}

/** What each screen needs. */
export class Assets extends SheetAssets {
  readonly #index: AtlasIndex["sheets"]
  #places: Loading | undefined

  constructor(k: Engine) {
    const sheets = { ...creatures.sheets }
    super(k, { ...creatures, sheets }, { pictures: PICTURES, sounds: SOUNDS })
    this.#index = sheets
  }

  forTitle(): Download {
    return new Download([
      ...this.title({ url: cinzel, plain: FONT, outlined: OUTLINED_FONT }),
      ...["projectiles", "icons"].map((name) => this.sheets.load(name)),
    ])
  }

  forWorldMap(): Download {
    return new Download([this.picture("world-map"), this.sheets.load("hero")])
  }

  forEnding(): Download {
    return new Download([this.sound("ending")])
  }

  /** The index of the places' sheets, which is too large to come with the title. It must precede any level. */
  forPlaces(): Download {
    this.#places ??= this.k.load(
      import("../assets/places/atlas.json").then(({ default: places }) =>
        Object.assign(this.#index, places.sheets),
      ),
    )
    return new Download([this.#places])
  }

  /** The level's own place, creatures, voices and music, and the effects that all levels share. */
  forLevel(mission: Mission): Download {
    const { level } = mission
    const kinds = kindsIn(mission)
    const sheets = new Set([COMMON, level.id, "hero", "effects", ...kinds.map(sheetOf)])
    const sounds = [...SOUNDS.keys()].filter((name) =>
      name in BESTIARY ? kinds.includes(name) : !(name in LOOPS),
    )
    sounds.push(musicOf(mission))
    if (level.boss) sounds.push(bossMusicOf(mission))
    if ([level, ...level.regions].some(isRainy)) sounds.push("rain")
    return new Download([
      ...[...sheets].map((name) => this.sheets.load(name)),
      ...sounds.map((name) => this.sound(name)),
    ])
  }
}
