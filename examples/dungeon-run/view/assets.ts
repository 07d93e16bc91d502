import lilita from "@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2?url"
import type { Engine } from "../../shared/game.ts"
import { byName, Download, type Loading } from "../../shared/ui/loading.ts"
import { OUTLINED } from "../../shared/view/floating-text.ts"
import { type Picture, Sheets } from "../../shared/view/sheets.ts"
import atlas from "../assets/pictures/atlas.json"
import LOOPS from "../assets/sounds/loops.json"
import type { RunSetup } from "../rules/run.ts"

export { LOOPS }

export const FONT = "Lilita"
export const OUTLINED_FONT = "LilitaOutlined"

const PICTURES = byName(
  import.meta.glob("../assets/pictures/*.webp", { eager: true, query: "?url", import: "default" }),
)
const SOUNDS = byName(
  import.meta.glob("../assets/sounds/*.mp3", { eager: true, query: "?url", import: "default" }),
)

export const effect = (frame: string): Picture => ({ sheet: "effects", frame })
export const icon = (frame: string): Picture => ({ sheet: "icons", frame })
export const urlOf = (picture: string): string => PICTURES.get(picture) ?? ""

/** Loads each picture and sound once, when a screen first needs it. */
export class Assets {
  readonly sheets: Sheets
  readonly #k: Engine
  readonly #sounds = new Map<string, Loading>()

  constructor(k: Engine) {
    this.#k = k
    this.sheets = new Sheets(k, atlas, PICTURES)
  }

  forTitle(): Download {
    const k = this.#k
    return new Download([
      k.loadFont(FONT, lilita, { filter: "linear" }),
      k.loadFont(OUTLINED_FONT, lilita, OUTLINED),
      k.loadSprite("title", urlOf("title")),
      this.sheets.load("effects"),
      this.sheets.load("icons"),
      ...["title", "ui-move", "ui-select"].map((name) => this.#sound(name)),
    ])
  }

  /** All but the other heroes, and the music of the other time of day. */
  forRun({ className, time }: RunSetup): Download {
    const sheets = Object.keys(atlas.sheets).filter((name) => !name.startsWith("hero-"))
    const sounds = [...SOUNDS.keys()].filter((name) => !(name in LOOPS))
    return new Download([
      ...[...sheets, `hero-${className}`].map((name) => this.sheets.load(name)),
      ...[...sounds, time, "boss"].map((name) => this.#sound(name)),
    ])
  }

  #sound(name: string): Loading {
    const sound = this.#sounds.get(name) ?? this.#k.loadSound(name, SOUNDS.get(name) ?? name)
    this.#sounds.set(name, sound)
    return sound
  }
}
