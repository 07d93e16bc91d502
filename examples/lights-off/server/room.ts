import { type Client, type Delayed, ErrorCode, Room, ServerError } from "@colyseus/core"
import { Clock } from "@wickwork/core"
import type { Level } from "../content/level.ts"
import { LEVELS } from "../content/levels.ts"
import { TICK_RATE } from "../content/tuning.ts"
import {
  type Admission,
  decodeInputs,
  ENDINGS,
  type Ending,
  INPUTS,
  MISBEHAVED,
  ORDER,
  type Order,
  type Refusal,
  type SeatIndex,
  type ServerMessages,
  type Win,
} from "../online/protocol.ts"
import type { Escape } from "../rules/escape.ts"
import { Guard } from "./guard.ts"
import type { Limits } from "./limits.ts"
import { Match } from "./match.ts"
import { readOrder } from "./messages.ts"

/** An order may build or save a whole game, so it counts as this many messages. */
const ORDER_COST = 10
/** How long a new room waits for the socket of the player who made it. */
const ARRIVAL_SECONDS = 15

export interface RoomOptions {
  readonly code: string
  readonly hostKey: string
  readonly limits: Limits
  readonly prepare: ((game: Escape) => void) | undefined
}

interface Seat {
  readonly index: SeatIndex
  readonly key: string
  /** There is none while the player is away. */
  line?: { readonly client: Client; readonly guard: Guard } | undefined
  /** Gives the seat up, unless the player comes back first. */
  hold?: Delayed
  /** Whether the player has the attempt in hand on screen. */
  ready: boolean
  win?: Win
}

export function refusal(reason: Refusal): ServerError {
  return new ServerError(ErrorCode.APPLICATION_ERROR, reason)
}

/**
 * Two seats, and the attempts that they play. A seat belongs to a key and not to a socket, so a player can take
 * it back even before the server has noticed that the old line is dead.
 */
export class CoopRoom extends Room {
  /** Colyseus's own count lags, so rooms made at one moment would slip past the cap. */
  static #open = 0

  override autoDispose = false
  /** There is no schema state to patch: players replay the server's inputs. */
  override patchRate = 0

  #limits!: Limits
  #prepare: RoomOptions["prepare"]
  #seats: Seat[] = []
  #match: Match | undefined
  /** Why the second seat is empty, when it is. */
  #vacancy: "none" | "left" = "none"
  #attempts = 0
  /** It runs only while someone is here and nothing is played. */
  readonly #idleClock = new Clock()
  readonly #idle = this.#idleClock.timer(() => this.#close("idle"))
  #closed = false

