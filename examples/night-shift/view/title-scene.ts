import { HEIGHT, WIDTH } from "../../shared/game.ts"
import { settingsMenu } from "../../shared/settings.ts"
import { button, link, slider } from "../../shared/ui/controls.ts"
import { element } from "../../shared/ui/element.ts"
import { MONSTER_NAMES, MONSTERS, type MonsterName } from "../content/monsters.ts"
import { CLASSIC, nameOf, WEEK } from "../content/nights.ts"
import { currentNight, isUnlocked } from "../rules/progress.ts"
import { LOOPS, urlOf } from "./assets.ts"
import { begin } from "./begin.ts"
import { controlsHelp } from "./controls.ts"
import type { NightShift } from "./night-shift.ts"
import { Painter } from "./painter.ts"
import { resume } from "./saves.ts"

export function titleScene(app: NightShift): void {
  const { game } = app
  const { k } = game
  const paint = new Painter(k)
  k.sound("title", { loop: LOOPS.title })
  k.onDraw(() => {
    const time = k.sceneClock().now
    const scale = game.allows("shake") ? 1.02 - 0.02 * Math.cos(time / 4) : 1
    const candles = game.allows("flashes") ? 0.05 * Math.sin(time * 6) * Math.sin(time * 1.9) : 0
    const frame = { x: WIDTH * (1 - scale) * 0.75, y: (HEIGHT * (1 - scale)) / 2, scale }
    paint.picture("title", { frame, brightness: 0.95 + candles })
  })
  mainMenu(app)
}

function mainMenu(app: NightShift): void {
  const progress = app.progress.refresh()
  const night = currentNight(progress)
  const back = (): void => mainMenu(app)
  const weekNote = progress.nightsWon === WEEK.length ? "won" : `night ${night} of ${WEEK.length}`
  app.game.menus.show({
    title: "Night Shift",
    look: "title",
    intro: [element("p", {}, "At night, the waxworks walk. Last until dawn.")],
    items: [
      continueButton(app),
      button(
        "The week",
        () => (night > 1 ? weekMenu(app, back) : begin(app, { kind: "week", night }, back)),
        {
          note: weekNote,
        },
      ),
      button("Classic", () => begin(app, { kind: "classic" }, back), {
        note: progress.classicWon ? "won" : "no blackout",
      }),
      button("Custom night", () => customMenu(app, back), {
        note: progress.bestCustom ? `best ${progress.bestCustom}` : undefined,
      }),
      button("How to play", () => helpMenu(app, back)),
      button("Settings", () => settingsMenu(app.game, back)),
      link("More games", "../"),
    ],
    footer: [controlsHelp()],
  })
}

function continueButton(app: NightShift): HTMLElement | undefined {
  const suspended = app.suspended.refresh()
  if (!suspended) return undefined
  try {
    const shift = resume(suspended)
    return button("Continue", () => app.play(suspended.mode, shift), {
      note: `${nameOf(suspended.mode)}, ${shift.night.label}`,
    })
  } catch {
    app.suspended.setAside()
    return undefined
  }
}

function weekMenu(app: NightShift, back: () => void): void {
  const progress = app.progress.data
  const nights = WEEK.map((_, index) => {
    const mode = { kind: "week", night: index + 1 } as const
    const disabled = !isUnlocked(progress, mode.night)
    const note = disabled ? "locked" : mode.night <= progress.nightsWon ? "won" : undefined
    return button(nameOf(mode), () => begin(app, mode, back), { note, disabled })
  })
  app.game.menus.show({ title: "The week", items: [...nights, button("Back", back)], back })
  nights[currentNight(progress) - 1]?.focus()
}

/** Kept between visits to the menu. */
const customLevels: Record<MonsterName, number> = { ...CLASSIC.levels }

function customMenu(app: NightShift, back: () => void): void {
  const sliders = MONSTER_NAMES.map((monster) =>
    slider(portrait(monster), {
      value: customLevels[monster],
      max: 20,
      onChange(level) {
        customLevels[monster] = level
      },
    }),
  )
  app.game.menus.show({
    title: "Custom night",
    intro: [element("p", {}, "At 0 a monster sleeps. At 20 it never rests.")],
    items: [
      ...sliders,
      button("Start", () => begin(app, { kind: "custom", levels: { ...customLevels } }, back)),
      button("Back", back),
    ],
    back,
  })
}

function helpMenu(app: NightShift, back: () => void): void {
  const lines = [
    "Listen for where each monster goes. At a door or the entrance, it winds up to strike.",
    "The grey cameras show how long you have. A defence need only be on as the blow lands.",
    "Each defence uses power. At 0% they all fail, except in Classic, where you are on your honour.",
  ]
  app.game.menus.show({
    title: "How to play",
    intro: [
      ...lines.map((line) => element("p", {}, line)),
      element(
        "div",
        { className: "cast" },
        ...MONSTER_NAMES.map((monster) => portrait(monster, MONSTERS[monster].hint)),
      ),
    ],
    items: [button("Back", back)],
    back,
  })
}

function portrait(monster: MonsterName, hint?: string): HTMLElement {
  const picture = element("img", { src: urlOf(`portrait-${monster}`), alt: "", draggable: false })
  const words = element("span", {}, MONSTERS[monster].name, hint && element("small", {}, hint))
  return element("span", { className: "portrait" }, picture, words)
}
