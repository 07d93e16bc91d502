import { button } from "../../shared/ui/controls.ts"
import { element } from "../../shared/ui/element.ts"
import { pauseScene } from "../../shared/ui/pause.ts"
import { COURSES, type CourseName } from "../content/courses.ts"
import { TICK_RATE, TIME_LIMIT } from "../content/tuning.ts"
import { Bridge, type BridgeEvent } from "../rules/bridge.ts"
import { nextAfter, withRun } from "../rules/progress.ts"
import { BINDINGS, controlsHelp, toBridgeInput } from "./controls.ts"
import type { CubeBridge } from "./cube-bridge.ts"
import { Form } from "./form.ts"
import { addHud, HURRY, seconds } from "./hud.ts"
import { playEvent, playMusic } from "./sounds.ts"
import { TouchPad } from "./touch-pad.ts"
import { WorldView } from "./world-view.ts"

/** Seconds from the end of a run to its banner, so that a last press of jump does not choose from the menu. */
const BANNER_DELAY = 0.7

/** Plays one course, for as many runs as the player likes. */
export function courseScene(app: CubeBridge, name: CourseName, rewound?: Bridge): void {
  const { game } = app
  const { k, menus } = game
  const bridge = rewound ?? new Bridge(COURSES[name], { best: app.progress.refresh()[name], cube: app.cube })
  const view = new WorldView(k, bridge)
  const form = new Form(game, bridge)
  const controls = k.controls(BINDINGS)
  const touchPad = new TouchPad()
  const updateHud = addHud(game, bridge)
  const music = playMusic(k)
  app.cube = bridge.settings

  const follow = (event: BridgeEvent): void => {
    view.react(event)
    playEvent(k, bridge, event)
    if (event.type === "fell") game.shake(7)
    if (event.type === "started" || event.type === "stopped") menus.close()
    if (event.type === "timeUp")
      k.sceneClock().after(BANNER_DELAY, () => bridge.run.timeIsUp && showTimeUp(app, form))
    if (event.type !== "won") return
    const { best } = bridge
    if (best && !game.isRewound(bridge)) app.progress.update((progress) => withRun(progress, name, best))
    k.sceneClock().after(BANNER_DELAY, () => !bridge.running && showWin(app, name, form, event))
  }

  const ticker = k.onTick(
    () => {
      const snapshot = controls.take()
      // Under a banner, the keys are the banner's.
      const played = menus.isOpen ? {} : toBridgeInput(snapshot, bridge, view.camera, touchPad)
      view.beforeTick()
      bridge.tick({ ...played, ...form.take() }).forEach(follow)
      form.show()

      const left = TIME_LIMIT - bridge.run.time
      if (left > 0 && left <= HURRY && Number.isInteger(left)) k.sound("tick")
      const canBuild = bridge.running && !bridge.run.timeIsUp && bridge.run.made.budget > 0
      view.aim =
        canBuild && k.canvas.matches(":hover")
          ? view.camera.pick(snapshot.pointer, bridge.run.cube.level)
          : undefined
    },
    { rate: TICK_RATE },
  )

  k.onDraw(() => {
    view.draw(ticker.alpha)
    touchPad.draw(k)
    updateHud()
  })
  pauseScene(game, {
    canPause: () => true,
    onChange(paused) {
      music.volume = paused ? 0.3 : 1
    },
    restart: () => app.play(name),
    quit: app.title,
    footer: [controlsHelp()],
  })
  game.inspect({ world: bridge, showAgain: () => app.play(name, bridge) })

  if (import.meta.env.DEV) Object.assign(window, { bridge, view })
}

function showWin(
  app: CubeBridge,
  name: CourseName,
  form: Form,
  { time, isBest }: { time: number; isBest: boolean },
): void {
  const { menus } = app.game
  const next = nextAfter(name)
  const notes = [
    isBest && "A new best: race its ghost.",
    time <= COURSES[name].par && "Star won!",
    !next && "That was the last course.",
  ]
  menus.show({
    title: seconds(time),
    look: "banner",
    intro: [element("p", {}, notes.filter(Boolean).join(" ") || "The ghost was faster.")],
    items: [
      next && button(`On to ${COURSES[next].name}`, () => app.play(next)),
      button("Run again", () => form.send({ running: true })),
      button("Title", app.title),
    ],
    back: () => menus.close(),
  })
}

function showTimeUp(app: CubeBridge, form: Form): void {
  const reset = (): void => form.send({ running: false })
  app.game.menus.show({
    title: "Time is up",
    look: "banner",
    intro: [element("p", {}, `Reach the flag within ${TIME_LIMIT} seconds.`)],
    items: [button("Try again", reset), button("Title", app.title)],
    back: reset,
  })
}
