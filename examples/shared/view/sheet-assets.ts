import type { Engine } from "../game.ts"
import type { BakedFiles, Loading } from "../ui/loading.ts"
import { OUTLINED } from "./floating-text.ts"
import { type AtlasIndex, Sheets } from "./sheets.ts"

/** Loads each of a game's sheets, pictures and sounds once, when a screen first needs it. */
export class SheetAssets {
  readonly sheets: Sheets
  protected readonly k: Engine
  readonly #files: BakedFiles

  constructor(k: Engine, atlas: AtlasIndex, files: BakedFiles) {
    this.k = k
    this.#files = files
    this.sheets = new Sheets(k, atlas, files.pictures)
  }

  /** What every title screen needs: a font under two names, the picture, the music and the menus' sounds. */
  protected title(font: { url: string; plain: string; outlined: string }): Loading[] {
    return [
      this.k.loadFont(font.plain, font.url, { filter: "linear" }),
      this.k.loadFont(font.outlined, font.url, OUTLINED),
      this.picture("title"),
      ...["title", "ui-move", "ui-select"].map((name) => this.sound(name)),
    ]
  }

  protected picture(name: string): Loading {
    return this.k.getSprite(name) ?? this.k.loadSprite(name, this.#files.pictures.get(name) ?? name)
  }

  protected sound(name: string): Loading {
    return this.k.getSound(name) ?? this.k.loadSound(name, this.#files.sounds.get(name) ?? name)
  }
}
