// The server's match and two predictions, joined by a line that is stepped by hand.
import { load, Random } from "@wickwork/core"
import { describe, expect, test } from "vitest"
import { Runner } from "../../../../examples/lights-off/bot/bot.ts"
import type { Level } from "../../../../examples/lights-off/content/level.ts"
import { RECORDS } from "../../../../examples/lights-off/content/levels/records.ts"
import { WARD } from "../../../../examples/lights-off/content/levels/ward.ts"
import { BODY, TICK_RATE } from "../../../../examples/lights-off/content/tuning.ts"
import { packInput } from "../../../../examples/lights-off/online/packed-input.ts"
import { Prediction } from "../../../../examples/lights-off/online/prediction.ts"
import type { SeatIndex } from "../../../../examples/lights-off/online/protocol.ts"
import { Escape } from "../../../../examples/lights-off/rules/escape.ts"
import type { EscapeEvent } from "../../../../examples/lights-off/rules/events.ts"
import type { PlayerInput } from "../../../../examples/lights-off/rules/input.ts"
import type { Player } from "../../../../examples/lights-off/rules/player.ts"
import { LIMITS } from "../../../../examples/lights-off/server/limits.ts"
import { Match } from "../../../../examples/lights-off/server/match.ts"

const SEATS = [0, 1] as const
const NOTHING = { spares: 0, keys: 0, keyTaken: false }
/** 50 ms each way. */
const DELAY = 3

class Table {
  readonly match: Match
  readonly plays: readonly [Prediction, Prediction]
  readonly heard: [EscapeEvent[], EscapeEvent[]] = [[], []]
  /** Up to this many ticks are added to each message's delay. */
  jitter = 0
  /** Nothing gets through these lines. */
  stalled: string[] = []
  resyncs = 0
  readonly #random = new Random(1)
  readonly #lines = new Map<string, { due: number; deliver(): void }[]>()
  #now = 0

  constructor(level: Level) {
    this.match = new Match(1, level, NOTHING, LIMITS.patienceSeconds)
    this.plays = [this.#seat(0), this.#seat(1)]
  }

  /** One tick of real time. A player whose input is `null` has a hidden tab. */
  step(...inputs: (PlayerInput | null)[]): EscapeEvent[][] {
    this.#now++
    for (const [name, line] of this.#lines) {
      while (!this.stalled.includes(name) && line[0] && line[0].due <= this.#now) line.shift()?.deliver()
    }
    this.match.advance(1 / TICK_RATE)
    this.#sendUpdate(this.match.game.outcome === "playing" ? undefined : 1)
    return SEATS.map((seat) => {
      const events = inputs[seat] === null ? [] : this.plays[seat].tick(inputs[seat] ?? {})
      this.heard[seat].push(...events)
      return events
    })
  }

  run(ticks: number, ...inputs: (PlayerInput | null)[]): void {
    for (let tick = 0; tick < ticks; tick++) this.step(...inputs)
  }

  #seat(seat: SeatIndex): Prediction {
    const play: Prediction = new Prediction(this.match.game.level, this.match.stateFor(seat), seat, {
      sendReady() {},
      sendInputs: (inputs) => this.#send(`up ${seat}`, () => this.match.receive(seat, inputs)),
      askForGame: () => {
        this.resyncs++
        this.#sendUpdate(1)
        const state = this.match.stateFor(seat)
        this.#send(`down ${seat}`, () => play.reset(state))
      },
    })
    play.running = true
    return play
  }

  #sendUpdate(least?: number): void {
    const update = this.match.takeUpdate(least)
    if (!update) return
    const running = this.match.game.outcome === "playing"
    for (const play of this.plays) {
      this.#send(`down ${play.seat}`, () => {
        play.receive(update)
        play.running = running
      })
    }
  }

  #send(name: string, deliver: () => void): void {
    const due = this.#now + DELAY + this.#random.next() * this.jitter
    this.#lines.set(name, [...(this.#lines.get(name) ?? []), { due, deliver }])
  }
}

const bodyOf = (game: Escape, index: number) => (game.players[index] as Player).body
const count = (events: EscapeEvent[], type: string) => events.filter((event) => event.type === type).length
const tableFor = (map: string, lasts = 100) => new Table({ ...WARD, map, lasts })

