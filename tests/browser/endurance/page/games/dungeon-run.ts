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
import { crowdIn, stuckIn } from "./arena.ts"

const page = window as unknown as { app: DungeonRun; run?: Run }

export const subject: Subject = {
  tickRate: TICK_RATE,
  places: CLASS_NAMES.flatMap((className) => TIMES_OF_DAY.map((time) => `${className} by ${time}`)),
  busiest: "sword by night",
  keys: [...WASD, ...WASD, "Space", "Space", ...DIGITS],
  stage(place): Scene<RunInput> {
    const [className, time] = place.split(" by ") as [ClassName, TimeOfDay]
    const run = new Run({ seed: 1, className, time })
    const bot = carefulBot(1)
    return {
      world: run,
      // On screen, choices are made in menus.
      think: (_, given) => (given?.choice === undefined ? bot(run) : given),
      isOver: () => run.over,
      crowd: () => crowdIn(run.arena),
      show: () => page.app.play(run),
    }
  },
  inWall: () => page.run && stuckIn(page.run.arena),
}
