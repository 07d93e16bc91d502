import { button } from "../../../shared/ui/controls.ts"
import { element } from "../../../shared/ui/element.ts"
import { minutes } from "../../../shared/ui/minutes.ts"
import { ROOMS } from "../../content/rooms.ts"
import { TIMES } from "../../content/tuning.ts"
import { tallyOf } from "../../rules/progress.ts"
import type { Run } from "../../rules/run.ts"
import { begin } from "../begin.ts"
import type { DungeonRun } from "../dungeon-run.ts"
import { figureList, heldUpgrades, portrait } from "./pieces.ts"

/** Sums up a run that is won or lost. */
export function endMenu(app: DungeonRun, run: Run): void {
  const { setup, room, hero, phase } = run
  const { runs, wins, bestRoom } = tallyOf(app.progress.data, setup.className, setup.time)
  const summary = element(
    "div",
    {},
    element("h3", {}, `${hero.role.name} · ${TIMES[setup.time].name}`),
    figureList([
      ["Room", `${room.number} of ${ROOMS.length}`],
      ["Kills", String(run.kills)],
      ["Time", minutes(run.seconds)],
      ["Best room", String(bestRoom)],
      ["Runs", String(runs)],
      ["Wins", String(wins)],
    ]),
    heldUpgrades(app.sheets, hero.powers),
  )
  app.game.menus.show({
    title: phase === "won" ? "Victory!" : "You have fallen",
    intro: [element("div", { className: `ending ${phase}` }, portrait(setup.className), summary)],
    items: [
      button("Run again", () => begin(app, setup, () => endMenu(app, run))),
      button("Title", app.title),
    ],
  })
}
