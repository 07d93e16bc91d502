import type { Point } from "@wickwork/space"
import { type Game, HEIGHT, WIDTH } from "../../shared/game.ts"
import { element, setText } from "../../shared/ui/element.ts"
import { TORCH } from "../content/tuning.ts"
import type { Escape } from "../rules/escape.ts"
import type { EscapeEvent } from "../rules/events.ts"
import { within } from "./camera.ts"
import { type Child, castOf } from "./child.ts"
import type { WorldView } from "./world-view.ts"

const REMARKS: Partial<Record<EscapeEvent["type"], string>> = {
  battery: `+${TORCH.refill}% battery`,
  key: "A golden key!",
  goldenDoor: "Used a golden key",
  lowBattery: "Battery low!",
  spare: "In goes a spare",
  dark: "The torch is out",
}
const REMARK_SECONDS = 2
/** Screen pixels that a sign keeps from the edges. */
const MARGIN = { x: 110, top: 96, bottom: 20 }

interface Signs {
  readonly child: Child
  readonly tag: HTMLElement
  readonly remark: HTMLElement
  readonly prompt: HTMLElement
  readonly key: HTMLElement
  readonly words: HTMLElement
}

/** Words that stand in the world but keep their size: door prompts, name tags and remarks. */
export class WorldSigns {
  readonly #game: Game
  readonly #escape: Escape
  readonly #view: WorldView
  readonly #signs: readonly Signs[]
  readonly #useKeyOf: (child: Child) => string | undefined

  /** `useKeyOf` names the key that opens doors, for a child who is steered from this machine. */
  constructor(game: Game, attempt: Escape, view: WorldView, useKeyOf: (child: Child) => string | undefined) {
    this.#game = game
    this.#escape = attempt
    this.#view = view
    this.#useKeyOf = useKeyOf
    this.#signs = view.children.map((child) => {
      const [key, words] = [element("kbd"), element("span")]
      const tag = element("div", { className: "sign tag" })
      const remark = element("div", { className: "sign remarks" })
      const prompt = element("div", { className: "sign prompt" }, key, words)
      tag.style.color = castOf(child.player).color
      for (const sign of [tag, remark, prompt]) game.addToScene(sign)
      return { child, tag, remark, prompt, key, words }
    })
  }

  react(event: EscapeEvent): void {
    const text = REMARKS[event.type]
    if (!text || !("player" in event)) return
    const line = element("p", { className: event.type }, text)
    this.#signs[event.player]?.remark.append(line)
    this.#game.k.sceneClock().after(REMARK_SECONDS, () => line.remove())
  }

  update(): void {
    const inPlay = this.#escape.outcome === "playing" && !this.#game.menus.isOpen
    for (const signs of this.#signs) {
      const { child, tag, remark, prompt } = signs
      const head = { x: child.x, y: child.y - 42 }
      setText(tag, inPlay ? this.#tagOf(child) : "")
      this.#place(tag, head, 50)
      this.#place(remark, head)
      remark.hidden = !inPlay
      prompt.hidden = !(inPlay && this.#offerDoor(signs))
    }
  }

  /** With two players, a tag shows whoever might be hard to find. */
  #tagOf(child: Child): string {
    const { camera, children } = this.#view
    if (children.length === 1) return ""
    const { name } = castOf(child.player)
    if (this.#escape.isOut(child.player)) return `${name}: at the exit`
    if (child.player.dark) return `${name}: no light`
    return camera.zoom < 0.8 || !camera.shows(child) ? name : ""
  }

  #offerDoor({ child, prompt, key, words }: Signs): boolean {
    const door = this.#escape.doorInReach(child.player)
    const useKey = this.#useKeyOf(child)
    if (!door || !useKey) return false
    const locked = door.golden && this.#escape.keys === 0
    key.hidden = locked
    setText(key, useKey)
    setText(words, locked ? "Needs a golden key" : door.golden ? "Use a golden key" : "Open")
    prompt.classList.toggle("golden", door.golden)
    // Under the door, where it hides neither the child nor a remark. Two players' prompts stack.
    this.#place(prompt, { x: door.box.x, y: door.box.y + door.box.height / 2 })
    const [first] = this.#signs
    const isSecond = first && first.child !== child && this.#escape.doorInReach(first.child.player) === door
    prompt.style.marginTop = isSecond ? "2.4em" : "0.5em"
    return true
  }

  #place({ style }: HTMLElement, at: Point, marginX = MARGIN.x): void {
    const { x, y } = this.#view.camera.toScreen(at)
    style.left = `${(within(x, marginX, WIDTH - marginX) / WIDTH) * 100}%`
    style.top = `${(within(y, MARGIN.top, HEIGHT - MARGIN.bottom) / HEIGHT) * 100}%`
  }
}
