import type { IncomingMessage, ServerResponse } from "node:http"
import type { Duplex } from "node:stream"
import { ErrorCode, type MatchMakerDriver, matchMaker, type Presence } from "@colyseus/core"
import { REFUSALS, ROOM_NAME } from "../online/protocol.ts"
import { Allowances } from "./allowance.ts"
import { LIMITS, type Limits } from "./limits.ts"
import { reserveSeat } from "./matchmaking.ts"
import { CoopRoom, type RoomOptions, refusal } from "./room.ts"
import { SharedPortTransport } from "./transport.ts"

export interface GameServerOptions {
  readonly limits?: Partial<Limits>
  /** The other sites whose pages may use it, or "*" for all. By default there are none. */
  readonly origins?: readonly string[]
  /** Whether a player's address is the last in `X-Forwarded-For`. */
  readonly behindProxy?: boolean
  /** What it shares rooms through, and where players reach this very process. By default it stands alone. */
  readonly cluster?: { presence: Presence; driver: MatchMakerDriver; publicAddress: string } | undefined
  /** For tests: changes each game before its players are sent it, to put them near the exit, say. */
  readonly prepare?: RoomOptions["prepare"]
}

/** The game's rooms, behind any HTTP server and under any path. Colyseus allows one at a time. */
export class GameServer {
  readonly #options: GameServerOptions
  readonly #limits: Limits
  readonly #transport: SharedPortTransport
  readonly #requests: Allowances
  #closing: Promise<void> | undefined

  static async start(options: GameServerOptions = {}): Promise<GameServer> {
    const { presence, driver, publicAddress } = options.cluster ?? {}
    const limits = { ...LIMITS, ...options.limits }
    await matchMaker.setup(presence, driver, publicAddress)
    matchMaker.defineRoomType(ROOM_NAME, CoopRoom, { limits, prepare: options.prepare } as RoomOptions)
    await matchMaker.accept()
    return new GameServer(options, limits)
  }

  private constructor(options: GameServerOptions, limits: Limits) {
    this.#options = options
    this.#limits = limits
    this.#transport = new SharedPortTransport(limits.bytes)
    this.#requests = new Allowances(limits.requests)
  }

  async handleRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const headers = { ...this.#corsHeaders(request), "content-type": "application/json", connection: "close" }
    const answer = (status: number, body?: object) =>
      void response.writeHead(status, headers).end(JSON.stringify(body))
    if (this.#closing) return answer(503)
    if (request.method === "OPTIONS") return answer(204)
    if (request.method === "GET" && request.url?.endsWith("/health")) {
      const { roomCount, ccu } = matchMaker.stats.local
      const { user, system } = process.cpuUsage()
      return answer(200, { rooms: roomCount, players: ccu, cpuSeconds: (user + system) / 1e6 })
    }
    if (request.method !== "POST") return answer(404)
    try {
      if (!this.#requests.spend(this.#addressOf(request))) throw refusal("tooOften")
      answer(200, await reserveSeat(request, this.#limits.bytes))
    } catch (error) {
      const reason = REFUSALS.find((known) => known === (error as Error).message)
      // Colyseus's client looks for a refusal in the body of a 200.
      if (reason) return answer(200, { code: ErrorCode.APPLICATION_ERROR, error: reason })
      console.error("Matchmaking failed:", error)
      answer(500)
    }
  }

  handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    if (this.#closing || !this.#requests.spend(this.#addressOf(request))) socket.destroy()
    else this.#transport.upgrade(request, socket, head)
  }

  /** Tells every player, and closes every room. */
  close(): Promise<void> {
    this.#closing ??= matchMaker.gracefullyShutdown().then(() => this.#transport.shutdown())
    return this.#closing
  }

  #corsHeaders({ headers: { origin } }: IncomingMessage): Record<string, string> {
    const { origins = [] } = this.#options
    if (!origin || !(origins.includes("*") || origins.includes(origin))) return {}
    return {
      "access-control-allow-origin": origin,
      "access-control-allow-headers": "content-type, authorization",
      // Colyseus's client always asks for credentials. The server reads none.
      "access-control-allow-credentials": "true",
      vary: "origin",
    }
  }

  #addressOf({ headers, socket }: IncomingMessage): string {
    const forwarded = this.#options.behindProxy ? headers["x-forwarded-for"] : undefined
    return forwarded?.toString().split(",").at(-1)?.trim() ?? socket.remoteAddress ?? ""
  }
}
