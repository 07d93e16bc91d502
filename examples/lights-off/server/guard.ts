import { type Client, ClientState } from "@colyseus/core"
import type { WebSocketClient } from "@colyseus/ws-transport"
import { MISBEHAVED } from "../online/protocol.ts"
import { Allowance } from "./allowance.ts"
import type { Limits } from "./limits.ts"
import { isKnownFrame } from "./messages.ts"

const CLOSING_MILLISECONDS = 1000

/** Stands between one socket and Colyseus, and closes the socket at the first frame that is out of line. */
export class Guard {
  readonly #client: WebSocketClient
  readonly #allowance: Allowance
  readonly #mostUnread: number

  constructor(client: Client, { messages, unreadBytes, greetingSeconds }: Limits) {
    this.#client = client as WebSocketClient
    this.#allowance = new Allowance(messages)
    this.#mostUnread = unreadBytes
    const socket = this.#client.ref
    socket.prependListener("message", (frame: Uint8Array) => {
      if (isKnownFrame(frame)) this.charge(1)
      else this.close(MISBEHAVED)
    })
    socket.on("ping", () => this.charge(1))
    socket.on("pong", () => this.charge(1))
    setTimeout(
      () => client.state === ClientState.JOINING && this.close(MISBEHAVED),
      greetingSeconds * 1000,
    ).unref()
  }

  /** Counts something as so many messages. If that makes a flood, it closes the socket and returns false. */
  charge(messages: number): boolean {
    const allowed = this.#allowance.spend(messages) && this.#client.ref.bufferedAmount <= this.#mostUnread
    if (!allowed) this.close(MISBEHAVED)
    return allowed
  }

  close(code: number): void {
    const client = this.#client
    if (client.state === ClientState.LEAVING) return
    // From here on Colyseus ignores what it sends, the frame in hand included.
    client.state = ClientState.LEAVING
    client.leave(code)
    setTimeout(() => client.ref.terminate(), CLOSING_MILLISECONDS).unref()
  }
}
