import * as v from "valibot"
import type { StoreOptions } from "../../shared/storage/store.ts"
import { COURSE_NAMES } from "../content/courses.ts"
import { SIZES, STEPS, type Step, TIME_LIMIT } from "../content/tuning.ts"
import type { Progress } from "../rules/progress.ts"

const between = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max))
const finite = v.pipe(v.number(), v.finite())

const input = v.object({
  x: between(-1, 1),
  z: between(-1, 1),
  size: between(SIZES.min, SIZES.max),
  step: v.picklist(Object.keys(STEPS) as Step[]),
  jump: v.optional(v.boolean()),
  build: v.optional(
    v.pipe(v.array(v.union([v.literal("ahead"), v.object({ x: finite, z: finite })])), v.readonly()),
  ),
})

const best = v.object({ time: between(0, TIME_LIMIT), replay: v.array(v.tuple([finite, input])) })

export const PROGRESS: StoreOptions<Progress> = {
  key: "cube-bridge.progress",
  name: "best times",
  initial: {},
  schema: v.record(v.picklist(COURSE_NAMES), v.optional(best)) as StoreOptions<Progress>["schema"],
}
