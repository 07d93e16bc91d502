import { type Content, element } from "./element.ts"

export interface Menu {
  title: string
  /** `"title"` stands at the left over a picture, `"panel"` (the default) in the middle, `"banner"` at the foot. */
  look?: "title" | "panel" | "banner"
  /** Shown above the items. */
  intro?: Content[]
  items: Content[]
  /** Shown below the items. */
  footer?: Content[]
  /** What Escape does. */
  back?(): void
}

export interface MenuSounds {
  move(): void
  select(): void
}

const FOCUSABLE = "button:enabled, a, input, select"

export type MenuCommand = "up" | "down" | "left" | "right" | "select" | "back" | "escape"

const KEYS: Readonly<Record<string, MenuCommand>> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyW: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
  Enter: "select",
  NumpadEnter: "select",
  Space: "select",
  Escape: "escape",
}

/** Shows one menu at a time over the game, for keys, gamepads, the mouse, touch and screen readers. */
export class Menus {
  sounds: MenuSounds | undefined
  /** What Escape does when no menu is open. */
  onEscape: (() => void) | undefined
  readonly #frame: HTMLElement
  #open: { menu: Menu; root: HTMLElement } | undefined

  constructor(frame: HTMLElement) {
    this.#frame = frame
    window.addEventListener("keydown", (event) => this.#press(event))
  }

  get isOpen(): boolean {
    return this.#open !== undefined
  }

  /** Replaces any open menu, and focuses the first item, so that Enter takes it. */
  show(menu: Menu): void {
    const { title, look = "panel", intro = [], items, footer = [] } = menu
    const heading = element(look === "title" ? "h1" : "h2", {}, title)
    const card = element(
      "div",
      { className: "card" },
      heading,
      ...intro,
      element("nav", {}, ...items),
      ...footer,
    )
    const root = element("section", { className: `menu ${look}`, role: "dialog", ariaLabel: title }, card)
    root.onclick = ({ target }) => {
      if ((target as Element).closest("button")) this.sounds?.select()
    }
    // One highlight serves both the pointer and the keys.
    root.onpointermove = ({ target }) => this.#focus((target as Element).closest<HTMLElement>(FOCUSABLE))

    this.close()
    this.#open = { menu, root }
    this.#frame.append(root)
    root.querySelector<HTMLElement>(FOCUSABLE)?.focus({ preventScroll: true })
  }

  close(): void {
    this.#open?.root.remove()
    this.#open = undefined
  }

  /** Does what a key or a gamepad's button asks. */
  obey(command: MenuCommand): void {
    if (command === "escape" || command === "back") {
      if (this.#open) this.#open.menu.back?.()
      else if (command === "escape") this.onEscape?.()
      return
    }
    const items = [...(this.#open?.root.querySelectorAll<HTMLElement>(FOCUSABLE) ?? [])]
    const index = items.indexOf(document.activeElement as HTMLElement)
    const item = items[Math.max(index, 0)]
    const step = command === "down" || command === "right" ? 1 : -1
    const isSlider = item instanceof HTMLInputElement && item.type === "range"

    // A slider has nothing to choose, so it passes Enter on to the menu's first button.
    if (command === "select") (isSlider ? items.find((other) => other.matches("button")) : item)?.click()
    else if (isSlider && /left|right/.test(command)) {
      item.stepUp(step)
      item.dispatchEvent(new Event("input"))
    } else this.#focus(items.at(index < 0 ? 0 : (index + step) % items.length))
  }

  #press(event: KeyboardEvent): void {
    const command = KEYS[event.code]
    if (!command || event.ctrlKey || event.metaKey || event.altKey) return
    if (command !== "escape" && !this.#open) return
    const focused = document.activeElement
    // A text field, and any control outside the menu, keeps its keys.
    const isTyping = focused?.matches("[type=text]") && !/Escape|ArrowUp|ArrowDown/.test(event.code)
    const isElsewhere =
      command !== "escape" && focused?.matches(FOCUSABLE) && !this.#open?.root.contains(focused)
    if (isTyping || isElsewhere) return

    event.preventDefault()
    // A key still held from play, or from the last menu, must not choose anything. It may run a slider along.
    if (!event.repeat || (focused?.matches("[type=range]") && /left|right/.test(command))) this.obey(command)
  }

  #focus(item: HTMLElement | null | undefined): void {
    if (!item || item === document.activeElement) return
    item.focus({ preventScroll: true })
    this.sounds?.move()
  }
}
