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
const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, KeyS: 1, ArrowUp: -1, KeyW: -1 }

/** Shows one menu at a time over the game, for the keyboard, the mouse, touch and screen readers. */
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

  #press(event: KeyboardEvent): void {
    if (event.code === "Escape" && !event.repeat) (this.#open ? this.#open.menu.back : this.onEscape)?.()
    if (!this.#open) return
    const items = [...this.#open.root.querySelectorAll<HTMLElement>(FOCUSABLE)]
    const index = items.indexOf(document.activeElement as HTMLElement)
    const step = STEPS[event.code]

    if (event.repeat && /Enter|Space/.test(event.code)) {
      // A key still held from play, or from the last menu, must not choose anything.
      event.preventDefault()
    } else if (step) {
      event.preventDefault()
      if (!event.repeat) this.#focus(items.at(index < 0 ? 0 : (index + step) % items.length))
    } else if (event.key === "Enter" && (index < 0 || items[index]?.matches("[type=checkbox]"))) {
      event.preventDefault()
      items[Math.max(index, 0)]?.click()
    }
  }

  #focus(item: HTMLElement | null | undefined): void {
    if (!item || item === document.activeElement) return
    item.focus({ preventScroll: true })
    this.sounds?.move()
  }
}
