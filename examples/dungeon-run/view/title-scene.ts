import { HEIGHT, WIDTH } from "../../shared/game.ts"
import { settingsMenu } from "../../shared/settings.ts"
import { button, link } from "../../shared/ui/controls.ts"
import { element } from "../../shared/ui/element.ts"
import { minutes } from "../../shared/ui/minutes.ts"
import { Particles } from "../../shared/view/particles.ts"
import { Sketch } from "../../shared/view/sketch.ts"
import { Transients } from "../../shared/view/transients.ts"
import { CLASS_NAMES, CLASSES } from "../content/classes.ts"
import { ROOMS } from "../content/rooms.ts"
import { TIMES, TIMES_OF_DAY, type TimeOfDay } from "../content/tuning.ts"
import { type Tally, tallyOf } from "../rules/progress.ts"
import { effect, icon, LOOPS } from "./assets.ts"
import { begin, describeRun, unfinishedRun } from "./begin.ts"
import { controlsHelp } from "./controls.ts"
import type { DungeonRun } from "./dungeon-run.ts"
import { card, cardRow, portrait } from "./menus/pieces.ts"

const TIME_COLORS = { day: "#ffc850", night: "#8fa4ff" }
const CLASS_COLORS = { sword: "#ff7a5c", archer: "#62d69a", mage: "#7ab8ff" }

export function titleScene(app: DungeonRun): void {
  const { k } = app.game
  const embers = new Transients(k.sceneClock())
  const particles = new Particles(app.sheets, embers)
  k.sound("title", { loop: LOOPS.title })
  k.sceneClock().every(0.15, () =>
    particles.spray(
      { x: k.rand(WIDTH / 3, WIDTH), y: HEIGHT + 10 },
      { picture: effect("glow"), color: "#ffb060", scale: 0.16, seconds: 9, rise: 700, reach: 120 },
    ),
  )
  k.onDraw(() => {
    k.drawSprite({ sprite: "title" })
    Sketch.of(k).draw(() => embers.draw())
  })
  mainMenu(app)
}

function mainMenu(app: DungeonRun): void {
  const back = (): void => mainMenu(app)
  const unfinished = unfinishedRun(app)
  // Another tab may have played on, or ended the run, since this menu opened.
  const resume = (): void => {
    const latest = unfinishedRun(app)
    if (latest) app.play(latest, true)
    else back()
  }
  app.game.menus.show({
    title: "Dungeon Run",
    look: "title",
    intro: [element("p", {}, `${ROOMS.length} rooms, two bosses and one life.`)],
    items: [
      unfinished && button("Continue", resume, { note: describeRun(unfinished) }),
      button("New run", () => timeMenu(app, back), { note: unfinished ? undefined : "Enter" }),
      button("Settings", () => settingsMenu(app.game, back)),
      link("More games", "../"),
    ],
    footer: [controlsHelp(), element("p", { className: "credit" }, "Icons from game-icons.net, CC BY 3.0")],
  })
}

function timeMenu(app: DungeonRun, back: () => void): void {
  const cards = TIMES_OF_DAY.map((time) =>
    card({
      picture: app.sheets.glyph(icon(time)),
      color: TIME_COLORS[time],
      name: TIMES[time].name,
      text: TIMES[time].description,
      choose: () => classMenu(app, time, () => timeMenu(app, back)),
    }),
  )
  app.game.menus.show({ title: "Day or night?", items: [cardRow(cards), button("Back", back)], back })
}

function classMenu(app: DungeonRun, time: TimeOfDay, back: () => void): void {
  const progress = app.progress.refresh()
  const cards = CLASS_NAMES.map((className) => {
    const { name, description, health, weapon } = CLASSES[className]
    return card({
      picture: portrait(className),
      color: CLASS_COLORS[className],
      name,
      kind: `${weapon} · ${health} health`,
      text: description,
      note: recordOf(tallyOf(progress, className, time)),
      choose: () => begin(app, { time, className }, () => classMenu(app, time, back)),
    })
  })
  app.game.menus.show({ title: "Choose your class", items: [cardRow(cards), button("Back", back)], back })
}

function recordOf({ runs, wins, bestRoom, bestTime }: Tally): string {
  if (bestTime !== undefined) return `Won ${wins} of ${runs}, best ${minutes(bestTime)}`
  return runs > 0 ? `Best: room ${bestRoom} of ${ROOMS.length}` : "No runs yet"
}
