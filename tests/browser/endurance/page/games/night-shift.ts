import "../../../../../examples/night-shift/view/main.ts"
import { carefulBot, perceive } from "../../../../../examples/night-shift/bot.ts"
import { HOURS, type Mode, nameOf, planOf, WEEK } from "../../../../../examples/night-shift/content/nights.ts"
import {
  Shift,
  type ShiftEvent,
  type ShiftInput,
  TICK_RATE,
} from "../../../../../examples/night-shift/rules/shift.ts"
import type { NightShift } from "../../../../../examples/night-shift/view/night-shift.ts"
import { DIGITS, type Scene, type Subject, WASD } from "../subject.ts"

declare const app: NightShift

const MODES: Mode[] = [
  { kind: "classic" },
  ...WEEK.map((_, index) => ({ kind: "week", night: index + 1 }) as const),
  { kind: "custom", levels: { alderman: 20, blink: 20, clapper: 20, dowager: 20 } },
]

/** An hour-long night, with power that does not run out, in which every attack is stopped. */
function endlessShift(mode: Mode): Shift {
  const { duration } = HOURS
  Object.assign(HOURS, { duration: 3600 })
  const shift = new Shift(planOf(mode), 1)
  Object.assign(HOURS, { duration })
  shift.isDefended = () => true
  shift.power.on("below", () => shift.power.add(shift.power.max))
  return shift
}

export const subject: Subject = {
  tickRate: TICK_RATE,
  places: MODES.map(nameOf),
  busiest: "Custom night",
  keys: [...WASD, "KeyQ", "KeyE", ...DIGITS],
  stage(place, isEndless): Scene<ShiftInput, ShiftEvent[]> {
    const mode = MODES.find((mode) => nameOf(mode) === place) as Mode
    const shift = isEndless ? endlessShift(mode) : new Shift(planOf(mode), 1)
    const bot = carefulBot(1)
    return {
      world: shift,
      think: (heard = []) => bot(perceive(shift, heard)),
      isOver: () => shift.outcome !== "playing",
      show: () => app.play(mode, shift),
    }
  },
  // Monsters go from one named place to another, so there are no walls to be in.
  inWall: () => undefined,
}
