import { settingsMenu } from "../../../shared/settings.ts"
import { button, link } from "../../../shared/ui/controls.ts"
import { element } from "../../../shared/ui/element.ts"
import { LEVELS } from "../../content/levels.ts"
import { practiceMission } from "../../rules/progress.ts"
import { LOOPS } from "../assets.ts"
import { controlsHelp } from "../controls.ts"
import type { KeyOfHeaven } from "../key-of-heaven.ts"
import { Weather } from "../level/weather.ts"
import { CREDIT, note } from "./pieces.ts"
import { slotsMenu } from "./slots.ts"

/** A picture with embers over it, and the title's music. */
export function addBackdrop({ game }: KeyOfHeaven, sprite: string): void {
  const { k } = game
  k.sound("title", { loop: LOOPS.title })
  k.add([k.sprite(sprite)])
  new Weather(k, () => "embers")
}

export function titleScene(app: KeyOfHeaven): void {
  addBackdrop(app, "title")
  mainMenu(app)
}

function mainMenu(app: KeyOfHeaven): void {
  const back = (): void => mainMenu(app)
  app.game.menus.show({
    title: "Key of Heaven",
    look: "title",
    items: [
      button("Play", () => slotsMenu(app, back), { note: "Enter" }),
      button("Practice", () => practiceMenu(app, back)),
      button("Settings", () => settingsMenu(app.game, back)),
      link("More games", "../"),
    ],
    footer: [controlsHelp(), note(CREDIT)],
  })
}

export function practiceMenu(app: KeyOfHeaven, back: () => void): void {
  const levels = LEVELS.map(({ name }, index) =>
    button(`${index + 1}. ${name}`, () => app.play(practiceMission(index + 1))),
  )
  app.game.menus.show({
    title: "Practice",
    intro: [note("Any level, with the gear that you would have by then. Nothing is saved.")],
    items: [element("div", { className: "levels" }, ...levels), button("Back", back)],
    back,
  })
}
