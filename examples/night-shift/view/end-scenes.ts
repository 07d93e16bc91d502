import { Fade } from "../../shared/fade.ts"
import { HEIGHT, WIDTH } from "../../shared/game.ts"
import { button } from "../../shared/ui/controls.ts"
import { element } from "../../shared/ui/element.ts"
import type { PlaceName } from "../content/building.ts"
import { MONSTERS, type MonsterName } from "../content/monsters.ts"
import { type Mode, nameOf, WEEK } from "../content/nights.ts"
import type { Shift } from "../rules/shift.ts"
import { begin } from "./begin.ts"
import { adviceFor } from "./caption-text.ts"
import { inspectNight } from "./inspect-night.ts"
import type { NightShift } from "./night-shift.ts"
import { COLORS, Painter, SCREEN } from "./painter.ts"
import { listenFromTheChair, positionOf } from "./soundscape.ts"

const SCARE_SECONDS = 1.5

export function lostScene(
  app: NightShift,
  mode: Mode,
  shift: Shift,
  monster: MonsterName,
  place: PlaceName,
): void {
  const { game } = app
  const { k } = game
  const clock = k.sceneClock()
  const paint = new Painter(k)
  inspectNight(app, mode, shift)
  const lunge = new Fade(clock, 0.16)
  const gloom = new Fade(clock, 0.5)

  listenFromTheChair(k)
  k.sound(`${monster}-scream`, { at: positionOf(place) })
  lunge.set(true)
  const shaking = clock.every(0.1, () => game.shake(8))

  k.onDraw(() => {
    const scale = 0.7 + 0.5 * lunge.value
    // It comes from the opening that was left unguarded.
    const swerve = Math.sign(positionOf(place).x) * 450 * (1 - lunge.value)
    const frame = {
      x: (WIDTH * (1 - scale)) / 2 + swerve,
      y: Math.max(HEIGHT * (1 - scale), (HEIGHT * (1 - scale)) / 2),
      scale,
    }
    const gnashes = shaking.active && game.allows("flashes")
    const pose = gnashes ? Math.floor(clock.now * 6) % 2 : 1
    paint.picture("office-dark")
    if (game.allows("flashes")) paint.box(SCREEN, COLORS.blood, Math.max(0, 0.5 - clock.now))
    paint.picture(`scare-${monster}-${pose}`, { frame })
    paint.box(SCREEN, COLORS.black, 0.55 * gloom.value)
  })

  clock.after(SCARE_SECONDS, () => {
    shaking.cancel()
    gloom.set(true)
    const advice = shift.power.blackedOut
      ? "The power ran out. Defend only when a monster is about to strike."
      : adviceFor(place)
    game.menus.show({
      title: "Caught",
      look: "banner",
      intro: [
        element("p", {}, `${MONSTERS[monster].name} reached you at ${shift.night.label}.`),
        element("p", {}, advice),
      ],
      items: [button("Try again", () => begin(app, mode, app.title)), button("Title", app.title)],
      back: app.title,
    })
  })
}

export function wonScene(app: NightShift, mode: Mode, shift: Shift): void {
  const { game } = app
  const { k } = game
  const paint = new Painter(k)
  const sunrise = new Fade(k.sceneClock(), 1.5)
  k.sound("dawn")
  sunrise.set(true)
  k.onDraw(() => paint.picture("dawn", { brightness: sunrise.value }))

  const next =
    mode.kind === "week" && mode.night < WEEK.length
      ? ({ kind: "week", night: mode.night + 1 } as const)
      : undefined
  const weekIsOver = mode.kind === "week" && !next
  const power = Math.ceil(shift.power.value)
  k.sceneClock().after(1.2, () =>
    game.menus.show({
      title: shift.night.label,
      look: "banner",
      intro: [
        element(
          "p",
          {},
          `${nameOf(mode)} is over, with ${power > 0 ? `${power}%` : "none"} of the power left.`,
        ),
        weekIsOver && element("p", {}, "You lasted the week. By daylight, they are only wax."),
      ],
      items: [
        next
          ? button(`Start ${nameOf(next)}`, () => begin(app, next, app.title))
          : button("Play again", () => begin(app, mode, app.title)),
        button("Title", app.title),
      ],
      back: app.title,
    }),
  )
}
