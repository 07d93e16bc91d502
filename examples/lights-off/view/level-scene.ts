import { pauseScene } from "../../shared/ui/pause.ts"
import { TICK_RATE } from "../content/tuning.ts"
import { IDLE } from "../rules/input.ts"
import { LOOPS } from "./assets.ts"
import { controlsHelp, PlayerControls, seatOf } from "./controls.ts"
import { choiceButton, endLevel, quit } from "./end-screens.ts"
import { addHud } from "./hud.ts"
import type { LightsOff } from "./lights-off.ts"
import type { Session } from "./session.ts"
import { WorldSigns } from "./signs.ts"
import { playEvent } from "./sounds.ts"
import { WorldView } from "./world-view.ts"

const QUIET_MUSIC = 0.3

/** Plays a session: the controls go in, and its events come out as pictures and sound. */
export function levelScene(app: LightsOff, session: Session): void {
  const { game } = app
  const { k, menus } = game
  const { escape: attempt } = session
  const view = new WorldView(game, session)
  const controls = new Map(
    view.locals.map((child, nth) => [child, new PlayerControls(k, seatOf(nth, view.locals.length))]),
  )
  const signs = new WorldSigns(game, attempt, view, (child) => controls.get(child)?.useKey)
  const updateHud = addHud(game, session)
  const music = k.sound(attempt.level.theme, { loop: LOOPS[attempt.level.theme] })
  let ended = false

  const ticker = k.onTick(
    () => {
      const inputs = [...controls].map(([child, own]) => own.take(view.camera.toScreen(child.torch)))
      // Under a menu, the keys are the menu's.
      const events = session.tick(menus.isOpen ? inputs.map(() => IDLE) : inputs)
      view.afterTick(events)
      for (const event of events) {
        signs.react(event)
        playEvent(k, session, event)
      }
      if (ended || attempt.outcome === "playing") return
      ended = true
      music.volume = QUIET_MUSIC
      endLevel(app, session)
    },
    { rate: TICK_RATE },
  )

  const update = (): void => {
    view.update(ticker.alpha)
    signs.update()
    updateHud()
  }
  update()
  k.onUpdate(update)

  pauseScene(game, {
    canPause: () => !ended,
    runsOn: !session.pausable,
    onChange(paused) {
      music.volume = paused ? QUIET_MUSIC : 1
    },
    items: () => session.choices("playing").map(choiceButton),
    quit: () => quit(app, session),
    footer: [controlsHelp(view.locals.length)],
  })
  game.inspect({
    world: attempt,
    isOver: () => ended,
    showAgain: () => app.play(session),
    readOnly: session.pausable ? undefined : "Read-only: in an online game, the server rules.",
  })

  if (import.meta.env.DEV) Object.assign(window, { session, view })
}
