import { button } from "../../shared/ui/controls.ts"
import { type Content, element, setText } from "../../shared/ui/element.ts"
import { minutes } from "../../shared/ui/minutes.ts"
import { LEVELS } from "../content/levels.ts"
import { SCORING } from "../content/tuning.ts"
import type { Result } from "../rules/escape.ts"
import { afterWin } from "../rules/progress.ts"
import type { LightsOff } from "./lights-off.ts"
import type { Choice, Session } from "./session.ts"
import { icon } from "./sheet.ts"
import { shopButton } from "./shop.ts"
import { points } from "./words.ts"

/** Seconds before an end screen: time to cheer, and for a last jump not to choose from the menu. */
const DELAY = 1.1

export function choiceButton({ label, note, disabled = false, choose }: Choice): HTMLElement {
  return button(label, choose, { note, disabled })
}

export function quit(app: LightsOff, session: Session): void {
  session.leave()
  app.title()
}

/** Banks a win at once, and soon shows the screen for a win or a loss. */
export function endLevel(app: LightsOff, session: Session): void {
  const { k, menus } = app.game
  const { result, level, players } = session.escape
  const moment = result ? "won" : "lost"
  const best = app.progress.refresh().best[level.id]?.score
  if (result && !app.game.isRewound(session.escape))
    app.progress.update((progress) => afterWin(progress, result, { ownSupplies: session.ownSupplies }))

  const status = element("p", { className: "end-status", role: "status" })
  const story = result ? breakdown(result, level.par, best) : [element("p", {}, epitaph(players.length))]
  const stepOutside = (): void => {
    session.leave()
    app.ending(players.length)
  }
  const show = (): void =>
    menus.show({
      title: result ? "You found the way out" : "Lights off",
      intro: [...story, status],
      items: [
        result && level.id === LEVELS.at(-1)?.id && button("Step outside", stepOutside),
        ...session.choices(moment).map(choiceButton),
        session.pausable && shopButton(app, show),
        button("Quit to title", () => quit(app, session)),
      ],
    })

  k.sceneClock().after(DELAY, () => {
    let offered = JSON.stringify(session.choices(moment))
    show()
    k.onUpdate(() => {
      setText(status, session.status ?? "")
      const offer = JSON.stringify(session.choices(moment))
      if (offer !== offered && status.isConnected) show()
      offered = offer
    })
  })
}

function epitaph(players: number): string {
  const what = players > 1 ? "Both torches have died" : "Your torch has died"
  return `${what}. Look out for batteries on the way, or buy a spare in the shop.`
}

function breakdown({ score, seconds, coins }: Result, par: number, best: number | undefined): Content[] {
  const row = (className: string, name: string, detail: string, ...value: Content[]) =>
    element(
      "tr",
      { className },
      element("th", {}, name),
      element("td", {}, detail),
      element("td", {}, ...value),
    )
  const pace = seconds < par ? `${(par - seconds).toFixed(1)} s under par` : "over par"
  const record = best === undefined || score.total > best ? "A new best!" : `Your best is ${points(best)}`
  const bonus = score.bonusCoins > 0 ? "for beating par" : `beat ${minutes(par)} to earn one`
  return [
    element(
      "table",
      { className: "breakdown" },
      row(
        "",
        "Battery",
        `${Math.round(score.forBattery / SCORING.perCharge)}% left`,
        points(score.forBattery),
      ),
      row("", "Time", `${minutes(seconds)}, ${pace}`, points(score.forTime)),
      row("total", "Score", record, points(score.total)),
      row("", "Coins", "picked up", `+${coins} `, icon("coin-0")),
      row("", "Bonus", bonus, `+${score.bonusCoins} `, icon("coin-0")),
    ),
  ]
}
