/**
 * Stats with modifiers, bounds and derived values, and experience levels.
 *
 * Manual: [Stats](../../../docs/stats.md).
 *
 * @module @wickwork/stats
 */

export type { StatOptions, StatTable } from "./definitions.ts"
export { type Curve, Experience, type ExperienceEvents, type ExperienceOptions } from "./experience.ts"
export type { Explanation, Share } from "./explain.ts"
export type { Modifier, Modifiers } from "./modifiers.ts"
export { Stats, type StatsEvents } from "./stats.ts"
