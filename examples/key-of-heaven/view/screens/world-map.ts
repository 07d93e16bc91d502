import { HEIGHT, WIDTH } from "../../../shared/game.ts"
import { confirmMenu } from "../../../shared/ui/confirm.ts"
import { button } from "../../../shared/ui/controls.ts"
import { element } from "../../../shared/ui/element.ts"
import { minutes } from "../../../shared/ui/minutes.ts"
import { Sketch } from "../../../shared/view/sketch.ts"
import type { Level } from "../../content/level.ts"
import { LEVELS } from "../../content/levels.ts"
import { KEYS } from "../../content/story/keys.ts"
import { parseMap } from "../../rules/map.ts"
import { shardId } from "../../rules/mission.ts"
import { isFinished, isOpen, type Progress, startMission } from "../../rules/progress.ts"
import type { Campaign } from "../campaign.ts"
import type { KeyOfHeaven } from "../key-of-heaven.ts"
import { keyRing } from "./pieces.ts"
import { addBackdrop } from "./title.ts"

/** In pixels a second. */
const PACE = 420

/** Each level is a button on its stop, and the hero walks to the one that is chosen. */
export function worldMapScene(app: KeyOfHeaven, campaign: Campaign): void {
  const { k, menus } = app.game
  const { sheets } = app.assets
  const { progress, mission: unfinished } = campaign.save
  const first = unfinished?.setup.level ?? Math.min(progress.level, LEVELS.length)
  const stopOf = ({ stop }: Level) => k.vec2(stop.x - 30, stop.y + 6)
  const caption = element("p", { className: "caption", role: "status" })
  const isInHeaven = LEVELS.slice(0, progress.level).some(({ id }) => id === KEYS[0]?.wing)
  let goal = stopOf(LEVELS[first - 1] as Level)

  addBackdrop(app, "world-map")
  const walker = k.add([k.pos(goal)])
  walker.onUpdate(() => walker.moveTo(goal, PACE))
  Sketch.of(k).addLayer(0, () => {
    const way = goal.sub(walker.pos)
    const [action, heading] = way.len() > 1 ? ["walk", Math.atan2(way.y, way.x)] : ["idle", Math.PI / 2]
    sheets.draw(sheets.pose("hero", action, heading, k.time()), walker.pos)
  })

  function choose(number: number): void {
    const start = (): void => app.play(startMission(progress, number), campaign)
    if (!unfinished) start()
    else if (number === first) app.play(campaign.resume() ?? startMission(progress, number), campaign)
    else {
      confirmMenu(menus, {
        title: `Give up level ${first}?`,
        warning: "What you have gained in it since it began will be lost.",
        yes: `Start level ${number}`,
        proceed: start,
        back: show,
      })
    }
  }

  function show(): void {
    const stops = LEVELS.map((level, index) => {
      const number = index + 1
      const stop = button(`${number}`, () => choose(number), { disabled: !isOpen(progress, number) })
      const state =
        unfinished?.setup.level === number
          ? "Unfinished: go on from where you left it"
          : recordOf(progress, level)
      stop.className = level.id in progress.records ? "stop won" : "stop"
      stop.ariaLabel = `Level ${number}, ${level.name}`
      stop.style.left = `${(level.stop.x / WIDTH) * 100}%`
      stop.style.top = `${(level.stop.y / HEIGHT) * 100}%`
      stop.onfocus = () => {
        goal = stopOf(level)
        caption.replaceChildren(element("strong", {}, `${number}. ${level.name}`), state)
      }
      return stop
    })
    menus.show({
      title: "World map",
      look: "banner",
      intro: [caption, isInHeaven && keyRing(sheets, progress.gear)],
      items: [
        ...stops,
        isFinished(progress) && button("Credits", () => app.ending(campaign)),
        button("Quit to title", app.title, { note: "Esc" }),
      ],
      back: app.title,
    })
    stops[first - 1]?.focus()
  }
  show()
}

function recordOf({ records, gear }: Progress, level: Level): string {
  const record = records[level.id]
  if (!record) return "Press Enter to begin"
  const { shards } = parseMap(level)
  const found = shards.filter((_, index) => gear.shards.includes(shardId(level, index)))
  return `Won in ${minutes(record.seconds)} · ${found.length} of ${shards.length} shards`
}