  override onCreate({ code, hostKey, limits, prepare }: RoomOptions): void {
    if (CoopRoom.#open >= limits.rooms) throw refusal("busy")
    CoopRoom.#open++
    this.roomId = code
    this.#limits = limits
    this.#prepare = prepare
    this.#idle.start(limits.idleSeconds)
    const host: Seat = { index: 0, key: hostKey, ready: false }
    this.#seats = [host]
    this.#hold(host, ARRIVAL_SECONDS)

    this.onMessage(INPUTS, (client, bytes: Uint8Array) => this.#takeInputs(client, bytes))
    this.onMessage(ORDER, (client, bytes: Uint8Array) => this.#takeOrder(client, bytes))
    this.clock.setInterval(() => this.#tellBoth("pulse", undefined), 1000)
    this.setSimulationInterval(
      (milliseconds) => this.#advance(Math.max(0, milliseconds) / 1000),
      1000 / TICK_RATE,
    )
  }

  /** Whether there is a seat for this key. Matchmaking asks, perhaps from another process. */
  admits(key: string): boolean {
    return this.#seats.length < 2 || this.#seats.some((seat) => seat.key === key)
  }

  override onJoin(client: Client, { key }: Admission): void {
    const guard = new Guard(client, this.#limits)
    if (this.#closed) throw refusal("noRoom")
    if (!this.admits(key)) throw refusal("full")
    this.#sendUpdate(1)
    const seat = this.#seats.find((taken) => taken.key === key) ?? { index: 1, key, ready: false }
    this.#seats[seat.index] = seat
    seat.hold?.clear()
    seat.line?.guard.close(ENDINGS.replaced)
    seat.line = { client, guard }
    seat.ready = false
    this.#match?.restartInputs(seat.index)
    this.#sendStatus()
    this.#sendGame(seat)
  }

  override onLeave(client: Client, consented: boolean): void {
    const seat = this.#seatOf(client)
    if (!seat || this.#closed) return
    seat.line = undefined
    seat.ready = false
    if (consented) this.#giveUp(seat)
    else {
      this.#hold(seat, this.#limits.holdSeconds)
      this.#sendStatus()
    }
  }

  override onDispose(): void {
    CoopRoom.#open--
  }

  override onBeforeShutdown(): void {
    this.#close("shutDown")
  }

  /** A fault ends this room, and no other. */
  override onUncaughtException(error: Error): void {
    if (error.cause instanceof ServerError) return
    console.error(`Room ${this.roomId} failed:`, error.cause)
    this.#close("fault")
  }

  get #running(): boolean {
    return this.#match?.game.outcome === "playing" && this.#seats.every(({ ready }) => ready)
  }

  #advance(seconds: number): void {
    // An empty room is left to the holds on its seats.
    if (this.#running) this.#idle.restart()
    else if (this.#seats.some(({ line }) => line)) this.#idleClock.advance(seconds)
    const match = this.#match
    if (!match || !this.#running) return
    match.advance(seconds)
    const { result } = match.game
    if (result) for (const seat of this.#seats) seat.win = { attempt: match.attempt, result }
    if (this.#running) this.#sendUpdate()
    else this.#sendStatus()
  }

  #takeInputs(client: Client, bytes: Uint8Array): void {
    const seat = this.#seatOf(client)
    const batch = decodeInputs(bytes)
    if (!batch) seat?.line?.guard.close(MISBEHAVED)
    else if (seat && batch.attempt === this.#match?.attempt) this.#match.receive(seat.index, batch.inputs)
  }

  #takeOrder(client: Client, bytes: Uint8Array): void {
    const seat = this.#seatOf(client)
    if (!seat?.line?.guard.charge(ORDER_COST)) return
    const order = readOrder(bytes)
    if (order) this.#obey(seat, order)
    else seat.line.guard.close(MISBEHAVED)
  }

  #obey(seat: Seat, order: Order): void {
    const isHost = seat.index === 0
    if (order.type === "resync") this.#sendGame(seat)
    else if (order.type === "lobby" && isHost) this.#begin(undefined)
    else if (order.type === "start" && isHost && this.#seats[1]?.line) {
      const level = LEVELS.find(({ id }) => id === order.level) as Level
      this.#begin(new Match(++this.#attempts, level, order.supplies, this.#limits.patienceSeconds))
    } else if (order.type === "ready" && order.attempt === this.#match?.attempt) {
      seat.ready = true
      this.#sendStatus()
    }
  }

  /** With no match, it is back to the lobby. */
  #begin(match: Match | undefined): void {
    if (match) this.#prepare?.(match.game)
    this.#match = match
    for (const seat of this.#seats) seat.ready = false
    this.#sendStatus()
    for (const seat of this.#seats) this.#sendGame(seat)
  }

  #hold(seat: Seat, seconds: number): void {
    seat.hold = this.clock.setTimeout(() => this.#giveUp(seat), seconds * 1000)
  }

  /** The levels and supplies are the host's, so the room goes with the host. A guest's seat is open again. */
  #giveUp(seat: Seat): void {
    if (seat.index === 0) this.#close("hostLeft")
    else {
      this.#seats.pop()
      this.#vacancy = "left"
      this.#begin(undefined)
    }
  }

  #close(ending: Ending): void {
    this.#closed = true
    this.#match = undefined
    // Colyseus keeps a room, and a shutdown waiting, until each seat that it has reserved is taken or lapses.
    for (const [sessionId, lapse] of Object.entries(this.reservedSeatTimeouts)) {
      clearTimeout(lapse)
      delete this.reservedSeats[sessionId]
    }
    void this.disconnect(ENDINGS[ending])
  }

  #seatOf(client: Client): Seat | undefined {
    return this.#seats.find(({ line }) => line?.client === client)
  }

  #sendUpdate(leastTicks?: number): void {
    const update = this.#match?.takeUpdate(leastTicks)
    if (update) this.#tellBoth("update", update)
  }

  #sendGame(seat: Seat): void {
    this.#sendUpdate(1)
    if (this.#match) this.#tell(seat, "game", this.#match.stateFor(seat.index))
  }

  #sendStatus(): void {
    this.#sendUpdate(1)
    for (const seat of this.#seats) {
      const partner = this.#seats[1 - seat.index]
      this.#tell(seat, "status", {
        seat: seat.index,
        partner: partner ? (partner.line ? "here" : "away") : this.#vacancy,
        holdSeconds: this.#limits.holdSeconds,
        attempt: this.#match?.attempt ?? null,
        running: this.#running,
        waiting: seat.ready && !partner?.ready,
        win: seat.win ?? null,
      })
    }
  }

  #tell<Type extends keyof ServerMessages>({ line }: Seat, type: Type, message: ServerMessages[Type]): void {
    line?.client.send(type, message)
  }

  #tellBoth<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void {
    for (const seat of this.#seats) this.#tell(seat, type, message)
  }
}
