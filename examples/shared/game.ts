import { type Wickwork, wickwork } from "@wickwork/kaboom"
import kaboom, { type KaboomCtx } from "kaboom"
import { type Inspected, Inspection } from "./inspection.ts"
import { SETTINGS, type Settings } from "./settings.ts"
import { Store, type StoreOptions } from "./storage/store.ts"
import { element } from "./ui/element.ts"
import { steerMenusByGamepad } from "./ui/gamepad-menus.ts"
import { Menus } from "./ui/menus.ts"
import { type Notify, notices } from "./ui/notices.ts"
import "./ui/game.css"

export const WIDTH = 1280
export const HEIGHT = 720

export type Engine = KaboomCtx & Wickwork

/** What every game starts with: the engine in a frame that fits the window, menus, settings and saves. */
export class Game {
  readonly k: Engine
  readonly menus: Menus
  readonly settings: Store<Settings>
  readonly #frame = element("main", { className: "frame" })
  readonly #notify: Notify
  readonly #inspection: Inspection
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)")

  /** Kaboom does not smooth the edges of polygons, so a game made of them can ask to be drawn at double size. */
  constructor({ supersample = false } = {}) {
    document.body.append(this.#frame)
    this.k = kaboom({
      root: this.#frame,
      width: WIDTH,
      height: HEIGHT,
      letterbox: true,
      // Kaboom draws at width times this and then scales, so a large window needs more than the screen's own.
      pixelDensity: Math.min(
        2,
        Math.max(supersample ? 2 : 1, (devicePixelRatio * this.#frame.offsetWidth) / WIDTH),
      ),
      background: [0, 0, 0],
      texFilter: "linear",
      global: false,
      debug: false,
      focus: false,
      loadingScreen: false,
      plugins: [wickwork],
    })
    this.k.canvas.tabIndex = -1
    this.menus = new Menus(this.#frame)
    this.#notify = notices(this.#frame)
    this.#inspection = new Inspection(this.k, this.#notify)
    this.settings = this.store(SETTINGS)
    this.k.volume(this.settings.data.volume)
    // Sent when another tab changes what is stored.
    window.addEventListener("storage", () => this.k.volume(this.settings.refresh().volume))
    document.body.append(
      element("p", { className: "turn-hint" }, "Turn your phone sideways for a larger game."),
    )
  }

  store<Data>(options: StoreOptions<Data>): Store<Data> {
    return new Store(() => localStorage, options, this.#notify)
  }

  /** Whether the player wants an effect. Until they choose, it follows `prefers-reduced-motion`. */
  allows(effect: "shake" | "flashes"): boolean {
    return this.settings.data[effect] ?? !this.#reducedMotion.matches
  }

  shake(pixels: number): void {
    if (this.allows("shake")) this.k.shake(pixels)
  }

  /** Lays an element over the canvas until the scene ends. */
  addToScene(overlay: HTMLElement): void {
    this.#frame.append(overlay)
    this.k.onSceneLeave(() => overlay.remove())
  }

  /** Gives the inspector this scene's world. Call it while the scene is built. */
  inspect(inspected: Inspected): void {
    this.#inspection.show(inspected)
  }

  /** Whether the inspector has restored a snapshot into a world. Nothing that happens there may be saved. */
  isRewound(world: object): boolean {
    return this.#inspection.rewound.has(world)
  }

  /** Defines a scene, and returns a typed way to go to it. */
  scene<Args extends unknown[]>(name: string, build: (...args: Args) => void): (...args: Args) => void {
    this.k.scene(name, (...args) => {
      this.menus.close()
      steerMenusByGamepad(this.k, this.menus)
      this.#inspection.follow(() => build(...(args as Args)))
    })
    return (...args) => this.k.go(name, ...args)
  }
}
