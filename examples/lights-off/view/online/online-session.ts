import type { Point } from "@wickwork/space"
import type { Level } from "../../content/level.ts"
import { LEVELS } from "../../content/levels.ts"
import type { Party } from "../../online/party.ts"
import type { Prediction } from "../../online/prediction.ts"
import type { Escape } from "../../rules/escape.ts"
import type { EscapeEvent } from "../../rules/events.ts"
import { IDLE, type PlayerInput } from "../../rules/input.ts"
import type { Player } from "../../rules/player.ts"
import type { Choice, Moment, Session } from "../session.ts"

/** What a level needs of the room that it is played in. */
export interface Surroundings {
  readonly party: Party
  /** What is wrong with either player's connection, if anything. */
  readonly trouble: string | undefined
  start(level: Level): void
  showLobby(): void
  /** The level's scene is about to bank this attempt, if it was won. */
  markSettled(attempt: number): void
  leave(): void
}

/** One attempt in an online room, as the level's scene plays it. */
export class OnlineSession implements Session {
  readonly play: Prediction
  readonly escape: Escape
  readonly localPlayers: readonly number[]
  readonly pausable = false
  readonly ownSupplies: boolean
  readonly #room: Surroundings

  constructor(room: Surroundings, play: Prediction) {
    this.#room = room
    this.play = play
    this.escape = play.game
    this.localPlayers = [play.seat]
    this.ownSupplies = room.party.isHost
  }

  get status(): string | undefined {
    const { party, trouble } = this.#room
    if (trouble) return trouble
    if (this.escape.outcome !== "playing")
      return party.isHost ? undefined : "The host chooses what comes next."
    return party.status?.waiting ? "Waiting for your friend to be ready…" : undefined
  }

  tick([input = IDLE]: readonly PlayerInput[]): EscapeEvent[] {
    // The scene outlasts its attempt while the next one loads, and must not bank a win again.
    if (this.#room.party.play !== this.play) return []
    const events = this.play.tick(input)
    if (this.escape.outcome !== "playing") this.#room.markSettled(this.play.attempt)
    return events
  }

  positionOf({ index, body }: Player): Point {
    const offset = index === this.play.seat ? this.play.offset : { x: 0, y: 0 }
    return { x: body.x + offset.x, y: body.y + offset.y }
  }

  choices(moment: Moment): Choice[] {
    const { party, trouble } = this.#room
    // It comes first on an end screen, so that Enter does not take a guest out of the room.
    const wait = { label: "Wait in the room", choose: () => this.#room.showLobby() }
    if (!party.isHost) return moment === "playing" ? [] : [wait]
    const { level } = this.escape
    const offer = (label: string, chosen: Level, note?: string): Choice => ({
      label,
      note,
      disabled: trouble !== undefined,
      choose: () => this.#room.start(chosen),
    })
    const next = moment === "won" ? LEVELS[LEVELS.indexOf(level) + 1] : undefined
    return [
      ...(next ? [offer("Next level", next, next.name)] : []),
      offer({ playing: "Restart", won: "Play again", lost: "Try again" }[moment], level),
      { label: "Choose a level", disabled: !party.connected, choose: () => party.toLobby() },
    ]
  }

  leave(): void {
    this.#room.leave()
  }
}
