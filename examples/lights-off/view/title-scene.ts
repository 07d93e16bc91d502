import { HEIGHT, WIDTH } from "../../shared/game.ts"
import { settingsMenu } from "../../shared/settings.ts"
import { button, link } from "../../shared/ui/controls.ts"
import { element } from "../../shared/ui/element.ts"
import { minutes } from "../../shared/ui/minutes.ts"
import type { Level } from "../content/level.ts"
import { LEVELS } from "../content/levels.ts"
import { currentLevel, isUnlocked } from "../rules/progress.ts"
import { LOOPS } from "./assets.ts"
import { controlsHelp } from "./controls.ts"
import type { LightsOff } from "./lights-off.ts"
import { LocalSession } from "./local-session.ts"
import { onlineMenu } from "./online/index.ts"
import { scatter } from "./scatter.ts"
import { shopButton } from "./shop.ts"
import { points } from "./words.ts"

export function titleScene(app: LightsOff, menu?: (back: () => void) => void): void {
  const { game } = app
  const { k } = game
  k.sound("title", { loop: LOOPS.title })
  k.onDraw(() => {
    const { now } = k.sceneClock()
    // Always a little too large, which hides the picture's neighbours in the atlas.
    const scale = game.allows("shake") ? 1.025 - 0.02 * Math.cos(now / 4) : 1.005
    k.drawSprite({ sprite: "title", pos: k.center(), anchor: "center", scale })
    for (let mote = 0; mote < 50; mote++) {
      const x = WIDTH * (0.72 + 0.28 * scatter(mote, 0)) + 26 * Math.sin(now * 0.2 + mote)
      const y = HEIGHT * (0.3 + 0.45 * scatter(0, mote)) + 20 * Math.cos(now * 0.17 + mote * 2)
      const opacity = 0.25 + 0.25 * Math.sin(now + mote)
      k.drawCircle({ pos: k.vec2(x, y), radius: 1 + scatter(mote, 2), color: k.rgb("#ffe9c4"), opacity })
    }
  })
  if (menu) menu(() => mainMenu(app))
  else mainMenu(app)
}

function mainMenu(app: LightsOff): void {
  const progress = app.progress.refresh()
  const level = currentLevel(progress)
  const won = LEVELS.filter(({ id }) => id in progress.best).length
  const back = (): void => mainMenu(app)
  app.game.menus.show({
    title: "Lights Off",
    look: "title",
    intro: [element("p", {}, "Find the way out before your torch dies.")],
    items: [
      button("Start", () => app.play(new LocalSession(app, level, 1)), { note: level.name }),
      button("Levels", () => levelsMenu(app, 1, back), { note: `${won} of ${LEVELS.length}` }),
      button("Two players", () => levelsMenu(app, 2, back), { note: "on this screen" }),
      button("Online", () => onlineMenu(app, back), { note: "with a friend" }),
      shopButton(app, back),
      button("Settings", () => settingsMenu(app.game, back)),
      link("More games", "../"),
    ],
    footer: [controlsHelp()],
  })
}

function levelsMenu(app: LightsOff, players: 1 | 2, back: () => void): void {
  const progress = app.progress.refresh()
  const levelButton = (level: Level): HTMLElement => {
    const best = progress.best[level.id]
    const disabled = !isUnlocked(progress, level)
    const note = best ? `${points(best.score)} · ${minutes(best.seconds)}` : disabled ? "locked" : "new"
    const play = () => app.play(new LocalSession(app, level, players))
    return button(`${LEVELS.indexOf(level) + 1}. ${level.name}`, play, { note, disabled })
  }
  const buttons = new Map(LEVELS.map((level) => [level, levelButton(level)]))
  const buildings = [...new Set(LEVELS.map(({ theme }) => theme))].map((theme) =>
    element(
      "div",
      { className: `building ${theme}` },
      element("h3", {}, `The ${theme}`),
      ...LEVELS.filter((level) => level.theme === theme).map((level) => buttons.get(level)),
    ),
  )
  app.game.menus.show({
    title: players === 1 ? "Levels" : "Two players",
    intro: [
      players === 2 && element("p", {}, "Both must get out. If one torch dies, share the other's light."),
    ],
    items: [element("div", { className: "buildings" }, ...buildings), button("Back", back)],
    footer: [players === 2 && controlsHelp(2)],
    back,
  })
  buttons.get(currentLevel(progress))?.focus()
}
