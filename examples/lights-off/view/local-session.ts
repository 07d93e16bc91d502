import type { Point } from "@wickwork/space"
import type { Level } from "../content/level.ts"
import { LEVELS } from "../content/levels.ts"
import { Escape } from "../rules/escape.ts"
import type { EscapeEvent } from "../rules/events.ts"
import type { PlayerInput } from "../rules/input.ts"
import type { Player } from "../rules/player.ts"
import { suppliesFor } from "../rules/progress.ts"
import type { LightsOff } from "./lights-off.ts"
import type { Choice, Moment, Session } from "./session.ts"

/** A level for one player, or for two on one couch. */
export class LocalSession implements Session {
  readonly escape: Escape
  readonly localPlayers: readonly number[]
  readonly pausable = true
  readonly ownSupplies = true
  readonly status = undefined
  readonly #start: (level: Level) => void

  constructor(app: LightsOff, level: Level, players: 1 | 2) {
    this.escape = new Escape(level, { players, ...suppliesFor(app.progress.refresh(), level) })
    this.localPlayers = this.escape.players.map(({ index }) => index)
    this.#start = (next) => app.play(new LocalSession(app, next, players))
  }

  tick(inputs: readonly PlayerInput[]): EscapeEvent[] {
    return this.escape.tick(inputs)
  }

  positionOf({ body }: Player): Point {
    return { x: body.x, y: body.y }
  }

  choices(moment: Moment): Choice[] {
    const { level } = this.escape
    const labels = { playing: "Restart", won: "Play again", lost: "Try again" }
    const again = { label: labels[moment], choose: () => this.#start(level) }
    const next = LEVELS[LEVELS.indexOf(level) + 1]
    if (moment !== "won" || !next) return [again]
    return [{ label: "Next level", note: next.name, choose: () => this.#start(next) }, again]
  }

  leave(): void {}
}
