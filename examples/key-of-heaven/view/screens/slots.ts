import { confirmMenu } from "../../../shared/ui/confirm.ts"
import { button } from "../../../shared/ui/controls.ts"
import { element } from "../../../shared/ui/element.ts"
import { minutes } from "../../../shared/ui/minutes.ts"
import { LEVELS } from "../../content/levels.ts"
import type { Campaign } from "../campaign.ts"
import type { KeyOfHeaven } from "../key-of-heaven.ts"
import type { Save } from "../saves.ts"
import { carryOn } from "./endings.ts"
import { note } from "./pieces.ts"

export function slotsMenu(app: KeyOfHeaven, back: () => void): void {
  const { menus } = app.game
  const again = (): void => slotsMenu(app, back)
  const rows = app.campaigns().map((campaign) => {
    const { slot, store } = campaign
    const save = store.refresh()
    const choice = button(`${slot}. ${save ? "Continue" : "New game"}`, () => enter(app, campaign), {
      note: save ? describe(save) : "Empty",
    })
    if (!save) return element("div", { className: "slot" }, choice)

    const erase = button("Erase", () =>
      confirmMenu(menus, {
        title: `Erase slot ${slot}?`,
        warning: `This game (${describe(save)}) will be lost for good.`,
        yes: "Erase it",
        proceed() {
          campaign.erase()
          again()
        },
        back: again,
      }),
    )
    erase.ariaLabel = `Erase slot ${slot}`
    return element("div", { className: "slot" }, choice, erase)
  })
  menus.show({ title: "Choose a slot", items: [...rows, button("Back", back)], back })
}

function enter(app: KeyOfHeaven, campaign: Campaign): void {
  campaign.open()
  const unfinished = campaign.save.mission
  const mission = campaign.resume()
  if (mission) app.play(mission, campaign)
  else if (unfinished) lostLevelMenu(app, unfinished.setup.level, () => carryOn(app, campaign))
  else carryOn(app, campaign)
}

function lostLevelMenu({ game }: KeyOfHeaven, level: number, proceed: () => void): void {
  game.menus.show({
    title: `Level ${level} starts again`,
    intro: [
      element("p", {}, "Your place in it could not be restored."),
      note("You keep the levels that you have won, and all that you had when this one began."),
    ],
    items: [button("Continue", proceed)],
    back: proceed,
  })
}

function describe({ progress, mission }: Save): string {
  const number = mission?.setup.level ?? progress.level
  const level = LEVELS[number - 1]
  if (!level) return `All ${LEVELS.length} levels won in ${minutes(progress.gear.seconds)}`
  return `${mission ? "In level" : "Level"} ${number}, ${level.name}`
}
