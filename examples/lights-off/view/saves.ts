import * as v from "valibot"
import type { StoreOptions } from "../../shared/storage/store.ts"
import { NO_PROGRESS, type Progress } from "../rules/progress.ts"

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const seconds = v.pipe(v.number(), v.finite(), v.minValue(0))

export const PROGRESS: StoreOptions<Progress> = {
  key: "lights-off.progress",
  name: "progress",
  initial: NO_PROGRESS,
  schema: v.object({
    coins: count,
    spares: count,
    keys: count,
    best: v.record(v.string(), v.object({ score: count, seconds })),
    keysTaken: v.pipe(v.array(v.string()), v.readonly()),
  }),
}
