import "../../../../../examples/dungeon-run/view/main.ts"
import { carefulBot } from "../../../../../examples/dungeon-run/bot/index.ts"
import { CLASS_NAMES, type ClassName } from "../../../../../examples/dungeon-run/content/classes.ts"
import {
  TICK_RATE,
  TIMES_OF_DAY,
  type TimeOfDay,
} from "../../../../../examples/dungeon-run/content/tuning.ts"
import type { RunInput } from "../../../../../examples/dungeon-run/rules/input.ts"
import { Run } from "../../../../../examples/dungeon-run/rules/run.ts"
import type { DungeonRun } from "../../../../../examples/dungeon-run/view/dungeon-run.ts"
import { DIGITS, type Scene, type Subject, WASD } from "../subject.ts"
import { prolongFight, stuckIn } from "./arena.ts"

const page = window as unknown as { app: DungeonRun; run?: Run }

export const subject: Subject = {
  tickRate: TICK_RATE,
  places: CLASS_NAMES.flatMap((className) => TIMES_OF_DAY.map((time) => `${className} by ${time}`)),
  busiest: "mage by day",
  keys: [...WASD, ...WASD, "Space", "Space", ...DIGITS],
  stage(place, isEndless): Scene<RunInput> {
    const [className, time] = place.split(" by ") as [ClassName, TimeOfDay]
    const run = new Run({ seed: 1, className, time })
    const bot = carefulBot(1)
    return {
      world: run,
      think() {
        if (isEndless) prolongFight(run.hero, run.boss)
        return bot(run)
      },
      isOver: () => run.over,
      show: () => page.app.play(run),
    }
  },
  inWall: () => page.run && stuckIn(page.run.arena),
}
