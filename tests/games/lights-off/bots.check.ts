import { Random } from "@wickwork/core"
import { describe, expect, test } from "vitest"
import { type Bot, playOut, Runner } from "../../../examples/lights-off/bot/bot.ts"
import { LEVELS } from "../../../examples/lights-off/content/levels.ts"
import { TICK_RATE } from "../../../examples/lights-off/content/tuning.ts"
import { Escape } from "../../../examples/lights-off/rules/escape.ts"
import { IDLE, type PlayerInput } from "../../../examples/lights-off/rules/input.ts"

/** Follows the bot, but now and then presses anything for half a second. */
function clumsy(bot: Bot, random: Random, until: number, game: Escape): Bot {
  let slip: PlayerInput | undefined
  return {
    next() {
      if (Math.round(game.seconds * TICK_RATE) % 30 === 0) {
        const jump = random.next() < 0.5
        const wild = { move: random.pick([-1, 0, 1]), climb: random.pick([-1, 0, 1]), jump, jumpHeld: jump }
        slip = game.seconds < until && random.next() < 0.3 ? wild : undefined
      }
      return slip ?? bot.next()
    },
  }
}

describe.each(LEVELS)("$name", (level) => {
  test.each([0, 1, 2.5])("two bots finish together, one setting off %s s late", (late) => {
    const game = new Escape(level, { players: 2 })
    const second = new Runner(game, 1)
    playOut(game, [new Runner(game, 0), { next: () => (game.seconds < late ? IDLE : second.next()) }])
    expect(game.outcome).toBe("won")
  })

  test.each([1, 2, 3, 4])("the bot gets out from wherever slips leave it, seed %i", (seed) => {
    const game = new Escape({ ...level, lasts: 600 })
    const bot = clumsy(new Runner(game), new Random(seed), 200, game)
    while (game.outcome === "playing") {
      game.tick([bot.next()])
      if (game.players.some(({ body }) => game.space.overlaps(body)))
        expect.fail(`In a wall at ${game.seconds} s`)
    }
    expect(game.outcome).toBe("won")
  })
})
