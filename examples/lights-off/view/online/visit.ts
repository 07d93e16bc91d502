import type { Level } from "../../content/level.ts"
import type { Party } from "../../online/party.ts"
import type { Prediction } from "../../online/prediction.ts"
import type { Problem } from "../../online/problems.ts"
import { afterWin, suppliesFor } from "../../rules/progress.ts"
import type { LightsOff } from "../lights-off.ts"
import { bookmark, clearAddress, forget, remember } from "./bookmark.ts"
import { Lobby } from "./lobby.ts"
import { OnlineSession, type Surroundings } from "./online-session.ts"

/** A stay in one room. It shows the lobby or the level, whichever the server says, until the room is left. */
export class Visit implements Surroundings {
  readonly party: Party
  readonly #app: LightsOff
  readonly #lobby: Lobby
  #shown: Prediction | "lobby" | undefined
  #awaySince: number | undefined

  constructor(app: LightsOff, party: Party, onEnd: (problem: Problem) => void) {
    this.#app = app
    this.party = party
    this.#lobby = new Lobby(app, this)
    remember(party.ticket)
    party.on("change", () => this.#follow())
    party.on("end", (problem) => {
      this.leave()
      // The other tab banks the wins from here on, and this one would not know which.
      if (problem === "replaced") forget()
      onEnd(problem)
    })
  }

  get trouble(): string | undefined {
    const { connected, status } = this.party
    if (!connected) return "The connection is lost. Rejoining…"
    if (!status || this.#awaySince === undefined) return undefined
    const left = Math.max(0, Math.ceil(status.holdSeconds - (performance.now() - this.#awaySince) / 1000))
    return `Your friend has lost their connection. The game waits ${left} s for them.`
  }

  start(level: Level): void {
    this.party.start(level, suppliesFor(this.#app.progress.refresh(), level))
  }

  showLobby(): void {
    this.#shown = "lobby"
    this.#app.title(() => this.#lobby.open())
  }

  markSettled(attempt: number): void {
    if (bookmark.data.settled < attempt) bookmark.replace({ ...bookmark.data, settled: attempt })
  }

  leave(): void {
    this.#bankUnseenWin()
    this.party.leave()
    clearAddress()
  }

  #follow(): void {
    const { status, play } = this.party
    if (!status) return
    this.#awaySince = status.partner === "away" ? (this.#awaySince ?? performance.now()) : undefined
    if (play && play === this.#shown) return

    this.#bankUnseenWin()
    // A page that is reloaded after the end of a level goes to the lobby.
    if (play?.game.outcome === "playing") {
      this.#shown = play
      this.#app.play(new OnlineSession(this, play))
    } else if (this.#shown === "lobby") this.#lobby.refresh()
    else this.showLobby()
  }

  /** The level's scene banks a win, unless the tab was hidden, reloading or cut off as it came. */
  #bankUnseenWin(): void {
    const win = this.party.status?.win
    if (!win || win.attempt <= bookmark.data.settled) return
    const { attempt, result } = win
    this.markSettled(attempt)
    this.#app.progress.update((progress) => afterWin(progress, result, { ownSupplies: this.party.isHost }))
  }
}
