import { Game } from "../../shared/game.ts"
import type { Download } from "../../shared/ui/loading.ts"
import type { Theme } from "../content/furniture.ts"
import { loadEffects, loadTheme, loadTitleAssets } from "./assets.ts"
import { endingScene } from "./ending-scene.ts"
import { levelScene } from "./level-scene.ts"
import type { LightsOff } from "./lights-off.ts"
import { joinFromAddress } from "./online/index.ts"
import { PROGRESS } from "./saves.ts"
import type { Session } from "./session.ts"
import { titleScene } from "./title-scene.ts"
import "./menus.css"
import "./hud.css"

const game = new Game()
const { k, menus } = game
k.setCursor("crosshair")

loadTitleAssets(k).whenLoaded(menus, () => {
  // These load behind the title screen.
  const effects = loadEffects(k)
  const themes: Partial<Record<Theme, Download>> = {}
  const goToTitle = game.scene("title", (...args: Parameters<LightsOff["title"]>) => titleScene(app, ...args))
  const goToLevel = game.scene("level", (session: Session) => levelScene(app, session))
  /** A server may send the player elsewhere while a level loads. */
  let awaited: Session | undefined

  const app: LightsOff = {
    game,
    progress: game.store(PROGRESS),
    title(menu) {
      awaited = undefined
      goToTitle(menu)
    },
    play(session) {
      const { theme } = session.escape.level
      awaited = session
      themes[theme] ??= loadTheme(k, theme)
      effects.whenLoaded(menus, () =>
        themes[theme]?.whenLoaded(menus, () => awaited === session && goToLevel(session)),
      )
    },
    ending: game.scene("ending", (players) => endingScene(app, players)),
  }
  menus.sounds = { move: () => k.sound("ui-move"), select: () => k.sound("ui-select") }
  if (!joinFromAddress(app)) app.title()

  if (import.meta.env.DEV) Object.assign(window, { app })
})
