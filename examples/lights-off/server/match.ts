import { save } from "@wickwork/core"
import type { Level } from "../content/level.ts"
import { TICK_RATE } from "../content/tuning.ts"
import { letGo, type PackedInput, stillHeld, unpackInput } from "../online/packed-input.ts"
import { checksum, type GameState, type PlayedTick, type SeatIndex, type Update } from "../online/protocol.ts"
import { Escape, type Supplies } from "../rules/escape.ts"

const TICKS_IN_UPDATE = 3
/** A silent player's keys stay down for this many ticks. */
const COASTING = 12
/** How many ticks ahead of real time a player's inputs may run before the oldest are dropped. */
const MOST_AHEAD = 15
/** After a longer stall of the server, the game loses the time instead of racing through it. */
const LONGEST_STEP_SECONDS = 1

/** One player's inputs, of which a tick takes exactly one. */
class InputQueue {
  readonly waiting: PackedInput[] = []
  /** Played or dropped, since this player connected. */
  used = 0
  #last: PackedInput = 0
  #missed = 0

  next(): PackedInput {
    const input = this.waiting.shift()
    if (input === undefined) return ++this.#missed > COASTING ? letGo(this.#last) : stillHeld(this.#last)
    this.used++
    this.#missed = 0
    this.#last = input
    return input
  }

  keepNewest(count: number): void {
    this.used += this.waiting.splice(0, this.waiting.length - count).length
  }
}

/** One attempt as the server plays it. Real time alone decides how many ticks are played. */
export class Match {
  readonly attempt: number
  readonly game: Escape
  readonly #patience: number
  readonly #queues: [InputQueue, InputQueue] = [new InputQueue(), new InputQueue()]
  #unsent: PlayedTick[] = []
  /** Ticks that are due and not yet played. */
  #owed = 0

  constructor(attempt: number, level: Level, supplies: Supplies, patienceSeconds: number) {
    this.attempt = attempt
    this.game = new Escape(level, { ...supplies, players: 2 })
    this.#patience = patienceSeconds * TICK_RATE
  }

  receive(seat: SeatIndex, inputs: readonly PackedInput[]): void {
    const queue = this.#queues[seat]
    queue.waiting.push(...inputs)
    if (queue.waiting.length > this.#owed + MOST_AHEAD) queue.keepNewest(Math.ceil(this.#owed) + 1)
  }

  /** For a player on a new connection, whose inputs count from 0 again. */
  restartInputs(seat: SeatIndex): void {
    this.#queues[seat] = new InputQueue()
    this.#owed = 0
  }

  /** Lets real time pass. A tick is played once it is due and both inputs are in, or else when patience runs out. */
  advance(seconds: number): void {
    // Judged before the new time is added: after a stall here, the inputs may be waiting unread in the socket.
    let overdue = this.#owed - this.#patience
    this.#owed += Math.min(seconds, LONGEST_STEP_SECONDS) * TICK_RATE
    const [host, guest] = this.#queues
    while (this.#owed >= 1 && this.game.outcome === "playing") {
      if (overdue < 1 && (host.waiting.length === 0 || guest.waiting.length === 0)) return
      const inputs = [host.next(), guest.next()] as const
      this.game.tick(inputs.map(unpackInput))
      this.#unsent.push([...inputs, host.used, guest.used])
      this.#owed--
      overdue--
    }
  }

  /** The ticks played since the last update, once there are enough for one. */
  takeUpdate(least = TICKS_IN_UPDATE): Update | undefined {
    return this.#unsent.length < least ? undefined : [this.#unsent.splice(0), checksum(this.game)]
  }

  /** Send any ticks in hand first, since this includes them. */
  stateFor(seat: SeatIndex): GameState {
    const { attempt, game } = this
    return { attempt, level: game.level.id, snapshot: save(game), used: this.#queues[seat].used }
  }
}
