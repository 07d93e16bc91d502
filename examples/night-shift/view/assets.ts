import vt323 from "@fontsource/vt323/files/vt323-latin-400-normal.woff2?url"
import type { Engine } from "../../shared/game.ts"
import { byName, Download, loadWhere } from "../../shared/ui/loading.ts"
import layout from "../assets/pictures/layout.json"
import "@fontsource/creepster/latin-400.css"

export { default as LOOPS } from "../assets/sounds/loops.json"

export interface Area {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

export const AREAS: Readonly<Record<keyof typeof layout.areas, Area>> = layout.areas
const PLACEMENTS: Readonly<Record<string, Area>> = layout.pictures

const PICTURES = byName(
  import.meta.glob("../assets/pictures/*.webp", { eager: true, query: "?url", import: "default" }),
)
const SOUNDS = byName(
  import.meta.glob("../assets/sounds/*.mp3", { eager: true, query: "?url", import: "default" }),
)
const FILES = { pictures: PICTURES, sounds: SOUNDS }
const ON_TITLE = new Set(["title", "ui-move", "ui-select"])

export const FONT = "VT323"

export function loadTitleAssets(k: Engine): Download {
  return new Download([k.loadFont(FONT, vt323), ...loadWhere(k, FILES, (name) => ON_TITLE.has(name))])
}

export function loadNightAssets(k: Engine): Download {
  return new Download(loadWhere(k, FILES, (name) => !ON_TITLE.has(name)))
}

/** Where a cropped picture sits in the frame that it was cut from. */
export function placementOf(picture: string): Area {
  const placement = PLACEMENTS[picture]
  if (!placement) throw new RangeError(`There is no picture called "${picture}"`)
  return placement
}

export function urlOf(picture: string): string {
  return PICTURES.get(picture) ?? ""
}
