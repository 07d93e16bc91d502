/**
 * Exact clocks and timers, typed events, seeded random numbers, snapshots and save slots.
 *
 * Manual: [Time](../../../docs/time.md), [Saving](../../../docs/saving.md).
 *
 * @module @wickwork/core
 */

export { checkNumber, checkWhole, lookUp } from "./check.ts"
export { Emitter } from "./events/emitter.ts"
export type { Subscription } from "./events/listeners.ts"
export { type EventOf, type Listener, Mechanic } from "./events/mechanic.ts"
export { type Amount, type ChangingNumber, Variable } from "./events/variable.ts"
/** @internal */
export {
  checkCallback,
  findNamed,
  isSaveable,
  MICROS,
  messageOf,
  type NamedNumbers,
  rethrow,
  setNamed,
} from "./internal.ts"
export { Random } from "./random/random.ts"
export { Collection, type Factories } from "./saving/collection.ts"
export { load } from "./saving/load.ts"
export { plain } from "./saving/plain.ts"
export { save } from "./saving/save.ts"
export type { Json, OnlyParts, Part, Parts, Saveable, SaveForm, Snapshot } from "./saving/save-form.ts"
export { SaveSlot, type SaveSlotOptions, type SlotStorage } from "./slots/save-slot.ts"
export { SaveSlotError, type SaveSlotProblem } from "./slots/save-slot-error.ts"
export type { SchemaIssue, SchemaResult, StandardSchema } from "./slots/standard-schema.ts"
export { type ChildClockOptions, Clock } from "./time/clock.ts"
export { Timer } from "./time/timer.ts"
