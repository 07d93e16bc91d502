import { load, save } from "@wickwork/core"
import * as v from "valibot"
import type { StoreOptions } from "../../shared/storage/store.ts"
import { type Mode, planOf, WEEK } from "../content/nights.ts"
import { NO_PROGRESS, type Progress } from "../rules/progress.ts"
import { Shift } from "../rules/shift.ts"

const wholeNumber = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max))
const level = wholeNumber(0, 20)

export const PROGRESS: StoreOptions<Progress> = {
  key: "night-shift.progress",
  name: "progress",
  initial: NO_PROGRESS,
  schema: v.object({
    nightsWon: wholeNumber(0, WEEK.length),
    classicWon: v.boolean(),
    bestCustom: wholeNumber(0, 80),
  }),
}

/** A night that was left unfinished, if there is one. */
export type Suspended = { mode: Mode; snapshot: unknown } | null

export const SUSPENDED: StoreOptions<Suspended> = {
  key: "night-shift.night",
  name: "night",
  initial: null,
  schema: v.nullable(
    v.object({
      mode: v.variant("kind", [
        v.object({ kind: v.literal("classic") }),
        v.object({ kind: v.literal("week"), night: wholeNumber(1, WEEK.length) }),
        v.object({
          kind: v.literal("custom"),
          levels: v.object({ alderman: level, blink: level, clapper: level, dowager: level }),
        }),
      ]),
      snapshot: v.unknown(),
    }),
  ),
}

export function suspend(mode: Mode, shift: Shift): Suspended {
  return { mode, snapshot: save(shift) }
}

/** Throws if the snapshot does not fit the game. */
export function resume({ mode, snapshot }: NonNullable<Suspended>): Shift {
  const shift = new Shift(planOf(mode))
  load(shift, snapshot)
  return shift
}
