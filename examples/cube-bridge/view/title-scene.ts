import { settingsMenu } from "../../shared/settings.ts"
import { button, link } from "../../shared/ui/controls.ts"
import { element } from "../../shared/ui/element.ts"
import { winningInputs } from "../bot.ts"
import { COURSE_NAMES, COURSES } from "../content/courses.ts"
import { TICK_RATE } from "../content/tuning.ts"
import { Bridge } from "../rules/bridge.ts"
import { currentCourse, hasStar, isUnlocked } from "../rules/progress.ts"
import { controlsHelp } from "./controls.ts"
import type { CubeBridge } from "./cube-bridge.ts"
import { seconds } from "./hud.ts"
import { playMusic } from "./sounds.ts"
import { WorldView } from "./world-view.ts"

const DEMO = "thrift"
/** Ticks for which the demonstration rests before each run. */
const REST = 2 * TICK_RATE

/** The menu, over a course that the bot plays. */
export function titleScene(app: CubeBridge): void {
  const { game } = app
  const { k } = game
  const bridge = new Bridge(COURSES[DEMO])
  const view = new WorldView(k, bridge, 3.5)
  const inputs = winningInputs(DEMO)
  let tick = 0
  const ticker = k.onTick(
    () => {
      // A camera that flies along by itself is just what reduced motion is meant to spare people.
      const input = game.allows("shake") ? inputs[(tick++ % (REST + inputs.length)) - REST] : undefined
      view.beforeTick()
      for (const event of bridge.tick(input ?? {})) view.react(event)
    },
    { rate: TICK_RATE },
  )
  k.onDraw(() => view.draw(ticker.alpha))
  playMusic(k)
  mainMenu(app)
}

function mainMenu(app: CubeBridge): void {
  const progress = app.progress.refresh()
  const course = currentCourse(progress)
  const stars = COURSE_NAMES.filter((name) => hasStar(progress, name)).length
  const back = (): void => mainMenu(app)
  app.game.menus.show({
    title: "Cube Bridge",
    look: "title",
    intro: [element("p", {}, "Build your way across, before it crumbles.")],
    items: [
      button("Start", () => app.play(course), { note: COURSES[course].name }),
      button("Courses", () => coursesMenu(app, back), { note: `${stars} of ${COURSE_NAMES.length} stars` }),
      button("Settings", () => settingsMenu(app.game, back)),
      link("More games", "../"),
    ],
    footer: [controlsHelp()],
  })
}

function coursesMenu(app: CubeBridge, back: () => void): void {
  const progress = app.progress.data
  const courses = COURSE_NAMES.map((name) => {
    const best = progress[name]
    const disabled = !isUnlocked(progress, name)
    const note = best ? `${seconds(best.time)}${hasStar(progress, name) ? ", star" : ""}` : undefined
    return button(COURSES[name].name, () => app.play(name), { note: disabled ? "locked" : note, disabled })
  })
  app.game.menus.show({ title: "Courses", items: [...courses, button("Back", back)], back })
}
