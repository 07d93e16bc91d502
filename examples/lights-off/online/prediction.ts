import { load, save } from "@wickwork/core"
import type { Point } from "@wickwork/space"
import type { Level } from "../content/level.ts"
import { TICK_RATE } from "../content/tuning.ts"
import { Escape, type Outcome } from "../rules/escape.ts"
import type { EscapeEvent } from "../rules/events.ts"
import type { PlayerInput } from "../rules/input.ts"
import type { Player } from "../rules/player.ts"
import { HeardEvents, isFleeting } from "./heard-events.ts"
import { type PackedInput, packInput, unpackInput } from "./packed-input.ts"
import { checksum, type GameState, type PlayedTick, type SeatIndex, type Update } from "./protocol.ts"

/** Ticks from the server that are kept in hand, so that the partner moves evenly between updates. */
const CUSHION = { least: 5, most: 10, hopeless: TICK_RATE } as const
/** With this many inputs unanswered, the player stops until the server is heard again. */
const MOST_UNANSWERED = 2 * TICK_RATE
const INPUTS_IN_BATCH = 2
/** The prediction is rebuilt at least this often, in case it differs in a way that nothing has shown. */
const TICKS_BETWEEN_REBUILDS = 30
/** The part of a correction that is still to be shown after each tick. */
const EASING = 0.85

export interface Uplink {
  sendReady(): void
  sendInputs(inputs: readonly PackedInput[]): void
  askForGame(): void
}

/** An input that the server has yet to answer, and where it is expected to leave the player. */
interface Guess {
  readonly input: PackedInput
  at: Point
}

/** A game that runs ahead of the server's, but is over only when that one is. */
class Foreseen extends Escape {
  readonly #confirmed: Escape

  constructor(confirmed: Escape) {
    super(confirmed.level, { players: 2 })
    this.#confirmed = confirmed
  }

  override get outcome(): Outcome {
    return this.#confirmed.outcome
  }

  /** Once it expects the end, it stands still until the server agrees or not. */
  override tick(inputs: readonly (PlayerInput | undefined)[]): EscapeEvent[] {
    return super.outcome === "playing" ? super.tick(inputs) : []
  }
}

/**
 * One player's view of an attempt. The server sends the inputs that it played, and one copy of the game replays
 * them a little late. A second copy, the one to draw, runs ahead of that by this player's unanswered inputs.
 */
export class Prediction {
  readonly attempt: number
  readonly seat: SeatIndex
  /** The game to draw: this player as predicted, and the partner as confirmed. */
  readonly game: Escape
  /** Whether the server is playing ticks. While it is not, input is ignored. */
  running = false
  /** How often the server's word has moved this player. */
  corrections = 0
  /** Add it to the player's position, and a correction is a glide instead of a jump. */
  readonly offset = { x: 0, y: 0 }

  readonly #uplink: Uplink
  readonly #confirmed: Escape
  readonly #heard: HeardEvents
  #arrived: { played: PlayedTick; checksum: number | undefined }[] = []
  #guesses: Guess[] = []
  #unsent: PackedInput[] = []
  #used = 0
  #sinceRebuild = 0
  #surprised = false
  #sinceAsking = Infinity
  #refilling = true
  #saidReady = false

