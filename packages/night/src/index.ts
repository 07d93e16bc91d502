/**
 * A night timer, and stalkers that close in on the player.
 *
 * Manual: [Night](../../../docs/night.md).
 *
 * @module @wickwork/night
 */

export { Night, type NightEvents, type NightOptions } from "./night.ts"
export type { NightHours, StalkerEvents, StalkerOptions, StalkersOptions } from "./stalker-types.ts"
export { Stalkers } from "./stalkers.ts"
export type { TimeOfDay } from "./time-of-day.ts"
