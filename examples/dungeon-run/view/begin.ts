import { freshSeed, seedInAddress } from "../../shared/seed.ts"
import { confirmMenu } from "../../shared/ui/confirm.ts"
import { CLASSES } from "../content/classes.ts"
import { withRun } from "../rules/progress.ts"
import { Run, type RunSetup } from "../rules/run.ts"
import type { DungeonRun } from "./dungeon-run.ts"

/** The saved run, if there is one. One that does not fit the game is set aside. */
export function unfinishedRun({ suspended }: DungeonRun): Run | undefined {
  const saved = suspended.refresh()
  try {
    return saved ? Run.resume(saved) : undefined
  } catch {
    suspended.setAside()
    return undefined
  }
}

export function describeRun({ setup, room }: Run): string {
  return `${CLASSES[setup.className].name}, room ${room.number}`
}

/** Starts a run. There is room to save only one, so it asks first if another is unfinished. */
export function begin(
  app: DungeonRun,
  { time, className }: Omit<RunSetup, "seed">,
  back: () => void,
  unfinished = unfinishedRun(app),
): void {
  const start = (): void => app.play(new Run({ seed: seedInAddress() ?? freshSeed(), time, className }))
  if (!unfinished) {
    start()
    return
  }
  confirmMenu(app.game.menus, {
    title: "Start afresh?",
    warning: `Your unfinished run (${describeRun(unfinished)}) will be lost.`,
    yes: "Start a new run",
    proceed() {
      app.progress.update((progress) => withRun(progress, unfinished))
      app.suspended.replace(null)
      start()
    },
    back,
  })
}