describe("rule 12: at 100 ms of delay", () => {
  test.each([WARD, RECORDS])("$name feels as it does offline, tick for tick, through jitter", (level) => {
    const table = new Table(level)
    table.jitter = 4
    const [play] = table.plays
    const offline = new Escape(level, { players: 2 })
    const bot = new Runner(play.game, 0)
    while (!offline.isOut(offline.players[0] as Player)) {
      const { move = 0, ...buttons } = bot.next()
      const input = { ...buttons, move: Math.round(move * 127) / 127 + 0 }
      const [events] = table.step(input)
      expect(events).toEqual(offline.tick([input]))
      expect(bodyOf(play.game, 0).snapshot()).toEqual(bodyOf(offline, 0).snapshot())
    }
    expect(count(table.heard[0], "jump")).toBeGreaterThan(0)
    expect([play.corrections, table.resyncs]).toEqual([0, 0])
  })

  test("the partner moves evenly, though updates come in threes", () => {
    const table = tableFor(`.\nS${" ".repeat(38)}X`)
    table.jitter = 2
    table.run(60, {}, { move: 1, aim: 1 })
    const [{ game }] = table.plays
    for (let tick = 0; tick < 120; tick++) {
      const before = bodyOf(game, 1).x
      table.step({}, { move: 1, aim: 1 })
      expect(bodyOf(game, 1).x - before).toBeCloseTo(BODY.speed / TICK_RATE)
    }
    expect(game.players[1]?.beam.aim).toBeCloseTo(1)
  })

  test("a coin that both reach for is heard once, and counted once", () => {
    const table = tableFor(".\nS  o    X")
    table.run(50, { move: 1 }, { move: 1 })
    table.run(40)
    expect(table.heard.map((events) => count(events, "coin"))).toEqual([1, 1])
    expect(table.plays.map(({ game }) => game.coins)).toEqual([1, 1])
  })

  test("a door that the partner opens is a surprise, which is eased in", () => {
    const table = tableFor("  D         \nS D        X")
    const [play] = table.plays
    table.run(60, { move: 1 }, { move: 1 })
    table.step({ move: 1 }, { use: true })
    for (let tick = 0; tick < 60; tick++) {
      const before = bodyOf(play.game, 0).x + play.offset.x
      table.step({ move: 1 })
      expect(bodyOf(play.game, 0).x + play.offset.x - before).toBeLessThan(15)
    }
    table.run(60)
    expect(play.corrections).toBe(1)
    expect(bodyOf(play.game, 0).x).toBe(bodyOf(table.match.game, 0).x)
    expect(count(table.heard[0], "door")).toBe(1)
  })

  test.each([
    ["won", 100],
    ["lost", 0.3],
  ])("a level is %s only once the server says so", (outcome, lasts) => {
    const table = tableFor(".\nS  X", lasts)
    for (let tick = 0; tick < 120; tick++) {
      table.step({ move: 1 }, { move: 1 })
      if (table.match.game.outcome === "playing") expect(table.plays[0].game.outcome).toBe("playing")
    }
    expect(table.plays.map(({ game }) => game.outcome)).toEqual([outcome, outcome])
    expect(table.heard.map((events) => count(events, outcome))).toEqual([1, 1])
  })
})

describe("rule 12: the server has the last word", () => {
  test("a copy that strays is replaced", () => {
    const table = new Table(WARD)
    table.run(30, { move: 1 })
    const elsewhere = new Match(1, WARD, { ...NOTHING, keys: 2 }, 0)
    load(table.match.game, elsewhere.stateFor(0).snapshot)
    table.run(60)
    expect(table.resyncs).toBe(2)
    for (const { game } of table.plays)
      expect([game.keys, bodyOf(game, 0).x]).toEqual([2, bodyOf(table.match.game, 0).x])
  })

  test("sending more inputs moves nobody faster, and piles nothing up", () => {
    const match = new Match(1, WARD, NOTHING, LIMITS.patienceSeconds)
    const walk = packInput({ move: 1 })
    for (let tick = 0; tick < TICK_RATE; tick++) {
      match.receive(0, Array(30).fill(walk))
      match.receive(1, [walk])
      match.advance(1 / TICK_RATE)
    }
    expect(match.game.seconds).toBeCloseTo(1)
    expect(bodyOf(match.game, 0).x).toBe(bodyOf(match.game, 1).x)
    expect(match.stateFor(0).used).toBeGreaterThan(30 * (TICK_RATE - 1))
  })

  test("a silent player stops, and slows neither the game nor the partner", () => {
    const table = new Table(WARD)
    table.run(10, {}, { move: 1 })
    table.run(290, { move: 1 }, null)
    expect(table.match.game.seconds).toBeGreaterThan(5 - LIMITS.patienceSeconds - 0.05)
    expect(bodyOf(table.match.game, 1).velocityX).toBe(0)
    expect(table.plays[0].corrections).toBe(0)
    table.run(60)
    expect(bodyOf(table.plays[1].game, 0).x).toBe(bodyOf(table.match.game, 0).x)
  })

  test("a stalled line leaves no lasting delay", () => {
    const table = new Table(WARD)
    table.stalled = ["up 0", "down 0"]
    table.run(200)
    table.stalled = []
    table.run(120)
    const { x } = bodyOf(table.match.game, 0)
    table.run(20, { move: 1 })
    expect(bodyOf(table.match.game, 0).x).toBeGreaterThan(x)
  })
})
