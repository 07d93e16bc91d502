import "../../../../../examples/night-shift/view/main.ts"
import { carefulBot, perceive } from "../../../../../examples/night-shift/bot.ts"
import { type Mode, nameOf, planOf, WEEK } from "../../../../../examples/night-shift/content/nights.ts"
import { onCamera } from "../../../../../examples/night-shift/rules/senses.ts"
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

export const subject: Subject = {
  tickRate: TICK_RATE,
  places: MODES.map(nameOf),
  busiest: "Custom night",
  keys: [...WASD, "KeyQ", "KeyE", ...DIGITS],
  stage(place): Scene<ShiftInput, ShiftEvent[]> {
    const mode = MODES.find((mode) => nameOf(mode) === place) as Mode
    const shift = new Shift(planOf(mode), 1)
    const bot = carefulBot(1)
    return {
      world: shift,
      think: (heard = []) => bot(perceive(shift, heard)),
      isOver: () => shift.outcome !== "playing",
      crowd: () => onCamera(shift).length,
      show: () => app.play(mode, shift),
    }
  },
  // Monsters go from one named place to another, so there are no walls to be in.
  inWall: () => undefined,
}
