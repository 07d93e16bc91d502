import { Random } from "@wickwork/core"
import type { Tally } from "./page/random-play.ts"
import type { GameName, Table } from "./rig.ts"

/** Seconds of play between one resize and the next. */
const ROUND = 30
const ROUNDS_A_VISIT = 8

/**
 * Plays at random. Between rounds the window is resized, and may become a touch screen. Now and then the game is
 * opened at some other place, or reloaded, so that it goes on from what it saved.
 */
export async function playAtRandom(
  table: Table,
  game: GameName,
  minutes: number,
  seed: number,
): Promise<Tally> {
  const random = new Random(seed)
  const total: Tally = {}
  const session = await table.page.context().newCDPSession(table.page)
  const addTally = async (): Promise<void> => {
    const tally = await table.run(({ random }) => random.takeTally())
    for (const [what, count] of Object.entries(tally)) total[what] = (total[what] ?? 0) + count
  }
  for (let round = 0; round < (60 * minutes) / ROUND; round++) {
    const reloads = round % ROUNDS_A_VISIT === ROUNDS_A_VISIT - 1
    await session.send("Emulation.setTouchEmulationEnabled", { enabled: random.chance(0.4) })
    if (reloads) {
      // Some games save only at a win, which chance seldom brings.
      if (!total.save) await table.run(({ bot }) => bot.finish())
      await addTally()
      await table.load(game, random.int(0, 1e9))
    }
    await table.run(({ hurry }) => hurry())
    if (!reloads && round % 2 === 0) await table.run(({ random }) => random.openAnywhere())
    await table.page.setViewportSize({ width: random.int(200, 1400), height: random.int(200, 900) })
    await table.run(({ random }, seconds) => random.play(seconds), ROUND)
    await addTally()
  }
  return total
}
