import type { Mode } from "../content/nights.ts"
import type { Shift } from "../rules/shift.ts"
import type { NightShift } from "./night-shift.ts"

/** Gives the inspector a night. Restoring a snapshot leads back to the office, even after a strike. */
export function inspectNight(app: NightShift, mode: Mode, shift: Shift): void {
  app.game.inspect({
    world: shift,
    isOver: () => shift.outcome !== "playing",
    showAgain: () => app.play(mode, shift),
  })
}