  constructor(level: Level, state: GameState, seat: SeatIndex, uplink: Uplink) {
    this.attempt = state.attempt
    this.seat = seat
    this.#uplink = uplink
    this.#heard = new HeardEvents(seat)
    this.#confirmed = new Escape(level, { players: 2 })
    this.game = new Foreseen(this.#confirmed)
    load(this.game, state.snapshot)
    this.reset(state)
  }

  /** Takes the server's whole game in place of this copy. */
  reset({ snapshot, used }: GameState): void {
    load(this.#confirmed, snapshot)
    this.#arrived = []
    if (!this.running) this.#saidReady = false
    this.#answered(used)
    this.#rebuild()
  }

  /** Forgets the inputs that went down a line now lost. The next connection counts from 0. */
  disconnect(): void {
    this.running = false
    this.#arrived = []
    this.#guesses = []
    this.#unsent = []
    this.#used = 0
    this.#heard.expire(Infinity)
  }

  receive([ticks, sum]: Update): void {
    for (const played of ticks)
      this.#arrived.push({ played, checksum: played === ticks.at(-1) ? sum : undefined })
  }

  /** Plays one tick of the player's input at once, and returns what should be seen and heard. */
  tick(input: PlayerInput): EscapeEvent[] {
    // The first tick shows that the level has loaded and is on screen.
    if (!this.#saidReady) this.#uplink.sendReady()
    this.#saidReady = true
    this.offset.x *= EASING
    this.offset.y *= EASING
    const events = this.#confirm()
    if (this.#surprised || this.#sinceRebuild >= TICKS_BETWEEN_REBUILDS) this.#rebuild()
    const canPlay = this.running && this.game.outcome === "playing" && this.#guesses.length < MOST_UNANSWERED
    if (canPlay) events.push(...this.#predict(packInput(input)))
    if (this.#unsent.length >= INPUTS_IN_BATCH) this.#uplink.sendInputs(this.#unsent.splice(0))
    this.#showPartner()
    return events
  }

  /** Replays the server's ticks: one as a rule, none while they are scarce, and more to catch up. */
  #confirm(): EscapeEvent[] {
    const inHand = this.#arrived.length
    if (inHand === 0) this.#refilling = true
    else if (inHand >= CUSHION.least || !this.running) this.#refilling = false
    if (this.#refilling) return []
    if (inHand <= CUSHION.hopeless) return this.#replay(inHand > CUSHION.most ? 2 : 1)
    // Back from a hidden tab, only the end of the level is still news.
    return this.#replay(inHand - CUSHION.least).filter((event) => !("at" in event))
  }

  #replay(count: number): EscapeEvent[] {
    const told: EscapeEvent[] = []
    for (const { played, checksum: expected } of this.#arrived.splice(0, count)) {
      const [host, guest, ...used] = played
      const events = this.#confirmed.tick([unpackInput(host), unpackInput(guest)])
      told.push(...events.filter((event) => this.#heard.confirmed(event)))

      const answered = this.#answered(used[this.seat])
      const [guess] = answered
      const asGuessed =
        guess && answered.length === 1 && isSamePlace(guess.at, this.#own(this.#confirmed).body)
      if (!asGuessed || !events.every(isFleeting)) this.#surprised = true
      this.#sinceRebuild++
      this.#sinceAsking++
      if (expected !== undefined && expected !== checksum(this.#confirmed)) this.#askForGame()
    }
    return told
  }

  /** At most once a second, since the server would take more for a flood. */
  #askForGame(): void {
    if (this.#sinceAsking < TICK_RATE) return
    this.#sinceAsking = 0
    this.#uplink.askForGame()
  }

  #answered(used: number): Guess[] {
    const answered = this.#guesses.splice(0, used - this.#used)
    this.#used = used
    this.#heard.expire(used)
    return answered
  }

  #predict(input: PackedInput): EscapeEvent[] {
    const guess = { input, at: { x: 0, y: 0 } }
    this.#guesses.push(guess)
    this.#unsent.push(input)
    const number = this.#used + this.#guesses.length
    return this.#play(guess).filter((event) => this.#heard.predicted(event, number))
  }

  #play(guess: Guess): EscapeEvent[] {
    // The partner is held where they were last seen, so nothing is guessed to happen to them further on.
    this.#showPartner()
    const input = unpackInput(guess.input)
    const events = this.game.tick(this.seat === 0 ? [input] : [undefined, input])
    const { x, y } = this.#own(this.game).body
    guess.at = { x, y }
    return events
  }

  /** Goes back to the server's word, and plays the unanswered inputs again. */
  #rebuild(): void {
    const { body } = this.#own(this.game)
    const before = { x: body.x, y: body.y }
    load(this.game, save(this.#confirmed))
    for (const guess of this.#guesses) this.#play(guess)
    this.#showPartner()
    this.#surprised = false
    this.#sinceRebuild = 0
    if (isSamePlace(before, body)) return
    this.corrections++
    this.offset.x += before.x - body.x
    this.offset.y += before.y - body.y
  }

  #showPartner(): void {
    const shown = this.game.players[1 - this.seat] as Player
    const known = this.#confirmed.players[1 - this.seat] as Player
    // Only a move can aim a torch, and the move itself is then undone.
    shown.move({ aim: known.aim })
    shown.body.restore(known.body.snapshot())
  }

  #own(game: Escape): Player {
    return game.players[this.seat] as Player
  }
}

function isSamePlace(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y
}
