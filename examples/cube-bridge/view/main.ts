import { Game } from "../../shared/game.ts"
import { Download } from "../../shared/ui/loading.ts"
import { STANDARD_CUBE } from "../rules/bridge.ts"
import { courseScene } from "./course-scene.ts"
import type { CubeBridge } from "./cube-bridge.ts"
import { PROGRESS } from "./saves.ts"
import { loadSea } from "./sea.ts"
import { loadSounds } from "./sounds.ts"
import { titleScene } from "./title-scene.ts"
import "./cube-bridge.css"

const game = new Game({ supersample: true })
const { k } = game

new Download([loadSea(k), ...loadSounds(k)]).whenLoaded(game.menus, () => {
  const app: CubeBridge = {
    game,
    progress: game.store(PROGRESS),
    cube: STANDARD_CUBE,
    title: game.scene("title", () => titleScene(app)),
    play: game.scene("course", (...args) => courseScene(app, ...args)),
  }
  game.menus.sounds = { move: () => k.sound("ui-move"), select: () => k.sound("ui-select") }
  app.title()

  if (import.meta.env.DEV) Object.assign(window, { app })
})
