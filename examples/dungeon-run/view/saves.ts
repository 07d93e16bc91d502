import * as v from "valibot"
import type { StoreOptions } from "../../shared/storage/store.ts"
import { CLASS_NAMES } from "../content/classes.ts"
import { TIMES_OF_DAY } from "../content/tuning.ts"
import type { Progress } from "../rules/progress.ts"
import type { SavedRun } from "../rules/run.ts"

const count = v.pipe(v.number(), v.integer(), v.minValue(0))
const tallyKeys = CLASS_NAMES.flatMap((name) => TIMES_OF_DAY.map((time) => `${name}-${time}` as const))

export const PROGRESS: StoreOptions<Progress> = {
  key: "dungeon-run.progress",
  name: "progress",
  initial: {},
  schema: v.record(
    v.picklist(tallyKeys),
    v.optional(
      v.object({
        runs: count,
        wins: count,
        bestRoom: count,
        bestTime: v.optional(v.pipe(v.number(), v.minValue(0))),
      }),
    ),
  ),
}

/** A run that was left unfinished, if there is one. */
export const SUSPENDED: StoreOptions<SavedRun | null> = {
  key: "dungeon-run.run",
  name: "run",
  initial: null,
  schema: v.nullable(
    v.object({
      setup: v.object({
        seed: v.number(),
        time: v.picklist(TIMES_OF_DAY),
        className: v.picklist(CLASS_NAMES),
      }),
      // `Run.resume` checks the rest.
      snapshot: v.custom<SavedRun["snapshot"]>((snapshot) => snapshot !== undefined),
    }),
  ),
}
