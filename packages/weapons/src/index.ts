/**
 * Modular weapons: parts, exact firing, mastery, and resolving hits.
 *
 * Manual: [Weapons](../../../docs/weapons.md).
 *
 * @module @wickwork/weapons
 */

export { Fighter } from "./fighter.ts"
export type { FighterEvents, FighterOptions } from "./fighter-types.ts"
export type { Hit, HitHook, HitOptions, HitOutcome, HitStage } from "./hit.ts"
export { Mark, type MarkOptions } from "./mark.ts"
export { Mastery } from "./mastery.ts"
export { type PartRecipe, partRoller, type Roll, type RolledPart, rollPart } from "./roll-part.ts"
export { spreadAngles } from "./spread.ts"
export { Tiers } from "./tiers.ts"
export { Weapon } from "./weapon.ts"
export type { PreviewedStat, WeaponEvents, WeaponOptions, WeaponRefusal, WeaponStat } from "./weapon-types.ts"
