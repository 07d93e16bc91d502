import { Game } from "../../shared/game.ts"
import { loadNightAssets, loadTitleAssets } from "./assets.ts"
import { lostScene, wonScene } from "./end-scenes.ts"
import type { NightShift } from "./night-shift.ts"
import { officeScene } from "./office-scene.ts"
import { PROGRESS, SUSPENDED } from "./saves.ts"
import { titleScene } from "./title-scene.ts"
import "./night-shift.css"

const game = new Game()

loadTitleAssets(game.k).whenLoaded(game.menus, () => {
  // The night loads behind the title screen.
  const nightAssets = loadNightAssets(game.k)
  const goToOffice = game.scene("office", (...args: Parameters<NightShift["play"]>) =>
    officeScene(app, ...args),
  )
  const app: NightShift = {
    game,
    progress: game.store(PROGRESS),
    suspended: game.store(SUSPENDED),
    title: game.scene("title", () => titleScene(app)),
    play: (...args) => nightAssets.whenLoaded(game.menus, () => goToOffice(...args)),
    won: game.scene("won", (...args) => wonScene(app, ...args)),
    lost: game.scene("lost", (...args) => lostScene(app, ...args)),
  }
  game.menus.sounds = { move: () => game.k.sound("ui-move"), select: () => game.k.sound("ui-select") }
  app.title()

  if (import.meta.env.DEV) Object.assign(window, { app })
})
