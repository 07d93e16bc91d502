import { Clock, load, plain, save } from "@wickwork/core"
import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { playOut, Runner } from "../../../examples/lights-off/bot/bot.ts"
import { RECORDS } from "../../../examples/lights-off/content/levels/records.ts"
import { WARD } from "../../../examples/lights-off/content/levels/ward.ts"
import { TICK_RATE } from "../../../examples/lights-off/content/tuning.ts"
import { Escape } from "../../../examples/lights-off/rules/escape.ts"
import type { PlayerInput } from "../../../examples/lights-off/rules/input.ts"
import { assertExact, assertSaveable, type Subject } from "../../support/promises.ts"
import { levelOf } from "./helpers.ts"

/** Everything is close to the start, so that random play meets it all. */
const CRAMPED = [
  "###############",
  "#....o........#",
  "#...--.D...G..#",
  "#.k.bS.D.o.G.X#",
  "#H#~~#~#~######",
  "#H........G...#",
  "#H.o..b...G.o.#",
  "###############",
]

const inputs: fc.Arbitrary<PlayerInput> = fc.record({
  move: fc.constantFrom(-1, 0, 0.4, 1),
  climb: fc.constantFrom(-1, 0, 1),
  jump: fc.boolean(),
  jumpHeld: fc.boolean(),
  use: fc.boolean(),
  aim: fc.constantFrom(undefined, 0.5, -2),
})

/** The game as the view runs it: a clock that frames advance, and fixed ticks that take the latched input. */
function lightsOff(players: 1 | 2): Subject<PlayerInput[], { lasts: number; spares: number; keys: number }> {
  return {
    setups: fc.record({ lasts: fc.constantFrom(3, 8, 30), spares: fc.nat(3), keys: fc.nat(2) }),
    actions: fc.array(inputs, { minLength: players, maxLength: players }),
    longestWait: 1.5,
    runs: 12,
    build(record, { lasts, ...supplies }) {
      const clock = new Clock()
      const game = new Escape(levelOf(CRAMPED, lasts), { players, ...supplies })
      const latched = plain({ inputs: [] as PlayerInput[] })
      const ticks = clock.every(1 / TICK_RATE, () => {
        for (const event of game.tick(latched.inputs)) record(event)
        latched.inputs = latched.inputs.map((input) => ({ ...input, jump: false, use: false }))
      })
      return {
        clock,
        parts: { clock, ticks, latched, game },
        apply(given) {
          latched.inputs = given
        },
        observe: () => ({
          players: game.players.map(({ feet, beam }) => ({ feet, beam })),
          doors: game.doors.map(({ isOpen }) => isOpen),
          floors: game.floors.map(({ progress }) => progress),
          pickups: game.pickups.map(({ id }) => id),
          tally: [game.coins, game.keys, game.spares, game.outcome, game.result],
        }),
      }
    },
  }
}

describe.each([1, 2] as const)("Lights Off for %i", (players) => {
  test("is exact at any frame rate", () => assertExact(lightsOff(players)))
  test("can be saved at any moment", () => assertSaveable(lightsOff(players)))
})

test("two bots finish a level that was saved halfway", () => {
  const first = new Escape(RECORDS, { players: 2 })
  const leader = new Runner(first, 1)
  while (first.seconds < 12) first.tick([undefined, leader.next()])
  const game = new Escape(RECORDS, { players: 2 })
  load(game, JSON.parse(JSON.stringify(save(first))))
  playOut(game, [new Runner(game, 0), new Runner(game, 1)])
  expect(game.outcome).toBe("won")
})

test("a save is refused by another level, or for another number of players", () => {
  const data = save(new Escape(WARD))
  expect(() => load(new Escape({ ...WARD, id: "other" }), data)).toThrow(/ward/)
  expect(() => load(new Escape(WARD, { players: 2 }), data)).toThrow(/players/)
})

test("rewinding one player and replaying their inputs predicts the full game, and touches nothing else", () => {
  const open = levelOf(["#..........#", "#..--..H...#", "#.o....H...#", "#.So.#.H.#X#", "############"])
  const scripts = fc.array(fc.tuple(inputs, inputs), { minLength: 60, maxLength: 60 })
  const property = fc.property(scripts, fc.nat(59), (script, acknowledged) => {
    const server = new Escape(open, { players: 2 })
    const client = new Escape(open, { players: 2 })
    for (const pair of script.slice(0, acknowledged)) server.tick(pair)
    load(client, save(server))
    const rest = () => [client.seconds, client.coins, client.players[1]?.body.snapshot()]
    const before = rest()
    for (const pair of script.slice(acknowledged)) {
      server.tick(pair)
      client.players[0]?.move(pair[0])
    }
    expect(client.players[0]?.body.snapshot()).toEqual(server.players[0]?.body.snapshot())
    expect(rest()).toEqual(before)
  })
  fc.assert(property, { seed: 1, numRuns: 20 })
})
