// What the page and the server say to each other.
import type { Snapshot } from "@wickwork/core"
import { LEVELS } from "../content/levels.ts"
import * as tuning from "../content/tuning.ts"
import type { Escape, Result, Supplies } from "../rules/escape.ts"
import type { PackedInput } from "./packed-input.ts"

export const ROOM_NAME = "lights-off"

/** Raise it when a message or a rule changes. Levels and tuning are noticed without it. */
const REVISION = 2

/** A page and a server play together only if they agree on this. */
export const VERSION = hash(
  JSON.stringify([
    REVISION,
    // Bundlers list a module's names in different orders.
    Object.entries(tuning).sort(([one], [other]) => (one < other ? -1 : 1)),
    LEVELS.map(({ id, par, lasts, map }) => [id, par, lasts, map]),
  ]),
)

/** The host plays the boy, and the guest the girl. */
export type SeatIndex = 0 | 1

/** The body of a request to make or join a room. Whoever shows the same key again gets the same seat. */
export interface Admission {
  readonly version: number
  readonly key: string
}

/** Why the server turns a request down. */
export const REFUSALS = ["noRoom", "full", "busy", "tooOften", "version", "badRequest"] as const
export type Refusal = (typeof REFUSALS)[number]

/** The close codes with which the server ends a connection for good. After any other, the player may rejoin. */
export const ENDINGS = { hostLeft: 4100, idle: 4101, replaced: 4102, shutDown: 4103, fault: 4104 } as const
export type Ending = keyof typeof ENDINGS

/** The close code after a malformed message or a flood. */
export const MISBEHAVED = 4400

/** A player sends bytes of two kinds: a batch of inputs, or an {@link Order} as JSON. */
export const INPUTS = 0
export const ORDER = 1
export const MOST_INPUTS_IN_BATCH = 30

export type Order =
  /** From the host: begins a new attempt, on the host's supplies. */
  | { readonly type: "start"; readonly level: string; readonly supplies: Supplies }
  /** From the host: back to choosing a level. */
  | { readonly type: "lobby" }
  /** The level is on this player's screen. */
  | { readonly type: "ready"; readonly attempt: number }
  /** This player's copy of the game has strayed from the server's. */
  | { readonly type: "resync" }

export interface Status {
  readonly seat: SeatIndex
  readonly partner: "none" | "here" | "away" | "left"
  /** Seconds for which a dropped player's seat is held. */
  readonly holdSeconds: number
  /** Counts tries at any level. There is none in the lobby. */
  readonly attempt: number | null
  /** Whether ticks are being played: both players are here and ready, and the level is not over. */
  readonly running: boolean
  /** Whether this player is ready, and the partner is not. */
  readonly waiting: boolean
  /** This player's latest win. It outlasts its attempt, so that a player who was away can still bank it. */
  readonly win: Win | null
}

export interface Win {
  readonly attempt: number
  readonly result: Result
}

/** The whole game, sent as an attempt begins, on rejoining, and on request. */
export interface GameState {
  readonly attempt: number
  readonly level: string
  readonly snapshot: Snapshot
  /** How many of the receiver's inputs it accounts for. */
  readonly used: number
}

/** What the server played in one tick, and how many of each player's inputs it had then used or dropped. */
export type PlayedTick = readonly [host: PackedInput, guest: PackedInput, hostUsed: number, guestUsed: number]

/** The ticks since the last update, and the game's {@link checksum} after them. */
export type Update = readonly [ticks: readonly PlayedTick[], checksum: number]

export interface ServerMessages {
  status: Status
  game: GameState
  update: Update
  /** Sent each second, so that a dead line is noticed. */
  pulse: undefined
}

/** Changes with anything that would soon show. JavaScript engines may round differently, so copies can stray. */
export function checksum({ players, seconds, coins, keys, spares, outcome }: Escape): number {
  const each = players.map(({ body, battery }) => [body.x, body.y, battery.value])
  return hash(`${each} ${seconds} ${coins} ${keys} ${spares} ${outcome}`)
}

export function encodeInputs(attempt: number, inputs: readonly PackedInput[]): Uint8Array {
  const words = new DataView(new ArrayBuffer(4 * (1 + inputs.length)))
  for (const [index, word] of [attempt, ...inputs].entries()) words.setInt32(4 * index, word)
  return new Uint8Array(words.buffer)
}

export function decodeInputs(bytes: Uint8Array): { attempt: number; inputs: PackedInput[] } | undefined {
  const count = bytes.length / 4 - 1
  if (!Number.isInteger(count) || count < 1 || count > MOST_INPUTS_IN_BATCH) return undefined
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const inputs = Array.from({ length: count }, (_, index) => words.getInt32(4 * (index + 1)))
  return { attempt: words.getInt32(0), inputs }
}

/** 32-bit FNV-1a. */
function hash(text: string): number {
  let sum = 0x811c9dc5
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193)
  return sum
}
