/**
 * Platforms that decay and return, and fields of them that a player places.
 *
 * Manual: [Platforms](../../../docs/platforms.md).
 *
 * @module @wickwork/platforms
 */

export { DecayingPlatform } from "./decaying-platform.ts"
export { PlacedPlatform } from "./placed-platform.ts"
export {
  type FieldLimits,
  PlatformField,
  type PlatformFieldEvents,
  type PlatformFieldOptions,
} from "./platform-field.ts"
export type { DecayRules, PlatformEvents, PlatformOptions } from "./platform-types.ts"
export type { DecayStages } from "./stages.ts"
