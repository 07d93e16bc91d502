import { Game } from "../../shared/game.ts"
import { Assets } from "./assets.ts"
import type { DungeonRun } from "./dungeon-run.ts"
import { runScene } from "./run-scene.ts"
import { PROGRESS, SUSPENDED } from "./saves.ts"
import { titleScene } from "./title-scene.ts"
import "./dungeon-run.css"
import "./menus/menus.css"

const game = new Game()
const assets = new Assets(game.k)

assets.forTitle().whenLoaded(game.menus, () => {
  const goToRun = game.scene("run", (...args: Parameters<DungeonRun["play"]>) => runScene(app, ...args))
  const app: DungeonRun = {
    game,
    sheets: assets.sheets,
    progress: game.store(PROGRESS),
    suspended: game.store(SUSPENDED),
    title: game.scene("title", () => titleScene(app)),
    play: (run, resumed) => assets.forRun(run.setup).whenLoaded(game.menus, () => goToRun(run, resumed)),
  }
  game.menus.sounds = { move: () => game.k.sound("ui-move"), select: () => game.k.sound("ui-select") }
  app.title()

  if (import.meta.env.DEV) Object.assign(window, { app })
})
