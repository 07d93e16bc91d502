// The only file of the page that imports Colyseus, so that solo play never loads it.
import { Client, type Room } from "colyseus.js"
import { OnlineError, type Problem } from "./problems.ts"
import {
  type Admission,
  ENDINGS,
  type Ending,
  INPUTS,
  ORDER,
  type Order,
  REFUSALS,
  ROOM_NAME,
  type ServerMessages,
} from "./protocol.ts"

const ANSWER_MILLISECONDS = 8000
/** The line is taken for dead after this many seconds with no word. */
const SILENT_SECONDS = 5

export type Handlers = {
  readonly [Type in keyof ServerMessages]: (message: ServerMessages[Type]) => void
} & {
  /** With no ending, the line was lost. */
  closed(ending: Ending | undefined): void
}

/** One socket to one room. */
export class Connection {
  readonly #room: Room
  #watchdog: ReturnType<typeof setInterval> | undefined

  /** Joins the room of that code, or makes one. Rejects with an {@link OnlineError}. */
  static open(server: string, admission: Admission, code?: string): Promise<Connection> {
    return new Promise((resolve, reject) => {
      const client = new Client(server)
      let tooLate = false
      const timer = setTimeout(() => {
        tooLate = true
        reject(new OnlineError("noServer"))
      }, ANSWER_MILLISECONDS)
      const joining = code ? client.joinById(code, admission) : client.create(ROOM_NAME, admission)
      joining
        .then((room) => (tooLate ? room.connection.close() : resolve(new Connection(room))))
        .catch((error) => reject(new OnlineError(problemOf(error))))
        .finally(() => clearTimeout(timer))
    })
  }

  private constructor(room: Room) {
    this.#room = room
  }

  get code(): string {
    return this.#room.roomId
  }

  listen(handlers: Handlers): void {
    let silentFor = 0
    const close = (ending?: Ending) => {
      this.#stopListening()
      handlers.closed(ending)
    }
    this.#room.onMessage("*", (type, message) => {
      silentFor = 0
      handlers[type as keyof ServerMessages]?.(message as never)
    })
    this.#room.onLeave((code) =>
      close((Object.keys(ENDINGS) as Ending[]).find((name) => ENDINGS[name] === code)),
    )
    // It counts checks instead of reading a clock, so that a stalled page does not blame the line.
    this.#watchdog = setInterval(() => {
      if (++silentFor <= SILENT_SECONDS) return
      close()
      this.#room.connection.close()
    }, 1000)
  }

  sendInputs(bytes: Uint8Array): void {
    if (this.#room.connection.isOpen) this.#room.sendBytes(INPUTS, bytes)
  }

  sendOrder(order: Order): void {
    if (this.#room.connection.isOpen)
      this.#room.sendBytes(ORDER, new TextEncoder().encode(JSON.stringify(order)))
  }

  /** Gives up the seat. */
  leave(): void {
    this.#stopListening()
    if (this.#room.connection.isOpen) void this.#room.leave()
  }

  #stopListening(): void {
    clearInterval(this.#watchdog)
    this.#room.removeAllListeners()
    // Colyseus warns of each message that nobody takes.
    this.#room.onMessage("*", () => {})
  }
}

function problemOf(error: unknown): Problem {
  return REFUSALS.find((refusal) => refusal === (error as Error | undefined)?.message) ?? "noServer"
}
