import type { Point } from "@wickwork/kaboom"
import { Fade } from "../../shared/fade.ts"
import { HEIGHT, WIDTH } from "../../shared/game.ts"
import { seedInAddress } from "../../shared/seed.ts"
import { pauseScene } from "../../shared/ui/pause.ts"
import { type Mode, nameOf, planOf } from "../content/nights.ts"
import { afterWin } from "../rules/progress.ts"
import { Shift, type ShiftEvent, TICK_RATE } from "../rules/shift.ts"
import { CameraPanel } from "./camera-panel.ts"
import { Captions } from "./captions.ts"
import { BINDINGS, controlsHelp, toShiftInput } from "./controls.ts"
import { addHud } from "./hud.ts"
import { inspectNight } from "./inspect-night.ts"
import { Monitor } from "./monitor.ts"
import type { NightShift } from "./night-shift.ts"
import { Office } from "./office.ts"
import { COLORS, Painter, SCREEN } from "./painter.ts"
import { suspend } from "./saves.ts"
import { Soundscape } from "./soundscape.ts"

/** Plays a night: the controls go into the rules, and their events come out as pictures and sound. */
export function officeScene(app: NightShift, mode: Mode, resumed?: Shift): void {
  const { game } = app
  const { k } = game
  const shift = resumed ?? new Shift(planOf(mode), seedInAddress())
  const paint = new Painter(k)
  const office = new Office(game, shift, paint)
  const monitor = new Monitor(game, shift, paint)
  const panel = new CameraPanel(shift, paint)
  const sounds = new Soundscape(k, shift)
  const { nightsWon, classicWon } = app.progress.data
  const captions = new Captions(game, nightsWon === 0 && !classicWon)
  const controls = k.controls(BINDINGS)
  let pointer: Point = { x: 0, y: 0 }

  const isRewound = (): boolean => game.isRewound(shift)
  const keepNight = (): void => {
    if (!isRewound()) app.suspended.replace(shift.outcome === "playing" ? suspend(mode, shift) : null)
  }
  const follow = (event: ShiftEvent): void => {
    for (const view of [office, monitor, panel, sounds]) view.react(event)
    if (event.type === "hour" || event.type === "strike") keepNight()
    if (event.type === "strike") app.lost(mode, shift, event.monster, event.place)
    if (event.type === "dawn") {
      if (!isRewound()) app.progress.update((progress) => afterWin(progress, mode))
      app.won(mode, shift)
    }
  }

  k.onTick(
    () => {
      const input = controls.take()
      const events = shift.tick(toShiftInput(input, shift.camera))
      pointer = input.pointer
      events.forEach(follow)
      captions.react(events)
      sounds.mix(false)
    },
    { rate: TICK_RATE },
  )

  k.onDraw(() => {
    office.draw(pointer)
    monitor.draw()
    panel.draw(pointer)
  })
  addHud(k, shift, mode)
  if (!resumed) addOpening(app, paint, mode)

  const pause = pauseScene(game, {
    canPause: () => shift.outcome === "playing",
    onChange(paused) {
      sounds.mix(paused)
      if (paused) keepNight()
    },
    restart: () => app.play(mode),
    quit: app.title,
    saving: { store: app.suspended, save: keepNight },
    footer: [controlsHelp()],
  })
  // A monster may be a moment from striking, so the player says when to go on.
  if (resumed && !isRewound()) pause()
  else keepNight()
  inspectNight(app, mode, shift)

  if (import.meta.env.DEV) Object.assign(window, { shift })
}

/** The night's name, fading with the dark. */
function addOpening({ game }: NightShift, paint: Painter, mode: Mode): void {
  const curtain = new Fade(game.k.sceneClock(), 2, true)
  curtain.set(false)
  game.k.onDraw(() => {
    paint.box(SCREEN, COLORS.black, curtain.value)
    paint.text(
      nameOf(mode),
      { x: WIDTH / 2, y: HEIGHT / 4 },
      64,
      COLORS.bone,
      "center",
      Math.min(1, 3 * curtain.value),
    )
  })
}
