import { button } from "../../../shared/ui/controls.ts"
import { element } from "../../../shared/ui/element.ts"
import { minutes } from "../../../shared/ui/minutes.ts"
import { CREDITS } from "../../content/story.ts"
import { LOOPS, urlOf } from "../assets.ts"
import type { Campaign } from "../campaign.ts"
import type { KeyOfHeaven } from "../key-of-heaven.ts"
import { figures } from "./pieces.ts"
import { tellUntold } from "./story.ts"

/** The last of the story, if it is yet to be told, and then the credits. */
export function endingScene(app: KeyOfHeaven, campaign: Campaign): void {
  app.game.k.sound("ending", { loop: LOOPS.ending })
  tellUntold(app, campaign, () => rollCredits(app, campaign))
}

function rollCredits(app: KeyOfHeaven, campaign: Campaign): void {
  const { gear, records } = campaign.save.progress
  const total = (what: "kills" | "deaths"): number =>
    Object.values(records).reduce((sum, each) => sum + each[what], 0)
  const entries = CREDITS.map(({ heading, lines }) =>
    element("section", {}, element("h3", {}, heading), ...lines.map((line) => element("p", {}, line))),
  )
  app.game.addToScene(
    element(
      "div",
      { className: "stage" },
      element("img", { src: urlOf("story-dawn"), alt: "", className: "backdrop" }),
      element("div", { className: "credits" }, element("div", {}, ...entries)),
    ),
  )
  const toMap = (): void => app.worldMap(campaign)
  app.game.menus.show({
    title: "The end",
    look: "banner",
    intro: [
      element(
        "div",
        { className: "totals" },
        figures({
          Time: minutes(gear.seconds),
          Kills: total("kills"),
          Deaths: total("deaths"),
          Shards: gear.shards.length,
        }),
      ),
    ],
    items: [button("World map", toMap), button("Quit to title", app.title)],
    back: toMap,
  })
}
