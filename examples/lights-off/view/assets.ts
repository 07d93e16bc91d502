import type { Engine } from "../../shared/game.ts"
import { byName, Download, loadWhere } from "../../shared/ui/loading.ts"
import { PROPS, type Theme } from "../content/furniture.ts"

export { default as LOOPS } from "../assets/sounds/loops.json"

const PICTURES = byName(
  import.meta.glob("../assets/pictures/*.webp", { eager: true, query: "?url", import: "default" }),
)
const SOUNDS = byName(
  import.meta.glob("../assets/sounds/*.mp3", { eager: true, query: "?url", import: "default" }),
)
const FILES = { pictures: PICTURES, sounds: SOUNDS }
const ON_TITLE = new Set(["title", "common", "ui-move", "ui-select", "buy", "denied"])

export function loadTitleAssets(k: Engine): Download {
  return new Download(loadWhere(k, FILES, (name) => ON_TITLE.has(name)))
}

/** The sounds that every level needs. */
export function loadEffects(k: Engine): Download {
  return new Download(loadWhere(k, FILES, (name) => !ON_TITLE.has(name) && !(name in PROPS)))
}

/** A building's sheet and music, which are named after it. */
export function loadTheme(k: Engine, theme: Theme): Download {
  return new Download(loadWhere(k, FILES, (name) => name === theme))
}
