import lilita from "@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2?url"
import type { Engine } from "../../shared/game.ts"
import { byName, Download } from "../../shared/ui/loading.ts"
import { SheetAssets } from "../../shared/view/sheet-assets.ts"
import type { Picture } from "../../shared/view/sheets.ts"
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

/** What each screen needs. */
export class Assets extends SheetAssets {
  constructor(k: Engine) {
    super(k, atlas, { pictures: PICTURES, sounds: SOUNDS })
  }

  forTitle(): Download {
    return new Download([
      ...this.title({ url: lilita, plain: FONT, outlined: OUTLINED_FONT }),
      ...["effects", "icons"].map((name) => this.sheets.load(name)),
    ])
  }

  /** All but the other heroes, and the music of the other time of day. */
  forRun({ className, time }: RunSetup): Download {
    const sheets = Object.keys(atlas.sheets).filter((name) => !name.startsWith("hero-"))
    const sounds = [...SOUNDS.keys()].filter((name) => !(name in LOOPS))
    return new Download([
      ...[...sheets, `hero-${className}`].map((name) => this.sheets.load(name)),
      ...[...sounds, time, "boss"].map((name) => this.sound(name)),
    ])
  }
}
