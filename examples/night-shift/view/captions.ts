import type { Game } from "../../shared/game.ts"
import { element } from "../../shared/ui/element.ts"
import type { PlaceName } from "../content/building.ts"
import type { ShiftEvent } from "../rules/shift.ts"
import { adviceFor, captionsOf } from "./caption-text.ts"

const MOST_LINES = 4
const SECONDS_SHOWN = 5

/** Puts each sound, with its direction, into words. For a beginner, it also explains each first threat. */
export class Captions {
  readonly #game: Game
  readonly #lines = element("div", { className: "captions", role: "log" })
  readonly #advice = element("div", { className: "advice", role: "status" })
  readonly #explained = new Set<PlaceName>()
  readonly #coaches: boolean

  constructor(game: Game, coaches: boolean) {
    this.#game = game
    this.#coaches = coaches
    game.addToScene(this.#lines)
    game.addToScene(this.#advice)
    if (coaches)
      this.#advise("Last until 06:00. The doors and the light use power, so wait until you need them.", 9)
  }

  react(events: readonly ShiftEvent[]): void {
    for (const { text, urgent } of captionsOf(events)) {
      this.#show(this.#lines, element("p", { className: urgent ? "urgent" : "" }, text), SECONDS_SHOWN)
      if (this.#lines.childElementCount > MOST_LINES) this.#lines.firstElementChild?.remove()
    }
    for (const event of this.#coaches ? events : []) {
      if (event.type !== "arrive" || this.#explained.has(event.place)) continue
      this.#explained.add(event.place)
      const advice = adviceFor(event.place)
      if (advice) this.#advise(advice, 7)
    }
  }

  #advise(text: string, seconds: number): void {
    this.#advice.replaceChildren()
    this.#show(this.#advice, element("p", {}, text), seconds)
  }

  #show(list: HTMLElement, line: HTMLElement, seconds: number): void {
    list.append(line)
    this.#game.k.sceneClock().after(seconds, () => line.remove())
  }
}
