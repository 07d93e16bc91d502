import { messageOf } from "@wickwork/core"
import type { Inspector } from "../inspector.ts"
import { matching } from "../readings.ts"
import type { ReadingGroup } from "../types.ts"
import { button, make, write } from "./dom.ts"
import { shareKeyboard } from "./keys.ts"
import { Section } from "./section.ts"
import { STYLE } from "./style.ts"
import { Toolbar } from "./toolbar.ts"

/** The sections in order, each with the rows that it starts with. */
const FIRST_ROWS: Record<ReadingGroup, number> = {
  clocks: 4,
  meters: 4,
  cooldowns: 6,
  effects: 3,
  stats: 2,
  timers: 10,
}
/** Milliseconds between refreshes, at least. */
const SHORTEST_REST = 100
/** A refresh is followed by a rest this many times as long, so a huge world slows the panel and not the game. */
const REST_PER_WORK = 15

/** The inspector's face. It lives in a shadow root, so its styles and the page's never meet. */
export class Panel {
  readonly #inspector: Inspector
  readonly #host = document.createElement("wickwork-inspector")
  readonly #root = make("aside")
  readonly #toolbar: Toolbar
  readonly #filter = make("input")
  readonly #notice = make("p", "notice")
  readonly #message = make("p", "message")
  readonly #empty = make("p", "empty")
  readonly #sections: Section[]
  readonly #handBackKeys = shareKeyboard(this.#root)
  #nextRefresh: ReturnType<typeof setTimeout> | undefined

  constructor(inspector: Inspector, key: string | false) {
    const refresh = (): void => this.#refresh()
    this.#inspector = inspector
    this.#toolbar = new Toolbar(
      inspector,
      (action, done) => this.#attempt(action, done),
      (error) => this.#say(messageOf(error), true),
    )
    this.#sections = Object.entries(FIRST_ROWS).map(
      ([group, rows]) => new Section(group as ReadingGroup, rows, refresh),
    )
    Object.assign(this.#filter, {
      type: "search",
      placeholder: "Filter by name",
      ariaLabel: "Filter",
      oninput: refresh,
    })
    this.#filter.spellcheck = false
    this.#message.role = "status"
    const list = make("div", "list", ...this.#sections.map(({ element }) => element), this.#empty)
    Object.assign(list, { tabIndex: 0, role: "group", ariaLabel: "Mechanics" })

    this.#root.ariaLabel = "Inspector"
    this.#root.append(this.#header(), this.#toolbar.element, this.#notice, this.#message, this.#filter, list)
    if (key) this.#root.append(keyHints(key))
    const sheet = new CSSStyleSheet()
    sheet.replaceSync(STYLE)
    const shadow = this.#host.attachShadow({ mode: "open" })
    shadow.adoptedStyleSheets = [sheet]
    shadow.append(this.#root)
    document.body.append(this.#host)
    // In the top layer, it also shows over a canvas that fills the screen.
    this.#root.popover = "manual"
    this.#root.showPopover?.()
    this.#refresh()
  }

  /** Takes the keyboard from the game. */
  focus(): void {
    this.#root.querySelector<HTMLElement>("fieldset :enabled, input")?.focus()
  }

  dispose(): void {
    clearTimeout(this.#nextRefresh)
    this.#toolbar.stop()
    this.#handBackKeys()
    this.#host.remove()
  }

  #header(): HTMLElement {
    const icon = (text: string, name: string, action: () => void) =>
      Object.assign(button(text, name, action), { ariaLabel: name })
    return make(
      "header",
      "",
      make("h2", "", "Inspector"),
      icon("⇄", "Move to the other side", () => this.#root.classList.toggle("left")),
      icon("×", "Close", () => this.#inspector.close()),
    )
  }

  #attempt(action: () => unknown, done = ""): void {
    try {
      action()
      this.#say(done)
    } catch (error) {
      this.#say(messageOf(error), true)
    }
    this.#refresh()
  }

  #say(text: string, isError = false): void {
    write(this.#message, text)
    this.#message.classList.toggle("error", isError)
  }

  #refresh(): void {
    // A section's `toggle` event comes late, and may find the panel closed.
    if (!this.#host.isConnected) return
    const start = performance.now()
    this.#toolbar.update()
    write(this.#notice, this.#inspector.notice)
    try {
      const entries = matching(this.#inspector.find(), this.#filter.value)
      for (const section of this.#sections) section.update(entries)
      write(this.#empty, entries.length > 0 ? "" : "No mechanics found.")
    } catch (error) {
      write(this.#empty, `Cannot read the game: ${messageOf(error)}`)
    }
    clearTimeout(this.#nextRefresh)
    const rest = Math.max(SHORTEST_REST, (performance.now() - start) * REST_PER_WORK)
    this.#nextRefresh = setTimeout(() => this.#refresh(), rest)
  }
}

function keyHints(code: string): HTMLElement {
  const key = code === "Backquote" ? "`" : code.replace(/^(Key|Digit)/, "")
  const hint = (keys: string, meaning: string) => make("span", "", make("kbd", "", keys), ` ${meaning}`)
  return make(
    "footer",
    "",
    hint(key, "close"),
    hint(`Shift ${key}`, "keys here"),
    hint("Esc", "keys to game"),
  )
}
