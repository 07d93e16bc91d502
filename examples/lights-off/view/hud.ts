import { type Game, WIDTH } from "../../shared/game.ts"
import { element, setText } from "../../shared/ui/element.ts"
import { minutes } from "../../shared/ui/minutes.ts"
import { LEVELS } from "../content/levels.ts"
import { TORCH } from "../content/tuning.ts"
import { castOf } from "./child.ts"
import { DARKNESS_Z } from "./lighting.ts"
import type { Session } from "./session.ts"
import { icon } from "./sheet.ts"

/** Seconds for which the level's name and hint stay. */
const INTRODUCTION = 6
const BATTERY = { left: 20, top: 18, pitch: 250, width: 190, height: 36 }

/** Batteries, supplies, the time, and the level's name. Returns a function that brings them up to date. */
export function addHud(game: Game, session: Session): () => void {
  const { escape: attempt } = session
  const { level } = attempt
  const readouts: [HTMLElement, () => string][] = []
  const readout = (className: string, read: () => string): HTMLElement => {
    const shown = element("span", { className })
    readouts.push([shown, read])
    return shown
  }
  const count = (picture: HTMLElement, read: () => number): HTMLElement =>
    element(
      "span",
      { className: "count" },
      picture,
      readout("", () => `${read()}`),
    )
  const overPar = (): boolean => attempt.seconds >= level.par

  const time = element(
    "div",
    { className: "hud time" },
    readout("clock", () => minutes(attempt.seconds)),
    readout("par", () => `${overPar() ? "over par" : "par"} ${minutes(level.par)}`),
  )
  const supplies = element(
    "div",
    { className: "hud supplies" },
    count(icon("battery", "Spare batteries"), () => attempt.spares),
    count(icon("key", "Golden keys"), () => attempt.keys),
    count(icon("coin-0", "Coins"), () => attempt.coins),
  )
  const introduction = element(
    "div",
    { className: "hud introduction" },
    element("small", {}, `The ${level.theme}, level ${LEVELS.findIndex(({ id }) => id === level.id) + 1}`),
    element("h2", {}, level.name),
    element("p", {}, level.hint),
  )
  const status = readout("hud status", () => session.status ?? "")
  status.role = "status"
  for (const part of [time, supplies, introduction, status]) game.addToScene(part)
  game.k.sceneClock().after(INTRODUCTION, () => introduction.classList.add("over"))
  addShade(game)
  addBatteries(game, session)

  return () => {
    for (const [shown, read] of readouts) setText(shown, read())
    time.classList.toggle("late", overPar())
    introduction.hidden = game.menus.isOpen || attempt.outcome !== "playing"
    status.hidden = game.menus.isOpen && attempt.outcome !== "playing"
  }
}

/** A band that fades downwards, so that the readouts are legible over a lit wall. */
function addShade({ k }: Game): void {
  const draw = (): void => {
    for (let height = 52; height < 92; height += 4) {
      k.drawRect({ width: WIDTH, height, color: k.BLACK, opacity: 0.1, fixed: true })
    }
  }
  k.add([k.z(DARKNESS_Z + 2), { draw }])
}

function addBatteries({ k }: Game, { escape: { players } }: Session): void {
  const { left, top, pitch, width, height } = BATTERY
  const font = "sans-serif"
  const onTop = () => [k.fixed(), k.z(DARKNESS_Z + 3)]
  for (const player of players) {
    const { name, color } = castOf(player)
    const { battery } = player
    const together = players.length > 1
    const x = left + player.index * pitch
    if (together) {
      const label = k.text(name, { font, size: 20 })
      k.add([k.pos(x, top + height / 2), k.anchor("left"), label, k.color(k.rgb(color)), ...onTop()])
    }
    const style = { width, height, font, textSize: 22, warnAt: TORCH.low / battery.max }
    const widget = k.batteryIcon(battery, { ...style, color: together ? color : "#9be85a" })
    k.add([k.pos(x + (together ? 46 : 0), top), widget, ...onTop()])
  }
}
