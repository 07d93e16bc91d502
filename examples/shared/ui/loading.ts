import type { Engine } from "../game.ts"
import { button } from "./controls.ts"
import { element } from "./element.ts"
import type { Menus } from "./menus.ts"

/** One of the engine's assets. */
export interface Loading {
  readonly data: unknown
  onLoad(action: () => void): unknown
  onError(action: (error: Error) => void): unknown
}

/** The address of each of a game's baked files, under its name. */
export interface BakedFiles {
  readonly pictures: ReadonlyMap<string, string>
  readonly sounds: ReadonlyMap<string, string>
}

/** Assets that load together, perhaps behind the title screen. */
export class Download {
  readonly #bar: HTMLProgressElement
  readonly #failure: Promise<Error | undefined>
  #done = false

  constructor(assets: readonly Loading[]) {
    this.#bar = element("progress", { max: assets.length, value: 0, ariaLabel: "Loading" })
    const loads = assets.map(
      (asset) =>
        new Promise<void>((resolve, reject) => {
          // The engine keeps a listener for good, even on an asset that can no longer fail.
          if (!asset.data) asset.onError(reject)
          asset.onLoad(() => {
            this.#bar.value++
            resolve()
          })
        }),
    )
    this.#failure = Promise.all(loads).then(
      () => {
        this.#done = true
        return undefined
      },
      (error: Error) => error,
    )
  }

  /** Calls `action` once all have loaded. Until then it shows a progress bar, or what went wrong. */
  whenLoaded(menus: Menus, action: () => void): void {
    if (!this.#done) menus.show({ title: "Loading", items: [this.#bar] })
    void this.#failure.then((error) => {
      if (!error) {
        menus.close()
        action()
        return
      }
      menus.show({
        title: "Could not load",
        intro: [element("p", {}, error.message)],
        items: [button("Try again", () => location.reload())],
      })
    })
  }
}

/** Starts loading each picture and sound whose name is wanted. */
export function loadWhere(k: Engine, files: BakedFiles, wanted: (name: string) => boolean): Loading[] {
  return [
    ...[...files.pictures].filter(([name]) => wanted(name)).map(([name, url]) => k.loadSprite(name, url)),
    ...[...files.sounds].filter(([name]) => wanted(name)).map(([name, url]) => k.loadSound(name, url)),
  ]
}

/** The addresses that `import.meta.glob` found, each under its file's name without the extension. */
export function byName(files: Record<string, unknown>): Map<string, string> {
  return new Map(Object.entries(files).map(([path, url]) => [path.replace(/^.*\/|\.\w+$/g, ""), String(url)]))
}
