import { Game } from "../../shared/game.ts"
import { LEVELS } from "../content/levels.ts"
import { practiceMission } from "../rules/progress.ts"
import { Assets } from "./assets.ts"
import { Campaign, SLOTS } from "./campaign.ts"
import type { KeyOfHeaven } from "./key-of-heaven.ts"
import { levelScene } from "./level/level-scene.ts"
import { endingScene } from "./screens/credits.ts"
import { titleScene } from "./screens/title.ts"
import { worldMapScene } from "./screens/world-map.ts"
import "@fontsource/cinzel/latin-700.css"
import "./screens/screens.css"
import "./hud/hud.css"

const game = new Game()
const assets = new Assets(game.k)
let campaigns: Campaign[] | undefined

/** Otherwise a reload in a campaign would open that practice level. */
function forgetLevelInAddress(): void {
  const address = new URL(location.href)
  address.searchParams.delete("level")
  history.replaceState(null, "", address)
}

assets.forTitle().whenLoaded(game.menus, () => {
  const goToMap = game.scene("map", (campaign: Campaign) => worldMapScene(app, campaign))
  const goToEnding = game.scene("ending", (campaign: Campaign) => endingScene(app, campaign))
  const goToLevel = game.scene("level", (...args: Parameters<KeyOfHeaven["play"]>) =>
    levelScene(app, ...args),
  )
  const app: KeyOfHeaven = {
    game,
    assets,
    campaigns: () => (campaigns ??= SLOTS.map((slot) => new Campaign(game, slot))),
    title: game.scene("title", () => {
      forgetLevelInAddress()
      titleScene(app)
    }),
    worldMap: (campaign) => assets.forWorldMap().whenLoaded(game.menus, () => goToMap(campaign)),
    ending: (campaign) => assets.forEnding().whenLoaded(game.menus, () => goToEnding(campaign)),
    play: (mission, campaign) =>
      assets
        .forPlaces()
        .whenLoaded(game.menus, () =>
          assets.forLevel(mission).whenLoaded(game.menus, () => goToLevel(mission, campaign)),
        ),
  }
  game.menus.sounds = { move: () => game.k.sound("ui-move"), select: () => game.k.sound("ui-select") }

  const level = Number(new URLSearchParams(location.search).get("level"))
  if (LEVELS[level - 1]) app.play(practiceMission(level))
  else app.title()

  if (import.meta.env.DEV) Object.assign(window, { app })
})
