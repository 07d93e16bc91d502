import { confirmMenu } from "../../../shared/ui/confirm.ts"
import { button, checkbox } from "../../../shared/ui/controls.ts"
import { element } from "../../../shared/ui/element.ts"
import { pauseScene } from "../../../shared/ui/pause.ts"
import { atmosphereAt } from "../../content/level.ts"
import { TICK_RATE } from "../../content/tuning.ts"
import type { MissionEvent } from "../../rules/events.ts"
import type { MissionInput } from "../../rules/input.ts"
import { Mission } from "../../rules/mission.ts"
import { bossMusicOf, isRainy, type Music, musicOf } from "../assets.ts"
import type { Campaign } from "../campaign.ts"
import { controlsHelp, Hands } from "../controls.ts"
import { frameRate } from "../hud/frame-rate.ts"
import { Hud } from "../hud/hud.ts"
import type { KeyOfHeaven } from "../key-of-heaven.ts"
import { gameOverMenu, levelWonMenu } from "../screens/endings.ts"
import { heroSheet } from "../screens/hero-sheet.ts"
import { practiceMenu } from "../screens/title.ts"
import { Figures } from "./figures.ts"
import { Fx } from "./fx.ts"
import { react } from "./reactions.ts"
import { World } from "./world.ts"

/** The game is saved at each of these, as well as at every pause and on leaving the page. */
const SAVED_AT = new Set<MissionEvent["type"]>([
  "checkpoint",
  "seal-broken",
  "shard",
  "exit-open",
  "died",
  "respawn",
  "won",
])
/** Seconds between the end of play and the screen that follows it. */
const LAST_LOOK = { dead: 1.7, won: 1 }

/** Plays a level: the controls go into the rules, and their events come out as pictures and sound. */
export function levelScene(app: KeyOfHeaven, mission: Mission, campaign?: Campaign): void {
  const { game, assets } = app
  const { k, menus } = game
  const { hero, level } = mission
  const ticker = k.onTick(() => play(hands.read()), { rate: TICK_RATE })
  const figures = new Figures(app, mission, ticker)
  const fx = new Fx(app, mission, figures)
  const hands = new Hands(k, hero, (pointer) => fx.camera.aimAt(pointer))
  new World(fx, ticker)
  const hud = new Hud(fx, campaign === undefined)
  const sheet = element("div", { className: "hero-sheet" })
  let killer = ""

  const keep = (): void => {
    if (!game.isRewound(mission)) campaign?.keep(mission)
  }
  const ending = k.sceneClock().timer(() => {
    if (mission.phase === "won") levelWonMenu(app, mission, campaign)
    else gameOverMenu(app, killer, retry)
  })

  function play(input: MissionInput): void {
    figures.remember()
    const events = mission.tick(input)
    for (const event of events) {
      figures.react(event)
      hud.react(event)
      react(fx, event)
      if (event.type === "died") killer = event.by
    }
    if (events.some(({ type }) => SAVED_AT.has(type))) keep()
    if (mission.phase !== "play" && events.length > 0) ending.start(LAST_LOOK[mission.phase])
    fx.sounds.loop(loops())
  }

  function retry(): void {
    menus.close()
    // The press that chose this must not also dash.
    hands.read()
    play({ retry: true })
  }

  function loops(): Music[] {
    const music: Music[] =
      mission.phase !== "play" ? [] : [mission.goal === "boss" ? bossMusicOf(mission) : musicOf(mission)]
    return isRainy(atmosphereAt(level, hero.x, hero.y)) ? [...music, "rain"] : music
  }

  function backToPause(): void {
    menus.close()
    pause()
  }

  const pause = pauseScene(game, {
    canPause: () => mission.phase === "play",
    onChange(paused) {
      fx.sounds.hush(paused)
      if (!paused) return
      sheet.replaceChildren(...heroSheet(assets.sheets, hero))
      keep()
    },
    restart: () =>
      confirmMenu(menus, {
        title: "Restart the level?",
        warning: "What you have gained in it will be lost.",
        yes: "Restart",
        proceed: () => app.play(new Mission(mission.setup), campaign),
        back: backToPause,
      }),
    items: () => [
      campaign
        ? button("World map", () => app.worldMap(campaign))
        : button("Practice", () => practiceMenu(app, backToPause)),
      checkbox("Frame rate", frameRate.shown, (shown) => {
        frameRate.shown = shown
      }),
    ],
    quit: app.title,
    ...(campaign && { saving: { store: campaign.store, save: keep } }),
    footer: [controlsHelp(), sheet],
  })

  fx.sounds.loop(loops())
  if (mission.phase === "dead") ending.start(LAST_LOOK.dead)
  // A blow may be a moment from landing, so after a load the player says when to go on.
  else if (mission.seconds > 0 && !game.isRewound(mission)) pause()
  else keep()
  // A rewound level goes on as practice.
  game.inspect({ world: mission, isOver: () => mission.phase === "won", showAgain: () => app.play(mission) })

  if (import.meta.env.DEV) Object.assign(window, { mission, scene: { k, fx, play, ticker } })
}
