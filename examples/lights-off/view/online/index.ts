import { button } from "../../../shared/ui/controls.ts"
import { element } from "../../../shared/ui/element.ts"
import { Party } from "../../online/party.ts"
import { OnlineError, PROBLEMS, type Problem } from "../../online/problems.ts"
import { CODE_LENGTH, readCode } from "../../online/room-code.ts"
import type { LightsOff } from "../lights-off.ts"
import { bookmark, clearAddress, codeInAddress } from "./bookmark.ts"
import { Visit } from "./visit.ts"
import "./online.css"

/** The server named when the site was built, or else the one that `npm start` serves beside the page. */
const SERVER = new URL(import.meta.env.VITE_LIGHTS_OFF_SERVER || "rooms", location.href).href

export function onlineMenu(app: LightsOff, back: () => void, problem?: Problem): void {
  const again = (next?: Problem): void => onlineMenu(app, back, next)
  app.game.menus.show({
    title: "Play online",
    intro: [notice(problem) ?? element("p", {}, "One of you makes a room, and the other joins by its code.")],
    items: [
      button("Make a room", () => void enter(app, Party.host(SERVER), again)),
      button("Join a room", () => joinMenu(app, again)),
      button("Back", back),
    ],
    back,
  })
}

/** Joins the room that the page's address names, if it names one. A reload comes this way too. */
export function joinFromAddress(app: LightsOff): boolean {
  const typed = codeInAddress()
  if (typed === null) return false
  app.title((back) => join(app, () => onlineMenu(app, back), typed))
  return true
}

function joinMenu(app: LightsOff, back: () => void, typed = "", problem?: Problem): void {
  const field = element("input", {
    type: "text",
    className: "room-field",
    ariaLabel: "Room code",
    value: typed,
    maxLength: 300,
    spellcheck: false,
    autocomplete: "off",
  })
  const submit = (): void => join(app, back, field.value)
  field.onkeydown = (event) => {
    if (event.key !== "Enter" || event.repeat) return
    // Or the next menu would take the same key as a choice.
    event.stopPropagation()
    event.preventDefault()
    submit()
  }
  app.game.menus.show({
    title: "Join a room",
    intro: [
      notice(problem) ?? element("p", {}, `Type the code of ${CODE_LENGTH} characters, or paste the link.`),
    ],
    items: [field, button("Join", submit), button("Back", () => back())],
    back,
  })
  field.select()
}

function join(app: LightsOff, back: () => void, typed: string): void {
  const { code, key } = bookmark.refresh()
  const joining = Party.join(SERVER, typed, readCode(typed) === code ? key : undefined)
  void enter(app, joining, (problem) => joinMenu(app, back, typed, problem))
}

/** Waits for a room. `giveUp` is told the problem, or nothing if the player cancelled. */
async function enter(
  app: LightsOff,
  joining: Promise<Party>,
  giveUp: (problem?: Problem) => void,
): Promise<void> {
  let cancelled = false
  const cancel = (): void => {
    cancelled = true
    clearAddress()
    giveUp()
  }
  app.game.menus.show({ title: "Connecting…", items: [button("Cancel", cancel)], back: cancel })
  try {
    const party = await joining
    if (cancelled) party.leave()
    else new Visit(app, party, (problem) => app.title((back) => onlineMenu(app, back, problem)))
  } catch (error) {
    if (!(error instanceof OnlineError)) throw error
    if (cancelled) return
    clearAddress()
    giveUp(error.problem)
  }
}

function notice(problem: Problem | undefined): HTMLElement | undefined {
  return problem && element("p", { className: "room-problem", role: "alert" }, PROBLEMS[problem])
}
