import { button } from "../../../shared/ui/controls.ts"
import { type Content, element, setText } from "../../../shared/ui/element.ts"
import { LEVELS } from "../../content/levels.ts"
import { currentLevel, isUnlocked } from "../../rules/progress.ts"
import type { LightsOff } from "../lights-off.ts"
import { shopButton } from "../shop.ts"
import { linkTo } from "./bookmark.ts"
import type { Surroundings } from "./online-session.ts"

const LOOPBACK_HINT = "This link works on this computer only. To play across a network: npm start -- --host"

/** The menu of a room between levels: its code, who is there, and the host's choice of level. */
export class Lobby {
  readonly #app: LightsOff
  readonly #room: Surroundings
  readonly #news = element("p", { className: "room-news", role: "status" })

  constructor(app: LightsOff, room: Surroundings) {
    this.#app = app
    this.#room = room
  }

  /** Call it in the title scene. */
  open(): void {
    this.#show()
    this.#app.game.k.onUpdate(() => setText(this.#news, this.#describe()))
  }

  /** Follows a change in the room, unless the player is in the shop. */
  refresh(): void {
    if (this.#news.isConnected) this.#show()
  }

  #show(): void {
    const { isHost, ticket } = this.#room.party
    const link = element("p", { className: "room-link" }, linkTo(ticket.code))
    const copy = button("Copy the link", async () => {
      setText(copy, (await copyText(link)) ? "The link is copied" : "The link is selected: copy it by hand")
    })
    const leave = (): void => {
      this.#room.leave()
      this.#app.title()
    }
    setText(this.#news, this.#describe())
    this.#app.game.menus.show({
      title: isHost ? "Your room" : "Your friend's room",
      intro: [element("p", { className: "room-code" }, ticket.code), isHost && link, this.#news],
      items: [
        isHost && this.#levels(),
        isHost && copy,
        shopButton(this.#app, () => this.#show()),
        button(isHost ? "Close the room" : "Leave the room", leave),
      ],
      footer: [isHost && isLoopback() && element("p", { className: "room-hint" }, LOOPBACK_HINT)],
    })
    document.querySelector<HTMLElement>(".room-levels .current")?.focus()
  }

  #levels(): Content {
    if (this.#room.party.status?.partner !== "here" || this.#room.trouble) return undefined
    const progress = this.#app.progress.refresh()
    const buttons = LEVELS.filter((level) => isUnlocked(progress, level)).map((level) => {
      const choice = button(`${LEVELS.indexOf(level) + 1}. ${level.name}`, () => this.#room.start(level))
      choice.classList.toggle("current", level === currentLevel(progress))
      return choice
    })
    return element("div", { className: "room-levels" }, ...buttons)
  }

  #describe(): string {
    const { party, trouble } = this.#room
    if (trouble) return trouble
    if (!party.isHost) return "You play the girl. The host is choosing a level."
    if (party.status?.partner === "here")
      return "Your friend is here. Choose a level: you share your spares and keys."
    return party.status?.partner === "left"
      ? "Your friend has left. The same code still works."
      : "Give a friend this code or link. Waiting for them to join…"
  }
}

function isLoopback(): boolean {
  return ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname)
}

/** A page served over plain HTTP has no clipboard, so there the text is only selected. */
async function copyText(shown: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(shown.textContent ?? "")
    return true
  } catch {
    getSelection()?.selectAllChildren(shown)
    return false
  }
}
