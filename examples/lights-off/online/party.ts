import { Emitter, type Subscription } from "@wickwork/core"
import type { Level } from "../content/level.ts"
import { LEVELS } from "../content/levels.ts"
import type { Supplies } from "../rules/escape.ts"
import type { Connection } from "./connection.ts"
import { Prediction } from "./prediction.ts"
import { OnlineError, type Problem } from "./problems.ts"
import { encodeInputs, type GameState, type Status, VERSION } from "./protocol.ts"
import { readCode } from "./room-code.ts"

const RETRY_MILLISECONDS = 1000

/** All that it takes to get a seat back. */
export interface Ticket {
  readonly code: string
  readonly key: string
}

interface PartyEvents {
  /** `status`, `play` or `connected` has changed. */
  change: []
  /** The room is gone for good. Leaving it does not send this. */
  end: [problem: Problem]
}

/** One player's place in a room, which outlives any one connection. It needs no screen. */
export class Party {
  readonly ticket: Ticket
  /** There is none for a moment after joining. */
  status: Status | undefined
  /** The attempt in hand. There is none in the lobby. */
  play: Prediction | undefined

  readonly #server: string
  readonly #events = new Emitter<PartyEvents>()
  #connection: Connection | undefined
  #over = false

  /** Makes a room. Rejects with an {@link OnlineError}, as `join` does. */
  static async host(server: string): Promise<Party> {
    const key = randomKey()
    return new Party(server, key, await connect(server, key))
  }

  /** Joins by a code as it was typed. With the key of an earlier ticket, it takes that seat back. */
  static async join(server: string, typed: string, key = randomKey()): Promise<Party> {
    const code = readCode(typed)
    if (!code) throw new OnlineError("noRoom")
    return new Party(server, key, await connect(server, key, code))
  }

  private constructor(server: string, key: string, connection: Connection) {
    this.#server = server
    this.ticket = { code: connection.code, key }
    this.#use(connection)
  }

  /** False while it tries to get a lost connection back. */
  get connected(): boolean {
    return this.#connection !== undefined
  }

  get isHost(): boolean {
    return this.status?.seat === 0
  }

  on<Name extends keyof PartyEvents>(
    name: Name,
    listener: (...args: PartyEvents[Name]) => void,
  ): Subscription {
    return this.#events.on(name, listener)
  }

  /** Begins a level for both. Only the host is obeyed, and only with the guest here. */
  start(level: Level, supplies: Supplies): void {
    this.#connection?.sendOrder({ type: "start", level: level.id, supplies })
  }

  /** Takes both back to the lobby. Only the host is obeyed. */
  toLobby(): void {
    this.#connection?.sendOrder({ type: "lobby" })
  }

  leave(): void {
    this.#over = true
    this.play = undefined
    this.#connection?.leave()
    this.#connection = undefined
  }

  #use(connection: Connection): void {
    this.#connection = connection
    connection.listen({
      status: (status) => this.#takeStatus(status),
      game: (state) => this.#takeGame(state),
      update: (update) => this.play?.receive(update),
      pulse: () => {},
      closed: (ending) => {
        this.#connection = undefined
        this.play?.disconnect()
        if (ending) this.#end(ending)
        else void this.#rejoin()
      },
    })
  }

  #takeStatus(status: Status): void {
    this.status = status
    if (this.play?.attempt === status.attempt) this.play.running = status.running
    else this.play = undefined
    // A new attempt is announced once its game has come too.
    if (this.play || status.attempt === null) this.#events.send("change")
  }

  #takeGame(state: GameState): void {
    const { attempt } = state
    if (this.play) this.play.reset(state)
    else {
      const level = LEVELS.find(({ id }) => id === state.level) as Level
      this.play = new Prediction(level, state, this.isHost ? 0 : 1, {
        sendReady: () => this.#connection?.sendOrder({ type: "ready", attempt }),
        sendInputs: (inputs) => this.#connection?.sendInputs(encodeInputs(attempt, inputs)),
        askForGame: () => this.#connection?.sendOrder({ type: "resync" }),
      })
    }
    this.#events.send("change")
  }

  async #rejoin(): Promise<void> {
    this.#events.send("change")
    const deadline = Date.now() + 1000 * (this.status?.holdSeconds ?? 0)
    do {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS))
      if (this.#over) return
      try {
        const connection = await connect(this.#server, this.ticket.key, this.ticket.code)
        return this.#over ? connection.leave() : this.#use(connection)
      } catch (error) {
        const { problem } = error as OnlineError
        if (problem !== "noServer" && problem !== "tooOften")
          return this.#end(problem === "noRoom" ? "lost" : problem)
      }
    } while (Date.now() < deadline)
    this.#end("lost")
  }

  #end(problem: Problem): void {
    if (this.#over) return
    this.#over = true
    this.#events.send("end", problem)
  }
}

async function connect(server: string, key: string, code?: string): Promise<Connection> {
  const { Connection } = await import("./connection.ts").catch(() => {
    throw new OnlineError("noServer")
  })
  return Connection.open(server, { version: VERSION, key }, code)
}

/** `randomUUID` is missing from a page served over plain HTTP, as it is on a home network. */
function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16))
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")
}
