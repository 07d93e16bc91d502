import { garbageOfPlay } from "../browser/endurance/garbage.ts"
import type { Rig } from "../browser/endurance/rig.ts"
import { games, withRig } from "./games.ts"
import { brief, printColumns, printRow } from "./measure.ts"

/** Long enough to take in the busiest stretch of each place. */
const SAMPLED_SECONDS = 160
const FUNCTIONS_SHOWN = 40
/** In bytes a frame. At this rate, a megabyte takes eight seconds. */
const GOAL = 2000

const inKilobytes = (bytes: number): string => brief(bytes / 1000)

/** What a frame of each game allocates, by whose code did it. `PROFILE=1` lists the packages' functions. */
export async function gameGarbage(): Promise<void> {
  printColumns("Game", "The packages, kB a frame", "Goal", "The engine", "The game and its bot")
  await withRig(printEachGame, { sourcemap: true })
}

async function printEachGame(rig: Rig): Promise<void> {
  for (const name of games) {
    const table = await rig.open(name)
    const { packages, engine, game, functions } = await garbageOfPlay(table, SAMPLED_SECONDS)
    if (packages === 0) throw new Error(`${name}: no sample was traced to the packages`)
    const goal = `${inKilobytes(GOAL)}${packages > GOAL ? ", missed" : ""}`
    printRow(name, inKilobytes(packages), goal, inKilobytes(engine), inKilobytes(game))
    if (process.env.PROFILE) {
      for (const [place, bytes] of functions.slice(0, FUNCTIONS_SHOWN))
        console.error(`  ${inKilobytes(bytes)} ${place}`)
    }
    await table.close()
  }
}
