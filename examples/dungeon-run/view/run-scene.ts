import { pauseScene } from "../../shared/ui/pause.ts"
import { TICK_RATE } from "../content/tuning.ts"
import type { RunEvent } from "../rules/events.ts"
import type { Choice, RunInput } from "../rules/input.ts"
import { withRun } from "../rules/progress.ts"
import type { Run } from "../rules/run.ts"
import { AbilityBar } from "./ability-bar.ts"
import { begin } from "./begin.ts"
import { Hands } from "./controls.ts"
import type { DungeonRun } from "./dungeon-run.ts"
import { Fx } from "./effects/fx.ts"
import { react } from "./effects/reactions.ts"
import { UpgradeEffects } from "./effects/upgrade-effects.ts"
import { Hud } from "./hud.ts"
import { LAYERS } from "./iso.ts"
import { BuildSheet } from "./menus/build-sheet.ts"
import { endMenu } from "./menus/end.ts"
import { offerMenu } from "./menus/offer.ts"
import { swapMenu } from "./menus/swap.ts"
import { Figures } from "./world/figures.ts"
import { World } from "./world/world.ts"

/** The run is saved at each of these. Time stands still behind a choice, so leaving there loses nothing. */
const SAVED_AT = new Set<RunEvent["type"]>(["room", "offer", "gate-open", "pickup", "swap", "won", "lost"])
/** Seconds between the end of a run and the screen that sums it up. */
const LAST_LOOK = 1.3

/** Plays a run: the controls go into the rules, and their events come out as pictures and sound. */
export function runScene(app: DungeonRun, run: Run, resumed = false): void {
  const { game } = app
  const { k, menus } = game
  // The rules tick on a clock of their own, which a heavy blow stops for an instant.
  const rulesClock = k.sceneClock().child()
  const ticker = k.onTick(() => tick(), { rate: TICK_RATE, clock: rulesClock })
  const figures = new Figures(app, run, ticker)
  const fx = new Fx(app, figures, rulesClock)
  const upgrades = new UpgradeEffects(fx, run)
  const world = new World(fx, run, upgrades)
  const hands = new Hands(k, run, figures)
  const bar = new AbilityBar(app, run, hands)
  const hud = new Hud(app, run)
  const sheet = new BuildSheet(app, run)
  const ending = k.sceneClock().timer(() => endMenu(app, run))
  k.add([k.z(LAYERS.hud), { draw: () => hands.stick.draw(k) }])

  const keepRun = (): void => {
    if (!game.isRewound(run)) app.suspended.replace(run.over ? null : run.toSaved())
  }
  const playMusic = (): void => {
    const isBossFight = run.room.boss && run.phase === "fight"
    fx.sounds.loop(run.over ? [] : [isBossFight ? "boss" : run.setup.time])
  }

  function play(input: RunInput): void {
    figures.remember()
    const wasOver = run.over
    const events = run.tick(input)
    for (const event of events) {
      for (const view of [world, figures, upgrades, hud]) view.react(event)
      react(fx, run, event)
    }
    if (events.some(({ type }) => SAVED_AT.has(type))) keepRun()
    playMusic()
    if (run.over && !wasOver) {
      if (!game.isRewound(run)) app.progress.update((progress) => withRun(progress, run))
      ending.start(LAST_LOOK)
    }
  }

  function choose(choice: Choice): void {
    menus.close()
    hands.forget()
    play({ choice })
    keepRun()
  }

  function tick(): void {
    const input = hands.read(bar)
    if (menus.isOpen) return
    const { swap } = run
    if (swap) swapMenu(app, swap, choose)
    else if (run.phase === "offer") offerMenu(app, run, choose, backToPause)
    else play(input)
  }

  function backToPause(): void {
    menus.close()
    pause()
  }

  const pause = pauseScene(game, {
    canPause: () => !run.over,
    onChange(paused) {
      fx.sounds.hush(paused)
      if (!paused) return
      sheet.refresh()
      keepRun()
    },
    // To read the save here would let this tab write over what another has saved since.
    restart: () => begin(app, run.setup, backToPause, game.isRewound(run) ? undefined : run),
    quit: app.title,
    saving: { store: app.suspended, save: keepRun },
    footer: [sheet.element],
  })
  playMusic()
  // A blow may be a moment from landing, so the player says when to go on.
  if (resumed) pause()
  else keepRun()
  game.inspect({ world: run, isOver: () => run.over, showAgain: () => app.play(run) })

  if (import.meta.env.DEV) Object.assign(window, { run, fx })
}
