/**
 * Cooldowns, charges, costs, casts, status effects and loadouts.
 *
 * Manual: [Abilities](../../../docs/abilities.md), [Effects](../../../docs/effects.md).
 *
 * @module @wickwork/abilities
 */

export { Ability, type AbilityOptions, type Cost, type TagSource } from "./ability.ts"
export { Cast, type CastEvents, type CastOptions, type Interruption } from "./cast.ts"
export { Caster } from "./caster.ts"
export { Channel } from "./channel.ts"
export { type AbilityRefusal, Cooldown, type CooldownEvents, type CooldownOptions } from "./cooldown.ts"
export { defineEffects } from "./effect-table.ts"
export type {
  ActiveEffect,
  ApplyOptions,
  DrainsOf,
  EffectDefinition,
  EffectHook,
  EffectSource,
  EffectsEvents,
  EffectTable,
  ModifiersOf,
  RemoveOptions,
  Stacking,
} from "./effect-types.ts"
export { Effects } from "./effects.ts"
export { Hold, type HoldOptions } from "./hold.ts"
export { type Equippable, Loadout, type LoadoutEvents, type LoadoutOptions } from "./loadout.ts"
