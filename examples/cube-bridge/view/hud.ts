import type { Game } from "../../shared/game.ts"
import { element } from "../../shared/ui/element.ts"
import { TIME_LIMIT } from "../content/tuning.ts"
import type { Bridge } from "../rules/bridge.ts"

/** From this many seconds left, the clock warns. */
export const HURRY = 10

export function seconds(time: number): string {
  return `${time.toFixed(2)} s`
}

/** The clock, the best time, the deaths and the platforms left. Returns a function that brings them up to date. */
export function addHud(game: Game, bridge: Bridge): () => void {
  const { course, run } = bridge
  const readouts: [HTMLElement, () => string][] = []
  const readout = (className: string, read: () => string): HTMLElement => {
    const shown = element("p", { className })
    readouts.push([shown, read])
    return shown
  }
  const star = (): string =>
    bridge.best && bridge.best.time <= course.par ? "Star won" : `Star at ${course.par} s`
  const clock = readout("clock", () => seconds(run.time))
  const timeLeft = element("progress", { max: TIME_LIMIT, ariaLabel: "Time left" })
  const hint = element(
    "div",
    { className: "hud hint" },
    element("h2", {}, course.name),
    element("p", {}, course.hint),
    element("p", { className: "prompt" }, "Check the box, or press Enter, to start."),
  )

  const corners = [
    element("div", { className: "hud time" }, clock, timeLeft),
    element(
      "div",
      { className: "hud best" },
      readout("large", () => `Best: ${bridge.best ? seconds(bridge.best.time) : "none yet"}`),
      readout("", star),
    ),
    element(
      "div",
      { className: "hud counts" },
      course.limits?.budget !== undefined && readout("large", () => `Platforms left: ${run.made.budget}`),
      readout("", () => `Deaths: ${bridge.deaths}`),
    ),
    hint,
  ]
  for (const corner of corners) game.addToScene(corner)

  return () => {
    for (const [shown, read] of readouts) if (shown.textContent !== read()) shown.textContent = read()
    timeLeft.value = TIME_LIMIT - run.time
    clock.classList.toggle("hurry", timeLeft.value <= HURRY)
    hint.hidden = bridge.running || game.menus.isOpen
  }
}
