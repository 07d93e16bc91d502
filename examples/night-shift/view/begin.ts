import { confirmMenu } from "../../shared/ui/confirm.ts"
import { type Mode, nameOf } from "../content/nights.ts"
import type { NightShift } from "./night-shift.ts"

/** Starts a night. There is room to save only one, so it asks first if another is unfinished. */
export function begin(app: NightShift, mode: Mode, back: () => void): void {
  const unfinished = app.suspended.refresh()
  if (unfinished) {
    confirmMenu(app.game.menus, {
      title: "Start afresh?",
      warning: `Your unfinished night (${nameOf(unfinished.mode)}) will be lost.`,
      yes: `Start ${nameOf(mode)}`,
      proceed: () => app.play(mode),
      back,
    })
  } else app.play(mode)
}
